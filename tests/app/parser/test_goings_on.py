"""Typed words, just after a suspect has slipped out, whispered or named a price."""

import pytest

from campfire.config import Config
from campfire.parser import LocalReader, Say, Unsure, interpret
from campfire_engine.mystery.moves import (
    Ask,
    Bargain,
    Consult,
    Follow,
    Listen,
    Pry,
    Reply,
    Search,
    Show,
    Talk,
)
from tests.evenings import just_after
from tests.solo import play, view


@pytest.fixture
def played(mode):
    """The move that a line makes. {doer}, {target} and {other} are those of the deed."""
    reader = LocalReader(Config(understanding=mode))

    async def played(evening, text, game=None):
        deed, game = evening.deed, game or evening.game
        other = next(who for who in game.suspects if who not in (deed.who, deed.target))
        he = game.case.stage.person[deed.who].pronoun
        ids = {"doer": deed.who, "target": deed.target or other, "other": other}
        names = {slot: evening.called(who) for slot, who in ids.items()}
        words = text.format(**names, he=he, him="him" if he == "he" else "her")
        return (await interpret(reader, game, Say(words))).move()

    return played


def unquestioned(game):
    while game.state.question:
        game = play(game, Reply("evade"))
    return game


@pytest.mark.parametrize(
    "text",
    [
        "follow {him}",
        "sus. follow {him}",
        "go after {doer}",
        "I tuck my pencil behind my ear and follow {doer} down the corridor",
        "let's see where {he} goes",
    ],
)
async def test_somebody_who_has_slipped_out_is_followed(played, text):
    evening = just_after("destroy")
    assert await played(evening, text) == Follow(evening.deed.who)


@pytest.mark.parametrize(
    "text", ["where's {he} off to?", "where did {doer} go?", "should I follow {him}?"]
)
async def test_to_wonder_where_they_went_is_free_and_tells_how_to_find_out(played, text):
    evening = just_after("destroy")
    move = await played(evening, text)

    assert move == Consult("rules", "following")
    [answer] = play(evening.game, move).log[-1].beats
    assert (
        f"{evening.called(evening.deed.who)} has slipped out".casefold() in answer.text.casefold()
    )


@pytest.mark.parametrize(
    "text",
    [
        "don't follow {him}",
        "I don't follow you",
        "follow {other}",
        "{other}, go after {him}",
        "{other}, did you follow {doer}?",
        "follow the money",
    ],
)
async def test_nobody_is_followed_unless_that_is_meant(played, text):
    assert not isinstance(await played(just_after("destroy"), text), Follow)


@pytest.mark.parametrize("text", ["where did you go just now?", "where have you been, {doer}?"])
async def test_somebody_who_is_just_back_is_asked_about_their_absence(played, text):
    evening = just_after("destroyed")
    assert await played(evening, text) == Pry(evening.deed.who)


async def test_a_question_with_a_time_in_it_is_still_about_the_evening(played):
    move = await played(just_after("destroyed"), "{doer}, where did you go at ten?")
    assert "22:00" in (getattr(move, "time", None), move.subject)


@pytest.mark.parametrize(
    "text",
    [
        "what were you two whispering about?",
        "{target}, what was {doer} whispering to you just now?",
        "what was that about?",
    ],
)
async def test_a_whisper_is_asked_of_the_one_who_heard_it(played, text):
    evening = just_after("whisper")
    assert await played(evening, text) == Pry(evening.deed.target)


async def test_the_players_own_whisper_is_still_an_aside(played):
    evening = just_after("whisper")
    move = await played(evening, "whisper to {target}, what do you think of {doer}?")
    assert move == Ask(evening.deed.target, "person", evening.deed.who, aside=True)


@pytest.mark.parametrize("doing", ["trade", "threaten"])
@pytest.mark.parametrize(
    ("text", "tone"),
    [
        ("deal", "agree"),
        ("fine, I'll do it", "agree"),
        ("no deal", "decline"),
        ("do your worst", "decline"),
    ],
)
async def test_a_deal_is_taken_or_refused(played, doing, text, tone):
    evening = just_after(doing)
    assert await played(evening, text) == Talk(evening.deed.who, tone)


@pytest.mark.parametrize(
    "text",
    [
        "I'll think about it",
        "only if you show me first",
        "go ahead and tell them",
        "yes but not {target}",
        "what if I refuse?",
        "big deal",
    ],
)
async def test_nobody_pays_a_price_by_haggling(played, text):
    evening = just_after("threaten")
    after = play(evening.game, await played(evening, text))
    assert "dealt" not in [deed.did for deed in after.state.deeds]


@pytest.mark.parametrize(
    "text", ["so we have a deal?", "deal?", "let's team up, {doer}", "ok, I point at {target}"]
)
async def test_a_doubtful_yes_is_put_back_to_the_player_with_its_price(played, text):
    evening = just_after("trade")
    with pytest.raises(Unsure) as unsure:
        await played(evening, text)

    first = unsure.value.readings.offers[0]
    assert first.action == Bargain(evening.deed.who)
    assert evening.called(evening.deed.target) in first.label


async def test_a_deal_that_is_no_longer_fresh_is_confirmed(played):
    evening = just_after("trade")
    later = unquestioned(play(evening.game, Listen()))
    assert evening.deed.who in [each.person for each in view(later).proposals]

    with pytest.raises(Unsure):
        await played(evening, "{doer}, deal", later)


async def test_what_is_left_of_a_clue_is_known_by_its_name(played):
    evening = just_after("destroyed")
    deed = evening.deed
    game = unquestioned(play(evening.game, Search(deed.room)))
    name = game.case.clue[deed.about].name

    assert name.startswith("what is left of")
    assert await played(evening, f"{{doer}}, explain {name}", game) == Show(deed.who, deed.about)
