"""Lines in Google's voices. If one fails or is late, the local ones finish its speech.

So a voice changes at most once in a speech, and the next speech is Google's again.
"""

import asyncio
from collections.abc import AsyncGenerator, Sequence
from contextlib import aclosing, suppress
from dataclasses import dataclass

from cachetools import LRUCache

from campfire.games.cache import AnyLoaded
from campfire.stores import Collection, Documents, Unavailable
from campfire.voice import Clip, Dropped, Recording, Speechless, Voices, remote
from campfire.voice.postprocessing import evened_early
from campfire_agents.metrics import measure
from campfire_agents.transcript import Sentence

AHEAD = 3
"""The page asks for so many lines at once, so a later one can wait as many deadlines."""
_REMEMBERED = 4096

Samples = AsyncGenerator[bytes, None]


@dataclass(frozen=True, slots=True, order=True)
class SentenceRef:
    turn: int
    index: int


HANDOVERS = Collection("handovers", SentenceRef, owner="game")
"""By game: the latest sentence at which a speech went over to the local voices."""


class RemoteAudio:
    def __init__(self, voices: Voices, documents: Documents, deadline: float) -> None:
        self._voices = voices
        self._documents = documents
        self._deadline = deadline
        self._made: LRUCache[tuple[str, SentenceRef], bool] = LRUCache(_REMEMBERED)
        """False for a sentence that was handed over."""

    async def audio(
        self, loaded: AnyLoaded, turn: int, said: Sequence[Sentence], *, streamed: bool
    ) -> Clip | Samples | None:
        """For the last of `said`, or None if the local voices are to say it. Raises `Dropped`."""
        place, speech = SentenceRef(turn, len(said) - 1), _last_speech(turn, said)
        if await self._handed_over(loaded, speech):
            return None
        # The lines before it may still be in the making, and it must go the way that they do.
        *before, own = [
            (at, self._record(loaded, at, sentence))
            for at, sentence in list(speech.items())[-AHEAD:]
            if at == place or (loaded.id, at) not in self._made
        ]
        for at, recording in before:
            begun = await self._in_time(loaded, at, recording)
            if not (begun and await self._whole(loaded, at, recording)):
                return None
        _, recording = own
        if not await self._in_time(loaded, place, recording):
            return None
        if streamed and not recording.task.done():
            return self._streamed(loaded, place, recording, speech[place].text)
        return await self._whole(loaded, place, recording)

    async def _handed_over(self, loaded: AnyLoaded, speech: dict[SentenceRef, Sentence]) -> bool:
        known = [self._made.get((loaded.id, at)) for at in speech]
        if False in known:
            return True
        if None in known[:-1]:
            with suppress(Unavailable):
                stored = await self._documents.get(HANDOVERS, loaded.id)
                return stored is not None and stored.record in speech
        return False

    def _record(self, loaded: AnyLoaded, place: SentenceRef, sentence: Sentence) -> Recording:
        voice, urgent = remote(loaded.record.voices[sentence.speaker]), loaded.is_at(place.turn)
        return self._voices.record(
            voice, sentence.text, sentence.mood, urgent=urgent, game_id=loaded.id
        )

    async def _in_time(self, loaded: AnyLoaded, place: SentenceRef, recording: Recording) -> bool:
        try:
            async with asyncio.timeout(self._deadline * (AHEAD if place.index else 1)):
                await recording.begun()
        except TimeoutError:
            await self._hand_over(loaded, place)
            return False
        return True

    async def _whole(
        self, loaded: AnyLoaded, place: SentenceRef, recording: Recording
    ) -> Clip | None:
        try:
            clip = await recording.clip()
        except Dropped:
            raise
        except Speechless:
            await self._hand_over(loaded, place)
            return None
        return clip if self._made.setdefault((loaded.id, place), True) else None

    async def _streamed(
        self, loaded: AnyLoaded, place: SentenceRef, recording: Recording, text: str
    ) -> Samples:
        try:
            async with aclosing(evened_early(recording.samples(), text, recording.gain)) as pieces:
                async for piece in pieces:
                    yield piece
        except Speechless:
            await self._whole(loaded, place, recording)
            raise
        await self._whole(loaded, place, recording)

    async def _hand_over(self, loaded: AnyLoaded, place: SentenceRef) -> None:
        if self._made.get((loaded.id, place)) is not False:
            self._made[loaded.id, place] = False
            measure("fallback", reason="voice")
            with suppress(Unavailable):
                await self._documents.commit(HANDOVERS.put(loaded.id, place))


def _last_speech(turn: int, said: Sequence[Sentence]) -> dict[SentenceRef, Sentence]:
    """One speaker's stretch of a beat."""
    start, last = len(said) - 1, said[-1]
    while start and (said[start - 1].beat, said[start - 1].speaker) == (last.beat, last.speaker):
        start -= 1
    return {SentenceRef(turn, n): said[n] for n in range(start, len(said))}
