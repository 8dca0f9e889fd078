"""What the classifiers see of a clause, beside its embedding."""

import re
from itertools import pairwise

from campfire.mafia.reading.cues import lexicon
from campfire.parser.line import is_a_question
from campfire.parser.spelling import STOPS, stem

_DENIALS = ("not", "never", "no", "nobody", "nothing", "hardly", "doubt")
_PEOPLE = ("P", "V", "you", "i", "me")
_TONE_WEIGHT = 0.45


def features(text: str) -> dict[str, float]:
    """Words and pairs of them. A denied word is another word, so "not trust" is unlike "trust"."""
    typed = [it for it in text.split() if it not in STOPS]
    marked = [("~" if denied else "") + _root(word) for word, denied in _scoped(text)]
    found = {*marked, *(f"{a} {b}" for a, b in pairwise(["^", *marked, "$"]))}
    found |= {f"{a} _ {b}" for a, b in zip(marked, marked[2:], strict=False)}
    # Tense tells a deed from a demand: "voted P" from "vote P".
    found |= {f"={a} {b}" for a, b in pairwise(["^", *typed]) if {a, b} & {*_PEOPLE, "^"}}
    found |= {f"people {[it for it in typed if it in _PEOPLE][:3]}", f"asks {is_a_question(text)}"}
    scaled = dict.fromkeys(sorted(found), len(found) ** -0.5)
    return scaled | {f"tone {tone(text)} {is_a_question(text)}": _TONE_WEIGHT}


def tone(text: str) -> int:
    """One if its last loaded word tells against somebody, and minus one if it favours them."""
    known = lexicon()
    loaded = (
        1 if (word in known.hostile) != denied else -1
        for word, denied in reversed(_scoped(text))
        if word in known.hostile or word in known.friendly
    )
    return next(loaded, 0)


def _scoped(text: str) -> list[tuple[str, bool]]:
    """Each word, and whether a denial reaches it."""
    found, denied = [], False
    for word in re.sub(r"^no\b(?! way)|no doubt", "", text).split():
        if word in _DENIALS:
            found.append((word, False))
            denied = not denied
        elif word in STOPS or word in ("but", "because", "and", "so"):
            found += [(word, False)] * (word not in STOPS)
            denied = False
        else:
            found.append((word, denied))
    return found


def _root(word: str) -> str:
    return word if word in _PEOPLE else stem(word)
