"""The action space: each verb has a block of indices, one for each slot that it can be aimed at."""

from collections.abc import Callable, Iterator, Sequence
from functools import lru_cache, partial
from itertools import product
from math import prod
from typing import NamedTuple

from campfire.agentplay.encoding.slots import SIZES, Axis, SlotMap
from campfire.agentplay.seeded_cases import Role
from campfire_engine.mystery.moves import (
    Accuse,
    Ask,
    Bargain,
    Bluff,
    Canvass,
    Confide,
    Follow,
    Inquire,
    Listen,
    Misdirect,
    Move,
    Parry,
    Point,
    Pry,
    Reply,
    Respond,
    Retract,
    Search,
    Show,
    Tamper,
)


class Verb(NamedTuple):
    axes: tuple[Axis, ...]
    make: Callable[..., Move] | None
    """Takes an id for each axis. The two that have none depend on more of the view than that."""

    @property
    def size(self) -> int:
        return prod(SIZES[axis] for axis in self.axes)


_ANYONE = {
    "listen": Verb((), Listen),
    "search": Verb(("rooms",), Search),
    "confront": Verb(("people",), None),
    "show": Verb(("people", "clues"), Show),
    "point": Verb(("people",), Point),
}
_DETECTIVE = {
    "canvass": Verb(("times",), Canvass),
    "ask_where": Verb(("people", "times"), lambda to, time: Ask(to, "whereabouts", time=time)),
    "ask_self": Verb(("people",), lambda to: Ask(to, "person")),
    "ask_person": Verb(("people", "people"), lambda to, who: Ask(to, "person", who)),
    "ask_room": Verb(("people", "rooms"), lambda to, room: Ask(to, "room", room)),
    "ask_clue": Verb(("people", "clues"), lambda to, clue: Ask(to, "item", clue)),
    "ask_victim": Verb(("people",), lambda to: Ask(to, "victim")),
    "ask_motive": Verb(("people",), lambda to: Ask(to, "motive")),
    "follow": Verb(("people",), Follow),
    "pry": Verb(("people",), Pry),
    "accuse": Verb(("people",), Accuse),
}
_LEANING = {"bargain": Verb(("people",), Bargain), "bluff": Verb(("people",), Bluff)}
_SUSPECT = {
    "tell_truth": Verb((), partial(Reply, "truth")),
    "evade": Verb((), partial(Reply, "evade")),
    "lie": Verb((), partial(Reply, "lie")),
    "claim_room": Verb(("rooms",), partial(Reply, "lie")),
    "retract": Verb((), Retract),
    "confide": Verb(("people",), Confide),
    "hide_token": Verb((), partial(Parry, "token", "hide")),
    "explain_token": Verb((), partial(Parry, "token", "explain")),
    "pin_token": Verb(("people",), partial(Parry, "token", "pin")),
    "call_witness": Verb((), partial(Parry, "witness", "call")),
    "hide_clue": Verb((), partial(Parry, "clue", "hide")),
    "call_clue": Verb((), partial(Parry, "clue", "call")),
}
_INSPECTOR = {
    "lab": Verb((), partial(Inquire, "lab")),
    "trace": Verb(("people",), partial(Inquire, "trace")),
    "watch": Verb(("rooms",), partial(Inquire, "watch")),
    "prints": Verb(("clues",), partial(Inquire, "prints")),
    "witness": Verb(("people", "times"), partial(Inquire, "witness")),
}
_KILLER = {
    "respond": Verb(("answers",), Respond),
    "sound_out": Verb(("people",), None),
    "take": Verb(("clues",), partial(Tamper, "take")),
    "hide": Verb(("rooms",), lambda room: Tamper("hide", room=room)),
    "plant": Verb(("people", "clues"), lambda who, clue: Tamper("plant", clue, person=who)),
    "misdirect": Verb(("rooms",), Misdirect),
    "send": Verb(("rooms", "people"), Misdirect),
}
VERBS: dict[Role, dict[str, Verb]] = {
    "suspect": _ANYONE | _DETECTIVE | _LEANING | _SUSPECT,
    "inspector": _ANYONE | _DETECTIVE | _INSPECTOR,
    "killer": _ANYONE | _LEANING | _KILLER,
}
_ESSENTIAL = ("listen", "accuse", "respond")
"""With those of these that its seat has, an agent is never left without a move."""


class ActionTable:
    def __init__(self, seat: Role, verbs: Sequence[str] | None = None) -> None:
        """By default, with all of the seat's verbs."""
        known = VERBS[seat]
        names = list(known if verbs is None else verbs)
        if strange := [name for name in names if name not in known]:
            raise ValueError(f"The {seat} has no verb {strange[0]!r}, only {', '.join(known)}.")
        if lacking := [name for name in _ESSENTIAL if name in known and name not in names]:
            raise ValueError(f"The verbs must include {lacking[0]!r}, or a game could not end.")
        self.verbs = {name: known[name] for name in names}
        self.blocks: dict[str, slice] = {}
        self.size = 0
        for name, verb in self.verbs.items():
            self.blocks[name] = slice(self.size, self.size + verb.size)
            self.size += verb.size

    def moves(self, slots: SlotMap) -> dict[int, Move]:
        """What each index stands for now, legal or not. One with an empty slot is left out."""
        return {
            self.blocks[name].start + n: move
            for name in self.verbs
            for n, move in self._block(name, slots)
        }

    def _block(self, name: str, slots: SlotMap) -> Sequence[tuple[int, Move]]:
        verb, people = self.verbs[name], slots.of["people"].items()
        if verb.make:
            ids = tuple(tuple(slots.of[axis]) for axis in verb.axes)
            return _aimed(verb.make, verb.axes, ids)
        if name == "confront":
            return [(n, show) for who, n in people if (show := slots.confrontations.get(who))]
        return [(n, Ask(who, "person", slots.view.seat, aside=True)) for who, n in people]


@lru_cache(maxsize=4096)
def _aimed(
    make: Callable[..., Move], axes: tuple[Axis, ...], ids: tuple[tuple[str, ...], ...]
) -> list[tuple[int, Move]]:
    """Kept, since most blocks stay the same for a whole game."""
    return [(n, make(*aim)) for n, aim in _in_order(axes, ids) if None not in aim]


def _in_order(
    axes: tuple[Axis, ...], ids: tuple[tuple[str, ...], ...]
) -> Iterator[tuple[int, tuple[str | None, ...]]]:
    padded = ((*some, *[None] * (SIZES[a] - len(some))) for a, some in zip(axes, ids, strict=True))
    return enumerate(product(*padded))
