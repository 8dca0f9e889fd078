"""Mafia's games, stream and audio, built from the parts that the mystery uses too."""

from campfire.config import Config
from campfire.games.mafia import MafiaGames
from campfire.mafia import roster
from campfire.mafia.notes import StoredNotes
from campfire.mafia.opponents import Opponents
from campfire.mafia.service import MafiaService
from campfire.narration.channels import Channels
from campfire.stores import Documents
from campfire_agents.llm.models import Models
from campfire_agents.mafia.script import WrittenMafia

ROUTE = "/api/mafia"


class MafiaHosting:
    def __init__(
        self,
        games: MafiaGames,
        channels: Channels,
        documents: Documents,
        models: Models | None,
        config: Config,
    ) -> None:
        seated = roster.configured(models.config if models else config, config.mafia_roster)
        opponents = Opponents(seated, StoredNotes(documents), config, models)
        reader = models.reader if models else None
        self.service = MafiaService(games, documents, opponents, channels.spending, reader)
        # A model's words are part of its move, so there is no storyteller to wait for.
        channel = channels.open(games, ROUTE, WrittenMafia)
        self.speech, self.events = channel.speech, channel.events
