"""Tells a line that is meant for the host from one that is a move. The patterns are in YAML."""

import re
from collections.abc import Sequence
from functools import cache
from typing import Annotated, Literal, TypeVar

from pydantic import BaseModel, BeforeValidator

from campfire.parser.spelling import gist
from campfire_agents.data_files import read_yaml

K = TypeVar("K")

Command = Literal[
    "television",
    "catalogue",
    "saved",
    "resume",
    "begin",
    "repeat",
    "pause",
    "help",
    "cast",
    "times",
    "evidence",
    "options",
]
Afterword = Literal["secrets", "proof", "score"]
Wish = Literal["inspector", "cozy", "easy", "hard", "fresh", "placed"]
_Folded = Annotated[re.Pattern[str], BeforeValidator(lambda text: text.replace("\n", ""))]


class _Patterns(BaseModel, frozen=True):
    padding: _Folded
    commands: dict[Command, _Folded]
    afterwards: dict[Afterword, _Folded]
    by_title: _Folded
    reminder: _Folded
    assent: _Folded
    refusal: _Folded
    leaning_yes: _Folded
    leaning_no: _Folded
    onward: _Folded
    ordinals: tuple[_Folded, ...]
    wishes: dict[Wish, _Folded]


@cache
def _patterns() -> _Patterns:
    return read_yaml("campfire.assistant", "commands.yaml", _Patterns)


class SpokenLine:
    """What the person said, and perhaps the assistant's plainer way of putting it."""

    def __init__(self, words: str, restated: str | None = None) -> None:
        known = _patterns()
        self.words = words
        self.versions = (restated, words) if restated else (words,)
        self.plain = " ".join(map(bare, self.versions))
        self._forms = [form for version in self.versions for form in _unpadded(bare(version))]

        self.command = self._first(known.commands)
        self.afterword = self._first(known.afterwards)
        self.asks_for_a_title = self._is(known.by_title)
        self.asks_for_a_reminder = self._is(known.reminder)
        self.has_a_wish = any(map(self.wishes, known.wishes))

        self.refuses = self._is(known.refusal)
        self.assents = self._is(known.assent) and not self.refuses
        self.leans_no = self.refuses or self._is(known.leaning_no)
        self.leans_yes = self.assents or (self._is(known.leaning_yes) and not self.leans_no)
        self.goes_on = self.leans_yes or self._is(known.onward)

    def wishes(self, wish: Wish) -> bool:
        return bool(re.search(rf"\b(?:{_patterns().wishes[wish].pattern})\b", self.plain))

    def names(self, name: str) -> bool:
        return f" {bare(name).removeprefix('the ')} " in f" {self.plain} "

    def ordinal(self, among: int) -> int | None:
        """Which of so many choices it takes by number, from 0."""
        if "the last one" in self._forms:
            return among - 1
        return next((n for n, it in enumerate(_patterns().ordinals[:among]) if self._is(it)), None)

    def echoes(self, labels: Sequence[str]) -> int | None:
        """The one label that has every telling word of the line."""
        if re.search(r"\b(?:no|not|dont|never|wh\w+|how|if)\b", self.plain):
            return None
        said = gist(self._forms[-1].removesuffix(" one"))
        fitting = [n for n, label in enumerate(labels) if said and said <= gist(label)]
        return fitting[0] if len(fitting) == 1 else None

    def _is(self, pattern: re.Pattern[str]) -> bool:
        return any(map(pattern.fullmatch, self._forms))

    def _first(self, patterns: dict[K, re.Pattern[str]]) -> K | None:
        return next((name for name, pattern in patterns.items() if self._is(pattern)), None)


def _unpadded(line: str) -> tuple[str, ...]:
    """Whole as well, since "for now" ends in padding."""
    padding = rf"(?:{_patterns().padding.pattern})"
    begun = re.sub(rf"^(?:{padding} )+", "", line)
    return line, begun, re.sub(rf"(?: {padding})+$", "", begun)


def bare(text: str) -> str:
    """As speech recognition might write it: in lower case, with no punctuation."""
    return " ".join(re.findall(r"\w+", re.sub("['’]", "", text.casefold())))
