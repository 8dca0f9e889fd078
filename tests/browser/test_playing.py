import re
from dataclasses import asdict

from playwright.sync_api import expect

from campfire import content
from campfire_engine import plotter
from campfire_engine.moves import Accuse, Ask, Confide, Hint, Inquire, Listen, Point, Reply, Show
from tests.browser.visit import PHONE


def test_a_case_is_won_by_pointing_and_clicking(visit):
    case = plotter.plot("manor", content.setting("manor"), 1)
    player = visit(textOnly=True).deal(setting="manor", seed=1).enter().settle()

    for move in case.solution.route:
        player.make(move)
    player.press("Read the morning paper")

    expect(player.page.locator(".outcomes .won")).to_have_count(3)
    expect(player.page.get_by_role("heading", level=1)).to_have_text(
        player.view["reveal"]["headline"]
    )
    steps = [step["text"] for step in player.view["reveal"]["proof"]]
    assert steps
    expect(player.page.locator(".proof > ol > li")).to_contain_text(steps)
    with player.page.expect_download() as kept:
        player.press("Keep the front page")
    assert kept.value.path().read_bytes().startswith(b"\x89PNG")


def test_the_rules_of_evidence_are_a_tap_away(visit):
    player = visit(textOnly=True).deal().enter()

    player.press("Rules of evidence")

    expect(player.top).to_contain_text("About the murder they go on lying.")


def test_a_case_is_lost_on_a_phone_with_the_whole_scene_in_sight(visit):
    killer = plotter.plot("train", content.setting("train"), 2).crime.killer
    player = visit(viewport=PHONE, textOnly=True).deal(setting="train", seed=2)
    player.reach_act_two().open().settle()
    innocent = next(who for who in player.view["cast"] if who["id"] != killer)

    expect(player.page.locator(".slip")).to_have_count(3)
    for part in player.page.locator(".figure, .captions, .slip, .composer, .pocket").all():
        expect(part).to_be_in_viewport(ratio=0.95)
    assert player.violations() == []
    # A menu of readings is left up while the accusation is made another way.
    player.page.get_by_role("textbox").fill(f"accuse {innocent['called']}")
    expect(player.page.locator(".readings .slip-accuse")).to_be_visible()
    player.make(Accuse(innocent["id"]))
    expect(player.page.locator(".readings")).to_have_count(0)
    player.press("Read the morning paper")

    expect(player.page.locator(".outcomes")).to_contain_text(f"It was not {innocent['called']}")
    assert player.page.evaluate("document.documentElement.scrollWidth") == PHONE["width"]


def test_every_kind_of_move_can_be_made_without_typing(visit):
    player = visit(textOnly=True).deal()
    while not (player.view["question"] or {}).get("time"):
        player.post(kind="listen")
    player.post(kind="say", text="One moment.", talk=True)
    view = player.open().settle().view
    one, other = (who["id"] for who in view["cast"][:2])
    there = next(s["room"] for s in view["you"]["evening"] if s["time"] == view["question"]["time"])
    elsewhere = next(room["id"] for room in view["rooms"] if room["id"] != there)
    clue = next(note["id"] for note in view["notebook"] if note["item"] and not note["private"])
    note = next(n["id"] for n in view["notebook"] if not n["item"] and not n["private"])
    wanted = [
        Reply("lie", elsewhere),
        Ask(one, "whereabouts", other, view["times"][1], aside=True),
        Ask(one, "item", clue),
        Ask(other, "room", elsewhere),
        Show(one, clue, note, aside=True),
        Point(other),
        Hint(),
        Confide(one),
    ]

    for move in wanted:
        player.make(move)

    assert [past["move"] for past in player.view["history"][-len(wanted) :]] == [
        *map(asdict, wanted)
    ]


def test_the_inspector_makes_inquiries(visit):
    player = visit(textOnly=True).deal(setting="manor", seed=1, seat="inspector").enter().settle()
    view = player.view

    player.make(Inquire("witness", view["cast"][0]["id"], view["times"][2]))
    player.make(Inquire("lab"))
    player.make(Listen())

    expect(player.page.locator(".clock")).to_contain_text("6 points")


