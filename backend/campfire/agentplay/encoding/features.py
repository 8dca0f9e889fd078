"""The observation: tallies of what the seat's own notes say, by whom and when they concern.

Nothing here weighs one note against another. So it reads none of the view's conclusions or
advice: not `open_times`, `clashes`, `actions` or a note's `bearings`. docs/training.md says what
each column counts.
"""

from collections import Counter
from collections.abc import Iterator
from typing import get_args
from zlib import crc32

import numpy as np
from numpy.typing import NDArray

from campfire.agentplay.encoding.slots import SIZES, Axis, SlotMap
from campfire_engine.mystery import facts
from campfire_engine.mystery.facts import VICTIM
from campfire_engine.mystery.getaway.steps import Puzzle
from campfire_engine.mystery.state import POINTS
from campfire_engine.mystery.view.schema import Note, View
from campfire_engine.mystery.view.schema.getaway import Predicament

Arrays = dict[str, NDArray[np.float32]]
Cell = tuple[str, ...]
"""An array, an id on each of its axes, and a column."""
Reading = Iterator[tuple[Cell, float]]

MOST = 3.0
"""Every value is cut off here."""

_KINDS = 64
"""The killer's answers are of open-ended kinds, so each is hashed to one of so many columns."""
COLUMNS = {
    "game": (
        *("ticks_left", "out_of_time", "points", "marks_found", "means_found"),
        *("questioned", "touches_secret", "secret_out", "case_against_you"),
    ),
    "asked": get_args(Puzzle),
    "people": (
        *("present", "away", "stress", "came_clean", "pact", "suspected", "suspects_you"),
        *("sleuth", "offering", "exposed", "has_mark", "lacks_mark", "motive", "urgent"),
        "lead",
    ),
    "rooms": ("present", "searched", "body", "your_secret", "named_as_scene", "sleuth_searched"),
    "times": (
        *("present", "in_window", "left_out", "named", "another_named", "victim_seen_since"),
        "your_secret",
    ),
    "alibis": (
        *("says_alone", "says_in_company", "seen_by_other", "seen_by_you", "overheard"),
        *("denied", "revised", "admitted"),
    ),
    "clues": (
        *("present", "private", "carried", "of_hour", "of_scene", "of_mark", "of_means"),
        *(f"exposes_{n}" for n in range(SIZES["people"])),
    ),
    "answers": (
        *(f"kind_{n}" for n in range(_KINDS)),
        *(f"names_{n}" for n in range(SIZES["clues"])),
    ),
}
_AXES: dict[str, tuple[Axis, ...]] = {
    "game": (),
    "asked": (),
    "alibis": ("people", "times"),
    **{axis: (axis,) for axis in SIZES},
}
SHAPES = {name: (*(SIZES[a] for a in _AXES[name]), len(it)) for name, it in COLUMNS.items()}
_COLUMN = {name: {column: n for n, column in enumerate(it)} for name, it in COLUMNS.items()}


def features(slots: SlotMap) -> Arrays:
    view = slots.view
    tally: Counter[Cell] = Counter(cell for note in view.notebook for cell in _noted(note, slots))
    for cell in _defended(view):
        tally[cell] += 1
    values = [*tally.items(), *_scene(view), *_company(view)]
    if view.getaway:
        values += _hunted(view.getaway, slots)
    arrays = {name: np.zeros(shape, np.float32) for name, shape in SHAPES.items()}
    for (name, *ids, column), value in values:
        if not value:
            continue
        at = [slots.of[axis].get(it) for axis, it in zip(_AXES[name], ids, strict=True)]
        # The victim and the seat itself have no slot.
        if None not in at:
            arrays[name][(*at, _COLUMN[name][column])] = min(value, MOST)
    return arrays


