from dataclasses import replace

import pytest

from campfire_engine.core.rng import Rng
from campfire_engine.core.ruleset import IllegalMove
from campfire_engine.deduction import insights
from campfire_engine.mystery.facts import Absent, Account, Lied, Means
from campfire_engine.mystery.moves import Ask, Search
from campfire_engine.party import allowances, board, legality, outcome, rules, ruleset, timers
from campfire_engine.party.evening import CLOCK, TELEVISION
from campfire_engine.party.moves import (
    Carry,
    DropOut,
    GoOn,
    Objection,
    Pick,
    PocketTrace,
    Rest,
    Theory,
)
from campfire_engine.party.rules.opening import lineups
from campfire_engine.party.view import view
from tests.engine.party.evenings import honest, hurried, simulated, started


def cues(party):
    return [beat.cue for beat in party.log[-1].beats]


def sabotaged(act):
    party = hurried(started(), "hunch")
    for choice in (party.game.suspects[0], act):
        party = rules.play(party, party.state.accomplice, Pick(choice))
    party = hurried(party, "search")
    return party, party.state.sabotage[0]


def said(party, seat, move):
    """And heard out."""
    return rules.play(rules.play(party, seat, move), TELEVISION, GoOn())


@pytest.mark.parametrize("guests", [1, 3, 6])
def test_a_simulated_party_ends_with_a_proof_always_in_reach_and_replays_the_same(guests):
    *_, last = parties = simulated(guests)
    assert last.over and outcome.awards(last).keys() == last.state.names.keys()
    assert all(allowances.needed(it.game) for it in parties if cues(it)[-1:] == ["search"])
    replayed = ruleset.replay(rules.seated(last.evening), last.log)
    assert (replayed.state, replayed.game.state) == (last.state, last.game.state)


def test_any_legal_moves_bring_a_party_to_its_end():
    party, rng = started(3), Rng("any")
    while not party.over:
        decisions = [ruleset.options(party, seat) for seat in party.seats]
        decision = rng.pick([it for it in decisions if it.moves])
        party = rules.play(party, decision.actor, rng.pick(decision.moves))
    assert view(party, TELEVISION).reveal.culprit == party.evening.case.crime.killer


@pytest.mark.parametrize("guests", range(2, 7))
def test_the_accomplice_alone_fits_all_three_traces_and_their_sizes_tell_nothing(guests):
    seats = tuple("abcdef"[:guests])
    helped, unaided = lineups(seats, "b", Rng(guests)), lineups(seats, None, Rng(guests))
    assert set(seats).intersection(*helped) == {"b"}
    assert set(seats).intersection(*unaided) == set()
    assert [*map(len, helped)] == [*map(len, unaided)]


def test_no_other_screen_can_tell_the_accomplices_choice_from_a_detectives():
    party = hurried(started(), "hunch")
    helper, (witness, *_) = party.state.accomplice, honest(party)
    innocent = replace(party.state, roles=replace(party.state.roles, accomplice=None))

    def seen(party, choice):
        party = rules.play(party, helper, Pick(party.game.suspects[0]))
        party = rules.play(party, helper, Pick(choice))
        return view(party, witness), view(party, TELEVISION)

    assert seen(party, "bury") == seen(replace(party, state=innocent), "nobody")


def test_a_find_is_private_until_it_is_carried_and_what_is_left_stays_for_the_next():
    party = hurried(started(), "search")
    room = max(party.game.case.stage.room, key=lambda it: len(board.lying_in(party, it)))
    finder, other, *_ = honest(party)
    party = rules.play(party, finder, Search(room))
    taken, *left = (card.id for card in view(party, finder).you.search.finds)
    party = rules.play(party, finder, Carry(taken))
    assert left and not any(find in repr(view(party, other)) for find in (taken, *left))
    party = rules.play(party, other, Search(room))
    assert {card.id for card in view(party, other).you.search.finds} == set(left)
    party = hurried(rules.play(party, other, Carry()), "questions")
    assert {taken} == {card.id for card in view(party, TELEVISION).cards} & {taken, *left}
    assert set(board.lying_in(party, room)) == set(left)


def test_a_buried_clue_can_still_be_found_and_leaves_a_trace_that_fits_the_accomplice():
    party, act = sabotaged("bury")
    assert act.target in board.lying_in(party, act.clues[0].room)
    party = rules.play(party, finder := honest(party)[0], Search(act.trace_room))
    (trace,) = (card for card in view(party, finder).you.search.finds if card.kind == "trace")
    assert party.state.accomplice in trace.fits
    with pytest.raises(IllegalMove):
        rules.play(party, finder, PocketTrace(trace.id))


def test_the_accomplice_may_pocket_a_trace_and_the_reveal_says_so():
    party, act = sabotaged("plant")
    helper = party.state.accomplice
    party = rules.play(party, helper, Search(act.trace_room))
    party = rules.play(party, helper, PocketTrace(act.trace))
    assert act.trace not in board.lying_in(party, act.trace_room)
    assert [it.id for it in outcome.fibs(party)] == ["fib-pocket"]


def test_a_coached_suspect_wastes_one_question_and_an_objection_turns_up_the_note():
    party, act = sabotaged("coach")
    party, (first, second, _) = hurried(party, "questions"), honest(party)
    ask = Ask(act.target, "whereabouts", time=party.game.case.crime.window[0])
    party = rules.play(party, first, ask)
    assert "stonewall" in cues(party)
    party = said(rules.play(party, TELEVISION, GoOn()), second, Objection(act.target))
    assert party.state.traces == [act.trace]
    assert (act.target, ask.time) in rules.play(party, second, ask).game.accounted


