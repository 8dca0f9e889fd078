import json

from campfire import content
from campfire.party.messages import ENGLISH
from tests.app.party.sofa import SofaParty
from tests.app.party.tapping import shown_and_said, unworded, with_english
from tests.app.playing import refusal
from tests.app.voice.test_voices import Actor
from tests.cozy import grim
from tests.stand_ins.gemini import Fault

LADDOO = "the-great-laddoo"
HINDI = "हिंदी"


def test_the_written_case_is_wholly_in_hindi_by_taps():
    """`python -m benchmarks.translation` plays many more, and lists what the catalogues lack."""
    shown, said, party = shown_and_said(content.case(LADDOO), 9, "hi")
    assert with_english([*shown, *(sentence.text for sentence in said)]) == []
    assert unworded(party, "hi") == set()
    assert "यात्रीगण कृपया ध्यान दें।" in (sentence.text for sentence in said)


def test_a_cozy_party_has_no_word_of_murder_in_it():
    shown, said, _ = shown_and_said(content.case(LADDOO), 3, ENGLISH)
    assert grim([*shown, *(sentence.text for sentence in said)]) == []


async def test_with_no_model_a_hindi_party_gets_the_written_case_and_takes_only_taps(app):
    party = await SofaParty.open(app, "आशा", language="hi")
    view = await party.play_to("questions")
    assert (view["setting"]["title"], view["typing"]) == ("महालड्डू", False)
    assert refusal(await party.post("आशा", kind="say", text="चोर कौन है?")) == (422, "taps_only")
    other = await app.visitor().post("/api/parties", json={"language": "hi", "setting": "manor"})
    assert refusal(other) == (422, "needs_key")


def translator(question):
    """It has one word of Hindi, and takes whatever a guest says for this question."""

    def reply(request):
        if "You translate" not in request.system:
            return None
        words = question() if "into English" in request.system else HINDI
        return json.dumps({"translations": [words] * len(json.loads(request.message))})

    return reply


async def test_with_a_model_any_case_is_asked_answered_and_shown_in_hindi(start_app, gemini):
    app = await start_app(models=gemini.models(beat_deadline=30, reader_deadline=30))
    gemini.reply = translator(lambda: f"{suspect.called}, tell me about the victim")
    party = await SofaParty.open(app, "आशा", language="hi", setting="manor", seed=1)
    view = await party.play_to("questions")
    assert view["typing"] and view["setting"]["title"] == HINDI
    case = (await app.services.parties.rooms.load(party.code)).loaded.game.evening.case
    suspect = case.stage.cast[0]

    view = await party.act("आशा", kind="say", text="उनके बारे में बताइए")
    assert view["spotlight"]["suspect"] == suspect.id
    assert view["spotlight"]["headline"] == "उनके बारे में बताइए"
    heard = await party.hear()
    assert suspect.id in (line["speaker"] for line in heard)
    assert with_english(line["text"] for line in heard) == []
    sent = " ".join(it.message for it in gemini.requests if "You translate" in it.system)
    assert "आशा" not in sent
    assert case.crime.confession[:30] not in sent


async def test_what_the_model_fails_to_translate_is_left_in_english(start_app, gemini):
    app = await start_app(models=gemini.models(beat_deadline=30))
    gemini.fail(Fault.BLOCKED_REPLY)
    party = await SofaParty.open(app, "आशा", language="hi", setting="manor", seed=1)
    assert with_english([(await party.see())["setting"]["title"]])
    gemini.mend()
    gemini.reply = translator(str)
    assert (await party.see())["setting"]["title"] == HINDI


async def test_gemini_neither_translates_nor_voices_a_cozy_party(start_app, gemini, monkeypatch):
    monkeypatch.setattr("campfire.voice.voices.Piper", lambda folder: Actor())
    app = await start_app(models=gemini.models(beat_deadline=30), voices=None)
    other = await app.visitor().post("/api/parties", json={"language": "hi", "setting": "fete"})
    assert refusal(other) == (422, "needs_key")
    party = await SofaParty.open(app, "आशा", language="hi", case=LADDOO)
    await party.act(None, kind="start")
    heard = await party.hear()
    assert heard and with_english(line["text"] for line in heard) == []
    assert "दादाजी" in (line["name"] for line in heard)
    # Piper speaks only English, so it is left to the browser.
    assert not any(line["audio"] for line in heard)
    assert not (await party.see())["typing"]
    assert gemini.requests == []
