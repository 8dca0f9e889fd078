from collections import Counter

import numpy as np
import pytest
from pettingzoo.test import api_test

from campfire.agentplay.encoding.outlooks import AIMS, INTENTS
from campfire.agentplay.pettingzoo_env import MysteryTable, SuspectRewards

VERBS = ["listen", "accuse"]
LISTEN = 0


def aims(mask):
    return {AIMS[np.unravel_index(n, INTENTS)[0]]: n for n in np.flatnonzero(mask)}


def play(table, accused, scheme=lambda agent, open_aims: open_aims["quiet"]):
    """The detective listens until they may accuse. Gives what each agent was paid."""
    table.reset(seed=0)
    slot = table._detective.episode.game.suspects.index(table._person[accused])
    paid = Counter()
    for agent in table.agent_iter():
        seen, reward, done, _, _ = table.last()
        paid[agent] += reward
        if done:
            table.step(None)
        elif agent == "detective":
            table.step(1 + slot if seen["action_mask"][1 + slot] else LISTEN)
        else:
            table.step(scheme(agent, aims(seen["action_mask"])))
    return paid


# Its advice is for games in which every agent has one flat array, and a name like player_0.
@pytest.mark.filterwarnings("ignore::UserWarning")
@pytest.mark.parametrize("seat", ["suspect", "inspector"])
def test_it_passes_pettingzoos_api_test(seat):
    table = MysteryTable(seat=seat, cases=[0], verbs=VERBS)
    for n, agent in enumerate(table.possible_agents):
        table.action_space(agent).seed(n)
    api_test(table, num_cycles=30)


def test_each_seat_is_paid_for_its_own_ending():
    table = MysteryTable(cases=[0], verbs=VERBS, suspect_rewards=SuspectRewards(secret_lost=0))
    solved, botched = play(table, "killer"), play(table, "suspect_1")
    assert [solved[it] for it in table.possible_agents[1:]] == [-8, 3, 3, 3, 3]
    assert [botched[it] for it in table.possible_agents[1:]] == [10, 0, -8, 0, 0]
    assert solved["detective"] > 0 > botched["detective"]


def test_the_suspects_do_as_their_agents_choose():
    table = MysteryTable(seat="inspector", cases=[0], verbs=VERBS)

    def only_the_killer_talks(agent, open_aims):
        return open_aims.get("deflect" if agent == "killer" else None, open_aims["quiet"])

    play(table, "killer", only_the_killer_talks)
    deeds = table._detective.episode.game.state.deeds
    # The rules themselves put one stray challenge a night into somebody's mouth.
    chosen = {(it.who, it.did) for it in deeds if it.did != "challenge"}
    assert chosen == {(table._person["killer"], "deflect")}


def test_a_suspect_who_takes_a_masked_action_pays_for_it():
    table = MysteryTable(cases=[0], verbs=VERBS, suspect_rewards=SuspectRewards(secret_lost=0))
    paid = play(table, "killer", lambda agent, open_aims: 0 if agent == "killer" else -1)
    assert paid["killer"] == -8 - 0.5 * 6


def test_the_killers_seat_is_not_a_detectives():
    with pytest.raises(ValueError, match="suspect or inspector"):
        MysteryTable(seat="killer")
