"""Turns the examples into what the two classifiers learn from."""

import random
import re
from collections.abc import Iterator
from functools import cache
from importlib.resources import files

from campfire.mafia.reading.cues import plain
from campfire.mafia.reading.features import features
from campfire.parser.classifier import Lesson, Syllabus
from campfire_agents.data_files import read_yaml

SIDES = ("accuse", "defend", "agree", "disagree")
"""The kinds of act that are about one player, who may be one of several that are named."""
_FILES = [f"examples/{it}.yaml" for it in ("sides", "questions", "own", "sentences")]
_CHOICE = re.compile(r"\(([^()]*)\)")
_MOST_VARIANTS = 14
_AGREEING = {"is": "are", "was": "were", "has": "have", "does": "do"}
_BEFORE = ("and", "but", "so", "ok", "well", "honestly", "look ,", "also", "wait", "now", "then")
_AFTER = ("though", "honestly", "haha", "then", "here", "by the way", "today", ", friend", "really")


def acts() -> Iterator[Lesson]:
    """What a clause does. Every name in it is P."""
    return ((act, number, text.replace("Q", "P")) for act, number, text, _ in _variants())


def roles() -> Iterator[Lesson]:
    """Whether P is addressed, is whom the clause is about, or is only mentioned. V is any other."""
    for count, (act, number, text, subject) in enumerate(_variants()):
        sided = act.partition(".")[0] in SIDES
        if sided or "P" in text:
            yield "subject", number, in_focus(text, subject, "PQ")
        for other in ("Q", "you"):
            if sided and other != subject and subject in text and other in text.split():
                yield "mentioned", number, in_focus(text, other, "PQ")
        if "you" in text.split() or act.startswith(("ask", "deny", "disagree", "wager")):
            said = in_focus(text, "nobody at all", "PQ").removesuffix(" ?")
            if not said.startswith("V") and not said.endswith("V"):
                yield "addressed", number, f"P {said}" if count % 2 else f"{said} P"


_SOURCES = [
    files(__package__) / it for it in (*_FILES, "lexicon.yaml", "features.py", "lessons.py")
]
ACTS = Syllabus("mafia-acts", _SOURCES, acts, features)
ROLES = Syllabus("mafia-roles", _SOURCES, roles, features)


def in_focus(text: str, focus: str, names: str | list[str]) -> str:
    """With P for one of the people in it, and V for the other names."""
    named = set(names)
    return " ".join("P" if it == focus else "V" if it in named else it for it in text.split())


@cache
def _variants() -> list[tuple[str, int, str, str]]:
    """Each act, the number of an example, a variant of it, and the word for whom that is about."""
    found = []
    for file in _FILES:
        for act, examples in read_yaml(__package__, file, dict[str, str]).items():
            for number, example in enumerate(filter(str.strip, re.split(r"[;\n]", examples))):
                # Seeded by the example, so that a new one changes no other.
                rng = random.Random(example)
                for text in _spelled_out(example, rng):
                    to_them = act.partition(".")[0] in SIDES and "you" not in text.split()
                    if to_them and "P" in text and rng.random() < 0.3:
                        found.append((act, number, _dressed(_to_you(text), act, rng), "you"))
                    else:
                        found.append((act, number, _dressed(text, act, rng), "P"))
    return found


def _spelled_out(example: str, rng: random.Random) -> list[str]:
    """Enough choices of its alternatives to use each of them, and a few more."""
    choices = [rng.sample(it := each.split("|"), len(it)) for each in _CHOICE.findall(example)]
    widest = max(map(len, choices), default=1)
    count = max(1, widest, min(_MOST_VARIANTS, sum(map(len, choices))))
    form = _CHOICE.sub("{}", example)
    picks = (
        [it[n % len(it)] if n < widest else rng.choice(it) for it in choices] for n in range(count)
    )
    return [" ".join(form.format(*picked).split()) for picked in picks]


def _to_you(text: str) -> str:
    text = re.sub(r"\bP (is|was|has|does)\b", lambda it: f"P {_AGREEING[it[1]]}", text)
    text = re.sub(r"\b(is|was|has|does) P\b", lambda it: f"{_AGREEING[it[1]]} P", text)
    return text.replace("P", "you")


def _dressed(text: str, act: str, rng: random.Random) -> str:
    """As it might be typed, with a word or two that change nothing."""
    if rng.random() < 0.15:
        text = f"{rng.choice(_BEFORE)} {text}"
    if rng.random() < 0.1:
        text = f"{text} {rng.choice(_AFTER)}"
    inquiring = act.startswith(("ask", "host")) or re.match(r"(why|how|is|are|would|what) ", text)
    return plain(f"{text} ?" if inquiring and rng.random() < 0.7 else text)
