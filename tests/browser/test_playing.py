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
    with player.page.expect_download() as kept:
        player.press("Keep the front page")
    assert kept.value.path().read_bytes().startswith(b"\x89PNG")


def test_a_case_is_lost_on_a_phone(visit):
    killer = plotter.plot("train", content.setting("train"), 2).crime.killer
    player = visit(viewport=PHONE, textOnly=True).deal(setting="train", seed=2)
    player.reach_act_two().open().settle()
    innocent = next(who for who in player.view["cast"] if who["id"] != killer)

    player.make(Accuse(innocent["id"]))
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


def test_a_whole_game_is_played_by_keyboard(visit):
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
    for left in range(17, 11, -1):
        player.settle()
        use(".verb-listen")
        expect(page.locator(".clock")).to_contain_text(f"{left} candles left")
    use(".verb-accuse")
    tab_to(".line-up input")
    page.keyboard.press("ArrowRight")
    use(".accusation .danger")
    use(".small .danger")
    use(".prompter .primary")

    expect(page.locator(".newspaper")).to_be_visible()


def test_nothing_final_happens_without_being_confirmed(visit):
    player = visit(textOnly=True).deal().reach_act_two().open().settle()
    before = player.view
    name = before["cast"][0]["called"]

    player.verb("confide")
    player.press(name)
    player.press("Keep it")
    player.press("Close")
    player.verb("accuse")
    player.choose(name)
    player.press("It was")
    player.page.keyboard.press("Enter")

    expect(player.page.locator("dialog[open]")).to_have_count(1)
    assert player.view["turn"] == before["turn"]


def test_marks_and_notes_are_kept_with_the_game(visit):
    player = visit(textOnly=True).deal().reach_act_two().open().settle()
    player.press("Notebook")
    player.choose("Suspects")
    player.top.get_by_role("radio", name="Cleared").first.check()
    player.choose("Notes")
    with player.page.expect_response(lambda saved: "vicar" in (saved.request.post_data or "")):
        player.page.get_by_role("textbox", name="Your own notes").fill("Watch the vicar.")

    player.open().settle().press("Notebook")

    player.choose("Notes")
    expect(player.page.get_by_role("textbox", name="Your own notes")).to_have_value(
        "Watch the vicar."
    )
    player.choose("Suspects")
    expect(player.top.get_by_role("radio", name="Cleared").first).to_be_checked()


def test_a_typed_location_with_no_key_offers_the_nearest_setting(visit):
    player = visit()
    player.page.goto("/")
    player.press("Shape a mystery")
    player.page.get_by_role("textbox").fill("a night train")
    player.press("Light the fire")
    expect(player.page.get_by_role("alert")).to_contain_text("needs a model")
    player.press("instead")

    expect(player.page.locator(".backdrop")).to_have_attribute("src", re.compile("train.svg"))


def test_typed_words_are_read_before_they_count(visit):
    player = visit(textOnly=True).deal().reach_act_two().open().settle()
    before = player.view
    room = before["rooms"][0]
    box = player.page.get_by_role("textbox", name="Say anything")

    box.fill(f"search {room['the']}")
    expect(player.page.locator(".readings .slip").first).to_contain_text(f"Search {room['the']}")
    assert player.view["turn"] == before["turn"]
    box.press("Enter")

    expect(player.page.locator(".passage.own")).to_have_text(f"“search {room['the']}”")
    expect(box).to_have_value("")


def test_words_that_could_mean_several_things_offer_a_choice(visit):
    player = visit(textOnly=True).deal().reach_act_two().open().settle()
    before = player.view
    readings = [offer for offer in before["actions"] if offer["ticks"]][:3]
    unsure = {"error": {"code": "unsure", "message": "Which?", "readings": readings}}
    player.page.route("**/actions", lambda route: route.fulfill(status=422, json=unsure), times=1)

    player.page.get_by_role("textbox", name="Say anything").fill("that one")
    player.page.keyboard.press("Enter")
    expect(player.page.locator(".readings .slip")).to_have_count(3)
    player.press(readings[1]["label"])

    expect(player.page.locator(".passage.own")).to_have_text("“that one”")
    assert player.view["history"][-1]["label"] == readings[1]["label"]


def test_speech_is_shown_before_it_counts(visit):
    player = visit(textOnly=True).deal().reach_act_two()
    player.page.add_init_script("""window.SpeechRecognition = class {
        start() {}
        stop() { this.onresult({results: [[{transcript: "I was in the pantry"}]]}); this.onend(); }
    }""")
    turn = player.open().settle().view["turn"]

    player.press("Hold to talk")

    expect(player.page.get_by_role("textbox", name="Say anything")).to_have_value(
        "I was in the pantry"
    )
    assert player.view["turn"] == turn
