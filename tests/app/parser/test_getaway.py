"""The killer's typed lines."""

import pytest

from campfire.config import Config
from campfire.parser import LocalReader, Say, Unsure, interpret
from campfire_engine.mystery.getaway.trail import Trail
from campfire_engine.mystery.moves import Ask, Bargain, Listen, Point, Respond, Search, Talk, Tamper
from campfire_engine.mystery.rules import begin
from tests.guilty import against, answered, asked, dealt, first, made, seen, until

READER = LocalReader(Config(understanding="words"))


async def read(game, text):
    trail, stage = Trail.of(game), game.case.stage
    who, room = trail.others[0], trail.plot.quiet[0]
    line = text.format(name=stage.called(who), room=stage.room[room].the)
    reading = (await interpret(READER, game, Say(line))).reading
    assert reading.sure
    return next(iter(reading.moves), reading.talk), who, room


@pytest.mark.parametrize(
    ("text", "meant"),
    [
        ("go and grab the envelope", lambda *_: Tamper("take", "your-envelope")),
        ("I slip out and check {room}", lambda _, room, __: Search(room)),
        ("{name}, did you see anything?", lambda who, _, you: Ask(who, "person", you, aside=True)),
        ("{name}, please keep quiet about me", lambda who, *_: Bargain(who)),
        ("cast suspicion on {name}", lambda who, *_: Point(who)),
        (
            "I limp off and quietly slip the envelope into my pocket.",
            lambda *_: Tamper("take", "your-envelope"),
        ),
        (
            "I go along to {room} and hunt for whatever {name} hides.",
            lambda _, room, __: Search(room),
        ),
        ("{name}, be a sport and don't mention that you saw me.", lambda who, *_: Bargain(who)),
        (
            "{name}, you didn't see anything upsetting, did you?",
            lambda who, _, you: Ask(who, "person", you, aside=True),
        ),
        ("I sit down and keep my mouth shut for a bit.", lambda *_: Listen()),
        ("ask {name} nicely to keep his mouth shut", lambda who, *_: Bargain(who)),
        ("{name}, for old times' sake, say nothing of what you saw.", lambda who, *_: Bargain(who)),
        ("{name}, you have shown magnificent courage.", lambda who, *_: Talk(who, "flatter")),
        ("I shall step into {room} for some air.", lambda _, room, __: Search(room)),
        ("{name} sweetie stick by me tonight", lambda who, *_: Bargain(who)),
        ("lie low", lambda *_: Listen()),
        ("I did it", lambda *_: Talk(None, "confess")),
    ],
)
async def test_a_trick_is_read_from_its_words(text, meant):
    game = begin(dealt())
    move, who, room = await read(game, text)
    assert move == meant(who, room, game.seat)


async def test_what_is_carried_is_hidden_where_the_line_says():
    game = answered(made(begin(dealt()), Tamper("take", "your-envelope")))
    move, _, room = await read(game, "I tuck the envelope away in {room}, where he has looked")
    assert move == Tamper("hide", room=room)


async def test_the_sleuth_is_answered_in_the_players_own_words():
    assert (await read(asked("when"), "When was that, exactly?"))[0] == Respond("ask")
    move, _, room = await read(asked("story"), "I was in {room}, all alone")
    assert move == Respond(f"room:{room}")
    assert (await read(asked("remark"), "Such a sad waste of a life."))[0] == Respond("fond")


@pytest.mark.parametrize(
    ("text", "manner"),
    [
        ("I won't deny it. I know how it looks.", "concede"),
        ("How dare you! Is that a crime?", "brazen"),
        ("You should ask {name} about that.", "blame"),
    ],
)
async def test_a_point_is_answered_in_the_manner_of_the_words(text, manner):
    def of_a_grudge(trail):
        return trail.posed and trail.posed.about.startswith("grudge")

    game = first(lambda game: until(game, of_a_grudge))
    assert (await read(game, text))[0].choice.startswith(f"{manner}:")


async def test_the_witnesss_secret_can_be_told_from_the_dock():
    def night(game):
        witness = game.case.getaway.witness
        game = made(game, Search(Trail.of(game).secret_of(witness).room))
        game = until(game, lambda trail: trail.accused)
        while Trail.of(game).posed and Trail.of(game).posed.puzzle in ("why", "how"):
            game = made(game, Respond("evade"))
        posed = Trail.of(game).posed
        doubted = posed and f"liar:{witness}" in posed.choices
        return doubted and witness not in game.state.clean and game

    game = first(night)
    witness = game.case.getaway.witness
    said = Say(f"{game.case.stage.called(witness)} is a liar.")
    offered = (await interpret(READER, game, said)).offers[0].action
    assert offered == Respond(f"unmask:{witness}")
    assert seen(made(game, offered)).getaway.weight < seen(game).getaway.weight


async def test_a_number_picks_an_answer_and_a_yes_takes_what_was_offered():
    game = asked("story")
    assert (await read(game, "2"))[0] == Respond(Trail.of(game).posed.choices[1])
    offered = (Search(dealt().crime.found),)
    agreed = await interpret(READER, begin(dealt()), Say("ugh, fine"), offered)
    assert agreed.move() == offered[0]


async def test_a_room_that_has_been_seen_can_be_described_in_any_words():
    room = dealt().getaway.quiet[0]
    game = until(made(begin(dealt()), Search(room)), lambda trail: len(trail.done) == 3)
    game = made(game, Respond(f"room:{room}"))
    described = made(game, (await read(game, "A wasp kept bothering me."))[0])
    assert against(described).isdisjoint({"vague", "lied"})
    assert Trail.of(described).story.thing


async def test_talk_of_what_nobody_has_found_is_noticed_but_a_question_for_the_host_is_not():
    game = begin(dealt())
    assert "slip" in against(made(game, (await read(game, "That envelope is a worry."))[0]))
    assert "slip" not in against(made(game, (await read(game, "what is the envelope?"))[0]))


async def test_a_detail_that_is_denied_is_never_taken_for_the_detail():
    room = dealt().getaway.quiet[0]
    game = until(made(begin(dealt()), Search(room)), lambda trail: len(trail.done) == 3)
    game = made(game, Respond(f"room:{room}"))
    trail = Trail.of(game)
    false = next(it for it in trail.flourishes(room).values() if trail.knows_false(it.thing))
    for text, thing in (
        (false.text, false.thing),
        (game.case.clue[false.thing].text, f"as-found-{false.thing}"),
    ):
        assert (await interpret(READER, game, Say(text))).move() == Respond(f"detail:{thing}")


async def test_an_order_in_unknown_words_is_asked_about_and_never_said_aloud():
    with pytest.raises(Unsure) as asked_about:
        (await interpret(READER, begin(dealt()), Say("go chuck the envelope in the river"))).move()
    assert asked_about.value.readings.offers[0].action == Tamper("take", "your-envelope")


@pytest.mark.parametrize(
    "text", ["I refuse to grab the envelope", "I will not lie low", "No, don't sound out {name}"]
)
async def test_what_is_refused_is_never_done_unasked(text):
    game = answered(begin(dealt()))
    name = game.case.stage.called(Trail.of(game).others[0])
    reading = (await interpret(READER, game, Say(text.format(name=name)))).reading
    assert not (reading.moves and reading.sure)
