"""What comes of refusing the ultimatum."""

from campfire_engine.mystery.beats import Felt
from campfire_engine.mystery.moves import Point, Reply
from tests.engine.little_case import after, cues
from tests.engine.mystery.rules.test_prosecution import (
    HIDE,
    WAIT,
    facing,
    having,
    put,
    status,
    watched_by,
)
from tests.solo import play, view


def ultimatum():
    return put("reckoning", game=put("token"))


def test_the_player_is_told_how_it_would_go_and_then_loses_two_candles():
    game = ultimatum()
    assert "shut you away for two candles" in view(game).threat.summary
    refused = play(game, Reply("evade"))
    assert (None, "shut_away") in cues(refused)
    assert refused.state.ticks == game.state.ticks + 2
    assert after(refused, WAIT).state.ticks == refused.state.ticks + 1


def test_walking_away_from_the_question_is_a_refusal():
    game = ultimatum()
    assert play(game, WAIT).state.ticks == game.state.ticks + 3


def test_the_secret_averts_it():
    game = ultimatum()
    assert play(game, Reply("truth")).state.ticks == game.state.ticks


def test_friends_keep_their_hands_down_and_end_the_case():
    game = having(ultimatum(), *(Felt(who, "pact") for who in ("bea", "cole", "fay")))
    assert "As yet only" in view(game).threat.summary
    refused = play(game, Reply("evade"))
    assert (refused.state.ticks, status(refused, "reckoning")) == (game.state.ticks, "answered")


def test_whoever_looked_away_tells_the_room_once_they_are_turned_on():
    game = watched_by(having(facing("witness", witness="cole"), Felt("fay", "grateful")), "fay")
    game = after(having(game, Felt("fay", "grateful")), HIDE)
    assert ("fay", "saw_nothing") in cues(game)
    game = after(game, Point("fay"))
    assert ("fay", "saw_that") in cues(game) and status(game, "token") == "upheld"
