"""The written lines of the killer's seat."""

from typing import get_args

import pytest

from campfire_agents.scripted import line_bank
from campfire_engine.mystery.getaway.casebook import WORTH
from campfire_engine.mystery.getaway.explaining import SOFT_SPOTS, SORES, Excuse
from campfire_engine.mystery.rules.getaway.brooding import UNREMARKED
from campfire_engine.mystery.traits import Temper

OF_OTHERS = {"disputed", "blamed"}


def test_every_temper_can_say_whatever_another_can():
    banks = [line_bank.getaway("anyone") | line_bank.getaway(it) for it in get_args(Temper)]
    reactions = ("took_", "stale_", "spurned_")
    names = [{name for name in bank if not name.startswith(reactions)} for bank in banks]
    assert all(each == names[0] for each in names)


@pytest.mark.parametrize("temper", get_args(Temper))
def test_a_sleuth_has_words_for_every_point_and_every_answer(temper):
    against = {it for it, (_, weight) in WORTH.items() if weight > 0} - OF_OTHERS
    (spurned,) = {"excuse", "concede", "brazen"} - set(SOFT_SPOTS[temper])
    needed = {
        *(f"argue_{it}" for it in against),
        *(f"noticed_{it}" for it in against - UNREMARKED),
        *(f"put_{it}" for it in SORES),
        *(f"echo_{it}" for it in get_args(Excuse)),
        *(f"{how}_{manner}" for how in ("took", "stale") for manner in SOFT_SPOTS[temper]),
        f"spurned_{spurned}",
    }
    assert needed <= {*line_bank.getaway("anyone"), *line_bank.getaway(temper)}
