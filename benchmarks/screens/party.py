"""A party of four: one guest on a phone, and three who take whatever is offered first."""

from tests.browser.party_screens import FULL_HD, Handset, Television
from tests.browser.visit import HELD


def party(player, server):
    browser = player.context.browser
    still = {"script": HELD, "reduced_motion": "reduce"}
    television = Television(browser, server.url, "setting=train&seed=2", FULL_HD, **still)
    path = f"/api/parties/{television.code}"
    phone = Handset(browser, server.url, television.code, "Asha", **still)
    guests = [phone.context, *(browser.new_context(base_url=server.url) for _ in range(3))]
    for guest, name in zip(guests[1:], ("Ben", "Maximiliane", "Dara"), strict=True):
        guest.request.post(f"{path}/players", data={"name": name})
    television.context.request.post(
        f"{path}/actions", data={"kind": "timers", "on": False, "turn": television.view["turn"]}
    )
    television.page.mouse.click(1, 1)
    shown = set()
    while True:
        print(
            television.faults, phone.faults, len(shown), flush=True
        ) if television.faults or phone.faults else 0  # TMP
        view, own = television.view, phone.view["you"]
        lit = view["spotlight"]["on"] if view["spotlight"] else ""
        asked = own["poll"] or ("finds" if own["search"] else view["phase"])
        for name, screen in ((f"tv {view['phase']} {lit}", television), (f"phone {asked}", phone)):
            if name not in shown:
                shown.add(name)
                screen.shows(view["turn"])
                yield from _pages(name.strip(), screen)
        if view["status"] == "over":
            break
        awaited = (guests[it["seat"]] for it in view["guests"] if it["awaited"])
        mover = television.context if view["telling"] else next(awaited, television.context)
        offers = mover.request.get(path).json()["actions"]
        objecting = [it for it in offers if it["action"]["kind"] == "objection"]
        mover.request.post(f"{path}/actions", data=(objecting or offers)[0]["action"])
    for name in ("The proof", "The morning paper"):
        television.press(name)
        yield f"tv {name}", television
    phone.page.reload()
    phone.page.locator(".front-page").wait_for()
    yield "phone paper", phone
    for context in (television.context, *guests):
        context.close()


def _pages(name, screen):
    page = screen.page
    if page.locator(".envelope").count():
        for side in ("sealed", "envelope"):
            yield f"phone {side}", screen
            page.locator(".dock button").tap()
    if "objection" not in name:
        page.evaluate("document.querySelector('.shout p')?.remove()")
    yield name, screen
    if name == "phone naming":
        for tab in ("Cards", "Suspects", "Play"):
            page.get_by_role("button", name=tab).tap()
            if tab != "Play":
                yield f"phone {tab}", screen
