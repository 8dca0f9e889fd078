"""The training environment: its steps, its deferred view, and rewards that cannot be gamed."""

from dataclasses import fields, replace
from functools import cache

import pytest
from pydantic import TypeAdapter

from campfire import content
from campfire.agentplay import Environment
from campfire_engine.bots import PLAYERS
from campfire_engine.bots.episode import Episode
from campfire_engine.bots.rewards import Ledger, Rewards
from campfire_engine.core.rng import Rng
from campfire_engine.generator.plotter import plot
from campfire_engine.mystery.moves import (
    Accuse,
    Ask,
    Charge,
    Confide,
    Follow,
    Hint,
    Insight,
    Listen,
    Reply,
    Search,
    Show,
    Talk,
)
from campfire_engine.mystery.rules import begin
from campfire_engine.mystery.stage import INSPECTOR
from campfire_engine.mystery.view import View
from tests.engine.catching import TEN, catching_case
from tests.solo import play, view

SEATS = pytest.mark.parametrize("seat", [None, INSPECTOR])


@cache
def deal(seed):
    setting = content.setting_ids()[seed % len(content.setting_ids())]
    return plot(setting, content.setting(setting), seed)


def started(seat=None, seed=0, rewards=None):
    environment = Episode(deal(seed), seat, rewards)
    return environment, environment.last


def episode(name, seed, seat=None, rewards=None):
    """Each move of a whole game, with its step."""
    environment, step = started(seat, seed, rewards)
    player, played = PLAYERS[name](seed), []
    while not step.done:
        move = player.choose(step.view).move
        played.append((move, step := environment.step(move)))
    return played


def paid(played, signal):
    return [(move, step) for move, step in played if signal in step.signals]


def pressed(move):
    return move.suspect if isinstance(move, Follow) else move.to


def whole(seen):
    return View(*(getattr(seen, part.name) for part in fields(View)))


@SEATS
def test_the_deferred_view_is_the_games_own_even_when_read_late(seat):
    for seed in range(3):
        game, expected = begin(deal(seed), seat), []
        played = episode("reckless", seed, seat)
        for move, _ in played:
            expected.append(view(game := play(game, move)))
        assert [whole(step.view) for _, step in reversed(played)] == expected[::-1]
    as_json = TypeAdapter(View).dump_json
    assert as_json(played[-1][1].view) == as_json(expected[-1])


def test_a_reset_starts_the_seeds_game_afresh():
    environment = Environment()
    first = environment.reset(0)
    once = environment.step(Search(first.view.victim.found))
    assert whole(environment.reset(0).view) == whole(first.view)
    again = environment.step(Search(first.view.victim.found))
    assert (whole(again.view), again.signals) == (whole(once.view), once.signals)


def test_stepping_before_a_reset_says_so():
    with pytest.raises(RuntimeError, match="reset"):
        Environment().step(Listen())


def test_an_illegal_move_costs_a_little_and_the_game_goes_on():
    environment, opening = started()
    step = environment.step(Search("moon"))
    assert (step.error.code, step.reward, step.done) == ("unknown_room", -0.5, False)
    assert step.view is opening.view
    assert environment.step(Listen()).view.turn == 1


@SEATS
def test_every_move_in_the_mask_is_accepted(seat):
    environment, step = started(seat)
    lot = Rng("mask")
    while not step.done:
        step = environment.step(lot.pick(environment.legal_moves()))
        assert step.error is None
    assert environment.legal_moves() == []


@pytest.mark.parametrize(("right", "signal"), [(True, {"right": 10}), (False, {"wrong": -8})])
def test_the_accusation_is_paid_once(right, signal):
    environment, step = started(INSPECTOR)
    for _ in range(6):
        environment.step(Listen())
    killer = deal(0).crime.killer
    move = Accuse(next(who.id for who in step.view.cast if (who.id == killer) == right))
    assert environment.step(move).signals == {"turn": -0.3, **signal}
    late = environment.step(move)
    assert (late.done, late.reward, late.error.code) == (True, 0, "game_over")


