"""A walk through every screen of a game for one."""


def tour(player):
    """Yields the name of each screen while it is up."""
    page = player.page
    page.goto("/")
    page.locator(".welcome").wait_for()
    yield "home"
    player.press("Shape a mystery")
    yield "options"
    player.deal().open()
    page.locator(".envelope").wait_for()
    yield "envelope"
    player.press("Break the seal")
    page.locator(".letter").wait_for()
    yield "dossier"
    player.press("Enter the room")
    page.locator(".sentence").first.wait_for()
    yield "telling"
    player.reach_act_two().open()
    player.skip()
    yield "scene"
    for opener in ("Rules of evidence", "Sound and text", "The story so far", "Dossier", "Point"):
        player.press(opener)
        yield opener
        player.press("Close", exact=True)
    page.locator(".figure").first.click()
    yield "asking"
    player.press("Show evidence")
    page.locator(".card-face:enabled").first.click()
    for tab in (
        "Evidence",
        "The killer",
        "Who was where",
        "Floor plan",
        "Suspects",
        "Goings-on",
        "Your story",
        "Notes",
    ):
        player.choose(tab)
        yield tab
    player.press("Close", exact=True)
    player.toolbar("accuse")
    page.locator(".line-up input").first.check()
    yield "accusation"
    player.press("It was")
    yield "confirmation"
    player.top.locator(".danger").click()
    player.skip()
    yield "showdown"
    for made in range(3):
        player.press("Answer from your notebook")
        page.locator(".card-face:enabled").first.click()
        if not made:
            yield "answering"
            player.press("What follows?")
            yield "insight"
            player.press("Close", exact=True)
        player.press("Answer with this")
        player.skip()
    while plea := player.view["plea"]:
        yield "plea"
        player.press("Say no more" if plea["against"] else "Hand ")
        player.skip()
    yield "vote"
    player.press("Read the morning paper")
    page.locator(".newspaper").wait_for()
    yield "reveal"
    page.goto("/play/nothing")
    page.get_by_role("alert").wait_for()
    yield "unknown game"
