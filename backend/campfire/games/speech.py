"""Audio for stored sentences. A URL names a sentence, so it works on any instance at any time."""

from collections.abc import Callable

from campfire.games.performances import Performances
from campfire.games.sitting import Sitting
from campfire.refusals import Busy, NotFound
from campfire.telemetry import measure
from campfire.voice import Speechless, Voices, clips
from campfire_agents.spoken import Sentence


class Speech:
    def __init__(
        self, voices: Voices, performances: Performances, strained: Callable[[], bool]
    ) -> None:
        self._voices = voices
        self._performances = performances
        self._strained = strained

    @property
    def available(self) -> bool:
        """Voice is the first thing given up under load. The browser then does the speaking."""
        if self._voices.mode in ("off", "browser"):
            return False
        if self._voices.busy or self._strained():
            measure("shed", what="voice")
            return False
        return True

    def offer(self, sitting: Sitting, turn: int, index: int, sentence: Sentence) -> tuple[str, ...]:
        """The sentence's URL, and then any for its clips. Starts on what will be wanted soon."""
        if not (voice := sitting.record.voices.get(sentence.speaker)):
            return ()
        pieces = clips(sentence.text) if index == 0 else (sentence.text,)
        if sitting.is_at(turn):
            for piece in pieces:
                self._voices.prefetch(sitting.id, voice, piece, sentence.mood)
        url = f"/api/games/{sitting.id}/audio/{turn}/{index}"
        return (url, *(f"{url}?clip={n}" for n in range(len(pieces)) if len(pieces) > 1))

    async def audio(self, sitting: Sitting, turn: int, index: int, clip: int | None) -> bytes:
        """An MP3, which is made now if it has not been."""
        sentence = await self._performances.sentence(sitting, turn, index)
        pieces = clips(sentence.text) if sentence else ()
        if sentence is None or (clip is not None and clip >= len(pieces)):
            raise NotFound("unknown_audio", "Nobody has said that in this game.")
        try:
            return await self._voices.speak(
                sitting.record.voices.get(sentence.speaker, ""),
                sentence.text if clip is None else pieces[clip],
                sentence.mood,
                urgent=sitting.is_at(turn),
                game_id=sitting.id,
            )
        except Speechless as error:
            raise Busy("speechless", "That line cannot be spoken just now.") from error

    def cut_in(self, sitting: Sitting) -> None:
        self._voices.cancel(sitting.id)
