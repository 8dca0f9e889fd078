import asyncio
from collections import Counter
from contextlib import aclosing
from dataclasses import replace

import pytest

from campfire_agents.config import AgentConfig
from campfire_agents.llm.budget import Budget
from campfire_agents.llm.circuit_breaker import STRIKES
from campfire_agents.llm.directions import directions
from campfire_agents.llm.models import Models
from campfire_agents.narrator.narrator import Narrator
from campfire_agents.narrator.performance import AHEAD
from campfire_agents.scripted import written
from campfire_agents.transcript import NARRATOR
from campfire_engine.mystery.cues import NARRATED, Cue, allowed_slots
from campfire_engine.mystery.moves import Ask, Listen, Reply, Talk
from campfire_engine.mystery.script import script
from campfire_engine.text.grammar import slots_in
from tests.agents.playing import Shelf, Table, plotted
from tests.stand_ins.gemini import Fault


def as_written(table):
    return list(written.perform(script(table.game), table.game.turn))


def answer(sentences):
    return [s.text for s in sentences if s.beat == 0 and s.speaker != NARRATOR]


def ask_whereabouts(table):
    game = table.game
    table.move(Ask(game.suspects[0], "whereabouts", time=game.case.crime.window[0]))


def test_every_moment_has_a_note_that_its_slots_can_fill():
    unplayed = {Cue.INFORM, Cue.REPEAT, Cue.UNKNOWN_TOPIC}
    assert set(directions().speech) == set(Cue) - NARRATED - unplayed
    for shelf in (directions().speech, directions().substance, directions().telling):
        assert all(slots_in(note) <= allowed_slots(cue) for cue, note in shelf.items())


async def test_an_answer_is_one_streaming_call_with_none_before_it(gemini, models):
    gemini.reply = lambda _: '"Fond is a strong word. I was used to him."'
    table = Table(plotted(0), models)
    heard = await table.play(Talk(table.game.suspects[0]), said="Were you {fond} of $him?")
    assert answer(heard) == ["Fond is a strong word.", "I was used to him."]
    assert gemini.asked("Were you {fond} of $him?")[0].stream
    assert not any(request.kind == "json" for request in gemini.requests)


async def test_braces_in_a_curators_manner_reach_the_model_as_text(gemini, models):
    gemini.reply = lambda _: "What a question."
    case, manner = plotted(0), "Calls everyone {name}, or {0}, or $you."
    cast = tuple(replace(who, manner=manner) for who in case.stage.cast)
    table = Table(replace(case, stage=replace(case.stage, cast=cast)), models)
    assert answer(await table.play(Talk(table.game.suspects[0]))) == ["What a question."]
    assert gemini.asked(manner)


async def test_an_invention_is_dropped_and_the_written_claim_follows(gemini, checked_models):
    gemini.reply = lambda _: "What a question. Ask Jenkins the gardener. He had a crowbar."
    table = Table(plotted(0), checked_models)
    ask_whereabouts(table)
    assert answer(await table.perform()) == ["What a question.", *answer(as_written(table))]


async def test_a_speech_that_makes_its_claim_stands_alone(gemini, models):
    table = Table(plotted(0), models)
    ask_whereabouts(table)
    heard = answer(await table.perform())
    assert gemini.asked(f"<substance>{heard[0]}</substance>")
    assert len(heard) == 2


@pytest.mark.parametrize(
    "fault",
    [
        Fault.RATE_LIMIT,
        Fault.DAILY_QUOTA,
        Fault.SERVER_ERROR,
        Fault.HANG,
        Fault.CUT_STREAM,
        Fault.STALL,
    ],
)
async def test_a_game_finishes_and_a_model_that_is_down_is_not_asked_again(gemini, fault):
    gemini.fail(fault)
    gemini.stop_clock()
    models = gemini.models(beat_deadline=0.15 if fault in (Fault.HANG, Fault.STALL) else 30)
    table = await Table(plotted(0), models).play_out()
    assert all(table.transcript)
    assert table.transcript[-1] == as_written(table)
    asked = Counter((r.kind, "your part is" in r.system) for r in gemini.requests)
    if fault in (Fault.RATE_LIMIT, Fault.DAILY_QUOTA):
        asked = Counter(request.model for request in gemini.requests)
    elif fault not in (Fault.HANG, Fault.STALL):  # So short a deadline may pass before the call.
        assert len(asked) == 4, "the storyteller, the director, and suspects speaking and choosing"
    assert max(asked.values(), default=0) <= STRIKES + AHEAD


