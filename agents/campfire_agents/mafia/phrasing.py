"""Picks written lines for one game, and makes them agree with whom they are about."""

from collections import Counter
from collections.abc import Mapping, Sequence

from campfire_engine.core.rng import Rng
from campfire_engine.mafia.deal import Gathering
from campfire_engine.text.grammar import fill, person_slots

_THIRD = {"is": "is", "was": "was", "has": "has", "does": "does"}
_SECOND = {"he": "you", "him": "you", "his": "your", "himself": "yourself"}
_SECOND |= {"is": "are", "was": "were", "has": "have", "does": "do"}
_FIRST = {"he": "I", "him": "me", "his": "my", "himself": "myself"}
_FIRST |= {"is": "am", "was": "was", "has": "have", "does": "do"}


class Phrasing:
    def __init__(self, company: Gathering) -> None:
        self._company = company
        self._used: Counter[str] = Counter()

    def line(self, slots: Mapping[str, str], *shelves: Sequence[str]) -> str:
        return fill(self.pick(*shelves), slots)

    def pick(self, *shelves: Sequence[str]) -> str:
        """The least used, and among those one from the earliest shelf."""
        rng = Rng(self._company.lot, shelves[-1][0], sum(self._used[it] for it in shelves[-1]))
        lines = [line for shelf in shelves for line in rng.shuffled(shelf)]
        line = min(lines, key=self._used.__getitem__)
        self._used[line] += 1
        return line

    def has_unused(self, *shelves: Sequence[str]) -> bool:
        """What a speech can do without is left out, rather than said twice in a game."""
        return any(not self._used[line] for shelf in shelves for line in shelf)

    def about(
        self, who: str | None, me: str | None = None, you: str | None = None
    ) -> dict[str, str]:
        """Slots for the subject of a line that `me` says to `you`."""
        if who is None:
            return {}
        person = self._company.person[who]
        agreeing = _FIRST if who == me else _SECOND if who == you else _THIRD
        slots = person_slots(person.called, person.pronoun) | agreeing
        return slots | {"who": slots["him" if who in (me, you) else "name"]}

    def other(
        self, who: str | None, me: str | None = None, you: str | None = None
    ) -> dict[str, str]:
        """Slots for a second person in it."""
        if who is None:
            return {}
        slots = self.about(who, me, you)
        whose = alone = f"{slots['name']}'s"
        if who in (me, you):
            whose, alone = slots["his"], "mine" if who == me else "yours"
        return {
            "other": slots["who"],
            "others": whose,
            "others_alone": alone,
            "o_him": slots["him"],
            "o_his": slots["his"],
        }
