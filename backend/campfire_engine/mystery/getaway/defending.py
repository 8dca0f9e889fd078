"""Who is charged, what the killer can say to each part of it, and how the room would vote."""

from collections.abc import Iterator

from campfire_engine.mystery.facts import Motive, Urgent
from campfire_engine.mystery.getaway import explaining
from campfire_engine.mystery.getaway.casebook import TIES, Casebook, Strike
from campfire_engine.mystery.getaway.steps import Errand, Round
from campfire_engine.mystery.getaway.trail import Trail

ROUNDS: tuple[Round, ...] = ("why", "how", "where")

_TO_ONE, _TO_ALL = 3, 1
"""How far a last word moves one voter, or each of those who are not enemies."""


def scapegoat(book: Casebook) -> str | None:
    """The likeliest of the others whom something ties to the deed."""
    return next((who for who in book.ranked if who != book.seat and book.holds(who, *TIES)), None)


def is_certain(trail: Trail, book: Casebook) -> bool:
    return book.is_proved(trail.you) or book.weight(trail.you) >= trail.certain_at


def accused(trail: Trail, book: Casebook) -> str | None:
    """Whom the sleuth would charge, as things stand. No scapegoat outweighs an honest witness."""
    yours, other = book.weight(trail.you), scapegoat(book)
    if is_certain(trail, book) or (book.holds(trail.you, "seen") and yours >= trail.convicts_at):
        return trail.you
    if other and book.weight(other) > max(yours, trail.convicts_at - 1):
        return other
    return trail.you if yours >= trail.convicts_at else None


def turns_at(trail: Trail, voter: str, last_word: str = "") -> int:
    """The weight at which they would convict the killer. An enemy does not listen."""
    moved = {f"appeal:{voter}": _TO_ONE, "speech": _TO_ALL}.get(last_word, 0)
    return trail.convicts_at - trail.lean(voter) + moved * (trail.lean(voter) <= 0)


def convicting(trail: Trail, book: Casebook, last_word: str = "") -> list[str]:
    case = standing(trail, book)
    return [who for who in trail.others if case >= turns_at(trail, who, last_word)]


def alleged(book: Casebook, part: Round) -> list[Strike]:
    """The heaviest first."""
    strikes = (it for it in book.strikes[book.seat] if it.round == part and it.weight > 0)
    return sorted(strikes, key=lambda it: -it.weight)


def choices(trail: Trail, book: Casebook, part: Round) -> Iterator[str]:
    """Some will not work. Which do can be told from what the room has heard."""
    strikes = {it.reproach: it for it in book.strikes[trail.you]}
    rivals = [who for who in book.ranked if who != trail.you][:2]
    kept = not trail.game.state.secret_known_to
    if part == "why":
        yield from (f"others:{who}" for who in rivals)
        yield "frank"
    elif part == "how":
        yield from (f"fits:{who}" for who in rivals if "mark" in strikes)
        yield from ["furtive"] * (kept and bool(explaining.furtive_points(book)))
        yield from ["framed"] * ("pockets" in strikes)
    else:
        yield from (f"liar:{it.about}" for r, it in strikes.items() if r in ("seen", "glimpsed"))
        if trail.story:
            friends = (who for who in trail.others if _owes(trail, who))
            yield from [f"friend:{who}" for who in friends][:2]
            yield "checked"
    yield "protest"


def relief(trail: Trail, book: Casebook, part: Round, choice: str) -> int:
    kind, _, who = choice.partition(":")
    strikes = alleged(book, part)
    held = {it.reproach for it in strikes}
    match kind:
        case "others":
            worth = int(Urgent(who) in book.facts) + (Motive(who) in book.facts)
        case "frank":
            worth = 2 * ("urgent" not in held)
        case "fits":
            worth = int(book.holds(who, "mark") and "mark" in held)
        case "furtive":
            worth = len(explaining.furtive_points(book))
        case "framed":
            worth = int(not held.intersection(explaining.FURTIVE))
        case "liar":
            worth = int("glimpsed" in held or who in trail.game.state.clean)
        case "unmask":
            worth = 1
        case "protest":
            made = any(it.choice == "protest" for it in trail.answers.values())
            worth = int(not made and sum(map(trail.is_a_friend, trail.others)) > 1)
        case "friend":
            # Somebody who was in company cannot have been passing a door.
            worth = int(who in book.left and not held & {"lied", "seen"})
        case "checked":
            searched = Errand("search", book.story(trail.you)) in trail.done
            worth = int(searched and not held & {"lied", "seen"} and bool(book.detail(trail.you)))
        case _:
            worth = 0
    return min(worth, sum(it.weight for it in strikes))


def standing(trail: Trail, book: Casebook) -> int:
    """The weight of the case against the killer, less whatever they have answered."""
    answered = sum(it.relief for part, it in trail.answers.items() if part in ROUNDS)
    return max(book.weight(trail.you) - answered, 0)


def _owes(trail: Trail, person: str) -> bool:
    return trail.is_a_friend(person) or trail.holds.get(person) in ("cowed", "bought")
