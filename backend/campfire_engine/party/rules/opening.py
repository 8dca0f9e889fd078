"""The lobby, the dealing of roles, and the cold open."""

from itertools import cycle, islice

from campfire_engine.core.rng import Rng
from campfire_engine.mystery.rules import unprompted
from campfire_engine.mystery.state import POINTS
from campfire_engine.party import allowances
from campfire_engine.party.evening import ROUNDS
from campfire_engine.party.log import PhaseBegun, RolesDealt, Seated
from campfire_engine.party.rules.draft import PartyDraft

ACCOMPLICE_CHANCE = {1: 0.0, 2: 0.5, 3: 0.65, 4: 0.9, 5: 0.9, 6: 0.9}


def welcome(draft: PartyDraft, seat: str, name: str) -> None:
    draft.do(Seated(seat, name))
    if draft.state.phase == "lobby":
        seated = seat in draft.state.detectives
        draft.prompt(
            "welcome" if seated else "welcome-audience", guest=name, seat=len(draft.state.names)
        )


def start(draft: PartyDraft) -> None:
    state, lot = draft.state, Rng(draft.evening.lot, "roles")
    guests, here = state.detectives, state.present
    accomplice = lot.pick(here) if lot.chance(ACCOMPLICE_CHANCE[len(here)]) else None
    draft.do(PhaseBegun("opening", 0))
    stage = draft.stage
    draft.announce(
        "cold-open", title=draft.game.case.title, victim=stage.victim.name, role=stage.victim.role
    )
    # A party has no inquiries, so the inspector's points are spent before it begins.
    scene = draft.scene(points=POINTS)
    unprompted.open_night(scene)
    draft.enact(scene)
    fits = lineups(here, accomplice, lot)
    draft.do(RolesDealt(guests, accomplice, fits, allowances.clincher(draft.game)))
    draft.announce("roll-call", suspects=tuple(who.called for who in stage.cast))


def lineups(
    guests: tuple[str, ...], accomplice: str | None, lot: Rng
) -> tuple[tuple[str, ...], ...]:
    """The accomplice alone fits all three traces. With no accomplice, nobody does."""
    if len(guests) < 2:
        return ()
    innocent = cycle(lot.shuffled(seat for seat in guests if seat != accomplice))
    # Between them they rule out as many as there are guests, either way, and the last the most.
    cleared = ({*islice(innocent, (len(guests) + n) // ROUNDS)} for n in range(ROUNDS))
    return tuple(tuple(seat for seat in guests if seat not in each) for each in cleared)
