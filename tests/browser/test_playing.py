import re
from dataclasses import asdict

from playwright.sync_api import expect

from campfire import content
from campfire_engine.generator import plotter
from campfire_engine.mystery.moves import (
    Ask,
    Bargain,
    Canvass,
    Confide,
    Hint,
    Inquire,
    Listen,
    Point,
    Reply,
    Show,
)
from tests.browser.solving import solved
from tests.browser.visit import PHONE, pacts_offered
from tests.evenings import first


def test_a_case_is_won_by_pointing_and_clicking(visit):
    case = solved("easy")
    player = visit(textOnly=True).deal(**case.order).enter().settle()

    for move in case.inquiry:
        player.make(move)
    notebook = player.view["notebook"]
    player.press("The story so far")
    searches = [turn["turn"] for turn in player.view["history"] if turn["move"]["kind"] == "search"]
    finds = [note["title"] for note in notebook if note["item"] and note["turn"] in searches]
    expect(player.top.locator(".find > b")).to_contain_text(finds)
    player.press("Close", exact=True)
    player.press("Notebook")
    player.choose("The killer")
    said = next(bearing for note in notebook for bearing in note["bearings"])
    clue = next(note["title"] for note in notebook if note["id"] == said["entry"])
    expect(player.top.locator(".mark", has_text=clue)).to_contain_text(said["text"])
    player.press("Close", exact=True)
    player.accuse(case.killer, [(entry,) for entry in case.answers.values()])
    expect(player.page.locator(".round-by-round .broken")).to_have_count(3)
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


def test_the_rules_of_evidence_are_a_tap_away(seated):
    seated.press("Rules of evidence")

    expect(seated.top).to_contain_text("Everyone tells one lie. The killer tells two.")


def test_a_case_is_lost_on_a_phone_with_the_whole_scene_in_sight(visit):
    killer = plotter.plot("train", content.setting("train"), 2).crime.killer
    player = visit(viewport=PHONE, textOnly=True).deal(setting="train", seed=2)
    player.reach_act_two().open().settle()
    innocent = next(who for who in player.view["cast"] if who["id"] != killer)

    expect(player.page.locator(".offer-button")).to_have_count(3)
    for part in player.page.locator(
        ".figure, .captions, .offer-button, .composer, .bar-button"
    ).all():
        expect(part).to_be_in_viewport(ratio=0.95)
    assert player.violations() == []
    # A menu of readings is left up while the accusation is made another way.
    player.page.get_by_role("textbox").fill(f"accuse {innocent['called']}")
    expect(player.page.locator(".readings :is(.offer-accuse, .offer-charge)")).to_be_visible()
    player.accuse(innocent["id"])
    expect(player.page.locator(".readings")).to_have_count(0)
    player.press("Read the morning paper")

    expect(player.page.locator(".outcomes")).to_contain_text(f"It was not {innocent['called']}")
    reveal, paper = player.view["reveal"], player.page.locator(".newspaper")
    expect(paper).not_to_contain_text(re.compile(r"\byour?\b|killer was", re.IGNORECASE))
    expect(player.page.locator(".epilogue")).to_contain_text(reveal["ending"])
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
        Ask(one, "person"),
        Ask(other, "room", elsewhere),
        Show(one, clue, note, aside=True),
        Canvass(view["window"][0]),
        Bargain(view["cast"][-1]["id"]),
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
    use(".way-in .quiet")
    use(".envelope")
    use(".letter .button")
    player.settle().id = page.url.rpartition("/")[2]
    questioned = player.view["question"]
    use(".move-listen")
    if questioned:
        use(".small .danger")
    expect(page.locator(".clock")).to_contain_text("17 candles left")
    player.reach_act_two()
    page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    expect(page.locator(".clock")).to_contain_text("12 candles left")
    player.settle()
    use(".move-accuse")
    tab_to(".line-up input")
    page.keyboard.press("ArrowRight")
    use(".accusation .danger")
    use(".small .danger")
    for made in range(3):
        expect(page.locator(".defences li").nth(made)).to_have_class("open")
        use(".offer-rebut")
        use(".card-face:enabled")
        use(".sheet-foot .danger")
    page.locator(".suggestions .primary, .offer-plea").first.wait_for()
    while player.view["plea"]:
        with page.expect_response("**/actions"):
            use(".offer-plea:last-child")
        player.settle()
    use(".suggestions .primary")

    expect(page.locator(".newspaper")).to_be_visible()


