"""What each trick and answer would cost, so far as the killer is able to know."""

from campfire_engine.mystery.facts import Absent, Account, Suggests
from campfire_engine.mystery.game import Game
from campfire_engine.mystery.getaway import allowed, defending, explaining, qualms, wording
from campfire_engine.mystery.getaway.casebook import (
    FREE_ABSENCES,
    FREE_HUDDLES,
    FREE_POINTINGS,
    TIES,
    Casebook,
    casebook,
)
from campfire_engine.mystery.getaway.steps import Errand, Hold, Posed, Puzzle
from campfire_engine.mystery.getaway.trail import Trail
from campfire_engine.mystery.moves import (
    Ask,
    Bargain,
    Bluff,
    Misdirect,
    Move,
    Point,
    Search,
    Show,
    Tamper,
)
from campfire_engine.text.grammar import capital, fill, listed

Outlook = tuple[str, bool | None]

_CAUTIONS: dict[Puzzle, str] = {
    "when": "Think what an innocent person would know.",
    "clue": "Which of these has the whole room heard about?",
    "remark": "Only you saw how it ended.",
    "story": "Choose a room that nobody else was in.",
    "detail": "A detail can be checked against the room. Having none is noticed.",
    "again": "Keep it straight.",
    "detail_again": "Keep it straight.",
    "broken": "A new story counts for less than a broken one. But if it breaks too, that is proof.",
    "secret": "It has nothing to do with tonight, and it can be spent only once.",
    "bluff": "Is it true? Think what has been said in your hearing.",
    "qualm": "Nobody else can hear. If this goes wrong, they will tell at the last candle.",
}
_COAXING: dict[Hold, Outlook] = {
    "won": ("{Name} would keep quiet for a friend, and lean your way in a vote.", True),
    "hired": ("{Name} would keep quiet only while you seem to be winning.", None),
    "refused": (
        "{Name} would refuse, and report it, unless you first flatter and comfort {him}.",
        False,
    ),
}
_ANSWERS = {
    "excuse": "An excuse.",
    "concede": "An admission.",
    "brazen": "Bluster.",
    "blame": "It moves a point to {name}, and makes an enemy. It rebounds if {he} is cleared.",
    "vouch": "A friend will do it once, and it takes off a point.",
    "call": "If it is a bluff, it takes off a point. But {name} will be asked.",
    "looked_in": "It counts three against you, and no witness can then add their four.",
    "silence": "If anybody claims a room next door, it counts one against you both.",
    "oath": "It is believed only while the case is too light to convict, and never by a cynic.",
    "truth": "All but a cynic will then stand by you, unless somebody else is to be charged.",
    "bribe": "Only a cynic can be bought, and will want the envelope as security.",
    "threat": "It is sure, and it makes an enemy.",
    "speech": "It moves each by one, but for your enemies.",
    "appeal": "It moves {name} by three, unless {he} is an enemy.",
    "others": "It works a little if {name}'s grudge is out, and better if {he} could not wait.",
    "frank": "It disposes of a grudge, but not of the envelope.",
    "fits": "It works if the evidence is known to fit {name}.",
    "furtive": "It gives up your secret, and excuses up to two points of creeping about.",
    "protest": "It works once, if you have two friends to cry “hear, hear”.",
    "framed": "It works only if you have not been seen creeping about.",
    "liar": "It works if {name}'s own secret is out.",
    "friend": "It works if {name} has no alibi to spoil, and your story is unbroken.",
    "checked": "It works if the room was searched, and bore out your detail.",
    "knife": "It adds two against {name}.",
    "speak_up": "It takes two off the case against {name}.",
    "own": "It costs nothing now, but you cannot then use it as an excuse if you are charged.",
    "deny": "It counts one against you.",
    "vague": "It cannot be disproved, but it counts one against you.",
}


def caution(trail: Trail, book: Casebook, posed: Posed) -> str:
    if posed.puzzle == "explain":
        return f"{wording.manner(trail)} The right tune takes off a point, but only once."
    if posed.puzzle == "next_door" and trail.story:
        rooms = trail.case.stage.room
        doors = listed([rooms[it].the for it in rooms[trail.story.room].doors])
        return f"You were next to {doors}. If a neighbour's story falls, yours falls with it."
    if posed.puzzle == "last_word":
        hostile = [trail.case.stage.called(who) for who in defending.convicting(trail, book)]
        return f"{capital(listed(hostile)) or 'Nobody'} would convict, and it takes two."
    return _CAUTIONS.get(posed.puzzle, "")


