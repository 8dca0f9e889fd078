"""Runs watched games. Every step is in the store, so any instance can take the next."""

from contextlib import suppress
from dataclasses import replace

from campfire.agentplay.watch.agent_players import AgentPlayers
from campfire.agentplay.watch.records import THOUGHTS, WATCH_RECORDS, Guess, Thought, WatchRecord
from campfire.errors import Invalid, NotFound, Stale
from campfire.games.mystery import LoadedMystery, MysteryService
from campfire.games.records import part_id
from campfire.stores import Conflict, Documents, Stored
from campfire_engine.mystery import legality
from campfire_engine.mystery.case import Case
from campfire_engine.mystery.moves import Move


class WatchService:
    def __init__(self, documents: Documents, games: MysteryService, agents: AgentPlayers) -> None:
        self._documents = documents
        self._games = games
        self._agents = agents

    async def open(
        self, watcher: str, case: Case, seat: str | None, run: str | None = None
    ) -> LoadedMystery:
        loaded = await self._games.open(watcher, case, seat=seat, watched=True)
        await self._keep(loaded, WatchRecord(self._agents.voiced_by(loaded.game.suspects), run=run))
        return loaded

    async def load(self, game_id: str, watcher: str | None) -> LoadedMystery:
        """No agent can be set to work on any other game, so none can solve the daily."""
        loaded = await self._games.load(game_id, watcher)
        if not loaded.record.watched:
            raise NotFound("not_watched", "That game is yours to play, and no agent's.")
        return loaded

    async def watch_record(self, loaded: LoadedMystery) -> WatchRecord:
        return await self._documents.read(WATCH_RECORDS, loaded.id) or WatchRecord({})

    async def thoughts(self, loaded: LoadedMystery) -> dict[int, Thought]:
        """The thought behind each move made, by the turn that it brought about."""
        log = loaded.game.log
        turns = {part_id(loaded.id, turn - 1): turn for turn in range(1, len(log))}
        found = await self._documents.get_many(THOUGHTS, turns)
        thoughts = ((turns[id], stored.record) for id, stored in found.items())
        return {turn: thought for turn, thought in thoughts if thought.move == log[turn].move}

    async def think(self, loaded: LoadedMystery, turn: int) -> Thought:
        """What the agent will do after `turn`. It is decided once, whoever asks."""
        return (await self._thought(loaded, turn)).record

    async def suggest(self, loaded: LoadedMystery, turn: int, move: Move) -> Thought:
        """Have the agent think again, with the watcher's move in mind."""
        loaded.check_turn(turn)
        legality.check(loaded.game, move)
        stored = await self._thought(loaded, turn)
        if stored.record.settled:
            raise _too_late()
        if stored.record.suggestion == move:
            return stored.record
        thought = await self._think(loaded, move)
        await self._revise(stored, thought)
        return thought

    async def step(self, loaded: LoadedMystery, turn: int) -> LoadedMystery:
        """Make the agent's move. Sent again, it succeeds and does nothing."""
        while not (stored := await self._thought(loaded, turn)).record.settled:
            with suppress(Stale):
                await self._revise(stored, replace(stored.record, settled=True))
        watcher, move = loaded.record.player, stored.record.move
        return await self._games.play(loaded.id, watcher, turn, move, by_agent=True)

    async def guess(self, loaded: LoadedMystery, suspect: str) -> None:
        """It may be changed until the charge, since the showdown gives the answer away."""
        game = loaded.game
        if game.over or game.state.charge:
            raise Stale("game_over", "It is too late to guess.")
        if suspect not in game.suspects:
            raise Invalid("unknown_suspect", f"There is no suspect {suspect!r}.")
        watch_record = await self.watch_record(loaded)
        await self._keep(loaded, replace(watch_record, guess=Guess(suspect, game.turn)))

    async def _thought(self, loaded: LoadedMystery, turn: int) -> Stored[Thought]:
        id = part_id(loaded.id, turn)
        while (stored := await self._documents.get(THOUGHTS, id)) is None:
            loaded.check_turn(turn)
            thought = await self._think(loaded, None)
            # If another request has thought of something in the meantime, that stands.
            with suppress(Conflict):
                await self._documents.commit(THOUGHTS.create(id, thought))
        return stored

    async def _think(self, loaded: LoadedMystery, suggestion: Move | None) -> Thought:
        return await self._agents.think(loaded, suggestion, (await self.watch_record(loaded)).run)

    async def _revise(self, stored: Stored[Thought], thought: Thought) -> None:
        try:
            await self._documents.commit(
                THOUGHTS.put(stored.id, thought, if_version=stored.version)
            )
        except Conflict:
            raise _too_late() from None

    async def _keep(self, loaded: LoadedMystery, watch_record: WatchRecord) -> None:
        await self._documents.commit(WATCH_RECORDS.put(loaded.id, watch_record))


def _too_late() -> Stale:
    return Stale("stale_turn", "The agent has already made up its mind about that move.")
