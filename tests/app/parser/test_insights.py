"""Insights and the showdown, in the player's own words."""

from dataclasses import dataclass, replace
from functools import cache

import pytest

from campfire import content
from campfire.config import Config
from campfire.parser import LocalReader, Say, Unsure, interpret
from campfire_engine.deduction import insights
from campfire_engine.generator.plotter import plot
from campfire_engine.mystery.game import Game
from campfire_engine.mystery.moves import Accuse, Charge, Consult, Insight, Rebut, Talk
from campfire_engine.mystery.rules import begin
from campfire_engine.text.grammar import spoken
from tests.solo import play, view


@dataclass(frozen=True)
class Brink:
    """A game that has been played along its proof, up to a move."""

    game: Game
    move: Insight | Accuse

    def words(self, text):
        stage, move = self.game.case.stage, self.move
        notes = {note.id: note for note in view(self.game).notebook}
        clue = next((notes[name] for name in move.entries if notes[name].item), None)
        return text.format(
            name=move.person and stage.called(move.person),
            time=move.time and spoken(move.time),
            thing=clue and clue.also[0],
        )


@cache
def along_the_proof(seed):
    game, steps = begin(plot("manor", content.setting("manor"), seed)), []
    for move in game.case.solution.route:
        steps.append(Brink(game, move))
        game = play(game, move)
    return steps


@cache
def about_to_see(technique):
    for seed in range(1, 100):
        for step in along_the_proof(seed):
            if isinstance(step.move, Insight) and not step.game.state.question:
                seen = insights.judge(step.game, step.move)
                if seen.facts[0].technique == technique:
                    return step
    raise LookupError(technique)


@pytest.fixture
def hear(mode):
    reader = LocalReader(Config(understanding=mode))

    async def hear(game, text, offered=()):
        """The move that is played or offered first, and whether it is played unasked."""
        readings = await interpret(reader, game, Say(text), offered)
        try:
            return readings.move(), True
        except Unsure:
            return readings.offers[0].action, False

    return hear


@pytest.mark.parametrize(
    ("technique", "text", "aloud", "unasked"),
    [
        ("impossible_detail", "{name}, you can't have been there. The {thing}!", True, True),
        ("impossible_detail", "{name} is lying about {time} - remember the {thing}", False, True),
        ("impossible_detail", "I think {name} lied, because of the {thing}", False, False),
        (
            "impossible_detail",
            "{name} did it. Think of the {thing}. That is a second lie.",
            False,
            False,
        ),
        ("guilty_knowledge", "{name}, how did you know about the {thing}?", True, False),
        ("guilty_knowledge", "nobody told {name} about the {thing}", False, False),
        ("borrowed_coat", "so it was {name} in the {thing}", False, True),
        ("set_in_advance", "the drops take half an hour, so it was done at {time}", False, True),
    ],
)
async def test_an_argument_is_the_insight(hear, technique, text, aloud, unasked):
    brink = about_to_see(technique)
    move, played = await hear(brink.game, brink.words(text))
    assert insights.judge(brink.game, move) == insights.judge(brink.game, brink.move)
    assert (move.aloud, played) == (aloud, unasked)


@pytest.mark.parametrize(
    "text",
    [
        "{name}, you're lying",
        "{name} lied about {time}",
        "Is {name} lying about the {thing}?",
        "maybe {name} is lying about the {thing}",
        "{name} is not lying about the {thing}",
        "What do you know about the {thing}, {name}?",
    ],
)
async def test_a_bare_charge_a_question_or_an_idle_theory_is_no_insight(hear, text):
    brink = about_to_see("impossible_detail")
    move, _ = await hear(brink.game, brink.words(text))
    assert not isinstance(move, Insight)


async def test_an_alibi_is_broken_by_naming_the_companion_who_was_elsewhere(hear):
    game = begin(content.case("judgment-in-the-morning"))
    for move in game.case.solution.route:
        if isinstance(move, Insight) and move.finding == "lied":
            break
        game = play(game, move)
    heard, _ = await hear(game, "Amparo lied, she can't have been on the promenade with Nicolasa")
    assert insights.judge(game, heard).facts[0].technique == "devoted_witness"


@pytest.mark.parametrize(("answer", "aloud"), [("yes", True), ("to myself", False)])
async def test_an_offered_insight_is_confirmed_in_words(hear, answer, aloud):
    brink = about_to_see("guilty_knowledge")
    offered = replace(brink.move, aloud=True)
    assert await hear(brink.game, answer, (offered,)) == (replace(offered, aloud=aloud), True)


async def test_a_story_thrown_back_at_its_teller_is_stood_by_for_nothing(hear):
    brink = about_to_see("impossible_detail")
    move, _ = await hear(brink.game, brink.words("{name} i think ur lying about {time}"))
    assert move == Talk(brink.move.person, "doubt", brink.move.time)
    [beat] = [beat for beat in play(brink.game, move).log[-1].beats if beat.speaker]
    assert spoken(brink.move.time) in beat.text


def test_the_host_does_not_say_who_is_ruled_out():
    told = play(along_the_proof(1)[-1].game, Consult("recap", "cleared")).log[-1].beats[0].text
    assert "for you to say" in told
    assert "That would leave" not in told


@pytest.fixture
def charged():
    end = along_the_proof(1)[-1]
    return play(end.game, Charge(end.move.suspect))


async def test_a_showdown_is_won_by_typing(hear):
    end = along_the_proof(1)[-1]
    game, name = end.game, end.game.case.stage.called(end.move.suspect)
    how = next(n for n in view(game).notebook if [f.kind for f in n.facts] == ["means"])
    charge, played = await hear(game, f"I accuse {name}, and {how.title} shows how")
    assert (charge, played) == (Accuse(end.move.suspect, (how.id,)), False)

    game = play(game, Charge(charge.suspect, how.id))
    for answer in ("your motive is plain", f"{how.title}!", "you lied"):
        move, played = await hear(game, answer)
        assert played
        game = play(game, move)
    assert [each.beaten for each in view(game).plea.showdown.defences] == [True] * 3


@pytest.mark.parametrize(
    "text", ["what was the question?", "you horrible creature", "where were you at ten?", "liar!"]
)
async def test_other_words_leave_the_defence_waiting_and_repeat_it(hear, charged, text):
    after = play(charged, (await hear(charged, text))[0])
    assert view(after).showdown == view(charged).showdown
    assert any("Why would I" in beat.text for beat in after.log[-1].beats)


@pytest.mark.parametrize(("text", "unasked"), [("I have no answer.", True), ("dunno", False)])
async def test_a_defence_is_let_stand_only_in_so_many_words(hear, charged, text, unasked):
    assert await hear(charged, text) == (Rebut(), unasked)
