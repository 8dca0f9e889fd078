"""How the evening came out: who won, what was done in the dark, and the morning's front page."""

from collections.abc import Callable, Iterator
from typing import Literal

from campfire_engine.mystery.view import ViewBuilder
from campfire_engine.mystery.view.schema.reveal import Reveal
from campfire_engine.party.evening import ROUNDS, TELEVISION
from campfire_engine.party.log import Feat, Sabotage
from campfire_engine.party.phrases import Phrase, phrase
from campfire_engine.party.state import Party

Side = Literal["detectives", "accomplice", "nobody"]


def truth(party: Party) -> Reveal:
    revealed = ViewBuilder(TELEVISION, watched=True).view(party.game).reveal
    assert revealed
    return revealed


def caught(party: Party) -> bool:
    return bool((verdict := party.game.state.verdict) and verdict.named)


def unmasked(party: Party) -> bool:
    state = party.state
    return state.accomplice is not None and state.pointed_at == state.accomplice


def winner(party: Party) -> Side:
    """The detectives must name the culprit, and be right about whether a friend helped, and who."""
    state = party.state
    if caught(party) and state.pointed_at == state.accomplice:
        return "detectives"
    return "accomplice" if state.accomplice else "nobody"


def winners(party: Party) -> tuple[str, ...]:
    state, side = party.state, winner(party)
    sides = {s: "accomplice" if s == state.accomplice else "detectives" for s in state.detectives}
    return tuple(seat for seat in sides if sides[seat] == side)


def headline(party: Party) -> Phrase:
    state, verdict = party.state, party.game.state.verdict
    assert verdict
    stage = party.game.case.stage
    if state.accomplice:
        ending = "unmasked" if unmasked(party) else "hidden"
    else:
        ending = "wronged" if state.pointed_at else "alone"
    return phrase(
        f"headline-{'caught' if verdict.named else 'free'}-{ending}",
        culprit=stage.called(party.game.case.crime.killer),
        accused=stage.called(verdict.accused),
        guest=state.names.get(state.accomplice or state.pointed_at or "", ""),
    )


def story(party: Party) -> Phrase:
    """The front page's first paragraph. It tells a proof from a lucky guess."""
    state, verdict, stage = party.state, party.game.state.verdict, party.game.case.stage
    assert verdict
    honest = tuple(state.names[seat] for seat in state.detectives if seat != state.accomplice)
    how = "wrong" if not verdict.named else "proved" if verdict.proved else "guessed"
    return phrase(
        f"story-{how}",
        guests=honest,
        count=len(honest),
        culprit=stage.called(party.game.case.crime.killer),
        accused=stage.called(verdict.accused),
        beaten=sum(it.beaten for it in party.game.state.rebuttals),
    )


def deed(party: Party, act: Sabotage) -> Phrase:
    state, case = party.state, party.game.case
    stage, clue = case.stage, next(iter(act.clues), None)
    return phrase(
        f"deed-{act.act}",
        round=act.round,
        by="guest" if state.accomplice else "culprit",
        guest=state.names.get(state.accomplice or "", ""),
        culprit=stage.called(case.crime.killer),
        clue=clue.name if clue else "",
        in_room=stage.room[str(clue.room)].at if clue else "",
        suspect="" if act.act == "bury" else stage.called(act.target),
    )


def fibs(party: Party) -> Iterator[Phrase]:
    """Each time that a guest said that a room was bare, and it was not."""
    state, stage = party.state, party.game.case.stage
    for visit in state.visits:
        same_round = (it for it in state.visits if it.round == visit.round)
        taken = {find for it in same_round for find in (it.carried, it.pocketed)}
        guest, room = state.names[visit.seat], stage.room[visit.room].at
        if visit.pocketed:
            yield phrase("fib-pocket", guest=guest, in_room=room, round=visit.round)
        elif visit.carried is None and (left := set(visit.seen) - taken):
            yield phrase("fib", guest=guest, in_room=room, count=len(left), round=visit.round)


def awards(party: Party) -> dict[str, Phrase]:
    """A line for every guest. Each award goes to whoever did most to earn it and has none yet."""
    state, culprit = party.state, party.game.case.crime.killer
    rounds = range(1, ROUNDS + 1)

    def picks(poll: str, seat: str, choice: str | None) -> int:
        return sum(state.votes(f"{poll}.{n}").get(seat) == choice for n in rounds if choice)

    def feats(feat: Feat) -> Callable[[str], int]:
        return lambda seat: sum(state.feats[seat, feat, n] for n in rounds)

    merits: dict[str, Callable[[str], int]] = {
        "wronged": lambda seat: int(seat == state.pointed_at),
        "brains": feats("insight"),
        "objection": lambda seat: sum(it.sustained for it in state.rulings if it.seat == seat),
        "eye": lambda seat: picks("watch", seat, state.accomplice),
        "nose": lambda seat: picks("hunch", seat, culprit),
        "theorist": feats("misstep"),
        "bloodhound": lambda seat: sum(bool(it.carried) for it in state.visits if it.seat == seat),
        "inquisitor": feats("question"),
    }
    given: dict[str, tuple[str, int]] = {}
    if state.accomplice:
        given[state.accomplice] = "mastermind" if winner(party) == "accomplice" else "rumbled", 0
    for award, merit in merits.items():
        waiting = [seat for seat in state.detectives if seat not in given]
        if waiting and merit(best := max(waiting, key=merit)):
            given[best] = award, merit(best)
    for n, seat in enumerate(seat for seat in state.names if seat not in given):
        given[seat] = "gallery" if state.votes("guess").get(seat) == culprit else "support", n % 3
    return {
        seat: phrase(f"award-{given[seat][0]}", guest=name, count=given[seat][1])
        for seat, name in state.names.items()
    }


def speech(party: Party) -> Iterator[Phrase]:
    """The reveal, as the host reads it. The television turns its pages by these ids."""
    state = party.state
    if state.roles and state.roles.lineups:
        pointed = state.names.get(state.pointed_at or "")
        yield phrase("reveal-pointed", guest=pointed) if pointed else phrase("reveal-no-finger")
        helper = state.names.get(state.accomplice or "")
        yield phrase("reveal-accomplice", guest=helper) if helper else phrase("reveal-nobody")
        yield from (deed(party, act) for act in state.sabotage)
        yield from list(fibs(party))[:ROUNDS]
    if not truth(party).proved:
        # A room that has proved it has just heard every step.
        yield phrase("proof-begins")
        yield from gist(party)
    yield phrase("paper-begins", paper=party.game.case.stage.newspaper)
    yield headline(party)
    yield phrase("winner", side=winner(party), guests=_names(party, winners(party)))
    honours = awards(party)
    yield from (honours[seat] for seat in state.detectives)
    yield phrase("goodnight")


def gist(party: Party) -> tuple[Phrase, ...]:
    steps, stage = truth(party).proof, party.game.case.stage
    cleared = [n for n, step in enumerate(steps) if step.clears]
    told = [phrase("proof-step", text=step.text) for step in steps]
    if cleared:
        names = tuple(stage.called(str(steps[n].clears)) for n in cleared)
        told[cleared[0] : cleared[-1] + 1] = [phrase("proof-cleared", suspects=names)]
    return tuple(told)


def _names(party: Party, seats: tuple[str, ...]) -> tuple[str, ...]:
    return tuple(party.state.names[seat] for seat in seats)
