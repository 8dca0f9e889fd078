"""Walks through each mode. A tour yields a screen's name, and whoever has it up."""

import re

from benchmarks.screens.party import party
from tests.browser.solving import solved
from tests.browser.test_defending import just_put
from tests.browser.test_friends import lose, shared_link
from tests.browser.tour import tour
from tests.evenings import first

_DRAWN = """async () => {
    await document.fonts.ready;
    const eager = [...document.images].map((it) => Object.assign(it, {loading: "eager"}));
    await Promise.allSettled(eager.map((it) => it.decode()));
    await new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)));
}"""


def resize(page, size):
    """And wait for its fonts and pictures."""
    page.set_viewport_size(size)
    page.evaluate(_DRAWN)


def front(player, _):
    page = player.page
    page.goto("/")
    page.get_by_role("timer").wait_for()
    yield "newcomer", player
    player.press("Play your first case")
    page.locator(".envelope").wait_for()
    yield "envelope", player
    player.press("Break the seal")
    player.press("Enter the room")
    player.skip()
    yield "first scene", player
    page.goto("/")
    page.get_by_role("timer").wait_for()
    yield "returning", player
    for name, path, part in (
        ("a setting", "/setting/pirates", ".teaser"),
        ("assistant", "/tv", "input"),
        ("joining", "/join", "input.code"),
        ("training", "/training", "h2"),
        ("no page", "/play/nothing", "[role=alert]"),
        ("privacy", "/privacy", "h1"),
    ):
        page.goto(path)
        page.locator(part).first.wait_for()
        yield name, player


def solo(player, _):
    yield from ((name, player) for name in tour(player))


def proof(player, _):
    case = solved()
    case.arrive(player, case.insight).open().skip()
    player.toolbar("deduce")
    player.pick(*case.insight.entries)
    yield "deduce", player
    player.press("What follows?")
    player.conclude(case.insight)
    player.press("Think it")
    player.skip()
    yield "insight", player
    case.arrive(player).open().skip()
    player.toolbar("show")
    for tab in ("Evidence", "The killer", "Who was where", "Suspects", "Goings-on"):
        player.choose(tab)
        yield tab, player
    player.post(kind="charge", suspect=case.killer)
    player.open().skip()
    yield "showdown", player
    evening = first(just_put)
    player.deal(**evening.order)
    for action in evening.actions:
        player.post(**action)
    player.open().skip()
    yield "accused", player
    player.press("case against you")
    yield "case against you", player


def killer(player, _):
    player.deal(seat="killer", setting="steamer", seed=0).open().press("Break the seal")
    player.page.locator(".letter").wait_for()
    yield "dossier", player
    player.press("Enter the room")
    player.skip()
    yield "scene", player
    player.press("Fears")
    yield "fears", player
    view = player.view
    while not view["reveal"]:
        answer = view["actions"][0]["action"] if view["question"] else {"kind": "listen"}
        view = player.post(**answer)
    read_the_paper(player)
    yield "ending", player


def daily(player, _):
    page = player.page
    page.goto("/daily")
    page.locator(".record").wait_for()
    yield "door", player
    player.press("Take the case")
    page.wait_for_url("**/play/*")
    player.id = page.url.rpartition("/")[2]
    lose(player)
    read_the_paper(player)
    page.get_by_role("row", name="In all").wait_for()
    yield "score", player
    page.goto("/daily")
    player.press("Start a board for friends")
    page.get_by_role("dialog").wait_for()
    yield "new board", player
    player.press("Close", exact=True)
    yield "boards", player
    lose(player.deal(setting="train", seed=3))
    read_the_paper(player)
    player.press("Send it to a friend")
    page.get_by_role("dialog").wait_for()
    page.goto(shared_link(player))
    page.locator(".friend-results").wait_for()
    yield "sent", player


def mafia(player, _):
    page, request = player.page, player.context.request
    page.goto("/mafia")
    page.locator(".mafia-lobby").wait_for()
    yield "lobby", player
    view = request.post("/api/mafia", data={"role": "cop", "seed": 1}).json()
    path = f"/mafia/{view['id']}"
    for name, moves in (("night", 0), ("day", 4), ("ending", 500)):
        for _ in range(moves):
            if view["reveal"] is None:
                move = view["actions"][0]["action"]
                view = request.post(f"/api{path}/actions", data=move).json()
        page.goto(path)
        page.locator(".said").first.wait_for()
        yield name, player


def watch(player, _):
    page = player.page
    page.goto("/watch/new")
    page.locator(".watch-setup").wait_for()
    yield "setup", player
    player.press("Take your seat")
    page.locator(".watch-intro").wait_for()
    yield "curtain", player
    player.press("Raise the curtain")
    page.locator(".sentence").first.wait_for()
    page.keyboard.press("Escape")
    page.locator(".thought").wait_for()
    yield "thinking", player


def studio(player, server):
    page = player.page
    page.goto("/studio")
    page.get_by_role("button", name="Enter").wait_for()
    yield "locked", player
    page.goto("about:blank")
    page.goto(re.search(r"open (\S+/studio\S+)", server.log.read_text())[1])
    page.get_by_role("heading", name="Begin a mystery").wait_for()
    yield "library", player
    player.press("A catch")
    page.locator(".verdict").wait_for()
    for tab in ("People", "Evening", "Proof", "File"):
        player.press(tab, exact=True)
        yield tab, player


def read_the_paper(player):
    page = player.open().page
    paper = page.get_by_role("button", name="Read the morning paper")
    skip = page.locator(".playback-controls").get_by_text("Skip")
    while not page.locator(".reveal").count():
        for button in (paper, skip):
            if button.is_visible():
                button.dispatch_event("click")
        page.wait_for_timeout(100)


TOURS = {it.__name__: it for it in (front, solo, proof, killer, daily, mafia, watch, studio, party)}
