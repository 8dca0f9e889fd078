"""Lines typed in the benchmark's stored scenes, whose plots do not move with the plotter."""

from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from benchmarks.understanding import scene, staged
from campfire import content
from campfire.parser import Situation
from campfire_engine.mystery import rules
from campfire_engine.mystery.moves import (
    Accuse,
    Ask,
    Bargain,
    Canvass,
    Confide,
    Hint,
    Inquire,
    Listen,
    Point,
    Reply,
    Search,
    Show,
)
from campfire_engine.mystery.stage import INSPECTOR
from tests import solo

BUNTY, FENN, DOCTOR = "bunty-maule", "captain-aubrey-fenn", "dr-rustom-khambata"
WINIFRED, VICAR = "lady-winifred-maule", "the-reverend-lionel-tibbs"


@pytest.fixture
def manor():
    return scene("manor")


@pytest.mark.parametrize(
    ("words", "time"),
    [
        ("at half nine", "21:30"),
        ("at 9.30 p.m.", "21:30"),
        ("at 2230", "22:30"),
        ("around elevenish", "23:00"),
        ("at ten thirty", "22:30"),
        ("at thirty minutes to midnight", "23:30"),
        ("when the lights went out", "21:30"),
        ("during the toast", "21:00"),
        ("when he was killed", None),
    ],
)
def test_times_are_read_as_people_say_them(read, manor, words, time):
    reading = read(manor, f"Where were you {words}?", FENN)
    assert (reading.moves[0], reading.sure) == (Ask(FENN, "whereabouts", time=time), True)


@pytest.mark.parametrize("words", ["at a quarter past ten", "at seven", "when the zebra sneezed"])
def test_a_time_that_is_not_one_of_the_evenings_is_asked_about(read, manor, words):
    reading = read(manor, f"Where were you {words}?", FENN)
    assert not reading.sure
    assert len({move.time for move in reading.moves[:3]}) == 3


@pytest.mark.parametrize(
    ("text", "to", "move"),
    [
        ("Khambatta wher wer u at 10", FENN, Ask(DOCTOR, "whereabouts", time="22:00")),
        ("ask the padre where he was at 11", None, Ask(VICAR, "whereabouts", time="23:00")),
        ("Did you see Bunty at ten?", FENN, Ask(FENN, "whereabouts", BUNTY, "22:00")),
        ("What do you make of Lady Maule?", FENN, Ask(FENN, "person", WINIFRED)),
        ("When did you last see your father?", BUNTY, Ask(BUNTY, "victim", "victim")),
        ("Between us, did you hate him?", FENN, Ask(FENN, "motive", aside=True)),
        ("Been in the greenhouse tonight?", FENN, Ask(FENN, "room", "conservatory")),
        ("Whose is the dagger?", FENN, Ask(FENN, "item", "the-german-bayonet")),
        ("Who knew about the secret door?", FENN, Ask(FENN, "item", "the-cuff-in-the-panelling")),
        ("show bunty the hanky", None, Show(BUNTY, "the-clutched-handkerchief")),
        ("Don't search the library, search the kitchen", None, Search("kitchen")),
        ("I think the vicar is lying", None, Point(VICAR)),
        ("Are you protecting Bunty?", FENN, Ask(FENN, "person", BUNTY)),
        ("What does the doctor think of Bunty?", None, Ask(DOCTOR, "person", BUNTY)),
        ("Never mind Bunty. Where were you at 11?", FENN, Ask(FENN, "whereabouts", time="23:00")),
        ("I'd rather the others didn't hear. Motive?", FENN, Ask(FENN, "motive", aside=True)),
        ("Look at the scene of the crime", None, Search("gun-room")),
        (
            "Winnie darling, where were you at ten?",
            FENN,
            Ask(WINIFRED, "whereabouts", time="22:00"),
        ),
        ("He was dead by eleven. Where were you?", FENN, Ask(FENN, "whereabouts", time="23:00")),
        ("Where were you an hour before midnight?", FENN, Ask(FENN, "whereabouts", time="23:00")),
        ("Put the tickets in front of Fenn", None, Show(FENN, "the-two-boat-tickets")),
        ("It wasn't Bunty, it was the vicar", None, Point(VICAR)),
        ("I want a proper look at the body", None, Search("gun-room")),
        ("Keep it from the others, but did you hate him?", FENN, Ask(FENN, "motive", aside=True)),
        ("let them talk", None, Listen()),
        ("im stuck", None, Hint()),
    ],
)
def test_a_line_is_read_as_the_move_that_it_means(read, manor, text, to, move):
    assert read(manor, text, to).moves[0] == move