def test_no_sabotage_that_wastes_a_turn_is_offered_when_none_can_be_spared():
    party = hurried(started(), "questions", 2)
    for seat in honest(party):
        party = rules.play(party, CLOCK, DropOut(seat))
    party = hurried(party, "hunch", 3)
    assert [act.act for act in party.state.offered] == ["plant"]


@pytest.mark.parametrize("n", range(3))
def test_an_objection_to_the_culprits_alibi_is_sustained_and_names_nobody(n):
    party = hurried(started(n=n), "questions")
    crime, (asker, again, objector) = party.game.case.crime, honest(party)
    party = said(party, asker, ask := Ask(crime.killer, "whereabouts", time=crime.time))
    if party.state.stonewalled:
        party = said(party, again, ask)
    assert not legality.is_legal(party, objector, ask)
    party = rules.play(party, objector, Objection(crime.killer, crime.time))
    assert "sustained" in cues(party)
    assert len(party.game.left) > 1 and not party.game.reasoning.catches
    assert not legality.is_legal(party, objector, Objection(crime.killer, crime.time))


def test_a_story_that_is_ruled_true_becomes_an_alibi():
    party = hurried(started(), "questions")
    case, (asker, again, objector) = party.game.case, honest(party)
    time, liars = case.crime.time, {case.crime.killer}
    liars |= {who for who in party.game.suspects if case.secrets[who].time == time}
    who = next(it for it in party.game.suspects if it not in liars)
    party = said(party, asker, ask := Ask(who, "whereabouts", time=time))
    if party.state.stonewalled:
        party = said(party, again, ask)
    party = rules.play(party, objector, Objection(who, time))
    assert "overruled" in cues(party)
    grounds = party.game.surmise.by_alibi(who, time)
    assert any(ground[0].source is None for ground in grounds)


def test_the_clue_that_catches_the_culprit_is_in_no_room_until_the_lights_go_out():
    party = hurried(started(), "search", 2)
    kept = party.game.case.clue[party.state.kept_back]
    assert kept.id not in board.lying_in(party, kept.room)
    party = hurried(party, "hunch", 3)
    for choice in (party.game.suspects[0], "coach"):
        party = rules.play(party, party.state.accomplice, Pick(choice))
    assert kept.id in hurried(party, "search", 3).game.notebook


def test_a_theory_is_put_to_the_room_and_holds_only_with_the_right_pair():
    party, inference = next(
        (it, found)
        for it in simulated(6)
        if it.state.phase == "questions" and not (it.state.telling or it.state.theory)
        for found in insights.undrawn(it.game)
        if isinstance(found.follows[0], Lied)
    )
    pair = insights.move_for(party.game, inference).entries[:2]
    idle = next(card for card in party.game.notebook if card not in pair)
    seat = party.state.detectives[0]

    def tried(cards):
        put = said(party, seat, Theory(cards))
        assert set(legality.awaited(put)) == set(party.state.detectives) - {seat}
        return cues(rules.play(put, TELEVISION, GoOn()))

    assert "theory-holds" in tried(pair)
    assert "theory-falls" in tried((pair[0], idle))


def test_the_clue_to_the_method_is_kept_for_the_showdown_and_is_no_misstep():
    party = hurried(started(), "search")
    seat, clues = honest(party)[0], party.game.case.clues
    clue = next(it for it in clues if Means() in it.facts)
    party = rules.play(rules.play(party, seat, Search(clue.room)), seat, Carry(clue.id))
    party = hurried(party, "questions")
    party = said(party, seat, Theory((clue.id, next(iter(party.game.notebook)))))
    party = rules.play(party, TELEVISION, GoOn())
    assert "theory-means" in cues(party)
    assert party.state.count(seat, "misstep") == 0


def test_the_lights_come_up_on_something_new():
    party = hurried(started(), "hunch", 3)
    lit = rules.play(party, TELEVISION, GoOn())
    assert "lights-up" in cues(lit)
    assert len(lit.game.notebook) == len(party.game.notebook) + 1


def test_nobody_waits_for_a_guest_who_is_away_and_an_empty_room_waits_for_ever():
    party = hurried(started(3), "questions")
    first, second, lost = party.state.detectives
    party = rules.play(rules.play(party, first, Rest()), second, Rest())
    assert rules.play(party, CLOCK, DropOut(lost)).round == 2
    for seat in party.state.detectives:
        party = rules.play(party, CLOCK, DropOut(seat))
    assert (party.round, timers.seconds(party)) == (1, None)


def test_the_television_never_crosses_off_the_last_two():
    parties = [party for guests in (1, 3, 6) for party in simulated(guests)]
    assert min(len(it.game.suspects) - len(it.state.crossed_off) for it in parties) == 2
    assert any(len(it.game.seemingly_left) == 1 for it in parties)


def test_a_story_and_the_word_of_somebody_who_knows_better_make_a_theory():
    party, told, against = next(
        (it, told, against)
        for guests in (1, 3, 6)
        for it in simulated(guests)
        if it.state.phase == "questions" and not (it.state.telling or it.state.theory)
        for against, entry in it.game.notebook.items()
        if isinstance(next(iter(entry.facts), None), Absent)
        for told, story in it.game.notebook.items()
        if story.source == entry.facts[0].person and isinstance(story.facts[0], Account)
        if story.facts[0].time == entry.facts[0].time
    )
    party = said(party, party.state.detectives[0], Theory((told, against)))
    played = rules.play(party, TELEVISION, GoOn()) if party.state.theory else party
    assert "theory-holds" in cues(played)
