"""The case against the player: its points, the ways to meet them, and the plea."""

from dataclasses import replace

import pytest

from campfire_engine.bots import PLAYERS
from campfire_engine.deduction.proof import prove
from campfire_engine.mystery import prosecution
from campfire_engine.mystery.beats import Count, Felt, Prosecuted, Question, Shaken, Suspected, Turn
from campfire_engine.mystery.moves import (
    Accuse,
    Ask,
    Bargain,
    Bluff,
    Charge,
    Confide,
    IllegalMove,
    Listen,
    Parry,
    Plea,
    Rebut,
    Reply,
    Search,
    Show,
)
from campfire_engine.mystery.player_story import half_truth
from campfire_engine.mystery.rules import begin
from campfire_engine.mystery.stage import INSPECTOR
from campfire_engine.mystery.standing import LIKELY_VOTE
from tests.agents.playing import plotted
from tests.engine.little_case import PROOF, after, cues, little_case, started
from tests.solo import play, play_out, view

HIDE, EXPLAIN = Parry("token", "hide"), Parry("token", "explain")
CALL, SEARCH_ME = Parry("witness", "call"), Parry("clue", "call")
WAIT = Search("hall")


def with_a_token():
    case = little_case()
    secret = replace(case.secrets["ada"], token="A button falls.", token_name="the button")
    return prove(replace(case, secrets=case.secrets | {"ada": secret}))


CASE = with_a_token()


def having(game, *effects):
    return game.after(Turn(None, (), unseen=effects, actor="ada"))


def facing(step, *before, witness=None, game=None):
    """Eli's point is due with the next tick. Only Fay was next door to Ada's secret."""
    game = after(game or started(CASE), *before)
    return having(game, Prosecuted("eli"), Count(step, "coming", game.state.ticks + 1, witness))


def put(step, *before, **how):
    return after(facing(step, *before, **how), WAIT)


def status(game, step):
    return game.state.counts[step].status


def suspicion(game):
    return {who.id: who.suspicion for who in view(game).cast}


def watched_by(game, person):
    while prosecution.onlooker(game) != person:
        game = after(game, WAIT)
    return game


def ignoring(case):
    game = begin(case)
    while game.state.ticks < 18:
        yield (game := play(game, Reply("evade") if game.state.question else Listen()))


def test_each_point_is_seen_coming_and_left_alone_they_cost_the_secret():
    games, seen = list(ignoring(CASE)), set()
    for game in games:
        for point in threat.points if (threat := view(game).threat) else ():
            assert point.status == "coming" or point.step in seen or game.state.played("found")
            seen.add(point.step)
    assert "reckoning" in seen and games[-1].state.secret_known_to >= set(games[-1].suspects)
    assert not view(games[-1]).threat.live


def test_who_builds_it_does_not_depend_on_who_did_it():
    for lot in range(12):
        cases = (
            replace(CASE, lot=lot, crime=replace(CASE.crime, killer=k)) for k in ("eli", "fay")
        )
        assert len({prosecution.chosen(begin(case)) for case in cases}) == 1


@pytest.mark.parametrize(("by", "words"), [("eli", "framing you"), ("fay", "in good faith")])
def test_the_reveal_says_why_it_was_built(by, words):
    game = after(having(after(started(CASE), *PROOF), Prosecuted(by)), Accuse("eli"))
    assert words in view(game).reveal.prosecutor


def test_nobody_builds_a_case_against_the_inspector():
    assert view(play_out(CASE, PLAYERS["careful"](1), INSPECTOR)).threat is None


@pytest.mark.parametrize("seed", range(3))
def test_the_shortest_proof_outruns_the_reckoning(seed):
    game = begin(case := plotted(seed))
    for move in case.solution.route:
        game = play(game, move)
    assert (game.state.verdict.proved, game.state.verdict.kept) == (True, True)


def test_explaining_the_token_satisfies_the_room_and_leaves_a_lead():
    before, game = facing("token"), put("token")
    assert suspicion(game)["bea"] == suspicion(before)["bea"] + 2
    explained = after(game, EXPLAIN)
    assert suspicion(explained) == suspicion(before)
    assert (explained.state.ticks, view(explained).threat.leads) == (game.state.ticks, 1)


