"""What the sleuth will do next, chosen from the casebook alone."""

from collections.abc import Iterator, Sequence
from typing import Literal, get_args

from campfire_engine.core.rng import Rng
from campfire_engine.mystery.facts import Admission, Bears, Exposes
from campfire_engine.mystery.getaway.casebook import Casebook
from campfire_engine.mystery.getaway.steps import Errand, ErrandKind
from campfire_engine.mystery.traits import Temper

Gambit = Literal["reenact", "bluff", "bait"]

NOTICE = 2
"""How many errands are announced ahead, so that there is always time to get there first."""

_BENT: dict[Temper, ErrandKind] = {
    "stern": "search",
    "anxious": "search",
    "kind": "interview",
    "sly": "interview",
    "fiery": "pockets",
}
_FAVOURITE: dict[Temper, Gambit] = {
    "stern": "reenact",
    "anxious": "reenact",
    "kind": "bluff",
    "fiery": "bluff",
    "sly": "bait",
}
_POCKETS_BY, _REENACTED_FROM = 10, 8


def gambits(book: Casebook) -> tuple[Gambit, ...]:
    """The night's two set pieces: the sleuth's favourite, and another."""
    favourite = _FAVOURITE[book.stage.person[book.sleuth].temper]
    others: list[Gambit] = [it for it in get_args(Gambit) if it != favourite]
    return favourite, Rng(book.lot, "gambit").pick(others)


def topped_up(book: Casebook, queue: Sequence[Errand], left: int) -> tuple[Errand, ...]:
    """With so many candles `left`. The last always goes on an appeal to whoever saw anything."""
    errands = list(queue[:left])
    while len(errands) < min(NOTICE, left):
        errands.append(_next(book, [*book.done, *errands]))
    return (*errands[:-1], Errand("appeal")) if len(errands) == left else tuple(errands)


def _next(book: Casebook, before: list[Errand]) -> Errand:
    lot, bent = Rng(book.lot, "errand", len(before)), _BENT[book.stage.person[book.sleuth].temper]
    if not before:
        return Errand("search", lot.pick(book.stage.room[book.found].doors))
    if len(before) < 3:
        return (Errand("search", book.found), Errand("round"))[len(before) - 1]

    def appeal(idea: tuple[Errand, int]) -> int:
        errand, worth = idea
        return worth + lot.below(3) + (errand.what == bent) - 2 * (errand.what == before[-1].what)

    return max(_ideas(book, before, bent), key=appeal)[0]


def _ideas(book: Casebook, before: list[Errand], bent: ErrandKind) -> Iterator[tuple[Errand, int]]:
    slot = len(before) + 1
    alarmed = bent == "pockets" or any(it.tell == "trace" for it in book.observed)
    if Errand("pockets") not in before and slot >= (7 if alarmed else _POCKETS_BY):
        yield Errand("pockets"), 9 + 3 * (slot >= _POCKETS_BY)
    if slot >= _REENACTED_FROM and "reenact" in gambits(book) and Errand("reenact") not in before:
        yield Errand("reenact"), 12
    fitted = {fact.mark for fact in book.facts if isinstance(fact, Bears)}
    if set(book.marks) - fitted and Errand("marks") not in before[-NOTICE:]:
        yield Errand("marks"), 10
    claimed = [book.story(who) for who in book.ranked]
    tips = [it.about for it in book.observed if it.tell == "tipped"]
    for room in book.stage.room:
        if Errand("search", room) not in before:
            yield Errand("search", room), 9 if room in tips else 7 if room in claimed else 5
    clean = {fact.person for fact in book.facts if isinstance(fact, Admission)}
    for who in book.witnesses:
        errand = Errand("interview", who)
        if who in book.left and who not in clean and Exposes(who) in book.facts:
            yield errand, 8 if before.count(errand) < 2 and errand not in before[-NOTICE:] else 0
        else:
            yield errand, 0 if errand in before else 6
