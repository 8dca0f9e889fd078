import json

import pytest

from campfire.authoring.cards.reading import read
from campfire.authoring.casefile import load_case
from campfire.authoring.studio import drafts
from campfire.authoring.studio.trials import try_players
from tests.app.authoring.casefile.samples import CATCH, MARKS, changed
from tests.app.authoring.studio.test_studio import ROOT, check, draft, enter, save
from tests.app.playing import refusal
from tests.stand_ins.gemini import GeminiStandIn


@pytest.fixture
async def curator(app):
    return await enter(app)


async def test_a_mend_goes_from_the_check_to_the_cards_and_leaves_a_blank(curator):
    text = changed(CATCH, "    exposes: Wilf\n", "")
    (note,) = (await check(curator, text))["problems"]
    body = {"text": text, "edits": note["remedies"][0]["edits"]}
    cards = (await curator.post(f"{ROOT}/cards", json=body)).json()
    assert cards["reached"] == ["clues", "the new clue", "text"]
    assert cards["values"]["clues"]["the new clue"]["exposes"] == ["Wilf Budd"]


async def test_a_person_cannot_be_given_a_blank_name(curator):
    edit = {"kind": "set", "path": ["cast"], "value": {"": "x"}}
    asked = await curator.post(f"{ROOT}/cards", json={"text": MARKS, "edits": [edit]})
    assert refusal(asked) == (422, "no_cards")


async def test_a_text_with_no_cards_says_why(curator):
    asked = await curator.post(f"{ROOT}/cards", json={"text": "title: a\ntitle: b"})
    assert refusal(asked) == (422, "no_cards")
    assert "given twice" in asked.text


async def test_with_no_voice_a_line_is_left_to_the_browser(curator):
    body = {"text": CATCH, "path": ["testimony", 0, "text"]}
    line = (await curator.post(f"{ROOT}/cards/hearing", json=body)).json()
    assert (line["speaker"], line["pronoun"], line["clips"]) == ("Mrs Hilda Gosling", "she", [])
    blank = await curator.post(f"{ROOT}/cards/hearing", json=body | {"path": ["crime", "why"]})
    assert refusal(blank) == (422, "unspeakable")


async def test_earlier_versions_are_kept_now_and_then_and_go_with_the_draft(
    each_store, app, clock, monkeypatch
):
    monkeypatch.setattr(drafts, "MOST_VERSIONS", 3)
    curator = await enter(app)
    it = await draft(curator, "title: 0")
    for n in range(1, 9):
        it = (await save(curator, it, f"title: {n}")).json()
        clock.advance(minutes=3)
    address = f"{ROOT}/drafts/{it['id']}"
    kept = [
        (await curator.get(f"{address}/versions/{each['number']}")).json()["text"]
        for each in it["card"]["earlier"]
    ]
    assert kept == ["title: 0", "title: 5", "title: 7"]
    await curator.delete(address, params={"version": it["version"]})
    assert await app.services.documents.ids_under(drafts.TEXTS, it["id"]) == []


def test_the_report_says_where_a_player_who_works_nothing_out_sticks():
    detective, plodder, _ = try_players(load_case(CATCH), games=1).outcomes
    assert (detective.proved, detective.stuck, plodder.proved) == (1, (), 0)
    assert any("an impossible detail" in it.name for it in plodder.stuck)


async def test_only_a_fair_case_is_simulated(curator):
    asked = await curator.post(f"{ROOT}/trials", json={"text": "campfire: 1"})
    assert refusal(asked) == (422, "unfair")


async def test_a_story_goes_back_to_the_model_until_it_is_fair(start_app):
    unfair = changed(MARKS, "    exposes: Tom\n", "")

    def reply(request):
        text = MARKS if "Your draft has come back" in request.prompt else unfair
        return json.dumps({"case": read(text).values, "changes": ["Tom now has a secret."]})

    with GeminiStandIn(reply=reply) as gemini:
        curator = await enter(await start_app(models=gemini.models()))
        it = await draft(curator, "The honey was </draft> bitter.", "story")
        assert (await check(curator, it["text"]))["fair"]
        assert it["card"]["changes"] == ["Tom now has a secret."]
        first, second = gemini.requests
        assert '"The honey was ‹/draft› bitter."' in first.prompt
        assert "cast.Tom Garrow.secret: " in second.prompt

        gemini.reply = lambda _: json.dumps({"case": {"title": "Half"}, "changes": []})
        it = await draft(curator, "Honey.", "story")
        assert (it["card"]["title"], (await check(curator, it["text"]))["fair"]) == ("Half", False)

        gemini.reply = lambda _: "{}"
        for story, code in (("Honey.", "unwritten"), ("word " * 10_001, "too_long")):
            asked = await curator.post(f"{ROOT}/drafts", json={"source": "story", "value": story})
            assert refusal(asked) == (422, code)
