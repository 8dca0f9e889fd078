"""The killer's moves, the sleuth's errands and the points of a case, in plain words."""

from campfire_engine.mystery.beats import Turn
from campfire_engine.mystery.describe import name_of
from campfire_engine.mystery.getaway import explaining
from campfire_engine.mystery.getaway.casebook import Strike
from campfire_engine.mystery.getaway.ledger import MANNERS, POINTS
from campfire_engine.mystery.getaway.steps import Errand, Posed, Puzzle
from campfire_engine.mystery.getaway.trail import AS_FOUND, AS_SEEN, Trail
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
    "next_door": "Whom did you hear through the wall?",
    "bluff": "{Other} has told me everything. Would you not rather tell me yourself?",
    "qualm": "Why should I go on keeping quiet?",
    "last_word": "Have you a last word for them?",
    "why": "What do you say to the motive?",
    "how": "What do you say to the evidence?",
    "where": "What do you say about {time}?",
    "witness_box": "Has anybody anything to add?",
}

_PUT: dict[explaining.Sore, str] = {
    "outing": "What took you out of this room?",
    "grudge": "You had cause to hate {victim}, had you not?",
    "urgent": "What do you say to the envelope?",
    "mark": "It fits you. What do you say to that?",
    "seen": "You were seen coming away. What were you doing there?",
    "pockets": "How did you come to have it?",
    "whisper": "What have you been whispering about?",
    "slip": "How did you know of that?",
}
EXCUSES = {
    "air": "a breath of air",
    "unwell": "a bad turn",
    "fetch": "something to be fetched",
    "thirst": "a little refreshment",
    "grief": "a moment to yourself",
    "noise": "a noise",
    "lost": "a wrong turning",
    "help": "a wish to be useful",
    "other": "some business of your own",
}
"""As the sleuth says them back."""

_ANSWERS = {
    "excuse:air": "“I needed some air.”",
    "excuse:unwell": "“I felt ill, and did not want to be seen.”",
    "excuse:fetch": "“I was looking for something that I had mislaid.”",
    "excuse:thirst": "“I went to find something to steady me.”",
    "excuse:grief": "“I wanted a moment alone.”",
    "excuse:noise": "“I thought that I heard somebody moving about.”",
    "excuse:lost": "“I took a wrong turning.”",
    "excuse:help": "“I was looking for clues, to save you the trouble.”",
    "excuse:other": "“I had something to see to.”",
    "excuse:grudge": "“That is all in the past. We had made it up.”",
    "excuse:urgent": "“I never saw it. I was going to be told in the morning.”",
    "excuse:mark": "“It must be true of hundreds of people.”",
    "excuse:seen": "“The light was bad. It is an honest mistake.”",
    "excuse:pockets": "“I found it, and was bringing it to you.”",
    "excuse:whisper": "“I was only trying to be a comfort.”",
    "excuse:slip": "“I must have overheard somebody.”",
    "concede:outing": "“Yes, I went. It was foolish, and I am sorry.”",
    "concede:grudge": "“Yes, I had. I shall not pretend to be sorry.”",
    "concede:urgent": "“It is all true. I know how it looks.”",
    "concede:mark": "“Yes, it fits me. I should suspect me too.”",
    "concede:seen": "“I was near there. I was afraid to say so.”",
    "concede:pockets": "“I took it. I was frightened.”",
    "concede:whisper": "“Yes, I did. I was afraid of being blamed.”",
    "concede:slip": "“I have been prying. I am sorry.”",
    "brazen:outing": "“I go where I please. Is that forbidden now?”",
    "brazen:grudge": "“Who had not? Is that really all that you have?”",
    "brazen:urgent": "“How dare you read that out!”",
    "brazen:mark": "“And you call that evidence?”",
    "brazen:seen": "“That is a lie, and you should know better.”",
    "brazen:pockets": "“I never saw it before in my life.”",
    "brazen:whisper": "“I shall talk to whom I like.”",
    "brazen:slip": "“I said no such thing.”",
    "blame": "“You should be asking {name} about that.”",
    "vouch": "“{Name} will speak for me.”",
    "heard": "“I heard {name}.”",
    "silence": "“I heard nobody at all.”",
    "call": "“Then let {name} say it to my face.”",
    "looked_in": "“Very well. I did look in, but only for a moment.”",
    "oath": "“I swear to you that I did not do it.”",
    "truth": "Tell them the truth: that you did it, and why",
    "bribe": "“Name your price.”",
    "threat": "“Remember what I know about you.”",
    "speech": "Speak to them all: “You know me. Could I have done this?”",
    "appeal": "Look at {name}, and speak to nobody else",
    "roundabout": "Account for your evening, without naming an hour",
    "wonder": "Wonder aloud about {name}",
    "unmask": "Tell them what you have found out about {name}",
    "fond": "Speak kindly of {victim}",
    "bitter": "Speak your mind about {victim}",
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
    "furtive": "“I was creeping about because I have a secret of my own.”",
    "framed": "“Somebody put that in my pocket.”",
    "liar": "“You would take the word of {name}?”",
    "friend": "Ask {name} to swear to your story",
    "checked": "“You have seen the room yourself. Was it not as I said?”",
    "knife": "Swear that you saw {name} there",
    "speak_up": "Speak up for {name}",
}
_GISTS = {
    "excuse": "Make an excuse",
    "concede": "Own to it",
    "brazen": "Bluster",
    "ask": "Ask when it happened",
    "stick": "Stand by your story",
    "call": "Call the bluff",
    "oath": "Swear that you are innocent",
    "bribe": "Offer to pay",
    "threat": "Threaten",
    "protest": "Protest your innocence",
    "frank": "Own to the grudge",
    "checked": "Rest on your story",
    "speech": "Speak to them all",
    "nobody": "Name nobody",
}
"""For an answer in the killer's own words, into whose mouth no others should be put."""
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


