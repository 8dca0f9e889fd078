"""The patterns in cues.yaml and lexicon.yaml, compiled."""

import re
from dataclasses import dataclass
from functools import cache
from typing import Annotated

from pydantic import BeforeValidator

from campfire_agents.data_files import read_yaml
from campfire_engine.mafia.deal import Part
from campfire_engine.mafia.moves import Verdict

NAME = re.compile(r"@\d+")
ME = "me"


def _expanded(text: str) -> str:
    text = text.replace("\n", "").replace("NAMES", "NAME(( ,| and| , and) NAME)*")
    text = re.sub(r"\((?!\?)", "(?:", text).replace("OTHER", f"(NAME|{ME}|myself)")
    return rf"(?<![\w@])(?:{text.replace('NAME', NAME.pattern)})(?:(?<!\w)|(?!\w))"


WordSet = Annotated[frozenset[str], BeforeValidator(str.split)]
Pattern = Annotated[re.Pattern[str], BeforeValidator(_expanded)]


@dataclass(frozen=True, slots=True)
class GrammarCues:
    called_first: Pattern
    called_later: Pattern
    answering: Pattern
    first_person: Pattern
    second_person: Pattern
    everybody: Pattern
    names: Pattern
    new_clause: Pattern
    supposing: Pattern
    negation: Pattern
    agreeing: Pattern
    inquiring: Pattern
    doing: Pattern
    put_to: Pattern
    about_me: Pattern


@dataclass(frozen=True, slots=True)
class MoveCues:
    listening: Pattern
    closing: Pattern
    nominating: Pattern
    nobody: Pattern
    visiting: Pattern
    suggesting: Pattern
    lying_low: Pattern
    bluffing: Pattern
    voting: Pattern
    verdicts: dict[Verdict, Pattern]


@dataclass(frozen=True, slots=True)
class MafiaCues:
    jargon: WordSet
    ranks: tuple[str, ...]
    grammar: GrammarCues
    claims: dict[Part, Pattern]
    quoting: Pattern
    checking: Pattern
    checking_too: Pattern
    moves: MoveCues


@dataclass(frozen=True, slots=True)
class MafiaLexicon:
    synonyms: dict[str, Pattern]
    hostile: WordSet
    friendly: WordSet


@cache
def lexicon() -> MafiaLexicon:
    return read_yaml(__package__, "lexicon.yaml", MafiaLexicon)


@cache
def cues() -> MafiaCues:
    return read_yaml(__package__, "cues.yaml", MafiaCues)


def other_in(found: re.Match[str] | None) -> str | None:
    """What a pattern's OTHER matched."""
    return found[found.lastindex] if found and found.lastindex else None


def plain(text: str) -> str:
    """With one word for all that mean the same, and no possessives."""
    for word, others in lexicon().synonyms.items():
        text = others.sub(word, text)
    return text.replace(" 's", "")
