"""What is remembered between one spoken line and the next. None of the player's words is."""

from dataclasses import dataclass
from datetime import datetime
from typing import Literal

from campfire.stores import Collection, Documents
from campfire_engine.mystery.moves import Move

Awaited = Literal[
    "anything",
    "idea",  # Moves were suggested, and may be ignored.
    "choice",  # The last line was put back to the player, with what it may have meant.
    "accusation",  # It waits for a spoken yes.
    "form",  # It waits for the client to ask the person.
    "old_or_new",  # A game was asked for while another is unfinished.
    "proof",  # The game is over, and the reasoning has been offered.
    "new_game",
]


@dataclass(frozen=True, slots=True)
class HostSpeech:
    """Something to say, and what the answer to it may be."""

    parts: tuple[str, ...] = ()
    """One for each reply. All but the last end by asking whether to go on."""
    awaits: Awaited = "anything"
    choices: tuple[Move, ...] = ()
    """In the order in which they are spoken."""
    essential: bool = False
    """Whether every part must be heard before play goes on."""


@dataclass(frozen=True, slots=True)
class Conversation:
    games: tuple[str, ...] = ()
    """The one in play comes first."""
    turn: int = 0
    """Of that game, as last told. If it is behind, somebody has played on a screen."""
    at: datetime | None = None
    speech: HostSpeech = HostSpeech()
    """Its first part is what was last said."""
    tips: tuple[str, ...] = ()
    """Those that have been given."""

    @property
    def unfinished(self) -> bool:
        return len(self.speech.parts) > 1


CONVERSATIONS = Collection("conversations", Conversation, owner="player")


class Conversations:
    def __init__(self, documents: Documents) -> None:
        self._documents = documents

    async def of(self, household: str) -> Conversation:
        return await self._documents.read(CONVERSATIONS, household) or Conversation()

    async def keep(self, household: str, conversation: Conversation) -> None:
        await self._documents.commit(CONVERSATIONS.put(household, conversation))
