"""The page's sound and dictation against stand-ins for phones, on a clock that the test winds."""

from pathlib import Path
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect

from campfire.static_folder import STATIC

STAND_INS = Path(__file__).parents[1] / "stand_ins"
PAGE = '<button>Tap</button> <input> <link rel="stylesheet" href="/shared/css/base.css">'
LINE = "I was in the pantry, counting the spoons."

MODULES = """async () => {
    const paths = ["shared/sound/output", "shared/sound/browser-speech", "shared/preferences",
        "shared/sound/playback", "play/dictation"];
    for (const path of paths) Object.assign(window, await import(`/${path}.js`));
    unlockOnFirstTap();
    const store = {pause() {}, play() {}};
    const box = document.querySelector("input");
    document.body.append(holdToTalk(store, (words) => { box.value = words; }));
    const signal = new AbortController().signal;
    window.playClip = () => schedule(new AudioBuffer({length: 9, sampleRate: 24000}), 0, signal);
    window.say = (text) => {
        window.over = false;
        browserSpeech({text}, {place: 0, pronoun: "he"}, signal).then(() => { over = true; });
    };
}"""


@pytest.fixture
def phone(browser):
    """Every request is answered from `static/`, so that the address can be any."""
    context = browser.new_context()

    def answer(route):
        file = STATIC / urlsplit(route.request.url).path[1:]
        if file.is_file():
            route.fulfill(path=file)
        else:
            route.fulfill(body=PAGE, content_type="text/html")

    def pick_up(kind, address="https://campfire.test"):
        context.route("**/*", answer)
        context.add_init_script(path=STAND_INS / f"{kind}.js")
        page = context.new_page()
        page.clock.install(time=0)
        page.clock.pause_at(3600)
        page.goto(address)
        page.evaluate(MODULES)
        return page

    yield pick_up
    context.close()


def is_over(page, after):
    page.clock.run_for(after)
    return page.evaluate("over")


def say(page, fault=None):
    page.evaluate("([line, fault]) => { phone.fault = fault; say(line); }", [LINE, fault])


def test_an_iphone_plays_through_its_silent_switch_but_frees_the_microphone(phone):
    page = phone("iphone")

    def session():
        return page.evaluate("navigator.audioSession.type")

    page.get_by_text("Tap").click()
    assert session() == "auto", "The player's own music goes on until the story starts."
    page.evaluate("void playClip()")
    assert session() == "playback"

    page.get_by_role("button", name="Hold to talk").click()
    page.evaluate("void playClip()")
    assert (page.evaluate("phone.refused"), session()) == (False, "auto")
    page.evaluate("phone.recognition.onend()")
    assert session() == "playback"

    page.evaluate("prefer({muted: true})")
    assert session() == "auto"


def test_an_iphones_speech_is_unlocked_by_a_tap_and_never_holds_up_the_story(phone):
    page = phone("iphone")
    say(page)
    assert [is_over(page, 2000), is_over(page, 1000)] == [False, True], "Dropped, and so read."

    page.get_by_text("Tap").click()
    say(page, "no end")
    assert [is_over(page, 3000), is_over(page, 500)] == [False, True]
    say(page, "stalls")
    assert [is_over(page, 7000), is_over(page, 2000)] == [False, True]
    say(page)
    assert is_over(page, 3100)
    assert page.evaluate("phone.spoken") == [LINE, LINE]


def test_android_hears_each_word_once_and_listens_on_after_a_pause(phone):
    page = phone("android")
    page.get_by_role("button", name="Hold to talk").hover()
    page.mouse.down()

    page.evaluate("listening.hear('I', 'I was', 'I was in the pan tree', 'I was in the pantry')")
    page.evaluate("listening.hear('no', 'no no', '')")
    page.mouse.up()

    expect(page.get_by_role("textbox")).to_have_value("I was in the pantry no no")
    assert "Nothing was heard" not in page.locator("body").inner_text()


def test_no_microphone_is_offered_on_plain_http(phone):
    page = phone("android", "http://campfire.test")
    expect(page.locator(".mic")).to_have_count(1)
    expect(page.locator(".mic")).to_be_hidden()


def test_with_no_sound_device_a_voiced_line_is_read_instead(phone):
    page = phone("android")
    page.evaluate(
        """(text) => {
        Object.defineProperty(AudioContext.prototype, "state", {value: "suspended"});
        AudioContext.prototype.resume = AudioContext.prototype.decodeAudioData =
            () => new Promise(() => {});
        window.over = false;
        const view = () => ({voice: "off"});
        const playback = new Playback({view, begin() {}, end() { over = true; }});
        playback.add({text, audio: "/clip"});
        playback.play();
    }""",
        LINE,
    )
    assert [is_over(page, 2000), is_over(page, 2000), is_over(page, 1000)] == [False, False, True]
