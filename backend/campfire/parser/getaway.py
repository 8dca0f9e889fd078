"""Reads the killer's lines: an answer to the sleuth, a trick, or a slip of the tongue.

Whatever is none of these is read as it would be in any seat.
"""

import re
from collections.abc import Iterator
from dataclasses import replace
from functools import cache

from pydantic import BaseModel

from campfire.parser.line import Clause, Line
from campfire.parser.reading import Reading, Situation
from campfire.parser.spelling import gist
from campfire.parser.tokens import Kind, as_typed
from campfire_agents.data_files import read_yaml
from campfire_engine.mystery.getaway.trail import AS_FOUND
from campfire_engine.mystery.moves import (
    Accuse,
    Ask,
    Bargain,
    Bluff,
    Charge,
    Consult,
    Hint,
    Listen,
    Misdirect,
    Move,
    Point,
    Respond,
    Search,
    Show,
    Talk,
    Tamper,
)
from campfire_engine.mystery.view.schema import View
from campfire_engine.mystery.view.schema.getaway import Predicament

Found = tuple[tuple[Move, ...], bool]
"""Some moves, best first, and whether the first is surely meant."""

_OF_ANY_SEAT = (Ask, Search, Point, Listen, Bargain, Hint)
_SHOWDOWN = ("why", "how", "where", "witness_box")
_ENOUGH_SHARED = 2
_MOST_OF = 0.6
_SHORT = 7
_DENIAL = "not|no|never|nothing|without|gone|missing"


class KillerWords(BaseModel, frozen=True):
    moves: dict[str, str]
    answers: dict[str, str]


@cache
def _words() -> KillerWords:
    def joined(patterns: dict[str, str]) -> dict[str, str]:
        return {name: pattern.replace(" |", "|") for name, pattern in patterns.items()}

    written = read_yaml("campfire.parser", "getaway.yaml", KillerWords)
    return KillerWords(moves=joined(written.moves), answers=joined(written.answers))


def as_any_seat(situation: Situation) -> Situation:
    """The sleuth's questions are not those that the other readers know how to answer."""
    return replace(situation, view=replace(situation.view, question=None, showdown=None))


def as_the_killer(reading: Reading, line: Line, to: str | None, situation: Situation) -> Reading:
    view, whole = situation.view, line.whole
    assert view.getaway
    hearer = whole.hearer.ids[0] if whole.hearer else to
    consulted = isinstance(reading.talk, Consult) and not reading.moves
    of_a_thing = whole.has("^(what|where) (is|are|was|were) I")
    for_the_host = whole.asks and not hearer and (consulted or of_a_thing)
    if _says(whole, "confess") and not whole.asks:
        return Reading((), True, Talk(hearer, "confess"))
    ordered = _says(whole, "own_errand") and view.getaway.asked not in _SHOWDOWN
    answer = None if ordered else _Answering(line, view, view.getaway, hearer).found(for_the_host)
    if answer:
        return Reading(*answer, reading.talk)
    if for_the_host:
        clue = next(iter(_named(whole, "I")), None)
        return Reading((), True, reading.talk if consulted else Consult("clue", clue))
    if found := _trick(whole, view, hearer, line.aside, situation.thread.partner):
        return Reading(*found, reading.talk)
    if subject := _let_slip(whole):
        return Reading((), True, Talk(hearer, "declare", subject))
    return _as_read(reading, whole, view.getaway.sleuth)


def _as_read(reading: Reading, whole: Clause, sleuth: str) -> Reading:
    """A candle is dear, so a detective's reading of a long line is only ever offered."""
    moves = [Point(m.suspect) if isinstance(m, Accuse | Charge) else m for m in reading.moves]
    if moves and isinstance(best := moves[0], Ask) and best.to == sleuth:
        return Reading((), True, Talk(sleuth, "hunch"))
    moves = [move for move in dict.fromkeys(moves) if isinstance(move, _OF_ANY_SEAT)]
    plain = len(whole.tokens) <= _SHORT and not isinstance(next(iter(moves), None), Ask | Bargain)
    return Reading(tuple(moves), reading.sure and plain, reading.talk)


def _says(clause: Clause, name: str) -> bool:
    return clause.has(_words().moves[name])


def _named(clause: Clause, kind: Kind) -> list[str]:
    return [it.ids[0] for it in clause.named(kind) if it.ids and not it.faint]


