"""The schemes open to a suspect, each with the deed that it would answer.

One or two chains are open at a time, and no device is used so often that it stops being an event.
"""

from collections.abc import Iterator

from campfire_engine.mystery.beats import ERRANDS, Doing
from campfire_engine.mystery.game import Game, once_a_position
from campfire_engine.mystery.knowledge import is_gossip_left
from campfire_engine.mystery.plans import Intent
from campfire_engine.mystery.questioning import may_press
from campfire_engine.mystery.schemes import chains, reactions, words
from campfire_engine.mystery.state import TICKS, TICKS_AN_ACT

Choices = dict[Intent, int | None]

_MOST_OPEN = 2
_LAST_SET_UP = TICKS - 4
"""After this tick there would be no time for a payoff."""
_FEWEST_FOR_ERRANDS = 3
_MOST_A_NIGHT: dict[tuple[Doing, ...], int] = {
    ("destroy", "hide"): 1,
    ("destroy", "hide", "search"): 2,
    ("whisper",): 1,
    ("twist",): 1,
    ("ally",): 1,
    ("warn",): 2,
    ("lean",): 1,
    ("whisper", "twist", "warn", "ally", "lean"): 5,
    ("confront",): 1,
    ("stall",): 1,
    ("turn",): 1,
    ("trade", "threaten"): 1,
}
_CONFIDENCES = frozenset({"whisper", "twist", "warn", "ally"})
_ASIDES = frozenset({"trade", "threaten", "appeal", "plead"})
_NEED_A_PAYOFF = reactions.SET_UPS | _ASIDES


@once_a_position
def answers(game: Game) -> list[dict[str, Choices]]:
    """For each open chain, the longest first: who could take it further, and how."""
    found: list[dict[str, Choices]] = []
    spent = _worn_out(game)
    for n in chains.loose_ends(game):
        by_person: dict[str, Choices] = {}
        for who, intent in reactions.to(game, n):
            if intent.aim not in spent and _possible(game, who, intent):
                by_person.setdefault(who, {})[intent] = n
        if not by_person:
            continue
        # A chain travels better through somebody who has had no part in it yet.
        earlier = chains.doers(chains.leading_to(game.state.deeds, n))[:-1]
        newcomers = {who: some for who, some in by_person.items() if who not in earlier}
        # Best of all, it comes to the player.
        callers = {who: some for who, some in by_person.items() if _ASIDES & {i.aim for i in some}}
        found.append(callers or newcomers or by_person)
        if len(found) == _MOST_OPEN:
            break
    return found


def overdue(game: Game) -> bool:
    """Whether a chain has been waiting for its answer since before the last tick."""
    state = game.state
    stale = {n for n in chains.loose_ends(game) if state.ticks - state.deeds[n].tick > 1}
    answered = answers(game) if stale else ()
    return any(n in stale for chain in answered for some in chain.values() for n in some.values())


@once_a_position
def just_begun(game: Game) -> bool:
    """Whether something is under way that nobody has yet had the chance to answer."""
    latest = (n for n, deed in enumerate(game.state.deeds) if deed.turn > game.turn)
    return game.state.away is not None or any(any(reactions.to(game, n)) for n in latest)


def cause_of(game: Game, person: str, intent: Intent) -> int | None:
    for chain in answers(game):
        if intent in chain.get(person, ()):
            return chain[person][intent]
    # Of the ways to begin a chain, only getting rid of a clue answers anything.
    return openings(game, person).get(intent) if intent.aim in ("destroy", "hide") else None


def openings(game: Game, person: str) -> Choices:
    """How they might begin a chain of their own."""
    spent = _worn_out(game)
    fresh = ((it, cause) for it, cause in _openings(game, person) if it.aim not in spent)
    return {it: cause for it, cause in fresh if _possible(game, person, it)}


def _openings(game: Game, person: str) -> Iterator[tuple[Intent, int | None]]:
    state = game.state
    searches = [n for n, d in enumerate(state.deeds) if d.did in ("searched", "search")]
    # Nobody fears for their things until rooms are being searched.
    if searches and state.deeds[searches[-1]].who != person:
        yield from ((intent, searches[-1]) for intent in reactions.cover_ups(game, person))
    for about in game.case.grudges:
        if about != person and (about in game.suspects or about == game.seat):
            digging = (
                *reactions.searches(game, person, about),
                *reactions.rumours(game, person, about),
            )
            yield from ((intent, None) for intent in digging)


def _possible(game: Game, person: str, intent: Intent) -> bool:
    state, aim = game.state, intent.aim
    if state.away in (person, intent.target or person):
        return False
    if aim in _NEED_A_PAYOFF and state.ticks > _LAST_SET_UP:
        return False
    if aim in ERRANDS:
        been_out = any(deed.who == person and deed.did in ERRANDS for deed in state.deeds)
        return not (been_out or state.away or len(game.suspects) < _FEWEST_FOR_ERRANDS)
    if aim in _ASIDES and (game.inspecting or state.footing.get(person) == "pact"):
        return False
    warns_you = aim == "warn" and intent.target == game.seat
    if person == state.prosecutor and (warns_you or aim in _ASIDES - {"threaten"}):
        return False
    if aim in _CONFIDENCES and _at_odds(game, person, str(intent.target)):
        return False
    return _suits(game, person, intent)


def _at_odds(game: Game, person: str, other: str) -> bool:
    """Nobody confides in somebody whom they have worked against, or been openly crossed by."""
    for deed in game.state.deeds:
        against = deed.about if deed.did in _CONFIDENCES else deed.target
        crossed = (deed.who, against) == (other, person) and deed.did not in words.HIDDEN
        if crossed or (deed.who, against) == (person, other):
            return True
    return False


@once_a_position
def _worn_out(game: Game) -> set[Doing]:
    done = [deed.did for deed in game.state.deeds]
    used = (kinds for kinds, most in _MOST_A_NIGHT.items() if sum(map(done.count, kinds)) >= most)
    return {aim for kinds in used for aim in kinds}


def _suits(game: Game, person: str, intent: Intent) -> bool:
    state, case = game.state, game.case
    match intent:
        case Intent("expose" | "trade" | "threaten", target, str(clue)):
            # What is on the table or in the player's pocket is no longer theirs to use.
            too_soon = intent.aim == "expose" and state.ticks < TICKS_AN_ACT
            spent = target == game.seat and (state.question or person in state.secret_known_to)
            return not (too_soon or spent or case.clue[clue].entry in state.records)
        case Intent("whisper" | "twist" | "ally" | "lean", _, about) if about == game.seat:
            return not game.inspecting and state.footing.get(person) != "pact"
        case Intent("repeat", str(target)):
            twisted = any(
                (d.did, d.target, d.about) == ("twist", person, target) for d in state.deeds
            )
            return target != game.seat and (twisted or is_gossip_left(case, target, state.records))
        case Intent("obey", target):
            return target != game.seat or not game.inspecting
        case Intent("deflect", str(target)):
            # It is worth hearing only with gossip that is news.
            return target in game.suspects and is_gossip_left(case, target, state.records)
        case Intent("press"):
            return may_press(game, person)
        case Intent("challenge", target):
            return any((target, time) not in game.accounted for time in case.crime.window)
        case Intent("turn", target):
            return favourite(game, person) not in (None, target)
        case _:
            return True


def favourite(game: Game, person: str) -> str | None:
    """For whom they would vote as things stand."""
    doubts = {of: n for (by, of), n in game.state.suspicion.items() if by == person and n > 0}
    return max(doubts, key=doubts.__getitem__, default=None)
