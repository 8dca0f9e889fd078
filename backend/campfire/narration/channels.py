"""Puts together a type of game's words, audio and events, from the parts that all types share."""

from collections.abc import Callable
from dataclasses import dataclass

from campfire.games.service import AnyService
from campfire.narration.events import Events
from campfire.narration.leases import Leases, Work
from campfire.narration.performances import Performances
from campfire.narration.remote_audio import RemoteAudio
from campfire.narration.sentence_audio import SentenceAudio
from campfire.narration.storytelling import Storyteller, WrittenLines
from campfire.spending import Spending
from campfire.voice import Voices


@dataclass(frozen=True)
class Channel:
    performances: Performances
    speech: SentenceAudio
    events: Events


@dataclass(frozen=True)
class Channels:
    leases: Leases
    voices: Voices
    remote_audio: RemoteAudio
    spending: Spending
    overloaded: Callable[[], bool]

    def open(
        self,
        games: AnyService,
        route: str,
        written: Callable[[], WrittenLines],
        storyteller: Storyteller | None = None,
        prepare: Work | None = None,
    ) -> Channel:
        """Its audio is served under `route`. Which moves cut a speech short is left to the game."""
        performances = Performances(
            games, self.leases, storyteller, written, prepare, self.spending
        )
        speech = SentenceAudio(self.voices, performances, self.remote_audio, self.overloaded, route)
        performances.on_draft.append(speech.expect)
        return Channel(performances, speech, Events(games, performances, speech))
