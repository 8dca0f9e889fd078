"""Insights and the showdown, as the page stages them."""

from dataclasses import asdict

from playwright.sync_api import expect

from campfire_engine.mystery.moves import Charge, Insight, Plea, Rebut
from tests.browser.solving import solved
from tests.browser.visit import PHONE

COUNT_NOTES = """
    window.notes = 0;
    const start = OscillatorNode.prototype.start;
    OscillatorNode.prototype.start = function (at) { window.notes++; start.call(this, at); };
"""


def insights(player):
    return [note for note in player.view["notebook"] if note["kind"] == "insight"]


def test_cards_meet_a_face_changes_and_the_insight_becomes_an_entry(visit):
    case = solved()
    player = case.arrive(visit(textOnly=True).hold(), case.insight).open().settle()
    before = insights(player)
    expect(player.page.locator(".offer-insight")).to_have_count(0)

    player.make(case.insight)

    scene = player.page.locator(".insight-scene")
    expect(scene.locator(".finding")).to_contain_text("It follows")
    assert scene.locator(".card").count() >= 2
    assert "mood=shocked" in scene.locator(".close-up img").last.get_attribute("src")
    expect(player.page.locator(".cast")).to_be_hidden()
    assert player.violations() == []
    player.press("Back to the room")
    expect(player.page.locator(".cast")).to_be_visible()
    (drawn,) = (note for note in insights(player) if note not in before)
    player.toolbar("show")
    player.pick(drawn["id"])
    expect(player.top.locator(".card-insight").first).to_contain_text(drawn["text"])
    expect(player.top.locator(".show-to")).to_be_visible()


def test_a_conclusion_needs_its_blanks_filled_and_a_wrong_one_falls_apart(visit):
    player = visit(textOnly=True).hold().deal().enter().settle()
    view = player.view
    entry = next(note["id"] for note in view["notebook"] if not note["private"])
    player.toolbar("deduce")
    player.pick(entry)
    player.press("What follows?")
    expect(player.top).to_contain_text("If wrong: 20 points")
    expect(player.top.locator(".moments")).to_contain_text(view["moments"][0])
    player.press("Think it")
    expect(player.top.get_by_role("combobox", name="Who")).to_be_focused()
    assert player.violations() == []

    player.conclude(Insight((entry,), "guilty", view["cast"][0]["id"]))
    player.press("Think it")

    expect(player.page.locator(".finding")).to_contain_text("It does not follow")
    assert (player.view["turn"], insights(player)) == (view["turn"] + 1, [])


def test_on_easy_a_newcomer_is_led_to_the_insight_and_hears_it_land(visit):
    case = solved("easy")
    player = case.arrive(visit(viewport=PHONE).hold(), case.insight)
    player.page.add_init_script(COUNT_NOTES)
    player.open().skip()

    player.press("Something nags at you")
    player.conclude(case.insight)
    player.press("Say it aloud")

    expect(player.page.locator(".finding")).to_contain_text("It follows")
    expect(player.page.locator(".finding")).to_be_in_viewport(ratio=1)
    assert player.view["history"][-1]["move"]["aloud"]
    assert player.page.evaluate("window.notes") > 0


def test_the_showdown_shows_each_hit_and_miss_and_survives_a_reload(visit):
    case = solved()
    player = case.arrive(visit(textOnly=True, viewport=PHONE)).open().settle()
    rounds = player.page.locator(".defences li")

    player.make(Charge(case.killer, why=case.answers["why"]))
    expect(rounds).to_have_class(["open", "to-come", "to-come"])
    player.press("Answer as you charged")
    expect(rounds).to_have_class(["broken", "open", "to-come"])
    player.settle().make(Rebut((case.answers["why"],)))
    player.open().settle()

    expect(rounds).to_have_class(["broken", "stands", "open"])
    expect(rounds.last).to_be_in_viewport(ratio=1)
    assert player.violations() == []
    player.make(Rebut((case.answers["where"],)))
    expect(player.page.locator(".ballot").first).to_be_visible()
    assert (player.violations(), player.layout_faults()) == ([], [])
    player.make(Plea("mercy"))
    player.press("Read the morning paper")
    expect(player.page.locator(".outcomes")).to_contain_text("Motive shown")
    expect(player.page.locator(".outcomes")).to_contain_text("Method not shown")
    expect(player.page.locator(".insight-step").last).to_contain_text("Drawn")
    expect(player.page.get_by_role("row", name="The motive")).to_contain_text("50")


def test_a_defence_is_not_stamped_before_the_blow_has_been_told(visit):
    case = solved()
    player = case.arrive(visit(muted=True).hold())
    player.post(**asdict(Charge(case.killer)))
    player.open().skip().press("Answer from your notebook")
    player.pick(case.answers["why"])
    player.press("Answer with this")
    rounds = player.page.locator(".defences li")

    expect(player.page.locator(".passage.own + .passage")).to_be_visible()
    expect(rounds).to_have_class(["open", "to-come", "to-come"])
    player.skip()
    expect(rounds).to_have_class(["broken", "open", "to-come"])


def test_an_insight_can_be_thought_in_the_midst_of_the_showdown(visit):
    case = solved()
    player = case.arrive(visit(textOnly=True).hold(), case.insight)
    player.reach_act_two().post(**asdict(Charge(case.killer)))
    player.open().settle()
    expect(player.page.locator(".move-toolbar button:enabled")).to_contain_text("Deduce")

    player.make(case.insight)

    expect(player.page.locator(".finding")).to_contain_text("It follows")
    player.press("Back to the room")
    expect(player.page.locator(".defences .open")).to_be_visible()


def test_a_typed_thought_shows_its_grounds_and_a_typed_charge_fills_the_sheet(visit):
    case = solved()
    player = case.arrive(visit(textOnly=True), case.insight).open().settle()
    view, box = player.view, player.page.get_by_role("textbox")
    name = {who["id"]: who["called"] for who in view["cast"]}
    title = {note["id"]: note["title"] for note in view["notebook"] if note["item"]}
    clue = next(title[entry] for entry in case.insight.entries if entry in title)

    box.fill(f"I think {name[case.insight.person]} lied, because of {clue}")
    offer = player.page.locator(".readings .offer-insight").first
    expect(offer).to_contain_text(clue)
    expect(offer).to_contain_text("If wrong: 20 points")
    offer.click()
    expect(player.page.locator(".finding")).to_contain_text("It follows")

    how = title[case.answers["how"]]
    box.fill(f"I accuse {name[case.killer]}, and {how} shows how")
    box.press("Enter")
    expect(player.page.get_by_role("group", name="How?")).to_contain_text(how)
    player.top.locator(".sheet-foot .danger").click()
    player.press("Accuse ")
    expect(player.page.locator(".defences .open")).to_be_visible()
    expect(box).to_have_value("")
