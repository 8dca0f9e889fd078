"""What a suspect may do unprompted, and what they do when no agent chooses for them.

Nothing here reads the crime, so manner and order of speaking cannot point at the killer.
"""

from collections.abc import Iterable, Iterator
from dataclasses import replace

from campfire_engine.core.rng import Rng
from campfire_engine.mystery.game import Game
from campfire_engine.mystery.plans import Aim, Intent, Outlook
from campfire_engine.mystery.questioning import may_press
from campfire_engine.mystery.schemes import choices, tampering
from campfire_engine.mystery.state import TICKS_AN_ACT
from campfire_engine.mystery.traits import Temper

_MOST_CHALLENGES = 1
_MOST_ASIDES = 2

_LEANINGS: dict[Temper, dict[Aim, float]] = {
    "fiery": {"press": 24, "deflect": 5, "quarrel": 12, "confront": 9, "denounce": 9, "expose": 6},
    "sly": {"press": 20, "deflect": 9, "aside": 4, "twist": 9, "lean": 12, "betray": 6},
    "anxious": {"press": 16, "pursue": 6, "aside": 3, "destroy": 9, "obey": 9, "appeal": 6},
    "stern": {"press": 32, "challenge": 3, "search": 6, "confront": 9, "expose": 6, "denounce": 6},
    "kind": {"press": 12, "deflect": 1, "twist": 0.5, "lean": 1, "threaten": 1, "warn": 9},
}
"""How much each temper is drawn to an aim, where it differs from anybody."""
_ANYBODY: dict[Aim, float] = {
    "quarrel": 8,
    "challenge": 1,
    "aside": 2,
    "stall": 1,
    "quiet": 0.01,
    "trade": 8,
    "threaten": 12,
    "plead": 12,
    "appeal": 5,
}
_USUAL = 3
_ANSWERS_AT_ONCE = 0.95
_AGAINST_A_THIRD = frozenset({"whisper", "twist", "ally", "lean"})


def outlook(game: Game, person: str) -> Outlook:
    """With every option checked, for an agent to choose from."""
    seen = unchecked_outlook(game, person)
    return without(seen, [o for o in seen.options if not allowed(game, person, o)])


def unchecked_outlook(game: Game, person: str) -> Outlook:
    """Tampering takes a proof to check, so the policy checks only what it has chosen."""
    state, open_chains = game.state, choices.answers(game)
    provoked = tuple(dict.fromkeys(o for chain in open_chains for o in chain.get(person, ())))
    openings = () if open_chains or choices.just_begun(game) else choices.openings(game, person)
    others = [who for who in game.case.stage.person if who != person]
    return Outlook(
        person,
        game.case.stage.person[person].temper,
        {who: state.suspicion.get((person, who), 0) for who in others},
        tuple(dict.fromkeys((*provoked, *openings, *_intents(game, person)))),
        provoked,
    )


def allowed(game: Game, person: str, intent: Intent) -> bool:
    if intent.aim == "destroy" or intent.aim == "hide":
        return tampering.attempt(game, person, intent.aim) is not None
    return True


def without(seen: Outlook, refused: list[Intent]) -> Outlook:
    options, provoked = (
        [o for o in some if o not in refused] for some in (seen.options, seen.provoked)
    )
    return replace(seen, options=tuple(options), provoked=tuple(provoked))


def leads(game: Game) -> tuple[str, ...]:
    """Those who have something to answer, or else have had the least of the stage."""
    present = (who for who in game.suspects if who != game.state.away)
    return next(iter(provoked(game)), None) or _least_heard(game, present)


def provoked(game: Game) -> list[tuple[str, ...]]:
    """For each open chain, who may have the floor to answer it."""
    return [_least_heard(game, chain) for chain in choices.answers(game)]


def events(game: Game, act: int) -> dict[str, str]:
    return {f"event-{n}": e.text for n, e in enumerate(game.case.events) if e.act == act}


def choose(seen: Outlook, rng: Rng) -> Intent:
    """An aim by temper, turned on whoever they most suspect."""
    answering = seen.provoked and rng.chance(_ANSWERS_AT_ONCE)
    pool = seen.provoked if answering else seen.options
    leaning, aims = _ANYBODY | _LEANINGS[seen.temper], list(dict.fromkeys(o.aim for o in pool))
    aim = rng.weighted(aims, [leaning.get(aim, _USUAL) for aim in aims])

    def relish(option: Intent) -> int:
        target, about = (seen.suspicion.get(who or "", 0) for who in (option.target, option.about))
        return 2 * about - target if aim in _AGAINST_A_THIRD else target

    return max(rng.shuffled(option for option in pool if option.aim == aim), key=relish)


def _least_heard(game: Game, people: Iterable[str]) -> tuple[str, ...]:
    heard = {who: game.state.stage_time.get(who, 0) for who in people}
    return tuple(who for who, turns in heard.items() if turns == min(heard.values()))


def _intents(game: Game, person: str) -> Iterator[Intent]:
    stage, state = game.case.stage, game.state
    if may_press(game, person):
        yield Intent("press")
    for other in game.suspects:
        if other in (person, state.away):
            continue
        if stage.times and state.played("challenge") < _MOST_CHALLENGES:
            yield Intent("challenge", other)
        if state.played("deflect") < state.act + 1 and not state.played(f"deflect:{other}"):
            yield Intent("deflect", other)
        tie = stage.tie(person, other)
        if tie and state.played(f"scene:{':'.join(tie.between)}") < min(len(tie.scenes), state.act):
            yield Intent("quarrel", other)
    if state.played(f"pursue:{person}") < min(len(stage.person[person].pursuit), state.act):
        yield Intent("pursue")
    room_for_one = state.played("aside") < min(_MOST_ASIDES, state.ticks // TICKS_AN_ACT + 1)
    unsettled = state.footing.get(person) not in ("offering", "pact", "resents")
    if (
        room_for_one
        and unsettled
        and not game.inspecting
        and person != state.prosecutor
        and f"aside:{person}" not in state.threads
    ):
        yield Intent("aside")
    yield Intent("quiet")
