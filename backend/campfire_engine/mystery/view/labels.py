"""Moves, questions and reasons in plain words."""

from campfire_engine.mystery import prosecution
from campfire_engine.mystery.beats import Answered, Deed, Question, Turn, Why
from campfire_engine.mystery.cues import Cue
from campfire_engine.mystery.defaults import inquiry_in
from campfire_engine.mystery.describe import name_of
from campfire_engine.mystery.facts import (
    VICTIM,
    Absent,
    Account,
    Admission,
    Bears,
    Entry,
    Inferred,
    Lead,
    Lied,
    Motive,
    Placed,
    Present,
    Revised,
    Urgent,
)
from campfire_engine.mystery.game import Game
from campfire_engine.mystery.getaway import wording
from campfire_engine.mystery.getaway.trail import Trail
from campfire_engine.mystery.legality import accepts
from campfire_engine.mystery.moves import (
    Accuse,
    Ask,
    Bargain,
    Bluff,
    Canvass,
    Charge,
    Confide,
    Consult,
    Finding,
    Follow,
    Hint,
    Inquire,
    Insight,
    Listen,
    Misdirect,
    Move,
    Parry,
    Plea,
    Point,
    Pry,
    Rebut,
    Reply,
    Respond,
    Retract,
    Search,
    Show,
    Talk,
    Tamper,
)
from campfire_engine.mystery.player_story import default_lie, touches_secret
from campfire_engine.mystery.schemes import signs
from campfire_engine.text.grammar import fill, person_slots, spoken

SENTENCES: dict[Finding, str] = {
    "lied": "{name} lied about {time}",
    "placed": "{name} was really {in_room} at {time}",
    "hour": "it was done at {time}",
    "not_hour": "it was not done at {time}",
    "innocent": "{name} cannot be the killer",
    "guilty": "{name} is the killer",
}
_REASONS: dict[Why, str] = {
    "feud": "has an old quarrel with {them}",
    "fond": "is fond of {them}",
    "evaded": "heard {them} dodge a question{about}",
    "caught": "heard {them} caught in a lie{about}",
    "knows": "knew that {they} lied{about}, and said nothing",
    "two_accounts": "heard {them} give two accounts of {time}",
    "denied": "heard {them} deny what others know to be true",
    "motive": "knows of {their} grudge",
    "clue": "has seen something that points to {them}",
    "vouched": "heard somebody vouch for {them}",
    "believed": "believed {their} denial",
    "confided": "knows {their} secret, and that it is not murder",
    "owned_up": "heard {them} own up, but only after a lie",
    "pieced": "knows what {they} tried to hide",
    "clean": "heard {them} come clean",
    "hid": "knows that {they} had something to hide",
    "pointed": "heard suspicion cast on {them}",
    "struck_at": "was shamed by {them} before everyone",
    "struck_friend": "thought {their} insinuations unfair",
    "rumour": "heard talk against {them}",
    "pact": "has an understanding with {them}",
    "bribed": "refused to be bought by {them}",
    "spurned": "had a pact with {them}, until {they} called it off",
    "consoled": "had a kind word from {them} afterwards",
    "spared": "was spared a public shaming by {them}",
    "not_alone": "has seen that others lied too",
    "betrayed": "trusted {them}, and was betrayed",
    "threatened": "was threatened by {them}",
    "apologised": "had an apology from {them}",
    "comforted": "was comforted by {them}",
    "flattered": "had a compliment from {them}",
    "stood_up": "was glad to be believed by {them}",
    "retracted": "heard {them} take back a lie{about}",
    "accuser": "was accused by {them}",
    "cleared": "can see that {they} could not have done it",
    "wrong_hour": "can see that {their} lie{about} had nothing to do with the death",
    "argued": "was persuaded by the case against {them}",
    "cited": "was shown the evidence against {them}",
    "deduced": "followed the proof against {them}",
    "whispered": "had heard whispers about {them}",
    "found": "had come upon something that {they} kept hidden",
    "allied": "had agreed with somebody to stand against {them}",
    "sided": "had taken sides with {them}",
    "coerced": "was blackmailed into naming {them}",
    "leaned_on": "was blackmailed by {them}",
    "slipped_out": "saw {them} slip out, and heard a poor excuse",
    "slandered": "was talked about by {them}",
    "schemed": "heard {them} shown up as a schemer",
    "stalled": "saw {them} put off an answer",
    "turned": "had been watching {them} more and more",
    "wild": "heard {them} make a wild claim",
    "impressed": "heard {them} work something out",
    "urgent": "knows why {they} could not wait",
    "changed": "heard {them} tell a second story{about}",
    "prosecuting": "has set out to prove it of {them}",
    "relented": "has given up the case against {them}",
    "token": "saw a telltale sign traced to {them}",
    "witness": "heard that there is a witness against {them}",
    "placed": "heard a witness say where to find {them} at {time}",
    "pockets": "believes that {they} made away with evidence",
    "ultimatum": "heard the whole case against {them}, and no explanation",
    "furtive": "saw {them} caught trying to hide something",
    "framed": "was made a scapegoat by {them}",
    "blackmailed": "was threatened by {them} with exposure",
    "bluffed": "heard {their} bluff called",
    "charged": "heard {them} charged, and had no better name",
    "alibi": "was reminded of {their} alibi",
    "worse_liar": "was reminded by {them} of a worse liar",
    "pledged": "spoke up for {them}",
    "spoken_for": "heard a friend speak up for {them}",
    "told_at_last": "heard {their} secret at the last moment",
    "defied": "made {them} an offer, and was refused",
}


