"""The killer's words, from words.yaml."""

from functools import cache

from campfire.parser.line import PRONOUNS, Clause
from campfire.parser.tokens import Kind
from campfire_agents.data_files import read_yaml
from campfire_engine.mystery.moves import Move

Found = tuple[tuple[Move, ...], bool]
"""Some moves, best first, and whether the first is surely meant."""


@cache
def _patterns() -> dict[str, str]:
    groups = read_yaml(__package__, "words.yaml", dict[str, dict[str, str]])
    written = (each for group in groups.values() for each in group.items())
    return {name: it.replace("\n|", "|").replace("\n", " ") for name, it in written}


def says(clause: Clause, name: str) -> bool:
    return name in _patterns() and clause.has(_patterns()[name])


def by_name(clause: Clause) -> list[str]:
    """The people who are named outright. Who "he" is, is only ever a guess."""
    return [it.ids[0] for it in clause.named("P") if it.ids and it.typed not in PRONOUNS]


def named(clause: Clause, kind: Kind) -> list[str]:
    return [it.ids[0] for it in clause.named(kind) if it.ids and not it.faint]
