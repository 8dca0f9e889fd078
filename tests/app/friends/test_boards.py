"""Private boards for the daily."""

import asyncio

from campfire import rate_limits
from campfire.friends import boards
from tests.app.daily.nights import MONDAY, get, scored, solve
from tests.app.playing import finish, refusal, start
from tests.release.sampling import send


async def founded(client, *friends):
    """The address of a new board."""
    link = f"/api/boards/{(await send(client, 'POST', '/api/boards'))['code']}"
    for friend in friends:
        await send(friend, "PUT", f"{link}/membership")
    return link


async def table(client, link, *columns, **query):
    entries = (await get(client, link, **query))["entries"]
    return [tuple(row[column] for column in columns) for row in entries]


async def test_friends_are_ranked_among_themselves_until_they_leave(each_store, app, clock):
    ann, bob, cy, stranger = (app.visitor() for _ in range(4))
    link = await founded(ann, bob, cy)
    low = (await scored(ann, await finish(ann, await start(ann, daily=True))))["total"]
    high = (await scored(bob, await solve(app, bob)))["total"]
    assert await table(ann, link, "rank", "score", "you") == [
        (1, high, False),
        (2, low, True),
        (None, None, False),
    ]
    outside = await get(stranger, link)
    assert (outside["members"], outside["joined"], outside["entries"]) == (3, False, [])

    clock.advance(days=6)
    assert await table(ann, link, "score", "week") == [(None, high), (None, low), (None, 0)]
    clock.advance(days=1)
    assert await table(ann, link, "week") == [(0,)] * 3
    assert await table(ann, link, "score", date=str(MONDAY)) == [(high,), (low,), (None,)]

    await send(ann, "DELETE", f"{link}/membership")
    await send(bob, "DELETE", "/api/player")
    assert await get(ann, "/api/boards") == {"boards": []}
    assert await table(cy, link, "you") == [(True,)]
    await send(cy, "DELETE", f"{link}/membership")
    for gone in (link, link + "é %00" * 600):
        assert refusal(await ann.put(f"{gone}/membership")) == (404, "unknown_board")


async def test_no_words_of_another_member_reach_whoever_has_the_daily_to_finish(app, clock):
    ann, bob = app.visitor(), app.visitor()
    link = await founded(ann, bob)
    await send(ann, "PUT", "/api/player/name", json={"name": "It was the vicar"})
    labelled = await send(ann, "PUT", f"{link}/membership", json={"label": "With the rope"})
    assert (labelled["label"], labelled["members"]) == ("With the rope", 2)

    async def read():
        text = (await bob.get(link)).text + (await bob.get("/api/boards")).text
        return [words for words in ("vicar", "rope") if words in text]

    view = await start(bob, daily=True)
    assert await read() == []
    await finish(bob, view)
    assert await read() == ["vicar"]
    clock.advance(days=1)
    assert await read() == []


async def test_a_crowd_cannot_overfill_a_board_nor_a_player_join_without_end(app, monkeypatch):
    monkeypatch.setattr(boards, "MOST_MEMBERS", 3)
    monkeypatch.setattr(boards, "MOST_BOARDS", 2)
    ann = app.visitor()
    link = await founded(ann, app.visitor())
    await asyncio.gather(*(app.visitor().put(f"{link}/membership") for _ in range(4)))
    assert (await get(ann, link))["members"] <= 3
    await app.visitor().put(f"{link}/membership")
    assert refusal(await app.visitor().put(f"{link}/membership")) == (409, "board_full")
    assert (await ann.put(f"{link}/membership")).is_success

    await founded(ann)
    assert refusal(await ann.post("/api/boards")) == (409, "too_many_boards")
    assert refusal(await ann.put(f"{link}/membership", json={"label": "x" * 41}))[1] == "too_long"
    assert len((await get(ann, "/api/boards"))["boards"]) == 2


async def test_one_address_may_found_only_so_many_boards(start_app, monkeypatch):
    monkeypatch.setattr(rate_limits, "JOININGS_PER_HOUR", 1)
    app = await start_app({"rate_limits": True})
    await founded(app.visitor())
    assert refusal(await app.visitor().post("/api/boards")) == (429, "too_fast")


async def test_boards_follow_a_player_to_their_other_device(app):
    phone, laptop = app.visitor(), app.visitor()
    links = [await founded(phone), await founded(laptop, phone)]
    code = await send(laptop, "POST", "/api/player/code")
    await send(phone, "POST", "/api/player/recovery", json=code)
    assert [await table(laptop, link, "you") for link in links] == [[(True,)]] * 2
