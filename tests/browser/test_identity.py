from playwright.sync_api import expect


def test_a_double_click_gives_one_code_and_the_phone_that_used_it_can_be_signed_out(visit):
    laptop, phone, asked = visit(), visit(), []
    page = laptop.page
    page.route("**/api/player/code", lambda route: asked.append(route))
    page.goto("/daily")
    laptop.press("Play on another device")
    with page.expect_request("**/api/player/code"):
        page.get_by_role("button", name="Give me a code").dblclick()
    while not asked:
        page.evaluate("new Promise(requestAnimationFrame)")
    asked[0].continue_()
    code = page.locator(".issued .code").inner_text()
    assert len(asked) == 1
    assert phone.context.request.post("/api/player/recovery", data={"code": code}).ok

    page.reload()
    laptop.press("Play on another device")
    assert laptop.violations() == []
    laptop.press("Sign out my other browsers")
    expect(page.get_by_text("Every other browser is signed out")).to_be_visible()
    assert phone.context.request.get("/api/player").json()["shown_as"] is None
    assert laptop.context.request.get("/api/player").json()["shown_as"]


def test_the_front_page_can_show_every_game(visit):
    player = visit()
    for seed in range(8):
        assert player.context.request.post("/api/games", data={"seed": seed}).ok
    player.page.goto("/")
    player.press("Show 2 earlier games")
    expect(player.page.locator(".poster-section a[href^='/play/']")).to_have_count(8)