def _noted(note: Note, slots: SlotMap) -> Iterator[Cell]:
    """The cells to which one note adds 1."""
    times = slots.view.times
    if note.item:
        yield "clues", note.id, "present"
        if note.private:
            yield "clues", note.id, "private"
        if note.shows:
            yield "clues", note.id, f"of_{note.shows}"
    for fact in note.facts:
        match fact:
            case facts.Account(person, time, _, company):
                if note.source:
                    yield "alibis", person, time, "says_in_company" if company else "says_alone"
                witness = "seen_by_other" if note.source else "seen_by_you"
                yield from (("alibis", who, time, witness) for who in company)
                if VICTIM in company:
                    yield from _victim_seen(time, times)
            case facts.Exposes(person):
                yield "people", person, "exposed"
                if person in slots.of["people"]:
                    yield "clues", note.id, f"exposes_{slots.of['people'][person]}"
            case facts.Bears(person, _, has):
                yield "people", person, "has_mark" if has else "lacks_mark"
            case facts.Died((named,)):
                yield from (("times", t, "named" if t == named else "another_named") for t in times)
            case facts.Died(possible):
                yield from (("times", t, "left_out") for t in times if t not in possible)
            case facts.Placed(person, time):
                yield "alibis", person, time, "overheard"
                if person == VICTIM:
                    yield from _victim_seen(time, times)
            case facts.Absent(person, time):
                yield "alibis", person, time, "denied"
            case facts.Revised(person, time):
                yield "alibis", person, time, "revised"
            case facts.Admission(person, str(time)):
                yield "alibis", person, time, "admitted"
            case facts.Motive(person) | facts.Urgent(person) | facts.Lead(person):
                yield "people", person, fact.kind
            case facts.DiedIn(room):
                yield "rooms", room, "named_as_scene"
            case facts.Betrays():
                yield "game", "marks_found"
            case facts.Means():
                yield from (("game", "means_found"), ("clues", note.id, "of_means"))


def _victim_seen(time: str, times: tuple[str, ...]) -> Iterator[Cell]:
    return (("times", t, "victim_seen_since") for t in times[: times.index(time) + 1])


def _scene(view: View) -> Reading:
    clock = view.clock
    yield ("game", "ticks_left"), clock.ticks_left / clock.ticks
    yield ("game", "out_of_time"), not clock.ticks_left
    yield ("game", "points"), (clock.points or 0) / POINTS
    yield ("rooms", view.victim.found, "body"), 1
    for room in view.rooms:
        yield ("rooms", room.id, "present"), 1
        yield ("rooms", room.id, "searched"), room.searched
    for time in view.times:
        yield ("times", time, "present"), 1
        yield ("times", time, "in_window"), time in view.window


def _company(view: View) -> Reading:
    for who in view.cast:
        yield ("people", who.id, "present"), 1
        yield ("people", who.id, "away"), who.away
        yield ("people", who.id, "stress"), who.stress / 3
        yield ("people", who.id, "came_clean"), who.came_clean
        yield ("people", who.id, "pact"), who.pact
        yield ("people", who.id, "suspected"), who.suspected / 20
        yield ("people", who.id, "suspects_you"), who.suspicion / 10


def _defended(view: View) -> Iterator[Cell]:
    """The seat's own secret, and what is being done about it."""
    if view.question:
        yield "game", "questioned"
        if view.question.touches_secret:
            yield "game", "touches_secret"
    if view.you:
        if view.you.known_to:
            yield "game", "secret_out"
        for stop in (stop for stop in view.you.evening if stop.secret):
            yield from (("rooms", stop.room, "your_secret"), ("times", stop.time, "your_secret"))
    yield from (("people", it.person, "offering") for it in view.proposals)


def _hunted(killer: Predicament, slots: SlotMap) -> Reading:
    yield ("game", "case_against_you"), max(killer.weight, 0) / killer.convicts_at
    yield ("people", killer.sleuth, "sleuth"), 1
    yield from ((("clues", clue, "carried"), 1) for clue in killer.carrying)
    yield from ((("rooms", room, "sleuth_searched"), 1) for room in killer.searched)
    if killer.asked:
        yield ("asked", killer.asked), 1
    named = slots.of["people"] | slots.of["rooms"] | slots.of["clues"]
    for choice in slots.of["answers"]:
        kind, _, subject = choice.partition(":")
        yield ("answers", choice, f"kind_{crc32(kind.encode()) % _KINDS}"), 1
        if subject in named:
            yield ("answers", choice, f"names_{named[subject]}"), 1