def test_a_game_is_begun_played_and_ended_by_keyboard(visit):
    player = visit(textOnly=True)
    page = player.page

    def tab_to(selector):
        page.locator(selector).first.wait_for()
        for _ in range(120):
            if page.evaluate("(wanted) => document.activeElement.matches(wanted)", selector):
                return
            page.keyboard.press("Tab")
        raise AssertionError(f"Tab never reaches {selector}")

    def use(selector):
        tab_to(selector)
        page.keyboard.press("Enter")

    page.goto("/")
    use(".ways-in .primary")
    use(".envelope")
    use(".letter .button")
    player.settle().id = page.url.rpartition("/")[2]
    questioned = player.view["question"]
    use(".verb-listen")
    if questioned:
        use(".small .danger")
    expect(page.locator(".clock")).to_contain_text("17 candles left")
    player.reach_act_two()
    page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    expect(page.locator(".clock")).to_contain_text("12 candles left")
    player.settle()
    use(".verb-accuse")
    tab_to(".line-up input")
    page.keyboard.press("ArrowRight")
    use(".accusation .danger")
    use(".small .danger")
    use(".prompter .primary")

    expect(page.locator(".newspaper")).to_be_visible()


def test_nothing_final_happens_without_being_confirmed(seated):
    before = seated.view
    name = before["cast"][0]["called"]

    seated.verb("confide")
    seated.press(name)
    seated.press("Keep it")
    seated.press("Close")
    seated.verb("accuse")
    seated.choose(name)
    seated.press("It was")
    seated.page.keyboard.press("Enter")

    expect(seated.page.locator("dialog[open]")).to_have_count(1)
    assert seated.view["turn"] == before["turn"]


def test_marks_and_notes_are_kept_with_the_game(seated):
    seated.press("Notebook")
    seated.choose("Suspects")
    seated.top.get_by_role("radio", name="Cleared").first.check()
    seated.choose("Notes")
    with seated.page.expect_response(lambda saved: "vicar" in (saved.request.post_data or "")):
        seated.page.get_by_role("textbox", name="Your own notes").fill("Watch the vicar.")

    seated.open().settle().press("Notebook")

    seated.choose("Notes")
    expect(seated.page.get_by_role("textbox", name="Your own notes")).to_have_value(
        "Watch the vicar."
    )
    seated.choose("Suspects")
    expect(seated.top.get_by_role("radio", name="Cleared").first).to_be_checked()


def test_a_typed_location_with_no_key_offers_the_nearest_setting(visit):
    player = visit()
    player.page.goto("/")
    player.press("Shape a mystery")
    player.page.get_by_role("textbox").fill("a night train")
    player.press("Light the fire")
    expect(player.page.locator(".trouble p")).to_contain_text("cannot invent new places")
    expect(player.page.locator(".trouble small")).to_contain_text("GOOGLE_API_KEY")
    player.press("instead")

    expect(player.page.locator(".backdrop")).to_have_attribute("src", re.compile("train.svg"))


def test_typed_words_are_read_before_they_count(seated):
    before = seated.view
    room = before["rooms"][0]
    box = seated.page.get_by_role("textbox", name="Say anything")

    box.fill(f"search {room['the']}")
    expect(seated.page.locator(".readings .slip").first).to_contain_text(f"Search {room['the']}")
    assert seated.view["turn"] == before["turn"]
    box.press("Enter")

    expect(seated.page.locator(".passage.own")).to_have_text(f"“search {room['the']}”")
    expect(box).to_have_value("")


def test_words_that_could_mean_several_things_offer_a_choice(seated):
    before = seated.view
    readings = [offer for offer in before["actions"] if offer["ticks"]][:3]
    unsure = {"error": {"code": "unsure", "message": "Which?", "readings": readings}}
    seated.page.route("**/actions", lambda route: route.fulfill(status=422, json=unsure), times=1)

    seated.page.get_by_role("textbox", name="Say anything").fill("that one")
    seated.page.keyboard.press("Enter")
    expect(seated.page.locator(".readings .slip")).to_have_count(3)
    seated.press(readings[1]["label"])

    expect(seated.page.locator(".passage.own")).to_have_text("“that one”")
    assert seated.view["history"][-1]["label"] == readings[1]["label"]


