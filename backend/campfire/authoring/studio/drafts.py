"""Work in progress. Every change names the version that it was made from."""

import hashlib
import re
import secrets
from dataclasses import dataclass, replace
from datetime import datetime, timedelta

from campfire.authoring.casefile.format import LONGEST_NAME
from campfire.clock import Clock
from campfire.errors import NotFound, Stale
from campfire.stores import Collection, Conflict, Documents, Query, Stored, Write

MOST_DRAFTS = 500
MOST_VERSIONS = 30
BETWEEN_VERSIONS = timedelta(minutes=5)

_TITLES = [
    re.compile(rf'^( {{0,4}})"?{field}"?: *(?:[>|][-+]?)?(.*(?:\n\1 .*){{0,3}})', re.M | re.I)
    for field in ("title", "setting")
]
"""The rest of the line, and any below it that are indented further."""


@dataclass(frozen=True, slots=True)
class EarlierVersion:
    number: int
    title: str
    saved: datetime


@dataclass(frozen=True, slots=True)
class Card:
    """All of a draft but its text. Its version is the draft's."""

    title: str
    saved: datetime
    work: str | None = None
    """The id under which it is published, if it is."""
    base: str | None = None
    """A digest of what was published under that id when this draft last matched it."""
    earlier: tuple[EarlierVersion, ...] = ()
    """Oldest first."""
    changes: tuple[str, ...] = ()
    """What a model had to change, if it made the draft from a story."""

    @property
    def order(self) -> float:
        return self.saved.timestamp()


@dataclass(frozen=True, slots=True)
class Draft:
    id: str
    version: str
    card: Card
    text: str


CARDS = Collection("drafts", Card, indexed=("order",), owner="nobody")
TEXTS = Collection("draft_texts", str, owner="nobody")
_NEWEST = Query(CARDS, order="order", descending=True)


def digest(source: str | None) -> str | None:
    return source and hashlib.sha256(source.encode()).hexdigest()


class Drafts:
    def __init__(self, documents: Documents, clock: Clock) -> None:
        self._documents, self._clock = documents, clock

    async def cards(self) -> list[Stored[Card]]:
        return await self._documents.find(_NEWEST, limit=MOST_DRAFTS)

    async def get(self, id: str) -> Draft:
        # The card first: if a save comes between, the version is the stale one, which is safe.
        card = await self._documents.get(CARDS, id)
        text = await self._documents.get(TEXTS, id)
        if not (card and text):
            raise NotFound("unknown_draft", "There is no such draft. It may have been discarded.")
        return Draft(id, card.version, card.record, text.record)

    async def at(self, id: str, version: str) -> Draft:
        if (draft := await self.get(id)).version != version:
            raise _overtaken()
        return draft

    async def create(
        self, text: str, work: str | None = None, changes: tuple[str, ...] = ()
    ) -> Draft:
        id = secrets.token_hex(8)
        card = Card(
            _title(text), self._clock(), work, digest(text) if work else None, changes=changes
        )
        version, _ = await self._commit(CARDS.create(id, card), TEXTS.create(id, text))
        return Draft(id, version, card, text)

    async def save(self, id: str, version: str, text: str, *, keep: bool = False) -> Draft:
        """What it replaces is kept as an earlier version now and then, and always with `keep`."""
        draft = await self.get(id)
        # A retry of a save whose answer was lost.
        if draft.text == text:
            return draft
        # Firestore takes a version that it never issued for a malformed request.
        if draft.version != version:
            raise _overtaken()
        earlier, now, writes = [*draft.card.earlier], self._clock(), [TEXTS.put(id, text)]
        saved = draft.card.saved
        # After some minutes of writing, or at the end of a sitting.
        if keep or not earlier or max(saved - earlier[-1].saved, now - saved) >= BETWEEN_VERSIONS:
            number = earlier[-1].number + 1 if earlier else 1
            earlier.append(EarlierVersion(number, draft.card.title, saved))
            writes.append(TEXTS.put(f"{id}.{number}", draft.text))
        if len(earlier) > MOST_VERSIONS:
            # The first is what the draft began as, and stays.
            writes.append(TEXTS.delete(f"{id}.{earlier.pop(1).number}"))
        card = replace(draft.card, title=_title(text), saved=now, earlier=tuple(earlier))
        version, *_ = await self._commit(CARDS.put(id, card, if_version=version), *writes)
        return Draft(id, version, card, text)

    async def earlier_text(self, id: str, number: int) -> str:
        if (text := await self._documents.read(TEXTS, f"{id}.{number}")) is None:
            raise NotFound("unknown_draft", "That version of the draft is no longer kept.")
        return text

    async def published(self, draft: Draft, work: str, source: str) -> Draft:
        card = replace(draft.card, work=work, base=digest(source))
        (version,) = await self._commit(CARDS.put(draft.id, card, if_version=draft.version))
        return Draft(draft.id, version, card, draft.text)

    async def discard(self, id: str, version: str) -> None:
        texts = await self._documents.ids_under(TEXTS, id)
        await self._commit(CARDS.delete(id, if_version=version), *map(TEXTS.delete, texts))

    async def _commit(self, *writes: Write) -> tuple[str, ...]:
        try:
            return await self._documents.commit(*writes)
        except Conflict:
            raise _overtaken() from None


def _overtaken() -> Stale:
    return Stale("draft_changed", "Somebody else has saved this draft since you opened it.")


def _title(text: str) -> str:
    """Found without parsing, since a draft is often broken."""
    written = (" ".join(found[2].split()) for title in _TITLES if (found := title.search(text)))
    titles = (words.removesuffix(",") for words in written if words)
    title = next(titles, "")
    if title[:1] in ("'", '"'):
        title = title[1:].removesuffix(title[0])
    return title[:LONGEST_NAME] or "Untitled"
