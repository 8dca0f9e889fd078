"""A deduction in words: as the player puts it to the room, and as the reveal sets it out."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence

from campfire_engine.core.rng import Rng
from campfire_engine.deduction.deduce import Catch, Clearance, Reasoning
from campfire_engine.mystery.case import Case
from campfire_engine.mystery.describe import describe_fact, name_of
from campfire_engine.mystery.facts import (
    Account,
    Admission,
    Bears,
    Betrays,
    Claim,
    Died,
    Entry,
    Inferred,
    Lied,
    Placed,
    Present,
    Staged,
)
from campfire_engine.text.grammar import capital, listed, person_slots, spoken

Cleared = Mapping[str, Clearance]

_TWO_LIES = (
    "A secret accounts for one of those, and only a murder for two.",
    "Anybody might have one thing to hide tonight, but only the killer has two.",
    "Shame would explain one of those, and it takes a murder to explain the other.",
    "One of those covers an embarrassment, and the other covers a murder.",
    "An innocent person would have had only the one thing to hide.",
)
_TRICKED = (
    "They were all meant to be taken in by {}, you tell them.",
    "You begin with {}, which somebody arranged for their benefit.",
    "First, you say, they must forget {}. That was theatre.",
    "You ask them not to think about {}, since the killer was so anxious that they should.",
    "You admit that you were nearly fooled by {}, as you were meant to be.",
)


def hour_claims(cleared: Cleared) -> list[Claim]:
    return list(dict.fromkeys(claim for why in cleared.values() for claim in why.hours))


def hour(case: Case, cleared: Cleared) -> str:
    """When the death was, as far as anybody's clearing rests on it."""
    times = Reasoning(hour_claims(cleared), case.stage.times).open_times()
    return f"{capital(describe_fact(case, Died(tuple(times))))}."


def clearing(case: Case, seat: str | None, who: str, why: Clearance) -> str:
    if why.catch:
        return f"It cannot be {case.stage.called(who)}. {catching(case, why.catch)}"
    if why.mark:
        betrays, lacks = (describe_fact(case, claim.fact) for claim in why.mark)
        return f"{capital(betrays)}, and {lacks}."
    places = [place for claim in why.alibis if (place := _alibi(case, seat, claim))]
    return f"{case.stage.called(who)} {listed(places) or 'could not have been there'}."


def catching(case: Case, catch: Catch, *, moral: bool = True) -> str:
    """The moral is worth drawing once, when the case is summed up."""
    name = capital(case.stage.called(catch.person))
    if len(catch.claims) == 1:
        return f"{name} was there when {case.stage.victim.called} died, and has denied it."
    other, broken = (claim.fact for claim in catch.claims)
    first, then = (spoken(getattr(fact, "time", "")) for fact in (other, broken))
    if isinstance(other, Admission):
        # They may have come clean before anybody heard their cover story.
        both = f"owned to a secret at {first}, and has lied about {then} as well"
    elif first == then:
        return f"{name} has told two stories about {then}, and both are false."
    else:
        both = f"lied about {first}, and again about {then}"
    drawn = f" {_one_of(case, _TWO_LIES)}"
    return f"{name} has {both}.{drawn * moral}"


def confession(case: Case, notebook: Iterable[Entry]) -> str:
    """It owns to the mistake that the player really caught, or else to a mark that they found."""
    facts = [(entry, fact) for entry in notebook for fact in entry.facts]
    slips = [
        case.wordings[fact.thing].slip
        for entry, fact in facts
        if isinstance(fact, Inferred) and fact.thing in case.wordings
        if any(isinstance(f, Lied | Present) and _of_the_murder(case, f) for f in entry.facts)
    ]
    slips += [case.marks[fact.mark].slip for _, fact in facts if isinstance(fact, Betrays)]
    return " ".join([case.crime.confession, *[slip for slip in slips if slip][:1]])


def _of_the_murder(case: Case, broken: Lied | Present) -> bool:
    then = isinstance(broken, Present) or broken.time == case.crime.time
    return then and broken.person == case.crime.killer


def summation(case: Case, seat: str, cleared: Cleared) -> Iterator[str]:
    """The hour, then the alibis, and last the marks."""

    def names(people: list[str]) -> str:
        return listed([case.stage.called(who) for who in people])

    if hour_claims(cleared):
        yield hour(case, cleared)
    lacking: dict[Claim, list[str]] = defaultdict(list)
    together: dict[tuple[str, str], list[str]] = defaultdict(list)
    for who, why in cleared.items():
        match why:
            case Clearance(mark=(betrays, _)):
                lacking[betrays].append(who)
            case Clearance(alibis=(Claim(_, Account(_, time, room)),)):
                together[room, time].append(who)
            case _:
                yield clearing(case, seat, who, why)
    for (room, time), (first, *rest) in together.items():
        where = f"{case.stage.room[room].at} at {spoken(time)}"
        several = f"{names([first, *rest])} were together {where}."
        yield several if rest else clearing(case, seat, first, cleared[first])
    for betrays, people in lacking.items():
        yield f"{capital(describe_fact(case, betrays.fact))}, which rules out {names(people)}."


def tricks(case: Case, claims: Iterable[Claim]) -> Iterator[str]:
    """The lures that have been found, and seen through."""
    facts = dict.fromkeys(claim.fact for claim in claims)
    lures = (case.clue[fact.clue] for fact in facts if isinstance(fact, Staged))
    names = [lure.name for lure in lures if facts.keys() & lure.facts]
    if names and not case.crime.delayed:
        yield _one_of(case, _TRICKED).format(listed(names))


def fit(case: Case, who: str, claims: Iterable[Claim]) -> str:
    """That they are known to share the killer's marks, if they are."""
    facts = {claim.fact for claim in claims}
    marks = [name for name in case.marks if Betrays(name) in facts]
    if not marks or not all(Bears(who, name, True) in facts for name in marks):
        return ""
    him = person_slots("", case.stage.person[who].pronoun)["him"]
    return f"And everything that you know of the killer is true of {him}."


def _one_of(case: Case, wordings: Sequence[str]) -> str:
    """The same throughout a case, so that the notebook and the reveal agree."""
    return Rng(case.title, case.crime.killer, case.crime.time).pick(wordings)


def _alibi(case: Case, seat: str | None, claim: Claim) -> str | None:
    match claim.fact:
        case Account(witness, time, room):
            company = name_of(case, witness, seat)
            return f"was {case.stage.room[room].at} with {company} at {spoken(time)}"
        case Admission(_, str(time), str(room)):
            return f"has owned up to being {case.stage.room[room].at} at {spoken(time)}"
        case Placed(_, time, room):
            return f"was {case.stage.room[room].at} at {spoken(time)}"
        case _:
            return None