def _let_slip(whole: Clause) -> str | None:
    """What is spoken of as fact. The rules know whether anybody else could have known it."""
    of_the_deed = _says(whole, "death") and not whole.asks
    named = (*_named(whole, "I"), *(_named(whole, "T") + _named(whole, "R")) * of_the_deed)
    return next(iter(named), None)


def _trick(
    whole: Clause, view: View, hearer: str | None, aside: bool, partner: str | None
) -> Found | None:
    """Words that fit two tricks are asked about."""
    assert view.getaway
    sleuth, clues, rooms = view.getaway.sleuth, _clues(whole, view), _named(whole, "R")
    people = [who for who in _named(whole, "P") if who != sleuth]
    addressed = (getattr(past.move, "to", None) for past in reversed(view.history))
    target = next(
        (who for who in (hearer, *people, partner, *addressed) if who and who != sleuth), None
    )
    plain = target is not None and target in (hearer, *people)
    if found := _tampering(whole, view, clues, rooms, [*people, *filter(None, [hearer])]):
        return found
    if rooms and _says(whole, "misdirect") and not whole.has("i (should|ought|might|could)"):
        return (Misdirect(rooms[0]),), True
    if rooms and not hearer and _says(whole, "going"):
        return (Search(rooms[-1]),), True
    if _says(whole, "lie_low") and not (hearer or people or whole.has("you|your|about")):
        return (Listen(),), True
    moves = [*_leanings(whole, view, target, plain)] if target else []
    if people and _says(whole, "point") and not whole.has("i do not (think|believe|suspect)"):
        moves.append(Point(people[-1]))
    if aside and target and not moves:
        # "Between ourselves" has been taken out of the line, as meaning only that it is whispered.
        return (Bargain(target), Ask(target, "person", view.seat, aside=True)), False
    doubtful = whole.asks and isinstance(next(iter(moves), None), Point)
    return (tuple(moves), plain and len(moves) == 1 and not doubtful) if moves else None


def _leanings(whole: Clause, view: View, target: str, plain: bool) -> Iterator[Move]:
    secret = next((n for n in view.notebook if n.item and n.about == (target,)), None)
    hinted = secret is not None and secret.id in _named(whole, "I")
    if _says(whole, "expose"):
        yield Show(target, secret.id) if secret else Bluff(target)
    elif _says(whole, "blackmail") or hinted:
        yield Bluff(target)
        if secret and not _says(whole, "blackmail"):
            yield Show(target, secret.id)
    elif (_says(whole, "coax") and (plain or whole.has("you|your|us"))) or (
        whole.has("you (saw|have seen) nothing|you did not see") and not whole.asks
    ):
        yield Bargain(target)
    elif _says(whole, "sound"):
        yield Ask(target, "person", view.seat, aside=True)


def _clues(whole: Clause, view: View) -> list[str]:
    """The clue to the seat's own secret is not among the names that a line is searched for."""
    typed = gist(as_typed(whole.tokens))
    own = [note.id for note in view.notebook if note.private and typed & gist(note.title)]
    return _named(whole, "I") or own or [it.ids[0] for it in whole.named("I") if it.ids]


def _tampering(
    whole: Clause, view: View, clues: list[str], rooms: list[str], people: list[str]
) -> Found | None:
    assert view.getaway
    carried, sleuth = view.getaway.carrying, view.getaway.sleuth
    held = [clue for clue in clues if clue in carried] or [*carried] * (not clues)
    meant = bool(clues) or whole.has("it|them|everything|evidence|carry\\w*|pockets?|plant")
    people = [who for who in people if who != sleuth]
    doing = not whole.hearer and (_says(whole, "doing") or not _says(whole, "remarking"))
    if whole.asks or not meant:
        return None
    if held and people and _says(whole, "plant"):
        plants = tuple(Tamper("plant", clue, person=people[0]) for clue in held)
        return plants, len(plants) == 1
    # Something that is done with a clue must never be taken for something said of it.
    if held and (_says(whole, "hide") or (doing and clues)):
        places = rooms[-1:] or view.getaway.searched or [room.id for room in view.rooms]
        return tuple(Tamper("hide", room=room) for room in places), bool(rooms)
    taking = _says(whole, "take") and not whole.hearer
    if clues and (taking or doing or whole.has("plant")):
        return (Tamper("take", clues[0]),), taking and not whole.has("plant")
    return None


