import pytest

from campfire.players.streaks import DailyRecord, DayResult
from tests.app.daily.nights import DAY, MONDAY, board, get, scored, solve, to_the_brink
from tests.app.mafia import playing as mafia
from tests.app.party.sofa import SofaParty
from tests.app.playing import act, finish, path, refusal, start


async def rename(client, name):
    return await client.put("/api/player/name", json={"name": name})


async def new_code(client):
    return (await client.post("/api/player/code")).json()["code"]


async def recover(client, code):
    return await client.post("/api/player/recovery", json={"code": code})


def test_a_streak_lasts_until_a_whole_day_is_missed():
    record = DailyRecord()
    for day in (0, 1, 2, 5, 4):
        record = record.with_result(DayResult(MONDAY + day * DAY, 500, True, True, True, True))
    assert [record.streak(MONDAY + day * DAY) for day in (5, 6, 7)] == [2, 2, 0]
    assert record.longest_streak == 3


async def test_looking_sets_no_cookie(client):
    assert (await get(client, "/api/player"))["shown_as"] is None
    await get(client, "/api/daily")
    assert not client.cookies


async def test_a_name_in_any_script_reaches_the_board_as_it_was_typed(app, client):
    await solve(app, client)
    for name in ("名探偵コナン", "می\u200cخواهم", "शेरलॉक", "👩\u200d🚒", "<b>{x}</b>", "é" * 24):
        assert (await rename(client, name)).json()["name"] == name
        assert (await board(client))["entries"][0]["name"] == name
    anonymous = (await rename(client, None)).json()
    assert anonymous["name"] is None
    assert (await board(client))["entries"][0]["name"] == anonymous["shown_as"]


@pytest.mark.parametrize("name", ["x" * 25, "x" * 5000, " ", "a\u202eb", "see example.com", 7])
async def test_a_bad_name_is_refused_and_the_old_one_kept(client, name):
    await rename(client, "Harriet")
    assert refusal(await rename(client, name))[0] == 422
    assert (await get(client, "/api/player"))["name"] == "Harriet"


async def test_a_code_carries_the_streak_to_another_browser(each_store, app, client, clock):
    await rename(client, "Harriet")
    await solve(app, client)
    code, phone = await new_code(client), app.visitor()
    clock.advance(days=1)
    carried = (await recover(phone, code.lower().replace("-", " ").replace("0", "o"))).json()
    assert (carried["name"], carried["streak"]) == ("Harriet", 1)
    view = await solve(app, phone)
    assert (await get(client, "/api/player"))["streak"] == 2
    assert (await start(client, daily=True))["id"] == view["id"]


async def test_a_wrong_or_replaced_code_changes_nothing(app, client):
    old, new, phone = await new_code(client), await new_code(client), app.visitor()
    for code in (old, "", "../players", "名"):
        assert refusal(await recover(phone, code)) == (404, "unknown_code")
    assert not phone.cookies
    assert (await recover(phone, new)).status_code == 200


async def test_deleting_a_player_leaves_nothing_of_them(each_store, app, client):
    await rename(client, "Harriet")
    view, code, stays = await solve(app, client), await new_code(client), app.visitor()
    await solve(app, stays)
    phone = app.visitor(same_as=client)
    assert (await client.delete("/api/player")).status_code == 204
    assert not client.cookies
    listed = await board(stays)
    assert (listed["players"], [entry["you"] for entry in listed["entries"]]) == (1, [True])
    left = await get(phone, "/api/player")
    assert (left["name"], left["played"], left["has_code"]) == (None, 0, False)
    assert refusal(await phone.get(f"/api/games/{view['id']}")) == (404, "unknown_game")
    assert refusal(await recover(phone, code)) == (404, "unknown_code")
    assert (await phone.delete("/api/player")).status_code == 204


async def two_browsers(one, other):
    """A laptop with a game, and a phone that used its code on another instance."""
    laptop, phone = one.visitor(), other.visitor()
    view, code = await start(laptop), await new_code(laptop)
    await recover(phone, code)
    assert (await phone.get(path(view))).status_code == 200
    return laptop, phone, view, code


async def game_ids(client):
    return {game["id"] for game in (await get(client, "/api/games"))["games"]}


async def test_deleting_a_player_signs_out_every_browser(each_store, start_app):
    laptop, phone, *_ = await two_browsers(await start_app(), await start_app())
    old = laptop.cookies.get("campfire_player")
    await laptop.delete("/api/player")
    assert (await get(phone, "/api/player"))["shown_as"] is None
    await rename(phone, "Peter")
    await start(phone)
    laptop.cookies.set("campfire_player", old, domain="campfire.test")
    assert (await get(laptop, "/api/player"))["name"] is None
    assert await game_ids(laptop) == set()


