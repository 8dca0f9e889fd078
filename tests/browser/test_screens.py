"""What must hold on every screen: it is accessible, light, and shows text as text."""

import json

from playwright.sync_api import expect

from tests.browser.tour import tour
from tests.browser.visit import DESKTOP, PHONE, SMALL_PHONE

HOSTILE = "<img src=x onerror=alert(1)><b class=planted>"
PROSE = {"text", "label", "name", "called", "title", "role", "about", "secret", "cover", "summary"}
PROSE |= {"headline", "ending", "confession", "reason", "newspaper", "blurb", "said", "place"}
PROSE |= {"terms"}


def planted(value, key=None):
    match value:
        case dict():
            return {name: planted(each, name) for name, each in value.items()}
        case list():
            return [planted(each, key) for each in value]
        case str() if key in PROSE:
            return value + HOSTILE
    return value


def test_every_screen_is_accessible_and_keeps_hostile_text_as_text(visit):
    player = visit().hold()

    def plant(route):
        answer = route.fetch()
        kind = answer.headers.get("content-type", "")
        if "json" in kind:
            route.fulfill(response=answer, json=planted(answer.json()))
        elif "event-stream" in kind:
            lines = [
                f"data: {json.dumps(planted(json.loads(line[5:])))}"
                if line.startswith("data:")
                else line
                for line in answer.text().split("\n")
            ]
            route.fulfill(response=answer, body="\n".join(lines))
        else:
            route.fulfill(response=answer)

    player.page.route(
        lambda url: "/api/" in url and "/portraits/" not in url and "/heard" not in url, plant
    )
    shown = set()

    for screen in tour(player):
        assert player.page.locator(".planted, img[src=x]").count() == 0, screen
        assert player.violations() == [], screen
        if HOSTILE in player.page.locator("body").text_content():
            shown.add(screen)

    assert shown >= {"options", "dossier", "telling", "Evidence", "accusation", "reveal"}
    assert shown >= {"showdown", "insight"}


def test_a_newcomer_is_in_a_scene_in_two_taps_and_nothing_overlaps_on_a_small_phone(visit):
    player = visit(viewport=SMALL_PHONE, textOnly=True)
    player.page.goto("/")
    expect(player.page.locator(".button.primary")).to_have_text("Play your first case")
    assert player.layout_faults() == []

    player.press("Play your first case")
    player.press("Enter the room")

    player.settle()
    for size in (SMALL_PHONE, PHONE, DESKTOP):
        player.page.set_viewport_size(size)
        assert player.layout_faults() == []


def test_the_way_from_the_home_page_to_the_first_move_weighs_under_400_kb(visit):
    player = visit(textOnly=True)
    player.page.goto("/")
    player.press("Surprise me")
    player.press("Break the seal")
    player.press("Enter the room")
    player.settle().page.wait_for_load_state("networkidle")

    weights = player.page.evaluate(
        "performance.getEntries().map((entry) => entry.transferSize ?? 0)"
    )

    assert 100_000 < sum(weights) < 400_000
