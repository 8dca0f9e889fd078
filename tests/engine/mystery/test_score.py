from dataclasses import replace
from itertools import product

import pytest

from campfire_engine.mystery.beats import Verdict
from campfire_engine.mystery.score import PERFECT, Pause, score, thinking
from campfire_engine.mystery.view.schema.reveal import Tally

TRIUMPH = Verdict("nora", "nora", named=True, proved=True, escaped=True, kept=True)
AT_PAR = Tally(ticks=8, par=8, hints=0, wrong_turns=0, keys_found=6, keys=6, cleared=4, innocents=4)


def points(earned):
    return {item.kind: item.points for item in earned.items}


def every_score(**verdict):
    for escaped, kept, ticks, hints, wrong, found, seconds in product(
        (True, False), (True, False), (6, 8, 18), (0, 3, 100), (0, 18), (0, 6), (0, 10**6)
    ):
        proved = verdict.get("proved", True)
        tally = Tally(
            ticks, 8, hints, wrong, 6 if proved else found, 6, 4 if proved else found // 2, 4
        )
        yield score(replace(TRIUMPH, escaped=escaped, kept=kept, **verdict), tally, seconds)


def test_a_clean_proof_at_par_is_perfect():
    earned = score(TRIUMPH, AT_PAR, seconds=300)
    assert earned.total == earned.most == PERFECT == 1000


def test_the_worked_example_in_the_docs():
    tally = replace(AT_PAR, ticks=11, hints=1, wrong_turns=2, missteps=1)
    earned = score(replace(TRIUMPH, kept=False, motive=True, method=True), tally, seconds=480)
    assert [*points(earned).values()] == [150, 400, 50, 25, 100, 0, 100, 20, 13, -10, -25, -20]
    assert earned.total == 803


def test_a_case_with_no_motive_or_method_to_find_pays_more_for_candles_and_speed():
    tally = replace(AT_PAR, ticks=11, hints=1, wrong_turns=2)
    earned = score(replace(TRIUMPH, kept=False), tally, seconds=480)
    assert points(earned) == {
        "named": 150,
        "proved": 400,
        "escaped": 100,
        "kept": 0,
        "clues": 100,
        "par": 70,
        "time": 38,
        "wrong_turns": -10,
        "hints": -25,
    }
    assert earned.total == 823


def test_the_worst_proof_outranks_the_luckiest_guess():
    proofs = [earned.total for earned in every_score()]
    guesses = [earned.total for earned in every_score(proved=False)]
    assert (min(guesses), max(guesses), min(proofs), max(proofs)) == (0, 600, 650, 1000)


def test_the_right_name_with_half_a_proof_is_paid_for_those_who_were_cleared():
    earned = score(replace(TRIUMPH, proved=False), replace(AT_PAR, cleared=2), 0)
    assert points(earned)["proved"] == 100


def test_naming_an_innocent_is_never_paid_as_a_proof():
    assert max(earned.total for earned in every_score(named=False)) == 300


def test_an_inspector_plays_without_blame_or_a_secret():
    earned = score(TRIUMPH, AT_PAR, 0, inspecting=True)
    assert earned.total == earned.most == 800
    assert not {"escaped", "kept"} & points(earned).keys()


@pytest.mark.parametrize("words_a_second", [2, 2.8, 5, 10**6])
def test_listening_or_skipping_the_voices_makes_no_difference(words_a_second):
    assert thinking([Pause(seconds=90 / words_a_second, waited=0, words=90)] * 12) == 0


def test_time_saved_by_skipping_one_turn_cannot_be_spent_in_another():
    assert thinking([Pause(1, 0, words=400), Pause(70, 0, words=20)]) == 60


def test_waiting_for_the_server_is_not_thinking():
    assert thinking([Pause(seconds=50, waited=30, words=20)]) == 10


def test_a_clock_that_runs_backwards_earns_nothing():
    assert thinking([Pause(-3600, 0, 0), Pause(40, 0, 0)]) == 40
