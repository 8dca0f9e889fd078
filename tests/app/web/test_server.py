"""Real processes. benchmarks/kills.py and benchmarks/load.py do the same at length."""

import asyncio
import queue
import signal
import socket
import webbrowser

import httpx
from typer.testing import CliRunner

from benchmarks import kills
from campfire.cli import app as command
from campfire.web import server
from tests.app.playing import act, follow, hastiest, parse_events, path, post, start
from tests.app.running import Server
from tests.stand_ins.gemini import Fault, GeminiStandIn


async def test_two_processes_share_a_game_and_either_may_die(on_firestore, tmp_path):
    with GeminiStandIn() as gemini:
        env = on_firestore | {"CAMPFIRE_SECRET": "shared"}
        modelled = Server(tmp_path / "a", **env, **gemini.env, CAMPFIRE_BEAT_DEADLINE="60").launch()
        try:
            with Server(tmp_path / "b", **env) as plain:
                async with httpx.AsyncClient(base_url=modelled.ready().url, timeout=60) as one:
                    view = await start(one)
                    async with httpx.AsyncClient(base_url=plain.url, cookies=one.cookies) as other:
                        await share(view, one, other, gemini, modelled)
        finally:
            modelled.kill()


async def share(view, one, other, gemini, modelled):
    heard = await follow(one, view)
    for mover, listener in ((other, one), (one, other)):
        view = await act(mover, view, **hastiest(view))
        heard += await follow(listener, view, after=heard[-1].id)

    racing = post(one, view, kind="listen"), post(other, view, kind="hint")
    assert sorted(each.status_code for each in await asyncio.gather(*racing)) == [200, 409]
    view = (await other.get(path(view))).json()
    view = await act(one, view, **hastiest(view))

    # Its model hangs, so the stream is still open when the process is told to stop.
    gemini.fail(Fault.HANG, kind="text")
    async with one.stream("GET", path(view, "/events"), params={"after": heard[-1].id}) as stream:
        received, chunks = "", stream.aiter_text()
        while f"id: {view['turn']}.0\n" not in received or not received.endswith("\n\n"):
            received += await anext(chunks)
        assert await asyncio.to_thread(modelled.kill, signal.SIGTERM) == 0
    heard += parse_events(received)

    while view["status"] == "playing":
        view = await act(other, view, **hastiest(view))
        heard += await follow(other, view, after=heard[-1].id)
    whole = await follow(other, view)
    assert [event for event in heard if event.kind not in ("idle", "told")] == whole[:-1]


async def test_no_acknowledged_move_is_lost_when_the_server_is_killed(tmp_path):
    tally = await kills.survive(2, tmp_path, {}, ("suspect", "mafia"), most_moves=5)
    assert tally["kills"] == 2 and tally["suspect"] and tally["mafia"]


def test_a_port_in_use_is_reported_at_once(tmp_path, monkeypatch):
    monkeypatch.setattr("campfire.cli.serve.start_logging", lambda **_: None)
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = str(taken.getsockname()[1])
        result = CliRunner().invoke(command, ["serve", "--port", port, "--data", str(tmp_path)])
    assert f"Cannot listen on 127.0.0.1, port {port}" in str(result.exception)


async def test_a_phone_is_given_an_address_and_a_code_only_if_it_could_connect(app, capsys):
    server.announce(app.services, "127.0.0.1", 8000)
    assert "phone" not in capsys.readouterr().out
    server.announce(app.services, "192.0.2.7", 8000)
    said = capsys.readouterr().out
    assert "open http://192.0.2.7:8000" in said
    assert "█" in said


async def test_a_party_opens_its_lobby_and_keeps_the_studios_link_off_the_screen(
    app, capsys, monkeypatch
):
    opened = queue.Queue()
    monkeypatch.setattr(webbrowser, "open", opened.put)
    server.announce(app.services, "0.0.0.0", 8000, party=True)
    assert opened.get() == "http://127.0.0.1:8000/party"
    assert "studio" not in capsys.readouterr().out
