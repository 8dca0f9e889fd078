import pytest

from campfire_engine.core.rng import Rng
from campfire_engine.core.ruleset import IllegalMove
from campfire_engine.mafia import ruleset
from campfire_engine.mafia.events import NobodyDied, Spoke
from campfire_engine.mafia.moves import CarryOn, CastVote, NightVisit, ShowAll, SpeakUp
from campfire_engine.mafia.talk import TalkingPoint
from tests.engine.mafia.tables import (
    PARTS,
    cast_out,
    dealt,
    hush,
    morning,
    move,
    night,
    nominate,
    vote,
)


def test_nobody_dies_on_the_first_night_though_the_cop_is_at_work():
    table = morning()
    assert len(table.record.living) == 8
    assert table.findings == {"ben": False}


def test_a_lone_nomination_tries_nobody():
    table = morning()
    nominate(table, ada="ben", ben="cleo")
    assert (table.record.phase, table.record.trials) == ("dusk", [])


def test_tied_nominations_go_to_whoever_was_accused_that_day():
    table = morning()
    move(table, "ada", SpeakUp((TalkingPoint("accuse", "dov"),)))
    nominate(table, ada="dov", ben="dov", dov="cleo", eve="cleo")
    assert table.record.accused == "dov"


def test_a_tie_spares_and_the_spared_cannot_be_tried_again_that_day():
    table = morning()
    nominate(table, ada="ben", cleo="ben")
    vote(table, guilty=["ada", "cleo"], spare=["dov", "eve"])
    assert not table.record.trials[0].guilty
    with pytest.raises(IllegalMove):
        nominate(table, ada="ben")


def test_abstentions_count_for_neither_side():
    table = morning()
    nominate(table, ada="ben", cleo="ben")
    vote(table, guilty=["ada"])
    assert (table.floor.call, table.waiting) == ("last_words", ["ben"])


def test_two_acquittals_end_the_day():
    table = morning()
    for who in ("ben", "dov"):
        nominate(table, ada=who, cleo=who)
        vote(table)
    assert table.record.phase == "dusk"


def test_the_accused_has_no_vote():
    table = morning()
    nominate(table, ada="ben", cleo="ben")
    hush(table, "vote")
    with pytest.raises(IllegalMove):
        move(table, "ben", CastVote("spare"))


def test_the_doctor_saves_a_victim_but_not_twice_running():
    table = morning(parts=PARTS | {"eve": "doctor"})
    nominate(table)
    night(table, mafia="ben", cop="cleo", doctor="ben")
    assert NobodyDied() in [beat.event for beat in table.log]
    nominate(table)
    hush(table, "visit")
    with pytest.raises(IllegalMove):
        move(table, "eve", NightVisit("ben"))


def test_the_last_of_the_mafia_to_choose_decides():
    table = morning("gwen")
    nominate(table)
    hush(table, "visit")
    for seat, target in (("finn", "ada"), ("hugo", "ben"), ("gwen", "cleo")):
        move(table, seat, NightVisit(target))
    assert list(table.record.dead) == ["cleo"]


def test_the_mafia_win_at_parity():
    table = morning()
    for ousted, killed in (("ben", "cleo"), ("dov", "eve")):
        assert table.winner is None
        cast_out(table, ousted)
        night(table, mafia=killed, cop="gwen" if ousted == "ben" else "hugo")
    assert (table.winner, len(table.record.living)) == ("mafia", 4)


def test_the_town_wins_when_the_mafia_are_out():
    table = morning()
    cast_out(table, "gwen")
    night(table, mafia="ben", cop="cleo")
    cast_out(table, "hugo")
    assert table.winner == "town"


def test_only_somebody_who_is_out_may_see_everything_and_they_may_not_speak():
    table = morning()
    with pytest.raises(IllegalMove):
        move(table, "ada", ShowAll())
    cast_out(table, "ada")
    move(table, "ada", ShowAll())
    night(table, mafia="ben", cop="cleo")
    with pytest.raises(IllegalMove, match="cannot hear you"):
        move(table, "ada", SpeakUp((TalkingPoint("accuse", "gwen"),)))


@pytest.mark.parametrize("players", [5, 7, 12])
def test_any_offered_move_can_be_played_and_a_replay_is_the_same_game(players):
    deal = dealt(players, players, "ada", doctor=players > 5)
    game, rng = ruleset.begin(deal), Rng(players)
    while not game.over:
        moves = ruleset.options(game, "ada").moves
        game = ruleset.play(game, "ada", rng.pick([moves[0], rng.pick(moves)]))
    again = ruleset.replay(ruleset.seated(deal, ["ada"]), game.turns)
    assert ruleset.view(again, "ada") == ruleset.view(game, "ada")
    with pytest.raises(IllegalMove, match="over"):
        ruleset.play(game, "ada", CarryOn())


def test_the_smallest_table_is_lost_with_its_cop():
    table = morning(parts={"eve": "mafia", "dov": "cop"}, players=5)
    nominate(table)
    night(table, mafia="dov", cop="ben")
    assert (table.winner, len(table.record.living)) == ("mafia", 4)


def test_the_doctor_cannot_protect_anybody_who_has_claimed_a_part():
    table = morning(parts=PARTS | {"eve": "doctor"})
    table.announce(Spoke("finn", (TalkingPoint("claim", part="cop"),)))
    nominate(table)
    hush(table, "visit")
    with pytest.raises(IllegalMove):
        move(table, "eve", NightVisit("finn"))
