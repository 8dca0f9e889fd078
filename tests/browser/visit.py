"""Drives the page as a player would, for tests and benchmarks."""

import json
import shutil
from pathlib import Path

from playwright.sync_api import expect

from campfire_engine.mystery import moves

PATIENCE_MS = 60_000
DESKTOP = {"width": 1024, "height": 720}
PHONE = {"width": 390, "height": 844}
SMALL_PHONE = {"width": 360, "height": 640}
BUTTONS = {"canvass": "ask", "bargain": "ask", "insight": "deduce", "charge": "accuse"}
AXE = Path(__file__).parents[2] / "node_modules" / "axe-core" / "axe.min.js"
PAGE_FAULTS = Path(__file__).with_name("page_faults.js").read_text()

# Captions, watched agents and late audio all move on after a second or so, unless held.
HELD = """
    const wait = setTimeout;
    window.setTimeout = (then, ms, ...rest) => (ms > 650 ? 0 : wait(then, ms, ...rest));
    AbortSignal.timeout = () => new AbortController().signal;
"""


def launch(playwright):
    names = ("chromium", "chromium-browser", "google-chrome")
    return playwright.chromium.launch(
        executable_path=next(filter(None, map(shutil.which, names)), None)
    )


def pacts_offered(view):
    free = (offer["action"] for offer in view["actions"] if not offer["ticks"])
    return [moves.Bargain(action["to"]) for action in free if action["kind"] == "bargain"]


