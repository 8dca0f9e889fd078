"""What people are called, and how they speak and behave, if the author has not said."""

import re

from campfire_engine.core.roles import Diction
from campfire_engine.mystery.stage import Stage
from campfire_engine.mystery.traits import Temper
from campfire_engine.text.grammar import Pronoun, slug

# In the order in which they are dealt: those that would suit the fewest people come last.
DICTIONS: dict[Diction, str] = {
    "plain": "blunt and homely",
    "warm": "kindly",
    "clipped": "brief and military",
    "nervous": "flustered",
    "silky": "smooth and barbed",
    "grand": "haughty",
    "florid": "theatrical",
    "casual": "modern and flippant",
}
TEMPERS: dict[Temper, str] = {
    "fiery": "quarrels",
    "sly": "points at others",
    "anxious": "frets and bargains",
    "stern": "interrogates",
    "kind": "defends others",
}

_TITLED: dict[Pronoun, str] = {
    "he": "mr sir lord father brother uncle count baron duke prince monsieur herr senor signor",
    "she": "mrs miss ms lady dame mother sister aunt countess baroness duchess princess madame"
    " mademoiselle frau senora signora",
    "they": "mx dr doctor prof professor rev reverend canon judge nurse captain major colonel"
    " general admiral commander lieutenant sergeant",
}
_TITLES = {title: pronoun for pronoun, titles in _TITLED.items() for title in titles.split()}
_BEFORE_FIRST_NAMES = ("sir", "dame", "brother", "sister", "uncle", "aunt", "prince", "princess")


def dealt(seat: int) -> tuple[Diction, Temper]:
    return [*DICTIONS][seat % len(DICTIONS)], [*TEMPERS][seat % len(TEMPERS)]


def is_title(word: str) -> bool:
    return slug(word) in _TITLES


def usual_name(name: str) -> str:
    first, *rest = name.split() or [""]
    if slug(first) == "the" or not rest:
        return str(name)
    if slug(first) not in _TITLES:
        return first
    return f"{first} {rest[0] if slug(first) in _BEFORE_FIRST_NAMES else rest[-1]}"


def is_named(stage: Stage, person: str, text: str) -> bool:
    """Whether the text has what they are called, or a part of their name that is theirs alone."""
    who = stage.person[person]
    others = [stage.victim.name, *(it.name for it in stage.cast if it is not who)]
    common = {"the", *_TITLES, *(slug(part) for name in others for part in name.split())}
    own = [part for part in who.name.split() if slug(part) not in common]
    return any(re.search(rf"(?<!\w){re.escape(it)}(?!\w)", text) for it in (*own, who.called))


def usual_pronoun(name: str) -> Pronoun:
    return _TITLES.get(slug(name.split()[0]), "they")
