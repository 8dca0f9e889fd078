"""The killer's words, from words.yaml."""

from functools import cache

from campfire.parser.line import Clause
from campfire.parser.tokens import Kind
from campfire_agents.data_files import read_yaml
from campfire_engine.mystery.moves import Move

Found = tuple[tuple[Move, ...], bool]
"""Some moves, best first, and whether the first is surely meant."""


@cache
def _patterns() -> dict[str, str]:
    groups = read_yaml(__package__, "words.yaml", dict[str, dict[str, str]])
    return {name: it.replace(" |", "|") for group in groups.values() for name, it in group.items()}


def says(clause: Clause, name: str) -> bool:
    return name in _patterns() and clause.has(_patterns()[name])


def named(clause: Clause, kind: Kind, *, denied: bool = False) -> list[str]:
    return [it.ids[0] for it in clause.named(kind, denied=denied) if it.ids and not it.faint]
