"""Audio for stored sentences. A URL names a sentence, so it works on any instance at any time."""

from collections.abc import Callable

from campfire.games.performances import Performances
from campfire.games.recital import Place, Recital, joins
from campfire.games.sitting import Sitting
from campfire.refusals import Busy, NotFound
from campfire.telemetry import measure
from campfire.voice import Speechless, Voices, clips, local, remote
from campfire_agents.spoken import Sentence

_SILENT = ("off", "browser")


class Speech:
    def __init__(
        self,
        voices: Voices,
        performances: Performances,
        recital: Recital,
        strained: Callable[[], bool],
    ) -> None:
        self._voices = voices
        self._performances = performances
        self._recital = recital
        self._strained = strained

    @property
    def available(self) -> bool:
        """Voice is the first thing given up under load. The browser then does the speaking."""
        if self._voices.mode in _SILENT:
            return False
        if self._voices.busy or self._strained():
            measure("shed", what="voice")
            return False
        return True

    def offer(self, sitting: Sitting, turn: int, index: int, sentence: Sentence) -> tuple[str, ...]:
        """The sentence's URL, and then any for its clips. Starts on what will be wanted soon."""
        voice = sitting.record.voices.get(sentence.speaker, "")
        url = f"/api/games/{sitting.id}/audio/{turn}/{index}"
        if remote(voice) and not self._recital.handed_over(sitting, Place(turn, index)):
            # Joined takes wait to be asked for, so that a line that is cut off costs no quota.
            if sitting.is_at(turn) and not (index and joins(sitting, turn)):
                self._voices.prefetch(sitting.id, remote(voice), sentence.text, sentence.mood)
            return (url,)
        if not (voice := local(voice)):
            return ()
        pieces = clips(sentence.text) if index == 0 else (sentence.text,)
        if sitting.is_at(turn):
            for piece in pieces:
                self._voices.prefetch(sitting.id, voice, piece, sentence.mood)
        return (url, *(f"{url}?clip={n}" for n in range(len(pieces)) if len(pieces) > 1))

    async def audio(self, sitting: Sitting, turn: int, index: int, clip: int | None) -> bytes:
        """An MP3, which is made now if it has not been."""
        if self._voices.mode in _SILENT:
            raise NotFound("no_voice", "This server makes no audio.")
        sentence = await self._performances.sentence(sitting, turn, index)
        pieces = clips(sentence.text) if sentence else ()
        if sentence is None or (clip is not None and clip >= len(pieces)):
            raise NotFound("unknown_audio", "Nobody has said that in this game.")
        voice, place = sitting.record.voices.get(sentence.speaker, ""), Place(turn, index)
        try:
            if (
                remote(voice)
                and clip is None
                and (mp3 := await self._recital.audio(sitting, place))
            ):
                return mp3
            return await self._voices.speak(
                local(voice),
                sentence.text if clip is None else pieces[clip],
                sentence.mood,
                urgent=sitting.is_at(turn),
                game_id=sitting.id,
            )
        except Speechless as error:
            raise Busy("speechless", "That line cannot be spoken just now.") from error

    def cut_in(self, sitting: Sitting) -> None:
        self._voices.cancel(sitting.id)