def of_trick(trail: Trail, book: Casebook, move: Move) -> Outlook:
    text, works = _trick(trail, book, move)
    person = getattr(move, "to", None) or getattr(move, "suspect", None)
    return fill(text, wording.slots(trail, person or getattr(move, "person", None))), works


def folly(game: Game, move: Move) -> str | None:
    """Why a move on somebody is bound to go wrong, if the killer is able to know that it is."""
    if not isinstance(move, Bargain | Bluff | Point | Tamper):
        return None
    text, works = of_trick(Trail.of(game), casebook(game), move)
    return text if works is False else None


def _trick(trail: Trail, book: Casebook, move: Move) -> Outlook:
    match move:
        case Search(room) if trail.bait and trail.bait.room == room:
            text = "A thread would count two against you, and walking into a trap three."
            return text, trail.bait.real
        case Misdirect(_, str(person)) if trail.bait:
            if person in trail.game.state.clean or trail.lean(person) > 0:
                return "{Name} has no secret left to fear for, or no trust in you.", False
            text = "If it is a trap, it ties {name} to the deed, and counts one against you."
            return text, not trail.bait.real and person in book.left
        case Misdirect(room) if _points_elsewhere(trail, book, room):
            return "What lies there would tie somebody else to the deed.", True
        case Search(room):
            seen = trail.has_seen(room)
            gain = "You know what is there." if seen else "You see what it holds, and may take it."
            return gain + _outing(trail, room), not seen
        case Tamper("take", str(clue)):
            going = _outing(trail, str(trail.case.clue[clue].room)) * allowed.cost(trail, move)
            return f"It leaves a sign there, and you must then be rid of it.{going}", True
        case Tamper("hide", room=str(room)):
            safe = Errand("search", room) in trail.done
            risk = (
                "{Sleuth} has already searched there." if safe else "{Sleuth} may yet look there."
            )
            return risk + _outing(trail, room), safe or None
        case Tamper(person=person) if person not in book.left:
            return "{Name} has been cleared, so it would be seen for a plant.", False
        case Tamper(person=str(person)) if trail.would_crack(person):
            text = "{Name} would break down and tell {his} secret, which may well clear {him}."
            return text, False if book.holds(person, "lied") else None
        case Tamper(person=person):
            text = "Once found, it ties {name} to the deed, and counts two against you."
            return text + " {Name} may be who saw you." * (person in trail.watchers), True
        case Misdirect():
            return "It buys a candle. If nothing there matters, it counts one against you.", None
        case Bargain(trail.sleuth) | Bluff(trail.sleuth):
            return "{Sleuth} cannot be bought or frightened, and will make a note of it.", False
        case Ask(to):
            return (
                "You learn whether {name} saw you, and where {his} secret lies.",
                to in trail.watchers,
            )
        case Bargain(to) if trail.coaxed(to) == "refused" and trail.feeling(to) == -1:
            return "{Name} is thawing. One more kindness, of another sort, would do it.", False
        case Bargain(to) if trail.coaxed(to) == "refused" and trail.feeling(to) > 0:
            return "{Name} has something against you, and would refuse, and report it.", False
        case Bargain(to):
            text, works = _COAXING[trail.coaxed(to)]
            if trail.count("huddled") == FREE_HUDDLES:
                return f"{text} A second quiet word counts one against you.", works and None
            return text, works
        case Bluff():
            return "It holds until {sleuth} finds the same clue. It makes an enemy.", True
        case Show(trail.sleuth):
            return "{Sleuth} loses a candle, and it counts one against you.", None
        case Show():
            return (
                "It halves {name}'s word against you, but may clear {him}. It makes an enemy.",
                None,
            )
        case Point(suspect) if suspect not in book.left:
            return "{Name} has been cleared. It would only make an enemy.", False
        case Point(suspect):
            if trail.count("pointed") >= FREE_POINTINGS:
                return "It adds to the case against {name}, but you are getting too eager.", None
            tied = book.holds(suspect, *TIES) or bool(trail.carried_by(suspect))
            return "It adds to the case against {name}, and makes an enemy.", tied or None
        case _:
            return "It costs nothing but the candle.", None


def _outing(trail: Trail, room: str) -> str:
    if trail.due_in(Errand("search", room)) == 1:
        return " You would meet {sleuth} in the doorway."
    if trail.bait and trail.bait.room == room:
        return " The room may be watched."
    left = FREE_ABSENCES - trail.count("absent")
    if left > 0:
        return f" Absences that will pass: {left}."
    return " A fourth absence counts two against you." * (left == 0)


