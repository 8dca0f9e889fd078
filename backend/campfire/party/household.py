"""The household's record, which is added to in the same commit as a party's last turn."""

from collections.abc import Sequence

from campfire.party.records import HOUSEHOLDS, GuestRecord, Household, LoadedParty
from campfire.stores import Documents, Write
from campfire_engine.party import outcome
from campfire_engine.party.state import Party


async def record(documents: Documents, loaded: LoadedParty) -> Sequence[Write]:
    host = loaded.record.player
    before, version = await documents.get_or(HOUSEHOLDS, host, Household())
    return [HOUSEHOLDS.save(host, before.joined(_tonight(loaded.game)), over=version)]


def _tonight(party: Party) -> Household:
    state, winners = party.state, outcome.winners(party)
    return Household(
        parties=1,
        caught=int(outcome.caught(party)),
        accomplices=int(state.accomplice is not None),
        unmasked=int(outcome.unmasked(party)),
        guests={state.names[it]: GuestRecord(1, int(it in winners)) for it in state.detectives},
    )
