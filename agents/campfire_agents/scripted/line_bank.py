"""The stock lines in lines/, which stand behind each character's own."""

from dataclasses import dataclass
from functools import cache, lru_cache
from typing import Literal

from campfire_agents.data_files import read_yaml
from campfire_engine.core.roles import Diction, Mood
from campfire_engine.mystery.cues import Cue
from campfire_engine.mystery.traits import Temper
from campfire_engine.text.cozy import Theft

Side = Literal["before", "after"]
Lines = tuple[str, ...]


@dataclass(frozen=True, slots=True)
class Narration:
    cues: dict[Cue, Lines]
    weave: dict[Mood, dict[Side, Lines]]


@dataclass(frozen=True, slots=True)
class LinkLines:
    introduce: Lines
    identify: Lines
    approach: Lines
    attack: Lines
    rejoin: Lines
    interrupt: Lines
    come_back: Lines


@dataclass(frozen=True, slots=True)
class CozyLines:
    speech: dict[Cue, Lines]
    narrator: dict[Cue, Lines]


@cache
def speech(diction: Diction | Literal["anyone"]) -> dict[Cue, Lines]:
    return read_yaml("campfire_agents.scripted", f"lines/{diction}.yaml", dict[Cue, Lines])


@cache
def narration() -> Narration:
    return read_yaml("campfire_agents.scripted", "lines/narrator.yaml", Narration)


@cache
def links() -> LinkLines:
    return read_yaml("campfire_agents.scripted", "lines/links.yaml", LinkLines)


@cache
def cozy() -> CozyLines:
    return read_yaml("campfire_agents.scripted", "lines/cozy.yaml", CozyLines)


@cache
def getaway(voice: Temper | Literal["anyone", "narrator"]) -> dict[str, Lines]:
    """The named lines of the killer's seat."""
    blocks = read_yaml("campfire_agents.scripted", f"lines/getaway/{voice}.yaml", dict[str, str])
    return {name: tuple(block.splitlines()) for name, block in blocks.items()}


@lru_cache(maxsize=4096)
def suited(shelf: Lines, theft: Theft) -> Lines:
    """Those of these lines that can be said in a cozy case, reworded for it."""
    return tuple(filter(None, map(theft.stock_line, shelf)))