def reason(game: Game, of: str, why: Why, time: str | None, you: str | None) -> str:
    """Follows the name of whoever suspects."""
    name = name_of(game.case, of, you)
    slots = {"they": name, "them": name, "their": "your" if of == you else f"{name}'s"}
    slots |= {"time": spoken(time), "about": f" about {spoken(time)}"} if time else {"about": ""}
    if (why, of) == ("clue", game.seat) and (clue := game.pocketed):
        who = "you are" if of == you else f"{name} is"
        return f"has seen {clue.name}, and knows that {who} hiding something"
    return fill(_REASONS[why], slots)


def question_text(game: Game, question: Question) -> str:
    if question.time:
        return f"Where were you at {spoken(question.time)}?"
    if question.topic == "grudge":
        return f"Did you have a grudge against {game.case.stage.victim.called}?"
    return "How do you explain it?" if question.topic == "clue" else "What are you hiding?"


def title(game: Game, entry: Entry) -> str:
    """An entry as it stands in a sentence: "Ada's account of ten o'clock"."""
    case = game.case
    if entry.clue:
        return case.clue[entry.clue].name
    whose = f"{case.stage.called(entry.source)}'s" if entry.source else "your"
    match entry.facts:
        case (Inferred(), Lied(person, time), *_):
            return f"the hole in {name_of(case, person)}'s story of {spoken(time)}"
        case (Inferred(), Present(person), *_):
            return f"{name_of(case, person)}'s one mistake"
        case (Inferred(), Placed(person), *_):
            return f"where {name_of(case, person)} really was"
        case (Inferred("caught" | "last_left", person),):
            return f"the case against {name_of(case, person)}"
        case (Inferred("cleared", person),):
            return f"what clears {name_of(case, person)}"
        case (Inferred("restated", person),):
            return f"what you know of {name_of(case, person)}"
        case (Inferred(), *_):
            return "the truth about the hour"
        case (Account(_, time), Revised(), *_):
            return f"{whose} second account of {spoken(time)}"
        case (Account(_, time), *_):
            return f"{whose} account of {spoken(time)}"
        case (Urgent(person),):
            return f"{name_of(case, person)}'s last straw"
        case (Bears(person),) if entry.source is None:
            return f"what you noticed of {name_of(case, person)}"
        case (Placed(person, time),) if case.televised and entry.source is None:
            return f"{name_of(case, person)}'s alibi for {spoken(time)}"
        case () if entry.source is None:
            return "what everybody can see"
        case (Admission(),):
            return f"{whose} secret"
        case (Motive(person),):
            return "your grudge" if person == game.seat else f"{name_of(case, person)}'s grudge"
        case (Lead(),):
            return f"{whose} suggestion"
        case (Placed(person) | Absent(person) | Bears(person), *_):
            return f"{whose} word on {name_of(case, person, game.seat)}"
        case _:
            return f"{whose} testimony" if entry.source else "the state of the body"


