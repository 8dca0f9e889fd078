from dataclasses import replace

import gymnasium
import numpy as np
import pytest
from gymnasium.utils.env_checker import check_env

from campfire import content
from campfire.agentplay.encoding.actions import ActionTable
from campfire.agentplay.encoding.features import COLUMNS, features
from campfire.agentplay.encoding.slots import SIZES, SlotMap
from campfire.agentplay.gymnasium_env import MysteryEnv
from campfire_engine.mystery.moves import Ask, Canvass, Charge, Hint, Search, Show

SEATS = ["suspect", "inspector", "killer"]


def at_random(env, seed=0):
    """Each step of a game."""
    env.action_space.seed(seed)
    (_, info), done = env.reset(seed=seed), False
    while not done:
        seen, _, done, _, info = env.step(env.action_space.sample(info["action_mask"]))
        yield seen, info


def make(env, move):
    return env.step(next(n for n, it in env.position.moves.items() if it == move))


def column(seen, array, name):
    return seen[array][..., COLUMNS[array].index(name)]


@pytest.mark.parametrize("seat", SEATS)
def test_it_passes_gymnasiums_checker(seat):
    check_env(gymnasium.make("Campfire-v0", seat=seat, cases=[0]).unwrapped)


@pytest.mark.parametrize("seat", SEATS)
def test_a_game_of_unmasked_actions_ends_with_none_refused(seat):
    env = MysteryEnv(seat=seat, cases=[0])
    for seen, info in at_random(env):
        assert seen in env.observation_space
        assert "illegal" not in info["signals"]
    assert {"right", "wrong", "hanged", "unproven", "free", "perfect"} & set(info["signals"])
    assert not env.action_masks().any()


@pytest.mark.parametrize("seat", SEATS)
def test_every_option_of_the_engine_has_an_action_but_hints_charges_and_showing_statements(seat):
    env = MysteryEnv(seat=seat, cases=[0])
    for _ in zip(at_random(env), range(8), strict=False):
        clues = SlotMap(env.episode.last.view).of["clues"]
        for move in set(env.episode.legal_moves()) - set(env.position.moves.values()):
            assert isinstance(move, Hint | Charge | Show)
            assert not isinstance(move, Show) or move.entry not in clues


def test_a_masked_action_is_charged_for_and_changes_nothing():
    env = MysteryEnv(cases=[0])
    before, _ = env.reset()
    after, reward, done, _, _ = env.step(env.table.blocks["accuse"].start)
    assert (reward, done) == (-0.5, False)
    assert gymnasium.utils.env_checker.data_equivalence(before, after)


def test_the_observation_tallies_what_each_has_said_and_what_has_been_done():
    env = MysteryEnv(difficulty="easy")
    assert env.reset(seed=0)[1]["case"] == 0
    view = env.episode.last.view
    hour = view.times.index(view.window[0])
    make(env, Search(view.rooms[2].id))
    seen, *_ = make(env, Canvass(view.window[0]))
    told = column(seen, "alibis", "says_alone") + column(seen, "alibis", "says_in_company")
    assert told[:, hour].tolist() == [1, 1, 1, 1, 1, 0]
    assert np.flatnonzero(column(seen, "rooms", "searched")).tolist() == [2]
    assert np.flatnonzero(seen["made"]).tolist() == [env.table.blocks["search"].start + 2]


class Blinkered:
    """A view with nothing in it that the engine has worked out for the player."""

    def __init__(self, view):
        self._view = view
        self.notebook = tuple(replace(note, bearings=None) for note in view.notebook)

    def __getattr__(self, part):
        assert part not in ("open_times", "clashes", "actions", "tricks", "reveal", "_game")
        return getattr(self._view, part)


def test_the_observation_is_made_of_the_view_without_its_conclusions_or_advice():
    env = MysteryEnv(difficulty="easy", cases=[0])
    for seen, _ in at_random(env):
        slots = SlotMap(Blinkered(env.episode.last.view))
        assert all(np.array_equal(it, seen[name]) for name, it in features(slots).items())
        assert env.position.moves.items() <= env.table.moves(slots).items()


def test_every_bundled_setting_fits_the_slots():
    for name in content.setting_ids(with_cozy=True):
        setting = content.setting(name)
        assert len(setting.rooms) <= SIZES["rooms"]
        assert len(setting.times) <= SIZES["times"]


def test_the_verbs_may_be_narrowed():
    env = MysteryEnv(verbs=["listen", "ask_self", "accuse"], cases=[0])
    env.reset()
    assert env.action_space.n == 1 + 2 * SIZES["people"]
    assert env.position.moves[1] == Ask(env.episode.last.view.cast[0].id, "person")


@pytest.mark.parametrize(
    ("verbs", "complaint"),
    [(["listen", "accuse", "lab"], "no verb 'lab'"), (["listen"], "must include 'accuse'")],
)
def test_verbs_that_would_not_do_are_refused(verbs, complaint):
    with pytest.raises(ValueError, match=complaint):
        ActionTable("suspect", verbs)
