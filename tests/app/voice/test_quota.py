import asyncio

import pytest

from campfire.stores.sqlite import SqliteDocuments
from campfire.voice import Quota
from campfire.voice.quota import NEEDS

IN_ALL, A_MINUTE = NEEDS["joined"]


@pytest.fixture
async def quota(tmp_path, clock):
    """Each is another instance's view of the same quota."""
    documents = SqliteDocuments(tmp_path / "db")
    yield lambda per_day=10_000, per_minute=1000: Quota(documents, clock, per_day, per_minute)
    await documents.close()


async def test_instances_that_race_never_take_more_than_there_is(quota):
    verdicts = await asyncio.gather(*(quota(per_day=5).take() for _ in range(12)))
    verdicts += [await quota(per_day=5).take() for _ in range(6)]
    assert (verdicts.count("granted"), verdicts[-1]) == (5, "spent")


async def test_no_sixty_seconds_hold_too_many(quota, clock):
    clock.advance(seconds=599)
    assert [await quota(per_minute=2).take() for _ in range(3)] == ["granted", "granted", "wait"]
    clock.advance(seconds=59)
    assert await quota(per_minute=2).take() == "wait"
    clock.advance(seconds=11)
    assert await quota(per_minute=2).take() == "granted"


async def test_games_are_voiced_more_thriftily_as_the_day_is_promised_away(quota):
    per_day = 2 * NEEDS["sentences"][0]
    plans = [await quota(per_day).admit() for _ in range(5)]
    assert (plans[:2], plans[-1]) == (["sentences", "joined"], None)


async def test_a_minutes_quota_limits_how_many_games_are_voiced_at_once(quota):
    assert [await quota(per_minute=A_MINUTE).admit() for _ in range(2)] == ["joined", None]


async def test_an_abandoned_games_share_comes_back(quota, clock):
    assert [await quota(IN_ALL).admit() for _ in range(2)] == ["joined", None]
    clock.advance(minutes=40)
    assert await quota(IN_ALL).admit() == "joined"


async def test_the_services_word_that_the_day_is_spent_holds_until_its_midnight(quota, clock):
    await quota().exhaust()
    clock.advance(hours=19)
    assert (await quota().admit(), await quota().take()) == (None, "spent")
    clock.advance(hours=1)
    assert await quota().take() == "granted"
