import json
import os
import pickle
import shutil
from importlib.util import find_spec

import numpy as np
import pytest
import safetensors.numpy
from typer.testing import CliRunner

from campfire.agentplay.gymnasium_env import MysteryEnv
from campfire.agentplay.training import examination, runs
from campfire.agentplay.training.network import TABLE, forward
from campfire.agentplay.training.trained_player import TrainedPlayer, read_weights
from campfire.agentplay.watch.agent_players import CAREFUL, TRAINED
from campfire.cli import app as command
from tests.app.agentplay.test_watch import ask, begin, to_the_end
from tests.app.playing import refusal

needs_torch = pytest.mark.skipif(
    not (os.environ.get("CI") or find_spec("sb3_contrib")), reason="Install the train extra."
)


@pytest.fixture(scope="module")
def example():
    return read_weights(runs.EXAMPLE / runs.WEIGHTS)


@pytest.fixture
def mine(tmp_path):
    return shutil.copytree(runs.EXAMPLE, tmp_path / "runs" / "mine")


@pytest.fixture
async def client(start_app, tmp_path):
    return (await start_app({"runs": tmp_path / "runs"})).visitor()


def late_in_a_game(weights):
    env, player = MysteryEnv(difficulty="easy", verbs=list(TABLE.verbs)), TrainedPlayer(weights)
    env.reset(seed=1)
    for _ in range(12):
        move = player.choose(env.episode.last.view, env.episode.allows).move
        env.step(next(n for n, it in env.position.moves.items() if it == move))
    return {name: it[None] for name, it in env.position.arrays.items()}


@needs_torch
def test_a_short_run_leaves_its_files_and_a_checkpoint_that_numpy_agrees_with(
    tmp_path, monkeypatch, example
):
    import torch
    from sb3_contrib import MaskablePPO

    from campfire.agentplay.training import ppo, session

    monkeypatch.setattr(ppo, "GAMES_AT_ONCE", 4)
    monkeypatch.setattr(session, "TRAINING_CASES", range(1, 3))
    options = f"--out {tmp_path} --steps 200 --games 1 --against routine"
    ran = CliRunner().invoke(command, ["train", *options.split()], catch_exceptions=False)
    assert ran.exit_code == 0
    assert str(tmp_path) in ran.stdout
    report = runs.Runs(tmp_path.parent).report(tmp_path.name)
    assert [it.player for it in report.scorecards] == ["trained", "routine"]
    assert [(it.name, it.steps) for it in report.milestones] == [
        ("early", 16),
        ("midway", 128),
        ("end", 256),
    ]
    for game in report.milestones:
        assert game.moves[-1].label in (tmp_path / f"{game.name}.md").read_text("utf-8")
    assert (tmp_path / "reward_curve.png").read_bytes().startswith(b"\x89PNG")

    seen, weights = late_in_a_game(example), read_weights(tmp_path / runs.WEIGHTS)
    assert weights["verb_search.bias"].any(), "It begins at zero, so PPO must have moved it"
    network = MaskablePPO.load(tmp_path / runs.CHECKPOINT).policy.features_extractor
    by_torch = network({name: torch.from_numpy(it) for name, it in seen.items()}).detach()
    assert np.allclose(by_torch, np.concatenate(forward(np, weights, seen), 1), atol=1e-4)


@needs_torch
def test_a_run_never_overwrites_another(mine):
    ran = CliRunner().invoke(command, ["train", "--out", str(mine)])
    assert ran.exit_code == 2
    assert "empty" in ran.stderr


def test_the_example_still_solves_cases(example):
    """It fails if the game or the features have drifted from what the example was trained on."""
    (card,) = examination.scorecards(TrainedPlayer(example), [], range(10))
    assert card.named_killer >= 0.6


def test_the_order_of_the_suspects_makes_no_difference(example):
    seen, order = late_in_a_game(example), [3, 0, 4, 1, 2, 5]
    seen["made"][:] = 0
    moved = seen | {name: seen[name][:, order] for name in ("people", "alibis")}
    before, after = (forward(np, example, it)[0][0, TABLE.blocks["accuse"]] for it in (seen, moved))
    assert np.ptp(before) > 1
    assert np.allclose(before[order], after, atol=1e-4)


async def test_with_no_run_of_ones_own_there_is_the_example(client):
    assert (await client.get("/api/training")).json() == {"runs": ["example"]}
    report = (await client.get("/api/training/example")).json()
    assert report == json.loads((runs.EXAMPLE / "rewards.json").read_bytes())
    assert refusal(await client.get("/api/training/mine")) == (404, "no_run")


async def test_only_finished_runs_are_listed(client, mine):
    (mine.parent / "under-way").mkdir()
    assert (await client.get("/api/training")).json() == {"runs": ["mine", "example"]}
    (mine / "rewards.json").write_text("{}")
    assert refusal(await client.get("/api/training/mine")) == (422, "bad_run")


async def test_a_trained_detective_plays_on_the_stage_and_is_credited(client, mine):
    show = await to_the_end(client, await begin(client, run="mine", difficulty="easy"))
    thoughts = show["watch"]["thoughts"]
    charge = next(it for it in thoughts if it["kind"] == "charge")
    assert "%" in charge["reasoning"]
    lead = {TRAINED: charge["turn"], CAREFUL: show["turn"] - charge["turn"]}
    assert show["watch"]["credits"]["lead"] == lead


async def test_a_show_goes_on_when_its_run_is_deleted(client, mine):
    show = await ask(client, await begin(client, run="mine"), "steps")
    shutil.rmtree(mine)
    assert (await ask(client, show, "steps"))["turn"] == 2


@pytest.mark.parametrize(
    "weights",
    [pickle.dumps({"hour.bias": [0.0]}), safetensors.numpy.save({"hour.bias": np.zeros(1)})],
    ids=["a pickle", "another network"],
)
async def test_weights_that_are_not_the_networks_are_refused(client, mine, weights):
    (mine / runs.WEIGHTS).write_bytes(weights)
    assert refusal(await client.post("/api/watch", json={"run": "mine"})) == (422, "bad_run")


async def test_a_show_is_refused_for_a_run_elsewhere_or_another_seat(client, mine):
    assert refusal(await client.post("/api/watch", json={"run": "../runs/mine"})) == (404, "no_run")
    order = {"run": "mine", "seat": "inspector"}
    assert refusal(await client.post("/api/watch", json=order)) == (422, "wrong_seat")
