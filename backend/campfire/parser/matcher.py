"""Reads a line with no language model: classifies each clause, fills its move, and picks one."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace

from campfire.parser.binding import is_binding, is_plainly_meant
from campfire.parser.citations import CLEAR, cited
from campfire.parser.classifier import Classifier
from campfire.parser.confronting import with_confrontation
from campfire.parser.data import intents
from campfire.parser.insights import with_insight
from campfire.parser.line import Clause, Line, parse
from campfire.parser.reading import Reading, Situation
from campfire.parser.replies import EVASION, LIE, TRUTH, replies
from campfire.parser.showdown import with_rebuttal
from campfire.parser.slots import Slots
from campfire.parser.spelling import english, everyday
from campfire.parser.templates import fill
from campfire_engine.mystery.moves import (
    Accuse,
    Ask,
    Confide,
    Consult,
    Listen,
    Move,
    Point,
    Search,
    Show,
    Talk,
)

_CONSIDERED = 4
"""How many of a clause's likeliest intents are tried."""
_A_QUESTION, _A_REMARK, _NEAR_CERTAIN = 0.45, 0.55, 0.85
"""The odds that a move needs: in a question, in anything else, and to be plain."""
_A_FEW_WORDS, _PLAIN_WORDS = 4, 12
_HEARD = 1.5
"""Talk with so much weight has been understood, and the line is not read again as a whole."""
_A_PREAMBLE = 3
"""The last place in `_precedence`."""
_LEANING = ("sure", "more", "where", "who_else", "urge")
"""Talk that may only carry on from the sentence before it."""
_FAMILIES = (Ask | Show, Point | Accuse)
"""Moves that come to much the same, and so do not divide each other's odds."""
_DIRECTED = re.compile(
    r"\b(you|your|yours|ask|tell|know|hear|find out|show|confront|challenge|present|produce|explain"
    r"|account|alibi|describe|about)\b|^(i )?(hand|give|put|read|play|wave|slip|pass|lay|hold|let)"
    r"|^(?!(i \w+ )?[PV] (\w+ed|was|is|had|has)\b)(\S+ ){,4}\S+$"
)
"""Unless it is a question, a clause asks or shows something only if it is like this."""
_GOES_TO_LOOK = r"search|look|examine|inspect|check|try|go|going|see|through|comb|ransack|^R"
_WANTS_A_LOOK = "(let (me|us)|i (want to|will|would rather)|go( and)?) (see|look|check|examine)"
_A_SPAN = "T (and|to|till|until)( at)? T"
_SETS_OFF = "(i (will|shall|am going)|let (me|us)) .*R"
_TURNS_TO = re.compile(r"((and|what|how|about|were|did|now|you|your|turn|or P|[,?]) ?)+$")
_WITHDRAWS = re.compile(r"((no|oh|but) ,? ?)?(never mind|nvm|(forget|scratch) (it|that))")
_DECLINES = re.compile(
    r"((please|no|and|but|so|well|oh|ok) ,? ?)?"
    r"(do not(?! you)|let us not|no need|never|i (will|shall|am) not|i do not (want|need|wish)"
    r"|i refuse to) (?!trust|believe|suppose|.* if you)[^,]*$"
)


@dataclass(frozen=True, slots=True)
class _Guess:
    """What one clause comes to."""

    clause: Clause
    talk: Talk | Consult
    weight: float
    """Its claim to be answered, if the line is only talk."""
    moves: tuple[Move, ...] = ()
    sure: bool = True
    odds: float = 0


def match(text: str, to: str | None, situation: Situation, classifier: Classifier) -> Reading:
    line = parse(text, to, situation)
    reading = _by_clauses(line, to, situation, classifier)
    if situation.view.showdown:
        return with_rebuttal(reading, line, situation.view)
    reading = with_insight(reading, line, to, situation)
    return with_confrontation(reading, line, to, situation)


