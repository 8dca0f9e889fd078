"""Reads the killer's lines: first as an answer, then as a trick, and otherwise as talk.

The reader of any seat has been over the line already, and its reading is leaned on for the tone.
"""

from dataclasses import replace

from campfire.parser.getaway import answers, tricks
from campfire.parser.getaway.words import Found, by_name, named, says
from campfire.parser.line import Clause, Line
from campfire.parser.reading import Reading, Situation
from campfire.parser.spelling import gist
from campfire_engine.mystery.getaway.steps import SHOWDOWN
from campfire_engine.mystery.moves import (
    Accuse,
    Ask,
    Bargain,
    Charge,
    Consult,
    Hint,
    Listen,
    Move,
    Point,
    Search,
    Talk,
    Tone,
)
from campfire_engine.mystery.view.schema import View

_OF_ANY_SEAT = (Ask, Search, Point, Listen, Bargain, Hint)
_SHORT = 7
_ORDINALS = ("first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth")
_KINDNESSES: tuple[Tone, ...] = ("flatter", "console", "vouch")


def as_any_seat(situation: Situation) -> Situation:
    """The sleuth's questions are not those that the other readers know how to answer."""
    return replace(situation, view=replace(situation.view, question=None, showdown=None))


def as_the_killer(
    reading: Reading, text: str, line: Line, to: str | None, situation: Situation
) -> Reading:
    view, whole = situation.view, line.whole
    it = view.getaway
    assert it
    hailed = by_name(whole)[:1] if says(whole, "hailing") else []
    hearer = next(iter(whole.hearer.ids if whole.hearer else hailed), to)
    tone = reading.talk.tone if isinstance(reading.talk, Talk) else None
    consulted = isinstance(reading.talk, Consult) and not reading.moves
    of_a_thing = whole.has("^(what|where) (is|are|was|were) I")
    for_the_host = (
        not hearer and (whole.asks or says(whole, "control")) and (consulted or of_a_thing)
    )
    if picked := _picked(text, whole, situation.offered, view):
        return Reading((picked,), True, reading.talk)
    if says(whole, "confess") and it.asked != "qualm" and hearer in (None, it.sleuth):
        return Reading((), True, Talk(hearer, "confess"))
    ordered = says(whole, "order") and it.asked not in SHOWDOWN
    if not ordered and (
        answer := answers.read(line, view, hearer, tone, for_the_host=for_the_host)
    ):
        return Reading(*answer, reading.talk)
    if for_the_host:
        clue = next(iter(named(whole, "I")), None)
        return Reading((), True, reading.talk if consulted else Consult("clue", clue))
    if tricks.would_destroy(whole, it):
        return Reading((), True, Consult("rules", "schemes"))
    talk = _talk(reading.talk, whole, hearer, it.sleuth)
    if found := tricks.read(line, view, hearer, tone, situation.thread.partner):
        return Reading(*found, talk)
    if hearer and _recalls_a_tie(whole, view, hearer):
        return Reading((), True, Talk(hearer, "past", view.seat))
    best = next(iter(reading.moves), None)
    if not (whole.asks and isinstance(best, Ask)) and (subject := _let_slip(whole)):
        return Reading((), True, Talk(hearer, "declare", subject))
    if hearer == it.sleuth or (isinstance(talk, Talk) and talk.tone in _KINDNESSES):
        return Reading((), True, talk)
    if isinstance(best, Ask) and best.to == it.sleuth:
        return Reading((), True, Talk(it.sleuth, "hunch", best.subject))
    return Reading(*_as_read(reading, whole, view), talk)


def _picked(text: str, whole: Clause, offered: tuple[Move, ...], view: View) -> Move | None:
    """One of the choices on show: by its number, by a yes, or by all that sets it apart."""
    assert view.getaway
    shown = offered or tuple(way.offer.action for way in view.getaway.answers)
    typed = text.casefold().strip(" .!").removeprefix("the ").removesuffix(" one")
    for number, (ordinal, move) in enumerate(zip(_ORDINALS, shown, strict=False), 1):
        if typed in (str(number), ordinal):
            return move
    if offered and says(whole, "assent"):
        return offered[0]
    names = {*named(whole, "P"), *named(whole, "R"), *named(whole, "I")}
    fitting = [move for move in offered if names and names <= _mentioned(move)]
    return fitting[0] if len(fitting) == 1 and whole.has("^(\\w+ ){,2}[PRI]$") else None


def _mentioned(move: Move) -> set[str]:
    fields = ("to", "suspect", "person", "room", "clue", "choice")
    return {str(getattr(move, field, "")).rpartition(":")[2] for field in fields}


def _talk(talk: Talk | Consult, whole: Clause, hearer: str | None, sleuth: str) -> Talk | Consult:
    """Only a person is kept as its subject, since anything else might be taken for a slip."""
    people = [who for who in named(whole, "P") if who != sleuth]
    if hearer == sleuth:
        tone = talk.tone if isinstance(talk, Talk) else "hunch"
        return Talk(sleuth, tone, talk.subject if tone == "past" else next(iter(people), None))
    if not isinstance(talk, Talk):
        return talk
    to = hearer or next(iter(people), None)
    if to and (kindness := next((it for it in _KINDNESSES if says(whole, it)), None)):
        return Talk(to, kindness)
    idle = talk.tone in ("theory", "declare", "chat", "wonder") and talk.subject not in people
    return replace(talk, subject=None) if idle else talk


def _recalls_a_tie(whole: Clause, view: View, hearer: str) -> bool:
    """Whether it speaks of what the dossier says that the two of them share."""
    assert view.you
    typed = gist(" ".join(token for token in whole.tokens if isinstance(token, str)))
    ties = (tie.summary for tie in view.you.ties if tie.other == hearer)
    return any(len(typed & gist(summary)) > 1 for summary in ties)


def _let_slip(whole: Clause) -> str | None:
    """What is plainly said aloud. The rules know whether anybody else could have known it."""
    if not (whole.hearer or says(whole, "remarking")):
        return None
    of_the_deed = says(whole, "death") and not whole.asks
    spoken_of = (*named(whole, "I"), *(named(whole, "T") + named(whole, "R")) * of_the_deed)
    return next(iter(spoken_of), None)


def _as_read(reading: Reading, whole: Clause, view: View) -> Found:
    """A question is free. A candle is dear, so it is burnt only on a short, plain order."""
    moves = [Point(m.suspect) if isinstance(m, Accuse | Charge) else m for m in reading.moves]
    moves = [move for move in dict.fromkeys(moves) if isinstance(move, _OF_ANY_SEAT)]
    match moves:
        case [Ask(subject=subject) as best, *_] if subject != view.seat:
            return ((best,) if reading.sure or whole.asks else ()), True
        case [Search() | Listen() | Point() | Hint(), *_]:
            return tuple(moves), reading.sure and len(whole.tokens) <= _SHORT
        case _:
            return tuple(moves), False
