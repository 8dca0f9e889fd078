"""Each of the killer's tricks works, and each has its price."""

import pytest

from campfire_engine.mystery.getaway.steps import Errand
from campfire_engine.mystery.getaway.trail import Trail
from campfire_engine.mystery.moves import (
    Accuse,
    Bargain,
    Bluff,
    IllegalMove,
    Listen,
    Misdirect,
    Point,
    Respond,
    Search,
    Show,
    Talk,
    Tamper,
)
from campfire_engine.mystery.rules import begin
from tests.guilty import against, answered, asked, dealt, first, made, seen, until


def mark_of(game):
    return next(c for c in game.case.clues if any(f.kind == "betrays" for f in c.facts))


def having_run(game, errand):
    return until(game, lambda trail: errand in trail.done)


def test_a_clue_that_is_taken_leaves_a_trace_and_is_found_if_it_is_kept():
    def night(game):
        clue = mark_of(game)
        if clue.room == game.case.crime.found:
            return having_run(made(game, Tamper("take", clue.id)), Errand("pockets"))
        return None

    assert {"trace", "pockets"} <= against(first(night))


def test_what_is_hidden_in_a_room_already_searched_is_never_found():
    def night(game):
        prize, found = game.case.getaway.prize, game.case.crime.found
        game = having_run(made(game, Tamper("take", prize)), Errand("search", found))
        return having_run(made(answered(game), Tamper("hide", room=found)), Errand("pockets"))

    game = first(night)
    assert Trail.of(game).has_prize
    assert against(game).isdisjoint({"pockets", "urgent"})


def test_a_plant_counts_against_its_victim_and_a_little_against_the_planter():
    def night(game):
        clue = mark_of(game)
        game = answered(having_run(made(game, Tamper("take", clue.id)), Errand("round")))
        goat = max(seen(game).getaway.rivals, key=lambda rival: rival.weight).person
        game = made(game, Tamper("plant", clue.id, person=goat))
        game = until(game, lambda trail: not trail.carriers[clue.id])
        return game and "brushed" in against(game) and (game, goat)

    game, goat = first(night)
    assert "disputed" in against(game, goat)
    assert Trail.of(game).lean(goat) > 0


def test_going_where_the_sleuth_is_about_to_is_to_be_met_there():
    game = answered(made(begin(dealt()), Listen()))
    assert "met" in against(made(game, Search(game.case.crime.found)))


def test_the_witness_tells_unless_they_have_been_won():
    def night(game):
        witness = game.case.getaway.witness
        if Trail.of(game).coaxed(witness) == "won":
            errand = Errand("interview", witness)
            both = having_run(game, errand), having_run(made(game, Bargain(witness)), errand)
            return all(both) and len(Trail.of(both[0]).done) > 3 and both
        return None

    left_alone, coaxed = first(night)
    assert "seen" in against(left_alone)
    assert "seen" not in against(coaxed)


def test_kind_words_soften_somebody_who_would_have_refused():
    def night(game):
        trail = Trail.of(game)
        stiff = (w for w in trail.others if trail.coaxed(w) == "refused" and not trail.feeling(w))
        return (who := next(stiff, None)) and (game, who)

    game, who = first(night)
    game = made(game, Talk(who, "flatter"), Talk(who, "console"))
    assert Trail.of(game).coaxed(who) == "won"


def test_blackmail_needs_the_secret_and_exposing_it_makes_a_liar_and_an_enemy():
    game = begin(dealt())
    trail = Trail.of(game)
    early = {it.subject for it in trail.queue}
    who = next(w for w in trail.others if early.isdisjoint({w, trail.secret_of(w).room}))
    secret = trail.secret_of(who)
    with pytest.raises(IllegalMove, match="nothing on"):
        made(game, Bluff(who))
    game = answered(made(game, Search(secret.room)))
    assert Trail.of(made(game, Bluff(who))).holds[who] == "cowed"
    exposed = made(game, Show(who, secret.id))
    assert who in exposed.state.clean
    assert Trail.of(exposed).feeling(who) > trail.feeling(who)


def test_the_sleuth_can_be_steered_twice_and_no_more():
    game = answered(having_run(begin(dealt()), Errand("round")))
    ways = [
        way.offer.action for way in seen(game).tricks if isinstance(way.offer.action, Misdirect)
    ]
    game = answered(made(game, ways[0]))
    assert Trail.of(game).queue[0] == Errand("search", ways[0].room)
    trail = Trail.of(game)
    who = next(
        w for w in trail.others if Errand("interview", w) not in trail.queue + tuple(trail.done)
    )
    game = answered(made(game, Point(who)))
    assert Trail.of(game).queue[0] == Errand("interview", who)
    assert not any(isinstance(way.offer.action, Misdirect) for way in seen(game).tricks)


def test_naming_the_hour_before_anybody_knows_it_is_a_slip():
    game = asked("when")
    assert "slip" in against(made(game, Respond("hour")))
    assert "slip" not in against(made(game, Respond("ask")))


def test_speaking_of_what_only_the_killer_saw_is_a_proof_once_the_sleuth_has_seen_it():
    game = begin(dealt())
    game = made(game, Talk(None, "declare", game.case.getaway.hidden))
    assert "knew" not in against(game)
    game = until(game, lambda trail: trail.accused)
    while not game.over:
        game = made(game, seen(game).actions[0].action)
    reveal, end = seen(game).reveal, seen(game).getaway.aftermath
    assert (reveal.proved, reveal.escaped, end.fate) == (True, False, "hanged")
    assert "only the killer had seen" in end.slip


def test_a_false_detail_is_broken_by_the_room_and_a_true_one_is_not():
    def night(game):
        room = game.case.getaway.quiet[0]
        game = made(asked("story", game.case), Respond(f"room:{room}"))
        if not Trail.of(game).has_seen(room):
            choices = (it for it in Trail.of(game).posed.choices if it != "vague")
            nights = [having_run(made(game, Respond(it)), Errand("search", room)) for it in choices]
            return all(nights) and nights
        return None

    assert sum("lied" in against(game) for game in first(night)) == 1


def test_a_story_must_be_kept_straight():
    game = first(lambda game: asked("again", game.case))
    told = Trail.of(game).story.room
    other = next(it for it in Trail.of(game).posed.choices if it != f"room:{told}")
    assert "changed" in against(made(game, Respond(other)))
    assert "changed" not in against(made(game, Respond(f"room:{told}")))


def test_a_good_answer_in_the_showdown_takes_weight_off_the_case():
    def night(game):
        game = until(game, lambda trail: trail.accused == trail.you)
        while game and not game.over:
            if good := [way for way in seen(game).getaway.answers if way.works]:
                return game, good[0].offer.action
            game = made(game, Respond("evade"))
        return None

    game, answer = first(night)
    assert seen(made(game, answer)).getaway.weight < seen(game).getaway.weight


def test_the_killer_has_no_detectives_moves():
    game = begin(dealt())
    with pytest.raises(IllegalMove, match="is the detective tonight"):
        made(game, Accuse(game.suspects[0]))
