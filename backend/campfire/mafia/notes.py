"""ADK's memory service, over our store: one note for each of each visitor's agents."""

from collections.abc import Mapping, Sequence

from google.adk.memory import BaseMemoryService
from google.adk.memory.base_memory_service import SearchMemoryResponse
from google.adk.memory.memory_entry import MemoryEntry
from google.adk.sessions import Session
from google.genai import types

from campfire.stores import Collection, Documents

NOTES = Collection("mafia_notes", str, owner="player", merge=lambda going, staying: staying)
_AUTHOR = "Your own note from earlier games"


def note_id(visitor: str, character: str) -> str:
    """It is the agent's `user_id` too, so no search can reach another visitor's."""
    return f"{visitor}.{character}"


class StoredNotes(BaseMemoryService):
    def __init__(self, documents: Documents) -> None:
        self._documents = documents

    async def search_memory(
        self, *, app_name: str, user_id: str, query: str
    ) -> SearchMemoryResponse:
        """The note is short, and bears on every move, so any query finds it."""
        note = await self._documents.read(NOTES, user_id)
        found = [MemoryEntry(content=types.ModelContent(note), author=_AUTHOR)] if note else []
        return SearchMemoryResponse(memories=found)

    async def add_memory(
        self,
        *,
        app_name: str,
        user_id: str,
        memories: Sequence[MemoryEntry],
        custom_metadata: Mapping[str, object] | None = None,
    ) -> None:
        """Replaces the note."""
        parts = (part.text or "" for each in memories for part in each.content.parts or ())
        await self._documents.commit(NOTES.put(user_id, " ".join(parts)))

    async def add_session_to_memory(self, session: Session) -> None:
        """A session is one move, which is not worth keeping. The note is written after the game."""

    async def of_visitor(self, visitor: str) -> dict[str, str]:
        """By character."""
        found = await self._documents.get_many(
            NOTES, await self._documents.ids_under(NOTES, visitor)
        )
        return {id.removeprefix(f"{visitor}."): it.record for id, it in found.items()}