def _by_clauses(
    line: Line, to: str | None, situation: Situation, classifier: Classifier
) -> Reading:
    view = situation.view
    said = _standing(line, questioned=view.question is not None)
    clauses = (piece for clause in said for piece in _pieces(clause, classifier))
    guesses = [_guess(Slots(clause, line, to, situation, classifier)) for clause in clauses]
    loudest = max(reversed(guesses), key=lambda guess: guess.weight)
    moving = sorted((guess for guess in guesses if guess.moves), key=_precedence)

    # A word that picks among the choices just offered answers nobody's question.
    picking = {"yes": situation.offered, "i refuse": view.proposals}.get(line.whole.text)
    asked = view.question
    if meant := asked and view.you and not picking and replies(line, asked, view.you, classifier):
        others = (reply for reply in (EVASION, LIE, TRUTH) if reply not in meant)
        # "At ten?" only echoes the question, and "the library" is the answer itself.
        later = (g for g in moving if g.clause.has("you|search|any\\w+") and g is not guesses[0])
        then = next((g.moves[0] for g in later if g.sure and _precedence(g) < _A_PREAMBLE), None)
        return Reading((*meant, *others), len(meant) == 1, loudest.talk, then)

    unanswered = _is_unanswered(loudest.talk, line)
    if len(guesses) > 1 and all(_precedence(guess) == _A_PREAMBLE for guess in moving):
        # Some moves take two sentences to say, and a remark may only lead up to a free question.
        whole = _guess(Slots(line.whole, line, to, situation, classifier))
        answered = loudest.clause.asks and not unanswered
        if answered and not loudest.moves:
            moving = [guess for guess in moving if isinstance(guess.moves[0], Point)]
        if whole.odds >= (_NEAR_CERTAIN if answered else _A_REMARK) and loudest.weight < _HEARD:
            moving = moving or [whole]
    if not moving:
        # A question that nothing else answers may be about a clue that the line brings up.
        slots = Slots(loudest.clause, line, to, situation, classifier)
        alluded = _made("allusion", slots)[:1] if unanswered else []
        then = None if alluded else _way_on(loudest.talk, line, situation)
        if then and line.whole.has(_WANTS_A_LOOK):
            return Reading((then,), False, loudest.talk)
        return Reading(tuple(alluded), True, loudest.talk, then)
    first, *rest = moving
    if isinstance(first.moves[0], Show) and not first.clause.has("your?") and line.whole.hearer:
        # "Hush, Ada. I lay the glove down. Ben, is it yours?" shows it to Ben.
        turned = replace(first.moves[0], to=line.whole.hearer.ids[0])
        first = replace(first, moves=(turned,)) if first.clause.has("^i .*I") else first
    if settles := next((g.talk for g in guesses if _settles_an_offer(g.talk)), None):
        return Reading((), True, settles, first.moves[0] if first.sure else None)
    then = next((g.moves[0] for g in rest if g.sure and _is_another(g, first.moves[0])), None)
    then = then or _about_the_next(first)
    most = _A_FEW_WORDS if is_binding(first.moves[0]) else _PLAIN_WORDS
    short = len(guesses) == 1 and len(first.clause.tokens) <= most
    plain = short and first.sure and first.odds >= _NEAR_CERTAIN
    return Reading(first.moves, first.sure, loudest.talk, then, plain)


def _standing(line: Line, *, questioned: bool) -> Sequence[Clause]:
    """Leaves out all before a "never mind", and a name that is only echoed: "Ada? Why her?"."""
    ends = (n for n, each in enumerate(line.clauses[:-1], 1) if _WITHDRAWS.fullmatch(each.text))
    clauses = line.clauses[max(ends, default=0) :]
    echoes = ("P ?", "T ?", "at T ?") if questioned else ("P ?",)
    return [clause for clause in clauses if clause.text not in echoes] or clauses


def _pieces(clause: Clause, classifier: Classifier) -> list[Clause]:
    """A remark that is like no one thing may be several, strung together with commas."""
    if clause.asks or max(classifier.odds(clause.text).values()) >= _A_QUESTION:
        return [clause]
    return [piece for piece in clause.parted(",") if len(piece.tokens) > 1] or [clause]


def _is_unanswered(talk: Talk | Consult, line: Line) -> bool:
    """Whether the talk has no answer of its own, or follows up the line's own first sentence."""
    if isinstance(talk, Consult):
        return False
    leans = len(line.clauses) > 1 and talk.tone in _LEANING
    leans |= talk.tone == "hunch" and line.whole.has("I") and not line.whole.has("you")
    return leans or talk.tone in ("unknown", "wonder") or talk == Talk(talk.to, "past")


def _way_on(talk: Talk | Consult, line: Line, situation: Situation) -> Move | None:
    """The search of a room that the line names, or in which a story puts what it names."""
    if not (isinstance(talk, Talk) and talk.tone in ("unknown", "wonder", "theory", "chat")):
        return None
    unsearched = {room.id for room in situation.view.rooms if not room.searched}
    named = [room.ids[0] for room in line.whole.named("R") if room.sure]
    weights = cited(line.whole, situation.view)
    stories = (n for n in situation.view.notebook if weights.get(n.id, 0) >= CLEAR)
    named += [note.places[0].room for note in stories if note.kind == "account"]
    return next((Search(room) for room in named if room in unsearched), None)


def _settles_an_offer(talk: Talk | Consult) -> bool:
    return isinstance(talk, Talk) and talk.tone in ("agree", "decline")


def _precedence(guess: _Guess) -> int:
    """Of equals the first is made. A remark gives way to a question or a command."""
    clause, move = guess.clause, guess.moves[0]
    items = clause.named("I")
    if isinstance(move, Accuse):
        return 0
    if isinstance(move, Confide) and clause.asks:
        # "Can I trust you?" leads up to something.
        return _A_PREAMBLE
    if (items and all(item.faint for item in items)) or _TURNS_TO.match(clause.text):
        return _A_PREAMBLE
    if isinstance(move, Show) and clause.has("I|not|never|lied?|lying|explain|really|confront"):
        return 1
    if isinstance(move, Search) and clause.has(_GOES_TO_LOOK):
        return 2
    remark = isinstance(move, Ask | Show | Point | Search | Listen) and not (
        clause.asks or clause.has("ask|tell")
    )
    return _A_PREAMBLE if remark else 2


