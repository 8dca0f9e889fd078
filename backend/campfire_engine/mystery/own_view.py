"""What a suspect knows when choosing what to do, in plain sentences.

It holds their secret, so it is never for a prompt that writes words. It never holds the crime:
the killer is given their alibi as anybody is given a true hour alone.
"""

from collections.abc import Iterable, Iterator

from campfire_engine.mystery import knowledge
from campfire_engine.mystery.beats import ERRANDS, Deed
from campfire_engine.mystery.case import Case
from campfire_engine.mystery.describe import describe
from campfire_engine.mystery.facts import Admission
from campfire_engine.mystery.game import Game
from campfire_engine.mystery.schemes import choices, words
from campfire_engine.mystery.view import labels
from campfire_engine.text.grammar import listed, spoken


def knows(game: Game, person: str) -> list[str]:
    return [
        *_own_affairs(game, person),
        *_evening(game, person),
        *_learned_tonight(game, person),
    ]


def has_seen(game: Game, person: str, deeds: Iterable[Deed]) -> Iterator[str]:
    """The truth of what they did or had a part in, and only the signs of the rest."""
    for deed in deeds:
        if person == deed.who or deed.did not in words.HIDDEN:
            yield words.truth(game.case, deed, you=person)
        elif person == deed.target and deed.did in words.TO_THEIR_FACE:
            yield words.truth(game.case, words.as_heard(deed), you=person)
        elif sign := words.sign(game.case, deed, you=person):
            yield sign


def suspicions(game: Game, person: str) -> Iterator[str]:
    """Whom they suspect, most first, each with the weightiest reason."""
    stage, state = game.case.stage, game.state
    doubts = {of: n for of in stage.person if (n := state.suspicion.get((person, of), 0)) > 0}
    for other in sorted(doubts, key=doubts.__getitem__, reverse=True):
        reasons = (each for each in state.reasons if each.of == other and person in each.by)
        main = max(reasons, key=lambda each: each.weight)
        why = labels.reason(game, other, main.why, main.time, you=None)
        yield f"{stage.called(other)}, because {stage.called(person)} {why}."


def provocations(game: Game, person: str) -> list[Deed]:
    """The deeds that they could answer now. What came of an errand is told with the errand."""
    deeds = game.state.deeds
    causes = {n for chain in choices.answers(game) for n in chain.get(person, {}).values()}
    earlier = (deed.cause for n, deed in enumerate(deeds) if n in causes)
    causes |= {n for n in earlier if n is not None and deeds[n].did in ERRANDS}
    return [deed for n, deed in enumerate(deeds) if n in causes]


def _own_affairs(game: Game, person: str) -> Iterator[str]:
    case, secret = game.case, game.case.secrets[person]
    if person in game.state.clean:
        aside = f"in private, to {case.stage.called(game.seat)}"
        how = "before everyone" if _is_out(game, person) else aside
        yield f"Your secret, which you have owned up to {how}: {secret.summary}"
    else:
        yield f"Your secret, which you have not told: {secret.summary}"
    if secret.time and secret.cover:
        room = case.stage.room[knowledge.stay(case, person, secret.time).room]
        yield f"That is why you were really alone {room.at} at {spoken(secret.time)}."
    if grudge := case.grudges.get(person):
        yield f"What you had against {case.stage.victim.called}: {grudge.summary}"


def _is_out(game: Game, person: str) -> bool:
    return any(
        len(kept.known_by) > 2
        for entry, kept in game.state.records.items()
        if any(isinstance(fact, Admission) and fact.person == person for fact in entry.facts)
    )


def _evening(game: Game, person: str) -> Iterator[str]:
    case, clean = game.case, game.state.clean
    for time in case.stage.times:
        told = knowledge.account(case, person, time, clean)
        company = f"with {_names(case, told.company)}" if told.company else "alone"
        place = case.stage.room[told.room].at
        story = f"at {spoken(time)} you were {place}, {company}."
        if second := _second_story(game, person, time):
            yield f"You first said that {story} As you now tell it, you were {second}."
        else:
            yield f"As you tell it, {story}"
        for placed, sound in knowledge.overheard(case, person, time, clean=(person,)):
            who, where = case.stage.called(placed.person), case.stage.room[placed.room].at
            yield f"At {spoken(time)} you heard {who} next door, {where}, {sound.doing}."


def _second_story(game: Game, person: str, time: str) -> str | None:
    """Only once it is told, since to have one ready for the hour of the death marks the killer."""
    case, state = game.case, game.state
    lying = knowledge.cover(case, person, time, state.clean)
    if not (lying and knowledge.second_story(case, person, time) in state.records):
        return None
    stay = case.fallback[person, time]
    return f"{case.stage.room[stay.room].at}, {stay.doing}"


def _learned_tonight(game: Game, person: str) -> Iterator[str]:
    case, state = game.case, game.state
    own = knowledge.motive(case, person) if person in case.grudges else None
    for entry, kept in state.records.items():
        if person in kept.known_by and entry.source != person and entry != own:
            teller = entry.source and entry.text and case.stage.called(entry.source)
            yield f"{f'From {teller}' if teller else 'You have learned'}: {describe(case, entry)}"
    for deed in state.deeds:
        if (deed.who, deed.did) == (person, "found"):
            owner, secret = case.stage.called(str(deed.target)), case.secrets[str(deed.target)]
            yield f"From what you found, you know {owner}'s secret: {secret.summary}"
        elif (deed.target, deed.did) == (person, "lean"):
            yield f"{case.stage.called(deed.who)} has found what would give away your secret."
    if person in state.secret_known_to:
        yield f"You know {case.stage.called(game.seat)}'s secret: {case.secrets[game.seat].summary}"


def _names(case: Case, people: tuple[str, ...]) -> str:
    return listed([case.stage.called(who) for who in people])
