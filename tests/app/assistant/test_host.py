"""Games played by ear, in words as speech recognition would write them."""

import re

import pytest

from campfire.assistant.commands import SpokenLine
from campfire.assistant.pacing import length, paced
from campfire_engine.text.cozy import unsuitable
from tests.app.assistant.listening import TO_ACT_TWO, TO_THE_FIRST_MOVE, Listener

FOR_THE_EYE = re.compile(r"[\[\]{}#*_\n]|\bn:\d|\d:\d\d|\b(tap|click|button)\b", re.IGNORECASE)


async def test_a_whole_game_is_won_by_ear(you):
    await you.says(*TO_ACT_TWO, "confront elmer with the mail order course")
    thought = await you.says("elmer's lying he can't have been in the hammock the moose took it")
    assert thought.endswith("Do you put that to Elmer?")
    assert "Do you accuse Elmer Lindqvist" in await you.says("I accuse Elmer")
    assert (await you.game()).state.charge is None
    assert "why tonight?" in await you.says("yes I'm sure")
    assert "First: It is the first supper" in await you.says("what have I got")
    assert (await you.says("the first one")).endswith("How was it done?")
    await you.says("he was kneeling down for the beer", "the hammock was gone he lied")
    assert "What becomes of Elmer?" in await you.says("yes")
    await you.says("the first one")
    verdict = (await you.game()).state.verdict
    assert (verdict.named, verdict.proved, verdict.motive, verdict.method) == (True,) * 4
    assert "You named Elmer, and proved it." in you.replies[-1]
    assert "Opal" in await you.says("what were their secrets")

    ids = [who for who in (await you.game()).suspects if "-" in who]
    assert ids
    for reply in you.replies:
        assert not FOR_THE_EYE.search(reply) and not any(id in reply for id in ids), reply
        assert length(reply) < 270, reply
    assert "Goodnight, Pockets" in await you.says("another one please")


async def test_a_motive_may_be_told_from_memory(you):
    await you.says(*TO_ACT_TWO, "I accuse Elmer", "yes")
    await you.says(
        "he'd been laughing at you about that fish for twenty years and your wife just died "
        "and he was going to tell you something about it"
    )
    assert (await you.game()).state.rebuttals[0].beaten


async def test_a_reminder_is_free_and_finds_somebody_by_their_job(you):
    await you.says(*TO_THE_FIRST_MOVE, "elmer where were you at nine", "search the porch")
    turn = (await you.game()).turn
    assert "I lay in the hammock" in await you.says("remind me what the weighmaster said")
    assert "Doc, the horse doctor" in await you.says("um remind me what the cook said")
    assert "Two empty hooks" in await you.says("remind me what was on the porch")
    assert "freight train" in await you.says("what do we know about nine o'clock")
    assert "the empty hooks" in await you.says("what are my clues")
    assert await you.says("say that again") == you.replies[-2]
    assert (await you.game()).turn == turn


async def test_nothing_binding_is_done_without_a_yes(you):
    assert "Your cover story" in await you.says("start a mystery", "yes")
    assert "dodges Opal's question" in await you.says("search the dock")
    await you.says("no")
    assert "give up your secret" in await you.says("I was at the ice house")
    assert "Are you sure?" in await you.says("tell the truth")
    await you.says("no wait")
    assert (await you.game()).turn == 0


async def test_a_yes_accuses_only_straight_after_the_question(you):
    await you.says(*TO_ACT_TWO)
    assert "Nobody is accused" in await you.says("I accuse Doc", "no")
    await you.says("I accuse Doc", "what are my clues", "yes")
    assert (await you.game()).state.charge is None


async def test_a_suggestion_is_taken_by_its_number_or_by_a_yes(you):
    assert "You could search the dock" in await you.says(*TO_THE_FIRST_MOVE)
    assert (await you.says("the first one")).endswith("Do you follow Opal?")
    await you.says("yeah go on")
    assert [turn.move.kind for turn in (await you.game()).log[2:]] == ["search", "follow"]


async def test_the_case_against_you_can_be_met(you):
    await you.says(*TO_THE_FIRST_MOVE, "search the dock", "search the porch", "search the pines")
    assert "Do you explain it, or pin it on" in await you.says("search the ice house")
    await you.says("let it pass")
    assert (await you.game()).state.ticks == 4
    await you.says("oh that, it must have fallen out of my pocket")
    assert (await you.game()).state.counts["token"].status == "explained"


