"""Plays games through the web API, as a page would."""

import json
from dataclasses import dataclass, field
from datetime import UTC, datetime, timedelta

import httpx

from campfire.games.records import GAMES
from campfire.services import Services


@dataclass
class FakeClock:
    now: datetime = datetime(2027, 3, 1, 12, tzinfo=UTC)

    def __call__(self):
        return self.now

    def advance(self, **interval):
        self.now += timedelta(**interval)


@dataclass
class App:
    services: Services
    transport: httpx.ASGITransport
    clients: list = field(default_factory=list)

    def visitor(self, same_as=None, base_url="http://campfire.test"):
        """A new browser, or with `same_as` another tab of that one."""
        cookies = same_as.cookies if same_as else None
        client = httpx.AsyncClient(transport=self.transport, base_url=base_url, cookies=cookies)
        self.clients.append(client)
        return client

    async def loaded(self, view):
        stored = await self.services.documents.get(GAMES, view["id"])
        return await self.services.games.load(view["id"], stored.record.player)

    async def game(self, view):
        """The engine's own, with all that the player has yet to learn."""
        return (await self.loaded(view)).game

    async def close(self):
        for client in self.clients:
            await client.aclose()


@dataclass(frozen=True)
class Event:
    id: str | None
    kind: str
    data: dict


def parse_events(text):
    events = []
    for block in text.split("\n\n"):
        lines = dict(line.split(": ", 1) for line in block.split("\n") if ": " in line)
        if "event" in lines:
            events.append(Event(lines.get("id"), lines["event"], json.loads(lines["data"])))
    return events


def sentences(events, turn=None):
    spoken = (event.data for event in events if event.kind == "sentence")
    return [each for each in spoken if turn in (None, each["turn"])]


def refusal(response):
    """Its status and code, having checked that it is in the error shape."""
    error = response.json()["error"]
    assert error["message"]
    return response.status_code, error["code"]


def path(view, rest=""):
    return f"/api/games/{view['id']}{rest}"


async def start(client, **order):
    response = await client.post("/api/games", json=order or {"setting": "manor", "seed": 1})
    assert response.status_code == 201, response.text
    return response.json()


async def post(client, view, **action):
    return await client.post(path(view, "/actions"), json={"turn": view["turn"], **action})


async def act(client, view, **action):
    response = await post(client, view, **action)
    assert response.status_code == 200, response.text
    return response.json()


async def reach(client, evening):
    """Plays through to one of `tests.evenings`."""
    view = await start(client, **evening.order)
    for action in evening.actions:
        view = await act(client, view, **action)
    return view


async def follow(client, view, after=None):
    """The events of the record, to `idle`. A `told` comes or not by chance, so it is left out."""
    headers = {"Last-Event-ID": after} if after else {}
    response = await client.get(path(view, "/events"), headers=headers)
    assert response.status_code == 200, response.text
    assert response.headers["Content-Type"].startswith("text/event-stream")
    return [event for event in parse_events(response.text) if event.kind != "told"]


def hastiest(view):
    """The offered action that ends the game soonest."""
    offers = view["actions"]
    if view["showdown"]:
        return {"kind": "rebut"}
    if view["plea"]:
        return {"kind": "plea", "on": "nothing"}
    accusations = (offer for offer in offers if offer["action"]["kind"] == "accuse")
    return (next(accusations, None) or next(o for o in offers if o["ticks"]))["action"]


async def finish(client, view):
    while view["status"] == "playing":
        view = await act(client, view, **hastiest(view))
    return view
