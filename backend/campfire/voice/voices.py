"""The chain of speakers, behind one cache."""

import asyncio
import hmac
import json
import logging
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from functools import partial
from typing import Literal, Self

from campfire.stores import Media, Unavailable
from campfire.voice.mastering import evened, mp3
from campfire.voice.piper import Piper
from campfire.voice.queue import SpeechQueue, Ticket, next_ticket
from campfire.voice.settings import VoiceSettings
from campfire.voice.speaker import Speaker, Speechless, roles_on
from campfire.voice.speech import sayable
from campfire.voice.takes import parted
from campfire_agents.spoken import NARRATOR
from campfire_engine.stage import Stage
from campfire_engine.traits import Mood

Mode = Literal["piper", "gemini", "browser", "off"]

log = logging.getLogger(__name__)

LONGEST_TEXT = 1000
_BUSY_AT = 12
"""Listeners kept waiting, for each lane: about three seconds of Piper's time."""
_MOST_AHEAD = 200
_CLIP_VERSION = 1
"""Part of every clip's name. Raise it when the same words would come out differently."""


@dataclass(frozen=True, slots=True)
class _Line:
    voice_id: str
    texts: tuple[str, ...]
    mood: Mood


@dataclass(slots=True)
class _Order:
    """A clip in the making. It is dropped when no game wants it any longer."""

    ticket: Ticket
    clip: asyncio.Task[tuple[bytes, ...]]
    games: set[str | None] = field(default_factory=set)


