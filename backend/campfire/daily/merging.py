"""Joins two players into one, when a browser that has played enters another's recovery code."""

from dataclasses import replace
from datetime import date
from functools import partial

from campfire.daily.challenge import SCORECARDS, Challenge
from campfire.daily.leaderboard import ENTRIES, BoardEntry, entry_id
from campfire.games.mystery import MysteryService
from campfire.players.profiles import RECORDS
from campfire.players.streaks import DailyRecord, DayResult
from campfire.stores import Documents, Write
from campfire.stores.documents import retried
from campfire.stores.ownership import hand_over


async def merge(
    documents: Documents, challenge: Challenge, games: MysteryService, source: str, target: str
) -> None:
    """Give `target` all that is `source`'s. If it is cut short, doing it again finishes it."""
    profiles = challenge.profiles
    # Asked again, since another tab may begin a game while these are moving.
    while records := await games.all_games_of(source):
        attempts = {it.id: it.daily for it in records if it.daily and challenge.is_attempt(it)}
        await documents.edit(RECORDS, target, partial(_adopting, attempts), DailyRecord())
        for game in records:
            await games.transfer(game.id, target)
    for result in (await profiles.record(source)).results:
        await _carry(documents, challenge, source, target, result)
    await profiles.take_name(target, await profiles.profile(source))
    await hand_over(documents, source, target)
    await games.forget(source)


def _adopting(attempts: dict[str, date], record: DailyRecord) -> DailyRecord:
    return replace(record, adopted=record.adopted | attempts)


@retried
async def _carry(
    documents: Documents, challenge: Challenge, source: str, target: str, result: DayResult
) -> None:
    """Of two entries for a day the earlier stands, as the later may have known the answer."""
    day, board = result.day, challenge.leaderboard
    theirs = await documents.get(ENTRIES, entry_id(day, source))
    ours = await documents.get(ENTRIES, entry_id(day, target))
    record, version = await documents.get_or(RECORDS, target, DailyRecord())
    if theirs is None:
        return
    loser = ours
    if ours and ours.record.finished <= theirs.record.finished:
        loser, writes = theirs, []
    else:
        moved = replace(theirs.record, player=target)
        others = replace(record, results=tuple(it for it in record.results if it.day != day))
        writes = [
            ENTRIES.save(moved.id, moved, over=ours.version if ours else None),
            RECORDS.save(target, others.with_result(result), over=version),
        ]
    if loser:
        writes += board.uncounting(loser.record)
        writes += await _unranking(
            documents, challenge.attempt_ids(target, day, record), loser.record
        )
    await documents.commit(ENTRIES.delete(theirs.id, if_version=theirs.version), *writes)


async def _unranking(documents: Documents, attempts: list[str], entry: BoardEntry) -> list[Write]:
    """The write that makes the game behind a withdrawn entry say that it is not ranked."""
    for id, card in (await documents.get_many(SCORECARDS, attempts)).items():
        if card.record.ranked and card.record.score.total == entry.score:
            return [SCORECARDS.put(id, replace(card.record, ranked=False), if_version=card.version)]
    return []
