"""The MCP server, driven by the official client."""

import asyncio
import json
import os
import re
import sys
from contextlib import asynccontextmanager

import httpx
import pytest
from mcp import Client, StdioServerParameters

from campfire.agentplay import text
from campfire.agentplay.mcp_server.server import create_app, create_server, open_services
from campfire.agentplay.seeded_cases import SeededCases
from campfire.config import Config
from campfire_engine.bots import PLAYERS
from campfire_engine.mystery.inquiries import COSTS
from campfire_engine.mystery.moves import Accuse, Charge


@pytest.fixture(autouse=True)
def _own_data(monkeypatch, tmp_path):
    monkeypatch.setenv("CAMPFIRE_DATA", str(tmp_path))


@asynccontextmanager
async def connected():
    async with open_services(Config()) as services, Client(create_server(services)) as client:
        yield client


@asynccontextmanager
async def served(access):
    """In this process, as if it listened on loopback, or else on every address."""
    async with open_services(Config()) as services:
        app = create_app(services, "all", access, "127.0.0.1" if access == "local" else "0.0.0.0")
        client = httpx.AsyncClient(
            transport=httpx.ASGITransport(app),
            base_url="http://127.0.0.1:8001",
            headers={"Accept": "application/json, text/event-stream"},
        )
        async with app.router.lifespan_context(app), client:
            yield client


class Seat:
    def __init__(self, client, opening):
        self.client, self.opening = client, opening
        self.game = re.match(r"Game id: (\w+)", opening)[1]

    async def __call__(self, tool, refused=False, **arguments):
        result = await self.client.call_tool(tool, {"game": self.game, **arguments})
        assert result.is_error == refused, result.content
        return result.content[0].text

    def first(self, section):
        return re.search(rf"# {section}\n\n- \[(.*?)\]", self.opening)[1]


async def start(client, **wishes):
    return Seat(client, (await client.call_tool("start", {"seed": 1, **wishes})).content[0].text)


@asynccontextmanager
async def seated(**wishes):
    async with connected() as client:
        yield await start(client, **wishes)


async def win(client, seat):
    """Follows the case's proved route, through the tools alone."""
    call = await start(client, seat=seat)
    for move in SeededCases(seat).deal(1).solution.route:
        arguments = json.loads(text.write_move(move))
        kind = arguments.pop("kind")
        said = await call(tool := arguments.pop("inquiry", kind), **arguments)
    assert said.startswith("Not done yet")
    ending = await call(tool, **arguments, confirm=True)
    assert "and your notebook proved it" in ending
    assert "game_over" in await call("listen", refused=True)
    assert await call("scene") == ending


async def test_an_agent_has_its_insights_and_plays_the_showdown():
    episode, player = SeededCases("inspector").episode(1), PLAYERS["careful"](1)
    made = set()
    async with seated(seat="inspector") as call:
        while not episode.last.done:
            move = player.choose(episode.last.view).move
            move = Charge(move.suspect) if isinstance(move, Accuse) else move
            episode.step(move)
            arguments = text.move_fields(move)
            said = await call(tool := arguments.pop("inquiry", move.kind), **arguments)
            if tool == "charge":
                assert said.startswith("Not done yet")
                said = await call(tool, **arguments, confirm=True)
                assert "Defence 1 of 3" in said
                assert 'rebut {"entries": ["ENTRY"]}' in said
                assert "(showdown)" in await call("listen", refused=True)
            made.add(tool)
        assert "(your insight" in await call("notebook")
    assert {"insight", "charge", "rebut"} <= made
    assert "You showed the motive" in said


async def test_a_suspect_wins_over_stdio(tmp_path):
    arguments = ["-m", "campfire", "mcp", "--data", str(tmp_path)]
    server = StdioServerParameters(command=sys.executable, args=arguments, env=dict(os.environ))
    async with Client(server) as client:
        await win(client, "suspect")


async def test_an_inspector_wins_over_streamable_http(listening):
    with listening("mcp", "--http") as url:
        async with Client(f"{url}/mcp") as client:
            await win(client, "inspector")


async def test_every_move_and_inquiry_is_a_described_tool():
    async with connected() as client:
        tools = {tool.name: tool for tool in (await client.list_tools()).tools}
    del tools["say"], tools["evidence_board"]
    assert set(tools) == {"start", "games", "dossier", "notebook", "scene", *text.guidance()}
    assert all(tool.description for tool in tools.values())
    assert all(f"Costs {cost} " in tools[name].description for name, cost in COSTS.items())
    assert "Costs no tick" in tools["talk"].description
    assert tools["notebook"].annotations.read_only_hint
    for tool in tools.values():
        assert tool.annotations.destructive_hint == ("confirm" in tool.input_schema["properties"])


@pytest.mark.parametrize("seat", ["suspect", "inspector"])
async def test_every_move_on_offer_is_written_as_a_call_that_works(seat):
    async with seated(seat=seat) as call:
        offers = re.findall(r"^- .*: (\w+) (\{.*\})$", call.opening, re.MULTILINE)
        assert len(offers) > 10
        for tool, arguments in offers:
            if tool not in ("reply", "canvass"):
                await call(tool, **json.loads(arguments))


async def test_a_suspect_can_go_round_the_room_and_offer_a_pact():
    async with seated() as call:
        assert "Ticks left: 17" in await call("bargain", to=call.first("Suspects"))
        assert "Ticks left: 14" in await call("canvass", time=SeededCases().deal(1).stage.times[-1])