class Visit:
    """One player in a browser of their own. `preferences` are those of the page."""

    def __init__(self, browser, url, viewport=DESKTOP, **preferences):
        self.context = browser.new_context(base_url=url, viewport=viewport, reduced_motion="reduce")
        # Cheaper than `storage_state`, which opens a page of its own to do this.
        self.context.add_init_script(
            f"if (origin === {json.dumps(url)}) localStorage['campfire.preferences.1'] ??= "
            f"JSON.stringify({json.dumps(preferences)})"
        )
        self.page = self.context.new_page()
        self.page.set_default_timeout(PATIENCE_MS)
        self.has_dodged = False
        self.faults = []
        self.requests = []
        self.page.on("pageerror", lambda error: self.faults.append(str(error)))
        self.page.on("console", self._note_violation)
        self.page.on("request", lambda request: self.requests.append(request))

    def _note_violation(self, message):
        if "Content Security Policy" in message.text:
            self.faults.append(message.text)

    def hold(self):
        """Nothing moves on by itself, however slowly the test runs."""
        self.page.add_init_script(HELD)
        return self

    def deal(self, **wishes):
        dealt = self.context.request.post(
            "/api/games", data=wishes or {"setting": "manor", "seed": 1}
        )
        self.id = dealt.json()["id"]
        return self

    @property
    def view(self):
        return self.context.request.get(f"/api/games/{self.id}").json()

    def post(self, **action):
        """Move behind the page's back, as another tab would."""
        body = action | {"turn": self.view["turn"]}
        answer = self.context.request.post(f"/api/games/{self.id}/actions", data=body)
        assert answer.ok, answer.text()
        return answer.json()

    def reach_act_two(self):
        view = self.view
        while not view["clock"]["may_accuse"]:
            view = self.post(kind="listen")
        return self

    def open(self):
        self.page.goto(f"/play/{self.id}")
        self.has_dodged = False
        return self

    def enter(self):
        self.open().press("Break the seal")
        self.press("Enter the room")
        return self

    @property
    def top(self):
        """The uppermost sheet, or else the page."""
        sheets = self.page.locator("dialog[open]")
        return sheets.last if sheets.count() else self.page

    def press(self, name, exact=False):
        self.top.get_by_role("button", name=name, exact=exact).first.click()

    def choose(self, name):
        self.top.get_by_role("radio", name=name, exact=True).check()

    def toolbar(self, name):
        if self.page.viewport_size == PHONE:
            self.press("Moves")
        self.top.locator(f".move-{name}").click()

    def settle(self):
        """Wait until the turn has been told."""
        self.page.locator(".suggestions > :is(.dealt, .button)").first.wait_for()
        return self

    def skip(self):
        self.page.locator(".playback-controls").get_by_text("Skip").click()
        return self.settle()

    def marks(self, name):
        entries = f"performance.getEntriesByName('campfire:{name}')"
        return self.page.evaluate(f"{entries}.map((m) => ({{...m.detail, at: m.startTime}}))")

    def violations(self):
        """What axe finds wrong with the screen."""
        if not self.page.evaluate("'axe' in window"):
            self.page.evaluate(AXE.read_text())
        found = self.page.evaluate("axe.run({resultTypes: ['violations']})")["violations"]
        return [(fault["id"], node["html"]) for fault in found for node in fault["nodes"]]

    def layout_faults(self):
        """Text that is cut off or on top of other text, and whatever else is in the way."""
        return self.page.evaluate(PAGE_FAULTS)

    def make(self, move):
        """Make one of the engine's moves by pointing and clicking alone, and wait for its turn."""
        view = self.view
        with self.page.expect_response("**/actions") as answer:
            self._click_through(move, view)
            self._confirm(move, view)
        assert answer.value.ok, answer.value.text()
        expect(self.page.locator(".passage.own")).to_have_text(
            answer.value.json()["history"][-1]["label"]
        )
        self.settle()

    def accuse(self, suspect, answers=((), (), ())):
        """Charge somebody, and meet each of their defences."""
        self.make(moves.Charge(suspect))
        for entries in answers:
            self.make(moves.Rebut(entries))
        if (plea := self.view["plea"]) and not plea["against"]:
            self.make(moves.Plea("nothing"))

    def _click_through(self, move, view):
        name = {who["id"]: who["called"] for who in view["cast"]}
        name |= {room["id"]: room["name"] for room in view["rooms"]}
        name |= {note["item"]: note["title"] for note in view["notebook"] if note["item"]}
        if move.kind not in ("reply", "rebut", "plea"):
            self.toolbar(BUTTONS.get(move.kind, move.kind))
        match move:
            case moves.Ask():
                self._ask(move, name | {"victim": view["victim"]["called"]}, view["times"])
            case moves.Search(room):
                self.top.locator(".room b").get_by_text(name[room], exact=True).click()
            case moves.Show(to, entry, against, aside):
                self.pick(*filter(None, (entry, against)))
                self.press(f"Show {name[to]}")
                self.press("Aside" if aside else "Before everyone")
            case moves.Canvass(time):
                everyone = self.top.get_by_role("group", name="All of you")
                everyone.get_by_role("button").nth(view["window"].index(time)).click()
            case moves.Bargain(to):
                self.choose(name[to])
                self.top.locator(".offer-bargain, .chip:has(.icon-pact)").click()
            case moves.Point(person) | moves.Confide(person):
                self.press(name[person])
            case moves.Reply(stance, None):
                self.press(
                    next(o["label"] for o in view["actions"] if o["action"].get("stance") == stance)
                )
            case moves.Reply(_, room):
                self.press("Choose another lie")
                self.press(name[room])
            case moves.Inquire(inquiry, subject, time):
                group = self.top.locator(".move-group").nth(
                    [each["id"] for each in view["inquiries"]].index(inquiry)
                )
                if time:
                    group.get_by_role("combobox").select_option(time)
                group.get_by_role("button", name=name.get(subject, "Examine")).click()
            case moves.Insight():
                self.pick(*move.entries)
                self.press("What follows?")
                self.conclude(move)
                self.press("Say it aloud" if move.aloud else "Think it")
            case moves.Charge(suspect, how, why):
                self.choose(name[suspect])
                for question, entry in (("Why?", why), ("How?", how)):
                    if entry:
                        self.top.get_by_role("group", name=question).get_by_role("button").click()
                        self.choose("Everything")
                        self.pick(entry)
                self.top.locator(".sheet-foot .danger").click()
            case moves.Plea(on):
                self.press("Ask them to let" if on == "mercy" else "Hand ")
            case moves.Rebut(()):
                self.press("Let it stand")
                self.press("Say nothing")
            case moves.Rebut(entries):
                self.press("Answer from your notebook")
                self.pick(*entries)
                self.press("Answer with this")

    def pick(self, *entries):
        for entry in entries:
            self.top.locator(f'.card-face[data-key="{entry}"]').click()

    def conclude(self, insight):
        """Choose the sentence, and fill its blanks."""
        self.top.locator(f'.forms [data-key$=":{insight.finding}"]').check()
        for blank in self.top.get_by_role("combobox").all():
            blank.select_option(getattr(insight, blank.get_attribute("name")))

    def _confirm(self, move, view):
        free = isinstance(move, moves.FREE) or move in pacts_offered(view)
        if view["question"] and not free and not self.has_dodged:
            self.press("Dodge it")
            self.has_dodged = True
        if isinstance(move, moves.Confide | moves.Charge):
            self.press("Tell " if move.kind == "confide" else "Accuse ")

    def _ask(self, ask, name, times):
        self.choose(name[ask.to])
        self.choose("Aside" if ask.aside else "Aloud")
        if ask.topic == "whereabouts":
            self.top.get_by_role("combobox").select_option(ask.subject or "")
            self.top.locator(".move-group").first.get_by_role("button").nth(
                times.index(ask.time)
            ).click()
        elif ask.topic == "motive" and ask.subject:
            self.press(f"{name[ask.subject]}’s motive")
        elif ask.topic == "person" and not ask.subject:
            self.press("Yourself")
        else:
            self.press(
                "Your own grudge" if ask.topic == "motive" else name[ask.subject or "victim"]
            )
