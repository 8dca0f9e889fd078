"""Which of the things that a character will say of their life answers a personal question."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import lru_cache

from campfire.understanding.intents import Intents
from campfire.understanding.meaning import Meaning
from campfire.understanding.spelling import gist, words
from campfire.understanding.tokens import Mention, Token, as_typed
from campfire.understanding.utterance import Utterance
from campfire_engine.stage import Persona, Victim

LIFE = "life."
"""How the name of each personal intent begins."""
_UNSORTED = "life.other"
_FITS = 0.42


@dataclass(frozen=True, slots=True)
class Recollection:
    question: str
    """A key of the persona's past."""
    fit: float
    """Above 1, it is that very question in other words."""


class Pasts:
    def __init__(self, intents: Intents, meaning: Meaning | None) -> None:
        self._intents, self._meaning = intents, meaning
        self._sorted = lru_cache(maxsize=2048)(self._sort)

    def nearest(
        self, said: Utterance, odds: Mapping[str, float], who: Persona, victim: Victim
    ) -> Recollection | None:
        asked = as_typed([_plainly(token) for token in said.line])
        typed, topics = gist(asked), _topics(odds)
        texts = {question: gist(f"{question} {answer}") for question, answer in who.past.items()}

        def fit(question: str) -> float:
            plain, its_topics = self._sorted(question, victim)
            same_topic = sum(share * its_topics[topic] for topic, share in topics.items())
            # A word counts for less the more of their answers have it.
            shared = sum(
                (1 if word in gist(question) else 0.7)
                / sum(word in each for each in texts.values())
                for word in typed & texts[question]
            ) / (len(typed) + 1)
            if self._meaning is None:
                return 0.8 * same_topic + 1.6 * shared
            alike = 0.6 * self._meaning.likeness(asked, plain)
            alike += 0.45 * self._meaning.likeness(asked, f"{plain} {who.past[question]}")
            return alike + 0.35 * same_topic + 0.5 * shared

        fits = (Recollection(question, fit(question)) for question in who.past)
        best = max(fits, key=lambda each: each.fit, default=None)
        return best if best and best.fit >= _FITS else None

    def _sort(self, question: str, victim: Victim) -> tuple[str, dict[str, float]]:
        """A character's own question as a player's is read: in plain words, and by topic."""
        names = {"him", "her", *words(f"{victim.name} {victim.called}")} - {"the"}
        line: list[Token] = []
        for word in words(question):
            if word not in names:
                line.append(word)
                continue
            while line and (line[-1] == "the" or isinstance(line[-1], Mention)):
                line.pop()
            line.append(Mention("victim"))
        return as_typed([_plainly(token) for token in line]), _topics(self._intents.odds(line))


def _plainly(token: Token) -> Token:
    dead = isinstance(token, Mention) and token.kind == "victim"
    return "him" if dead else token


def _topics(odds: Mapping[str, float]) -> dict[str, float]:
    life = {intent: odd for intent, odd in odds.items() if intent.startswith(LIFE)}
    total = sum(life.values())
    return {intent: odd / total for intent, odd in life.items() if intent != _UNSORTED}
