"""The killer's moves, the sleuth's errands and the points of a case, in plain words."""

from campfire_engine.mystery.describe import name_of
from campfire_engine.mystery.getaway.casebook import Strike
from campfire_engine.mystery.getaway.lines import STRIKES
from campfire_engine.mystery.getaway.steps import Errand, Puzzle
from campfire_engine.mystery.getaway.trail import Trail
from campfire_engine.mystery.moves import (
    Ask,
    Bargain,
    Bluff,
    Listen,
    Misdirect,
    Move,
    Respond,
    Show,
    Tamper,
)
from campfire_engine.text.grammar import capital, fill, person_slots, spoken

QUESTIONS: dict[Puzzle, str] = {
    "when": "Where were you when it happened?",
    "clue": "What should I be thinking about?",
    "remark": "What keeps coming back to you about {victim}?",
    "story": "Where were you at {time}?",
    "detail": "What did you notice there?",
    "again": "Where did you say that you were at {time}?",
    "detail_again": "What was it that you noticed there?",
    "broken": "Where were you really at {time}?",
    "secret": "What have you been hiding?",
    "name": "Whom would you name?",
    "why": "What do you say to the motive?",
    "how": "What do you say to the evidence?",
    "where": "What do you say about {time}?",
    "witness_box": "Has anybody anything to add?",
}

_ANSWERS = {
    "evade": "Say nothing",
    "harmless": "Answer in your own words",
    "protest": "“I am innocent, and that is all that I have to say.”",
    "hour": "“At {time}? Nowhere near, I am thankful to say.”",
    "ask": "“That depends. When did it happen?”",
    "vague": "“Nothing in particular.”",
    "stick": "“I have told you where I was.”",
    "own": "Own up to your secret",
    "deny": "“That is nothing to do with me.”",
    "nobody": "“I could not say it of any of them.”",
    "frank": "“Yes, I hated {victim}. I never hid it.”",
    "others": "“{Name} had as much reason as I had.”",
    "fits": "“All that would fit {name} just as well.”",
    "furtive": "Tell them your secret: it is why you were creeping about",
    "framed": "“Somebody put that in my pocket.”",
    "liar": "“You would take the word of {name}?”",
    "friend": "Ask {name} to swear to your story",
    "checked": "“You have seen the room yourself. Was it not as I said?”",
    "knife": "Swear that you saw {name} there",
    "speak_up": "Speak up for {name}",
}
_CLUE_REMARKS = (
    "“I keep thinking about {thing}.”",
    "“I should look hard at {thing}.”",
    "“Surely it all turns on {thing}.”",
)


def slots(trail: Trail, person: str | None = None, about: str = "") -> dict[str, str]:
    """`about` fills whichever slots suit it: a room, a clue, a mark, a time or a second person."""
    case, stage = trail.case, trail.case.stage
    you = stage.called(trail.you)
    filled = {"you": you, "killer": you, "sleuth": stage.called(trail.sleuth)}
    filled |= {"victim": stage.victim.called, "time": spoken(trail.hour)}
    if person:
        filled |= person_slots(stage.called(person), stage.person[person].pronoun)
    if about in stage.room:
        filled |= {"room": stage.room[about].the, "in_room": stage.room[about].at}
        filled["thing"] = filled["room"]
    elif about in case.marks:
        filled["trait"] = case.marks[about].trait
    elif about in stage.person:
        filled["other"] = stage.called(about)
    elif about in stage.times:
        filled["thing"] = spoken(about)
    elif about in case.clue:
        filled["thing"] = case.clue[about].name
    return filled


def strike_text(trail: Trail, person: str, strike: Strike) -> str:
    about = trail.plot.hidden if strike.reproach == "knew" else strike.about
    return fill(STRIKES[strike.reproach][1], slots(trail, person, about))


def to_your_face(trail: Trail, strike: Strike) -> str:
    about = trail.plot.hidden if strike.reproach == "knew" else strike.about
    words = STRIKES[strike.reproach][1].replace("{Name} was", "You were")
    words = words.replace("{Name} has", "You have")
    return fill(words, slots(trail, about=about) | {"name": "you"})


def errand_text(trail: Trail, errand: Errand) -> str:
    """Follows "will"."""
    subject = name_of(trail.case, errand.subject) if errand.subject else ""
    return {
        "search": f"search {subject}",
        "interview": f"question {subject}",
        "round": "ask where everybody was",
        "marks": "ask whom the evidence fits",
        "pockets": "have all pockets turned out",
    }[errand.what]


def question(trail: Trail, puzzle: Puzzle) -> str:
    return fill(QUESTIONS[puzzle], slots(trail))


def answer(trail: Trail, choice: str) -> str:
    """A choice says what it is without its question, so an old one can still be put into words."""
    case, (kind, _, subject) = trail.case, choice.partition(":")
    match kind:
        case "room":
            return f"“I was {case.stage.room[subject].at}.”"
        case "detail":
            stock = next(it for it in map(trail.flourishes, case.stage.room) if subject in it)
            return f"“{stock[subject].text}”"
        case "remark":
            return f"“{trail.plot.remarks[int(subject)]}”"
        case "clue":
            remark = _CLUE_REMARKS[len(subject) % len(_CLUE_REMARKS)]
            return fill(remark, slots(trail, about=subject))
        case "name":
            return f"“{capital(case.stage.called(subject))}, I am afraid.”"
        case _:
            return fill(_ANSWERS[kind], slots(trail, subject or None))


def label(trail: Trail, move: Move) -> str | None:
    """None for a move that reads as it does in any seat."""

    def name(subject: str | None) -> str:
        return name_of(trail.case, str(subject))

    match move:
        case Respond(choice):
            return answer(trail, choice)
        case Tamper("take", clue):
            return f"Make off with {name(clue)}"
        case Tamper("hide", room=room):
            return f"Hide what you carry {trail.case.stage.room[str(room)].at}"
        case Tamper("plant", clue, person=person):
            return f"Plant {name(clue)} on {name(person)}"
        case Misdirect(room):
            return f"Send {name(trail.sleuth)} to {name(room)}"
        case Ask(to, "person", trail.you, aside=True):
            return f"Sound out {name(to)}"
        case Bargain(to):
            return f"Coax {name(to)} to keep quiet"
        case Bluff(to):
            return f"Blackmail {name(to)}"
        case Show(to, entry, aside=False) if entry == trail.secret_of(to).id:
            return f"Expose {name(to)}'s secret"
        case Listen():
            return "Lie low"
        case _:
            return None