async def test_a_question_can_be_asked_twice_for_one_tick():
    async with seated() as call:
        question = {"to": call.first("Suspects"), "time": SeededCases().deal(1).stage.times[2]}
        await call("ask", topic="whereabouts", **question)
        again = await call("ask", topic="whereabouts", **question)
        assert "where she was" in again and "Ticks left: 17" in again


async def test_suspects_talk_of_their_lives_and_say_what_they_will_talk_of():
    async with seated() as call:
        who = call.first("Suspects")
        question, answer = next(iter(SeededCases().deal(1).stage.person[who].past.items()))
        assert question in await call("talk", refused=True, to=who, about="the weather")
        assert answer[:20] in await call("talk", to=who, about=question)


@pytest.mark.parametrize("access", ["local", "open"])
async def test_other_peoples_web_pages_are_refused_wherever_it_listens(access):
    ping = {"jsonrpc": "2.0", "id": 1, "method": "ping"}
    async with served(access) as client:
        assert (await client.post("/mcp", json=ping)).status_code == 200
        page = await client.post("/mcp", json=ping, headers={"Origin": "https://elsewhere.test"})
        assert page.status_code == 403


async def test_what_a_search_finds_is_reported_and_kept():
    case = SeededCases().deal(1)
    clue = next(clue for clue in case.clues if clue.room)
    async with seated() as call:
        assert clue.text not in call.opening
        assert f"[{clue.id}]" in await call("search", room=clue.room)
        assert clue.text in await call("notebook")
        assert "(searched)" in await call("dossier")


async def test_each_inquiry_spends_its_points():
    async with seated(seat="inspector") as call:
        who, time = call.first("Suspects"), SeededCases().deal(1).stage.times[1]
        await call("search", room=SeededCases().deal(1).crime.found)
        clue = re.search(r"\[(.*?)\] \(clue\)", await call("notebook"))[1]
        assert "inquiries: 8" in await call("trace", subject=who)
        assert "inquiries: 6" in await call("watch", subject=call.first("Rooms"))
        assert "inquiries: 3" in await call("prints", subject=clue)
        assert "inquiries: 2" in await call("witness", subject=who, time=time)
        assert "costs 3, and you have 2 left" in await call("lab", refused=True)


async def test_talk_and_hints_are_free_and_pointing_is_not():
    async with seated() as call:
        assert "Ticks left: 18" in await call("talk", tone="greet")
        assert "Ticks left: 18" in await call("hint")
        assert "Ticks left: 17" in await call("point", suspect=call.first("Suspects"))


async def test_a_confirmation_counts_only_for_the_move_that_was_warned_of():
    async with seated(seat="inspector") as call:
        one, other = SeededCases().deal(1).stage.suspects("inspector")[:2]
        for _ in range(6):
            await call("listen")
        assert "Not done yet" in await call("accuse", suspect=one, confirm=True)
        assert "Not done yet" in await call("accuse", suspect=other, confirm=True)
        await call("listen")
        assert "Not done yet" in await call("accuse", suspect=other, confirm=True)
        assert "# The reveal" in await call("accuse", suspect=other, confirm=True)


async def test_a_secret_is_not_given_away_unconfirmed():
    async with seated() as call:
        await call("confide", to=call.first("Suspects"))
        assert "known to nobody" in await call("dossier")
        await call("confide", to=call.first("Suspects"), confirm=True)
        assert "known to nobody" not in await call("dossier")


async def test_refusals_say_what_to_do_and_cost_nothing():
    async with seated() as call:
        who = call.first("Suspects")
        assert call.first("Rooms") in await call("search", refused=True, room="moon")
        assert "Only the inspector" in await call("lab", refused=True)
        assert "act two" in await call("accuse", refused=True, suspect=who)
        assert "whereabouts" in await call("ask", refused=True, to=who, topic="weather")
        assert "aside" in await call("ask", refused=True, to=who, topic="motive", private=True)
        nowhere = await call.client.call_tool("start", {"setting": "moon"})
        assert nowhere.is_error
        assert "manor" in nowhere.content[0].text
        assert "Ticks left: 18" in await call("scene")


async def test_a_new_process_lists_a_game_and_goes_on_with_it():
    async with seated(seat="inspector") as call:
        await asyncio.gather(*(call("listen") for _ in range(6)))
        scene, who = await call("scene"), call.first("Suspects")
        assert "Ticks left: 12" in scene
        assert "Not done yet" in await call("accuse", suspect=who)
    async with connected() as call.client:
        listed = (await call.client.call_tool("games", {})).content[0].text
        assert re.fullmatch(rf"- \[{call.game}\] .*, at turn 6", listed)
        assert await call("scene") == scene
        assert "# The reveal" in await call("accuse", suspect=who, confirm=True)


async def test_a_browsers_games_and_an_assistants_are_kept_apart(client):
    theirs = (await client.post("/api/games")).json()["id"]
    async with seated() as call:
        assert (await client.get(f"/api/games/{call.game}")).status_code == 404
        assert theirs not in (await call.client.call_tool("games", {})).content[0].text
        call.game = theirs
        assert "Call start" in await call("notebook", refused=True)


@pytest.mark.parametrize(("access", "lists"), [("local", True), ("open", False)])
async def test_strangers_are_not_told_the_ids_of_games_or_given_a_household(access, lists):
    async with served(access) as client:
        tools = await client.post("/mcp", json={"jsonrpc": "2.0", "id": 1, "method": "tools/list"})
    assert ('"name":"games"' in tools.text, '"name":"start"' in tools.text) == (lists, True)
    assert ('"name":"say"' in tools.text) == lists
