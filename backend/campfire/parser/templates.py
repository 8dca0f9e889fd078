"""Makes moves from the templates in the table of intents."""

import itertools
from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from pydantic import TypeAdapter

from campfire.parser import conditions, repetition
from campfire.parser.data import Template
from campfire.parser.slots import Slots
from campfire_engine.mystery.facts import VICTIM
from campfire_engine.mystery.moves import Ask, Move

MOST_OFFERED = 3
_MOVE: TypeAdapter[Move] = TypeAdapter(Move)
_CONDITIONS = ("if", "with")


def fill(template: Template, slots: Slots) -> list[Move]:
    """The moves that a template may mean, or none if one of its slots is empty."""
    if "if" in template and not _holds(template["if"], slots):
        return []
    if "with" in template and not slots.clause.has(template["with"]):
        return []
    if "like" in template:
        return list(map(_tidy, getattr(repetition, template["like"])(slots)))
    fields = {
        name: _values(value, slots) for name, value in template.items() if name not in _CONDITIONS
    }
    rows = itertools.islice(itertools.product(*fields.values()), MOST_OFFERED)
    moves = (_MOVE.validate_python(dict(zip(fields, row, strict=True))) for row in rows)
    return list(dict.fromkeys(map(_tidy, moves)))


def _holds(condition: str, slots: Slots) -> bool:
    """It is a slot that must be filled, or else the name of a condition."""
    if condition.startswith("$"):
        return bool(getattr(slots, condition[1:]))
    return bool(getattr(conditions, condition)(slots))


def _values(value: str, slots: Slots) -> Sequence[Any]:
    if not value.startswith("$"):
        return [value]
    found = getattr(slots, value.strip("$?"))
    return [found] if isinstance(found, bool) else found or [None] * value.endswith("?")


def _tidy(move: Move) -> Move:
    """Nobody is the subject of a question about themselves, nor the victim of one about motives."""
    if not isinstance(move, Ask):
        return move
    needless = move.subject == move.to or (move.topic, move.subject) == ("motive", VICTIM)
    return replace(move, subject=None) if needless else move
