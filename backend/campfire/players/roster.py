"""What is kept of each player. Nothing is stored until they finish a daily or ask for it."""

import hashlib
import secrets
import textwrap
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, replace
from functools import cache
from pathlib import Path

import yaml

from campfire.players.record import Record, Result
from campfire.refusals import Busy, NotFound
from campfire.screening import screened
from campfire.stores import Collection, Conflict, Documents, Stored, Write
from campfire_engine.lot import Lot

LONGEST_NAME = 24
ATTEMPTS = 5

_LETTERS = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"
"""Crockford's, which has no two that look alike."""
_MISREADINGS = str.maketrans("OIL", "011", "- ")
_CODE_LENGTH = 20
"""A hundred bits: too many to guess, or to search for from a digest."""


@dataclass(frozen=True, slots=True)
class Profile:
    name: str | None = None
    name_hidden: bool = False
    """By a curator. It stays so through any change of name."""
    recovery: str | None = None
    """A digest of the current recovery code."""

    def shown(self, player: str) -> str:
        """What other players see."""
        return self.name if self.name and not self.name_hidden else alias(player)


PROFILES = Collection("players", Profile)
RECORDS = Collection("player_records", Record)
RECOVERIES = Collection("recoveries", str)
"""Whose each code is, by its digest."""


class Roster:
    def __init__(self, documents: Documents) -> None:
        self._documents = documents

    async def profile(self, player: str) -> Profile:
        return (await self.profiles([player]))[player]

    async def profiles(self, players: Sequence[str]) -> dict[str, Profile]:
        found = await self._documents.get_many(PROFILES, players)
        return {who: found[who].record if who in found else Profile() for who in players}

    async def record(self, player: str) -> Record:
        stored = await self._documents.get(RECORDS, player)
        return stored.record if stored else Record()

    async def recording(self, player: str, result: Result) -> Write | None:
        """The write that adds a result, or None if the player has one for that day."""
        stored = await self._documents.get(RECORDS, player)
        record = stored.record if stored else Record()
        if record.on(result.day):
            return None
        if stored is None:
            return RECORDS.create(player, record.with_result(result))
        return RECORDS.put(player, record.with_result(result), if_version=stored.version)

    async def rename(self, player: str, name: str | None) -> None:
        """With None, they go back to their alias."""
        tidy = None if name is None else screened(name, "name", LONGEST_NAME)
        await self._change(player, lambda profile: replace(profile, name=tidy))

    async def hide_name(self, player: str, hidden: bool) -> None:
        await self._change(player, lambda profile: replace(profile, name_hidden=hidden))

    async def new_code(self, player: str) -> str:
        """It is not kept, so it can be shown only once. Any earlier code stops working."""
        code = "".join(secrets.choice(_LETTERS) for _ in range(_CODE_LENGTH))
        await self._change(player, lambda profile: replace(profile, recovery=_digest(code)))
        return "-".join(textwrap.wrap(code, 4))

    async def recover(self, code: str) -> str:
        """The player whose code this is, however it was spaced or capitalised."""
        stored = await self._documents.get(RECOVERIES, _digest(code))
        if stored is None:
            raise NotFound("unknown_code", "Nobody has that recovery code. Check it, and retry.")
        return stored.record

    async def remove(self, player: str) -> None:
        profile = await self.profile(player)
        codes = [RECOVERIES.delete(profile.recovery)] if profile.recovery else []
        await self._documents.commit(PROFILES.delete(player), RECORDS.delete(player), *codes)

    async def _change(self, player: str, change: Callable[[Profile], Profile]) -> None:
        for _ in range(ATTEMPTS):
            stored = await self._documents.get(PROFILES, player)
            try:
                await self._documents.commit(*_changing(player, stored, change))
            except Conflict:
                continue
            return
        raise Busy("contended", "That could not be stored. Send it again.")


def alias(player: str) -> str:
    lot, words = Lot("alias", player), _alias_words()
    return f"{lot.pick(words['manners'])} {lot.pick(words['creatures'])}"


def _changing(
    player: str, stored: Stored[Profile] | None, change: Callable[[Profile], Profile]
) -> Iterable[Write]:
    before = stored.record if stored else Profile()
    after = change(before)
    if stored:
        yield PROFILES.put(player, after, if_version=stored.version)
    else:
        yield PROFILES.create(player, after)
    if after.recovery and after.recovery != before.recovery:
        yield RECOVERIES.create(after.recovery, player)
        if before.recovery:
            yield RECOVERIES.delete(before.recovery)


def _digest(code: str) -> str:
    return hashlib.sha256(code.strip().upper().translate(_MISREADINGS).encode()).hexdigest()


@cache
def _alias_words() -> dict[str, list[str]]:
    text = Path(__file__).with_name("aliases.yaml").read_text("utf-8")
    words: dict[str, list[str]] = yaml.safe_load(text)
    return words
