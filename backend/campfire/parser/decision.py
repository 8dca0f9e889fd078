"""What becomes of a line, whichever reader reads it. A misreading never binds the player."""

from collections.abc import Collection
from dataclasses import dataclass, replace

from campfire.parser.binding import doubtful_deal, is_plainly_meant, may_be_refused
from campfire.parser.confirming import ALOUD, confirmed
from campfire.parser.defence import with_defence
from campfire.parser.getaway import as_any_seat, as_the_killer
from campfire.parser.line import parse
from campfire.parser.mentions import taken_up
from campfire.parser.reading import Confirmable, Reader, Reading, Say, Situation
from campfire.parser.showdown import while_defending, with_citations
from campfire.parser.templates import MOST_OFFERED
from campfire_engine.mystery.game import Game
from campfire_engine.mystery.getaway.steps import HARMLESS_TO_DODGE
from campfire_engine.mystery.getaway.trail import Trail
from campfire_engine.mystery.legality import check, is_legal, options
from campfire_engine.mystery.moves import (
    Accuse,
    Ask,
    Canvass,
    Confide,
    Consult,
    IllegalMove,
    Move,
    Show,
    Talk,
)
from campfire_engine.mystery.state import TICKS
from campfire_engine.mystery.view import offer
from campfire_engine.mystery.view.getaway import outlooks
from campfire_engine.mystery.view.labels import label, question_text
from campfire_engine.mystery.view.offers import suggested
from campfire_engine.mystery.view.schema.offers import Offer


@dataclass(frozen=True, slots=True)
class Readings:
    """A reading as the rules allow it, at one turn of a game."""

    game: Game
    reading: Reading
    offers: tuple[Offer, ...]
    """None if the line is no move, or none that can be made."""
    sure: bool
    settled: bool = False
    """The words have agreed to what it costs, or have said who is to hear."""

    def move(self, confirm: Collection[Confirmable] = ()) -> Move:
        """What to play. Raises `Unsure` if the player must choose or confirm it first."""
        if not self.reading.moves:
            return self.reading.talk
        if not self.offers:
            # They plainly meant something, so tell them why it cannot be done.
            check(self.game, self.reading.moves[0])
        best = self.offers[0]
        if self.settled and self.sure and not best.warning:
            return best.action
        if (
            not self.sure
            or best.ticks > 1
            or (best.ticks and self.game.state.ticks == TICKS - 1 and not self.reading.plain)
            or best.warning
            or isinstance(best.action, Accuse | Confide)
            or (best.action.kind in confirm and not getattr(best.action, "aside", False))
        ):
            raise Unsure(self)
        return best.action


class Unsure(Exception):
    """The words might mean a move, and the player must say which."""

    def __init__(self, readings: Readings) -> None:
        self.readings = readings


async def interpret(
    reader: Reader, game: Game, say: Say, offered: tuple[Move, ...] = ()
) -> Readings:
    """`offered` are the choices that the last line was met with, which this one may settle."""
    if game.over:
        raise IllegalMove("game_over", "This game is over.")
    if say.to is not None and say.to not in game.suspects:
        raise IllegalMove("unknown_suspect", f"You know of no suspect {say.to[:60]!r}.")
    situation = Situation.of(game, offered)
    line = parse(say.text, say.to, situation)
    if not say.talk and (labelled := _labelled(game, say.text)):
        move = with_citations(labelled, line, situation.view)
        readings = _allowed(game, Reading((move,), True, Talk(say.to), plain=True))
        return replace(readings, settled=isinstance(move, Canvass))
    if not say.talk and (agreed := confirmed(line, offered)):
        reading = Reading((agreed,), True, Talk(say.to), plain=True)
        return replace(_allowed(game, reading), settled=True)
    if game.guilty:
        reading = await reader.read(say.text, say.to, as_any_seat(situation))
        reading = as_the_killer(reading, say.text, line, say.to, situation)
        if say.talk or not reading.moves:
            reading = Reading((), True, taken_up(game, say.text, reading.talk))
        elif may_be_refused(reading.moves[0], line):
            reading = replace(reading, sure=False)
        return replace(_allowed(game, reading), settled=True)
    reading = await reader.read(say.text, say.to, situation)
    moves = (with_citations(move, line, situation.view) for move in reading.moves)
    then = reading.then and with_citations(reading.then, line, situation.view)
    reading = replace(reading, moves=tuple(moves), then=then)
    reading = with_defence(reading, line, say.to, situation)
    if showdown := situation.view.showdown:
        reading = while_defending(reading, showdown.accused)
    if not is_plainly_meant(reading.talk, line) and not reading.moves:
        reading = replace(reading, talk=Talk(reading.talk.to))
    if not say.talk and (choices := doubtful_deal(reading, line, situation.view)):
        return _allowed(game, Reading(choices, False, Talk(say.to)))
    if say.talk or not reading.moves:
        then = None if say.talk else reading.then
        return _allowed(game, Reading((), True, taken_up(game, say.text, reading.talk), then))
    best = reading.moves[0]
    if reading.sure and (known := _already_told(game, best)):
        return _allowed(game, Reading((), True, known, reading.then))
    chosen = any(best.kind == each.kind for each in offered)
    sure = (
        reading.sure and (chosen or is_plainly_meant(best, line)) and not may_be_refused(best, line)
    )
    aloud = isinstance(best, Show) and line.whole.has(f"(?<!not )({ALOUD})")
    return replace(_allowed(game, replace(reading, sure=sure)), settled=aloud)


def _labelled(game: Game, text: str) -> Move | None:
    """The move whose very label was typed."""
    typed = text.casefold().strip(" .!")
    # Of two with one label, the suggested one is what the player has seen.
    moves = (*suggested(game), *options(game, game.seat).moves)
    retell = game.case.stage.retell
    return next((move for move in moves if retell(label(game, move)).casefold() == typed), None)


def _already_told(game: Game, move: Move) -> Consult | None:
    """A question whose answer is in the notebook is answered from it, for nothing."""
    match move:
        case Ask(to, "whereabouts", None, str(time)) if (to, time) in game.accounted:
            return Consult("recap", time, to)
        case Canvass(time) if all((who, time) in game.accounted for who in game.suspects):
            return Consult("recap", time)
        case _:
            return None


def _allowed(game: Game, reading: Reading) -> Readings:
    moves = tuple(move for move in reading.moves if is_legal(game, move))[:MOST_OFFERED]
    barred = moves[:1] != reading.moves[:1]
    if barred and (reading.sure or isinstance(reading.moves[0], Accuse)):
        # Nothing else is what they meant, and they should hear why it cannot be done.
        moves = ()
    offers = tuple(warned_offer(game, move) for move in moves)
    return Readings(game, reading, offers, reading.sure and not barred)


def warned_offer(game: Game, move: Move) -> Offer:
    """A move that burns a candle dodges the waiting question, which is never done unawares."""
    offered, question = offer(game, move), game.state.question
    posed = game.guilty and Trail.of(game).posed
    if posed and offered.ticks and posed.puzzle not in HARMLESS_TO_DODGE:
        return replace(offered, warning="This dodges the question that is waiting.")
    if game.guilty and (warning := outlooks.folly(game, move)):
        return replace(offered, warning=warning)
    if not (question and offered.ticks):
        return offered
    asker, asked = game.case.stage.called(question.asker), question_text(game, question)
    dodge = f"This dodges {asker}'s question, which is still waiting: “{asked}”"
    return replace(offered, warning=" ".join(filter(None, (dodge, offered.warning))))