async def test_no_move_is_made_over_a_scene_that_is_half_told(you):
    await you.says(*TO_THE_FIRST_MOVE, "search the dock")
    assert (await you.interrupts("ooh yes follow her")).endswith("Shall I go on?")
    rest = await you.interrupts("opal where were you at nine")
    assert rest.endswith("did you want to ask Opal where she was at nine o'clock?")
    assert (await you.game()).turn == 3
    assert "moose" in await you.says("yes")


async def test_the_assistants_plainer_version_is_read_but_cannot_accuse(you):
    await you.says(*TO_ACT_TWO)
    rambling = "hmm and the horse guy, what about him, same time"
    assert "trout" in await you.interrupts(rambling, "Ask Doc where he was at nine")
    assert (await you.game()).log[-1].said == rambling
    await you.says("what are my clues", "I accuse Doc")
    await you.interrupts("oh I really could not say", "yes")
    assert (await you.game()).state.charge is None


async def test_days_later_another_process_begins_with_a_recap(you, start_app, clock):
    await you.says(*TO_THE_FIRST_MOVE, "search the dock")
    assert "kept" in await you.says("let's stop for now")
    clock.advance(days=3)
    you = Listener((await start_app()).services)
    recap = await you.says("yes")
    for words in ("Welcome back", "You are June", "the pocket watch", "seventeen candles"):
        assert words in recap
    assert (await you.game()).state.ticks == 1
    assert "empty hooks" in await you.says("search the porch")


async def test_an_unfinished_game_is_not_lost_to_a_new_one(you):
    await you.says(*TO_THE_FIRST_MOVE)
    assert "middle of The Liars' Supper" in await you.says("start a mystery")
    assert "Goodnight, Pockets" in await you.says("a new one")
    assert "Welcome back" in await you.says("go back to the liars supper")
    assert (await you.game()).turn == 1


async def test_a_wish_chooses_the_game(you):
    assert "I have none set there" in await you.says("start a mystery on the moon")
    assert "You are the inspector" in await you.says("be the inspector on a train")
    assert (await you.loaded()).record.setting == "The Trieste Express"


async def test_a_cozy_game_has_no_word_of_murder(you):
    await you.says("play a mystery for the kids", "yes", "I refuse to say", "search the kitchen")
    await you.says("help", "what are my clues", "what were the times", "where were we")
    assert (await you.loaded()).record.cozy
    assert list(filter(unsuitable, you.replies)) == []


async def test_with_a_model_the_suspects_are_acted(start_app, gemini):
    you = Listener((await start_app(models=gemini.models(beat_deadline=30))).services)
    await you.says("start a mystery", "yes")
    assert gemini.requests
    assert "Opal" in you.replies[-1]


async def test_a_deleted_game_is_passed_over(you):
    await you.says("start a mystery")
    await you.services.games.forget(you.household)
    assert "Shall I start one?" in await you.says("carry on with the mystery")


@pytest.mark.parametrize(
    ("words", "command"),
    [
        ("Hey, can we play a murder mystery?", "begin"),
        ("could you put it on the telly please", "television"),
        ("ok let's pick up where we left off", "resume"),
        ("that's enough for tonight", "pause"),
        ("okay i'm pulling in now, lets stop there for tonight", "pause"),
        ("could you put this up on the telly so i can see the clues", "television"),
        ("hi can we get back to that murder thing from the other day", "resume"),
        ("right thats the shirts done i need to go to bed lets finish another day", "pause"),
        ("sorry, what?", "repeat"),
        ("remind me who everyone is", "cast"),
        ("stop lying to me", None),
        ("what game are you playing, Elmer?", None),
        ("go back to the library", None),
        ("start with the dock", None),
        ("I give up", None),
    ],
)
def test_a_line_for_the_room_is_not_taken_for_the_host(words, command):
    assert SpokenLine(words).command == command


def test_a_long_scene_is_cut_evenly_and_loses_nothing():
    passages = [f"{n} " * 39 + "end." for n in range(6)]
    first, last = paced(passages, "Well?")
    assert first == " ".join([*passages[:3], "Shall I go on?"])
    assert last == " ".join([*passages[3:], "Well?"])
