"""The players of `kills`, one for each mode. Each checks that nothing is lost or done twice.

They send a request again until it is answered, as the page does.
"""

import asyncio
import random
from collections import Counter
from contextlib import AsyncExitStack
from functools import partial
from itertools import count

import httpx

from benchmarks.crowd import browser, unhurried
from tests.app.playing import hastiest, parse_events, path

CURATOR_TOKEN = "a token for the kill test"
_CASE = "the-liars-supper"


class Trial:
    def __init__(self, url):
        self.url = url
        self.tally = Counter()
        self.moved = asyncio.Event()
        self.ending = False

    async def play(self, mode):
        """Plays at least once, and on until the trial is ending."""
        async with browser(self.url) as client:
            finished = 0
            while not (self.ending and self.tally[mode]):
                finished += bool(await MODES[mode](self, client, finished))
                self.tally[mode] += 1

    async def send(self, client, method, address, **request):
        response = await self._insist(partial(client.request, method, address, **request))
        return response.json() if response.content else None

    async def move(self, client, address, action, **request):
        view = await self.send(client, "POST", address, json=action, **request)
        assert view["turn"] == action["turn"] + 1, f"A move was lost or repeated at {address}."
        self.count_move()
        return view

    def count_move(self):
        self.tally["moves"] += 1
        self.moved.set()

    async def listen(self, client, game, heard):
        """Adds what has been said since the last of `heard`, over however many broken streams."""

        async def read():
            params = {"after": heard[-1].id} if heard else {}
            async with client.stream("GET", f"{game}/events", params=params) as response:
                unread = ""
                async for text in response.aiter_text():
                    whole, _, unread = (unread + text).rpartition("\n\n")
                    events = parse_events(whole)
                    heard.extend(each for each in events if each.kind in ("move", "sentence"))
                    if any(each.kind == "error" for each in events):
                        return httpx.Response(503)
            return response

        await self._insist(read)
        return heard

    async def _insist(self, request):
        async with asyncio.timeout(120):
            while True:
                try:
                    response = await request()
                except httpx.ConnectError:
                    await asyncio.sleep(0.05)
                except httpx.TransportError:
                    self.tally["requests cut off"] += 1
                else:
                    if response.status_code != 503:
                        assert response.is_success, f"{response.url}: {response.text}"
                        return response
                    self.tally["requests told to retry"] += 1
                    await asyncio.sleep(1)


async def _played(trial, client, route, order, choose):
    """A game's last view and its moves. What was heard in pieces must be its whole transcript."""
    view = await trial.send(client, "POST", route, json=order)
    game, made = f"{route}/{view['id']}", []
    heard = await trial.listen(client, game, [])
    while view["status"] == "playing" and not trial.ending:
        made.append(choose(view))
        view = await trial.move(client, f"{game}/actions", made[-1])
        await trial.listen(client, game, heard)
    assert heard == await trial.listen(client, game, []), f"A line was lost or repeated in {game}."
    assert view == await trial.send(client, "GET", game), f"{game} is not as it was left."
    return view, made


async def _mystery(seat, trial, client, finished):
    view, made = await _played(trial, client, "/api/games", {"seat": seat}, unhurried)
    stored = [{"turn": past["turn"] - 1, **past["move"]} for past in view["history"]]
    assert len(stored) == len(made), f"A move was lost or repeated in {view['id']}."
    # Turning somebody down is posted as `decline`, and stored as talk.
    assert all(a == b or b["kind"] == "decline" for a, b in zip(stored, made, strict=True))


async def _mafia(trial, client, finished):
    """A game is added to the table's memory with its last move, and so exactly once."""
    view, _ = await _played(trial, client, "/api/mafia", {"players": 5}, _any_offer)
    over = view["status"] == "over"
    memory = (await trial.send(client, "GET", "/api/mafia/memory"))["players"]
    assert sum(it["games"] for it in memory if it["id"] == "you") == finished + over
    return over


async def _party(trial, television, finished):
    """A party is added to the household's record likewise."""
    view = await trial.send(television, "POST", "/api/parties", json={"case": _CASE})
    room = f"/api/parties/{view['code']}"
    assert view["household"]["parties"] == finished
    async with AsyncExitStack() as stack:
        phones = [await stack.enter_async_context(browser(trial.url)) for _ in range(4)]
        for phone, name in zip(phones, ("Asha", "Ben", "Chen", "Dara"), strict=True):
            await trial.send(phone, "POST", "/api/player")
            await trial.send(phone, "POST", f"{room}/players", json={"name": name})
        view = await trial.send(television, "GET", room)
        assert len(view["guests"]) == len(phones), f"A guest was lost or seated twice in {room}."
        untimed = {"kind": "timers", "on": False, "turn": view["turn"]}
        view = await trial.move(television, f"{room}/actions", untimed)
        while view["status"] != "over" and not trial.ending:
            screen = television if view["telling"] else random.choice([television, *phones])
            seen = await trial.send(screen, "GET", room)
            assert seen["turn"] == view["turn"], f"A move was lost in {room}."
            if offers := [it["action"] for it in seen["actions"]]:
                hurrying = screen is television or offers[0]["kind"] in ("start", "next")
                action = offers[0] if hurrying else random.choice(offers)
                view = await trial.move(screen, f"{room}/actions", action)
    return view["status"] == "over"


async def _friends(trial, sender, finished):
    view = await trial.send(sender, "POST", "/api/games", json={"case": _CASE})
    while view["status"] == "playing":
        action = {"turn": view["turn"], **hastiest(view)}
        view = await trial.move(sender, path(view, "/actions"), action)
    code = (await trial.send(sender, "POST", path(view, "/invitation")))["code"]
    async with browser(trial.url) as friend:
        await trial.send(friend, "POST", "/api/player")
        await trial.send(friend, "POST", f"/api/invitations/{code}/players")
        assert len((await trial.send(friend, "GET", "/api/games"))["games"]) == 1
    (link,) = (await trial.send(sender, "GET", path(view, "/invitations")))["invitations"]
    assert (link["code"], len(link["players"])) == (code, 2), f"A friend was lost on {code}."


async def _studio(trial, curator, finished):
    send = partial(trial.send, curator, headers={"Authorization": f"Bearer {CURATOR_TOKEN}"})
    draft = await send("POST", "/api/studio/drafts", json={"source": "text", "value": "title: 0"})
    address = f"/api/studio/drafts/{draft['id']}"
    for saves in count(1):
        saved = {"version": draft["version"], "text": f"title: {saves}", "keep": True}
        draft = await send("PUT", address, json=saved)
        trial.count_move()
        if saves == 10 or trial.ending:
            break
        await asyncio.sleep(0.2)
    assert draft == await send("GET", address), f"A save was lost in {address}."
    assert [it["title"] for it in draft["card"]["earlier"]] == list(map(str, range(saves)))


def _any_offer(view):
    return random.choice(view["actions"])["action"]


MODES = {
    "suspect": partial(_mystery, "suspect"),
    "killer": partial(_mystery, "killer"),
    "mafia": _mafia,
    "party": _party,
    "friends": _friends,
    "studio": _studio,
}
"""Each plays once. It is told how many it has finished, and says whether it finished this one."""
