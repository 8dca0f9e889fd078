"""Nothing binding is inferred: the words themselves must say it, whichever reader has read them."""

import re

from campfire.parser.data import vocabulary
from campfire.parser.line import Line
from campfire.parser.reading import Reading
from campfire.parser.replies import statements
from campfire_engine.mystery.moves import (
    Accuse,
    Insight,
    Move,
    Plea,
    Point,
    Rebut,
    Reply,
    Respond,
    Talk,
)
from campfire_engine.mystery.view.schema import View

_UNMEANT = re.compile(
    r"(?<!why )(?<!is )"
    r"\b(not|no|never|refuse to|without|what (if|happens)|should i|maybe|perhaps)\b"
    r"(?! (tell|vote|accuse|mention|say))(?: (?!but\b)[^ ,.?]+){,5} ?$"
)
"""What may stand before a cue, and takes it back."""
_REFUSES = re.compile(
    r"(no ,? ?)?(i (will|shall|am) not|i refuse to|do not(?! you)) (?!lie ,|deny|pretend)"
)
_HAGGLING = "if|but|unless|only|instead|first|later|think|maybe|perhaps|not|never|price"


def is_binding(move: Move) -> bool:
    return isinstance(move, Reply | Insight | Rebut) or _name(move) in vocabulary().cues


def is_plainly_meant(move: Move, line: Line) -> bool:
    """Whether the line has the words for it. Any move that binds nobody passes."""
    # A dodge may be put as a question: "what business is it of yours?"
    if isinstance(move, Reply) and (move.stance != "evade" or any(statements(line))):
        rooms = (mention.ids for each in statements(line) for mention in each.named("R"))
        return any(move.room in ids for ids in rooms) if move.room else any(statements(line))
    if (cue := vocabulary().cues.get(_name(move))) is None:
        return True
    return is_said(cue, line)


def is_said(cue: re.Pattern[str], line: Line) -> bool:
    """Whether the line has the words, with nothing before them that takes them back."""
    text = " . ".join(clause.text for clause in line.clauses)
    return any(not _UNMEANT.search(text, 0, found.start()) for found in cue.finditer(text))


def may_be_refused(move: Move, line: Line) -> bool:
    """Whether a line that ends in a refusal may have been read as the very thing refused.

    A reply is read with more care, and to keep silent is itself a refusal.
    """
    silent = move in (Respond("evade"), Rebut(), Plea("nothing"))
    last = line.clauses[-1]
    begs = last.asks or (last.hearer and last.has("^do not"))
    return not (silent or begs or isinstance(move, Reply)) and bool(_REFUSES.match(last.text))


def doubtful_deal(reading: Reading, line: Line, view: View) -> tuple[Move, ...]:
    """The choices to put to the player, if they may be taking a deal that has a price.

    It casts suspicion on somebody, so only a plain yes to a fresh one is played unasked.
    """
    meant = reading.moves[0] if reading.moves else reading.talk
    for deal in (each for each in view.proposals if each.against):
        accept, agree = deal.accept.action, Talk(deal.person, "agree")
        if meant == Point(str(deal.against)):
            return accept, meant
        hedged = line.whole.asks or line.whole.has(_HAGGLING)
        plain = deal.fresh and not hedged and is_plainly_meant(agree, line)
        if meant in (accept, agree) and not plain:
            return (accept,)
    return ()


def _name(move: Move) -> str:
    if isinstance(move, Reply):
        return move.stance
    if isinstance(move, Accuse):
        return "accuse"
    return move.tone if isinstance(move, Talk) else move.kind