def test_running_out_of_time_costs_once_and_leaves_the_accusation_to_make():
    environment, _ = started(INSPECTOR)
    steps = [environment.step(Listen()) for _ in range(18)] + [environment.step(Talk(None))]
    assert [step.signals.get("out_of_time") for step in steps] == [*[None] * 17, -3, None]
    assert not steps[-1].done


def test_a_question_repeated_in_a_whisper_is_still_repeated():
    environment, step = started(INSPECTOR)
    who = step.view.cast[0].id
    assert "repeated" not in environment.step(Ask(who, "motive")).signals
    assert environment.step(Ask(who, "motive", who, aside=True)).signals["repeated"] == -0.5


def test_rewards_can_be_changed():
    environment, _ = started(INSPECTOR, rewards=Rewards(turn=0, hint=-7))
    assert environment.step(Hint()).signals == {"hint": -7}


def test_a_secret_is_lost_once_and_buys_no_contradiction():
    environment, step = started()
    first, second = (environment.step(Confide(who.id)) for who in step.view.cast[:2])
    assert first.signals == {"turn": -0.3, "secret_lost": -4}
    assert second.signals == {"turn": -0.3}


def test_a_suspect_pays_for_each_lie_that_is_caught_and_for_the_vote():
    games = [episode("reckless", seed) for seed in range(16)]
    for played in games:
        last = played[-1][1]
        assert len(paid(played, "caught_lying")) == sum(s.caught for s in last.view.you.story)
        assert ("escaped" if last.view.reveal.escaped else "blamed") in last.signals
    assert any(paid(played, "caught_lying") for played in games)


def test_careful_play_earns_insights_and_contradictions_and_beats_lazy_play():
    careful = [turn for seed in range(8) for turn in episode("careful", seed)]
    lazy = [turn for seed in range(8) for turn in episode("loudest", seed)]
    assert paid(careful, "insight")
    assert not paid(careful, "misstep")
    assert paid(careful, "contradiction")
    assert sum(step.reward for _, step in careful) > sum(step.reward for _, step in lazy) + 8 * 8


@SEATS
@pytest.mark.parametrize("seed", range(4))
def test_no_move_pays_when_it_is_made_again(seat, seed):
    moves = [move for move, _ in episode("careful", seed, seat)[:-1]]
    for count, move in enumerate(moves, 1):
        environment, _ = started(seat, seed)
        for earlier in moves[:count]:
            environment.step(earlier)
        again = replace(move, aside=not move.aside) if isinstance(move, Ask | Show) else move
        assert environment.step(again).reward < 0
        assert environment.step(move).reward < 0


@SEATS
def test_free_moves_only_ever_cost(seat):
    environment, _ = started(seat)
    for move in [Talk(None), Hint(), Reply("evade"), Talk(None, "threaten")] * 3:
        assert environment.step(move).reward < 0


def greedy(rewards):
    """The progress paid to a cheat who tries the moves first, and takes whichever pays most."""
    moves, earned = [], []

    def tried(move):
        trial, _ = started(INSPECTOR, 1, rewards)
        return [trial.step(each) for each in (*moves, move)][-1]

    _, step = started(INSPECTOR, 1, rewards)
    for _ in range(14):
        options = [offer.action for offer in step.view.actions if offer.ticks][:5]
        step = tried(best := max(options, key=lambda move: tried(move).reward))
        moves.append(best)
        earned += [(s, best) for s in step.signals.items() if s[0] in ("lead", "contradiction")]
    return earned


def test_a_cheat_who_hunts_for_progress_gets_each_piece_once_and_no_more_than_the_cap():
    free = greedy(Rewards(most_progress=100))
    exposed = [pressed(move) for (signal, _), move in free if signal == "contradiction"]
    assert len(exposed) == len(set(exposed))
    assert sum(amount for (_, amount), _ in free) > 2.5
    assert sum(amount for (_, amount), _ in greedy(Rewards(most_progress=2.5))) == 2.5


