"""The ways to catch the killer that fit a story, each with its blanks and its edits."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import cache
from typing import Any

from campfire.authoring.cards.reading import Values
from campfire.authoring.cards.references import defined, get, words_at
from campfire.authoring.cards.tables import occupants, room_of
from campfire.authoring.casefile import tree
from campfire.authoring.casefile.defaults import usual_name
from campfire.authoring.casefile.edits import AddPart, Edit, SetValue
from campfire.errors import Invalid
from campfire_agents.data_files import read_yaml
from campfire_engine.mystery.traits import Difficulty
from campfire_engine.techniques import TECHNIQUES

Words = Mapping[str, str | None]


@dataclass(frozen=True, slots=True)
class CatchBlank:
    name: str
    label: str
    example: str


@dataclass(frozen=True, slots=True)
class CatchOffer:
    technique: str
    title: str
    level: Difficulty
    fits: bool
    how: str
    """How it would work in this story, or what the story would need."""
    blanks: tuple[CatchBlank, ...] = ()


@dataclass(frozen=True, slots=True)
class _Fit:
    edits: Callable[[Words], list[Edit]]
    room: str
    time: str = ""
    other: str = ""
    warning: str = ""


class _Unfitting(Exception):
    """The message says what the story would need."""


def offers(values: Values) -> list[CatchOffer]:
    """Those that fit come first."""
    return sorted((_offer(values, name) for name in _wording()), key=lambda it: not it.fits)


def edits(values: Values, technique: str, words: Mapping[str, str]) -> list[Edit]:
    if technique not in _wording():
        raise Invalid("unfitting", "That is not a way to catch the killer.")
    try:
        fit = _CatchPlanner(values).fit(technique)
    except _Unfitting as unfitting:
        raise Invalid("unfitting", str(unfitting)) from None
    blanks = _wording()[technique]["blanks"]
    return fit.edits({name: tree.tidied(words.get(name, "")) or None for name in blanks})


def _offer(values: Values, technique: str) -> CatchOffer:
    it, wording = TECHNIQUES[technique], _wording()[technique]
    try:
        fit = (planner := _CatchPlanner(values)).fit(technique)
    except _Unfitting as unfitting:
        return CatchOffer(technique, it.title, it.level, False, str(unfitting))
    slots = {"killer": planner.called(planner.killer), "room": fit.room, "time": fit.time}
    slots["other"] = fit.other and planner.called(fit.other)
    blanks = tuple(
        CatchBlank(name, label.format(**slots), example)
        for name, (label, example) in wording["blanks"].items()
    )
    how = f"{wording['how'].format(**slots)} {fit.warning}".strip()
    return CatchOffer(technique, it.title, it.level, True, how, blanks)


@cache
def _wording() -> Mapping[str, Any]:
    return read_yaml(__package__, "catches.yaml", dict[str, Any])


class _CatchPlanner:
    def __init__(self, values: Values) -> None:
        self._values, self._names = values, defined(values)
        self.killer = words_at(values, "crime", "killer")
        self._death, self._found = (words_at(values, "crime", it) for it in ("time", "found"))
        if self.killer not in self._names["person"] or self._found not in self._names["room"]:
            raise _Unfitting("First say who the killer is, and where the body is found.")
        leads = (self.killer, words_at(values, "player"))
        self._innocents = [who for who in self._names["person"] if who not in leads]

    def called(self, who: str) -> str:
        return words_at(self._values, "cast", who, "called") or usual_name(who)

    def fit(self, technique: str) -> _Fit:
        used = [
            words_at(self._values, "insights", it, "technique") for it in self._names["insight"]
        ]
        for other in (TECHNIQUES[it] for it in used if it in TECHNIQUES):
            if technique in other.excludes:
                raise _Unfitting(f"It makes no sense beside an insight of the kind {other.title}.")
        if technique == "guilty_knowledge":
            return self._knowledge()
        if self._death not in self._names["time"]:
            raise _Unfitting("It needs some times, under Evening, and a time for the crime.")
        if technique == "hand_to_hand":
            return self._keepsake()
        return self._devotion() if technique == "devoted_witness" else self._flaw(technique)

    def _flaw(self, technique: str) -> _Fit:
        room, where = self._alibi(), ("details", self._death, self.killer)

        def edits(words: Words) -> list[Edit]:
            piece = {"of": words["name"]}
            return [
                _insight(technique, words),
                SetValue(("crime", "alibi", "room"), room),
                SetValue(where, {"text": words["said"], "piece": piece | {"role": "said"}}),
                _clue(words, room, role="belied", time=self._death),
            ]

        taken = f"It replaces the detail that {self.called(self.killer)} gives now."
        return _Fit(edits, room, self._death, warning=taken if get(self._values, *where) else "")

    def _knowledge(self) -> _Fit:
        def edits(words: Words) -> list[Edit]:
            return [
                _insight("guilty_knowledge", words),
                _clue(words, self._found, role="hidden"),
                _testimony(words, self.killer, {"when": "clean"}, role="said"),
            ]

        return _Fit(edits, self._found)

    def _keepsake(self) -> _Fit:
        time, times = self._secret_time(self.killer), self._names["time"]
        room = room_of(self._values, self.killer, time)
        if not (room and self._innocents) or times.index(time) >= times.index(self._death):
            name = self.called(self.killer)
            raise _Unfitting(f"It needs {name}'s secret to be at some time before the crime.")
        teller = self._innocents[0]

        def edits(words: Words) -> list[Edit]:
            about = {"about": [words["clue"]]}
            return [
                _insight("hand_to_hand", words),
                _clue(words, self._found, role="dropped"),
                _testimony(words, teller, about, role="left", time=time, room=room),
            ]

        return _Fit(edits, room, time, teller)

    def _devotion(self) -> _Fit:
        who = next((it for it in self._innocents if self._secret_time(it) == self._death), None)
        if who is None:
            raise _Unfitting(f"It needs an innocent whose secret is at {self._death}.")
        room = self._alibi()

        def edits(words: Words) -> list[Edit]:
            return [
                SetValue(("crime", "alibi", "room"), room),
                SetValue(("cast", who, "secret", "cover"), {"room": room}),
                SetValue(("cast", who, "devoted"), {"to": self.killer, **words}),
            ]

        return _Fit(edits, room, self._death, who)

    def _secret_time(self, who: str) -> str:
        return words_at(self._values, "cast", who, "secret", "time")

    def _alibi(self) -> str:
        """The room that the killer names, or else one that they could."""
        values, death = self._values, self._death
        hiding = (who for who in self._names["person"] if self._secret_time(who) == death)
        taken = [words_at(values, "cast", who, "secret", "cover", "room") for who in hiding]
        taken.append(words_at(values, "crime", "scene") or self._found)
        empty = (it for it in self._names["room"] if not occupants(values, it, death))
        free = (room for room in empty if room not in taken)
        if room := words_at(values, "crime", "alibi", "room") or next(free, ""):
            return room
        raise _Unfitting(f"It needs a room that is empty at {death}, for the killer's alibi.")


def _insight(technique: str, words: Words) -> AddPart:
    insight = {"technique": technique, "text": words["insight"], "slip": words["slip"]}
    return AddPart(("insights",), insight, words["name"] or "")


def _clue(words: Words, lies_in: str, **piece: str) -> AddPart:
    clue = {"text": words["found"], "room": lies_in, "piece": {"of": words["name"], **piece}}
    return AddPart(("clues",), clue, words["clue"] or "")


def _testimony(words: Words, who: str, more: Mapping[str, Any], **piece: str) -> AddPart:
    told = {"who": who, "text": words["said"], **more, "piece": {"of": words["name"], **piece}}
    return AddPart(("testimony",), told)