def test_an_answer_that_is_put_off_burns_a_candle():
    game = after(put("token"), WAIT)
    assert after(game, EXPLAIN).state.ticks == game.state.ticks + 1
    with pytest.raises(IllegalMove, match="too long"):
        after(game, Parry("token", "pin", "cole"))


def test_the_token_sticks_only_to_somebody_who_has_been_seen_to_lie():
    caught, pin = Ask("cole", "whereabouts", time="21:00"), Parry("token", "pin", "cole")
    stuck, failed = after(put("token", caught), pin), after(put("token"), pin)
    assert (status(stuck, "token"), status(failed, "token")) == ("answered", "upheld")
    assert stuck.state.footing["cole"] == failed.state.footing["cole"] == "resents"


@pytest.mark.parametrize(
    ("onlooker", "footing", "hidden"),
    [
        ("bea", "even", False),
        ("bea", "pact", True),
        ("fay", "even", True),
        ("fay", "resents", False),
    ],
    ids=["fiery", "a friend", "kind", "kind but crossed"],
)
def test_hiding_turns_on_who_is_looking(onlooker, footing, hidden):
    game = after(having(watched_by(started(CASE), onlooker), Felt(onlooker, footing)), HIDE)
    assert ((onlooker, "saw_that") not in cues(game)) == hidden
    if hidden:
        assert status(put("token", game=game), "token") == "answered"


def test_only_one_thing_can_be_got_rid_of():
    game = after(watched_by(after(started(CASE), Search("attic")), "fay"), HIDE)
    with pytest.raises(IllegalMove, match="once"):
        after(game, Parry("clue", "hide"))


@pytest.mark.parametrize(("witness", "upheld"), [("fay", True), ("cole", False)])
def test_a_witness_is_a_bluff_unless_they_were_next_door(witness, upheld):
    games = put("witness", witness=witness), after(put("witness", witness=witness), CALL)
    assert status(games[1], "witness") == ("upheld" if upheld else "answered")
    assert (suspicion(games[1])["bea"] > suspicion(games[0])["bea"]) == upheld
    assert view(games[0]).threat.points[0].remedies[0].works is None


def test_a_true_witness_can_be_bought():
    game = after(put("witness", Bargain("fay"), witness="fay"), CALL)
    assert ("fay", "no_witness") in cues(game)


def test_a_clue_that_is_left_lying_is_put_on_the_table():
    game = put("clue")
    assert (game.state.question.topic, view(game).threat.leads) == ("clue", 1)


def test_somebody_sly_may_get_to_the_clue_first_and_name_a_price():
    nights = (having(started(replace(CASE, lot=lot)), Prosecuted("bea")) for lot in range(20))
    games = (after(having(night, Count("clue", "coming", 1)), WAIT) for night in nights)
    game = next(game for game in games if ("eli", "extort") in cues(game))
    assert (view(game).proposals[0].kind, view(game).threat.leads) == ("threat", 0)
    assert "ada-ring" in after(game, Bargain("eli")).notebook


def test_pocketing_the_clue_is_not_the_end_of_it():
    game = put("clue", Search("attic"))
    assert ("eli", "put_pockets") in cues(game) and view(game).threat.leads == 1
    called = after(game, SEARCH_ME)
    assert (called.state.question.topic, status(called, "clue")) == ("clue", "upheld")


def test_pockets_may_be_offered_if_they_are_empty_or_the_prosecutor_is_shaken():
    rid = after(watched_by(after(started(CASE), Search("attic")), "fay"), Parry("clue", "hide"))
    for game in put("clue", game=rid), having(put("clue", Search("attic")), Shaken("eli", 4)):
        assert status(after(game, SEARCH_ME), "clue") == "answered"


def test_a_bluff_is_called_by_the_composed_and_breaks_the_shaken():
    called = after(started(CASE), Bluff("cole"))
    assert ("cole", "call_bluff") in cues(called) and "cole" not in called.state.clean
    assert "cole" in after(having(started(CASE), Shaken("cole", 4)), Bluff("cole")).state.clean
    with pytest.raises(IllegalMove, match="only once"):
        after(called, Bluff("bea"))


