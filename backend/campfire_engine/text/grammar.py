"""Grammar for written lines: slots, pronouns, lists and the time of day."""

import re
import unicodedata
from collections.abc import Mapping, Sequence
from functools import lru_cache
from typing import Literal

Pronoun = Literal["he", "she", "they"]

_SLOT = re.compile(r"\{([A-Za-z_]+)\}")
_SENTENCE_START = re.compile(r"(?:^|[.!?]['\"’”]?\s+)['\"‘“]?$")
_HOURS = (
    *("twelve", "one", "two", "three", "four", "five"),
    *("six", "seven", "eight", "nine", "ten", "eleven"),
)
_PAST = {5: "five", 10: "ten", 15: "a quarter", 20: "twenty", 25: "twenty-five", 30: "half"}
_SENTENCE_END = re.compile(r"(?<!\bMr\.)(?<!\bMrs\.)(?<!\bDr\.)(?<=[.!?])\s+")


def slots_in(template: str) -> set[str]:
    return {slot.lower() for slot in _SLOT.findall(template)}


def fill(template: str, slots: Mapping[str, str]) -> str:
    """Fill the slots that are known, in one pass, so that any other braces stay text."""

    def value(match: re.Match[str]) -> str:
        words = slots.get(match[1].lower())
        if words is None:
            return match[0]
        if match[1] == "you" and _is_hailed(template, match):
            words = words.removeprefix("the ")
        opens = match[1][0].isupper() or opens_sentence(template, match.start())
        return capital(words) if opens else words

    return _SLOT.sub(value, template) if "{" in template else template


def _is_hailed(template: str, slot: re.Match[str]) -> bool:
    """One speaks of the Vicar, and says "Good evening, Vicar"."""
    before, after = template[: slot.start()], template[slot.end() :]
    apart = before.endswith(", ") or opens_sentence(template, slot.start())
    return apart and after.startswith((",", ".", "?", "!"))


def opens_sentence(text: str, at: int) -> bool:
    return _SENTENCE_START.search(text, 0, at) is not None


def sentences(text: str) -> list[str]:
    return _SENTENCE_END.split(text)


def capital(words: str) -> str:
    return words[:1].upper() + words[1:]


def uncapital(words: str) -> str:
    return words[:1].lower() + words[1:]


def person_slots(name: str, pronoun: Pronoun) -> dict[str, str]:
    """Lines are written with singular verbs, so the name stands in for "they"."""
    he, him, his, himself = {
        "he": ("he", "him", "his", "himself"),
        "she": ("she", "her", "her", "herself"),
        "they": (name, "them", "their", "themself"),
    }[pronoun]
    return {"name": name, "he": he, "him": him, "his": his, "himself": himself}


def listed(items: Sequence[str], joiner: str = "and") -> str:
    if len(items) < 2:
        return "".join(items)
    return f"{', '.join(items[:-1])} {joiner} {items[-1]}"


@lru_cache(maxsize=1440)
def spoken(time: str) -> str:
    """Say "21:30" as "half past nine"."""
    hour, minute = map(int, time.split(":"))

    def named(hour: int) -> str:
        return {0: "midnight", 12: "noon"}.get(hour % 24, _HOURS[hour % 12])

    if minute == 0:
        return named(hour) if hour % 12 == 0 else f"{named(hour)} o'clock"
    if minute in _PAST:
        return f"{_PAST[minute]} past {named(hour)}"
    if 60 - minute in _PAST:
        return f"{_PAST[60 - minute]} to {named(hour + 1)}"
    return f"{hour % 12 or 12}:{minute:02}"


@lru_cache(maxsize=4096)
def slug(name: str) -> str:
    """An id that depends on the name alone, whatever its case, spacing or Unicode form."""
    letters = unicodedata.normalize("NFKD", name.casefold())
    bare = "".join(c for c in letters if not unicodedata.combining(c) and c not in "'’")
    return "-".join(re.findall(r"\w+", bare))
