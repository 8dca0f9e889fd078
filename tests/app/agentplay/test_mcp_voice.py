"""Hosting by voice, through the official client: forms, the prompt, the card and households."""

from contextlib import asynccontextmanager

import httpx2
import pytest
from mcp import Client
from mcp.client.streamable_http import streamable_http_client
from mcp.types import ElicitResult
from typer.testing import CliRunner

from campfire import cli
from campfire.agentplay.mcp_server import server
from campfire.agentplay.mcp_server.server import create_app, create_server
from campfire.players.households import new_key
from tests.app.agentplay.test_mcp import start
from tests.app.assistant.listening import TO_ACT_TWO, TO_THE_FIRST_MOVE, Listener

URL = "http://campfire.test/mcp"


async def say(client, words):
    result = await client.call_tool("say", {"words": words})
    assert not result.is_error, result.content
    return result.content[0].text


@asynccontextmanager
async def keyed(services, toolset):
    """Gives a way to make an HTTP client that has a key."""
    app = create_app(services, toolset, "keys", "0.0.0.0")
    async with app.router.lifespan_context(app):
        yield lambda key: httpx2.AsyncClient(
            transport=httpx2.ASGITransport(app), headers={"Authorization": f"Bearer {key}"}
        )


async def test_a_host_gets_two_tools_and_a_prompt(app):
    async with Client(create_server(app.services, "voice")) as client:
        assert {it.name for it in (await client.list_tools()).tools} == {"say", "evidence_board"}
        (message,) = (await client.get_prompt("host")).messages
        assert "word for word" in message.content.text
        assert "The Liars' Supper" in await say(client, "start a mystery")
        for words in (" ", "a" * 501):
            assert (await client.call_tool("say", {"words": words})).is_error


@pytest.mark.parametrize("mode", ["auto", "legacy"])
async def test_the_person_and_not_the_assistant_confirms_an_accusation(app, mode):
    you, asked = Listener(app.services), []
    await you.says(*TO_ACT_TWO)
    answers = [
        ElicitResult(action="decline"),
        ElicitResult(action="accept", content={"accuse": False}),
        ElicitResult(action="cancel"),
        ElicitResult(action="accept", content={"accuse": True}),
    ]

    async def person(_, form):
        asked.append(form.message)
        return answers.pop(0)

    served = create_server(app.services, "voice")
    async with Client(served, mode=mode, elicitation_callback=person) as client:
        assert "Nobody is accused" in await say(client, "I accuse Doc")
        assert "Nobody is accused" in await say(client, "I accuse Doc")
        assert await say(client, "I accuse Doc") == asked[-1], "A closed form is asked aloud."
        assert (await you.game()).state.charge is None
        assert "why tonight?" in await say(client, "I accuse Elmer")
    assert "Do you accuse Elmer Lindqvist" in asked[3]
    assert (await you.game()).state.charge.accused == "elmer-lindqvist"


async def test_with_no_forms_a_spoken_yes_confirms_it(app):
    await Listener(app.services).says(*TO_ACT_TWO)
    async with Client(create_server(app.services, "voice")) as client:
        assert "Do you accuse Elmer" in await say(client, "I accuse Elmer")
        assert "why tonight?" in await say(client, "yes")


async def test_the_board_is_a_card_that_keeps_the_players_secret(app):
    async with Client(create_server(app.services, "voice")) as client:
        assert (await client.call_tool("evidence_board", {})).is_error
        lines = "elmer where were you at nine", "search the pines"
        await Listener(app.services).says(*TO_THE_FIRST_MOVE, *lines)
        tool = next(it for it in (await client.list_tools()).tools if it.name == "evidence_board")
        (card,) = (await client.read_resource(tool.meta["ui"]["resourceUri"])).contents
        result = await client.call_tool("evidence_board", {})
    assert (card.uri[:5], card.mime_type) == ("ui://", "text/html;profile=mcp-app")
    assert "the tassel" in result.content[0].text
    elmer = next(it for it in result.structured_content["suspects"] if it["name"] == "Elmer")
    assert [(it["room"], it["by"]) for it in elmer["claims"][2]] == [("Porch", "own word")]
    assert "Kalispell" not in result.model_dump_json()


async def test_one_household_cannot_reach_anothers_games(app):
    profiles = app.services.challenge.profiles
    async with keyed(app.services, "all") as with_key:

        async def household(name):
            http = with_key(await new_key(profiles, name))
            return Client(streamable_http_client(URL, http_client=http))

        async with await household("ours") as ours, await household("theirs") as theirs:
            await say(ours, "start a mystery")
            call = await start(ours)
            assert "Shall I start one?" in await say(theirs, "carry on with the mystery")
            assert (await theirs.call_tool("evidence_board", {})).is_error
            assert "no games" in (await theirs.call_tool("games", {})).content[0].text
            await call("notebook")
            call.client = theirs
            assert "unknown_game" in await call("notebook", refused=True)


async def test_only_a_households_latest_key_gets_in(app):
    old, new = [await new_key(app.services.challenge.profiles, "ours") for _ in range(2)]
    ping = {"jsonrpc": "2.0", "id": 1, "method": "ping"}
    async with keyed(app.services, "all") as with_key:
        for key, status in (("", 401), (old, 401), (new, 200)):
            async with with_key(key) as http:
                assert (await http.post(URL, json=ping)).status_code == status


@pytest.mark.parametrize(
    ("flags", "access"),
    [
        ("", "local"),
        ("--sign-in", "keys"),
        ("--host 0.0.0.0", "keys"),
        ("--host 0.0.0.0 --no-sign-in", "open"),
    ],
)
def test_beyond_loopback_a_key_is_needed_by_default(flags, access, monkeypatch, tmp_path):
    def stop_before_listening(services, toolset, access, host):
        raise SystemExit(access)

    monkeypatch.setattr(server, "create_app", stop_before_listening)
    arguments = ["mcp", "--http", "--data", str(tmp_path), *flags.split()]
    assert CliRunner().invoke(cli.app, arguments).output.split()[-1] == access


@pytest.fixture
def printed_key(tmp_path):
    return CliRunner().invoke(cli.app, ["household", "Home", "--data", str(tmp_path)]).output


async def test_a_printed_key_also_brings_the_games_to_a_browser(printed_key, app, client):
    await Listener(app.services).says("start a mystery")
    await client.post("/api/player/recovery", json={"code": printed_key})
    (game,) = (await client.get("/api/games")).json()["games"]
    assert game["title"] == "The Liars' Supper"
