import pytest

from campfire_engine.mystery.moves import (
    Accuse,
    Ask,
    Charge,
    IllegalMove,
    Insight,
    Plea,
    Rebut,
    Search,
    Show,
)
from campfire_engine.mystery.score import PERFECT, PROOF_FLOOR, score
from tests.engine.catching import TEN, heard
from tests.engine.little_case import PROOF, after, cues, started
from tests.solo import view


def prepared():
    """Everything is in the notebook but the insight."""
    game = after(heard("eli"), Search("kitchen"), Search("garden"), Show("eli", "eli-ring"))
    return after(game, Ask("bea", "motive", "eli"), Ask("bea", "motive", "fay"))


def note(game, words):
    return next(note.id for note in view(game).notebook if words in note.text)


def beaten(game):
    return [defence.beaten for defence in view(game).showdown.defences]


def test_three_defences_are_answered_in_turn_and_the_last_may_be_an_insight_on_the_spot():
    game = prepared()
    why = note(game, "hurry of eli")
    game = after(game, Charge("eli", "sheath", why))
    assert beaten(game) == [None] and {offer.action.kind for offer in view(game).actions} == {
        "rebut"
    }
    game = after(game, Rebut((why,)))
    assert game.log[-1].beats[-1].text == "I had no knife."
    game = after(game, Rebut(("sheath",)), Rebut(("fuse",)), Plea("nothing"))
    ended = view(game).reveal
    assert beaten(game) == [True] * 3 and ended.proved and ended.motive.found and ended.method.found
    assert "I should not have mentioned the lamp." in ended.confession
    assert "eli" not in [vote.voter for vote in ended.votes] and ended.blamed == "eli"


def test_an_old_grudge_is_no_reason_for_tonight_and_a_wrong_motive_forfeits_the_credit():
    game = prepared()
    right, grudge = note(game, "hurry of eli"), note(game, "grudge 0 of eli")
    assert beaten(after(game, Charge("eli"), Rebut((grudge,))))[0] is False
    for named, credit in ((grudge, True), (note(game, "hurry of fay"), False), (None, True)):
        ended = after(game, Charge("eli", why=named), Rebut((right,)), Rebut(), Rebut())
        ended = after(ended, Plea("nothing"))
        assert (ended.state.verdict.motive, ended.state.verdict.method) == (credit, False)


def test_a_broken_alibi_carries_the_room_and_is_no_lucky_guess():
    game = after(heard("eli"), *[Search("hall")] * 6)
    game = after(game, Charge("eli"), Rebut(), Rebut(), Rebut(("fuse",)), Plea("nothing"))
    ended = view(game).reveal
    assert (ended.proved, ended.cornered, ended.blamed) == (False, True, "eli")
    assert ended.headline == "Eli Confesses as Alibi Falls"


def test_nothing_else_can_be_done_while_a_defence_waits():
    with pytest.raises(IllegalMove, match="Answer the defence"):
        after(prepared(), Charge("eli"), Search("attic"))
    with pytest.raises(IllegalMove, match="no defence"):
        after(prepared(), Rebut())


@pytest.mark.parametrize("accused", ["bea", "dot", "fay"])
def test_an_innocents_last_defence_cannot_be_beaten(accused):
    game = after(prepared(), Charge(accused), Rebut(), Rebut())
    for offer in view(game).actions:
        assert not after(game, offer.action).state.rebuttals[-1].beaten


def test_an_innocent_who_is_lying_gives_up_the_secret_to_save_their_neck():
    game = after(prepared(), Charge("dot"), Rebut(), Rebut(), Rebut(("padlock",)))
    assert ("dot", "crack") in cues(game) and (None, "flaw") in cues(game)


def test_accuse_plays_the_same_showdown_from_its_citations_but_draws_no_insight_from_them():
    game = prepared()
    cite = (note(game, "hurry of eli"), "sheath", "fuse")
    assert beaten(after(game, Accuse("eli", cite))) == [True, True, False]
    game = after(game, Insight(("fuse",), "lied", "eli", TEN))
    assert beaten(after(game, Accuse("eli", (*cite, note(game, "lamp was out"))))) == [True] * 3


def test_a_case_of_elimination_has_a_showdown_and_is_scored_as_it_always_was():
    game = after(started(), *PROOF, Ask("bea", "motive", "eli"))
    cite = note(game, "grudge 0 of eli"), "letter", "diary"
    game = after(game, Accuse("eli", cite))
    items = score(game.state.verdict, view(game).reveal.tally, 0).items
    assert beaten(game) == [True] * 3 and not {"motive", "method"} & {it.kind for it in items}


def test_trying_every_pair_does_not_pay():
    def total(game):
        game = after(game, Charge("eli"), Rebut(), Rebut(), Rebut(("fuse",)), Plea("nothing"))
        earned = score(game.state.verdict, view(game).reveal.tally, 0)
        assert earned.most == PERFECT
        return earned.total

    game = prepared()
    tries = [
        Insight((name,), "lied", who)
        for name in ("diary", "sheath", "eli-ring")
        for who in game.suspects
    ]
    assert total(after(game, *tries)) == total(game) - 300 < PROOF_FLOOR
