"""The reader's data: everyday English, and the table of intents with their examples."""

import itertools
import re
from functools import cache
from importlib.resources import files
from importlib.resources.abc import Traversable
from typing import Annotated, Any

import yaml
from pydantic import BaseModel, BeforeValidator, Field

from campfire_engine.mystery.moves import Finding
from campfire_engine.text.grammar import Pronoun

Phrases = Annotated[
    tuple[str, ...], BeforeValidator(lambda text: [p.strip(' "') for p in text.split(",")])
]
Cue = Annotated[
    re.Pattern[str], BeforeValidator(lambda text: rf"\b(?:{text.replace(' |', '|')})\b")
]
Template = dict[str, str]
"""A move's fields. A value that begins with "$" names a slot, and `templates.py` fills it."""


class Kin(BaseModel, frozen=True):
    speaker: Phrases = Field(alias="is")
    he: Phrases
    she: Phrases


class WordLists(BaseModel, frozen=True):
    """See vocabulary.yaml."""

    spellings: dict[str, str]
    endings: dict[str, str]
    somebody: dict[str, tuple[str, ...]]
    titles: dict[str, Pronoun]
    victim: Phrases
    kin: tuple[Kin, ...]
    endearments: Phrases
    alike: tuple[Phrases, ...]
    events: tuple[Phrases, ...]
    weapon: Phrases
    strangers: Phrases
    aside: Phrases
    canvassing: Phrases
    death: Phrases
    before: Phrases
    after: Phrases
    slight: Phrases
    cues: dict[str, Cue]


class Conclusion(BaseModel, frozen=True, extra="forbid"):
    finding: Finding
    says: tuple[Cue, ...]
    pointed: bool = False
    implied: bool = False
    twice: bool = False
    """Its evidence is the lies that the notebook has recorded."""


class Arguments(BaseModel, frozen=True, extra="forbid"):
    """See arguments.yaml."""

    conclusions: tuple[Conclusion, ...]
    rhetorical: Cue
    idle: Cue
    hedged: Cue
    concludes: Cue
    concedes: Cue
    falters: Cue
    kinds: dict[str, Cue]
    empty: str


class DefenceWords(BaseModel, frozen=True, extra="forbid"):
    """See defences.yaml."""

    hides: Cue
    handles: Cue
    spares: Cue
    hands_over: Cue
    unsettled: Cue
    something_of_mine: Cue
    bluffs: Cue
    backs_off: Cue
    dares: Cue
    calls: dict[str, Cue]
    wary: Cue
    pins: Cue
    disowns: Cue
    owns: Cue
    rests: Cue
    tells_all: Cue
    calls_on: Cue


class IntentSpec(BaseModel, frozen=True, extra="forbid"):
    makes: tuple[Template, ...]
    """The first of these whose slots can all be filled is the move."""
    also: tuple[Template, ...] = ()
    """Offered after it."""
    weight: float = 2
    """How much a sentence of such talk deserves the answer, beside others in the line."""
    least: float = 0.3
    """With lower odds than this, a line is none of these."""
    confirm: bool = False
    """The move is offered, and never played unasked."""
    always: Cue | None = None
    """A form of words that settles it, however long the sentence."""
    examples: str = ""

    def phrasings(self) -> list[list[str]]:
        """Each example, with every choice of its (one|other) alternatives spelled out."""
        return [
            [" ".join("".join(parts).split()) for parts in itertools.product(*choices)]
            for example in filter(str.strip, re.split(r"[;\n]", self.examples))
            for choices in [[part.split("|") for part in re.split(r"[()]", example)]]
        ]


def sources() -> list[Traversable]:
    return sorted((files(__package__) / "intents").iterdir(), key=lambda file: file.name)


@cache
def intents() -> dict[str, IntentSpec]:
    table: dict[str, IntentSpec] = {}
    for file in sources():
        for name, body in _load(file).items():
            if name in table:
                raise ValueError(f"{file.name} repeats the intent {name!r}.")
            table[name] = IntentSpec.model_validate(body)
    return table


@cache
def vocabulary() -> WordLists:
    return WordLists.model_validate(_load(files(__package__) / "vocabulary.yaml"))


@cache
def arguments() -> Arguments:
    return Arguments.model_validate(_load(files(__package__) / "arguments.yaml"))


@cache
def defences() -> DefenceWords:
    return DefenceWords.model_validate(_load(files(__package__) / "defences.yaml"))


def _load(file: Traversable) -> Any:
    return yaml.load(file.read_text("utf-8"), yaml.CSafeLoader)
