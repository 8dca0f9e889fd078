"""Answers each line that a household speaks: finds their game, and keeps the conversation."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from dataclasses import dataclass, replace
from datetime import timedelta
from weakref import WeakValueDictionary

from campfire.assistant import bookends, choosing, tips
from campfire.assistant.board import EvidenceBoard, board
from campfire.assistant.commands import SpokenLine
from campfire.assistant.conversation import Conversation, HostSpeech
from campfire.assistant.prompting import WHAT_NEXT, asking
from campfire.assistant.spoken_game import SpokenGame
from campfire.errors import Refusal
from campfire.games.records import GameRecord
from campfire.players.sessions import register
from campfire.playing.starting import open_game
from campfire.services import Services
from campfire_engine.mystery.moves import IllegalMove
from campfire_engine.text.grammar import listed

ABSENCE = timedelta(hours=2)
"""After this, a game is picked up with a recap."""
_MOST_KEPT = 50
_WELCOME = (
    "This is Campfire Mysteries. I tell a murder mystery, and you play one of the suspects, "
    "just by talking. Shall I start one?"
)


@dataclass(frozen=True, slots=True)
class HostReply:
    words: str
    needs_form: bool
    """The words ask whether to accuse, and the client is to put that to the person."""


class VoiceHost:
    def __init__(self, services: Services) -> None:
        self._services = services
        self._speaking: WeakValueDictionary[str, asyncio.Lock] = WeakValueDictionary()

    async def hear(self, household: str, line: SpokenLine, *, forms: bool = False) -> HostReply:
        """`forms` is whether the client can put a question to the person itself."""
        async with self._exchange(household, forms) as exchange:
            await exchange.answer(line)
        return exchange.reply

    async def last_reply(self, household: str) -> HostReply:
        async with self._exchange(household) as exchange:
            return exchange.reply

    async def settle(self, household: str, accuses: bool | None) -> HostReply:
        """Takes the answer to a form. If it was closed with none, the question is asked aloud."""
        async with self._exchange(household) as exchange:
            await exchange.settle(accuses)
        return exchange.reply

    async def board(self, household: str) -> EvidenceBoard | None:
        async with self._exchange(household) as exchange:
            game = exchange.game
        return board(game.view, game.retell) if game else None

    @asynccontextmanager
    async def _exchange(self, household: str, forms: bool = False) -> AsyncIterator["_Exchange"]:
        # A client may send several lines at once, and each must follow the last.
        async with self._speaking.setdefault(household, asyncio.Lock()):
            before = await self._services.conversations.of(household)
            exchange = _Exchange(self._services, household, before, forms)
            await exchange.load()
            yield exchange
            if exchange.conversation != before:
                await self._services.conversations.keep(household, exchange.conversation)


class _Exchange:
    """One line and its reply."""

    def __init__(
        self, services: Services, household: str, conversation: Conversation, forms: bool
    ) -> None:
        self._services = services
        self._household = household
        self._forms = forms
        self._records: list[GameRecord] = []
        self._interjection = ""
        """Said in place of the conversation's own words, which goes on waiting."""
        self.conversation = conversation
        self.game: SpokenGame | None = None

    @property
    def reply(self) -> HostReply:
        if self._interjection or not self.conversation.speech.parts:
            return HostReply(self._interjection or _WELCOME, needs_form=False)
        return HostReply(
            self.conversation.speech.parts[0], self.conversation.speech.awaits == "form"
        )

    async def load(self) -> None:
        self._records = await self._services.games.kept(self._household, self.conversation.games)
        if self._records:
            await self._take_up(self._records[0].id)

    async def answer(self, line: SpokenLine) -> None:
        try:
            speech = await self._about_games(line) or await self._within_a_game(line)
        except (IllegalMove, Refusal) as refusal:
            speech = asking(str(refusal))
        self._keep(speech)

    async def settle(self, accuses: bool | None) -> None:
        waiting = self.conversation.speech
        if self.game is None or waiting.awaits != "form" or self._was_played_elsewhere:
            self._keep(asking("The game has moved on since I asked. Nobody is accused."))
        elif accuses is None:
            self._keep(replace(waiting, awaits="accusation"))
        else:
            self._keep(await self.game.decide(waiting, accuses))

    async def _about_games(self, line: SpokenLine) -> HostSpeech | None:
        """Starting one, or going back to one."""
        awaits = None if self.conversation.unfinished else self.conversation.speech.awaits
        unfinished = [it for it in self._records if it.status == "playing"]
        if line.command == "catalogue":
            return await self._catalogue()
        if line.command == "saved":
            titles = listed([it.title for it in unfinished[:5]]) or "no game"
            return asking(f"You have {titles} to finish. Name one, or ask for a new mystery.")
        idle = self.game is None or self.game.over or awaits in ("new_game", "old_or_new")
        if line.asks_for_a_title or (idle and line.command is None):
            if record := next((it for it in unfinished if line.names(it.title)), None):
                return await self._resume(record)
            cases = await self._services.library.published()
            if any(line.names(case.title) for case in cases):
                return await self._begin(line)
        if unfinished and (line.command == "resume" or (awaits == "old_or_new" and line.goes_on)):
            return await self._resume(unfinished[0])
        if line.command == "begin":
            if not idle and not line.has_a_wish:
                words = f"You are in the middle of {unfinished[0].title}. Carry on, or a new one?"
                return asking(words, "old_or_new")
            return await self._begin(line)
        if awaits in ("new_game", "old_or_new") or self.game is None:
            if line.leans_yes or await choosing.is_a_wish(self._services.library, line):
                return await self._begin(line)
            if line.leans_no:
                return asking("Good night, then. Ask for a mystery whenever you like.")
        return None

    async def _within_a_game(self, line: SpokenLine) -> HostSpeech | None:
        """None if what was being said still stands."""
        game, conversation = self.game, self.conversation
        if game is None:
            return asking(_WELCOME, "new_game")
        if line.command == "television":
            self._interjection = await game.send_to_television()
            return None
        if line.command == "pause":
            self._interjection = tips.KEPT
            return None
        away = conversation.at and self._services.clock() - conversation.at > ABSENCE
        if away or self._was_played_elsewhere:
            return await self._resume(game.record)
        if line.command == "repeat":
            return None
        if line.command == "help":
            self._interjection = game.retell(tips.HELP)
            return None
        if conversation.unfinished and (line.goes_on or self._waiting.essential):
            return await self._go_on(game, line)
        if conversation.unfinished and line.refuses:
            return asking(bookends.ANOTHER, "new_game") if game.over else asking(WHAT_NEXT)
        return await game.answer(line, HostSpeech() if conversation.unfinished else self._waiting)

    async def _go_on(self, game: SpokenGame, line: SpokenLine) -> HostSpeech:
        """No move is made over a scene that is half told. It is offered at the end instead."""
        rest = replace(self._waiting, parts=self._waiting.parts[1:])
        game.caught_up = True
        return rest if line.assents or line.refuses else await game.hold(line, rest)

    @property
    def _waiting(self) -> HostSpeech:
        return self.conversation.speech

    @property
    def _was_played_elsewhere(self) -> bool:
        return bool(self.game and self.game.record.turn != self.conversation.turn)

    async def _catalogue(self) -> HostSpeech:
        played = {it.source for it in self._records}
        return asking(await choosing.catalogue(self._services.library, played), "new_game")

    async def _begin(self, line: SpokenLine) -> HostSpeech:
        services, household = self._services, self._household
        order = await choosing.order(services.library, line, {it.source for it in self._records})
        if order is None:
            offered = await self._catalogue()
            return replace(offered, parts=(f"I have none set there. {offered.parts[0]}",))
        services.admit_game(household)
        await register(services.documents, household)
        game = await self._take_up((await open_game(services, household, household, order)).id)
        return await game.opening()

    async def _resume(self, record: GameRecord) -> HostSpeech:
        same = self.conversation.games[:1] == (record.id,) and not self._was_played_elsewhere
        cut_short = same and self.conversation.unfinished and self._waiting.essential
        return await (await self._take_up(record.id)).recap(retelling=cut_short)

    async def _take_up(self, game_id: str) -> SpokenGame:
        loaded = await self._services.games.load(game_id, self._household)
        self.game = SpokenGame(self._services, loaded, self.conversation.tips, forms=self._forms)
        return self.game

    def _keep(self, speech: HostSpeech | None) -> None:
        kept, game = self.conversation, self.game
        if speech:
            parts = tuple(map(game.retell, speech.parts)) if game else speech.parts
            kept = replace(kept, speech=replace(speech, parts=parts))
        if game and game.caught_up:
            games = tuple(dict.fromkeys((game.record.id, *kept.games)))[:_MOST_KEPT]
            now = self._services.clock()
            kept = replace(kept, games=games, turn=game.record.turn, tips=game.tips, at=now)
        self.conversation = kept
