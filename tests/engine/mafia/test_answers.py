"""Whoever is addressed answers the point that was made, from the record."""

import pytest

from campfire_engine.mafia import policy
from campfire_engine.mafia.events import Spoke
from campfire_engine.mafia.moves import CastVote, Nominate
from campfire_engine.mafia.policy import voting
from campfire_engine.mafia.policy.mind import Mind
from campfire_engine.mafia.simulation import play_out
from campfire_engine.mafia.talk import Ground, TalkingPoint
from tests.engine.mafia.tables import cast_out, dealt, hush, morning, night, say


def accuses(table, seat, target, kind="manner", other=None):
    table.announce(Spoke(seat, (TalkingPoint("accuse", target, Ground(kind, other)),)))


def test_whoever_is_spoken_to_answers_before_whoever_is_spoken_of():
    said = say(morning(), TalkingPoint("accuse", "ben"), TalkingPoint("tell", "eve"))
    assert [it.seat for it in said[:2]] == ["eve", "ben"]
    assert said[0].points[0].target == "ben"


def test_a_switch_is_explained_and_one_that_never_happened_is_denied():
    table, why = morning(), TalkingPoint("ask", "cleo", topic="switch")
    accuses(table, "cleo", "ben")
    assert say(table, why)[0].points[0] == TalkingPoint("steady", "ben", Ground("manner"))
    accuses(table, "cleo", "dov", "trade")
    answer = say(table, why)[0].points[0]
    assert answer.act in ("switched", "both")
    assert (answer.about, answer.target, answer.ground) == ("ben", "dov", Ground("trade"))


def test_a_charge_of_following_is_owned_if_it_is_true_and_corrected_if_not():
    table = morning()
    accuses(table, "cleo", "ben")
    accuses(table, "eve", "ben", "trade")
    eve, *_ = say(table, TalkingPoint("accuse", "eve", Ground("following")))
    assert eve.points[0] == TalkingPoint("followed", "ben", Ground("trade"), about="cleo")
    cleo, *_ = say(table, TalkingPoint("accuse", "cleo", Ground("following")))
    assert cleo.points[0].act == "correct"
    assert Ground("misquoted", "cleo") not in table.record.charges["ada"], (
        "It may have been misheard."
    )


def test_a_claimant_says_what_made_them_claim():
    table = morning()
    table.announce(Spoke("gwen", (TalkingPoint("claim", part="cop"),)))
    table.announce(Spoke("finn", (TalkingPoint("contest", "gwen", part="cop"),)))
    finn, *_ = say(table, TalkingPoint("ask", "finn", topic="claimed"))
    assert finn.points[0].act == "why_claimed"
    assert table.record.occasions == {"gwen": "unforced", "finn": "contest"}


def test_a_wager_is_taken_up_and_called_in():
    table = morning()
    said = say(table, TalkingPoint("accuse", "ben"), TalkingPoint("wager", "ben"))
    assert {"bet_taken", "bet_noted"} <= {it.act for each in said for it in each.points}
    cast_out(table, "ben")
    night(table, mafia="cleo", cop="dov")
    assert Mind(table.knowledge("eve")).charges("ada")[0] == Ground("lost_wager", "ben")


@pytest.mark.parametrize("lot", range(4))
def test_a_promised_nomination_is_made(lot):
    table = morning(lot=lot)
    who = Mind(table.knowledge("eve")).prime_suspect("ada")
    asked = TalkingPoint("ask", "eve", topic="join", about=who)
    eve, *_ = say(table, TalkingPoint("accuse", who, Ground("argued")), asked)
    hush(table, "nominate")
    promised = eve.points[0].act == "pledge"
    assert (policy.choose(table, "eve").move == Nominate(who)) == promised


def test_advice_for_a_doctor_who_was_never_dealt_is_put_right():
    first, *_ = say(morning(), TalkingPoint("advise", part="doctor", about="ada"))
    assert first.points[0].act == "advice_idle"
    assert not first.points[0].claimed


def test_nobody_nominates_and_then_spares_without_a_reason(monkeypatch):
    turned, vote = [], voting.vote

    def watched(mind):
        ballot: CastVote = vote(mind)
        record = mind.record
        if ballot.verdict == "spare" and record.today.nominations[mind.seat] == record.accused:
            turned.append(ballot.ground)
        return ballot

    monkeypatch.setattr(voting, "vote", watched)
    for seed in range(20):
        play_out(dealt(seed))
    assert turned and all(turned)
