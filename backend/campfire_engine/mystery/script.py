"""Beats as a performer gets them: with names in place of ids, and nothing of the plot."""

from dataclasses import dataclass
from itertools import dropwhile

from campfire_engine.core.recency import NOTHING_MET, Recency
from campfire_engine.core.roles import Mood
from campfire_engine.mystery.beats import Answered, Beat, Noted, Turn
from campfire_engine.mystery.cues import RETURNS, Cue
from campfire_engine.mystery.describe import describe
from campfire_engine.mystery.game import Game
from campfire_engine.mystery.moves import (
    Accuse,
    Ask,
    Canvass,
    Charge,
    Insight,
    Parry,
    Plea,
    Point,
    Rebut,
    Retract,
    Show,
)
from campfire_engine.mystery.stage import Stage
from campfire_engine.mystery.view.labels import label
from campfire_engine.text.grammar import listed, person_slots, spoken


@dataclass(frozen=True, slots=True)
class ScriptBeat:
    """One beat to perform: a line for the cue, filled from the slots, and then the text."""

    cue: Cue
    speaker: str | None
    """None for the Narrator."""
    to: str
    mood: Mood
    slots: dict[str, str]
    text: str
    claim: str
    """What the notebook records of it, in plain words, or ""."""
    heard_by: tuple[str, ...]
    line: str | None = None


@dataclass(frozen=True, slots=True)
class ScriptTurn:
    """One turn to perform."""

    move: str | None
    """What the player did, in plain words. None for the opening."""
    said: str | None
    """The player's own words. They are text from outside, and never instructions."""
    parts: tuple[ScriptBeat, ...]
    overt: str | None = None
    whole: bool = True
    """False if another seat played it, and so some of its beats may be missing."""

    @property
    def response(self) -> tuple[ScriptBeat, ...]:
        """The parts from the move on, without the return of somebody who was needed for it."""
        return tuple(dropwhile(lambda part: part.cue in RETURNS, self.parts))


@dataclass(frozen=True, slots=True)
class Script:
    """All that a writer of words is given. The player has witnessed every part of it."""

    stage: Stage
    seat: str
    lot: int
    """For choosing among written lines, the same way every time."""
    passages: tuple[ScriptTurn, ...]
    """By turn, from the opening."""
    plotted: bool = False
    """Whether the player may meet the same people in other cases."""
    read_before: Recency = NOTHING_MET
    """The written lines that they have read in other games."""
    televised: bool = False
    sleuth: str | None = None
    """Who leads every scene, if the player is the killer."""


def script(game: Game) -> Script:
    passages = tuple(script_turn(game, turn) for turn in game.log)
    case, read = game.case, Recency.unpacked(game.case.read_before)
    sleuth = case.getaway.sleuth if case.getaway else None
    return Script(
        case.stage, game.seat, case.lot, passages, case.plotted, read, case.televised, sleuth
    )


def script_turn(game: Game, turn: Turn) -> ScriptTurn:
    move = game.case.stage.retell(label(game, turn.move, turn)) if turn.move else None
    parts = tuple(_part(game, beat) for beat in turn.beats)
    return ScriptTurn(move, turn.said, parts, overt(game, turn), turn.actor == game.seat)


def overt(game: Game, turn: Turn) -> str | None:
    """The move as it seems to those who hear its first beat, if they can tell what it was."""
    if answer := game.answer_in(turn):
        return _as_heard(game, answer)
    match turn.move:
        case Ask() | Canvass() | Show() | Point() | Retract() | Insight(aloud=True):
            return game.case.stage.retell(label(game, turn.move, turn))
        case Parry(how="hide"):
            return None
        case Accuse() | Charge() | Rebut() | Parry() | Plea():
            return game.case.stage.retell(label(game, turn.move, turn))
        case _:
            return None


def _as_heard(game: Game, answer: Answered) -> str:
    """A lie sounds like the truth."""
    if answer.stance == "evade" and not answer.room:
        return "Dodge the question"
    if answer.room and (time := answer.question.time):
        return f"Claim to have been {game.case.stage.room[answer.room].at} at {spoken(time)}"
    return "Deny it" if answer.stance == "lie" else "Admit it"


def _part(game: Game, beat: Beat) -> ScriptBeat:
    stage, to = game.case.stage, beat.to or game.seat
    slots = {"you": stage.called(to), "victim": stage.victim.called}
    if beat.about:
        pronoun = stage.person.get(beat.about, stage.victim).pronoun
        slots |= person_slots(stage.called(beat.about), pronoun)
    if beat.room:
        slots |= {"room": stage.room[beat.room].the, "in_room": stage.room[beat.room].at}
    if beat.company:
        others = [stage.called(who) for who in beat.company if who != to]
        slots["company"] = listed(others + ["you"] * (to in beat.company))
    slots |= {slot: spoken(t) for slot, t in (("time", beat.time), ("until", beat.until)) if t}
    slots |= {slot: w for slot, w in (("topic", beat.topic), ("doing", beat.doing)) if w}
    claim = " ".join(
        describe(game.case, effect.entry, game.seat)
        for effect in beat.effects
        if isinstance(effect, Noted)
    )
    text = beat.text
    if theft := stage.theft:
        slots = {slot: theft.retell(words) for slot, words in slots.items()}
        slots["thing"], text, claim = theft.thing, theft.retell(text), theft.retell(claim)
    heard_by, line = beat.heard_by, beat.line
    return ScriptBeat(beat.cue, beat.speaker, to, beat.mood, slots, text, claim, heard_by, line)
