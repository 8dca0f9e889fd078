"""The sleuth puts points, lays traps and calls on the witness, and the room can be won."""

from dataclasses import replace

from campfire_engine.mystery.getaway import defending, explaining
from campfire_engine.mystery.getaway.casebook import Casebook
from campfire_engine.mystery.getaway.trail import Trail
from campfire_engine.mystery.moves import Bargain, Listen, Misdirect, Respond, Search, Talk
from campfire_engine.mystery.rules import begin
from tests.guilty import against, answered, asked, dealt, first, made, seen, until


def weight(game):
    return seen(game).getaway.weight


def with_the_witness_won(game):
    trail = Trail.of(game)
    return trail.coaxed(trail.plot.witness) == "won" and made(game, Bargain(trail.plot.witness))


def asking(puzzle):
    return lambda trail: trail.posed and trail.posed.puzzle == puzzle


def baited(game, *, real):
    game = until(game, lambda trail: trail.bait)
    return game and Trail.of(game).bait.real == real and answered(game)


def test_a_point_is_put_and_only_the_manner_that_suits_the_sleuth_eases_it_once():
    game = asked("explain")
    trail = Trail.of(game)
    manners = [it for it in trail.posed.choices if it.startswith(("excuse", "concede", "brazen"))]
    eased = [it for it in manners if weight(made(game, Respond(it))) == weight(game) - 1]
    soft = explaining.SOFT_SPOTS[game.case.stage.person[trail.sleuth].temper]
    assert {it.partition(":")[0] for it in eased} == set(soft)
    later = until(made(game, Respond(eased[0])), asking("explain"))
    manner = eased[0].partition(":")[0]
    again = next(it for it in Trail.of(later).posed.choices if it.startswith(manner))
    assert weight(made(later, Respond(again))) == weight(later)


def test_a_baited_room_catches_whoever_goes_and_somebody_else_can_be_sent():
    game = first(lambda game: baited(game, real=False))
    trail, room = Trail.of(game), Trail.of(game).bait.room
    assert "trapped" in against(made(game, Search(room)))
    dupe = next(w for w in Casebook.of(trail).left if w in trail.others and trail.lean(w) <= 0)
    sent = made(game, Misdirect(room, dupe))
    assert "trapped" in against(sent, dupe)
    assert "lured" in against(sent)


def test_a_thread_that_was_really_left_is_found_unless_it_is_fetched():
    def night(game):
        game = made(game, Search(game.case.crime.found))
        return Trail.of(game).visits[0].snagged and baited(game, real=True)

    game = next(filter(None, (night(begin(replace(dealt(), lot=lot))) for lot in range(99))))
    fetched = made(game, Search(Trail.of(game).bait.room))
    assert against(fetched).isdisjoint({"trapped", "thread"})
    assert "thread" in against(until(game, lambda trail: not trail.bait))


def test_at_the_reconstruction_a_true_neighbour_bears_the_killer_out_and_another_does_not():
    def night(game):
        game = asked("next_door", game.case)
        sound = game and [way.offer.action for way in seen(game).getaway.answers if way.works]
        return sound and sound[0] != Respond("silence") and (game, sound[0])

    game, neighbour = first(night)
    assert "borne_out" in against(made(game, neighbour))
    near = Casebook.of(Trail.of(game)).neighbours(game.seat)
    far = next(who for who in Trail.of(game).others if who not in near)
    assert "misheard" in against(made(game, Respond(f"heard:{far}")))


def test_the_sleuths_bluff_can_be_called_or_fallen_for():
    game = first(lambda game: (won := with_the_witness_won(game)) and until(won, asking("bluff")))
    assert "outfaced" in against(made(game, Respond(Trail.of(game).posed.choices[0])))
    assert "looked_in" in against(made(game, Respond("looked_in")))


def test_a_witness_who_has_doubts_keeps_quiet_for_the_truth_and_tells_if_offered_money():
    def night(game):
        game = (won := with_the_witness_won(game)) and until(won, asking("qualm"))
        return game and not defending.scapegoat(Casebook.of(Trail.of(game))) and game

    def at_the_end(choice):
        night = made(game, Respond(choice))
        while not (night.over or Trail.of(night).accused):
            night = answered(made(night, Listen()))
        return night

    game = first(night)
    assert seen(game).question.asker == game.case.getaway.witness
    assert "seen" not in against(at_the_end("truth"))
    assert "seen" in against(at_the_end("bribe"))


def test_a_liar_is_not_charged_unless_something_ties_them_to_the_deed():
    def night(game):
        while not game.over and not Trail.of(game).accused:
            it = seen(game).getaway
            if any(r.weight > max(it.weight, 3) and not r.tied for r in it.rivals):
                return game
            game = answered(game) if it.asked else made(game, Listen())
        return None

    game = first(night)
    assert seen(game).getaway.facing in (None, game.seat)


def test_kind_words_and_a_last_word_each_move_a_vote():
    game = asked("explain")
    trail = Trail.of(game)
    who = next(it for it in trail.others if trail.feeling(it) == 0)
    kinder = Trail.of(made(game, Talk(who, "flatter"), Talk(who, "console")))
    assert defending.turns_at(kinder, who) == defending.turns_at(trail, who) + 1
    assert defending.turns_at(trail, who, f"appeal:{who}") > defending.turns_at(
        trail, who, "speech"
    )