class _Answering:
    """An answer cannot be taken back, so one that is in any doubt is only offered."""

    def __init__(self, line: Line, view: View, it: Predicament, hearer: str | None) -> None:
        self._whole, self._view, self._it = line.whole, view, it
        self._only_asks = all(clause.asks for clause in line.clauses)
        self._typed = gist(as_typed(self._whole.tokens))
        self._elsewhere = hearer not in (None, it.sleuth) and it.asked not in (*_SHOWDOWN, "name")
        self._people = [*_named(self._whole, "P"), *filter(None, [hearer])]
        moves = ((way.offer.action, way.offer.label) for way in it.answers)
        self._labels = {move.choice: label for move, label in moves if isinstance(move, Respond)}

    def found(self, for_the_host: bool) -> Found | None:
        if not self._labels or self._elsewhere:
            return None
        if for_the_host and not (self._it.asked == "when" and self._says("ask")):
            return None
        if found := self._place():
            return found
        if choice := next(self._choices(), None):
            return (Respond(choice),), True
        if self._only_asks and self._it.asked not in _SHOWDOWN:
            return None
        suspects = [who for who in self._people if who != self._it.sleuth]
        if self._it.asked == "clue" and suspects:
            return (Respond(f"name:{suspects[0]}"), Respond("harmless")), False
        if self._it.asked in ("clue", "remark"):
            return (Respond("harmless"),), len(self._typed) > 1
        if self._it.asked in ("story", "again", "name"):
            return None
        likeliest = sorted(self._labels, key=lambda choice: -self._shared(choice))
        return tuple(map(Respond, likeliest)), False

    def _place(self) -> Found | None:
        """A story is changed only when that is confirmed."""
        rooms, told = [*dict.fromkeys(_named(self._whole, "R"))], self._it.claimed
        if not rooms or self._it.asked not in ("story", "again", "broken"):
            return None
        if told in rooms:
            return (Respond("stick" if self._it.asked == "broken" else f"room:{told}"),), True
        sure = len(rooms) == 1 and not (told and self._it.asked == "again")
        return tuple(Respond(f"room:{room}") for room in reversed(rooms)), sure

    def _choices(self) -> Iterator[str]:
        asked, whole = self._it.asked, self._whole
        if asked == "when":
            yield from ["hour"] * (self._it.hour in _named(whole, "T") and not self._says("ask"))
        elif asked in ("clue", "remark"):
            yield from (f"clue:{clue}" for clue in _named(whole, "I"))
        elif asked == "secret" and self._view.you:
            yield from ["own"] * (len(self._typed & gist(self._view.you.secret)) > 1)
        yield from self._quoted()
        for choice in self._labels:
            kind, _, person = choice.partition(":")
            named = not person or person in self._people or asked == "witness_box"
            if (kind == "name" and named and not whole.has("not")) or (
                person and named and self._says(kind)
            ):
                yield choice
        bare = sorted((it for it in self._labels if ":" not in it), key=lambda it: it == "own")
        # "Nothing was moving" is a detail, and not the lack of one.
        if asked in ("detail", "detail_again") and any(
            map(self._shared, set(self._labels) - {"vague"})
        ):
            return
        yield from filter(self._says, bare)

    def _quoted(self) -> Iterator[str]:
        """A detail or a remark must be all but quoted, since its opposite has the same words."""
        for choice, label in self._labels.items():
            own = gist(label)
            denies = self._whole.has(_DENIAL) != bool(re.search(rf"\b({_DENIAL})\b|n't", label))
            quoted = len(self._typed & own) >= _MOST_OF * len(own) and not denies
            # "The compass one" picks a choice, and does not describe a room.
            quoted |= self._whole.has("one$") and bool(self._typed & own) and not denies
            quoted &= len(self._typed - own) <= _ENOUGH_SHARED
            if choice.startswith(("detail:", "remark:")) and quoted:
                yield choice
        for note in self._view.notebook:
            as_found, false = (
                f"detail:{AS_FOUND}{note.id}",
                self._labels.get(f"detail:{note.id}", ""),
            )
            if as_found in self._labels and self._typed & gist(f"{note.title} {note.text} {false}"):
                rest = (it for it in self._labels if note.id not in it and it != "vague")
                if all(self._shared(it) < _ENOUGH_SHARED for it in rest):
                    yield as_found

    def _shared(self, choice: str) -> int:
        return len(self._typed & gist(self._labels[choice]))

    def _says(self, kind: str) -> bool:
        return kind in _words().answers and self._whole.has(_words().answers[kind])
