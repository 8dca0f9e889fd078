"""Plays the daily through the web API."""

from dataclasses import asdict
from datetime import UTC, date, datetime, timedelta

from tests.app.playing import act, start

MONDAY = date(2027, 3, 1)
"""The day on which the test clock starts."""
DAY = timedelta(days=1)


def at(hour, minute=0, day=MONDAY):
    return datetime(day.year, day.month, day.day, hour, minute, tzinfo=UTC)


async def get(client, path, **query):
    response = await client.get(path, params=query)
    assert response.status_code == 200, response.text
    return response.json()


async def board(client, **query):
    return await get(client, "/api/daily/leaderboard", **query)


async def scored(client, view):
    return await get(client, f"/api/games/{view['id']}/score")


async def route(app, view):
    """The moves that win a daily, as they are posted."""
    case = await app.services.library.scheduled(date.fromisoformat(view["daily"]))
    return [asdict(move) for move in case.solution.route]


async def to_the_brink(app, client, **order):
    """A daily played perfectly up to its accusation, and that accusation."""
    view = await start(client, daily=True, **order)
    *moves, accusation = await route(app, view)
    for move in moves:
        view = await act(client, view, **move)
    return view, accusation


async def solve(app, client, **order):
    view, accusation = await to_the_brink(app, client, **order)
    return await act(client, view, **accusation)
