"""Nights in the killer's seat, dealt once for every test that wants one."""

from functools import cache

from campfire import content
from campfire_engine.generator import getaway
from campfire_engine.mystery.getaway.casebook import Casebook
from campfire_engine.mystery.getaway.trail import Trail
from campfire_engine.mystery.moves import Listen, Respond
from campfire_engine.mystery.rules import begin, play
from campfire_engine.mystery.view import ViewBuilder

MEEK = ("ask", "vague", "stick", "deny", "nobody")


@cache
def dealt(setting="manor", seed=0):
    return getaway.deal(setting, content.setting(setting), seed)


def seen(game):
    return ViewBuilder(game.seat).view(game)


def made(game, *moves):
    for move in moves:
        game = play(game, game.seat, move)
    return game


def against(game, person=None):
    strikes = Casebook.of(Trail.of(game)).strikes[person or game.seat]
    return {it.reproach for it in strikes}


def answered(game):
    """With every waiting question met by something safe."""
    while (posed := Trail.of(game).posed) and not Trail.of(game).accused:
        story, quiet = Trail.of(game).story, game.case.getaway.quiet[0]
        wanted = (f"room:{story.room if story else quiet}", *MEEK)
        idle = {"clue": "harmless", "remark": "harmless", "qualm": "truth"}.get(
            posed.puzzle, "evade"
        )
        game = made(game, Respond(next((it for it in wanted if it in posed.choices), idle)))
    return game


def until(game, wanted):
    """Lies low, and answers safely, until the trail is as wanted. None if it never is."""
    while not (game.over or Trail.of(game).accused):
        if wanted(Trail.of(game)):
            return game
        game = answered(game) if Trail.of(game).posed else made(game, Listen())
    return game if wanted(Trail.of(game)) else None


def asked(puzzle, case=None):
    """In this case, or else in the first in which it is asked at all."""
    if case is None:
        return first(lambda game: asked(puzzle, game.case))
    return until(begin(case), lambda trail: trail.posed and trail.posed.puzzle == puzzle)


def first(night):
    """The first seed's night for which this gives a game."""
    return next(filter(None, (night(begin(dealt(seed=seed))) for seed in range(12))))
