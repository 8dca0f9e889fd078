"""Starts games of Mafia, and plays their turns with whoever the roster seats."""

import secrets
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace

from campfire.games.mafia import LoadedMafia, MafiaGames
from campfire.mafia import dealing, reputations
from campfire.mafia.dealing import TableOrder
from campfire.mafia.notes import NOTES, StoredNotes, note_id
from campfire.mafia.opponents import ItemisedBudget, Opponents
from campfire.mafia.reputations import REPUTATIONS
from campfire.spending import Spending
from campfire.stores import Documents, Write
from campfire_agents.llm.calls import CallFailed
from campfire_agents.llm.models import Model
from campfire_agents.mafia.briefing import witnessed
from campfire_agents.mafia.line_reader import points_of
from campfire_agents.mafia.script import MafiaScript
from campfire_engine.core.ruleset import IllegalMove
from campfire_engine.mafia import referee, ruleset
from campfire_engine.mafia.deal import Reputation
from campfire_engine.mafia.moves import MafiaMove, SeatChoice, SpeakUp


class MafiaService:
    def __init__(
        self,
        games: MafiaGames,
        documents: Documents,
        opponents: Opponents,
        spending: Spending,
        reader: Model | None,
    ) -> None:
        self.games = games
        self.roster = opponents.roster
        self.local_reader = opponents.reader
        self._documents = documents
        self._opponents = opponents
        self._spending = spending
        self._reader = reader
        games.on_end.append(self._remember)

    async def start(self, player: str, order: TableOrder, seed: int | None = None) -> LoadedMafia:
        deal = dealing.deal(order, secrets.randbits(63) if seed is None else seed)
        known = reputations.at_table(await self.reputations(player), deal)
        models = self.roster.seated([who for who in deal.company.ids if who != deal.seat])
        deal = replace(deal, company=replace(deal.company, reputations=known), models=models)
        return await self.games.open(player, deal, seat=deal.seat)

    async def act(
        self, game_id: str, player: str | None, turn: int, posted: MafiaMove | str
    ) -> LoadedMafia:
        """A move, or a line that is read as one. Sent again, the same one does nothing."""
        loaded = await self.games.load(game_id, player)
        if self.games.is_retry(loaded, player, turn, posted):
            return loaded
        game, visitor = loaded.game, loaded.record.player
        said = posted if isinstance(posted, str) else None
        move = await self._read(loaded, posted) if isinstance(posted, str) else posted
        if not game.deal.models:
            return await self.games.play(game_id, player, turn, move, said, posted=posted)
        table = game.new_table()
        referee.apply(table, ruleset.admitted(table, SeatChoice(game.deal.seat, move, words=said)))
        async with self._spending.budget(loaded.record) as budget:
            plans = await self._opponents.play(table, visitor, ItemisedBudget(budget))
            loaded = await self.games.play(
                game_id, player, turn, move, said, posted=posted, plans=plans
            )
            if loaded.game.over:
                await self._opponents.reflect(loaded.game.table, visitor, ItemisedBudget(budget))
        return loaded

    async def reputations(self, player: str) -> dict[str, Reputation]:
        return await self._documents.read(REPUTATIONS, player) or {}

    async def notes(self, player: str) -> dict[str, str]:
        return await StoredNotes(self._documents).of_visitor(player)

    async def forget(self, player: str) -> None:
        """The table meets this visitor afresh."""
        notes = (NOTES.delete(note_id(player, who)) for who in await self.notes(player))
        await self._documents.commit(REPUTATIONS.delete(player), *notes)

    async def _read(self, loaded: LoadedMafia, line: str) -> MafiaMove:
        """A model may say what a speech means. What cannot be undone is read by its words alone."""
        table, seat = loaded.game.table, loaded.game.deal.seat
        move = await self.local_reader.read(table, seat, line)
        if self._reader and isinstance(move, SpeakUp) and table.record.phase != "night":
            heard = witnessed(MafiaScript(table.deal, None).passages(table.log), seat)
            async with self._spending.budget(loaded.record) as budget:
                with suppress(CallFailed, IllegalMove):
                    points = await points_of(
                        self._reader, table.deal.company, seat, heard, line, budget
                    )
                    ruleset.admitted(table, SeatChoice(seat, SpeakUp(points)))
                    return SpeakUp(points)
        return move

    async def _remember(self, ended: LoadedMafia) -> Sequence[Write]:
        player = ended.record.player
        known, version = await self._documents.get_or(REPUTATIONS, player, {})
        return [REPUTATIONS.save(player, reputations.after(known, ended.game.table), over=version)]