class Voices:
    """A voice id names a voice for each speaker that was cast, as in "gemini=…;piper=…"."""

    def __init__(
        self, chain: Sequence[Speaker], media: Media, secret: str, *, muted: bool = False
    ) -> None:
        self.notice: str | None = None
        """Why the browser is speaking, when that was not the choice."""
        self._chain = chain
        self._ready: list[Speaker] = []
        self._queues = {speaker.name: SpeechQueue(speaker.lanes) for speaker in chain}
        self._media = media
        self._secret = secret.encode()
        self._muted = muted
        self._orders: dict[_Line, _Order] = {}

    @classmethod
    def from_settings(
        cls, settings: VoiceSettings, media: Media, secret: str, gemini: Speaker | None = None
    ) -> Self:
        if settings.voice == "gemini" and gemini is None:
            raise ValueError("CAMPFIRE_VOICE is gemini, but GOOGLE_API_KEY is not set.")
        chain = [gemini] if gemini else []
        if settings.voice in ("auto", "piper"):
            chain.append(Piper(settings.voice_folder))
        return cls(chain, media, secret, muted=settings.voice == "off")

    @property
    def mode(self) -> Mode:
        if self._muted:
            return "off"
        return self._ready[0].name if self._ready else "browser"

    @property
    def busy(self) -> bool:
        """Whether a new game would be kept waiting for its voices."""
        return any(self._listening(each) >= _BUSY_AT * each.lanes for each in self._ready)

    async def prepare(self) -> None:
        """Download, load and warm each speaker, and go on without any that cannot speak."""
        ready: list[Speaker] = []
        reasons: list[str] = []
        for speaker in self._chain:
            try:
                await speaker.prepare()
                ready.append(speaker)
            except Speechless as reason:
                log.warning("%s", reason)
                reasons.append(str(reason))
        self._ready = ready
        if reasons and not ready:
            self.notice = " ".join([*reasons, "Your browser will do the speaking."])

    def cast(self, stage: Stage, seat: str) -> dict[str, str]:
        """A voice id for everyone who may speak, to be kept with the game."""
        roles = roles_on(stage, seat)
        casts = {speaker.name: speaker.cast(roles) for speaker in self._chain}
        return {
            who: ";".join(f"{name}={cast[who]}" for name, cast in casts.items() if cast)
            for who in (NARRATOR, *(role.id for role in roles))
        }

    async def speak(
        self,
        voice_id: str,
        text: str,
        mood: Mood = "calm",
        *,
        urgent: bool = True,
        game_id: str | None = None,
    ) -> bytes:
        """An MP3. Raises `Speechless` if no speaker can make it, or its game has moved on."""
        (clip,) = await self.speak_joined(voice_id, (text,), mood, urgent=urgent, game_id=game_id)
        return clip

    async def speak_joined(
        self,
        voice_id: str,
        texts: tuple[str, ...],
        mood: Mood,
        *,
        urgent: bool,
        game_id: str | None,
    ) -> tuple[bytes, ...]:
        """An MP3 for each text, all spoken in one breath and at the cost of one request."""
        clip = self._order(_Line(voice_id, texts, mood), game_id, urgent=urgent)
        # Waiting, unlike awaiting, leaves the clip to its other listeners if this one goes away.
        await asyncio.wait([clip])
        if clip.cancelled():
            raise Speechless("The game has moved on from that line.")
        return clip.result()

    def prefetch(self, game_id: str, voice_id: str, text: str, mood: Mood = "calm") -> None:
        """Make a clip when nobody is waiting for another."""
        if self._ready and len(self._orders) < _MOST_AHEAD:
            self._order(_Line(voice_id, (text,), mood), game_id, urgent=False)

    def cancel(self, game_id: str) -> None:
        """Drop whatever only this game wanted, even in the middle of making it."""
        for line, order in list(self._orders.items()):
            order.games.discard(game_id)
            if not order.games:
                order.clip.cancel()
                del self._orders[line]

    async def close(self) -> None:
        clips = [order.clip for order in self._orders.values()]
        for clip in clips:
            clip.cancel()
        await asyncio.gather(*clips, return_exceptions=True)

    def _listening(self, speaker: Speaker) -> int:
        orders = (o for line, o in self._orders.items() if line.voice_id.startswith(speaker.name))
        return len({game for order in orders if order.ticket.urgent for game in order.games})

    def _order(
        self, line: _Line, game_id: str | None, *, urgent: bool
    ) -> asyncio.Task[tuple[bytes, ...]]:
        order = self._orders.get(line)
        if order is None:
            ticket = next_ticket(urgent=urgent)
            order = _Order(ticket, asyncio.create_task(self._clip(line, ticket)))
            order.clip.add_done_callback(partial(self._settle, line, order))
            self._orders[line] = order
        elif urgent:
            order.ticket.urgent = True
            for queue in self._queues.values():
                queue.reorder()
        order.games.add(game_id)
        return order.clip

    def _settle(self, line: _Line, order: _Order, clip: asyncio.Task[tuple[bytes, ...]]) -> None:
        if self._orders.get(line) is order:
            del self._orders[line]
        if not clip.cancelled() and (error := clip.exception()):
            log.warning("A line went unspoken: %s", error)

    async def _clip(self, line: _Line, ticket: Ticket) -> tuple[bytes, ...]:
        if sum(map(len, line.texts)) > LONGEST_TEXT:
            raise Speechless(f"A spoken line may have at most {LONGEST_TEXT} characters.")
        texts = [sayable(text) for text in line.texts]
        if not any(letter.isalnum() for text in texts for letter in text):
            raise Speechless("The line has no words to say.")
        voices = dict(part.partition("=")[::2] for part in line.voice_id.split(";"))
        failure = Speechless("No speaker here has that voice.")
        for speaker in self._ready:
            if voice := voices.get(speaker.name):
                try:
                    return await self._clip_by(speaker, voice, texts, line.mood, ticket)
                except Speechless as reason:
                    failure = reason
        raise failure

    async def _clip_by(
        self, speaker: Speaker, voice: str, texts: Sequence[str], mood: Mood, ticket: Ticket
    ) -> tuple[bytes, ...]:
        # Keyed, so that nobody can learn from a name whether a guessed line was ever spoken.
        content = json.dumps([_CLIP_VERSION, speaker.name, voice, texts, mood]).encode()
        stem = hmac.new(self._secret, content, "sha256").hexdigest()[:32]
        names = [f"audio/{stem}-{n}.mp3" for n in range(len(texts))]
        # The store is only a cache, so the voice goes on without it.
        with suppress(Unavailable):
            kept = tuple(filter(None, await asyncio.gather(*map(self._media.get, names))))
            if len(kept) == len(names):
                return kept
        words = " ".join(texts)
        say = partial(speaker.say, voice, words, mood)
        speech = await self._queues[speaker.name].run(ticket, say)
        clips = await asyncio.to_thread(
            lambda: tuple(map(mp3, parted(evened(speech, words, mood), texts)))
        )
        with suppress(Unavailable):
            await asyncio.gather(
                *(
                    self._media.put(n, clip, "audio/mpeg")
                    for n, clip in zip(names, clips, strict=True)
                )
            )
        return clips
