from collections import Counter
from dataclasses import replace

import pytest

from campfire_engine.core.rng import Rng
from campfire_engine.mafia import options, policy, referee
from campfire_engine.mafia.deal import Reputation
from campfire_engine.mafia.events import FingersPointed, Judged, PlayerOut, Spoke, VoteGiven
from campfire_engine.mafia.policy.mind import Mind
from campfire_engine.mafia.simulation import play_out
from campfire_engine.mafia.table import MafiaTable
from campfire_engine.mafia.talk import FRIENDLY, HOSTILE, Ground, TalkingPoint
from tests.engine.mafia.tables import cast_out, dealt, morning, night, say

COP_CLAIM = (TalkingPoint("claim", part="cop"), TalkingPoint("found_mafia", "ben"))


@pytest.fixture(scope="module")
def games():
    return [play_out(dealt(seed), thoughts=True) for seed in range(60)]


def acts(speech):
    return [point.act for point in speech.points]


def test_nobody_peeks():
    """Deal the other parts afresh at every decision, and the same move is made."""
    for seed in range(4):
        table = MafiaTable(deal := dealt(seed, doctor=True), None)
        referee.open_game(table)
        while table.waiting:
            seat = table.waiting[0]
            known = {seat, *table.knowledge(seat).partners, *table.record.dead}
            hidden = [who for who in deal.parts if who not in known]
            parts = Rng(seed, len(table.log)).shuffled(deal.parts[who] for who in hidden)
            other = MafiaTable(
                replace(deal, parts=deal.parts | dict(zip(hidden, parts, strict=True))),
                None,
                table.log,
            )
            choice = policy.choose(table, seat)
            assert policy.choose(other, seat) == choice
            referee.apply(table, choice)


def test_every_move_of_the_policy_is_legal():
    for players in (5, 8, 12):
        table = MafiaTable(dealt(1, players, doctor=True), None)
        referee.open_game(table)
        while table.waiting:
            choice = policy.choose(table, table.waiting[0])
            assert options.allows(table, choice.seat, choice.move)
            referee.apply(table, choice)


def test_the_reasons_that_cite_votes_and_deaths_are_true_by_the_log(games):
    claims = {
        "spared_mafia": ("spare", True),
        "spared_innocent": ("spare", False),
        "ousted_mafia": ("guilty", True),
        "led_mafia": ("guilty", True),
        "ousted_innocent": ("guilty", False),
        "led_innocent": ("guilty", False),
    }
    checked = Counter()
    for table in games:
        votes, dead, sides = {}, {}, set()
        for event in (beat.event for beat in table.log):
            if isinstance(event, Judged):
                votes |= {(who, event.accused): it for who, it in event.votes.items()}
            elif isinstance(event, FingersPointed):
                sides |= {(who, target, True) for who, target in event.nominations.items()}
            elif isinstance(event, PlayerOut):
                dead[event.seat] = event
            for point in event.points if isinstance(event, Spoke) else ():
                who = event.seat if point.act == "credit" else point.target
                against = point.act in HOSTILE or point.act == "found_mafia"
                if point.ground and (against or point.act in (*FRIENDLY, "credit")):
                    kind, other = point.ground.kind, point.ground.other
                    checked[kind] += 1
                    if kind in claims:
                        assert (votes[who, other], dead[other].part == "mafia") == claims[kind]
                    elif kind == "victim_named":
                        assert dead[other].by == "night" and (other, who, True) in sides
                    elif kind == "defended_mafia":
                        assert dead[other].part == "mafia" and (who, other, False) in sides
                sides.add((event.seat, who, against))
    assert {*claims, "victim_named", "defended_mafia"} - {"led_mafia"} <= set(checked)


def test_the_mafia_bluff_counter_claim_and_give_up_a_partner(games):
    seen = set()
    for table in games:
        for speech in table.record.speeches:
            if speech.seat in table.mafia:
                seen |= {point.act for point in speech.points if point.part == "cop"}
        thoughts = (
            it.thought.kind for it in table.log if isinstance(it.event, VoteGiven) and it.thought
        )
        seen |= set(thoughts)
    assert {"claim", "contest", "sacrificing", "shielding"} <= seen


def test_minds_are_changed_aloud_both_ways(games):
    said = {act for table in games for speech in table.record.speeches for act in acts(speech)}
    assert {"relent", "swayed"} <= said


@pytest.mark.parametrize("lot", range(4))
def test_the_accused_answers_the_accuser_first(lot):
    first, *_ = say(morning(lot=lot), TalkingPoint("accuse", "ben"))
    assert (first.seat, first.points[0]) == ("ben", TalkingPoint("deny", "ada"))


def test_the_accuser_answers_whoever_speaks_up_for_the_accused():
    table = morning()
    table.announce(Spoke("cleo", (TalkingPoint("accuse", "ben", Ground("feud")),)))
    first, *_ = say(table, TalkingPoint("defend", "ben"))
    assert (first.seat, first.points[0].target) == ("cleo", "ben")


def test_an_accusation_made_on_a_whim_is_held_against_the_accuser():
    table = morning()
    table.announce(Spoke("cleo", (TalkingPoint("accuse", "ben", Ground("feud")),)))
    assert Ground("grudging", "ben") in Mind(table.knowledge("eve")).charges("cleo")
    table.announce(Spoke("eve", (TalkingPoint("accuse", "dov", Ground("trade")),)))
    assert Ground("grudging", "ben") not in Mind(table.knowledge("eve")).charges("cleo")


def test_to_have_spared_one_of_the_mafia_tells_against_a_player():
    table = morning()
    cast_out(table, "gwen", spare=["cleo"])
    night(table, mafia="ben", cop="dov")
    mind = Mind(table.knowledge("eve"))
    assert mind.ranked[0] == "cleo"
    assert mind.charges("cleo")[0] == Ground("spared_mafia", "gwen")


def test_a_true_reason_is_answered_as_itself_and_a_false_one_is_corrected():
    table = morning()
    cast_out(table, "gwen", spare=["cleo"])
    night(table, mafia="ben", cop="dov")
    cleo, *_ = say(table, TalkingPoint("accuse", "cleo", Ground("spared", "gwen")))
    assert cleo.points[0] == TalkingPoint("deny", "ada", Ground("spared_mafia", "gwen"))
    dov, *_ = say(table, TalkingPoint("accuse", "dov", Ground("spared", "gwen")))
    assert acts(dov)[0] == "correct"
    assert Ground("misquoted", "dov") in table.record.charges["ada"]


def test_the_real_cop_contests_a_false_claim():
    first, *_ = say(morning(), *COP_CLAIM)
    assert (first.seat, first.points[0]) == ("finn", TalkingPoint("contest", "ada", part="cop"))


def test_somebody_who_always_claims_the_badge_stops_being_believed():
    def bens_odds(**more):
        table = morning(**more)
        table.announce(Spoke("ada", COP_CLAIM))
        return Mind(table.knowledge("cleo")).odds["ben"]

    assert bens_odds() > 0.65
    assert bens_odds(reputations={"ada": Reputation(5, 5, 5)}) < 0.45
