"""A television and its phones in real browsers, played by keys and taps alone."""

import json
from pathlib import Path

from tests.browser.visit import AXE, PAGE_FAULTS, PATIENCE_MS, PHONE

FULL_HD = {"width": 1920, "height": 1080}
HD = {"width": 1280, "height": 720}

LAYOUT_FAULTS = Path(__file__).with_name("layout_faults.js").read_text()
"""Text that is too small, outside the safe area, out of its frame or on top of other text."""


class PartyPage:
    def __init__(self, browser, url, viewport, speed=1, script="", **options):
        self.context = browser.new_context(base_url=url, viewport=viewport, **options)
        self.context.set_default_timeout(PATIENCE_MS)
        preferences = json.dumps(json.dumps({"speed": speed}))
        self.context.add_init_script(f"localStorage['campfire.preferences.1'] = {preferences}")
        self.context.add_init_script(script)
        self.page = self.context.new_page()
        self.faults = []
        self.page.on("pageerror", lambda error: self.faults.append(str(error)))

    def violations(self):
        if not self.page.evaluate("'axe' in window"):
            self.page.evaluate(AXE.read_text())
        found = self.page.evaluate("axe.run({resultTypes: ['violations']})")["violations"]
        return [(fault["id"], node["html"]) for fault in found for node in fault["nodes"]]

    def shows(self, turn):
        """Waits until the page has drawn this turn, or a later one."""
        drawn = "performance.getEntriesByName('campfire:view').at(-1)?.detail.turn"
        self.page.wait_for_function(f"turn => {drawn} >= turn", arg=turn, polling=20)


class Television(PartyPage):
    def __init__(self, browser, url, query="seed=1", viewport=HD, **options):
        super().__init__(browser, url, viewport, **options)
        self.page.goto(f"/party?{query}")
        self.code = self.page.locator(".ticket .code").inner_text()

    @property
    def view(self):
        return self.context.request.get(f"/api/parties/{self.code}").json()

    def press(self, label):
        """With the arrows and Enter."""
        self.page.get_by_role("button", name=label).wait_for()
        while self.page.evaluate("document.activeElement.textContent") != label:
            self.page.keyboard.press("ArrowRight")
        self.page.keyboard.press("Enter")

    def layout_faults(self):
        return self.page.evaluate(LAYOUT_FAULTS)


class Handset(PartyPage):
    def __init__(self, browser, url, code, name, **options):
        super().__init__(browser, url, PHONE, has_touch=True, is_mobile=True, **options)
        self.name, self.code = name, code
        self.page.goto(f"/join/{code}")
        self.page.locator("input:not(.code)").fill(name)
        self.page.locator(".join button").tap()
        self.page.locator(".seat").wait_for()

    @property
    def view(self):
        return self.context.request.get(f"/api/parties/{self.code}").json()

    def layout_faults(self):
        return self.page.evaluate(PAGE_FAULTS)

    def tap(self, target):
        """Makes a move, and gives the view after it. A tap on buttons that are too new is lost."""
        with self.page.expect_response(lambda it: "/actions" in it.url) as answer:
            sent = "performance.getEntriesByName('campfire:key').length"
            before = self.page.evaluate(sent)
            while self.page.evaluate(sent) == before:
                target.tap()
        self.shows((view := answer.value.json()).get("turn", 0))
        return view

    def do_the_first_thing(self):
        view = self.view
        self.shows(view["turn"])
        if self.page.locator(".envelope").count():
            for _ in ("open", "shut"):
                self.page.locator(".dock button").tap()
        if view["you"]["poll"] == "theory":
            return self.tap(self.page.locator(".dock button").first)
        return self.tap(self.page.locator(".body button").first)