def _points_elsewhere(trail: Trail, book: Casebook, room: str) -> bool:
    seen = (c for c in trail.lying_in(room) if trail.knows(trail.you, c))
    named = (f.person for c in seen for f in c.facts if isinstance(f, Suggests))
    return any(who in book.left and who != trail.you for who in named)


def of_answer(trail: Trail, book: Casebook, choice: str) -> Outlook:
    """Whether a trap's answer is safe is for the player to see. Only on easy is it spelt out."""
    kind, _, subject = choice.partition(":")
    works = _works(trail, book, kind, subject)
    if kind == "room":
        return _of_room(trail, book, subject), works
    person = subject if subject in trail.others else None
    text = fill(_ANSWERS.get(kind, ""), wording.slots(trail, person))
    if kind == "heard":
        text = _of_neighbour(trail, book, subject)
    elif kind in ("excuse", "concede", "brazen") and explaining.is_worn_out(trail, kind):
        text += " It has worked once already."
    elif kind in ("blame", "name") and trail.count("pointed") >= FREE_POINTINGS:
        text += " You are getting too eager, and it would count one against you."
    elif kind == "name":
        text = fill("It adds one against {name}, and makes an enemy.", wording.slots(trail, person))
    elif kind == "knife" and not works:
        text = "There is too much against you. It would turn the charge on you instead."
    if trail.plot.difficulty == "easy" and works is False and not text and kind != "evade":
        text = "You have a bad feeling about this one."
    return text.strip(), works


def _works(trail: Trail, book: Casebook, kind: str, subject: str) -> bool | None:
    assert trail.posed
    puzzle, story = trail.posed.puzzle, trail.story
    match kind:
        case _ if puzzle in ("why", "how", "where"):
            return defending.relief(trail, book, puzzle, f"{kind}:{subject}") > 0
        case "blame" | "name" if trail.count("pointed") >= FREE_POINTINGS:
            return False
        case _ if puzzle == "explain":
            return explaining.relief(trail, book, f"{kind}:{subject}") > 0
        case _ if puzzle == "qualm":
            framing = kind == "truth" and defending.scapegoat(book) is not None
            return qualms.outcome(trail, book, kind) != "wavering" and not framing
        case _ if puzzle == "last_word":
            return len(defending.convicting(trail, book, f"{kind}:{subject}".rstrip(":"))) < 2
        case "heard":
            return subject in book.neighbours(trail.you) and trail.lean(subject) <= 0
        case "silence":
            return None if book.neighbours(trail.you) else True
        case "call":
            knows = subject in trail.watchers or trail.holds.get(subject) == "refused"
            return not (knows and qualms.breaks(trail, book, subject, at_the_last=False))
        case "looked_in":
            return False
        case "ask" | "hour":
            return kind == "ask"
        case "clue":
            return trail.is_public(trail.case.clue[subject])
        case "remark":
            return int(subject) != trail.plot.giveaway
        case "room" if puzzle == "again" and story:
            return subject == story.room
        case "room":
            return False if _claimant(trail, subject) else trail.has_seen(subject) or None
        case "detail" | "vague" if puzzle == "detail_again" and story:
            return subject == story.thing
        case "detail" if story:
            if trail.knows_false(subject):
                return False
            return trail.has_seen(story.room) or None
        case "knife":
            return book.weight(trail.you) < trail.convicts_at
        case "name":
            return subject in book.left
        case _:
            return False if kind == "evade" else None


def _of_neighbour(trail: Trail, book: Casebook, person: str) -> str:
    words = "{Name} claims {room}." if book.story(person) else "{Name} has given no account."
    words += " That story is broken." * book.holds(person, "lied")
    words += " {He} is your enemy." * (trail.lean(person) > 0)
    return fill(words, wording.slots(trail, person, book.story(person) or ""))


def _claimant(trail: Trail, room: str) -> str | None:
    told = ((c.source, c.fact) for c in trail.game.claims if isinstance(c.fact, Account | Absent))
    there = (who for who, it in told if (it.time, it.room) == (trail.hour, room))
    return next((who for who in there if who != trail.you), None)


def _of_room(trail: Trail, book: Casebook, room: str) -> str:
    if trail.posed and trail.posed.puzzle == "again" and trail.story:
        return ""
    if who := _claimant(trail, room):
        return fill("{Name} claims it.", wording.slots(trail, who))
    return "You know how it looks." if trail.has_seen(room) else "You have not seen it."
