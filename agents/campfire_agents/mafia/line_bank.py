"""The written lines in lines/."""

from dataclasses import dataclass
from functools import cache

from campfire_agents.data_files import read_yaml

Shelves = dict[str, tuple[str, ...]]


@dataclass(frozen=True, slots=True)
class ReasonLines:
    grounds: Shelves
    rebuttals: Shelves
    corrections: Shelves


@dataclass(frozen=True, slots=True)
class UptakeLines:
    objections: Shelves
    endorsements: Shelves
    rejoinders: Shelves
    excuses_taken: Shelves
    excuses_refused: Shelves


@dataclass(frozen=True, slots=True)
class HostLines:
    narration: Shelves
    thoughts: Shelves


@dataclass(frozen=True, slots=True)
class CharacterLines:
    jibe: str
    retort: str
    lines: dict[str, str]


@cache
def speech(diction: str) -> Shelves:
    return read_yaml(__package__, f"lines/{diction}.yaml", Shelves)


@cache
def reasons() -> ReasonLines:
    return read_yaml(__package__, "lines/reasons.yaml", ReasonLines)


@cache
def because() -> Shelves:
    return read_yaml(__package__, "lines/because.yaml", Shelves)


@cache
def uptake() -> UptakeLines:
    return read_yaml(__package__, "lines/uptake.yaml", UptakeLines)


@cache
def host() -> HostLines:
    return read_yaml(__package__, "lines/host.yaml", HostLines)


@cache
def characters() -> dict[str, CharacterLines]:
    return read_yaml(__package__, "lines/characters.yaml", dict[str, CharacterLines])
