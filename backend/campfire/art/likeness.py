"""From the words of a `look` to a choice of parts. No word of it goes any further."""

import re
import zlib
from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from importlib.resources import files

import yaml
from pydantic import BaseModel

from campfire_engine.stage import Persona
from campfire_engine.traits import Temper

Table = Mapping[str, str]
"""Parts, each with the pattern of the words that ask for it."""


class _Vocabulary(BaseModel):
    skin: Table
    hair_colour: Table
    cloth: Table
    head: Mapping[str, Table]
    beard: Table
    glasses: Table
    hat: Table
    garment: Table
    trimmings: Table
    features: Table
    build: Table


@dataclass(frozen=True, slots=True)
class Likeness:
    """Names of parts, and colours."""

    skin: str
    hair: str
    head: str
    garment: str
    cloth: str
    accent: str
    temper: Temper = "stern"
    elderly: bool = False
    build: str | None = None
    beard: str | None = None
    glasses: str | None = None
    hat: str | None = None
    felt: str = "#33313c"
    trimmings: tuple[str, ...] = ()
    features: tuple[str, ...] = ()


_HAIR = (
    r"hair\w*|mullet|curls|ringlets|mane|bob|bun|braids?|plaits?|crop|quiff|chignon|fringe|ponytail|afro"
    r"|locs|waves|beehive|bald\w*|blonde?|redhead|crew[- ]?cut|head|knot|mop|dreadlocks|twists"
)
_WHISKERS = r"beard\w*|mo?ustaches?|goatee|\S*whiskers|stubble"
_SKIN = r"skin\w*|face[ds]?|complex\w*|cheek\w*"
_DENIED = re.compile(r"\b(?:no|without an?) \w+")
_PHRASE_END = re.compile(r"[,;.:]| (?:and|with|over|under|beneath|behind|above) ")

_USUAL_HEADS = {
    "he": ("short2", "short1", "grayShort", "short5", "pomp", "short4"),
    "she": ("grayMedium", "medium2", "grayBun", "medium3", "mediumBangs", "bangs"),
    "they": ("short3", "medium1", "short5", "bangs2"),
}
_USUAL_SKINS = ("#efc7a0", "#dcb080", "#c48d5e", "#e6b58c", "#a46c45")
_SOBER_CLOTH = ("#2a3a5c", "#3a3b47", "#6a4a32", "#4a5044", "#4d3238")
_USUAL_HAIR = ("#25202a", "#3f2c25", "#5c3d28", "#80371f")
_USUAL_CLOTH = ("#2a3a5c", "#742634", "#2f634d", "#6a4a32", "#5f3d69", "#2c6870", "#3a3b47")
_ACCENTS = ("#8f2f2c", "#b07a2e", "#35607a", "#56704a")
_WRAPPED_HEADS = ("hijab", "turban", "bun")
_TAILORED = ("suit", "frock-coat", "overcoat", "uniform")
_GREY_AT = 58
_LINED_AT = 52
_BARE_NECKS_FROM = 1915
_CASUAL_FROM = 1975


def likenesses(cast: Iterable[Persona], period: str) -> dict[str, Likeness]:
    """Whatever a look leaves unsaid is chosen to suit the period, and to differ from the rest."""
    year = _year_of(period)
    drawn: dict[str, Likeness] = {}
    for who in cast:
        drawn[who.id] = _likeness(who, year, drawn.values())
    return drawn


def _year_of(period: str) -> int:
    if year := re.search(r"\b\d{4}", period):
        return int(year[0])
    return 2025 if _says("present|today|tonight|now|modern|future|this", period.lower()) else 1930


