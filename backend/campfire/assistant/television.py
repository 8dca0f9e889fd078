"""Codes that open a spoken game in a browser. They are digits, for the ear and for a remote."""

import secrets
from dataclasses import dataclass
from datetime import datetime, timedelta

from campfire.clock import Clock
from campfire.errors import NotFound
from campfire.games.mystery import MysteryService
from campfire.games.records import GameRecord
from campfire.party.codes import CodeGuesses
from campfire.stores import Collection, Documents
from campfire.stores.documents import retried

LASTS = timedelta(minutes=10)


@dataclass(frozen=True, slots=True)
class SentGame:
    game: str
    until: datetime


TELEVISION_CODES = Collection("television_codes", SentGame, owner="nobody")


class TelevisionCodes:
    def __init__(
        self, documents: Documents, games: MysteryService, guesses: CodeGuesses, clock: Clock
    ) -> None:
        self._documents = documents
        self._games = games
        self._guesses = guesses
        self._clock = clock

    @retried
    async def issue(self, game: GameRecord) -> str:
        code, until = f"{secrets.randbelow(10**6):06}", self._clock() + LASTS
        await self._documents.commit(
            TELEVISION_CODES.create(code, SentGame(game.id, until), expires=until)
        )
        return code

    @retried
    async def redeem(self, code: str, player: str, visitor: str) -> str:
        """Spends the code, and lets the player into that one game. Returns its id."""
        stored = await self._documents.get(TELEVISION_CODES, "".join(filter(str.isdigit, code)))
        sent = stored if stored and self._clock() < stored.record.until else None
        await self._guesses.admit(visitor, wrong=sent is None)
        if sent is None:
            raise NotFound("unknown_code", "That code is wrong, used or too old. Ask for another.")
        spent = TELEVISION_CODES.delete(sent.id, if_version=sent.version)
        await self._games.show_on(sent.record.game, player, spent)
        return sent.record.game