def test_nothing_final_happens_without_being_confirmed(seated):
    before = seated.view
    name = before["cast"][0]["called"]

    seated.toolbar("confide")
    seated.press(name)
    seated.press("Keep it")
    seated.press("Close")
    seated.toolbar("accuse")
    seated.choose(name)
    seated.press("It was")
    expect(seated.top).to_contain_text("hear your case, and vote")
    expect(seated.page.get_by_text("You can accuse only once")).to_have_count(1)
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
    expect(player.page.locator(".error-message p")).to_contain_text("cannot invent new places")
    expect(player.page.locator(".error-message small")).to_contain_text("GOOGLE_API_KEY")
    player.press("instead")

    expect(player.page.locator(".backdrop")).to_have_attribute("src", re.compile("train.svg"))


def test_an_offered_pact_is_taken_for_nothing_and_shows_until_it_is_broken(visit):
    evening = first(lambda seen: seen.question and [p.kind for p in seen.proposals] == ["pact"])
    player = visit(textOnly=True).deal(**evening.order)
    for action in evening.actions:
        view = player.post(**action)
    pact = pacts_offered(view)[0]
    rings = player.open().settle().page.locator(".figure:has(.pact)")
    expect(rings).to_have_count(0)

    player.make(pact)

    expect(rings).to_have_count(1)
    assert (player.view["clock"], player.view["question"]) == (view["clock"], view["question"])
    player.make(Point(pact.to))
    expect(rings).to_have_count(0)


def test_a_hostile_room_and_two_people_alone_in_one_place_are_pointed_out(visit):
    player = visit(textOnly=True).deal().reach_act_two()
    view = player.view | {"question": None, "assisted": True, "proposals": [], "threat": None}
    place = {"time": view["window"][0], "room": view["rooms"][0]["id"], "present": True}
    for who in view["cast"]:
        who["suspicion"] = 0
    pair = view["cast"][:2]
    for who in pair:
        who["suspicion"] = 5
    view["notebook"] = [
        view["notebook"][0]
        | {"kind": "account", "source": who["id"], "places": [place | {"person": who["id"]}]}
        for who in pair
    ]
    player.page.route(f"**/api/games/{player.id}", lambda route: route.fulfill(json=view))
    names = [who["called"] for who in pair]
    danger = f"{' and '.join(names)} may vote you guilty"

    expect(player.open().settle().page.locator(".suggestions")).to_contain_text(danger)
    player.toolbar("accuse")
    expect(player.top).to_contain_text(danger)
    player.press("Close", exact=True)
    player.press("Notebook")
    expect(player.top.locator(".clash")).to_contain_text(names[::-1])


def test_a_lost_connection_is_shown_and_mended(seated):
    seated.page.route("**/games/*/events*", lambda route: route.abort())

    seated.toolbar("hint")
    expect(seated.page.locator(".link")).to_contain_text("Reconnecting")
    seated.page.unroute("**/games/*/events*")

    seated.settle()
    expect(seated.page.locator(".link")).to_be_empty()


def test_the_grid_has_where_you_really_were_at_the_secret_hour(seated):
    view = seated.view
    secret = next(stop for stop in view["you"]["evening"] if stop["secret"])
    room = next(room["name"] for room in view["rooms"] if room["id"] == secret["room"])

    seated.press("Notebook")
    seated.choose("Who was where")

    cell = seated.top.locator("tr").last.locator("td").nth(view["times"].index(secret["time"]))
    expect(cell).to_contain_text(re.compile(f"{room}.*your secret.*your cover", re.IGNORECASE))


def test_a_move_in_another_tab_is_caught_up_with(seated):
    seated.post(kind="listen")
    view = seated.view

    seated.toolbar("hint")

    expect(seated.page.locator(".clock")).to_contain_text(f"{view['clock']['ticks_left']} candles")
    assert seated.view["turn"] == view["turn"]


def test_a_lie_is_taken_back_from_your_story_and_the_question_comes_again(visit):
    player = visit(textOnly=True).deal()
    asked = player.view["question"]
    player.post(kind="reply", stance="lie")
    player.open().settle().press("Notebook")
    player.choose("Your story")

    player.press("Take it back")

    expect(player.page.locator(".suggestions")).to_contain_text("is waiting")
    assert player.view["question"] == asked
    player.press("Notebook")
    expect(player.top).to_contain_text("You took this back.")
