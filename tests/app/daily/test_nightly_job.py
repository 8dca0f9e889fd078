"""The evening's preparation, and the wording and audio that players then share."""

import asyncio

from typer.testing import CliRunner

from campfire.cli import app as cli
from tests.app.daily.nights import DAY, MONDAY, at, route
from tests.app.playing import act, follow, sentences, start
from tests.app.voice.test_voices import Actor, ready
from tests.stand_ins.drafts import mars
from tests.stand_ins.gemini import Fault


async def prepare(app, days=2):
    return [readiness async for readiness in app.services.nightly_job.prepare(days)]


async def hear(client, view):
    """The latest turn, with its audio fetched as the page would."""
    told = sentences(await follow(client, view), view["turn"])
    for line in told:
        for url in line["clips"] or filter(None, [line["audio"]]):
            assert (await client.get(url)).status_code == 200
    return [line["text"] for line in told]


async def test_the_opening_is_worded_and_recorded_before_its_day(start_app, gemini, clock):
    actor = Actor()
    voices = await ready(actor)
    job = await start_app(models=gemini.models(beat_deadline=60), voices=voices)
    await job.services.library.fill(
        MONDAY + DAY, await job.services.challenge.daily_schedule.plotted(MONDAY + DAY), "plotter"
    )
    [tomorrow] = await prepare(job, days=1)
    made = len(gemini.requests), len(actor.begun)
    assert min(made) > 0
    clock.advance(days=1)
    client = (await start_app(models=gemini.models(beat_deadline=30), voices=voices)).visitor()
    opening = await hear(client, await start(client, daily=True))
    assert len(opening) == tomorrow.lines == tomorrow.recorded
    assert (len(gemini.requests), len(actor.begun)) == made


async def test_a_writer_fills_the_calendar_a_day_ahead_and_is_not_asked_twice(start_app, gemini):
    gemini.reply = mars
    app = await start_app(models=gemini.models(beat_deadline=60))
    library, daily_schedule = app.services.library, app.services.challenge.daily_schedule
    await library.fill(MONDAY + DAY, await daily_schedule.plotted(MONDAY + DAY), "plotter")
    _, written = await prepare(app)
    assert (written.day, written.chooser) == (MONDAY + 2 * DAY, "writer")
    assert (await library.day(written.day)).title == written.title
    calls = len(gemini.requests)
    assert (await prepare(app))[1] == written
    assert len(gemini.requests) == calls


async def test_with_a_dead_writer_tomorrow_is_plotted_and_the_next_day_waits(start_app, gemini):
    gemini.fail(Fault.DAILY_QUOTA)
    tomorrow, later = await prepare(await start_app(models=gemini.models()))
    assert (tomorrow.chooser, later.title) == ("plotter", None)
    assert tomorrow.lines > 0


async def test_a_server_that_is_up_in_the_evening_prepares_by_itself(app, clock):
    clock.now = at(22, 30)
    nightly = asyncio.create_task(app.services.nightly_job.nightly(clock, delay=0 * DAY))
    async with asyncio.timeout(120):
        while len(days := await app.services.library.days(MONDAY)) < 2:  # noqa: ASYNC110
            await asyncio.sleep(0.02)
    nightly.cancel()
    assert [day.date for day in days] == [str(MONDAY + DAY), str(MONDAY + 2 * DAY)]


async def test_the_same_moves_bring_the_same_game_whatever_the_model_does(start_app, gemini):
    async def play(app, said):
        client = app.visitor()
        view, words = await start(client, daily=True), []
        talk = {"kind": "say", "text": said, "to": view["cast"][0]["id"], "talk": True}
        for move in [talk, *(await route(app, view))[:3]]:
            view = await act(client, view, **move)
            words += await hear(client, view)
        log = (await app.game(view)).log
        return [turn.beats for turn in log], words

    keyless = await play(await start_app(), "Good evening, Xanthippe")
    first = await play(await start_app(models=gemini.models(beat_deadline=60)), "Hello, Zanzibar")
    calls = len(gemini.requests)
    # Only the answer to a player's own words is made for them alone.
    (own,) = (request.prompt for request in gemini.requests if "Zanzibar" in request.prompt)
    second = await play(await start_app(models=gemini.models(beat_deadline=60)), "Hello, Zanzibar")
    assert first[0][2:] == keyless[0][2:]
    assert first[1] != keyless[1]
    assert second == first
    assert [request.prompt for request in gemini.requests[calls:]] == [own]


def test_the_command_can_be_run_again(tmp_path):
    env = {"CAMPFIRE_DATA": str(tmp_path), "CAMPFIRE_VOICE": "off"}
    runs = [CliRunner().invoke(cli, "daily prepare", env=env) for _ in range(2)]
    assert [run.exit_code for run in runs] == [0, 0]
    assert runs[0].stdout == runs[1].stdout
    assert runs[0].stdout.count("(by the plotter)") == 2


async def test_the_opening_is_recorded_in_geminis_voices_too(start_app, gemini, clock, monkeypatch):
    monkeypatch.setenv("CAMPFIRE_VOICE", "gemini")
    monkeypatch.setattr("campfire.voice.voices.Piper", lambda _: Actor())
    for quota in ("DAY", "MINUTE"):
        monkeypatch.setenv(f"CAMPFIRE_VOICE_REQUESTS_PER_{quota}", "100000")
    app = await start_app(models=gemini.models(beat_deadline=60), voices=None)
    day = MONDAY + DAY
    await app.services.library.fill(
        day, await app.services.nightly_job.daily_schedule.plotted(day), "plotter"
    )
    await prepare(app, days=1)
    calls = len(gemini.requests)
    assert any(request.kind == "speech" for request in gemini.requests)
    clock.advance(days=1)
    view = await start(client := app.visitor(), daily=True)
    await hear(client, view)
    assert (view["voice"], len(gemini.requests)) == ("gemini", calls)
