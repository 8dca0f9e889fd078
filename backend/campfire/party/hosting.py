"""Puts together what hosting parties takes, from the parts that every game shares."""

from functools import partial

from campfire.clock import Clock
from campfire.config import Config
from campfire.narration.channels import Channel
from campfire.narration.leases import Leases
from campfire.party import household
from campfire.party.codes import CodeGuesses
from campfire.party.dealing import Dealer
from campfire.party.feeds import RoomFeeds
from campfire.party.records import LoadedParty, PartyGames
from campfire.party.service import Parties
from campfire.stores import Documents
from campfire_engine.party.log import Quiet

AUDIO_ROUTE = "/api/party-games"


class PartyHosting:
    def __init__(
        self,
        games: PartyGames,
        channel: Channel,
        leases: Leases,
        documents: Documents,
        deal: Dealer,
        config: Config,
        clock: Clock,
    ) -> None:
        self.games = games
        self.speech, self.events = channel.speech, channel.events
        self.rooms = Parties(games, documents, deal, CodeGuesses(config, documents, clock), clock)
        self.feeds = RoomFeeds(self.rooms, clock)
        self._leases = leases
        games.on_move.append(self._cut_in)
        games.on_end.append(partial(household.record, documents))

    def _cut_in(self, loaded: LoadedParty) -> None:
        """Most moves are silent, and leave the television to go on talking."""
        *earlier, latest = loaded.game.log
        if latest.beats or Quiet() in latest.effects:
            self._leases.drop(loaded, max(n for n, turn in enumerate(earlier) if turn.beats))
            self.speech.cut_in(loaded)