def label(game: Game, move: Move, turn: Turn | None = None) -> str:
    """A move as an order. One that is already made needs its turn, to tell what it met."""

    def name(subject: str) -> str:
        return name_of(game.case, subject)

    if game.guilty and (own := wording.label(Trail.of(game), move, turn)):
        return own
    match move:
        case Tamper() | Misdirect() | Respond():
            return "Play the killer"
        case Ask(to, aside=aside):
            return f"Ask {name(to)}{', aside,' if aside else ''} {_asking(game, move)}"
        case Canvass(time):
            return f"Go round the room: where was everyone at {spoken(time)}?"
        case Search(room):
            return f"Search {name(room)}"
        case Follow(suspect):
            return f"Follow {name(suspect)}"
        case Pry(to):
            return f"Ask {name(to)} quietly what that was about"
        case Show(to, entry, against, aside):
            shown = " and ".join(title(game, game.notebook[n]) for n in (entry, against) if n)
            return f"Confront {name(to)}{', aside,' if aside else ''} with {shown}"
        case Point(suspect):
            return f"Cast suspicion on {name(suspect)}"
        case Listen():
            return "Say nothing, and listen"
        case Reply(stance, room):
            answered = game.answer_in(turn) if turn else None
            question = answered.question if answered else game.state.question
            if question is None:
                return "Reply"
            if stance == "lie" and question.time:
                room = answered.room if answered else room or default_lie(game, question.time)
            return answer_text(game, Answered(question, stance, room))
        case Confide(to):
            return f"Tell {name(to)} your secret"
        case Bargain(to) if price := _price(game, to, turn):
            return f"Take {name(to)}'s offer, and cast suspicion on {name(price)}"
        case Bargain(to):
            # A move that is already made was free if it took up their offer.
            taking = turn.ticks == 0 if turn else accepts(game, move)
            return f"Take {name(to)}'s pact" if taking else f"Offer {name(to)} a pact"
        case Parry():
            return _parrying(game, move, turn)
        case Bluff(to):
            return fill("Tell {name} that you know {his} secret", _slots(game, to))
        case Plea("notebook", entry):
            return f"Plead from {title(game, game.notebook[str(entry)])}"
        case Plea("ally", _, person):
            return f"Ask {name(str(person))} to speak for you"
        case Plea("mercy"):
            return f"Ask them to let {name(game.case.crime.killer)} go"
        case Plea() if game.state.confessed and not (turn and _comes_to_a_vote(turn)):
            return f"Hand {name(game.case.crime.killer)} over"
        case Plea(on):
            return "Tell them your secret" if on == "secret" else "Say no more, and let them vote"
        case Hint():
            return "Take a hint"
        case Insight(aloud=aloud):
            return f"{'Say aloud' if aloud else 'Conclude'} that {finding(game, move)}"
        case Charge(suspect):
            return f"Charge {name(suspect)}"
        case Rebut(entries):
            shown = " and ".join(title(game, game.notebook[n]) for n in entries)
            return f"Answer with {shown}" if entries else "Let the defence stand"
        case Accuse(suspect):
            return f"Accuse {name(suspect)}"
        case Inquire(inquiry, subject, time):
            what = inquiry_in(game.case.stage, inquiry).name
            what += f": {name(subject)}" if subject and inquiry != "lab" else ""
            return what + (f", at {spoken(time)}" if time and inquiry == "witness" else "")
        case Talk(str(to), "decline"):
            return f"Turn {name(to)} down"
        case Talk(to):
            return f"Talk to {name(to) if to else 'the room'}"
        case Consult(to=to):
            return f"Talk to {name(to)}" if to else "Ask the Narrator"
        case Retract(time):
            return "Take back what you said" + (f" about {spoken(time)}" if time else "")


