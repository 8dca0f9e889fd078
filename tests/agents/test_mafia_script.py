from typing import get_args

from campfire_agents.mafia import line_bank, uptake
from campfire_agents.mafia.script import MafiaScript
from campfire_engine.core.rng import Rng
from campfire_engine.core.roles import Diction
from campfire_engine.mafia import hearing, options
from campfire_engine.mafia.events import Spoke
from campfire_engine.mafia.moves import SeatChoice, SpeakUp
from campfire_engine.mafia.record import Occasion
from campfire_engine.mafia.simulation import at_random, play_out
from campfire_engine.mafia.talk import (
    EXCUSES,
    Charge,
    Cited,
    Credit,
    Ground,
    Impression,
    Stroke,
    TalkingPoint,
    Topic,
)
from campfire_engine.mystery.traits import Bond
from tests.engine.mafia.tables import dealt, morning


def test_every_act_and_every_reason_has_words():
    anyone, reasons = line_bank.speech("anyone"), line_bank.reasons()
    shaded = {"claim", "ask", "why_claimed", "history", "advice_good", "advice_idle"}
    assert set(get_args(Stroke)) - shaded <= set(anyone)
    assert {f"claimed_{it}" for it in get_args(Occasion)} <= set(anyone)
    assert {f"history_{it}" for it in get_args(Bond)} <= set(anyone)
    assert {f"ask_{topic}" for topic in get_args(Topic)} <= set(anyone)
    charges = {*get_args(Charge), *get_args(Cited), *get_args(Impression)}
    assert {*charges, *get_args(Credit)} <= set(reasons.grounds) & set(line_bank.because())
    assert charges == set(reasons.rebuttals)
    taken = line_bank.uptake()
    assert {*taken.objections, *taken.endorsements, *taken.rejoinders} <= charges
    assert set(taken.excuses_taken) == set(taken.excuses_refused) == EXCUSES
    voiced = {f"{form}_{it}" for form in ("ground", "rebut") for it in reasons.grounds}
    for diction in get_args(Diction):
        assert set(line_bank.speech(diction)) <= {*anyone, *voiced}


def test_a_bystander_speaks_to_the_reason_that_was_just_given():
    table = morning()
    table.announce(Spoke("cleo", (TalkingPoint("accuse", "ben", Ground("feud")),)))
    defence = Spoke("eve", (TalkingPoint("defend", "ben"),), to="cleo")
    found = uptake.of(table.record, defence, defence.points[0])
    assert found == ("cleo", line_bank.uptake().objections["feud"])


def anything(table, seat):
    """Any points that a reader could hear, as if they had been typed."""
    if table.record.phase == "night" or not options.may_speak(table, seat):
        return at_random(table, seat)
    rng, ids = Rng(table.deal.company.lot, len(table.log)), table.deal.company.ids
    others = [who for who in table.record.living if who != seat]
    kinds = (*get_args(Cited), *get_args(Impression), *sorted(EXCUSES), "victim_named", "survived")

    def point():
        who, about = rng.pick(others), rng.pick([None, *ids])
        topic, ground = rng.pick(get_args(Topic)), Ground(rng.pick(kinds), about)
        return rng.pick([
            TalkingPoint("ask", rng.pick([who, who, None]), topic=topic, about=about),
            TalkingPoint(rng.pick(["accuse", "defend", "deny"]), who, ground),
            TalkingPoint(rng.pick(["wager", "hint", "tell", "retract", "stakes", "sorry"]), who),
            TalkingPoint("advise", part=rng.pick(["cop", "doctor"]), about=about),
        ])  # fmt: skip

    points = hearing.heard(table.record, seat, (point(), point()))
    return SeatChoice(seat, SpeakUp(points), words="Typed.")


def test_whole_games_are_worded_with_every_slot_filled():
    for seed in range(16):
        deal = dealt(seed, 5 + seed % 8, "ada", doctor=seed % 2 == 0)
        table = play_out(deal, {"ada": at_random, "ben": anything, "cleo": anything}, thoughts=True)
        for passage in MafiaScript(deal, "ada").passages(table.log):
            assert bool(passage.text) == bool(passage.beat.heard_by)
            assert "{" not in passage.text + (passage.thought or ""), passage
