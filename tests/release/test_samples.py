"""What earlier releases stored, and what curators wrote for them. Mend the code, never a sample."""

import json
import sqlite3
from contextlib import closing
from dataclasses import asdict
from datetime import datetime, timedelta

import pytest
from pydantic import TypeAdapter

from campfire.authoring.casefile import load_case, review
from campfire.stores import Collection
from campfire.stores.records import Add, Content, Create, Key, Row
from campfire.web.dependencies import COOKIE
from campfire_engine.deduction import planner
from campfire_engine.generator.plotter import plot
from campfire_engine.mystery import rules
from campfire_engine.mystery.moves import Accuse
from tests import solo
from tests.app.playing import FakeClock, act, finish, follow, path, sentences, start
from tests.release.sampling import (
    RELEASES,
    STUDIO,
    admitted,
    move_on,
    restore,
    running,
    sample_file,
    send,
    summary,
)
from tests.release.surface import kept

each_release = pytest.mark.parametrize("release", RELEASES, ids=lambda release: release.name)


def rows(release, sql):
    with closing(sqlite3.connect(":memory:")) as db:
        db.executescript((release / "store.sql").read_text("utf-8"))
        return db.execute(sql).fetchall()


def holds(now, then):
    """Whether all of some earlier JSON is still there. Fields may have been added."""
    match then:
        case dict():
            return isinstance(now, dict) and all(k in now and holds(now[k], then[k]) for k in then)
        case list():
            return isinstance(now, list) and len(now) == len(then) and all(map(holds, now, then))
        case _:
            return now == then


@pytest.fixture
def then(release, tmp_path):
    return restore(release, tmp_path)


def writes(release):
    """What would put a sample's rows in any store, as they stand."""
    sql = "SELECT collection, id, format, body, indexed FROM records"
    for name, id, format, body, indexed in rows(release, sql):
        yield Create(Key(name, id), Content(format, body, json.loads(indexed), None))
    sql = "SELECT collection, id, json_group_object(name, total) FROM counters GROUP BY 1, 2"
    for name, id, totals in rows(release, sql):
        yield Add(Key(name, id), json.loads(totals), None)


@pytest.fixture
async def app(each_store, release, then, tmp_path):
    """Years after the sample was made, and swept."""
    clock = FakeClock(datetime.fromisoformat(then["now"]) + timedelta(days=4000))
    async with running(tmp_path, clock) as app:
        if app.services.config.store == "firestore":
            await app.services.documents.commit(*writes(release))
        await app.services.sweep()
        yield app


@pytest.fixture
def client(app):
    return app.visitor()


@pytest.fixture
def player(then, client):
    client.cookies.set(COOKIE, then["cookie"], domain="campfire.test")
    return client


def test_every_collection_has_a_sample_in_its_current_format():
    sql = "SELECT collection, format FROM records UNION SELECT collection, NULL FROM counters"
    sampled = {row for release in RELEASES for row in rows(release, sql)}
    wanted = {(name, getattr(it, "format", None)) for name, it in kept().items()}
    assert wanted <= sampled, (
        "Have tests/release/sampling.py store one, and run `python -m tests.release.sampling`."
    )


@each_release
def test_every_record_is_read_with_nothing_lost(release):
    declared = kept()
    for name, *row, indexed in rows(
        release, "SELECT collection, id, version, format, body, indexed FROM records"
    ):
        collection, row = declared.get(name), Row(*row)
        assert isinstance(collection, Collection), f"Nothing reads {name} any more."
        record = collection.parse(row).record
        now = {field: getattr(record, field) for field in collection.indexed}
        assert holds(json.loads(indexed), now), f"A query of {name} would miss its old records."
        again, stored = (
            TypeAdapter(collection.type).dump_python(record, mode="json"),
            json.loads(row.body),
        )
        if (name, row.format) == ("performances", 1):
            del stored["plans"]
        assert holds(again, stored), f"{name} has changed, and needs an upgrade."


@each_release
async def test_every_game_is_as_its_player_left_it(then, player):
    listed = (await send(player, "GET", "/api/games"))["games"]
    assert {it["id"]: summary(await send(player, "GET", path(it))) for it in listed} == then[
        "games"
    ]
    for game in listed:
        assert sentences(await follow(player, game))