def test_readings_are_withdrawn_by_any_edit_and_any_move(seated):
    box, readings = seated.page.get_by_role("textbox"), seated.page.locator(".readings")
    words = f"search {seated.view['rooms'][1]['the']}"
    box.fill(words)
    readings.wait_for()
    seated.page.route("**/readings", lambda _: None, times=1)

    with seated.page.expect_request("**/readings"):
        box.press("!")
    assert readings.count() == 0

    box.fill(words)
    readings.wait_for()
    seated.make(Hint())
    assert readings.count() == 0


def test_a_typed_accusation_opens_its_sheet_with_the_starred_evidence_cited(seated):
    before = seated.view
    name = before["cast"][1]["called"]
    seated.press("Notebook")
    seated.choose("Evidence")
    seated.top.locator(".card-clue .star").first.click()
    seated.press("Close", exact=True)

    seated.page.get_by_role("textbox").fill(f"I accuse {name}")
    seated.page.keyboard.press("Enter")

    sheet = seated.page.locator(".accusation")
    expect(sheet.get_by_role("radio", name=name)).to_be_checked()
    expect(sheet.get_by_role("checkbox", checked=True)).to_have_accessible_name(re.compile("★"))
    seated.press("Cite my clues and testimony")
    weighty = sum(
        note["kind"] in ("clue", "testimony", "admission") and not note["private"]
        for note in before["notebook"]
    )
    expect(sheet.get_by_role("checkbox", checked=True)).to_have_count(min(weighty, 12))
    assert seated.view["turn"] == before["turn"]


def test_words_that_are_no_answer_are_neither_put_in_a_reply_nor_dodge_unasked(visit):
    player = visit(textOnly=True).deal().enter().settle()
    box, view = player.page.get_by_role("textbox"), player.view
    search = f"search {view['rooms'][0]['the']}"

    box.fill(search)
    expect(player.page.locator(".dodging")).to_contain_text("dodges the question")
    box.press("Enter")
    player.press("Answer first")
    expect(player.page.locator(".dealt .slip-reply")).to_have_count(3)
    assert player.view["turn"] == 0

    unsure = {"readings": view["actions"][:3], "sure": False}
    player.page.route("**/readings", lambda route: route.fulfill(json=unsure))
    box.fill("tell me about the soup")
    player.page.locator(".readings .slip-reply").first.click()

    expect(player.page.locator(".passage.own")).to_have_text(view["actions"][0]["label"])
    expect(box).to_have_value("")


def test_an_understanding_shows_on_the_suspect_until_it_is_broken(seated):
    rings = seated.page.locator(".figure:has(.pact)")
    name = rings.locator("b").first.inner_text()

    seated.make(Point(next(who["id"] for who in seated.view["cast"] if who["called"] == name)))

    expect(rings.filter(has_text=name)).to_have_count(0)


def test_speech_is_shown_before_it_counts(seated):
    turn = seated.view["turn"]

    seated.press("Hold to talk")

    expect(seated.page.get_by_role("textbox", name="Say anything")).to_have_value(
        "I was in the pantry"
    )
    assert seated.view["turn"] == turn


def test_a_lost_connection_is_shown_and_mended(seated):
    seated.page.route("**/games/*/events*", lambda route: route.abort())

    seated.verb("hint")
    expect(seated.page.locator(".link")).to_contain_text("Reconnecting")
    seated.page.unroute("**/games/*/events*")

    seated.settle()
    expect(seated.page.locator(".link")).to_be_empty()


def test_a_move_in_another_tab_is_caught_up_with(seated):
    seated.post(kind="listen")
    view = seated.view

    seated.verb("hint")

    expect(seated.page.locator(".clock")).to_contain_text(f"{view['clock']['ticks_left']} candles")
    assert seated.view["turn"] == view["turn"]
