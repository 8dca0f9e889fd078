"""Conclusions that need no technique. A player who sees one is told that it holds.

The rest of the notebook may help, so long as one of the chosen entries is among the grounds.
"""

from collections.abc import Sequence

from campfire_engine.deduction import explanation
from campfire_engine.deduction.deduce import Reasoning
from campfire_engine.mystery.describe import describe_fact
from campfire_engine.mystery.facts import (
    Absent,
    Admission,
    Claim,
    Died,
    Entry,
    Inferred,
    Lied,
    Placed,
    Present,
    Revised,
)
from campfire_engine.mystery.game import Game
from campfire_engine.mystery.moves import Insight
from campfire_engine.text.grammar import capital


def judge(game: Game, move: Insight, entries: Sequence[Entry]) -> Entry | None:
    chosen = dict.fromkeys(claim for each in entries for claim in each.claims)
    match move.finding:
        case "guilty":
            return _guilty(game, str(move.person), [*chosen])
        case "innocent":
            return _innocent(game, str(move.person), [*chosen])
        case "hour" | "not_hour":
            return _hour(game, move, [*chosen])
        case _:
            return _already_shown(game, move, entries)


def _guilty(game: Game, person: str, chosen: list[Claim]) -> Entry | None:
    for catch in game.reasoning.catches:
        if catch.person == person and any(claim in chosen for claim in catch.claims):
            text = explanation.catching(game.case, catch, moral=False)
            return Entry(None, (Inferred("caught", person),), text)
    others = [game.reasoning.elimination(who) for who in game.suspects if who != person]
    if all(others) and any(claim in chosen for why in others if why for claim in why.claims):
        text = f"Everybody else is accounted for. It can only be {game.case.stage.called(person)}."
        return Entry(None, (Inferred("last_left", person),), text)
    return None


def _innocent(game: Game, person: str, chosen: list[Claim]) -> Entry | None:
    # Earlier claims are preferred as grounds.
    why = Reasoning([*chosen, *game.claims], game.case.stage.times).elimination(person)
    if why is None or not any(claim in chosen for claim in why.mark + why.alibis):
        return None
    text = explanation.clearing(game.case, game.seat, person, why)
    return Entry(None, (Inferred("cleared", person),), text)


def _hour(game: Game, move: Insight, chosen: list[Claim]) -> Entry | None:
    case, time = game.case, str(move.time)
    ruled_out = [
        t for t in case.crime.window if t not in Reasoning(chosen, case.stage.times).open_times()
    ]
    if move.finding == "not_hour":
        holds, died = time in ruled_out, Died(tuple(t for t in case.stage.times if t != time))
    else:
        bears_on_it = ruled_out or any(isinstance(claim.fact, Died) for claim in chosen)
        holds, died = bool(bears_on_it) and game.reasoning.open_times() == [time], Died((time,))
    text = f"{capital(describe_fact(case, died))}."
    return Entry(None, (Inferred("hour", time),), text) if holds else None


def _already_shown(game: Game, move: Insight, entries: Sequence[Entry]) -> Entry | None:
    """That somebody lied, or was somewhere, when an entry says so in as many words."""
    for entry in entries:
        for fact in entry.facts:
            time = getattr(fact, "time", None)
            if getattr(fact, "person", None) != move.person or (
                time and move.time not in (None, time)
            ):
                continue
            match fact, move.finding:
                case Lied() | Present(), "lied":
                    return entry
                case Absent(person, when, room), "lied":
                    text = f"{capital(describe_fact(game.case, lie := Lied(person, when, room)))}."
                    return Entry(entry.source, (Inferred("clashing_stories", ""), lie), text)
                case Admission() | Revised(), "lied":
                    return _restated(game, str(move.person), "has as good as said so")
                case Admission(room=room) | Placed(room=room), "placed" if room == move.room:
                    return _restated(game, str(move.person), "was there, by that very entry")
    return None


def _restated(game: Game, person: str, words: str) -> Entry:
    text = f"{capital(game.case.stage.called(person))} {words}."
    return Entry(None, (Inferred("restated", person),), text)
