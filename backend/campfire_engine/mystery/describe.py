"""Entries and facts in plain words, for the notebook and the proof."""

from campfire_engine.mystery.case import Case
from campfire_engine.mystery.facts import (
    VICTIM,
    Absent,
    Account,
    Admission,
    Bears,
    Betrays,
    Claim,
    Died,
    DiedIn,
    Entry,
    Exposes,
    Fact,
    Inferred,
    Lead,
    Lied,
    Means,
    Motive,
    Piece,
    Placed,
    Present,
    Revised,
    Staged,
    Suggests,
    Urgent,
)
from campfire_engine.text.grammar import capital, listed, spoken


def name_of(case: Case, subject: str, seat: str | None = None) -> str:
    """A person, a room or a clue, as it stands in a sentence."""
    if subject == seat:
        return "you"
    if subject in case.stage.person or subject == VICTIM:
        return case.stage.called(subject)
    return case.stage.room[subject].the if subject in case.stage.room else case.clue[subject].name


def describe(case: Case, entry: Entry, seat: str | None = None) -> str:
    """What the notebook says. For a clue that is what was seen, and never what it means."""
    if entry.text and isinstance(story := next(iter(entry.facts), None), Account):
        now = "Now " if any(isinstance(fact, Revised) for fact in entry.facts) else ""
        return f"{now}{describe_claim(case, Claim(entry.source, story), seat)} “{entry.text}”"
    if entry.text and not any(isinstance(fact, Admission) and fact.time for fact in entry.facts):
        return entry.text
    plain = _findings(case, entry, seat) or " ".join(
        [
            describe_claim(case, claim, seat)
            for claim in entry.claims
            if not isinstance(claim.fact, Revised)
        ]
    )
    return f"{entry.text} {plain}" if entry.text else plain


def _findings(case: Case, entry: Entry, seat: str | None) -> str | None:
    """Several facts about one person, as one sentence."""
    room = case.stage.room
    match entry.facts:
        case _ if entry.source:
            return None
        case (Died((time,)), DiedIn(where)):
            return f"{case.stage.victim.called} died {room[where].at}, at {spoken(time)}."
        case (Placed(person), Placed(), *_) as facts if person != seat:
            stops = [f for f in facts if isinstance(f, Placed) and f.person == person]
            route = listed([f"{room[stop.room].at} at {spoken(stop.time)}" for stop in stops])
            return f"{name_of(case, person)} was {route}." if len(stops) == len(facts) else None
        case _:
            return None


def describe_claim(case: Case, claim: Claim, seat: str | None = None) -> str:
    def who(person: str) -> str:
        return name_of(case, person, seat)

    def at(room: str, time: str) -> str:
        return f"{case.stage.room[room].at} at {spoken(time)}"

    match claim:
        case Claim(str(source), Account(_, time, room, company)):
            others = f"with {listed([who(person) for person in company])}" if company else "alone"
            words = f"{who(source)} claims to have been {at(room, time)}, {others}"
        case Claim(str(source), Placed(person, time, room)):
            words = f"{who(source)} heard {who(person)} {at(room, time)}"
        case Claim(str(source), Absent(person, time, room)):
            was = "were" if person == seat else "was"
            words = f"{who(source)} was {at(room, time)}, and says {who(person)} {was} not"
        case Claim(str(source), Lead(person, subject)):
            words = f"{who(source)} says to ask {who(person)} about {who(subject)}"
        case Claim(str(source), fact) if not isinstance(fact, Admission):
            words = f"{who(source)} says that {describe_fact(case, fact, seat)}"
        case _:
            words = describe_fact(case, claim.fact, seat)
    return f"{capital(words)}."


def describe_fact(case: Case, fact: Fact, seat: str | None = None) -> str:
    """A clause that states the fact."""
    victim = case.stage.victim.called

    def who(person: str) -> str:
        return name_of(case, person, seat)

    def was(person: str, room: str, time: str, present: bool = True) -> str:
        verb = ("were" if person == seat else "was") + ("" if present else " not")
        return f"{who(person)} {verb} {case.stage.room[room].at} at {spoken(time)}"

    match fact:
        case Account(person, time, room, company):
            others = f"with {listed([who(other) for other in company])}" if company else "alone"
            return f"{was(person, room, time)}, {others}"
        case Admission(person, time, room):
            if time and room:
                return f"in truth {was(person, room, time)}, alone"
            return f"{who(person)} has come clean"
        case Placed(person, time, room):
            return was(person, room, time)
        case Absent(person, time, room):
            return was(person, room, time, present=False)
        case Died(times) if case.crime.delayed and len(times) == 1:
            return f"the deed was done at {spoken(times[0])}"
        case Died(times):
            ruled_out = [spoken(time) for time in case.crime.window if time not in times]
            if ruled_out and not set(times) <= set(case.crime.window):
                return f"{victim} did not die at {listed(ruled_out, 'or')}"
            return f"{victim} died at {listed([spoken(time) for time in times], 'or')}"
        case DiedIn(room):
            return f"{victim} died {case.stage.room[room].at}"
        case Betrays(mark):
            return f"the killer {case.marks[mark].trait}"
        case Bears(person, mark, has):
            trait = case.marks[mark].trait if has else case.marks[mark].lack
            return f"{case.stage.called(person)} {trait}"
        case Exposes(person):
            return f"{case.stage.called(person)} is hiding something"
        case Motive(person):
            return f"{who(person)} had a grudge against {victim}"
        case Lead(person, subject):
            return f"{who(person)} may know about {who(subject)}"
        case Suggests(person, time, room):
            seems = spoken(time) if time else who(person or room or VICTIM)
            return f"it seems to point to {seems}"
        case Staged(clue):
            return f"{who(clue)} cannot be taken at face value"
        case Revised(person, time):
            return f"{who(person)} has changed the story of {spoken(time)}"
        case Urgent(person):
            return f"{who(person)} had a reason why it had to be tonight"
        case Means():
            return "this is how it was managed"
        case Lied(person, time, room):
            return f"{was(person, room, time, present=False)}, and lied about it"
        case Present(person):
            return f"{who(person)} was there when {victim} died"
        case Piece() | Inferred():
            return "it bears on something else"


def named_in(entry: Entry) -> tuple[str, ...]:
    """The people whom an entry plainly names. Who bears a mark counts; what betrays one cannot."""
    named: list[str] = []
    for fact in entry.facts:
        match fact:
            case Account(person, company=company):
                named += [person, *company]
            case Admission(who) | Placed(who) | Absent(who) | Bears(who) | Exposes(who):
                named.append(who)
            case Motive(who) | Lead(who) | Suggests(str(who)):
                named.append(who)
            case Urgent(who) | Lied(who) | Present(who):
                named.append(who)
    return tuple(dict.fromkeys(named))
