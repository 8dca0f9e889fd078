"""Whether a player's conclusion follows from the entries that they have put together."""

from collections.abc import Container, Iterable, Iterator, Mapping, Sequence

from campfire_engine.deduction import plain_conclusions
from campfire_engine.deduction.deduce import Reasoning
from campfire_engine.mystery.case import Case
from campfire_engine.mystery.describe import describe_fact
from campfire_engine.mystery.facts import (
    Claim,
    Died,
    DiedIn,
    Entry,
    Fact,
    Inferred,
    Lied,
    Piece,
    Placed,
    Present,
    Staged,
)
from campfire_engine.mystery.game import Game
from campfire_engine.mystery.moves import Insight
from campfire_engine.techniques import TECHNIQUES, Inference, inferences
from campfire_engine.text.grammar import fill, person_slots, spoken


def possible(game: Game, claims: Iterable[Claim]) -> list[Inference]:
    """The player's own lies are no business of theirs to catch."""
    found = inferences(claims, game.case.stage.times)
    return [it for it in found if subject(it.follows[0]) in (None, *game.suspects)]


def undrawn(game: Game) -> list[Inference]:
    """What the notebook allows, and the player has yet to think of."""
    return [it for it in possible(game, game.claims) if is_new(it, game.claims)]


def is_new(inference: Inference, known: Container[Claim]) -> bool:
    """What has been concluded on one witness's word is worth concluding on another's."""
    return not any(Claim(who, inference.follows[0]) in known for who in (None, inference.witness))


def subject(conclusion: Fact) -> str | None:
    return conclusion.person if isinstance(conclusion, Lied | Present | Placed) else None


def entry(case: Case, inference: Inference, seat: str | None = None) -> Entry:
    own = case.wordings.get(inference.thing)
    words = (own and own.text) or TECHNIQUES[inference.technique].says
    facts = (Inferred(inference.technique, inference.thing), *inference.follows)
    return Entry(inference.witness, facts, fill(words, _slots(case, inference, seat)))


def against(game: Game, person: str, entries: Sequence[Entry]) -> Entry | None:
    """The insight that these entries make with somebody's own words, if they break their story."""
    found = (it for it in _from(game, entries, person) if _breaks(it.follows[0], person))
    drawn = (entry(game.case, it, game.seat) for it in found)
    return max(drawn, key=lambda it: it not in game.state.records, default=None)


def judge(game: Game, move: Insight) -> Entry | None:
    """The insight, if it follows. A true guess from the wrong entries fares like a false one."""
    entries = [game.notebook[name] for name in move.entries]
    plain = plain_conclusions.judge(game, move, entries)
    found = (it for it in _from(game, entries, move.person) if _bears_out(game, it, move))
    made = (entry(game.case, it, game.seat) for it in found)
    drawn = sorted(made, key=lambda it: it in game.state.records)
    if drawn and not (plain and drawn[0] in game.state.records):
        return drawn[0]
    return plain


def move_for(game: Game, inference: Inference) -> Insight:
    notes = {name: it.claims for name, it in game.notebook.items()}
    return as_move(notes, inference, game.case.stage.times)


def as_move(
    notes: Mapping[str, Sequence[Claim]], inference: Inference, times: Sequence[str]
) -> Insight:
    """How a player who holds these notes would put it."""
    holding = (next(n for n, claims in notes.items() if c in claims) for c in inference.premises)
    entries = tuple(dict.fromkeys(holding))
    match inference.follows[0]:
        case Lied(person, time):
            return Insight(entries, "lied", person, time)
        case Placed(person, time, room):
            return Insight(entries, "placed", person, time, room)
        case Died((time,)):
            return Insight(entries, "hour", time=time)
        case Died(left):
            return Insight(entries, "not_hour", time=next(t for t in times if t not in left))
        case conclusion:
            return Insight(entries, "guilty", subject(conclusion))


def _given(game: Game, entries: Sequence[Entry], person: str | None) -> list[Claim]:
    """Nobody need cite the scene, the opening, or the words of the person whom they mean."""
    understood = (
        claim
        for each in game.notebook.values()
        for claim in each.claims
        if game.state.records[each].turn == 0
        or _goes_without_saying(claim.fact)
        or (person and each.source == person and not each.is_insight)
    )
    return [*(claim for each in entries for claim in each.claims), *understood]


def _goes_without_saying(fact: Fact) -> bool:
    if isinstance(fact, Piece):
        return fact.role in TECHNIQUES[fact.technique].understood
    return isinstance(fact, DiedIn)


def _from(game: Game, entries: Sequence[Entry], person: str | None) -> Iterator[Inference]:
    chosen = {claim for each in entries for claim in each.claims}
    for inference in possible(game, _given(game, entries, person)):
        # Their own story is understood, so it is the evidence against it that must be chosen.
        others = [c for c in inference.premises if not person or c.source != person]
        if chosen.intersection(others):
            yield inference


def _breaks(conclusion: Fact, person: str) -> bool:
    return isinstance(conclusion, Lied | Present) and conclusion.person == person


def _bears_out(game: Game, inference: Inference, move: Insight) -> bool:
    """With the right entries, a conclusion that is near enough brings the exact one."""
    person, time, room = move.person, move.time, move.room
    match inference.follows[0], move.finding:
        case Lied() as lie, "lied" | "guilty":
            return lie.person == person and time in (None, lie.time)
        case Present(who), "lied" | "guilty":
            return who == person
        case Present(who), "placed":
            return who == person and room in (game.case.crime.scene, game.case.crime.found)
        case Placed() as placed, "placed" | "innocent":
            fits = time in (None, placed.time) and room in (None, placed.room)
            return placed.person == person and fits
        case Died(times), "hour":
            return times == (time,) or _open_times(game, inference) == [time]
        case Died(times), "not_hour":
            return time not in times and any(isinstance(f, Staged) for f in inference.follows)
        case _:
            return False


def _open_times(game: Game, inference: Inference) -> list[str]:
    claims = [*game.claims, Claim(None, inference.follows[0])]
    return Reasoning(claims, game.case.stage.times).open_times()


def _slots(case: Case, inference: Inference, seat: str | None) -> dict[str, str]:
    stage, slots = case.stage, {"victim": case.stage.victim.called}
    evidence = describe_fact(case, inference.premises[-1].fact, seat)
    slots["evidence"] = evidence.removeprefix("in truth ")
    # The conclusion has the last word on whom, when and where.
    for fact in (*(claim.fact for claim in reversed(inference.premises)), inference.follows[0]):
        if time := getattr(fact, "time", None):
            slots["time"] = spoken(time)
        if room := getattr(fact, "room", None):
            slots |= {"room": stage.room[room].the, "in_room": stage.room[room].at}
        if isinstance(fact, Died) and len(fact.times) == 1:
            slots["time"] = spoken(fact.times[0])
    if who := subject(inference.follows[0]):
        slots |= person_slots(stage.called(who), stage.person[who].pronoun)
    return slots
