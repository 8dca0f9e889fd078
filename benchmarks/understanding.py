"""How often typed questions are read rightly, with the embedding model and by words alone.

    python -m benchmarks.understanding [--misses]     the tuning set
    python -m benchmarks.understanding --held-out     the sets that are never tuned on: totals only

Every set is model-labelled. Mere talk counts as right only if no move is offered for it.
"""

import argparse
import json
import statistics
import time
from collections import Counter
from dataclasses import asdict, replace
from functools import cache
from pathlib import Path

from pydantic import TypeAdapter

from campfire.understanding.reader import UnderstandingSettings, load
from campfire_engine import rules
from campfire_engine.beats import Turn
from campfire_engine.case import Case
from campfire_engine.game import replay
from campfire_engine.legality import is_legal
from campfire_engine.moves import Move, Reply
from campfire_engine.rules.questioning import default_lie
from campfire_engine.view import offer, view
from campfire_engine.view.notebook import words_for

DATA = Path(__file__).parent / "data" / "questions"
MOVE = TypeAdapter(Move)


@cache
def scene(name, questioned=False, after=None):
    stored = json.loads((DATA / f"{name}.json").read_text())
    case = TypeAdapter(Case).validate_python(stored["case"])
    log = TypeAdapter(list[Turn]).validate_python(stored["log"])
    game = replay(case, case.player, log[:1] if questioned else log)
    if after:
        played = rules.play(game, after)
        # A label cannot know that the room would go on to question the player.
        game = replace(played, state=played.state.copy())
        game.state.question = game.state.question if questioned else None
    return game


def fits(expected, move, game):
    actual = asdict(move)
    if isinstance(move, Reply) and move.stance == "lie" and game.state.question.time:
        actual["room"] = move.room or default_lie(game, game.state.question.time)
    wanted = {"aside": False, **expected} if "aside" in actual else dict(expected)
    if wanted.get("subject") and wanted["subject"] == wanted.get("to"):
        wanted["subject"] = None
    return all(actual.get(field) == value for field, value in wanted.items())


def judge(row, reading, game):
    """Whether it is right first time, right within three, and played unasked though wrong."""
    moves = [move for move in reading.moves if is_legal(game, move)][:3]
    sure = reading.sure and bool(moves) and moves[0] == reading.moves[0]
    sure = sure and not offer(game, moves[0]).warning
    expect = [row["expect"]] if isinstance(row["expect"], str) else row["expect"] or []
    if not expect or isinstance(expect[0], str):
        # A personal question. One that should be put off expects "about" or no subject.
        right = [not reading.moves and reading.talk.subject in expect]
    elif reading.moves:
        right = [any(fits(each, move, game) for each in expect) for move in moves] or [False]
    else:
        right = [any(each["kind"] == "talk" for each in expect)]
    return right[0], any(right), sure and not right[0], sure


def measure(ranker, name, misses):
    rows = [json.loads(line) for line in (DATA / name).read_text().splitlines() if line.strip()]
    totals, took = Counter(), []
    for row in rows:
        after = MOVE.validate_python(row["after"]) if row.get("after") else None
        game = scene(row["scene"], row.get("questioned", False), after)
        seen = view(game), game.case.stage, words_for(game)
        start = time.thread_time()
        reading = ranker.read(row["text"], row.get("to"), *seen)
        took.append((time.thread_time() - start) * 1000)
        first, three, rash, sure = judge(row, reading, game)
        totals.update(first=first, three=three, rash=rash, sure=sure, moves=bool(reading.moves))
        if misses and not first:
            read = reading.moves[0] if reading.moves else reading.talk
            mark = "SURE" if rash else "near" if three else "miss"
            print(f"  {mark} {row['text']!r} to {row.get('to')}: {read}")
    count, p95 = len(rows), statistics.quantiles(took, n=20)[-1]
    print(
        f"{name:22} first {totals['first']}/{count} ({totals['first'] / count:.1%}), "
        f"within three {totals['three']} ({totals['three'] / count:.1%}), "
        f"sure of {totals['sure']} of {totals['moves']} moves, sure and wrong {totals['rash']}; "
        f"CPU: median {statistics.median(took):.1f} ms, p95 {p95:.1f} ms"
    )


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    which = parser.add_mutually_exclusive_group()
    which.add_argument("--held-out", action="store_true")
    which.add_argument("--misses", action="store_true", help="list the model's tuning misses")
    options = parser.parse_args()
    sets = ("held_out", "personal") if options.held_out else ("tuning", "tuning_personal")
    for mode in ("model", "words"):
        start = time.perf_counter()
        ranker, notice = load(UnderstandingSettings(understanding=mode))
        print(f"{mode}: ready in {time.perf_counter() - start:.1f} s. {notice or ''}")
        for name in sets:
            measure(ranker, f"{name}.jsonl", options.misses and mode == "model")


if __name__ == "__main__":
    main()
