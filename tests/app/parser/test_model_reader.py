"""Typed lines over HTTP, with the real SDK against the stand-in, whose readings each test sets."""

import json

import pytest

from tests.app.playing import act, follow, path, post, reach, refusal, sentences, start
from tests.evenings import just_after
from tests.stand_ins.gemini import Fault

NANNY, TOBY = "nanny-crump", "toby-wren"
RAMBLING = "Nanny, I should so like to hear, if it is no trouble, where you were at nine o'clock"


def reads(gemini, move, **fields):
    answer = json.dumps({"move": move, "sure": True} | fields)
    gemini.reply = lambda request: answer if request.kind == "reading" else None


def calls(gemini):
    return [request for request in gemini.requests if request.kind == "reading"]


def played(view):
    return {name: value for name, value in view["history"][-1]["move"].items() if value}


@pytest.fixture
def settings():
    return {}


@pytest.fixture
async def app(start_app, gemini, settings):
    models = gemini.models(beat_deadline=30, director_model="off", narrator_model="off")
    return await start_app({"reader_deadline": 30} | settings, models=models)


@pytest.fixture
async def grudge(client):
    """Mr Fanshawe is waiting to hear whether Margery had a grudge."""
    return await start(client, case="goodnight-pockets")


@pytest.fixture
async def free(client, grudge):
    return await act(client, grudge, kind="reply", stance="truth")


@pytest.fixture
async def ten(client, free):
    """She is asked about ten o'clock: she was in the nursery, and her cover is the library."""
    view = free
    while not view["question"]:
        view = await act(client, view, kind="listen")
    assert view["question"]["time"] == "22:00"
    return view


async def test_one_call_reads_the_line_and_the_second_question_is_offered(client, gemini, free):
    reads(gemini, "ask.victim", to=NANNY, second_move="ask.person", second_subject=TOBY)
    words = "You dandled the lot of them. What did you make of her, and of her boy?"
    view = await act(client, free, kind="say", text=words)
    assert played(view) == {"kind": "ask", "to": NANNY, "topic": "victim"}
    assert "Ask Nanny about Toby" in [each["label"] for each in view["then"]]
    assert len(calls(gemini)) == 1
    await follow(client, view)
    assert any(f'has just said: "{words}"' in request.message for request in gemini.requests)


async def test_the_reader_is_told_what_the_player_really_heard(client, gemini, free):
    view = await act(client, free, kind="say", text="What a wretched Christmas.", to=TOBY)
    answer = next(s for s in sentences(await follow(client, view), 2) if s["speaker"] == TOBY)
    await act(client, view, kind="say", text="Do you really think so?")
    first, second = calls(gemini)
    assert first.system == second.system
    assert answer["text"] in second.message and "What a wretched Christmas." in second.message


async def test_a_plain_command_and_a_preview_call_no_model(client, gemini, free):
    async def preview(text):
        return (await client.post(path(free, "/readings"), json={"text": text})).json()

    assert (await preview(RAMBLING))["provisional"]
    assert not (await preview("search the study"))["provisional"]
    view = await act(client, free, kind="say", text="search the study")
    assert played(view) == {"kind": "search", "room": "study"}
    assert calls(gemini) == []


@pytest.mark.parametrize(
    ("fault", "settings"),
    [
        (Fault.HANG, {"reader_deadline": 0.2}),
        (Fault.SERVER_ERROR, {}),
        (Fault.TRUNCATED, {}),
        (Fault.BLOCKED_PROMPT, {}),
        (None, {}),
    ],
)
async def test_the_local_reader_answers_for_a_model_that_fails(client, gemini, free, fault):
    reads(gemini, "search", subject="cellar")
    if fault:
        gemini.fail(fault, kind="reading")
    view = await act(client, free, kind="say", text=RAMBLING)
    assert played(view) == {"kind": "ask", "to": NANNY, "topic": "whereabouts", "time": "21:00"}


