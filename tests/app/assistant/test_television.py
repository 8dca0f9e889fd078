"""A spoken game, sent to a browser."""

import re

from campfire.party.codes import MOST_WRONG
from tests.app.assistant.listening import TO_THE_FIRST_MOVE, Listener
from tests.app.playing import act, follow, path, refusal, sentences

DIGITS = ["zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine"]


async def code_for(you):
    spoken = re.search(r"code is (.*?)\.", await you.says("send it to the television"))[1]
    return "".join(str(DIGITS.index(word)) for word in spoken.split(", "))


def enter(browser, code):
    return browser.post("/api/games/claims", json={"code": code})


async def test_the_browser_takes_up_the_same_game_and_hands_it_back(you, client):
    await you.says(*TO_THE_FIRST_MOVE, "search the dock")
    view = (await enter(client, await code_for(you))).json()
    assert (view["id"], view["turn"]) == ((await you.loaded()).id, 2)
    assert not sentences(await follow(client, view, view["heard"]))

    await act(client, view, kind="search", room="porch")
    recap = await you.says("yes")
    assert "Welcome back" in recap
    assert "the empty hooks" in recap
    assert (await you.game()).turn == 3


async def test_a_code_opens_one_game_once(you, app):
    await you.says("start a mystery")
    other = (await you.loaded()).id
    await you.says("start a new mystery")
    television, stranger, code = app.visitor(), app.visitor(), await code_for(you)
    view = (await enter(television, f"{code[:3]} {code[3:]}")).json()
    assert refusal(await enter(stranger, code)) == (404, "unknown_code")
    assert (await stranger.get(path(view))).status_code == 404
    assert (await television.get(f"/api/games/{other}")).status_code == 404
    await television.delete("/api/player")
    assert (await you.loaded()).id == view["id"]


async def test_a_code_runs_out(you, client, clock):
    await you.says("start a mystery")
    code = await code_for(you)
    clock.advance(minutes=11)
    assert refusal(await enter(client, code)) == (404, "unknown_code")


async def test_codes_cannot_be_found_by_trying(start_app):
    app = await start_app({"rate_limits": True, "public_url": "https://campfire.test"})
    you, browser = Listener(app.services), app.visitor()
    await you.says("start a mystery")
    code = await code_for(you)
    assert "go to campfire.test, slash T V" in you.replies[-1]
    for _ in range(MOST_WRONG + 1):
        await enter(browser, "none")
    assert refusal(await enter(browser, code)) == (429, "too_fast")


async def test_a_game_begun_with_no_voices_is_given_the_servers(you, app, client, monkeypatch):
    await you.says("start a mystery")
    monkeypatch.setattr(app.services.voices, "cast", lambda _: {"narrator": "piper=cori"})
    await enter(client, await code_for(you))
    assert (await you.loaded()).record.voices == {"narrator": "piper=cori"}
