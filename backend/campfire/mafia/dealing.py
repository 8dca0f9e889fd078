"""Draws a table of players from the settings, and deals them their parts."""

from dataclasses import dataclass, replace
from functools import cache
from itertools import permutations

from campfire import content
from campfire_engine.core.rng import Rng
from campfire_engine.mafia.deal import (
    USUAL,
    WATCHER,
    Gathering,
    MafiaDeal,
    Part,
    Townsperson,
    seat_for,
    shuffle,
)
from campfire_engine.mystery.derive import derive
from campfire_engine.mystery.stage import Persona
from campfire_engine.mystery.traits import HOSTILE
from campfire_engine.text.grammar import slug


@dataclass(frozen=True, slots=True)
class TableOrder:
    players: int = USUAL
    doctor: bool = False
    setting: str | None = None
    role: Part | None = None
    watch: bool = False
    shown: bool = False


def deal(order: TableOrder, seed: int) -> MafiaDeal:
    company = gather(order, seed)
    parts = shuffle(company, seed)
    seat = WATCHER if order.watch else seat_for(parts, seed, order.role)
    return MafiaDeal(company, parts, seat, order.watch and order.shown)


def gather(order: TableOrder, seed: int) -> Gathering:
    """One setting's people, with guests from the others if it has too few. None is cozy."""
    rng = Rng(seed, "company")
    settings = rng.shuffled(content.setting_ids())
    home = order.setting or settings[0]
    players = rng.shuffled(_people(home))[: order.players]
    guests = (who for it in settings if it != home for who in _people(it))
    while len(players) < order.players:
        taken = {word for who in players for word in _name_words(who)}
        players.append(next(who for who in guests if taken.isdisjoint(_name_words(who))))
    setting = content.setting(home)
    company = Gathering(tuple(players), rng.below(2**31), order.doctor or order.role == "doctor")
    return replace(company, setting=home, place=setting.setting, period=setting.period)


def everybody() -> dict[str, str]:
    """What each character who can be dealt in is called."""
    return {who.id: who.called for it in content.setting_ids() for who in _people(it)}


def personas(company: Gathering) -> list[Persona]:
    """As much of each as a portrait needs."""
    return [derive(Persona, who, role=who.trade, about="", want="") for who in company.players]


def _name_words(who: Townsperson) -> set[str]:
    return set(f"{who.name} {who.called}".lower().split())


@cache
def _people(setting_id: str) -> tuple[Townsperson, ...]:
    setting = content.setting(setting_id)

    bonds = {name: dict[str, str]() for name in setting.cast}
    for tie in setting.ties:
        for name, other in permutations(tie.between):
            bonds[name][slug(other)] = tie.bond
    return tuple(
        Townsperson(
            id=slug(name),
            name=name,
            called=who.called,
            pronoun=who.pronoun,
            age=who.age,
            trade=who.role,
            look=who.look,
            manner=who.manner,
            diction=who.diction,
            temper=who.temper,
            also=who.also,
            dislikes=tuple(other for other, it in bonds[name].items() if it in HOSTILE),
            likes=tuple(other for other, it in bonds[name].items() if it not in HOSTILE),
            bonds=bonds[name],
        )
        for name, who in setting.cast.items()
    )
