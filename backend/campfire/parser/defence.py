"""Reads what meets the case against the player: a parry, a bluff or a plea.

These mean something only at their moment, so they are read from the remedies that the view holds.
"""

from dataclasses import replace

from campfire.parser.binding import is_said
from campfire.parser.citations import CLEAR, cited, ids
from campfire.parser.data import arguments, defences
from campfire.parser.line import Line
from campfire.parser.reading import Reading, Situation
from campfire.parser.spelling import gist
from campfire.parser.tokens import as_typed
from campfire_engine.mystery.moves import Bluff, Consult, Ground, Move, Parry, Plea, Point, Show
from campfire_engine.mystery.view.schema import View
from campfire_engine.mystery.view.schema.defence import Hearing, Threat

_A_FEW_WORDS = 6


def with_defence(reading: Reading, line: Line, to: str | None, situation: Situation) -> Reading:
    view = situation.view
    if view.you is None or view.showdown:
        return reading
    if view.plea:
        return _pleading(reading, line, view, view.plea)
    if isinstance(reading.talk, Consult) and line.whole.asks and not reading.moves:
        hiding = _hiding(line, view)
        return replace(reading, then=hiding[0][0]) if hiding else reading
    answer = view.threat and _answering(reading, line, view.threat)
    plain = answer if answer and answer[1] else None
    found = plain or _hiding(line, view) or _bluffing(reading, line, to, situation) or answer
    if found:
        moves, sure = found
        return Reading(moves, sure, reading.talk)
    # A model has read one into words that do not say so, and so it is only offered.
    unsaid = bool(reading.moves) and isinstance(reading.moves[0], Parry | Bluff | Plea)
    return replace(reading, sure=False) if unsaid else reading


def _hiding(line: Line, view: View) -> tuple[tuple[Move, ...], bool] | None:
    assert view.you
    own = {note.id: note.title for note in view.notebook if note.private}
    for clause in line.clauses:
        hides = bool(defences().hides.search(clause.text))
        if not (hides or defences().handles.search(clause.text)):
            continue
        if clause.asks and not clause.has("(can|could|may) i"):
            continue
        hides &= not clause.asks
        typed = gist(as_typed(clause.tokens))
        if own.keys() & ids(clause, "I") or typed & gist(" ".join(own.values())):
            return (Parry("clue", "hide"),), hides
        if "token" in typed or typed & gist(view.you.token) - gist("body floor door dead"):
            return (Parry("token", "hide"),), hides
        if defences().something_of_mine.search(clause.text) and (ground := _at_risk(view)):
            return (Parry(ground, "hide"),), False
    return None


def _at_risk(view: View) -> Ground | None:
    points = view.threat.points if view.threat else ()
    moves = (way.offer.action for point in points for way in point.remedies)
    return next((it.ground for it in moves if isinstance(it, Parry) and it.how == "hide"), None)


def warning_off(person: str | None, view: View) -> list[Move]:
    """The bluff against the prosecutor, if it is on offer and nobody else is meant."""
    ways = (way.offer.action for way in (view.threat.remedies if view.threat else ()))
    return [it for it in ways if isinstance(it, Bluff) and person in (None, it.to)]


def _bluffing(
    reading: Reading, line: Line, to: str | None, situation: Situation
) -> tuple[tuple[Move, ...], bool] | None:
    """There is one try, so it is only ever offered. A clue alone makes it a confrontation."""
    whole = line.whole
    who = next(iter(_people(line)), None) or to
    bluffs = warning_off(who, situation.view)
    if bluffs and defences().backs_off.search(whole.text) and not situation.view.question:
        return (*bluffs, *(it for it in reading.moves[:1] if isinstance(it, Show))), False
    if not defences().bluffs.search(whole.text) or whole.has("I"):
        return None
    who = who or situation.thread.partner
    return ((Bluff(who),), False) if who else None


def _answering(
    reading: Reading, line: Line, threat: Threat
) -> tuple[tuple[Move, ...], bool] | None:
    words, whole = defences(), line.whole
    # "Ask Ada where she was" is a question, even while Ada's word is being held over the player.
    other_move = reading.sure and reading.moves and not isinstance(reading.moves[0], Point | Parry)
    for point in reversed(threat.points):
        if point.status != "standing" or point.step == "reckoning":
            continue
        if point.step != "token":
            dares = point.fresh and not other_move and is_said(words.dares, line)
            if dares or is_said(words.calls[point.step], line):
                sure = point.fresh and not words.wary.search(whole.text)
                return (Parry(point.step, "call"),), sure
        elif point.fresh or whole.has("explain"):
            scapegoats = [who for who in _people(line) if who != threat.by]
            if scapegoats and is_said(words.pins, line):
                return (Parry("token", "pin", scapegoats[-1]),), not whole.asks
            if words.disowns.search(whole.text):
                ways = (way.offer.action for way in reversed(point.remedies))
                return tuple(ways), False
            if is_said(words.owns, line) and not other_move:
                return (Parry("token", "explain"),), point.fresh
    return None


def _pleading(reading: Reading, line: Line, view: View, plea: Hearing) -> Reading:
    words, whole = defences(), line.whole
    if isinstance(reading.talk, Consult) and whole.asks and not whole.hearer:
        return Reading((), True, reading.talk)
    bare = " ".join(word for word in whole.text.split() if word not in ",.")
    if not plea.against:
        return _last_word(reading, whole.text, plea)
    people = _people(line)
    weights = cited(whole, view)
    if arguments().concedes.fullmatch(bare) or is_said(words.rests, line):
        return Reading((Plea("nothing"),), True, reading.talk)
    if is_said(words.tells_all, line):
        return Reading((Plea("secret"),), True, reading.talk)
    if people and words.calls_on.search(whole.text):
        return Reading((Plea("ally", person=people[0]),), True, reading.talk)
    if reading.moves and isinstance(reading.moves[0], Plea):
        return replace(reading, sure=False, then=None)
    named = [Plea("notebook", name) for name in weights if weights[name] >= CLEAR]
    ways = dict.fromkeys((*named[:1], *(way.offer.action for way in plea.remedies)))
    return Reading(tuple(ways), False, reading.talk)


def _last_word(reading: Reading, text: str, plea: Hearing) -> Reading:
    """It ends the game, so only a few words, with no denial among them, are played unasked."""
    words = defences()
    said = [(Plea("mercy"), words.spares), (Plea("nothing"), words.hands_over)]
    meant = [move for move, cue in said if cue.search(text)]
    ways = dict.fromkeys((*meant, *(way.offer.action for way in plea.remedies)))
    sure = len(meant) == 1 and len(text.split()) <= _A_FEW_WORDS
    sure &= not words.unsettled.search(text)
    return Reading(tuple(ways)[: 1 if sure else None], sure, reading.talk)


def _people(line: Line) -> list[str]:
    """Whoever is spoken to, and then those spoken of."""
    mentions = (line.whole.hearer, *line.whole.named("P", denied=True))
    return [it.ids[0] for it in mentions if it and it.ids]
