"""Opens games, loads them and plays their turns. Nothing else changes a game."""

import hashlib
import secrets
from collections.abc import Awaitable, Callable, Sequence
from contextlib import suppress
from dataclasses import replace
from datetime import date, datetime, timedelta
from typing import Any, Generic

from campfire.clock import Clock
from campfire.errors import Busy, Forbidden, NotFound
from campfire.games.cache import GameCache, LoadedGame
from campfire.games.game_type import C, G, GameType, M
from campfire.games.records import (
    BY_AGE,
    BY_PLAYER,
    GAMES,
    PERFORMANCES,
    Commission,
    GameRecord,
    TurnRecord,
    erase_game,
    part_id,
)
from campfire.stores import Conflict, Documents, Media, Stored, Write
from campfire.stores.ownership import erase
from campfire_agents.metrics import measure
from campfire_engine.core.roles import Role

CastVoices = Callable[[GameRecord, Sequence[Role]], Awaitable[GameRecord]]
"""Gives a game its voices."""
Ending = Callable[[LoadedGame[G]], Awaitable[Sequence[Write]]]
"""Given a game that is about to be over, what else to write. The writes go into the commit of its
last turn, so they happen exactly once. If one conflicts, the hook is asked again."""

ATTEMPTS = 5


class GameService(Generic[C, G, M]):
    def __init__(
        self,
        game_type: GameType[C, G, M],
        documents: Documents,
        media: Media,
        casting: CastVoices,
        clock: Clock,
        *,
        planned: bool = False,
    ) -> None:
        """`planned` is whether agents may have left plans to look for."""
        self.rules = game_type.rules
        self.on_move: list[Callable[[LoadedGame[G]], None]] = []
        """Told of each turn that this process plays, once it is stored."""
        self.on_end: list[Ending[G]] = []
        self._type = game_type
        self._documents = documents
        self._media = media
        self._casting = casting
        self._clock = clock
        self._planned = planned
        self._cache = GameCache[G]()

    async def open(
        self,
        player: str,
        case: C | Commission,
        *,
        seat: str | None = None,
        guests: dict[str, str] | None = None,
        source: str | None = None,
        daily: date | None = None,
        watched: bool = False,
        playtest: bool = False,
        borrowed: bool = False,
        game_id: str | None = None,
        also: Sequence[Write] = (),
    ) -> LoadedGame[G]:
        """A new game of a proved case, or one that is `preparing` a commission.

        Raises `Conflict`, and stores nothing, if `game_id` is taken or one of `also` conflicts.
        """
        now, game_id = self._clock(), game_id or new_game_id()
        record = GameRecord(
            id=game_id,
            player=player,
            started=now,
            status="preparing",
            seat=seat,
            guests=guests or {},
            source=source,
            daily=daily,
            watched=watched,
            playtest=playtest,
            borrowed=borrowed,
            ruleset=self._type.name,
        )
        if isinstance(case, Commission):
            # Only the Narrator can be cast before a case is written, and keeps that voice.
            record = await self._casting(record, ())
            record = replace(record, commission=case, setting=case.location)
            loaded: LoadedGame[G] = LoadedGame(await self._store(record, None, also))
        else:
            loaded = LoadedGame(Stored(game_id, record, ""))
            await self.begin(loaded, case, also)
        self._cache.keep(loaded)
        measure("game_opened", status=loaded.record.status)
        return loaded

    async def begin(self, loaded: LoadedGame[G], case: C, also: Sequence[Write] = ()) -> None:
        """Give a game its case, and play the opening."""
        game, version = self.rules.begin(case, loaded.record.seats), loaded.stored.version
        billed = replace(loaded.record, **self.rules.billing(game)._asdict())
        cast = await self._casting(billed, self.rules.roles(game))
        record = replace(cast, status="playing", seat=game.seats[0])
        opening = TurnRecord(game.played(0), self._clock())
        writes = (
            self._type.cases.create(record.id, case),
            self._type.turns.create(part_id(record.id, 0), opening),
            *also,
        )
        loaded.advance(await self._store(record, version or None, writes), game, [opening])

    async def fail(self, loaded: LoadedGame[G], why: str, also: Sequence[Write] = ()) -> None:
        record = replace(loaded.record, status="failed", failure=why)
        loaded.stored = await self._store(record, loaded.stored.version, also)

    async def load(self, game_id: str, player: str | None) -> LoadedGame[G]:
        """The game as the store has it now. Another player's is simply unknown."""
        stored = await self._documents.get(GAMES, game_id)
        if not (stored and stored.record.admits(player) and self._hosts(stored.record)):
            raise _unknown()
        return await self._loaded(stored)

    async def load_any(self, game_id: str) -> LoadedGame[G]:
        """For a caller that will see for itself who may have it."""
        if (stored := await self._documents.get(GAMES, game_id)) is None:
            raise _unknown()
        return await self._loaded(stored)

    async def recent(self, game_id: str, player: str | None, turn: int = 0) -> LoadedGame[G]:
        """The game at this turn or later, without asking the store if that is already known."""
        loaded = self._cache.get(game_id)
        if loaded and loaded.record.admits(player) and len(loaded.turns) > turn:
            return loaded
        return await self.load(game_id, player)

    async def games_of(self, player: str) -> list[GameRecord]:
        """Those of this type, newest first."""
        return [record for record in await self.all_games_of(player) if self._hosts(record)]

    async def kept(self, player: str, ids: Sequence[str]) -> list[GameRecord]:
        """Those of these that are still the player's, in the same order."""
        found = await self._documents.get_many(GAMES, ids)
        return [it.record for it in found.values() if it.record.player == player]

    async def all_games_of(self, player: str) -> list[GameRecord]:
        """Of every type, newest first."""
        return [each.record async for each in self._documents.scan(BY_PLAYER, player)]

    async def play(
        self,
        game_id: str,
        player: str | None,
        turn: int,
        move: M,
        said: str | None = None,
        *,
        posted: object = None,
        by_agent: bool = False,
        plans: object = None,
    ) -> LoadedGame[G]:
        """Make the move that follows `turn`. Sent again, the same one succeeds and does nothing.

        If the move was read from something else that was `posted`, a retry is known by that.
        `plans` are for agents that have chosen just now, in place of any that were stored.
        """
        asked, posted = self._clock(), posted or (move, said)
        # Not `retried`, which is no shorter here and would add 70 µs to every move.
        for _ in range(ATTEMPTS):
            loaded = await self.load(game_id, player)
            if self.is_retry(loaded, player, turn, posted, by_agent=by_agent):
                return loaded
            with suppress(Conflict):
                actor = loaded.record.seat_of(player)
                await self._play(loaded, actor, move, said, posted, asked, plans)
                for listener in self.on_move:
                    listener(loaded)
                return self._cache.keep(loaded)
        raise Busy("contended", "The move could not be stored. Send it again.")

    async def play_as(
        self,
        loaded: LoadedGame[G],
        actor: str,
        move: M,
        said: str | None = None,
        *,
        posted: object = None,
        plans: object = None,
        admitting: str | None = None,
    ) -> None:
        """For a caller that has settled who may move, and when. It may raise `Conflict`.

        The player that it is `admitting` gets the actor's seat, in the same commit.
        """
        await self._play(loaded, actor, move, said, posted, self._clock(), plans, admitting)
        for listener in self.on_move:
            listener(loaded)
        self._cache.keep(loaded)

    def was_played(self, loaded: LoadedGame[G], actor: str, posted: object, since: int) -> bool:
        """Whether any turn after this one came of the same request."""
        made = _digest(posted), actor
        return any((it.request, it.turn.actor) == made for it in loaded.turns[since + 1 :])

    def is_retry(
        self,
        loaded: LoadedGame[G],
        player: str | None,
        turn: int,
        posted: object,
        *,
        by_agent: bool = False,
    ) -> bool:
        """Whether this is what followed `turn`. If not, raises unless a move can follow it."""
        if loaded.record.watched and not by_agent:
            raise Forbidden("watched", "An agent is playing this game. Suggest a move instead.")
        game = loaded.game
        if 0 <= turn < game.turn:
            made = loaded.turns[turn + 1].request, game.played(turn + 1).actor
            if made == (_digest(posted), loaded.record.seat_of(player)):
                return True
        loaded.check_turn(turn)
        return False

    async def recall(self, loaded: LoadedGame[G], turns: range | None = None) -> None:
        """Read those of its complete performances that this process has not seen."""
        turns = range(len(loaded.turns)) if turns is None else turns
        silent = {n for n, each in enumerate(loaded.turns) if not each.turn.beats}
        known = loaded.performances.keys() | silent
        unseen = {part_id(loaded.id, n): n for n in turns if n not in known}
        for stored in (await self._documents.get_many(PERFORMANCES, unseen)).values():
            if stored.record.complete:
                loaded.performances[unseen[stored.id]] = stored.record

    async def plans(self, game_id: str, game: G) -> Any:
        """What the agents have chosen for this round, or None."""
        id, plans = part_id(game_id, game.round), self._type.plans
        stored = await self._documents.get(plans, id) if plans and self._planned else None
        return stored and stored.record

    def planned(self, game_id: str, game: G, plans: object) -> Write:
        assert self._type.plans, "This type of game keeps no plans."
        return self._type.plans.put(part_id(game_id, game.round), plans)

    async def forget(self, player: str) -> None:
        """Delete all that is kept of a player. If it is cut short, asking again finishes it."""
        games = await self.all_games_of(player)
        # Until the first pass ends, another of their browsers can still start something.
        for _ in range(2):
            await erase(self._documents, self._media, "player", player)
        for game in games:
            self._cache.drop(game.id)

    async def transfer(self, game_id: str, player: str) -> None:
        """Make a game another player's, as it stands."""

        def handed_over(record: GameRecord) -> GameRecord:
            return replace(record, player=player, begun_by=record.begun_by or record.player)

        await self._documents.edit(GAMES, game_id, handed_over)

    async def show_on(self, game_id: str, screen: str, also: Write) -> None:
        """Let another player's browser share the seat. It may raise `Conflict`."""
        loaded = await self.load_any(game_id)
        record, version = loaded.record, loaded.stored.version
        if not any(record.voices.values()):
            # It was begun where there was nothing to speak with.
            record = await self._casting(replace(record, voices={}), self.rules.roles(loaded.game))
        screens = tuple(dict.fromkeys((*record.screens, screen)))
        loaded.stored = await self._store(replace(record, screens=screens), version, [also])

    async def expire(self, keep: timedelta) -> None:
        """Delete every game that began longer ago than this."""
        async for game in self._documents.scan(BY_AGE, high=(self._clock() - keep).timestamp()):
            await erase_game(self._documents, self._media, game.id)
            self._cache.drop(game.id)

    def _hosts(self, record: GameRecord) -> bool:
        return record.ruleset == self._type.name

    async def _play(
        self,
        loaded: LoadedGame[G],
        actor: str,
        move: M,
        said: str | None,
        posted: object,
        asked: datetime,
        plans: object,
        admitting: str | None = None,
    ) -> None:
        # Taken before anything is awaited, since another request may move the game on.
        stored, turns, game = loaded.stored, loaded.turns, loaded.game
        if plans is None and not stored.record.shared:
            plans = await self.plans(stored.id, game)
        game = self.rules.play(game, actor, move, plans, said)

        waited = (self._clock() - asked).total_seconds()
        turns = (*turns, TurnRecord(game.played(game.turn), asked, _digest(posted), waited))
        record = replace(stored.record, turn=game.turn, status="over" if game.over else "playing")
        if admitting:
            record = replace(record, guests=record.guests | {admitting: actor})
        writes = [self._type.turns.create(part_id(record.id, game.turn), turns[-1])]
        if game.over and self.on_end:
            await self.recall(loaded)
            ended = LoadedGame(replace(stored, record=record), turns, loaded.performances, game)
            for hook in self.on_end:
                writes += await hook(ended)
        loaded.advance(await self._store(record, stored.version, writes), game, turns)

    async def _store(
        self, record: GameRecord, version: str | None, also: Sequence[Write]
    ) -> Stored[GameRecord]:
        write = GAMES.save(record.id, record, over=version)
        versions = await self._documents.commit(write, *also)
        return Stored(record.id, record, versions[0])

    async def _loaded(self, stored: Stored[GameRecord]) -> LoadedGame[G]:
        record = stored.record
        loaded = self._cache.get(record.id)
        if loaded is None or loaded.record.started != record.started:
            loaded = self._cache.keep(LoadedGame(stored))
        # A game can fail, or change hands, without a turn.
        held = loaded.record
        if record.status == "failed" or (record.turn, record.status) == (held.turn, held.status):
            loaded.stored = stored
        if record.status in ("preparing", "failed") or len(loaded.turns) > record.turn:
            return loaded
        known, game = loaded.turns, loaded.game if loaded.begun else None
        ids = [part_id(record.id, n) for n in range(len(known), record.turn + 1)]
        found = await self._documents.get_many(self._type.turns, ids)
        if len(found) < len(ids):
            raise _unknown()
        turns = (*known, *(each.record for each in found.values()))
        if game is None:
            if (case := await self._documents.get(self._type.cases, record.id)) is None:
                raise _unknown()
            game = self.rules.seated(case.record, record.seats)
        game = self.rules.replay(game, (each.record.turn for each in found.values()))
        loaded.advance(stored, game, turns)
        return self._cache.keep(loaded)


AnyService = GameService[Any, Any, Any]


def _digest(posted: object) -> str:
    return hashlib.sha256(repr(posted).encode()).hexdigest()[:16]


def new_game_id() -> str:
    return secrets.token_hex(10)


def _unknown() -> NotFound:
    return NotFound("unknown_game", "You have no such game. It may have been deleted.")