def _about_the_next(guess: _Guess) -> Move | None:
    """In "does Ada or Ben smoke?", Ben is asked about afterwards. So is a second time."""
    move, people = guess.moves[0], [who.ids[0] for who in guess.clause.named("P")]
    times = [time.ids[0] for time in guess.clause.named("T") if time.sure and time.ids]
    if isinstance(move, Ask) and move.topic == "whereabouts" and guess.clause.has(_A_SPAN):
        return next((replace(move, time=time) for time in times if time != move.time), None)
    if isinstance(move, Ask) and people[:1] == [move.subject] and guess.clause.has("P (or|,) P"):
        return replace(move, subject=people[1]) if people[1:] else None
    return None


def _is_another(guess: _Guess, first: Move) -> bool:
    """Whether it is a move of its own, and not the first in other words."""
    move = guess.moves[0]
    if isinstance(first, Accuse) or _precedence(guess) == _A_PREAMBLE:
        return False
    if isinstance(move, Ask | Show) and isinstance(first, Show):
        return move.to != first.to
    if isinstance(move, Ask) and isinstance(first, Ask) and move.topic == "whereabouts":
        return replace(move, subject=first.subject, time=move.time or first.time) != first
    return move != first


def _guess(slots: Slots) -> _Guess:
    clause, table = slots.clause, intents()
    odds = slots.classifier.odds(clause.text)
    if not any(not isinstance(t, str) or t in everyday() or t in english() for t in clause.tokens):
        odds = {"nonsense": 1}
    elif clause.asks and slots.marked_clue:
        odds = {"mark": 1, **odds}
    for name, intent in table.items():
        if intent.always and intent.always.search(clause.text):
            odds = {name: 1}
    made = {name: moves for name in list(odds)[:_CONSIDERED] if (moves := _made(name, slots))}

    # The Narrator does not break in on a remark that only sounds like a question for them.
    remark = not clause.asks and len(clause.tokens) > _A_FEW_WORDS
    spoken = (
        name
        for name, (move, *_) in made.items()
        if _is_free(move) and odds[name] >= table[name].least
        if isinstance(move, Talk) or not remark or odds[name] >= _A_REMARK
    )
    name = next(spoken, "unknown" if clause.asks else "chat")
    talk, odd = (made.get(name) or _made(name, slots))[0], odds.get(name, 0)
    assert isinstance(talk, Talk | Consult)
    # Nothing in a past is mistaken for the commonest question of all.
    memory = slots.recollection if odds.get("whereabouts", 0) < _NEAR_CERTAIN else None
    if memory and memory.exact and not (isinstance(talk, Consult) and odd >= _A_REMARK):
        # It is one of the very questions that their past answers.
        return _Guess(clause, Talk(slots.listener[0], "past", memory.question), table[name].weight)
    # A question deserves its answer even if it was hardly understood.
    free = _Guess(clause, talk, table[name].weight * max(odd, clause.asks * _A_QUESTION))

    best = next(iter(made), None)
    if best is None or _is_free(made[best][0]):
        return free
    moves = made[best]
    family = next((each for each in _FAMILIES if isinstance(moves[0], each)), type(moves[0]))
    total = sum(odds[n] for n in made if isinstance(made[n][0], family))
    # Among other sentences, a remark is more likely to be only leading up to something.
    alone = len(slots.line.clauses) == 1 and not slots.situation.view.question
    mild = not is_binding(moves[0]) and (clause.asks or alone or clause.has(_SETS_OFF))
    if total < (_A_QUESTION if mild else _A_REMARK):
        return free
    sure = len(moves) == 1 and not (table[best].confirm or isinstance(moves[0], Accuse | Confide))
    # Pointing is done before everyone, so it is not what a lowered voice plainly means.
    sure &= not (slots.aside and isinstance(moves[0], Point))
    moves += [move for template in table[best].also for move in fill(template, slots)[:1]]
    return replace(free, moves=tuple(dict.fromkeys(moves)), sure=sure, odds=total)


def _made(intent: str, slots: Slots) -> list[Move]:
    """By the first of its templates that can be filled, and that the words bear out."""
    clause = slots.clause
    for template in intents()[intent].makes:
        if not (moves := fill(template, slots)):
            continue
        move = moves[0]
        if not _is_free(move) and not clause.asks and _DECLINES.match(clause.text):
            return [Consult("declined", move.kind)]
        idle = isinstance(move, Ask | Show) and not (clause.asks or _DIRECTED.search(clause.text))
        # "Listen. One of us did this."
        if move == Listen() and (others := [c for c in slots.line.clauses if c != clause]):
            idle |= not clause.has("i|let") or any(c.asks or c.has("you") for c in others)
        if "like" in template or (is_plainly_meant(move, slots.line) and not idle):
            return moves
    return []


def _is_free(move: Move) -> bool:
    return isinstance(move, Talk | Consult)