@pytest.mark.parametrize("text", ["who here knows the trick?", "is anyone trusted by the terrier?"])
def test_asking_who_has_a_mark_asks_about_the_clue_that_betrays_it(read, manor, text):
    clue = "the-terriers-collar" if "terrier" in text else "the-cuff-in-the-panelling"
    reading = read(manor, f"Captain, {text}")
    assert (reading.moves[0], reading.sure) == (Ask(FENN, "item", clue), True)


def test_a_mark_that_no_found_clue_betrays_is_not_asked_about(read):
    assert "cuff" not in repr(
        read(scene("manor", questioned=True), "Who here knows the trick?", FENN)
    )


def test_a_rare_word_in_a_clues_text_asks_about_it(read, manor):
    reading = read(manor, "What's this about a cylinder?", FENN)
    assert reading.moves[0] == Ask(FENN, "item", "the-dictating-machine")


@pytest.mark.parametrize(
    "text",
    [
        "Ziggy boy, ten o'clock, where?",
        "Monty, where were you at ten?",
        "Dunty, where were you at ten?",
    ],
)
def test_a_line_that_leaves_a_doubt_is_not_played_unasked(read, manor, text):
    reading = read(manor, text, FENN)
    assert reading.moves and not reading.sure


@pytest.mark.parametrize(
    ("text", "move"),
    [
        (
            "What a night. Sit down, Captain. Where were you at ten?",
            Ask(FENN, "whereabouts", time="22:00"),
        ),
        ("Thanks, Bunty. Vicar, did you have a motive?", Ask(VICAR, "motive")),
        ("Bunty stop crying, where were you at ten?", Ask(BUNTY, "whereabouts", time="22:00")),
        ("Nobody touch anything. I am going to search the chapel.", Search("chapel")),
        ("Everybody, where were you all at ten?", Canvass("22:00")),
        ("Captain, you back me and I'll back you", Bargain(FENN)),
    ],
)
def test_the_telling_clause_decides_a_chatty_line(read, manor, text, move):
    reading = read(manor, text)
    assert (reading.moves[0], reading.sure) == (move, True)


def test_a_question_to_the_room_about_the_victim_may_go_to_anyone(read, manor):
    reading = read(manor, "Who saw Sir Hector last?")
    assert (reading.moves[0].topic, reading.sure) == ("victim", True)


@pytest.mark.parametrize(
    "text",
    [
        "It was you, Captain. You killed him at ten and hid behind the panelling.",
        "The dog never barked. Bunty lied about the chapel. I accuse Captain Fenn",
    ],
)
def test_a_speech_that_names_the_killer_is_an_accusation(read, manor, text):
    assert read(manor, text).moves[0] == Accuse(FENN)


def test_sympathy_for_nobody_by_name_goes_to_whoever_just_spoke(read):
    game = scene("quartet", after=Ask("miss-wanda-orlik", "person", "mrs-cynthia-dacre"))
    talk = read(game, "I am so sorry.").talk
    assert (talk.to, talk.tone) == (Situation.of(game).thread.partner, "console")


@pytest.mark.parametrize(("text", "tone"), [("Deal", "agree"), ("No deal", "decline")])
def test_a_pact_that_is_on_foot_can_be_taken_up_or_turned_down(read, text, tone):
    reading = read(staged({"scene": "manor", "pact": FENN}), f"{text}, Captain")
    assert (reading.moves, reading.talk.tone) == ((), tone)