def _likeness(who: Persona, year: int, others: Collection[Likeness]) -> Likeness:
    words = _vocabulary()
    look = _DENIED.sub("", who.look.lower())
    phrases = [phrase.strip() for phrase in _PHRASE_END.split(look)]

    def about(noun: str) -> str:
        return ", ".join(phrase for phrase in phrases if _says(noun, phrase))

    def unused(choices: Sequence[str], taken: Iterable[str] = ()) -> str:
        start, used = zlib.crc32(who.name.encode()) % len(choices), list(taken)
        return min([*choices[start:], *choices[:start]], key=used.count)

    def colour_of(table: Table, part: str | None) -> str | None:
        return _first(words.cloth, about(table[part])) if part and part in table else None

    hair = about(_HAIR)
    heads = words.head["he" if who.pronoun == "he" else "she"]
    head = (
        _first(words.head["any"], look)
        or _first(heads, hair)
        or unused(_USUAL_HEADS[who.pronoun], (other.head for other in others))
    )
    garment = _first(words.garment, look) or _usual_garment(who, year)
    if garment == "evening" and who.pronoun == "she" and "evening dress" in look:
        garment = "gown"
    if garment == "gown" and year < _BARE_NECKS_FROM:
        garment = "high-dress"
    trimmings = _every(words.trimmings, look)
    if not {"tie", "bow-tie", "cravat", "scarf"}.intersection(trimmings):
        trimmings = _usual_neckwear(who, garment, year) + trimmings
    hat = None if head in _WRAPPED_HEADS else _first(words.hat, look)
    features = _every(words.features, look)
    if who.age >= _LINED_AT and "lines" not in features:
        features = ("lines", *features)
    if who.pronoun == "she":
        features += ("lips",)
    # The complexion comes first, and is often a bare adjective: "Ruddy, broad face".
    opening = look.partition(" with ")[0]
    complexion = re.split(rf"[^,]*\b(?:{_HAIR}|{_WHISKERS}|eyes)\b", opening)[0]
    accents = [colour_of(words.trimmings, part) for part in reversed(trimmings)]
    return Likeness(
        skin=_first(words.skin, about(_SKIN))
        or _first(words.skin, ", ".join(complexion.split(",")[:3]))
        or unused(_USUAL_SKINS),
        hair=_first(words.hair_colour, hair)
        or _first(words.hair_colour, about(_WHISKERS))
        or ("#aeacae" if who.age >= _GREY_AT else unused(_USUAL_HAIR)),
        head=head,
        garment=garment,
        cloth=colour_of(words.garment, garment)
        or ("#25242f" if garment in ("evening", "cassock") else None)
        or _first(words.cloth, about("|".join(words.garment.values())))
        or unused(
            _SOBER_CLOTH if garment in _TAILORED else _USUAL_CLOTH,
            (other.cloth for other in others),
        ),
        accent=(colour_of(words.head["any"], head) if head in _WRAPPED_HEADS else None)
        or (colour_of(words.hat, hat) if hat == "beanie" else None)
        or next(filter(None, accents), None)
        or (("#ddd2b8" if "white tie" in look else "#25242f") if garment == "evening" else None)
        or unused(_ACCENTS),
        temper=who.temper,
        elderly=who.age >= 65,
        build=_first(words.build, complexion),
        beard=_first(words.beard, look),
        glasses=_first(words.glasses, look),
        hat=hat,
        felt=colour_of(words.hat, hat) or "#3d3733",
        trimmings=trimmings,
        features=features,
    )


def _usual_garment(who: Persona, year: int) -> str:
    if year >= _CASUAL_FROM:
        return "jumper" if who.age >= 40 else "shirt"
    if who.pronoun != "she":
        return "suit"
    return "high-dress" if who.age >= _GREY_AT else "gown"


def _usual_neckwear(who: Persona, garment: str, year: int) -> tuple[str, ...]:
    if garment == "evening":
        return ("bow-tie",)
    if (
        who.pronoun == "he"
        and garment in ("suit", "waistcoat", "frock-coat")
        and year < _CASUAL_FROM
    ):
        return ("cravat",) if year < 1900 else ("tie",)
    return ()


def _says(pattern: str, text: str) -> bool:
    return re.search(rf"\b(?:{pattern})\b", text) is not None


def _every(table: Table, text: str) -> tuple[str, ...]:
    return tuple(part for part, pattern in table.items() if _says(pattern, text))


def _first(table: Table, text: str) -> str | None:
    return next(iter(_every(table, text)), None)


@cache
def _vocabulary() -> _Vocabulary:
    text = files("campfire.art").joinpath("vocabulary.yaml").read_text("utf-8")
    return _Vocabulary.model_validate(yaml.safe_load(text))
