"""Audio for stored sentences. A URL names a sentence, so it works on any instance at any time."""

from collections.abc import Callable

from cachetools import TTLCache

from campfire.errors import Busy, NotFound
from campfire.games.cache import AnyLoaded
from campfire.narration.audience import hears
from campfire.narration.performances import Performances
from campfire.narration.remote_audio import AHEAD, RemoteAudio, Samples, SentenceRef
from campfire.voice import Clip, Speechless, Voices, clips, local, remote
from campfire_agents.metrics import measure
from campfire_agents.transcript import Sentence

_SILENT = ("off", "browser")
_SHED_SECONDS = 60
_MOST_SHED = 4096


class SentenceAudio:
    def __init__(
        self,
        voices: Voices,
        performances: Performances,
        remote_audio: RemoteAudio,
        overloaded: Callable[[], bool],
        route: str,
    ) -> None:
        self._route = route
        self._voices = voices
        self._performances = performances
        self._remote_audio = remote_audio
        self._overloaded = overloaded
        self._shed: TTLCache[str, bool] = TTLCache(_MOST_SHED, _SHED_SECONDS)

    @property
    def available(self) -> bool:
        """Voice is the first thing given up under load. The browser then does the speaking."""
        if self._voices.mode in _SILENT:
            return False
        if self._overloaded():
            measure("shed", what="voice")
            return False
        return True

    def offer(
        self, loaded: AnyLoaded, turn: int, index: int, sentence: Sentence
    ) -> tuple[str, ...]:
        """The sentence's URL, and then any for its clips. Starts on what will be wanted soon."""
        place, current = SentenceRef(turn, index), loaded.is_at(turn)
        if current and self._sheds(loaded, place):
            return ()
        if not _voice(loaded, sentence):
            return ()
        if current:
            self._prefetch(loaded, place, sentence)
        pieces = _pieces(loaded, place, sentence)
        url = f"{self._route}/{loaded.id}/audio/{turn}/{index}"
        return (url, *(f"{url}?clip={n}" for n in range(len(pieces)) if len(pieces) > 1))

    def expect(self, loaded: AnyLoaded, turn: int, draft: Sentence, opening: bool) -> None:
        """Start on a sentence that is still being checked, or whose moment has not come."""
        # Audio is kept by its words, so all that matters of the place is whether it is the first.
        place = SentenceRef(turn, 0 if opening else 1)
        if loaded.is_at(turn) and self.available and not self._sheds(loaded, place):
            self._prefetch(loaded, place, draft)

    async def audio(
        self,
        loaded: AnyLoaded,
        viewer: str,
        turn: int,
        index: int,
        clip: int | None,
        *,
        streamed: bool = False,
    ) -> Clip | Samples:
        """It is made now if it has not been. Samples go only to one who can take it `streamed`."""
        if self._voices.mode in _SILENT:
            raise NotFound("no_voice", "This server makes no audio.")
        unknown = NotFound("unknown_audio", "Nobody has said that in this game.")
        said = (await self._performances.so_far(loaded, turn))[: index + 1]
        if len(said) <= index or not hears(viewer, loaded, turn, sentence := said[index]):
            raise unknown
        voice, place = loaded.record.voices.get(sentence.speaker, ""), SentenceRef(turn, index)
        pieces = _pieces(loaded, place, sentence)
        if clip is not None and clip >= len(pieces):
            raise unknown
        try:
            if remote(voice) and (
                audio := await self._remote_audio.audio(loaded, turn, said, streamed=streamed)
            ):
                return audio
            return await self._voices.speak(
                local(voice),
                sentence.text if clip is None else pieces[clip],
                sentence.mood,
                urgent=loaded.is_at(turn),
                game_id=loaded.id,
            )
        except Speechless as error:
            raise Busy("speechless", "That line cannot be spoken just now.") from error

    def cut_in(self, loaded: AnyLoaded) -> None:
        self._voices.cancel(loaded.id)

    def _prefetch(self, loaded: AnyLoaded, place: SentenceRef, sentence: Sentence) -> None:
        """Only what the page is about to ask for, unless the work is free and cannot be starved."""
        voice, first = _voice(loaded, sentence), place.index == 0
        if voice and (place.index < AHEAD or not (remote(voice) or self._voices.throttled)):
            for piece in _pieces(loaded, place, sentence):
                self._voices.prefetch(loaded.id, voice, piece, sentence.mood, opening=first)

    def _sheds(self, loaded: AnyLoaded, place: SentenceRef) -> bool:
        """A game whose turn begins while others are waiting goes without for a while.

        So a few keep to the browser's voice, where otherwise all would change at every turn.
        """
        if place.index == 0 and loaded.id not in self._shed and self._voices.busy:
            measure("shed", what="voice")
            self._shed[loaded.id] = True
        return loaded.id in self._shed


def _voice(loaded: AnyLoaded, sentence: Sentence) -> str:
    cast = loaded.record.voices.get(sentence.speaker, "")
    return remote(cast) or cast


def _pieces(loaded: AnyLoaded, place: SentenceRef, sentence: Sentence) -> tuple[str, ...]:
    """A turn's first sentence is cut, to start sooner, unless its voice can stream."""
    whole = place.index or remote(_voice(loaded, sentence))
    return (sentence.text,) if whole else clips(sentence.text)