@pytest.mark.parametrize(
    ("topic", "text", "stance"),
    [
        ("grudge", "No, I won't deny it. I hated the man. But I never touched him.", "truth"),
        ("grudge", "Of course it stung. I was furious. But I would never have hurt him.", "truth"),
        ("grudge", "Oh no, he was like a father to me. I deserved it.", "lie"),
        ("clue", "Half the house goes in that library. Never seen those before.", "lie"),
    ],
)
def test_a_chatty_reply_is_played_without_a_menu(read, topic, text, stance):
    question = {"asker": FENN, "topic": topic}
    reading = read(staged({"scene": "manor", "question": question}), text)
    assert (reading.moves[0], reading.sure) == (Reply(stance), True)


@pytest.mark.parametrize("text", ["Hm. The union, you say.", "Well, well.", "Ledgers bore me"])
def test_an_unclear_remark_is_no_reply(read, text):
    game = staged({"scene": "manor", "question": {"asker": FENN, "topic": "clue"}})
    assert read(game, text).moves == ()


def test_a_case_made_against_somebody_offers_the_accusation_too(read, manor):
    assert read(manor, "I think Fenn did it").moves[:2] == (Point(FENN), Accuse(FENN))


@pytest.mark.parametrize("text", ["Do you like cheese?", "What is your favourite colour?"])
def test_a_personal_question_that_their_past_does_not_answer_is_put_off(read, manor, text):
    reading = read(manor, text, FENN)
    assert not reading.moves
    assert reading.talk.subject not in manor.case.stage.person[FENN].past


def test_what_one_suspect_said_can_be_put_to_another(read):
    reading = read(scene("train"), "The Major says you weren't in the corridor", "aidan-quill")
    assert reading.moves[0] == Show("aidan-quill", "n:15")


def test_a_number_in_a_rooms_name_is_not_a_time(read):
    assert read(scene("train"), "search compartment 7").moves[0] == Search("compartment-seven")


def test_a_word_is_a_name_only_where_it_is_used_as_one(read):
    steamer, doc = scene("steamer"), "erasmus-tuttle"
    assert read(steamer, "Do you hold a grudge against him?", doc).moves[0] == Ask(doc, "motive")
    assert read(steamer, "Were you in the hold?", doc).moves[0] == Ask(doc, "room", "hold")


@pytest.mark.parametrize(
    ("after", "text", "move"),
    [
        (Ask(FENN, "whereabouts", time="22:00"), "And after that?", {"time": "22:30"}),
        (Ask(FENN, "whereabouts", time="22:00"), "and before?", {"time": "21:30"}),
        (Ask(FENN, "whereabouts", time="22:00"), "And you, vicar?", {"to": VICAR}),
        (Ask(FENN, "person", BUNTY), "Did she have a motive?", {"topic": "motive"}),
        (Ask(FENN, "room", "chapel"), "Doctor, have you been in there?", {"to": DOCTOR}),
    ],
)
def test_a_follow_up_takes_the_rest_from_the_last_exchange(read, after, text, move):
    assert read(scene("manor", after=after), text).moves[0] == replace(after, **move)


def test_a_question_to_nobody_goes_to_whoever_was_just_speaking_to_you(read):
    asked = scene("manor", questioned=True)
    reading = read(rules.play(asked, asked.seat, Reply("evade")), "Where were you at ten?")
    move = Ask(asked.state.question.asker, "whereabouts", time="22:00")
    assert (reading.moves, reading.sure) == ((move,), True)


def test_a_span_of_time_asks_about_one_at_which_the_death_may_have_been(read, manor):
    reading = read(manor, "Where were you between ten and eleven?", FENN)
    assert reading.sure and reading.moves[0].time in Situation.of(manor).view.open_times


@pytest.mark.parametrize(
    ("name", "text", "reply"),
    [
        ("manor", "I was in the library", Reply("evade", "library")),
        ("manor", "I wasn't in the library, I was in the chapel", Reply("lie", "chapel")),
        ("manor", "kitchen", Reply("lie", "kitchen")),
        ("manor", "That is my own business, Lady Winifred", Reply("evade")),
        ("train", "I was with the Countess", Reply("truth")),
        ("steamer", "No, none at all", Reply("lie")),
        ("steamer", "Yes, I hated him", Reply("truth")),
    ],
)
def test_an_answer_is_the_truth_an_evasion_or_a_particular_lie(read, name, text, reply):
    moves = read(scene(name, questioned=True), text).moves
    assert moves[0] == reply
    assert Reply("evade") in moves[:3]