def test_a_discovery_is_paid_once_for_each_clue():
    environment, _ = started(INSPECTOR, rewards=Rewards(discovery=0.25))
    room = next(clue.room for clue in deal(0).clues if clue.room)
    clues = sum(clue.room == room for clue in deal(0).clues)
    assert environment.step(Search(room)).signals["discovery"] == 0.25 * clues
    assert "discovery" not in environment.step(Search(room)).signals


def test_all_the_progress_in_a_game_cannot_make_a_wrong_answer_beat_a_slow_right_one():
    pay = Rewards()
    best_wrong = pay.most_progress + pay.wrong + 7 * pay.turn
    assert best_wrong < pay.right + pay.out_of_time + 24 * pay.turn


def without_meanings(seen):
    """A view with only what a person could read: not what any clue or statement comes to."""
    notes = (note if note.kind == "lead" else replace(note, facts=()) for note in seen.notebook)
    return replace(whole(seen), notebook=tuple(notes), reveal=None)


@SEATS
def test_until_the_verdict_rewards_follow_from_what_the_seat_can_read(seat):
    for seed in range(6):
        ledger = Ledger(Rewards(), without_meanings(started(seat, seed)[1].view))
        for move, step in episode("careful", seed, seat)[:-1]:
            assert ledger.settle(move, without_meanings(step.view), None) == step.signals


def test_the_killers_broken_story_pays_like_anybodys():
    pay = {True: set(), False: set()}
    for seed in range(12):
        played = episode("loudest", seed, INSPECTOR, Rewards(most_progress=100))
        for move, step in paid(played, "contradiction"):
            pay[pressed(move) == deal(seed).crime.killer].add(step.signals["contradiction"])
    assert pay == {True: {2}, False: {2}}


def test_taking_up_a_suggestion_of_whom_to_ask_pays():
    def follows_leads(seed):
        environment, step = started(INSPECTOR, seed)
        while step.view.clock.ticks_left:
            moves = [offer.action for offer in step.view.actions if offer.ticks]
            item = (move for move in moves if isinstance(move, Ask) and move.topic == "item")
            yield (step := environment.step(next(item, moves[0])))

    assert any("lead" in step.signals for seed in range(8) for step in follows_leads(seed))


def with_the_fuse_and_two_stories():
    environment = Episode(catching_case(), INSPECTOR)
    for move in (Search("hall"), *(Ask(who, "whereabouts", time=TEN) for who in ("eli", "fay"))):
        environment.step(move)
    return environment


def test_an_insight_pays_once_and_a_toss_up_between_two_people_loses():
    environment = with_the_fuse_and_two_stories()
    wrong, right, again = (
        environment.step(Insight(("fuse",), "lied", who, TEN)) for who in ("fay", "eli", "eli")
    )
    assert [{*step.signals} - {"turn"} for step in (wrong, right, again)] == [
        {"misstep"},
        {"insight"},
        {"misstep"},
    ]
    assert wrong.reward + right.reward < 0


def test_trying_every_entry_on_everybody_costs_more_than_the_answer_is_worth():
    environment, pay = with_the_fuse_and_two_stories(), Rewards()
    seen = environment.last.view
    tries = (Insight((note.id,), "lied", who.id) for note in seen.notebook for who in seen.cast)
    assert sum(environment.step(move).reward for move in tries) < pay.wrong - pay.right


@pytest.mark.parametrize("seed", range(3))
def test_a_showdown_pays_the_same_played_out_as_in_one_move(seed):
    *moves, (accusation, at_once) = episode("careful", seed, INSPECTOR)
    environment, _ = started(INSPECTOR, seed)
    for move, _ in moves:
        environment.step(move)
    steps = [environment.step(Charge(accusation.suspect))]
    while not steps[-1].done:
        steps.append(environment.step(PLAYERS["careful"](seed).choose(steps[-1].view).move))
    assert sum(step.reward for step in steps) == pytest.approx(at_once.reward)