def subject(trail: Trail, strike: Strike) -> str:
    return trail.plot.hidden if strike.reproach == "knew" else strike.about


def strike_text(trail: Trail, person: str, strike: Strike) -> str:
    filled = slots(trail, person, subject(trail, strike)) | {"was": "was", "has": "has"}
    if person == trail.you:
        filled |= {"name": "you", "was": "were", "has": "have"}
    return fill(POINTS[strike.reproach], filled)


def manner(trail: Trail) -> str:
    return fill(MANNERS[trail.case.stage.person[trail.sleuth].temper], slots(trail))


def errand_text(trail: Trail, errand: Errand) -> str:
    """Follows "will"."""
    subject = name_of(trail.case, errand.subject) if errand.subject else ""
    return {
        "search": f"search {subject}",
        "interview": f"question {subject}",
        "round": "ask where everybody was",
        "marks": "ask whom the evidence fits",
        "pockets": "have all pockets turned out",
        "reenact": "stage a reconstruction",
        "appeal": "call on whoever saw anything to speak",
    }[errand.what]


def question(trail: Trail, posed: Posed) -> str:
    words = _PUT[explaining.sore(posed)] if posed.puzzle == "explain" else QUESTIONS[posed.puzzle]
    return fill(words, slots(trail, about=posed.about))


def answer(trail: Trail, choice: str) -> str:
    """A choice says what it is without its question, so an old one can still be put into words."""
    case, (kind, _, subject) = trail.case, choice.partition(":")
    match kind:
        case "room":
            return f"“I was {case.stage.room[subject].at}.”"
        case "described":
            return f"Say that you were {case.stage.room[subject].at}, and describe it"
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
        case _ if choice in _ANSWERS:
            return fill(_ANSWERS[choice], slots(trail))
        case _:
            return fill(_ANSWERS[kind], slots(trail, subject or None))


def _gist(choice: str) -> str | None:
    own = choice.startswith((f"detail:{AS_FOUND}", f"detail:{AS_SEEN}"))
    return "Describe the room as you found it" if own else _GISTS.get(choice.partition(":")[0])


def label(trail: Trail, move: Move, turn: Turn | None) -> str | None:
    """None for a move that reads as it does in any seat."""

    def name(subject: str | None) -> str:
        return name_of(trail.case, str(subject))

    match move:
        case Respond(choice) if turn and turn.said and (gist := _gist(choice)):
            return fill(gist, slots(trail))
        case Respond(choice):
            return answer(trail, choice)
        case Tamper("take", clue):
            return f"Make off with {name(clue)}"
        case Tamper("hide", room=room):
            return f"Hide what you carry {trail.case.stage.room[str(room)].at}"
        case Tamper("plant", clue, person=person):
            return f"Plant {name(clue)} on {name(person)}"
        case Misdirect(room, str(person)):
            return f"Frighten {name(person)} into going to {name(room)}"
        case Misdirect(room):
            return f"Send {name(trail.sleuth)} to {name(room)}"
        case Ask(to, "person", trail.you, aside=True):
            return f"Sound out {name(to)}"
        case Bargain(to) if to not in trail.plot.watchers:
            return f"Get {name(to)} on your side"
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
