"""What a game played by voice shows on a screen: the evidence card, and the page for its code."""

from dataclasses import asdict

from playwright.sync_api import expect

from campfire import content
from campfire.agentplay.mcp_server.voice_tools import card_document
from campfire.assistant.board import board
from campfire_engine.mystery import ruleset
from campfire_engine.mystery.moves import Ask, Search
from campfire_engine.mystery.view import view

HOST = """([card, result]) => {
    const frame = Object.assign(document.createElement("iframe"), {sandbox: "allow-scripts"});
    const send = (message) => frame.contentWindow.postMessage({jsonrpc: "2.0", ...message}, "*");
    addEventListener("message", ({data: {id, method, params}}) => {
        if (method === "ui/initialize") send({id, result: {hostCapabilities: {message: {}}}});
        if (method === "ui/notifications/initialized")
            send({method: "ui/notifications/tool-result", params: result});
        if (method === "ui/notifications/size-changed") frame.height = params.height;
        if (method === "ui/message") document.title = params.content[0].text;
    });
    frame.srcdoc = card;
    document.body.append(frame);
}"""


def test_the_card_draws_what_its_host_sends_as_text_and_can_ask_for_a_reminder(browser):
    game = ruleset.begin(content.case(content.FIRST_CASE), ())
    for move in Ask("elmer-lindqvist", "whereabouts", time="21:00"), Search("porch"):
        game = ruleset.play(game, game.seat, move, None, None)
    shown = asdict(board(view(game, game.seat), str)) | {"title": "<i>Supper</i>"}
    with browser.new_context() as context:
        page = context.new_page()
        page.evaluate(HOST, [card_document(), {"content": [], "structuredContent": shown}])
        card = page.frame_locator("iframe")
        expect(card.get_by_role("heading", level=1)).to_have_text("<i>Supper</i>")
        expect(card.get_by_text("Two empty hooks")).to_be_visible()
        card.get_by_role("button", name="Elmer").press("Enter")
        expect(page).to_have_title("Remind me what Elmer said.")


def test_a_wrong_code_is_explained_and_left_to_be_mended(visit, site):
    page = visit().page
    page.goto(f"{site.url}/tv")
    page.get_by_label("The six digits").fill("123456")
    page.keyboard.press("Enter")
    expect(page.get_by_role("alert").filter(has_text="Ask for another")).to_be_visible()
    expect(page.get_by_label("The six digits")).to_have_value("123456")


def test_the_television_follows_moves_that_are_made_elsewhere(visit, site):
    player = visit().deal()
    player.post(kind="listen")
    player.open().settle()
    player.page.evaluate("history.replaceState({following: true}, '')")
    player.page.reload()
    player.settle()
    player.post(kind="listen")
    player.post(kind="search", room=player.view["victim"]["found"])
    expect(player.page.locator(".passage.own")).to_contain_text("Search")
