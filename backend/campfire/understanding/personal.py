"""Which of the things that a character will say of their life answers a personal question."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import lru_cache

from campfire.understanding.intents import Intents
from campfire.understanding.meaning import Meaning
from campfire.understanding.odds import Odds
from campfire.understanding.spelling import STOPS, gist, telling, usual_for, words
from campfire.understanding.tokens import Mention, Token, as_typed, word_at
from campfire.understanding.utterance import Utterance
from campfire_engine.stage import Persona, Victim

LIFE = "life."
"""How the name of each personal intent begins."""
_UNSORTED, _TRIVIAL = "life.other", "life.taste"
_FITS = 0.42
"""Below this they put the question off, which is better than answering another one."""
_SHORTLIST = 5


@dataclass(frozen=True, slots=True)
class Recollection:
    question: str
    """A key of the persona's past."""
    fit: float
    """Above 1, it is that very question in other words."""

    def pull(self, said: Utterance, rival: str) -> float:
        """What it adds to the odds that a line is personal, and not the rival intent.

        "What was he like?" is close to "What was he like as a father?" and is not that question,
        so a line must be closer still if it has no word that the rival does not account for.
        """
        if word_at(said.line, 0) == "i" or said.named("time"):
            return 0
        beyond = gist(_plainly(said.line)) - usual_for(rival)
        named = any(m.trust == 1 for kind in ("person", "item") for m in said.named(kind))
        return 12 * max(self.fit - (0.66 if beyond and not named else 0.95), 0)


class Pasts:
    def __init__(self, intents: Intents, meaning: Meaning | None) -> None:
        self._intents, self._meaning = intents, meaning
        self._sorted = lru_cache(maxsize=2048)(self._sort)

    def nearest(
        self, said: Utterance, odds: Mapping[str, float], who: Persona, victim: Victim
    ) -> Recollection | None:
        asked, topics = _plainly(said.line), _topics(odds)
        typed, rare = gist(asked), telling(asked.split())
        texts = {question: gist(f"{question} {answer}") for question, answer in who.past.items()}
        uses = Counter(word for text in texts.values() for word in text)

        def by_question(question: str) -> float:
            plain, its_topics = self._sorted(question, victim)
            same_topic = sum((share * its_topics[topic]) ** 0.5 for topic, share in topics.items())
            # A word counts for less the more of their answers have it.
            shared = sum(
                (1 if word in gist(question) else 0.7) / uses[word] ** 0.5
                for word in typed & texts[question]
            ) / (len(typed) + 1)
            if any(uses[word] <= 2 for word in rare & texts[question]):
                shared += 0.4
            if self._meaning is None:
                return 1.1 * same_topic + 1.5 * shared
            return 0.55 * self._meaning.likeness(asked, plain) + 0.45 * same_topic + 0.3 * shared

        fits = Odds({question: by_question(question) for question in who.past})
        if self._meaning:
            # Answers are long and slow to embed, so only the likeliest are.
            for question, _ in fits.best(_SHORTLIST):
                fits[question] += 0.5 * self._meaning.likeness(
                    asked, f"{question} {who.past[question]}"
                )
        enough = _FITS + 0.2 * odds[_TRIVIAL]
        return next((Recollection(*best) for best in fits.best(1) if best[1] >= enough), None)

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
        return _plainly(line), _topics(self._intents.odds(line))


def _plainly(line: Sequence[Token]) -> str:
    """The victim is "him" in every question, so that a name does not decide the likeness."""
    return as_typed(
        [
            "him" if word_at(line, n) == "<victim>" else t
            for n, t in enumerate(line)
            if t not in STOPS
        ]
    )


def _topics(odds: Mapping[str, float]) -> dict[str, float]:
    life = {intent: odd for intent, odd in odds.items() if intent.startswith(LIFE)}
    # Asked who they are, people say what they do.
    life["life.work"] += life.pop("life.self")
    # That two questions are both of no usual kind says little.
    life[_UNSORTED] *= 0.35
    return life
