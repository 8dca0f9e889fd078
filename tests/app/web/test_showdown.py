"""Insights and the showdown, through the web API."""

from dataclasses import asdict

import pytest

from campfire_engine.bots import PLAYERS
from campfire_engine.mystery import defences
from campfire_engine.mystery.moves import Accuse, Insight
from campfire_engine.mystery.view import ViewBuilder
from tests.app.playing import act, follow, post, refusal, sentences, start


async def played_until(app, client, kind):
    """The view before the careful player's first move of this kind, and that move."""
    view, player = await start(client), PLAYERS["careful"](1)
    while True:
        game = await app.game(view)
        move = player.choose(ViewBuilder(game.seat).view(game)).move
        if isinstance(move, kind):
            return view, move
        view = await act(client, view, **asdict(move))


def insights(view):
    return [note for note in view["notebook"] if note["kind"] == "insight"]


async def test_an_insight_is_free_noted_told_and_safe_to_retry(app, client):
    view, move = await played_until(app, client, Insight)

    after = await act(client, view, **asdict(move))

    [drawn] = [note for note in insights(after) if note not in insights(view)]
    assert after["clock"] == view["clock"]
    assert await act(client, view, **asdict(move)) == after
    told = " ".join(it["text"] for it in sentences(await follow(client, after), after["turn"]))
    assert drawn["text"] in told


async def test_a_charge_is_met_by_three_defences_and_then_the_reveal(app, client):
    view, accusation = await played_until(app, client, Accuse)
    accused = accusation.suspect

    view = await act(client, view, kind="charge", suspect=accused)
    assert refusal(await post(client, view, kind="listen")) == (422, "showdown")
    for defence in ("why", "how", "where"):
        waiting = view["showdown"]["defences"][-1]
        assert (waiting["defence"], waiting["beaten"], view["reveal"]) == (defence, None, None)
        game, offered = await app.game(view), (offer["action"] for offer in view["actions"])
        answer = next(
            it for it in offered if defences.answers(game, accused, defence, *it["entries"])
        )
        view = await act(client, view, **answer)

    view = await act(client, view, **view["plea"]["remedies"][0]["offer"]["action"])

    assert [it["beaten"] for it in view["showdown"]["defences"]] == [True] * 3
    assert (view["status"], view["reveal"]["proved"]) == ("over", True)
    assert view["reveal"]["motive"]["found"]
    assert view["reveal"]["method"]["found"]


@pytest.mark.parametrize(
    ("changes", "code"),
    [
        ({"entries": []}, "missing_entry"),
        ({"entries": ["n1"] * 4}, "too_many"),
        ({"entries": ["nothing"]}, "unknown_entry"),
        ({"entries": ["n" * 201]}, "invalid"),
        ({"entries": "n1"}, "invalid"),
        ({"finding": "hunch"}, "invalid"),
        ({"person": None}, "missing_suspect"),
        ({"person": "nobody"}, "unknown_suspect"),
        ({"time": "teatime"}, "unknown_time"),
        ({"finding": "placed"}, "missing_room"),
    ],
)
async def test_a_malformed_insight_is_refused_by_name(client, changes, code):
    view = await start(client)
    note = next(note for note in view["notebook"] if not note["private"])
    insight = {"entries": [note["id"]], "finding": "lied", "person": view["cast"][0]["id"]}

    assert refusal(await post(client, view, kind="insight", **insight | changes)) == (422, code)


async def test_a_showdown_waits_for_act_two_and_an_answer_for_a_defence(client):
    view = await start(client)
    charge = await post(client, view, kind="charge", suspect=view["cast"][0]["id"])

    assert refusal(charge) == (422, "too_soon")
    assert refusal(await post(client, view, kind="rebut")) == (422, "no_defence")
