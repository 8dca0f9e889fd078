import pytest

from campfire.config import Config
from campfire.mafia.reading import reader
from campfire.mafia.reading.meanings import load
from campfire_engine.core.rng import Rng
from campfire_engine.mafia import ruleset
from campfire_engine.mafia.moves import (
    AskHost,
    CarryOn,
    CastVote,
    CloseTalk,
    NightVisit,
    Nominate,
    SpeakUp,
)
from campfire_engine.mafia.policy import claiming
from campfire_engine.mafia.policy.mind import Mind
from campfire_engine.mafia.talk import Ground, TalkingPoint
from tests.engine.mafia.tables import cast_out, dealt, hush, morning, move, night, nominate, say

SPEECHES = {
    "ben is sus": "accuse ben",
    "I don't think Cleo is mafia": "defend cleo",
    "I don't trust Cloe": "accuse cleo",
    "it's not Ben, it's Dov": "accuse dov, defend ben",
    "I trust Ben but Cleo and Dov worry me": "accuse cleo, accuse dov, defend ben",
    "Eve has been awfully quiet. Eve, who do you suspect?": "ask eve suspect",
    "I think Ben was too quick to defend Dov": "accuse ben",
    "what do you all make of Hugo?": "ask opinion",
    "I'm the cop. I checked Hugo last night and he's mafia.": "claim cop, found_mafia hugo",
    "Checked Dov last night. He's clean.": "found_town dov",
    "I'm not the cop": "noted",
    "if I were the cop I'd say so": "noted",
    "Ben, you came out swinging awfully fast.": "accuse ben",
    "Ben you snake! I trusted you": "accuse ben",
    "Cleo's a silly girl but she's no murderer": "defend cleo",
    "ben, a smile isnt evidence. got anything else?": "ask ben proof",
    "cleo you know dov is lying": "accuse dov, tell cleo",
    "ben, cleo, vote dov with me": "accuse dov, ask ben join, ask cleo join",
    "why did you change your mind eve": "ask eve switch",
    "Dov, why claim cop today with nothing?": "ask dov claimed",
    "lol ben what do you mean by that": "ask ben meant",
    "Ben, I stuck up for you. Please don't let them hang me.": "ask ben mercy",
    "Hang Dov. If he flips town, hang me tomorrow.": "accuse dov, wager dov",
    "if there's a cop, check Eve tonight": "advise cop",
    "I'm innocent, I swear": "deny",
    "hello everyone!": "greet",
    "why is nobody looking at Dov?": "accuse dov",
    "I'd like to hear from Cleo and Dov": "ask cleo suspect, ask dov suspect",
    "morning all. anyone got coffee?": "smalltalk",
    "cleo, defending Ben so early looks bad": "accuse cleo",
    "Ben only answered a question. I don't trust Cleo.": "accuse cleo, defend ben",
}
NONSENSE = ("{name} <b>@3</b> \\ (", "?", ",", "Ben", "Ben?", "Ben, Cleo", "I meant me", "and")


def read(table, seat, line):
    return reader.read(load(Config()), table, seat, line)


@pytest.fixture(scope="module")
def table():
    return morning()


@pytest.mark.parametrize("line", SPEECHES)
def test_a_speech_is_heard_as_it_was_meant(table, line):
    points = read(table, "ada", line).points
    heard = (" ".join(filter(None, (it.act, it.target, it.part, it.topic))) for it in points)
    assert ", ".join(heard) == SPEECHES[line]


@pytest.mark.parametrize(
    ("line", "answer"),
    [
        ("why so defensive Ben?", TalkingPoint("deny", "ada", Ground("touchy"))),
        ("Ben, are you mafia?", TalkingPoint("not_mafia", "ada")),
        ("Ben, what would change your mind?", TalkingPoint("open_mind", "ada")),
        ("Ben, has the penny dropped?", TalkingPoint("not_followed", "ada")),
    ],
)
def test_whoever_is_addressed_or_named_answers_what_was_said(line, answer):
    table = morning()
    first, *_ = say(table, *read(table, "ada", line).points)
    assert (first.seat, first.points[0]) == ("ben", answer)


def test_a_doubtful_line_is_asked_about_and_takes_no_side_until_it_is_confirmed():
    table = morning()
    first, *_ = say(table, *read(table, "ada", "I once shared a taxi with Ben").points)
    assert first.points == (TalkingPoint("ask", "ada", topic="side", about="ben"),)
    assert not table.record.stances["ada"]
    assert read(table, "ada", "yes") == SpeakUp((TalkingPoint("accuse", "ben"),))
    move(table, "ada", CarryOn())
    assert not table.record.charges["ada"], "Such a question may be ignored."


