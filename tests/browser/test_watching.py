import re

import pytest
from playwright.sync_api import expect

from tests.browser.visit import AXE


def wind_on_to_the_accusation(watcher):
    path, request = f"/api/watch/{watcher.page.url.rpartition('/')[2]}", watcher.context.request
    now = {"turn": request.get(path).json()["turn"]}
    while request.post(f"{path}/thoughts", data=now).json()["kind"] != "charge":
        now = {"turn": request.post(f"{path}/steps", data=now).json()["turn"]}


@pytest.mark.skipif(not AXE.exists(), reason="Run `npm install` for axe.")
def test_a_watcher_prompts_the_agent_steps_to_the_end_and_guesses(visit):
    watcher = visit(textOnly=True).hold()
    page = watcher.page
    page.goto("/")
    page.get_by_role("link", name="Watch an agent play").click()
    page.locator(".watch-setup").wait_for()
    assert watcher.violations() == []
    watcher.press("Take your seat")
    page.locator(".watch-intro").wait_for()
    assert watcher.violations() == []
    watcher.press("Raise the curtain")
    watcher.press("Pause")
    page.locator(".thought").wait_for()
    assert watcher.violations() == []

    watcher.press("Suggest")
    assert watcher.violations() == []
    watcher.press("Say nothing, and listen")
    expect(page.locator(".thought")).to_contain_text("your suggestion")
    for _ in range(2):
        resolve = page.locator(".next-move").inner_text()
        watcher.press("Step")
        expect(page.locator(".passage.own")).to_have_text(resolve)
        page.locator(".thought").wait_for()
    wind_on_to_the_accusation(watcher)
    page.reload()
    watcher.press("Go on watching")
    page.locator(".agent-status .question").wait_for()

    watcher.press("Reasoning")
    expect(page.locator(".reasons")).to_contain_text(re.compile(r"Inquiry, \d point"))
    assert watcher.violations() == []
    watcher.press("Close")
    watcher.press("Make your guess")
    suspect = page.locator(".line-up b").first.inner_text()
    watcher.choose(suspect)
    watcher.press("I think it was")
    expect(page.locator(".next-move")).to_contain_text("Charge")

    page.reload()
    watcher.press("Go on watching")
    watcher.press("Pause")
    page.locator(".thought").wait_for()
    watcher.press("Step")
    for made in range(3):
        expect(page.locator(".defences li").nth(made)).to_have_class("open")
        expect(page.locator(".next-move")).to_contain_text(re.compile("Answer|Let"))
        watcher.press("Step")
    watcher.press("Read the morning paper")
    expect(page.locator(".guessed")).to_contain_text(f"You said {suspect}")
    expect(page.locator(".outcomes")).to_contain_text("The agent named")
    expect(page.locator(".outcomes")).not_to_contain_text("You")
    expect(page.locator(".credits")).to_contain_text("the careful player")
    assert watcher.violations() == []
    # The proof's evidence is left out, since it quotes clues and speeches as they stand.
    for part in (".mentions", ".proof b", ".evening"):
        assert not re.search(r"\byour?\b", " ".join(page.locator(part).all_inner_texts()), re.I)


def test_a_show_opened_as_a_game_is_still_a_show_and_a_lost_guess_is_not_lost_in_silence(visit):
    watcher = visit(textOnly=True).hold()
    page, show = watcher.page, watcher.context.request.post("/api/watch", data={}).json()
    page.goto(f"/play/{show['id']}")
    watcher.press("Raise the curtain")
    assert page.url.endswith(f"/watch/{show['id']}")

    page.route("**/guess", lambda route: route.abort(), times=1)
    watcher.press("Guess")
    watcher.choose(suspect := show["cast"][0]["called"])
    watcher.press("I think it was")
    expect(page.locator("dialog[open] .notice")).to_contain_text("Your guess was not saved")
    watcher.press("I think it was")
    expect(page.locator(".control-guess")).to_contain_text(suspect)


@pytest.mark.skipif(not AXE.exists(), reason="Run `npm install` for axe.")
def test_a_visitor_reads_how_a_detective_learned_and_puts_it_on_the_stage(visit):
    watcher = visit(textOnly=True).hold()
    page = watcher.page
    page.goto("/training/example")
    expect(page.get_by_role("img", name=re.compile("^From "))).to_have_count(2)
    watcher.choose("End")
    expect(page.locator(".milestone .made").last).to_contain_text("Accuse")
    assert watcher.violations() == []
    watcher.press("Watch it play")
    expect(page.locator(".watch-intro")).to_contain_text("a trained detective")
