"""Fine-tunes a language model on the game with GRPO. The game is reached only through OpenEnv.

Each example is one position from a case. The model answers it several times, every answer is played
from that same position, and training moves the model towards those that the game paid best.
"""

import argparse
import json
import random
import re
from pathlib import Path

import torch
from datasets import Dataset
from openenv.core.generic_client import GenericEnvClient
from peft import LoraConfig
from trl import GRPOConfig, GRPOTrainer

LONGEST_WALK = 24
"""Moves. It is enough to burn every candle, so that some positions call for the accusation."""
OPENING = '{"kind":'
"""A tiny model never writes a move unaided, so with `--brief` it only finishes one."""


def replay(game, seed: int, moves: list[dict]) -> dict:
    seen = game.reset(seed=seed, seat="inspector", difficulty="easy").observation
    for move in moves:
        seen = game.step({"move": move}).observation
    return seen


def position(game, seed: int, *, brief: bool) -> dict:
    """Somewhere in the seed's case, reached by a random walk over the moves that it suggests."""
    rng, moves = random.Random(seed), []
    seen = first = replay(game, seed, [])
    for _ in range(rng.randrange(LONGEST_WALK)):
        onward = [move for move in seen["moves"] if move["kind"] not in ("accuse", "hint")]
        if not onward:
            break
        moves.append(rng.choice(onward))
        seen = game.step({"move": moves[-1]}).observation
    if brief:
        # With repeats, which show that moves are to be copied and not made up.
        menu = re.findall(r'\{"kind".*\n', seen["text"])[:3]
        prompt = "".join(rng.choices(menu, k=8)) + OPENING
    else:
        prompt = [
            {"role": "system", "content": first["instructions"]},
            {"role": "user", "content": seen["text"]},
        ]
    # As text, since a data set's column wants one shape and moves have many.
    return {"prompt": prompt, "seed": seed, "moves": json.dumps(moves)}


def train(options: argparse.Namespace, game) -> None:
    def game_reward(completions, seed, moves, **_) -> list[float]:
        rewards = []
        for answer, case, walk in zip(completions, seed, moves, strict=True):
            replay(game, case, json.loads(walk))
            reply = OPENING + answer.partition("\n")[0] if options.brief else answer[0]["content"]
            rewards.append(game.step({"reply": reply}).reward)
        return rewards

    gpu = torch.cuda.is_available()
    positions = [position(game, seed, brief=options.brief) for seed in range(options.steps)]
    trainer = GRPOTrainer(
        model=options.model,
        reward_funcs=game_reward,
        train_dataset=Dataset.from_list(positions),
        peft_config=LoraConfig(r=16, target_modules="all-linear", task_type="CAUSAL_LM"),
        args=GRPOConfig(
            output_dir=str(options.out),
            max_steps=options.steps,
            learning_rate=2e-5,
            temperature=0.7,
            # One position to a step, and one long answer in memory at a time.
            num_generations=options.answers,
            per_device_train_batch_size=1,
            gradient_accumulation_steps=options.answers,
            max_completion_length=options.tokens,
            gradient_checkpointing=gpu,
            # A T4 has no bfloat16.
            bf16=False,
            fp16=gpu,
            model_init_kwargs={"dtype": torch.float16 if gpu else torch.float32},
            logging_steps=1,
            save_steps=50,
            report_to="none",
        ),
    )
    trainer.train()
    trainer.save_model()
    trainer.save_state()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--url", default="http://127.0.0.1:8002", help="of `campfire openenv`")
    parser.add_argument("--model", default="Qwen/Qwen2.5-0.5B-Instruct")
    parser.add_argument("--steps", type=int, default=200)
    parser.add_argument("--answers", type=int, default=4, help="to each position")
    parser.add_argument("--tokens", type=int, default=192, help="the most in an answer")
    parser.add_argument("--brief", action="store_true", help="only continue a list of moves")
    parser.add_argument("--out", type=Path, default=Path("runs/grpo"))
    options = parser.parse_args()
    with GenericEnvClient(base_url=options.url).sync() as game:
        train(options, game)


if __name__ == "__main__":
    main()
