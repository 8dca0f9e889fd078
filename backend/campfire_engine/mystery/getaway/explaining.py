"""The sleuth puts a point to the killer, who may explain it, own to it, deny it or pass it on."""

from collections.abc import Iterator
from typing import Literal, get_args

from campfire_engine.core.rng import Rng
from campfire_engine.mystery.getaway.casebook import Casebook, Reproach, Strike
from campfire_engine.mystery.getaway.steps import Posed
from campfire_engine.mystery.getaway.trail import Trail
from campfire_engine.mystery.traits import Temper

Sore = Literal["outing", "grudge", "urgent", "mark", "seen", "pockets", "whisper", "slip"]
Excuse = Literal["air", "unwell", "fetch", "thirst", "grief", "noise", "lost", "help", "other"]

SORES: dict[Reproach, Sore] = {
    "seen": "seen",
    "trapped": "outing",
    "pockets": "pockets",
    "thread": "outing",
    "urgent": "urgent",
    "mark": "mark",
    "slip": "slip",
    "met": "outing",
    "trace": "outing",
    "leaned": "whisper",
    "wheedled": "whisper",
    "huddled": "whisper",
    "absent": "outing",
    "grudge": "grudge",
}
"""The points that are put to the killer, the most pressing first, and what kind each is."""

SOFT_SPOTS: dict[Temper, tuple[str, ...]] = {
    "stern": ("concede", "brazen"),
    "kind": ("excuse", "concede"),
    "fiery": ("brazen", "concede"),
    "sly": ("excuse", "brazen"),
    "anxious": ("brazen", "excuse"),
}
"""Two of the three manners of answering take a point off, once each. The third never does."""

FURTIVE: tuple[Reproach, ...] = ("trace", "met", "absent", "thread", "trapped")
_SHIFTABLE: tuple[Sore, ...] = ("outing", "mark", "pockets", "slip")


def due(trail: Trail, book: Casebook) -> Strike | None:
    """No kind of point is put twice running."""
    put = [posed.about for posed, _ in trail.exchanges if posed.puzzle == "explain"]
    lately = [sore(posed) for posed, _ in trail.exchanges[-1:] if posed.puzzle == "explain"]
    unput = {it.reproach: it for it in book.strikes[trail.you] if it.key not in put}
    return next((unput[it] for it in SORES if it in unput and SORES[it] not in lately), None)


def sore(posed: Posed) -> Sore:
    return next(kind for it, kind in SORES.items() if posed.about.startswith(f"{it}:"))


def excuses_made(trail: Trail) -> list[str]:
    """For having left the room."""
    made = (answer.choice.partition(":") for _, answer in trail.exchanges)
    return [what for kind, _, what in made if kind == "excuse" and what in get_args(Excuse)]


def every_choice(trail: Trail, posed: Posed) -> Iterator[str]:
    kind = sore(posed)
    yield from (f"excuse:{it}" for it in (get_args(Excuse) if kind == "outing" else [kind]))
    yield from (f"concede:{kind}", f"brazen:{kind}")
    yield from (f"{how}:{who}" for how in ("blame", "vouch") for who in trail.others)
    yield from ["furtive"] * (kind == "outing" and not trail.game.state.secret_known_to)


def offered(trail: Trail, book: Casebook, strike: Strike) -> tuple[str, ...]:
    """One of each sort."""
    posed, made = Posed("explain", (), strike.key), [*excuses_made(trail), "other"]
    kind, lot = sore(posed), Rng(trail.case.lot, strike.key)
    excuse = lot.pick([it for it in get_args(Excuse) if it not in made] or made)
    rivals = [who for who in book.ranked if who != trail.you and book.hour and kind in _SHIFTABLE]
    friends = [who for who in trail.others if will_vouch(trail, who)]
    wanted = {f"excuse:{excuse}", f"excuse:{kind}", f"concede:{kind}", f"brazen:{kind}", "furtive"}
    wanted |= {*(f"blame:{who}" for who in rivals[:1]), *(f"vouch:{who}" for who in friends[:1])}
    return tuple(it for it in every_choice(trail, posed) if it in wanted)


def will_vouch(trail: Trail, person: str) -> bool:
    """A friend will tell one lie for the killer, unless their silence is lie enough."""
    spent = any((it.tell, it.of) == ("vouched", person) for it in trail.observed)
    return trail.is_a_friend(person) and not spent and trail.watchers != (person,)


def is_soft_on(trail: Trail, manner: str) -> bool:
    return manner in SOFT_SPOTS[trail.case.stage.person[trail.sleuth].temper]


def is_worn_out(trail: Trail, manner: str) -> bool:
    return any(it.relief and it.choice.startswith(f"{manner}:") for _, it in trail.exchanges)


def relief(trail: Trail, book: Casebook, choice: str) -> int:
    assert trail.posed
    kind, _, who = choice.partition(":")
    match kind:
        case "excuse" | "concede" | "brazen":
            return int(is_soft_on(trail, kind) and not is_worn_out(trail, kind))
        case "blame":
            return int(who in book.left and sore(trail.posed) in _SHIFTABLE)
        case "vouch":
            return int(will_vouch(trail, who))
        case "furtive":
            return len(furtive_points(book))
        case _:
            return 0


def furtive_points(book: Casebook) -> list[Strike]:
    """What a lesser secret would excuse: a strike for each point, and two at most."""
    strikes = (it for it in book.strikes[book.seat] if it.reproach in FURTIVE)
    return [it for it in strikes for _ in range(it.weight)][:2]
