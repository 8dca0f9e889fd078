"""A turn in the killer's seat: their move, and then, if it burnt a candle, the sleuth's."""

from collections.abc import Callable
from typing import Any

from campfire_engine.mystery import moves
from campfire_engine.mystery.game import Game
from campfire_engine.mystery.getaway import defending
from campfire_engine.mystery.getaway.steps import CANDLES
from campfire_engine.mystery.rules.getaway import (
    answering,
    brooding,
    chatting,
    gambits,
    leaning,
    meddling,
    opening,
    quizzing,
    sleuthing,
    trial,
)
from campfire_engine.mystery.rules.getaway.night import KillerScene

_EARLIEST_CHARGE = 6
_RULES: dict[type, Callable[[KillerScene, Any], None]] = {
    moves.Respond: answering.answer,
    moves.Search: meddling.look_over,
    moves.Tamper: meddling.tamper,
    moves.Misdirect: meddling.misdirect,
    moves.Ask: leaning.ask,
    moves.Bargain: leaning.coax,
    moves.Bluff: leaning.blackmail,
    moves.Show: leaning.show,
    moves.Point: leaning.point,
    moves.Talk: chatting.talk,
    moves.Consult: chatting.consult,
    moves.Hint: chatting.hint,
    moves.Listen: chatting.lie_low,
}
"""What each move means in this seat."""


def begin(game: Game) -> Game:
    scene = KillerScene(game, None)
    opening.open_night(scene)
    return game.after(scene.turn())


def play(game: Game, move: moves.Move, ticks: int, said: str | None) -> Game:
    scene = KillerScene(game, move, ticks)
    before = scene.book
    if ticks:
        answering.lapse(scene)
    _RULES[type(move)](scene, move)
    if not (scene.trail.accused or scene.state.verdict):
        brooding.take_stock(scene, before)
        if ticks:
            _burn_a_candle(scene)
        else:
            quizzing.follow_up(scene)
    return game.after(scene.turn(said))


def _burn_a_candle(scene: KillerScene) -> None:
    before, now = scene.book, scene.state.ticks
    if not leaning.has_winded_the_sleuth(scene):
        sleuthing.run_errand(scene)
    gambits.watch_the_bait(scene)
    brooding.take_stock(scene, before)
    certain = defending.is_certain(scene.trail, scene.book)
    if now == CANDLES or (certain and now >= _EARLIEST_CHARGE):
        trial.charge(scene)
        return
    opening.mark_the_hour(scene)
    brooding.plan(scene)
    gambits.lay_the_bait(scene)
    brooding.think_aloud(scene, before)
    quizzing.ask_what_is_due(scene)
