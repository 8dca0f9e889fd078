"""`python -m tests.release.sampling` keeps a data folder made by this version, as text.

It plays through the web API, with the stand-in for Gemini, until every collection has a record.
"""

import asyncio
import base64
import io
import json
import os
import sqlite3
from contextlib import asynccontextmanager, closing
from dataclasses import asdict
from importlib.metadata import version
from pathlib import Path
from tempfile import TemporaryDirectory
from unittest.mock import patch

import httpx
from PIL import Image

import tests.conftest  # noqa: F401 (it clears real keys and stores from the environment)
from campfire.assistant.commands import SpokenLine
from campfire.assistant.host import VoiceHost
from campfire.cli.doctor_checks import PROBES, Probe
from campfire.config import Config
from campfire.mafia.notes import NOTES, note_id
from campfire.players.households import player_for
from campfire.services import Services
from campfire.web.app import create_app
from campfire.web.dependencies import COOKIE
from tests.app.authoring.casefile.samples import changed
from tests.app.mafia import playing as mafia
from tests.app.party.sofa import SofaParty
from tests.app.playing import App, FakeClock, act, follow, path, sentences, start
from tests.stand_ins.gemini import Fault, GeminiStandIn

SAMPLES = Path(__file__).with_name("samples")
RELEASES = sorted(file.parent for file in SAMPLES.glob("*/manifest.json"))
DATABASE = "campfire.sqlite3"
STUDIO = "/api/studio"


def sample_file(name):
    return (SAMPLES / f"{name}.yaml").read_text("utf-8")


def restore(sample, data):
    """Lays a sample out as the data folder that it was, and returns its manifest."""
    manifest = json.loads((sample / "manifest.json").read_text("utf-8"))
    for name, encoded in manifest["files"].items():
        (data / name).parent.mkdir(parents=True, exist_ok=True)
        (data / name).write_bytes(base64.b64decode(encoded))
    with closing(sqlite3.connect(data / DATABASE)) as db:
        db.executescript((sample / "store.sql").read_text("utf-8"))
    return manifest


@asynccontextmanager
async def running(data, clock, models=None):
    """The application on a data folder. It has Gemini's voices, or with no models none."""
    with patch.dict(os.environ, CAMPFIRE_VOICE="gemini" if models else "off"):
        services = Services(Config(data=data), clock=clock, models=models)
    app = App(services, httpx.ASGITransport(create_app(services)))
    async with services.running(warm=False):
        yield app
        await app.close()


async def send(client, method, address, **request):
    response = await client.request(method, address, **request)
    assert response.is_success, response.text
    return response.json() if response.content else None


async def admitted(app):
    curator, token = app.visitor(), app.services.studio_access.link.partition("token=")[2]
    await send(curator, "POST", f"{STUDIO}/entry", json={"token": token})
    return curator


async def _curate(app):
    """Publishes two cases and a setting, and makes one of the cases today's."""
    curator, picture = await admitted(app), io.BytesIO()
    Image.new("RGB", (8, 10), "tan").save(picture, "PNG")
    kept = await send(curator, "POST", f"{STUDIO}/pictures", content=picture.getvalue())
    pictured = changed(sample_file("marks"), "\nplayer:", f"\npicture: {kept['name']}\nplayer:")
    works = []
    for text in (pictured, sample_file("timeline"), sample_file("setting")):
        it = await send(curator, "POST", f"{STUDIO}/drafts", json={"source": "text", "value": text})
        address = f"{STUDIO}/drafts/{it['id']}"
        it = await send(curator, "POST", f"{address}/publication", json={"version": it["version"]})
        works.append(it["card"]["work"])
        if text != pictured:
            await send(curator, "DELETE", address, params={"version": it["version"]})
    await app.services.library.schedule(app.services.clock().date(), works[1])
    return works


async def _win(app, client, view):
    for move in (await app.game(view)).case.solution.route:
        view = await act(client, view, **asdict(move))
    await follow(client, view)


async def _play_with_no_model(app, player):
    """A finished game, a daily with its entry, and a show. Returns the setting's id."""
    case, _, setting = await _curate(app)
    await _win(app, player, await start(player, case=case))
    await _win(app, player, await start(player, daily=True))
    await send(player, "PUT", "/api/player/name", json={"name": "Zoë"})
    await _make_friends(app, player, case)
    order = {"setting": setting, "seat": "inspector", "difficulty": "easy"}
    show = await send(player, "POST", "/api/watch", json=order)
    for part in ("thoughts", "steps"):
        await send(player, "POST", f"/api/watch/{show['id']}/{part}", json={"turn": 0})
    await send(
        player, "PUT", f"/api/watch/{show['id']}/guess", json={"suspect": show["cast"][0]["id"]}
    )
    await _play_mafia(app, player)
    return setting


async def _make_friends(app, player, case):
    """The player sends a case, is sent one that they have played, and founds a board."""
    await _win(app, friend := app.visitor(), theirs := await start(friend, case=case))
    invitation = await send(friend, "POST", path(theirs, "/invitation"))
    accepted = await send(player, "POST", f"/api/invitations/{invitation['code']}/players")
    await send(player, "POST", path(accepted["game"], "/invitation"))
    await send(player, "POST", "/api/boards", json={"label": "Family"})


async def _play_mafia(app, player):
    """A finished game, and the note that a model would have written after it."""
    view = await mafia.finish(player, await mafia.start(player, seed=1, players=5))
    visitor = player.cookies[COOKIE].partition(".")[0]
    note = NOTES.put(note_id(visitor, view["players"][0]["id"]), "Say less.")
    await app.services.documents.commit(note)


