"""What answers each of the accused's defences, and what the charge has got right."""

from collections.abc import Container, Sequence

from campfire_engine.mystery.beats import Defence
from campfire_engine.mystery.facts import (
    Account,
    Bears,
    Betrays,
    Entry,
    Inferred,
    Lied,
    Means,
    Motive,
    Present,
    Revised,
    Urgent,
)
from campfire_engine.mystery.game import Game


def beaten_by(game: Game, accused: str, defence: Defence, entries: Sequence[Entry]) -> Entry | None:
    tells = {"why": _gives_a_reason, "how": _shows_how, "where": _breaks_the_alibi}[defence]
    return next((entry for entry in entries if tells(game, accused, entry)), None)


def answers(game: Game, accused: str, defence: Defence, name: str) -> bool:
    """Whether one entry would do. Only an insight already drawn counts, or citing all would pay."""
    return beaten_by(game, accused, defence, [game.notebook[name]]) is not None


def best_answer(game: Game, accused: str, defence: Defence, among: Container[str]) -> str | None:
    """The latest that would do, since the catch is a better last word than another's alibi."""
    latest = (name for name in reversed(game.notebook) if name in among)
    return next((name for name in latest if answers(game, accused, defence, name)), None)


def credit(game: Game, defence: Defence) -> bool | None:
    """Whether the motive or the method was shown. None in a case that has none to find."""
    case, charge = game.case, game.state.charge
    assert charge
    if not (case.has_urgency if defence == "why" else case.has_means):
        return None
    beaten = any(it.beaten for it in game.state.rebuttals if it.defence == defence)
    if (name := charge.why if defence == "why" else charge.how) is None:
        return beaten and charge.accused == case.crime.killer
    entry = game.notebook[name]
    # The old grudge, or the weapon, is a fair start if the answer to the defence completes it.
    start = Motive(charge.accused) in entry.facts if defence == "why" else _is_weapon(game, entry)
    right = answers(game, charge.accused, defence, name) or (start and beaten)
    return right and charge.accused == case.crime.killer


def is_cornered(game: Game) -> bool:
    """Only the killer's last defence can be broken, since an innocent would come clean."""
    return any(it.beaten for it in game.state.rebuttals if it.defence == "where")


def is_given_up(game: Game, lie: Lied) -> bool:
    since = (claim.fact for claim in game.claims if isinstance(claim.fact, Revised))
    return any(
        (it.person, it.time) == (lie.person, lie.time) and it.room != lie.room for it in since
    )


def _gives_a_reason(game: Game, accused: str, entry: Entry) -> bool:
    return (Urgent(accused) if game.case.has_urgency else Motive(accused)) in entry.facts


def _shows_how(game: Game, accused: str, entry: Entry) -> bool:
    if game.case.has_means:
        return Means() in entry.facts
    marked = any(
        isinstance(f, Betrays) or (isinstance(f, Bears) and f.has and f.person == accused)
        for f in entry.facts
    )
    return marked or _is_weapon(game, entry)


def _is_weapon(game: Game, entry: Entry) -> bool:
    return entry.clue is not None and game.case.clue[entry.clue].room is None


def _breaks_the_alibi(game: Game, accused: str, entry: Entry) -> bool:
    """The killer's story is broken, or else everybody but the killer is accounted for."""
    crime = game.case.crime
    if accused != crime.killer:
        return False
    for fact in entry.facts:
        match fact:
            case Lied(person, time) if (person, time) == (accused, crime.time):
                # A story that they have given up tells against them only as one lie of two.
                return not is_given_up(game, fact) or bool(game.reasoning.catches)
            case Present(person) | Inferred("caught" | "last_left", person) if person == accused:
                return True
            case Account(person) | Revised(person) if person == accused and game.left == (accused,):
                return not game.reasoning.catches
    grounds = {claim for why in game.cleared.values() if not why.catch for claim in why.claims}
    by_elimination = all(game.reasoning.elimination(w) for w in game.suspects if w != accused)
    return by_elimination and not grounds.isdisjoint(entry.claims)