def finding(game: Game, move: Insight) -> str:
    """A conclusion as a clause."""
    stage = game.case.stage
    slots = {"name": stage.called(move.person)} if move.person else {}
    slots |= {"in_room": stage.room[move.room].at} if move.room else {}
    slots["time"] = spoken(move.time) if move.time else "that time"
    if move.finding == "lied" and not move.time:
        return f"{slots['name']} is lying"
    return SENTENCES[move.finding].format_map(slots)


def _slots(game: Game, person: str) -> dict[str, str]:
    who = game.case.stage.person[person]
    return person_slots(who.called, who.pronoun)


def _comes_to_a_vote(turn: Turn) -> bool:
    return any(beat.cue is Cue.PLEA_REST for beat in turn.beats)


def _parrying(game: Game, move: Parry, turn: Turn | None) -> str:
    called, token = game.case.stage.called, prosecution.token_name(game)
    match move.ground, move.how:
        case "token", "pin":
            return f"Pin {token} on {called(str(move.person))}"
        case "token", how:
            return f"{'Get rid of' if how == 'hide' else 'Explain'} {token}"
        case "witness", _:
            # Owning up afterwards replaces the point with one that has no witness.
            dared = (beat.about for beat in (turn.beats if turn else ()) if beat.cue is Cue.DARE)
            witness = next(dared, game.state.counts["witness"].person)
            return f"Call the bluff: let {called(str(witness))} speak"
        case _, "call":
            return f"Invite {called(str(game.state.prosecutor))} to search you"
        case _:
            assert game.pocketed
            return f"Get rid of {game.pocketed.name}"


def _price(game: Game, dealer: str, turn: Turn | None) -> str | None:
    """On whom the player must cast suspicion, if the pact has a price."""
    if turn:
        deeds = (effect for effect in turn.unseen if isinstance(effect, Deed))
        return next((deed.target for deed in deeds if deed.did == "pointed"), None)
    n = signs.open_deal(game, dealer)
    return None if n is None else game.state.deeds[n].target


def answer_text(game: Game, answer: Answered) -> str:
    question, stage = answer.question, game.case.stage
    if answer.stance == "evade" and answer.room:
        return f"Admit that you were {stage.room[answer.room].at}, but not why"
    if answer.stance == "evade":
        return "Dodge the question"
    if answer.stance == "lie":
        if answer.room and question.time:
            return f"Lie: you were {stage.room[answer.room].at} at {spoken(question.time)}"
        return {
            "grudge": "Lie: you bore no grudge",
            "clue": "Lie: it is nothing to do with you",
        }.get(question.topic, "Lie: keep to your cover story")
    if touches_secret(game, question):
        return "Tell the truth, and give up your secret"
    if question.time:
        room = game.case.evening[game.seat][stage.times.index(question.time)].room
        return f"Tell the truth: you were {stage.room[room].at} at {spoken(question.time)}"
    return "Tell the truth: admit the grudge"


def _asking(game: Game, ask: Ask) -> str:
    stage = game.case.stage
    subject = (
        None if ask.subject in (None, ask.to) else name_of(game.case, str(ask.subject), game.seat)
    )
    asked = stage.person[ask.to].pronoun
    match ask.topic:
        case "whereabouts":
            who = subject or asked
            was = "were" if who in ("you", "they") else "was"
            return f"where {who} {was} {f'at {spoken(ask.time)}' if ask.time else 'tonight'}"
        case "victim":
            return f"about {stage.victim.called}"
        case "motive" if subject and ask.subject != VICTIM:
            return f"what {subject} had against {stage.victim.called}"
        case "motive":
            return f"what {asked} had against {stage.victim.called}"
        case _:
            return f"about {subject or person_slots('', asked)['himself']}"