@pytest.mark.parametrize(("method", "route"), [("POST", "code"), ("DELETE", "browsers")])
async def test_a_lost_phone_is_signed_out_and_cannot_come_back(start_app, method, route):
    app = await start_app()
    laptop, phone, view, code = await two_browsers(app, await start_app())
    # The answer is lost on its way, and the laptop keeps the cookie that it had.
    assert (await app.visitor(laptop).request(method, f"/api/player/{route}")).is_success
    assert (await laptop.get(path(view))).status_code == 200
    for part in ("", "/events", "/portraits/narrator"):
        assert refusal(await phone.get(path(view, part))) == (404, "unknown_game")
    assert refusal(await recover(phone, code)) == (404, "unknown_code")

    await recover(phone, await new_code(laptop))
    await phone.request(method, f"/api/player/{route}")
    assert (await game_ids(phone), await game_ids(laptop)) == ({view["id"]}, set())


async def test_knowing_who_is_asking_costs_one_read(app, client):
    view = await start(client)
    before = app.services.documents.traffic.reads
    assert (await client.get(path(view, "/portraits/narrator"))).status_code == 200
    assert app.services.documents.traffic.reads - before == 1


async def test_a_code_brings_this_browsers_games_and_streak_along(each_store, start_app, clock):
    app, other = await start_app(), await start_app()
    laptop, phone = app.visitor(), app.visitor()
    monday = await solve(app, laptop)
    clock.advance(days=1)
    await rename(phone, "Harriet")
    tuesday, unfinished = await solve(app, phone), await start(phone)
    show, dead = (await phone.post("/api/watch")).json(), await new_code(phone)

    merged = (await recover(other.visitor(phone), await new_code(laptop))).json()
    assert (merged["name"], merged["streak"], merged["played"]) == ("Harriet", 2, 2)
    assert await game_ids(laptop) == {it["id"] for it in (monday, tuesday, unfinished, show)}
    listed = await board(laptop)
    assert (listed["players"], listed["you"]["rank"]) == (1, 1)
    assert (await start(laptop, daily=True))["id"] == tuesday["id"]
    assert (await finish(laptop, unfinished))["status"] == "over"
    assert refusal(await recover(app.visitor(), dead)) == (404, "unknown_code")


@pytest.mark.parametrize("first_has_the_code", [True, False])
async def test_of_two_entries_for_a_day_the_earlier_stands(app, clock, first_has_the_code):
    first, second = app.visitor(), app.visitor()
    poor = await finish(first, await start(first, daily=True))
    clock.advance(minutes=5)
    perfect = await solve(app, second)
    giver, taker = (first, second) if first_has_the_code else (second, first)
    assert (await recover(taker, await new_code(giver))).json()["played"] == 1

    listed, stands = await board(taker), await scored(taker, poor)
    assert (listed["players"], len(listed["entries"])) == (1, 1)
    assert listed["you"]["score"] == stands["total"] == (await get(taker, "/api/daily"))["score"]
    assert (stands["ranked"], (await scored(taker, perfect))["ranked"]) == (True, False)
    assert (await start(taker, daily=True))["id"] == poor["id"]


async def test_of_two_unfinished_attempts_the_first_to_end_is_ranked(app, clock):
    laptop, phone = app.visitor(), app.visitor()
    slow, accusation = await to_the_brink(app, laptop)
    clock.advance(minutes=5)
    quick, _ = await to_the_brink(app, phone)
    await recover(phone, await new_code(laptop))
    for view in (quick, slow):
        await act(phone, view, **accusation)
    assert [(await scored(laptop, view))["ranked"] for view in (quick, slow)] == [True, False]
    assert (await board(laptop))["players"] == (await get(laptop, "/api/player"))["streak"] == 1


async def test_entering_your_own_code_loses_nothing(app, client):
    view = await solve(app, client)
    assert (await recover(client, await new_code(client))).json()["played"] == 1
    assert await game_ids(client) == {view["id"]}


async def test_a_merge_adds_up_two_browsers_parties_and_games_of_mafia(app):
    laptop, television = app.visitor(), app.visitor()
    for browser, name in ((laptop, "asha"), (television, "Asha")):
        await mafia.finish(browser, await mafia.start(browser, seed=1, players=5))
        party = await SofaParty.open(app, name, host=browser, case="the-sleeper-in-the-hill")
        await party.play_to("over")

    await recover(television, await new_code(laptop))

    assert (await get(television, "/api/mafia/memory"))["players"][0]["games"] == 2
    lobby = await SofaParty.open(app, host=television, case="the-sleeper-in-the-hill")
    household = (await lobby.see())["household"]
    assert household["parties"] == 2
    assert [guest["parties"] for guest in household["guests"].values()] == [2]
