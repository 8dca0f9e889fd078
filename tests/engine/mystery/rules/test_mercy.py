"""After the confession, the player has the last word on the killer."""

import pytest

from campfire_engine.mystery import pleas
from campfire_engine.mystery.beats import Felt
from campfire_engine.mystery.moves import Accuse, Charge, IllegalMove, Plea, Rebut
from campfire_engine.mystery.score import score
from tests.engine.little_case import PROOF, after, cues, started
from tests.engine.mystery.rules.test_prosecution import CASE, arraigned, having
from tests.solo import view

SHOWDOWN = Charge("eli"), Rebut(), Rebut(), Rebut()
OTHERS = "bea", "cole", "dot", "fay"


def confessed(footing=None):
    game = after(started(CASE), *PROOF)
    felt = [Felt(who, footing) for who in OTHERS] if footing else []
    return after(having(game, *felt), *SHOWDOWN)


def test_the_game_waits_after_the_confession_with_both_choices_on_offer():
    game = confessed()
    assert ("eli", "confess") in cues(game) and view(game).reveal is None
    assert [it.label for it in view(game).actions] == ["Hand Eli over", "Ask them to let Eli go"]
    with pytest.raises(IllegalMove, match="safe already"):
        after(game, Plea("secret"))


def test_a_room_that_was_treated_kindly_goes_along():
    game = after(confessed("grateful"), Plea("mercy"))
    reveal = view(game).reveal
    assert reveal.spared and ("eli", "spared") in cues(game)
    assert "Eli" not in reveal.headline


def test_a_room_that_was_wronged_will_not():
    waiting = confessed("resents")
    game = after(waiting, Plea("mercy"))
    assert not view(game).reveal.spared and (None, "no_mercy") in cues(game)
    warned = view(waiting).plea.remedies[-1].outlook
    assert all(who.title() in warned for who in pleas.against_mercy(waiting))


def test_mercy_is_worth_as_much_as_justice():
    games = [after(confessed("grateful"), Plea(on)) for on in ("mercy", "nothing")]
    assert len({score(it.state.verdict, view(it).reveal.tally, 0) for it in games}) == 1
    assert view(games[1]).history[-1].label == "Hand Eli over"


def test_a_one_step_accusation_hands_the_killer_over():
    game = after(started(CASE), *PROOF, Accuse("eli"))
    assert game.over and not game.state.verdict.spared


def test_mercy_cannot_be_asked_before_anybody_has_confessed():
    with pytest.raises(IllegalMove, match="Nobody has confessed"):
        after(arraigned(), Plea("mercy"))
