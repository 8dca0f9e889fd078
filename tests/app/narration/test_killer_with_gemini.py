"""The killer's seat with a model and voices, with the real SDK against the stand-in."""

from tests.app.narration.listening import listen, made
from tests.app.playing import act, follow, sentences, start


async def test_a_model_answers_the_killer_and_the_sleuths_question_is_still_heard(
    start_gemini, gemini
):
    client = (await start_gemini(acted=True)).visitor()
    view = await start(client, seat="killer", setting="manor", seed=0)
    await follow(client, view)
    view = await act(client, view, kind="say", text="I shall sit tight, and hope for the best.")
    assert view["history"][-1]["move"]["kind"] == "listen"
    told = sentences(await follow(client, view), view["turn"])
    assert told[-1]["speaker"] == view["question"]["asker"]
    assert "?" in " ".join(it["text"] for it in told[-2:])
    view = await act(client, view, kind="say", text="I was up and down all evening, like a yo-yo.")
    reply = sentences(await follow(client, view), view["turn"])
    assert (view["question"], reply[0]["speaker"]) == (None, view["getaway"]["sleuth"])
    assert any("yo-yo" in it.message for it in gemini.requests if it.kind != "reading")
    await listen(client, reply[:1])
    assert made(gemini, "speech")
