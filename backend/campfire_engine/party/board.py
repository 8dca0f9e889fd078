"""What the whole room can see: who is ruled out, the stories that stand, and where things lie."""

from collections import Counter
from collections.abc import Iterator
from itertools import islice

from campfire_engine.core.rng import Rng
from campfire_engine.deduction import explanation
from campfire_engine.deduction.deduce import Clearance
from campfire_engine.mystery.facts import Account, Admission, Lied, Revised
from campfire_engine.mystery.game import Game
from campfire_engine.mystery.view.labels import title
from campfire_engine.mystery.view.notebook import withdrawn
from campfire_engine.party.log import Sabotage
from campfire_engine.party.phrases import Phrase, phrase
from campfire_engine.party.state import Party, PartyState


def is_helped(game: Game) -> bool:
    """A roomful reads less closely than one player does, so only on hard is it left to itself."""
    return not (game.case.solution and game.case.solution.difficulty == "hard")


def ruled_out(game: Game, already: tuple[str, ...]) -> dict[str, Clearance]:
    """At face value, so a lure can mislead it. The last two are for the room to tell apart."""
    suspects = sorted(game.suspects, key=lambda who: who not in already) if is_helped(game) else ()
    cleared = ((who, why) for who in suspects if (why := game.surmise.elimination(who)))
    return dict(islice(cleared, max(len(game.suspects) - 2, 0)))


def why_cleared(game: Game, who: str, why: Clearance) -> Phrase:
    """A string of alibis is too long to follow by ear."""
    if len(why.alibis) > 1:
        return phrase("cleared-throughout", suspect=game.case.stage.called(who))
    return phrase("cleared", why=explanation.clearing(game.case, None, who, why))


def standing_stories(game: Game) -> Iterator[Account]:
    """Those that their tellers have not given up, newest first."""
    given_up = withdrawn(game)
    for name, entry in reversed(game.notebook.items()):
        story = next(iter(entry.facts), None)
        if entry.source and isinstance(story, Account) and name not in given_up:
            yield story


def lies(game: Game) -> Counter[str]:
    """How many of each suspect's stories have been broken or given up."""
    counted = Counter(person for person, _ in lied_about(game))
    # Two stories may be of the one time, and to have been there is to have lied about that too.
    return counted | Counter({catch.person: 2 for catch in game.reasoning.catches})


def lied_about(game: Game) -> set[tuple[str, str | None]]:
    """Who has, and about what time."""
    facts = (claim.fact for claim in game.claims)
    return {(f.person, f.time) for f in facts if isinstance(f, Admission | Lied | Revised)}


def lying_in(party: Party, room: str) -> tuple[str, ...]:
    """The clues and traces that are still there, in no telling order."""
    game, state = party.game, party.state
    things = [clue.id for clue in game.case.clues if clue.room == room]
    things += [act.trace for act in state.sabotage if act.trace_room == room]
    left = sorted(it for it in things if it != state.kept_back and not is_taken(party, it))
    return tuple(Rng(party.evening.lot, room).shuffled(left))


def is_taken(party: Party, find: str) -> bool:
    gone = any(find in (visit.carried, visit.pocketed) for visit in party.state.visits)
    return gone or is_shown(party, find)


def is_shown(party: Party, find: str) -> bool:
    return find in party.game.notebook or find in party.state.traces


def forgeries(state: PartyState) -> set[str]:
    """The false clues that the room knows to be so."""
    planted = (act for act in state.sabotage if act.act == "plant" and act.trace in state.traces)
    return {clue.id for act in planted for clue in act.clues}


def act_behind(state: PartyState, trace: str) -> Sabotage | None:
    return next((act for act in state.sabotage if act.trace == trace), None)


def lineup(state: PartyState, act: Sabotage) -> tuple[str, ...]:
    assert state.roles
    return state.roles.lineups[act.round - 1]


def trace_text(party: Party, act: Sabotage) -> Phrase:
    stage, state = party.game.case.stage, party.state
    clue = act.clues[0] if act.clues else None
    return phrase(
        f"trace-{act.act}",
        clue=clue.name if clue else "",
        room=stage.room[str(clue.room)].the if clue else "",
        suspect="" if act.act == "bury" else stage.called(act.target),
        tell=tell(party, act),
        fits=tuple(state.names[seat] for seat in lineup(state, act)),
    )


def trace_title(party: Party, act: Sabotage) -> Phrase:
    return phrase("trace-title", tell=tell(party, act))


def card_title(game: Game, card: str) -> str:
    return title(game, game.notebook[card])


def tell(party: Party, act: Sabotage) -> str:
    """What the saboteur left of themselves. It is another thing each round."""
    tells = Rng(party.evening.lot, "tells").shuffled(("boot", "mint", "hair", "crumbs", "ink"))
    return tells[act.round]
