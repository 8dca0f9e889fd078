"""The case that one suspect builds against the player: its points, and what they add up to.

Who builds it is drawn by lot and nothing here reads the crime, so it says nothing about guilt.
"""

from typing import get_args

from campfire_engine.core.rng import Rng
from campfire_engine.mystery import knowledge
from campfire_engine.mystery.beats import Count, CountStatus, Step
from campfire_engine.mystery.case import Case, Clue
from campfire_engine.mystery.facts import Exposes
from campfire_engine.mystery.game import Game
from campfire_engine.mystery.moves import FREE, Ground
from campfire_engine.mystery.state import TICKS, State

LEADS_TO_SECRET = 2
"""With so many leads at the reckoning, the prosecutor works the secret out."""
BEGINS_AT, _RECKONING_FROM = 2, 10
_WARNING = 2
"""Ticks for which a point is seen coming."""
_STAYS_NEAR = 2
_LEADS: dict[Step, tuple[CountStatus, ...]] = {
    "token": ("standing", "upheld", "explained"),
    "witness": ("upheld", "explained"),
    "clue": ("standing", "upheld"),
}
_UNNAMED_TOKEN = "the little trace that somebody left"


def applies(game: Game) -> bool:
    return game.seat == game.case.player and len(game.suspects) > 1


def chosen(game: Game) -> str:
    """Anybody but a friend of the player's, if there is such a person."""
    cool = [who for who in game.suspects if not _fond(game, who)]
    return Rng(game.case.lot, "prosecutor").pick(cool or list(game.suspects))


def is_live(state: State) -> bool:
    """Whoever knows the secret knows why the player has seemed guilty."""
    return state.prosecutor is not None and state.prosecutor not in state.secret_known_to


def coming(state: State) -> Count | None:
    return next((it for it in state.counts.values() if it.status == "coming"), None)


def next_step(game: Game) -> Count | None:
    """What the prosecutor will turn to, and the tick at which it will be put to the room."""
    case, state, rng = game.case, game.state, Rng(game.case.lot, "prosecution")
    if "reckoning" in state.counts:
        return None
    witness = _witness(game)
    there: dict[Ground, object] = {
        "token": case.secrets[game.seat].token and not is_hidden(state, "token"),
        "witness": witness,
        "clue": own_clue(game),
    }
    left = [it for it in rng.shuffled(there) if there[it] and it not in state.counts]
    if len(leads(state)) >= LEADS_TO_SECRET or not left:
        return Count("reckoning", "coming", max(state.ticks + 1, _outrun_by(case)))
    due = state.ticks + _WARNING
    return Count(left[0], "coming", due, witness if left[0] == "witness" else None)


def leads(state: State) -> list[Count]:
    """The points that also tell the prosecutor something of the secret."""
    return [it for it in state.counts.values() if it.status in _LEADS.get(it.step, ())]


def held_against(state: State) -> list[Count]:
    return [it for it in state.counts.values() if it.status in ("standing", "upheld")]


def is_hidden(state: State, ground: Ground) -> bool:
    return f"hid:{ground}" in state.threads


def would_keep_quiet(game: Game, person: str) -> bool:
    """For the player's sake, about a lie or about what they overheard."""
    footing = game.state.footing.get(person, "even")
    if person == game.state.prosecutor and is_live(game.state):
        return False
    return footing in ("pact", "grateful") or (footing != "resents" and _fond(game, person))


def is_friend(game: Game, person: str) -> bool:
    """Whether they take the player's side, from loyalty or from knowing the secret."""
    return would_keep_quiet(game, person) or person in game.state.secret_known_to


def ultimatum(state: State) -> Count | None:
    """The reckoning, while it waits for the player's secret or else a show of hands."""
    reckoning = state.counts.get("reckoning")
    return reckoning if reckoning and reckoning.status == "standing" and is_live(state) else None


def onlooker(game: Game) -> str | None:
    """Who would see the player get rid of something. Nobody, just as another is shamed."""
    state = game.state
    if any(d.did == "shamed" and d.tick == state.ticks for d in state.deeds):
        return None
    near = Rng(game.case.lot, "onlooker").shuffled(game.suspects)
    near = [who for who in near if who not in (state.prosecutor, state.away)]
    return near[state.ticks // _STAYS_NEAR % len(near)] if near else None


def kept_back(state: State, person: str) -> Ground | None:
    """What they saw the player get rid of, and could still tell."""
    seen: list[Ground] = [it for it in get_args(Ground) if f"saw:{person}:{it}" in state.threads]
    told = {it.step for it in state.counts.values() if it.status == "upheld"}
    return next((it for it in seen if it not in told and not state.secret_known_to), None)


def can_be_blackmailed(game: Game, person: str) -> bool:
    """Whether they are the prosecutor, and have come clean to the player but not to the room."""
    told = game.state.records.get(knowledge.admission(game.case, person))
    private = told is not None and not told.known_by.issuperset({*game.suspects} - {person})
    return private and person == game.state.prosecutor and is_live(game.state)


def is_doubted(state: State, person: str) -> bool:
    """Whether the whole room has seen that they lie, and so would believe more of them."""
    return any(
        it.of == person and it.why in ("caught", "hid", "changed", "schemed") and len(it.by) > 1
        for it in state.reasons
    )


def could_hear(case: Case, seat: str, witness: str) -> bool:
    """Whether they were next door to the player's secret, with nothing to hide themselves."""
    time = str(case.secrets[seat].time)
    return not knowledge.cover(case, witness, time) and _claims_next_door(case, seat, witness)


def own_clue(game: Game) -> Clue | None:
    return next((c for c in game.case.clues if c.room and Exposes(game.seat) in c.facts), None)


def token_name(game: Game) -> str:
    return game.case.secrets[game.seat].token_name or _UNNAMED_TOKEN


def thing_hidden(game: Game, ground: Ground) -> str:
    clue = own_clue(game)
    return clue.name if clue and ground == "clue" else token_name(game)


def _witness(game: Game) -> str | None:
    """As often a bluff as not. Where they say that they were always tells which."""
    case, seat = game.case, game.seat
    if case.secrets[seat].time is None:
        return None
    rng = Rng(case.lot, "witness")
    others = rng.shuffled(who for who in game.suspects if who != game.state.prosecutor)
    true = [who for who in others if could_hear(case, seat, who)]
    false = [who for who in others if not _claims_next_door(case, seat, who)]
    return next(iter(true + false if rng.chance(0.6) else false + true), None)


def _claims_next_door(case: Case, seat: str, person: str) -> bool:
    time = str(case.secrets[seat].time)
    doors = case.stage.room[knowledge.stay(case, seat, time).room].doors
    return knowledge.account(case, person, time).room in doors


def _outrun_by(case: Case) -> int:
    """The shortest proof is always a tick ahead of the reckoning, so every goal can be won.

    That proof is found by playing, at which point the case has no solution yet.
    """
    if case.solution is None:
        return TICKS
    return max(_RECKONING_FROM, 1 + sum(not isinstance(m, FREE) for m in case.solution.route))


def _fond(game: Game, person: str) -> bool:
    return game.case.stage.fond(person, game.seat)