async def _play_with_gemini(app, player, gemini, setting):
    """An unfinished game that was acted, voiced and painted, and one that was never written."""
    view = await start(player, setting=setting, seed=1)
    await send(player, "POST", path(view, "/paintings"))
    # A voice that fails leaves a record of where the local ones took over.
    gemini.fail(Fault.EMPTY_AUDIO, kind="speech")
    await player.get(sentences(await follow(player, view))[0]["audio"])
    gemini.mend()
    who = view["cast"][0]["id"]
    for action in (
        {"kind": "reply", "stance": "lie"},
        {"kind": "say", "text": "Good evening.", "to": who, "talk": True},
        {"kind": "search", "room": view["victim"]["found"]},
        {"kind": "ask", "to": who, "topic": "whereabouts", "time": view["window"][0]},
    ):
        view = await act(player, view, **action)
        events = await follow(player, view)
    await send(player, "PUT", path(view, "/notes"), json={"notes": {"text": "Not the butler."}})
    await send(player, "PUT", path(view, "/heard"), json={"event": events[-2].id})

    await follow(stranger := app.visitor(), await start(stranger, daily=True))
    gemini.fail(Fault.BLOCKED_PROMPT, kind="json")
    await follow(player, await start(player, location="a night train", themes=["debt"]))


async def _throw_a_party(app, player):
    """The host's browser is the one guest's too. Returns the game's id."""
    party = await SofaParty.open(app, "Zoë", host=player, case="the-sleeper-in-the-hill")
    await app.visitor().get("/api/parties/AAAA")
    await party.play_to("questions")
    await party.take_first_offer("Zoë")
    while (view := await party.see())["status"] != "over":
        await party.take_first_offer()
    return view["id"]


async def _talk_to_an_assistant(app, player):
    """The player only says hello. Another household plays, and asks for a code."""
    host = VoiceHost(app.services)
    await host.hear(player.cookies[COOKIE].partition(".")[0], SpokenLine("hello"))
    for words in ("start a mystery", "send it to the television"):
        await host.hear(player_for("next door"), SpokenLine(words))


async def _seen(player):
    """What the player was shown, which a later release must show them again."""
    games = {}
    for game in (await send(player, "GET", "/api/games"))["games"]:
        view = await send(player, "GET", path(game))
        games[game["id"]] = summary(view)
    return {
        "games": games,
        "player": await send(player, "GET", "/api/player"),
        "leaderboard": await send(player, "GET", "/api/daily/leaderboard"),
    }


def summary(view):
    """Facts alone, since a release may put them in other words."""
    return {key: view[key] for key in ("status", "turn", "title", "daily", "notes", "heard")} | {
        "ticks_left": view["clock"] and view["clock"]["ticks_left"],
        "notebook": " ".join(note["id"] for note in view["notebook"]),
        "killer": view["reveal"] and view["reveal"]["killer"],
    }


async def fill(data, gemini):
    clock = FakeClock()
    models = gemini.models(beat_deadline=30)
    async with running(data, clock) as plain, running(data, clock, models) as acted:
        player = plain.visitor()
        setting = await _play_with_no_model(plain, player)
        await _play_with_gemini(acted, acted.visitor(player), gemini, setting)
        await _talk_to_an_assistant(plain, player)
        await plain.services.documents.commit(PROBES.create("left", Probe("left")))
        code = (await send(player, "POST", "/api/player/code"))["code"]
        who = {"now": clock().isoformat(), "cookie": player.cookies[COOKIE], "code": code}
        who["mafia"] = [it["id"] for it in (await send(player, "GET", "/api/mafia"))["games"]]
        return who | await _seen(player) | {"parties": [await _throw_a_party(plain, player)]}


async def move_on(client, address, moves):
    """Takes the first offer so many times, in a game of any kind. Returns the last view."""
    view = await send(client, "GET", address)
    for _ in range(moves):
        if view["status"] != "over":
            action = view["actions"][0]["action"]
            view = await send(client, "POST", f"{address}/actions", json=action)
    return view


async def leave_unfinished(data):
    """Another player is in the middle of each of the other modes."""
    async with running(data, FakeClock()) as app:
        player = app.visitor()
        party = await SofaParty.open(app, case="the-liars-supper", host=player)
        for name in ("Asha", "Ben", "Chen", "Dara"):
            await party.join(name)
        addresses = (
            path(await start(player, seat="killer", seed=1)),
            path(await start(player, cozy=True, seed=1)),
            mafia.path(await mafia.start(player, seed=1)),
            f"/api/parties/{party.code}",
        )
        turns = {it: (await move_on(player, it, 6))["turn"] for it in addresses}
        return {"cookie": player.cookies[COOKIE], "turns": turns}


def keep(sample):
    with TemporaryDirectory() as folder, GeminiStandIn() as gemini:
        data = Path(folder)
        (data / "secret").write_text("a sample, and no secret")
        manifest = asyncio.run(fill(data, gemini))
        manifest["unfinished"] = asyncio.run(leave_unfinished(data))
        # Audio is a cache, and paintings would make the sample large.
        manifest["files"] = {
            file.relative_to(data).as_posix(): base64.b64encode(file.read_bytes()).decode()
            for file in (data / "secret", *data.glob("media/kept/*"))
        }
        with closing(sqlite3.connect(data / DATABASE)) as db:
            dump = "\n".join(db.iterdump())
    sample.mkdir()
    (sample / "store.sql").write_text(f"{dump}\n", "utf-8")
    (sample / "manifest.json").write_text(json.dumps(manifest, indent=2) + "\n", "utf-8")


if __name__ == "__main__":
    sample = SAMPLES / version("campfire-mysteries")
    if sample.exists():
        raise SystemExit(
            f"{sample} exists. If that version has been released, raise the version and install "
            "again. If not, delete the folder."
        )
    keep(sample)
    print(f"Wrote {sample}")
