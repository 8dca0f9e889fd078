"""What a masked clause does, and what part each name plays in it, by two classifiers."""

from collections import defaultdict
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from campfire.config import Config
from campfire.mafia.reading import lessons
from campfire.mafia.reading.cues import NAME, cues, plain
from campfire.parser import local_reader
from campfire.parser.classifier import Classifier
from campfire.parser.embedding import Embedder


@dataclass(frozen=True, slots=True)
class ClauseAct:
    """A key of the examples, such as "accuse.lurking", in its two parts."""

    kind: str
    detail: str
    odds: float
    """Of the kind, whatever the detail."""
    detail_odds: float
    """Of the detail, given the kind."""


class Meanings:
    def __init__(self, embedder: Embedder | None, kept: Path) -> None:
        self._acts = Classifier(embedder, kept, lessons.ACTS)
        # An embedding says little of who did what to whom.
        self._roles = Classifier(None, kept, lessons.ROLES)

    def act(self, text: str) -> ClauseAct:
        odds = self._acts.odds(cues().grammar.names.sub("P", plain(text)))
        kinds = defaultdict[str, float](float)
        for name, each in odds.items():
            kinds[name.partition(".")[0]] += each
        kind = max(kinds, key=kinds.__getitem__)
        if (
            kind in ("accuse", "aside")
            and text.endswith("?")
            and cues().grammar.inquiring.search(text)
        ):
            # To take a question for an accusation is the worse mistake.
            kind = "ask"
        name = next(it for it in odds if it.partition(".")[0] == kind)
        return ClauseAct(kind, name.partition(".")[2], kinds[kind], odds[name] / kinds[kind])

    def role(self, text: str, word: str) -> dict[str, float]:
        """The odds that a name, or "you", is `addressed`, the `subject`, or `mentioned`."""
        # A list of names plays one part, and its first stands for it.
        text = cues().grammar.names.sub(lambda it: it[0].split()[0], plain(text))
        return self._roles.odds(lessons.in_focus(text, word, NAME.findall(text)))


def load(config: Config) -> Meanings:
    """It shares the mystery's embedding model. The first call may have the examples to learn."""
    return _load(local_reader.load(config)[0].embedder, config.understanding_cache)


@cache
def _load(embedder: Embedder | None, kept: Path) -> Meanings:
    return Meanings(embedder, kept)