def test_somebody_who_is_made_to_choose_names_one_of_the_two():
    table = morning()
    first, *_ = say(table, *read(table, "ada", "Cleo or Dov, Ben?").points)
    assert (first.seat, first.points[0].act) == ("ben", "suspect")
    assert first.points[0].target in ("cleo", "dov")


def test_a_reason_is_read_with_the_accusation():
    table = morning()
    cast_out(table, "gwen", spare=["cleo"])
    night(table, mafia="ben", cop="dov")
    made = read(table, "ada", "Cleo voted to spare Gwen, who was Mafia!")
    assert made == SpeakUp((TalkingPoint("accuse", "cleo", Ground("spared", "gwen")),))
    assert read(table, "ada", "who voted for gwen?") == AskHost("votes")


def test_a_misheard_line_is_taken_back_and_aimed_again():
    table = morning()
    say(table, TalkingPoint("accuse", "ben"))
    say(table, *read(table, "ada", "no, I meant Dov").points)
    accusers = table.record.today.accusers
    assert "ada" in accusers["dov"] and "ada" not in accusers["ben"]
    assert all(it.other != "ben" for it in table.record.charges["ada"])


def test_an_accusation_that_is_taken_back_is_not_counted_against_the_speaker():
    table = morning()
    say(table, *(TalkingPoint("accuse", it) for it in ("ben", "cleo", "dov", "eve")))
    assert Ground("scattered") in table.record.charges["ada"]
    say(table, *read(table, "ada", "I'm not accusing Dov").points)
    assert Ground("scattered") not in table.record.charges["ada"]


def test_a_partner_keeps_to_the_plan_that_was_agreed_on_the_first_night():
    game = ruleset.play(ruleset.begin(morning("gwen").deal), "gwen", CarryOn())
    for line, bluffs in (("claim cop if they catch you", True), ("don't claim anything", False)):
        table = ruleset.play(game, "gwen", read(game.table, "gwen", line), said=line).table
        assert bool(claiming.when_cornered(Mind(table.knowledge("hugo")))) == bluffs


def test_only_a_plain_line_nominates_or_votes():
    table = morning()
    assert read(table, "ada", "I nominate Ben") == CloseTalk()
    assert isinstance(read(table, "ada", "Ben, obviously"), SpeakUp), "It is not time yet."
    hush(table, "nominate")
    for line in ("I nominate Ben", "ben", "Ben, obviously"):
        assert read(table, "ada", line) == Nominate("ben")
    for line in ("don't nominate Ben", "should I nominate Ben?", "Ben is fine"):
        assert isinstance(read(table, "ada", line), SpeakUp)
    nominate(table, ada="ben", cleo="ben")
    hush(table, "vote")
    assert read(table, "ada", "Guilty. He lied to us all.") == CastVote("guilty")
    assert read(table, "ada", "not guilty") == CastVote("spare")
    for line in ("is he guilty?", "Dov is guilty", "I won't vote guilty"):
        assert isinstance(read(table, "ada", line), SpeakUp)


def test_one_of_the_mafia_may_talk_a_killing_over_before_deciding():
    table = morning("gwen")
    nominate(table)
    hush(table, "visit")
    for seat in ("finn", "hugo"):
        move(table, seat, NightVisit("ada"))
    musing = read(table, "gwen", "what about Ben?")
    assert musing == SpeakUp((TalkingPoint("suggest", "ben"),))
    move(table, "gwen", musing)
    assert (table.waiting, table.knowledge("hugo").proposed) == (["hugo"], "ben")
    move(table, "hugo", NightVisit("ben"))
    assert read(table, "gwen", "kill Cleo") == NightVisit("cleo")


@pytest.mark.parametrize("seed", range(3))
def test_any_line_at_any_moment_is_a_legal_move_that_gets_a_response(seed):
    game, rng = ruleset.begin(dealt(seed, 8, "ada")), Rng(seed)
    while not game.over:
        line = rng.pick(
            [*SPEECHES, *NONSENSE, "Dov voted to spare Eve", "Why did you vote for Ben, Finn?"]
        )
        game = ruleset.play(game, "ada", read(game.table, "ada", line), said=line)
        assert any(beat.speaker != "ada" for beat in game.turns[-1].beats), line
        if not game.over:
            game = ruleset.play(game, "ada", ruleset.options(game, "ada").moves[0])
