"""Reads what an accusation cites, and the answers to the defences of a showdown."""

from dataclasses import replace

from campfire.parser.citations import CLEAR, NAMED, cited, quoted
from campfire.parser.data import arguments
from campfire.parser.line import Clause, Line
from campfire.parser.reading import Reading
from campfire_engine.mystery.legality import MOST_CITED, MOST_TOGETHER
from campfire_engine.mystery.moves import Accuse, Consult, Hint, Insight, Move, Rebut, Talk
from campfire_engine.mystery.view.schema import View
from campfire_engine.mystery.view.schema.showdown import Showdown

_A_FEW_WORDS = 3
_CALLED_FOR = {"why": "motive", "where": "insight"}
_FOR_THE_HOST = "^(what|which|remind|read|show me|recap|help|notebook|map|rules)"
_COURTESIES = ("well", "ok", "um", "er", "hmm", "sorry", "fine", "then", ",", ".")


def with_citations(move: Move, line: Line, view: View) -> Move:
    """An accusation cites whatever its words plainly name."""
    if not isinstance(move, Accuse) or move.cite:
        return move
    weights = cited(line.whole, view, move.suspect)
    # The accused's name alone does not cite the clue to their secret.
    notes = (note for note in view.notebook if not (note.item and note.about))
    named = tuple(note.id for note in notes if weights.get(note.id, 0) >= CLEAR)
    return replace(move, cite=named[:MOST_CITED])


def with_rebuttal(reading: Reading, line: Line, view: View) -> Reading:
    """An answer cannot be taken back, so one that is in any doubt is only offered."""
    assert view.showdown
    known, whole = arguments(), line.whole
    bare = " ".join(word for word in whole.text.split() if word not in _COURTESIES)
    if known.concedes.fullmatch(bare) or known.falters.fullmatch(bare):
        return Reading((Rebut(),), bool(known.concedes.fullmatch(bare)), reading.talk)
    asks = any(clause.asks for clause in line.clauses)
    if reading.moves[:1] == (Hint(),):
        return Reading((), True, Consult("options"))
    if isinstance(reading.talk, Consult) and whole.has(_FOR_THE_HOST):
        return Reading((), True, reading.talk)
    names, clear = _answer(whole, view, view.showdown)
    if not names:
        return Reading((), True, reading.talk)
    doubtful = asks or known.idle.search(whole.text) or whole.has("^(no , )?not")
    return Reading((Rebut(tuple(names[:MOST_TOGETHER])),), clear and not doubtful, reading.talk)


def _answer(clause: Clause, view: View, showdown: Showdown) -> tuple[list[str], bool]:
    """The entries that are cited, and whether that is beyond doubt."""
    kinds = {note.id: note.kind for note in view.notebook}
    wanted = _CALLED_FOR.get(showdown.defences[-1].defence)
    worded, meant = cited(clause, view), cited(clause, view, showdown.accused)
    # "Liar!" answers an alibi, and is only abuse when it is the motive that is asked for.
    weights = worded | {name: meant[name] for name in meant if kinds[name] == wanted}
    best = max(weights.values(), default=0)
    names = sorted((n for n in weights if weights[n] > best / 2), key=lambda n: -weights[n])
    if best < CLEAR:
        return [note.id for note in quoted(clause, view, showdown.accused)] or names, False
    if kinds[names[0]] == wanted:
        # Nobody who gives a motive in their own words parts the grudge from the last straw.
        theirs = (n.id for n in view.notebook if n.kind == "motive" and showdown.accused in n.about)
        alike = dict.fromkeys((*names, *theirs))
        return [name for name in alike if kinds[name] == wanted], True
    # One rare word may be chance, unless it is nearly all that was said.
    return names, best >= NAMED or len(clause.tokens) <= _A_FEW_WORDS


def while_defending(reading: Reading, accused: str) -> Reading:
    """Whichever reader read it, any other move is only talk, and the defence goes on waiting."""
    moves = tuple(
        Rebut(move.entries) if isinstance(move, Insight) else move
        for move in reading.moves
        if isinstance(move, Rebut | Insight)
    )
    talk = reading.talk
    if isinstance(talk, Talk) and talk.to is None:
        talk = replace(talk, to=accused)
    return replace(reading, moves=moves, talk=talk, then=None)