@pytest.mark.parametrize(
    "fault", [Fault.BLOCKED_PROMPT, Fault.BLOCKED_REPLY, Fault.EMPTY, Fault.TRUNCATED]
)
async def test_a_spoilt_reply_costs_only_its_own_beat(gemini, models, fault):
    reply = "I have never in my life been asked such a thing."
    gemini.reply = lambda r: reply if r.kind == "text" else None
    gemini.fail(fault)
    table = Table(plotted(0), models)
    assert await table.play(Listen()) == as_written(table)
    assert await table.plan() == await Narrator(None).plan(table.game)
    gemini.mend()
    assert answer(await table.play(Talk(None))) == [reply]


async def test_half_a_sentence_from_a_cut_stream_is_never_heard(gemini, models):
    gemini.reply = lambda _: (
        "You do pry. I was about to tell you something of the greatest interest."
    )
    gemini.fail(Fault.CUT_STREAM, times=1, holding="<substance>At ")
    table = Table(plotted(0), models)
    ask_whereabouts(table)
    assert answer(await table.perform()) == ["You do pry.", *answer(as_written(table))]


async def test_past_its_cap_a_game_goes_on_with_written_lines(gemini, models):
    budget = Budget(config=AgentConfig(max_calls_per_game=4))
    table = await Table(plotted(0), models, budget=budget).play_out()
    assert len(gemini.requests) == budget.spent.calls == 4
    assert table.transcript[-1] == as_written(table)


async def test_cutting_in_leaves_no_call_running(gemini, models):
    gemini.reply = lambda _: "One moment. Let me think how best to put this to you, for it is long."
    gemini.fail(Fault.STALL)
    table = Table(plotted(0), models)
    ask_whereabouts(table)
    before = asyncio.all_tasks()
    async with aclosing(table.narrator.perform(table.game, budget=table.budget)) as sentences:
        assert (await anext(sentences)).text == "One moment."
    assert asyncio.all_tasks() <= before
    assert table.budget.spent.tokens_in > 0
    assert not models.role("suspect").breaker.resting


async def test_daily_players_share_wording_and_nothing_that_they_type(gemini, models):
    shelf = Shelf()
    one, other = (Table(plotted(0), models, cache=shelf) for _ in range(2))
    evasion, greeting = Reply("evade"), Talk(one.game.suspects[0], "greet")
    first = answer(await one.play(evasion, said="Ask them in Zanzibar"))
    greeted = answer(await one.play(greeting))
    await other.play(Talk(other.game.suspects[1], "flatter"), said="You look well")
    calls = len(gemini.requests)
    assert answer(await other.play(evasion, said="No comment")) == first
    assert answer(await other.play(greeting)) == greeted
    assert not any("your part is" in request.system for request in gemini.requests[calls:])
    assert not any("Zanzibar" in request.prompt for request in gemini.requests)
    assert answer(await one.play(greeting)) == answer(as_written(one))


async def test_each_suspect_can_have_a_model_of_their_own(gemini):
    special, ordinary, *_ = Table(plotted(0)).game.suspects
    own = {special: f"llama@{gemini.url}/v1"}
    table = Table(
        plotted(0), gemini.models(suspect_models=own, narrator_model="off", beat_deadline=30)
    )
    table.move(Reply("evade"))
    await table.play(Talk(special))
    await table.play(Talk(ordinary))
    assert [request.model for request in gemini.requests] == ["llama", "gemini-3.5-flash-lite"]


def test_models_come_from_the_environment(monkeypatch):
    assert Models.configured(AgentConfig()) is None
    monkeypatch.setenv("CAMPFIRE_MODEL", "llama")
    with pytest.raises(ValueError, match="llama@URL"):
        Models.configured(AgentConfig())
    monkeypatch.setenv("CAMPFIRE_MODEL", "llama@http://127.0.0.1:9/v1")
    assert Models.configured(AgentConfig()).client is None
    monkeypatch.setenv("CAMPFIRE_MODEL", "off")
    monkeypatch.setenv("GOOGLE_API_KEY", "unused")
    assert Models.configured(AgentConfig()) is None