@each_release
async def test_every_finished_game_has_the_score_that_it_was_given(release, player):
    cards = dict(rows(release, "SELECT id, body FROM records WHERE collection = 'scorecards'"))
    games = (await send(player, "GET", "/api/games"))["games"]
    finished = [game for game in games if game["status"] == "over"]
    assert finished
    for game in finished:
        items = json.loads(cards[game["id"]])["score"]["items"]
        score = await send(player, "GET", path(game, "/score"))
        assert holds(score["items"], items)
        assert score["total"] == sum(item["points"] for item in items)


@each_release
async def test_the_unfinished_game_is_played_on_to_a_proof(app, player):
    listed = (await send(player, "GET", "/api/games"))["games"]
    (view,) = (it for it in listed if it["status"] == "playing" and not it["watched"])
    told = sentences(await follow(player, view))
    game = await app.game(view)

    for move in planner.plan(game, planner.ways(game)).moves:
        view = await act(player, view, **asdict(move))
    view = await act(player, view, **asdict(Accuse(game.case.crime.killer)))

    assert view["reveal"]["named"] and view["reveal"]["proved"]
    assert sentences(await follow(player, view))[: len(told)] == told


@pytest.mark.parametrize("release", RELEASES[1:], ids=lambda release: release.name)
async def test_the_modes_that_came_later_are_played_on(app, then, client):
    # A party's room lasts two days.
    app.services.clock.now = datetime.fromisoformat(then["now"])
    client.cookies.set(COOKIE, then["unfinished"]["cookie"], domain="campfire.test")
    for address, turn in then["unfinished"]["turns"].items():
        assert (await move_on(client, address, 3))["turn"] == turn + 3


@each_release
async def test_the_show_goes_on(player):
    (show,) = (it for it in (await send(player, "GET", "/api/games"))["games"] if it["watched"])
    for part in ("thoughts", "steps"):
        turn = {"turn": show["turn"]}
        seen = await send(player, "POST", f"/api/watch/{show['id']}/{part}", json=turn)
    assert len(seen["watch"]["thoughts"]) == show["turn"] + 1
    assert seen["watch"]["guess"]


@each_release
async def test_a_recovery_code_brings_back_the_streak_the_entry_and_the_attempt(app, then, client):
    # A streak and an attempt are those of one day.
    app.services.clock.now = datetime.fromisoformat(then["now"])
    recovered = await send(client, "POST", "/api/player/recovery", json={"code": then["code"]})
    assert holds(recovered, then["player"])
    assert holds(await send(client, "GET", "/api/daily/leaderboard"), then["leaderboard"])
    assert (await start(client, daily=True))["id"] in then["games"]


@each_release
async def test_what_was_published_can_be_played_and_a_draft_published_again(app, client):
    curator = await admitted(app)
    library = await send(curator, "GET", f"{STUDIO}/library")
    ((id, card),) = library["drafts"].items()
    view = await start(client, case=card["work"])
    assert (await client.get(view["backdrop_picture"])).headers["Content-Type"] == "image/webp"
    stats = f"{STUDIO}/works/{card['work']}/stats"
    played = (await send(curator, "GET", stats))["games"]
    await finish(client, view)
    assert (await send(curator, "GET", stats))["games"] == played + 1 > 1

    (setting,) = (it["id"] for it in library["settings"] if it["id"] not in library["bundled"])
    assert (await start(client, setting=setting, seed=2))["status"] == "playing"

    saved = {"version": (await send(curator, "GET", f"{STUDIO}/drafts/{id}"))["version"]}
    await send(curator, "POST", f"{STUDIO}/drafts/{id}/publication", json=saved)


def won(case):
    game = rules.begin(case)
    for move in case.solution.route:
        game = solo.play(game, move)
    return game.state.verdict.named and game.state.verdict.proved


@pytest.mark.parametrize(
    ("name", "killer"), [("marks", "rev-dunn"), ("timeline", "captain-lionel-rudd")]
)
def test_a_case_file_is_still_fair_and_has_the_same_answer(name, killer):
    case = load_case(sample_file(name))
    assert case.crime.killer == killer
    assert won(case)


def test_a_setting_file_still_yields_cases():
    found = review(sample_file("setting"))
    assert found.problems == ()
    assert won(plot("sample", found.setting, 1))