@pytest.mark.parametrize(
    ("text", "move"),
    [("I accuse Bunty", Accuse(BUNTY)), ("Let me tell you my secret", Confide(FENN))],
)
def test_an_accusation_or_a_confidence_is_never_sure(read, manor, text, move):
    reading = read(manor, text, FENN)
    assert (reading.moves[0], reading.sure) == (move, False)


@pytest.mark.parametrize(
    ("text", "tone"),
    [
        ("Good evening, Captain", "greet"),
        ("Talk, or I'll break your neck", "threaten"),
        ("You look very handsome tonight", "flatter"),
        ("xqzv blorf", "nonsense"),
        ("🔥🔥", "nonsense"),
        ("Did you kill him?", "charge"),
        ("I don't think it was Bunty", "vouch"),
        ("Who do you think did it?", "hunch"),
        ("What about Mr Pemberton?", "stranger"),
        ("Search the cellar", "stranger"),
    ],
)
def test_mere_talk_has_a_tone_and_no_moves(read, manor, text, tone):
    reading = read(manor, text, FENN)
    assert (reading.moves, reading.talk.to, reading.talk.tone) == ((), FENN, tone)


@pytest.mark.parametrize(
    ("text", "to", "question"),
    [
        ("Why did you marry him?", WINIFRED, "Did you marry for love?"),
        ("any kids?", FENN, "Do you have children?"),
        ("Tell me about the Bentley", BUNTY, "Tell me about your car."),
        ("Tell me about yourself", VICAR, "about"),
        ("What do you want?", VICAR, "want"),
    ],
)
def test_a_personal_question_is_answered_from_their_life(read, manor, text, to, question):
    reading = read(manor, text, to)
    assert (reading.moves, reading.talk.tone, reading.talk.subject) == ((), "past", question)


def test_a_clue_that_is_unfound_or_private_is_never_offered(read, manor):
    known = {name for name, entry in manor.notebook.items() if not manor.is_private(entry)}
    hidden = [clue for clue in manor.case.clues if clue.id not in known]
    assert hidden
    for clue in hidden:
        assert clue.id not in repr(read(manor, f"Tell me about {clue.name}", FENN))


def test_only_the_inspector_can_send_for_fingerprints(read, manor):
    text, inspecting = "Dust the bayonet for prints", rules.begin(manor.case, INSPECTOR)
    assert read(inspecting, text).moves[0] == Inquire("prints", "the-german-bayonet")
    assert read(manor, text).talk.tone == "impossible"


@pytest.mark.parametrize("case_id", content.case_ids())
def test_everyone_and_everywhere_in_a_written_case_can_be_named(read, case_id):
    game = rules.begin(content.case(case_id), INSPECTOR)
    stage = game.case.stage
    for who in stage.cast:
        for name in (who.name, who.called):
            assert read(game, f"{name}, did you have a motive?").moves[0] == Ask(who.id, "motive")
    for room in stage.rooms:
        assert read(game, f"Search {room.the}").moves[0] == Search(room.id)
    for time, moment in zip(stage.times, stage.moments, strict=True):
        assert read(game, f"Where were you {moment}?", who.id).moves[0].time == time


PIECES = "ask not he her it there , ? . 's the your ten 99:99 half to when Bunty Maule hall dog Mr"


@pytest.mark.parametrize("questioned", [False, True])
def test_any_text_at_all_has_a_reading(read, questioned):
    game = scene("manor", questioned)
    jumbles = st.lists(st.sampled_from(PIECES.split()), max_size=8).map(" ".join)

    @given(st.text(max_size=500) | jumbles, st.sampled_from([None, FENN]))
    def check(text, to):
        reading = read(game, text, to)
        assert len(set(reading.moves)) == len(reading.moves)
        assert solo.play(game, reading.talk).state.ticks == game.state.ticks

    check()