@pytest.mark.parametrize("settings", [{"max_calls_per_game": 1}])
async def test_a_reading_counts_against_the_games_cap(app, client, gemini, free):
    view = await act(client, free, kind="say", text="What a wretched Christmas.")
    spent = await app.services.spending.of_game(view["id"])
    assert spent.calls == 1 and spent.tokens_in > 1000
    view = await act(client, view, kind="say", text=RAMBLING)
    assert (played(view)["kind"], len(calls(gemini))) == ("ask", 1)


async def test_a_reader_that_is_resting_leaves_the_suspects_their_model(client, gemini, free):
    gemini.fail(Fault.SERVER_ERROR, kind="reading")
    view = free
    for _ in range(4):
        view = await act(client, view, kind="say", text="Good evening to you.", to=TOBY)
    preview = await client.post(path(view, "/readings"), json={"text": RAMBLING})
    assert (len(calls(gemini)), preview.json()["provisional"]) == (3, False)
    await follow(client, view)
    assert any("You are an actor" in request.system for request in gemini.requests)


def test_the_players_words_go_to_no_model_if_the_suspects_have_none(gemini):
    assert gemini.models(suspect_model="off").reader is None
    assert gemini.models(suspect_model="off", reader_model="gemini-helium").reader


async def test_a_model_that_is_unsure_offers_both_of_its_readings(client, gemini, free):
    other = {"second_move": "ask.room", "second_subject": "study"}
    reads(gemini, "search", subject="study", to=TOBY, sure=False, **other)
    response = await post(client, free, kind="say", text="I keep coming back to that desk of hers")
    offered = [each["action"]["kind"] for each in response.json()["error"]["readings"]]
    assert offered == ["search", "ask"]


async def test_a_page_can_ask_to_confirm_an_answer_that_it_could_not_foresee(
    client, gemini, grudge
):
    reads(gemini, "reply.lie")
    response = await post(client, grudge, kind="say", text="I adored her.", confirm=["reply"])
    assert refusal(response) == (422, "unsure")
    assert response.json()["error"]["sure"]


@pytest.mark.parametrize(
    ("text", "stance"),
    [
        ("I worshipped the ground she walked on.", "lie"),
        ("Eleven years, and out on my ear at Christmas. I could have screamed.", "truth"),
        ("Wild horses would not drag it from me.", "evade"),
        ("It has nothing to do with her death. I will not discuss it.", "evade"),
        ("What business is that of yours?", "evade"),
    ],
)
async def test_an_answer_in_unfamiliar_words_is_played(client, gemini, grudge, text, stance):
    reads(gemini, f"reply.{stance}")
    assert played(await act(client, grudge, kind="say", text=text))["stance"] == stance


async def test_where_the_readers_differ_the_room_that_was_named_is_among_the_choices(
    client, gemini, ten
):
    reads(gemini, "reply.truth")
    response = await post(client, ten, kind="say", text="I was in the hall")
    choices = [each["action"] for each in response.json()["error"]["readings"]]
    assert [(each["stance"], each["room"]) for each in choices] == [
        ("truth", None),
        ("lie", "hall"),
        ("evade", None),
    ]


async def test_the_cover_story_may_be_told_without_its_room(client, gemini, ten):
    reads(gemini, "reply.lie", subject="library")
    view = await act(client, ten, kind="say", text="Up to my ears in proofs, as ever.")
    assert view["you"]["story"][-1]["room"] == "library"


