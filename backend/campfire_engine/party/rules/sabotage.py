"""The accomplice's one act a round. With no accomplice, the culprit does the same unaided.

Each goes through the tampering door, and leaves a trace that fits some of the guests.
"""

from collections.abc import Iterator
from dataclasses import replace

from campfire_engine.core.rng import Rng
from campfire_engine.mystery.beats import Tampered
from campfire_engine.mystery.case import Clue
from campfire_engine.mystery.facts import Suggests
from campfire_engine.mystery.rules.scene import Scene
from campfire_engine.mystery.schemes import tampering
from campfire_engine.party import allowances, board
from campfire_engine.party.log import Picked, Sabotage
from campfire_engine.party.rules.draft import PartyDraft
from campfire_engine.party.state import Party
from campfire_engine.text.grammar import fill, slug


def options(party: Party) -> tuple[Sabotage, ...]:
    """At most one of each kind. A guest who plays alone is left in peace."""
    game, roles = party.game, party.state.roles
    if not (roles and roles.lineups and (needed := allowances.needed(game))):
        return ()
    left = allowances.left(party)
    # A buried clue wastes a search and a coached suspect a question. A false lead can be ignored.
    costs = {
        "bury": (1, left.searches - needed.searches),
        "coach": (1, left.questions - needed.questions),
        "plant": (0, 0),
    }
    return tuple(
        act
        for act in _ideas(party)
        for stall, spare in [costs[act.act]]
        if tampering.allows(game, act.clues, stall=stall, spare=max(spare, 0))
    )


def _ideas(party: Party) -> Iterator[Sabotage]:
    game, round = party.game, party.round
    case, lot = game.case, Rng(party.evening.lot, "sabotage", round)
    rooms = list(case.stage.room)
    buried = {act.target for act in party.state.sabotage}
    out_of_reach = {*buried, party.state.kept_back}
    if clues := [clue for clue in allowances.needed_clues(game) if clue.id not in out_of_reach]:
        clue = lot.pick(clues)
        elsewhere = lot.shuffled(room for room in rooms if room != clue.room)
        barest = min(elsewhere, key=lambda room: len(board.lying_in(party, room)))
        yield Sabotage("bury", round, clue.id, str(clue.room), (replace(clue, room=barest),))
    # The culprit is no likelier to be coached than anybody, or a silence would name them.
    cleared = party.state.crossed_off
    in_doubt = [who for who in game.suspects if who not in cleared]
    yield Sabotage("coach", round, lot.pick(in_doubt), lot.pick(rooms))
    innocents = [who for who in lot.shuffled(game.suspects) if who != case.crime.killer]
    framed = min(innocents, key=lambda who: (who in cleared, who in buried))
    hiding_place, trace_room = lot.shuffled(rooms)[:2]
    if forged := _forged(party, framed, hiding_place):
        yield Sabotage("plant", round, framed, trace_room, (forged,))


def _forged(party: Party, framed: str, room: str) -> Clue | None:
    case = party.game.case
    slots = {"name": case.stage.called(framed), "victim": case.stage.victim.called}
    for it in Rng(party.evening.lot, "forgeries").shuffled(party.evening.forgeries):
        if slug(it.name) not in case.clue:
            return Clue(slug(it.name), it.name, fill(it.text, slots), room, (Suggests(framed),))
    return None


def commit(draft: PartyDraft, scene: Scene) -> None:
    """An accomplice who has not chosen in time is chosen for, and so cannot hide by idling."""
    state, seat = draft.state, draft.state.accomplice
    if not state.offered:
        return
    chosen = state.votes(f"sabotage.{state.round}").get(seat or "")
    act = next((it for it in state.offered if it.act == chosen), None)
    draft.do(act := act or draft.lot.pick(state.offered))
    if act.clues:
        scene.quietly(Tampered(act.clues))
    if seat:
        # Their eye falls on somebody too, or the count of wary looks would give them away.
        others = [other for other in state.detectives if other != seat]
        draft.do(Picked(f"watch.{state.round}", seat, draft.lot.pick(others)))
