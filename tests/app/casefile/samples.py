"""The two templates, and small changes to them."""

import re
from pathlib import Path

from campfire.casefile import review
from campfire.casefile.starters import template

EVENING, MARKS = template("evening"), template("marks")
DOCS = Path(__file__).parents[3] / "docs"


def changed(text, old, new):
    assert old in text
    return text.replace(old, new, 1)


def line_of(text, words):
    return text[: text.index(words)].count("\n") + 1


def only_problem(text):
    (problem,) = review(text).problems
    return problem


def guide_blocks():
    """The YAML of the guide's small case, step by step."""
    guide = (DOCS / "curating.md").read_text("utf-8").partition("## Adding a timeline")[0]
    return re.findall(r"```yaml\n(.*?)```", guide, re.DOTALL)
