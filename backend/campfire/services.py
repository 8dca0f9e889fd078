"""Builds and holds everything that a running game needs. Tests swap parts by keyword."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, asynccontextmanager, suppress
from datetime import timedelta
from functools import partial

from campfire import content
from campfire.agentplay.training.runs import Runs
from campfire.agentplay.watch.agent_players import AgentPlayers
from campfire.agentplay.watch.service import WatchService
from campfire.art.painter import Painter
from campfire.art.paintings import Paintings
from campfire.assistant.conversation import Conversations
from campfire.assistant.television import TelevisionCodes
from campfire.authoring.studio.access import StudioAccess
from campfire.authoring.studio.drafts import Drafts
from campfire.authoring.studio.play_stats import PlayCounter
from campfire.authoring.studio.service import StudioService
from campfire.clock import Clock, now
from campfire.config import Config, Misconfigured
from campfire.content.library import Library
from campfire.daily.challenge import Challenge
from campfire.daily.nightly_job import NightlyJob
from campfire.daily.schedule import DailySchedule
from campfire.daily.shared_lines import SharedLines
from campfire.friends.boards import Boards
from campfire.friends.invitations import Invitations
from campfire.games.case_provider import CaseProvider
from campfire.games.familiarity import Familiarity
from campfire.games.mafia import MAFIA
from campfire.games.mystery import MYSTERY
from campfire.games.service import GameService
from campfire.load_shedding import LoadShedder
from campfire.mafia.hosting import MafiaHosting
from campfire.narration.case_writing import CaseWriting
from campfire.narration.channels import Channels
from campfire.narration.leases import Leases
from campfire.narration.remote_audio import RemoteAudio
from campfire.parser import LocalReader, Reader
from campfire.party import dealing
from campfire.party.codes import CodeGuesses
from campfire.party.hosting import AUDIO_ROUTE, PartyHosting
from campfire.party.records import PARTY
from campfire.party.storytelling import PartyLines, PartyStoryteller
from campfire.rate_limits import Limits
from campfire.spending import Spending
from campfire.stores import Documents, Media, Unavailable
from campfire.stores.factory import open_documents, open_media
from campfire.translation.interpreter import Interpreters
from campfire.voice import GeminiSpeaker, Quota, Voices
from campfire.voice.casting import Casting
from campfire.voice.google import speech_service
from campfire.voice.transcription import Transcriber
from campfire_agents.llm.models import Models
from campfire_agents.narrator.narrator import Narrator
from campfire_agents.scripted.written import WrittenGame
from campfire_agents.writer import Writer

SWEEP_SECONDS = 3600


class Services:
    def __init__(
        self,
        config: Config,
        *,
        models: Models | None = None,
        clock: Clock = now,
        documents: Documents | None = None,
        media: Media | None = None,
        voices: Voices | None = None,
        reader: Reader | None = None,
        writer: Writer | None = None,
        narrator: Narrator | None = None,
    ) -> None:
        live = models is not None or narrator is not None
        self.config = config
        self.clock = clock
        self.models = models
        self.documents = documents or open_documents(config)
        self.media = media or open_media(config)
        self.spending = Spending(self.documents, config, clock)
        gemini = self.remote_speaker = None if voices else self._gemini_speaker()
        self.voices = voices or Voices.configured(config, self.media, gemini)
        self.paintings = Paintings(self._painter(), self.documents, self.spending, clock)
        self.reader = reader or LocalReader(config)
        self.writer = writer or (Writer(models) if models and models.role("writer") else None)
        self.library = Library(self.documents, lambda: clock().date())
        self.limits = Limits(config, self.documents, clock)
        self.load_shedder = LoadShedder()

        casting = Casting(self.voices, gemini)
        self.games = GameService(MYSTERY, self.documents, self.media, casting, clock, planned=live)
        self.case_provider = CaseProvider(self.library, self.load_shedder)
        self.familiarity = Familiarity(self.documents, self.games)
        self.transcriber = Transcriber.among(models, self.spending)
        lines = SharedLines(self.documents, clock)
        self.narrator = narrator or Narrator(models, lines)
        self.leases = Leases(self.documents, clock)
        writing = CaseWriting(self.games, self.case_provider, self.spending, self.writer)
        remote_audio = RemoteAudio(self.voices, self.documents, config.voice_deadline)
        channels = Channels(
            self.leases, self.voices, remote_audio, self.spending, self.load_shedder.sheds_voice
        )
        told = channels.open(
            self.games, "/api/games", WrittenGame, self.narrator if live else None, writing.prepare
        )
        self.performances, self.speech, self.events = told.performances, told.speech, told.events
        self.games.on_move += [self.performances.cut_in, self.speech.cut_in]
        self.runs = Runs(config.runs)
        agents = AgentPlayers(models, config, self.spending, self.runs)
        self.watching = WatchService(self.documents, self.games, agents)

        tables = GameService(MAFIA, self.documents, self.media, casting, clock)
        self.mafia = MafiaHosting(tables, channels, self.documents, models, config)

        daily_schedule = DailySchedule(self.library, config.key, clock)
        self.challenge = Challenge(self.documents, self.games, daily_schedule, config.key, clock)
        self.games.on_end.append(self.challenge.settle)
        self.nightly_job = NightlyJob(
            daily_schedule, self.library, self.voices, self.spending, lines, models, self.writer
        )
        self.invitations = Invitations(
            self.documents, self.games, self.challenge, self.library, config.key
        )
        guesses = CodeGuesses(config, self.documents, clock)
        self.conversations = Conversations(self.documents)
        self.television_codes = TelevisionCodes(self.documents, self.games, guesses, clock)
        self.boards = Boards(self.documents, clock)

        self.studio_access = StudioAccess(config)
        self.studio = StudioService(Drafts(self.documents, clock), self.library, self.media)
        self.play_counter = PlayCounter(self.documents, self.library)
        self.games.on_end.append(self.play_counter.count)

        self.shared_url: str | None = None
        """Where other devices on the network can reach this server, once it is listening."""
        parties = GameService(PARTY, self.documents, self.media, casting, clock)
        self.interpreters = Interpreters(models)
        host = PartyStoryteller(self.narrator, self.interpreters) if live else None
        television = channels.open(
            parties, AUDIO_ROUTE, partial(PartyLines, self.interpreters), host
        )
        dealer = partial(dealing.deal, self.case_provider, self.interpreters)
        self.parties = PartyHosting(
            parties, television, self.leases, self.documents, dealer, config, clock
        )

    @classmethod
    def configured(cls, config: Config) -> "Services":
        """With whichever models and voices the configuration names."""
        try:
            return cls(config, models=Models.configured(config))
        except ValueError as error:
            raise Misconfigured(str(error)) from error

    @property
    def notices(self) -> list[str]:
        """What could not be loaded, in words for a player."""
        return [part.notice for part in (self.voices, self.reader, self.narrator) if part.notice]

    @asynccontextmanager
    async def running(self, *, warm: bool = True) -> AsyncIterator["Services"]:
        """Opens and closes. To `warm` is to load now what the first player would wait for."""
        async with AsyncExitStack() as stack:
            stack.push_async_callback(self.documents.close)
            stack.push_async_callback(self.voices.close)
            stack.callback(self.case_provider.close)
            stack.callback(self.studio.close)
            stack.push_async_callback(self.leases.close)
            stack.push_async_callback(self.parties.feeds.close)
            await asyncio.gather(self.voices.prepare(), *([self._warm()] if warm else []))
            stack.callback(asyncio.create_task(self._sweep_hourly()).cancel)
            # Cloud Run gives an idle instance no CPU, so there a scheduled job does this.
            if warm and self.config.cloud_run_service is None:
                stack.callback(asyncio.create_task(self.nightly_job.nightly(self.clock)).cancel)
            yield self

    def admit_game(self, visitor: str) -> None:
        """Raises unless this server has room for a new game, and this visitor may have one."""
        self.load_shedder.admit_game()
        self.limits.new_game(visitor)

    async def sweep(self) -> None:
        """Clear out old caches, and old games if the operator has asked for that."""
        await self.documents.sweep(self.clock())
        await self.media.sweep(self.clock())
        if days := self.config.keep_days:
            await self.games.expire(timedelta(days=days))

    def _gemini_speaker(self) -> GeminiSpeaker | None:
        config = self.config
        service = speech_service(config, self.models.client if self.models else None)
        if service is None or config.voice not in ("auto", "gemini"):
            return None
        a_day, a_minute = config.voice_requests_per_day, config.voice_requests_per_minute
        quota = Quota(
            self.documents,
            self.clock,
            service.per_day if a_day is None else a_day,
            service.per_minute if a_minute is None else a_minute,
        )
        return GeminiSpeaker(service, config, quota, self.spending.add_shared)

    def _painter(self) -> Painter | None:
        if not (self.models and self.models.client and self.config.pictures == "auto"):
            return None
        return Painter(self.models.client, self.config, self.media)

    async def _warm(self) -> None:
        await self.narrator.prepare()
        await self.reader.prepare()
        await self.mafia.service.local_reader.prepare()
        await self.case_provider.run(
            lambda: [content.setting(id) for id in content.setting_ids(with_cozy=True)]
        )
        await self.case_provider.run(
            lambda: [content.case(id) for id in content.case_ids(with_cozy=True)]
        )

    async def _sweep_hourly(self) -> None:
        while True:
            with suppress(Unavailable):
                await self.sweep()
            await asyncio.sleep(SWEEP_SECONDS)
