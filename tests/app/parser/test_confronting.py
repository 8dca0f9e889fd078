"""Lines as they are spoken: a clue brought up in passing, no commas, and forgotten names."""

import pytest

from campfire import content
from campfire.config import Config
from campfire.parser import LocalReader, Say, interpret
from campfire_engine.mystery.moves import Ask, Reply, Search, Show
from campfire_engine.mystery.rules import begin
from tests.engine.little_case import after

CASE = content.case("the-liars-supper")
MINNOWS = next(clue for clue in CASE.clues if "minnows" in clue.text)
DOC, ELMER, OPAL = (
    next(who.id for who in CASE.stage.cast if who.called == name)
    for name in ("Doc", "Elmer", "Opal")
)


@pytest.fixture
def read():
    reader = LocalReader(Config())

    async def read(text):
        game = after(after(begin(CASE), Reply("evade")), Search(MINNOWS.room))
        return await interpret(reader, game, Say(text))

    return read


async def test_to_quote_somebodys_secret_to_them_offers_to_confront_them(read):
    readings = await read("Doc, before you go on: I hear you keep a chart of those minnows.")
    assert Show(DOC, MINNOWS.id, aside=True) in [it.action for it in readings.offers]


async def test_a_clue_that_is_held_out_outweighs_the_question_after_it(read):
    readings = await read("Opal, look at these. Minnows, in a jar. Was he with you at nine?")
    assert readings.offers[0].action == Show(OPAL, MINNOWS.id)


@pytest.mark.parametrize(
    ("text", "who"),
    [
        ("opal and where were you at nine", OPAL),
        ("ask the horse guy where he was at nine", DOC),
        ("ask the weigh guy where he was at nine", ELMER),
    ],
)
async def test_it_is_put_to_whoever_was_meant(read, text, who):
    assert (await read(text)).offers[0].action == Ask(who, "whereabouts", time="21:00")


async def test_to_ask_to_see_something_in_a_story_offers_to_search_there():
    game = after(after(begin(CASE), Reply("evade")), Ask(ELMER, "whereabouts", time="21:00"))
    readings = await interpret(LocalReader(Config()), game, Say("Let me see that hammock."))
    assert readings.offers[0].action == Search("porch")
