"""The killer's seat with a model and voices, with the real SDK against the stand-in."""

from tests.app.narration.listening import listen, made
from tests.app.playing import act, follow, sentences, start


async def test_a_model_answers_the_killers_own_words_and_is_voiced(start_gemini, gemini):
    client = (await start_gemini(acted=True)).visitor()
    view = await start(client, seat="killer", setting="manor", seed=0)
    await follow(client, view)
    view = await act(client, view, kind="say", text="I shall sit tight, and hope for the best.")
    assert view["history"][-1]["move"]["kind"] == "listen"
    told = sentences(await follow(client, view), view["turn"])
    assert view["getaway"]["sleuth"] in {it["speaker"] for it in told}
    sleuth, words = view["getaway"]["sleuth"], "You are up and down like a yo-yo."
    view = await act(client, view, kind="say", text=words, to=sleuth, talk=True)
    reply = sentences(await follow(client, view), view["turn"])
    assert reply[0]["speaker"] == sleuth
    assert any("yo-yo" in it.message for it in gemini.requests if it.kind != "reading")
    await listen(client, reply[:1])
    assert made(gemini, "speech")