def test_evidence_against_the_prosecutor_takes_a_lead_away():
    game = after(put("token", Search("garden")), Bluff("eli"))
    assert (view(game).threat.leads, "eli" in game.state.clean) == (0, False)


def test_the_prosecutor_makes_no_pact_and_stops_on_being_told_the_secret():
    assert ("eli", "rebuff") in cues(after(put("token"), Bargain("eli")))
    assert not view(after(put("token"), Confide("eli"))).threat.live


def test_short_of_the_secret_the_reckoning_is_a_choice_between_it_and_the_room():
    game = put("reckoning", game=put("token"))
    assert view(game).question.touches_secret
    assert min(suspicion(after(game, Reply("evade"))).values()) >= LIKELY_VOTE
    assert max(suspicion(after(game, Reply("truth"))).values()) == 0


def test_with_nothing_left_the_prosecutor_gives_up():
    believed = play(begin(CASE), Reply("lie", "hall"))
    assert ("eli", "give_up") in cues(put("reckoning", game=believed))


def hated(*moves):
    game = after(started(CASE), *moves)
    return having(game, Suspected(game.suspects, "ada", 5, "caught"))


def arraigned(*moves):
    return after(hated(*moves, *[WAIT] * 6), Charge("eli"), Rebut(), Rebut(), Rebut())


def test_a_proof_carries_a_room_that_hates_the_player():
    game = after(hated(*PROOF), Accuse("eli"))
    assert {vote.suspect for vote in game.state.votes} == {"eli"}


def test_what_the_player_was_never_shown_is_not_held_against_them():
    game = after(started(CASE), *[WAIT] * 6)
    game = after(having(game, Suspected(game.suspects, "ada", 9, "knows")), Accuse("eli"))
    assert all(
        suspicion(game)[v.voter] >= LIKELY_VOTE for v in game.state.votes if v.suspect == "ada"
    )
    assert game.state.verdict.escaped


def test_a_room_that_has_turned_waits_for_a_plea():
    game = arraigned()
    assert view(game).plea.against and not game.over
    with pytest.raises(IllegalMove, match="plea"):
        after(game, WAIT)
    assert not after(game, Plea("nothing")).state.verdict.escaped


def test_the_secret_buys_the_players_neck():
    verdict = after(arraigned(), Plea("secret"), Plea("nothing")).state.verdict
    assert (verdict.escaped, verdict.kept) == (True, False)


def test_a_friend_and_a_worse_liar_save_both():
    game = arraigned(Bargain("fay"), Search("pantry"), Show("dot", "dot-ring", aside=True))
    game = having(game, Suspected(game.suspects, "ada", 2, "evaded"))
    while not game.over:
        game = after(game, view(game).plea.remedies[0].offer.action)
    assert game.state.pleas == ["notebook", "ally"]
    assert (game.state.verdict.escaped, game.state.verdict.kept) == (True, True)


def test_a_plea_that_moves_nobody_is_spent():
    game = after(arraigned(), Plea("ally", person="bea"))
    assert (None, "stony") in cues(game)
    with pytest.raises(IllegalMove, match="already"):
        after(game, Plea("ally", person="cole"))


def test_a_one_step_accusation_ends_the_game_and_never_spends_the_secret():
    verdict = after(hated(*[WAIT] * 6), Accuse("eli")).state.verdict
    assert (verdict.escaped, verdict.kept) == (False, True)


def test_saying_where_and_not_why_keeps_the_secret_and_gives_a_lead():
    asked = having(facing("token"), Question("bea", "whereabouts", CASE.secrets["ada"].time))
    game = play(asked, half_truth(asked))
    assert (view(game).threat.leads, game.state.secret_known_to) == (1, set())
    assert suspicion(game) == suspicion(asked)
    assert "but not why" in view(game).history[-1].label


def test_a_token_that_is_already_gone_is_never_looked_for():
    game = after(watched_by(having(started(CASE), Felt("fay", "pact")), "fay"), HIDE)
    assert prosecution.next_step(having(game, Prosecuted("eli"))).step != "token"


def test_a_prosecutor_who_has_come_clean_aside_can_still_be_warned_off():
    game = after(put("token", Search("garden"), Show("eli", "eli-ring", aside=True)), Bluff("eli"))
    assert ("eli", "cowed") in cues(game) and view(game).threat.leads == 0