@pytest.mark.parametrize(
    ("text", "move", "subject"),
    [
        ("hello", "reply.lie", ""),
        ("thank you", "reply.evade", ""),
        ("What happens if I lie?", "reply.lie", ""),
        ("hang on, let me think", "reply.evade", ""),
        ("Toby was in the kitchen", "reply.lie", "kitchen"),
        ("I was in the hall", "reply.lie", ""),
        ("I was asleep", "reply.lie", "library"),
        ("I was nowhere near the study", "reply.lie", "study"),
        ("I was in the library", "reply.evade", ""),
        ("Help me out here, Toby, and I shall not forget it.", "reply.evade", ""),
        ("it's not toby", "point", TOBY),
        ("No hints please", "hint", ""),
        ("I believe Toby", "accuse", TOBY),
    ],
)
async def test_a_badly_behaved_model_binds_the_player_to_nothing(
    client, gemini, ten, text, move, subject
):
    reads(gemini, move, subject=subject)
    assert (await post(client, ten, kind="say", text=text)).status_code == 422
    assert len(calls(gemini)) == 1


async def test_a_model_cannot_turn_suspicion_on_somebody_who_was_not_named(client, gemini, free):
    reads(gemini, "point", subject=NANNY)
    words = "Dear me, what a night. I must say that I rather suspect Toby."
    assert refusal(await post(client, free, kind="say", text=words)) == (422, "unsure")


async def test_a_choice_that_was_offered_is_not_made_by_a_line_that_refuses_it(
    client, gemini, free
):
    reads(gemini, "hint")
    for words in ("Dear me.", "No thank you."):
        assert refusal(await post(client, free, kind="say", text=words)) == (422, "unsure")
    view = await act(client, free, kind="say", text="Oh, go on then, the first one.")
    assert played(view) == {"kind": "hint"}


async def test_a_pact_is_not_ended_by_a_line_that_does_not_speak_of_it(client, gemini, free):
    view = await act(client, free, kind="bargain", to="miss-ida-strake")
    assert any(who["pact"] for who in view["cast"])
    reads(gemini, "talk.decline", to="miss-ida-strake")
    view = await act(client, view, kind="say", text="It is not snowing so hard now.")
    assert any(who["pact"] for who in view["cast"])
    view = await act(client, view, kind="say", text="Our little arrangement is off, Ida.")
    assert not any(who["pact"] for who in view["cast"])


async def test_the_model_is_told_who_is_out_and_may_have_them_followed(client, gemini):
    evening = just_after("destroy")
    view = await reach(client, evening)
    reads(gemini, "follow")

    view = await act(client, view, kind="say", text="Shoes in hand, I dog those retreating heels.")

    assert f"{evening.deed.who} is OUT of the room." in calls(gemini)[-1].message
    assert played(view) == {"kind": "follow", "suspect": evening.deed.who}


async def test_a_model_cannot_have_somebody_followed_who_is_in_the_room(client, gemini, free):
    reads(gemini, "follow", subject=TOBY)
    view = await act(client, free, kind="say", text="Shoes in hand, I dog Toby's retreating heels.")
    assert (played(view)["subject"], view["clock"]) == ("following", free["clock"])


async def test_a_model_cannot_take_haggling_for_a_yes(client, gemini):
    evening = just_after("trade")
    view = await reach(client, evening)
    reads(gemini, "bargain", to=evening.deed.who)

    words = "We might have a deal, my dear, but only once I have seen the goods."
    assert refusal(await post(client, view, kind="say", text=words)) == (422, "unsure")


async def test_an_insight_that_only_the_model_sees_is_put_to_the_player(client, gemini, free):
    reads(gemini, "insight.guilty", subject=TOBY, to=TOBY, entries=["the-cocoa-cup"])
    response = await post(client, free, kind="say", text="Her bedtime drink gives you away, my lad")
    assert refusal(response) == (422, "unsure")
    action = response.json()["error"]["readings"][0]["action"]
    assert (action["kind"], action["entries"], action["aloud"]) == (
        "insight",
        ["the-cocoa-cup"],
        True,
    )


async def test_the_model_may_not_supply_the_evidence(client, gemini, free):
    reads(gemini, "insight.lied", subject=TOBY, to=TOBY, entries=["the-cocoa-cup"])
    view = await act(client, free, kind="say", text="Toby, I really think you are lying to me")
    assert played(view) == {"kind": "talk", "to": TOBY, "tone": "doubt"}
