"""Finds the people, rooms and clues in a line."""

from collections.abc import Sequence

from campfire.understanding.meaning import Meaning
from campfire.understanding.names import HINTED, PART, PROPER, Names, Thing
from campfire.understanding.spelling import STOPS, english, familiar, stem
from campfire.understanding.tokens import Mention, Token, as_typed, word_at
from campfire.understanding.vocabulary import vocabulary

_LONGEST_NAME = 6
_ARTICLES = {"the", "this", "that", "these", "those"}
_POINTS_AT = {*_ARTICLES, "about", "whose", "'s", "search", "in", "into", "show", "go", "went"}
_ANY_ONE = {"a", "an", "any", "your", "my", "no"}
"""After one of these, "doctor" or "wife" is a kind of person and not somebody in the room."""
_ALIKE = 0.62
_MOST_GUESSES = 3


def spot(line: Sequence[Token], names: Names, *, shortest: int = 1) -> list[Token]:
    read: list[Token] = []
    at = 0
    while at < len(line):
        end, meant = _longest(line, at, names)
        meant = {t: s for t, s in meant.items() if _fits(t, s, line, at, end)}
        if not meant or end - at < shortest:
            read.append(line[at])
            at += 1
            continue
        if pronoun := vocabulary().titles.get(word_at(read, len(read) - 1)):
            if titled := {t: s for t, s in meant.items() if t.pronoun == pronoun}:
                meant = titled
                read.pop()
        if word_at(read, len(read) - 1) == "the" or _is_pointed_at(read, meant):
            read.pop()
        read.append(_mention(meant, as_typed(line[at:end])))
        at = end
    return read


def _is_pointed_at(read: Sequence[Token], meant: dict[Thing, float]) -> bool:
    return word_at(read, len(read) - 1) in _ARTICLES and not any(t.pronoun for t in meant)


def _longest(line: Sequence[Token], at: int, names: Names) -> tuple[int, dict[Thing, float]]:
    """The longest name that starts here, and any that follow it and agree, as in "Lady Maule"."""
    for end in range(min(at + _LONGEST_NAME, len(line)), at, -1):
        if meant := names.meanings.get(tuple(stem(word_at(line, n)) for n in range(at, end))):
            further, more = _longest(line, end, names)
            if both := {
                t: min(max(s, more[t]) + 0.2, PROPER) for t, s in meant.items() if t in more
            }:
                return further, both
            return end, meant
    return at, {}


def _fits(thing: Thing, strength: float, line: Sequence[Token], at: int, end: int) -> bool:
    """Whether a lone everyday word is being used as a name: "the hold", but not "hold on"."""
    word, before = word_at(line, at), word_at(line, at - 1)
    if end - at > 1:
        return True
    if thing.pronoun or thing.kind == "stranger":
        return before not in _ANY_ONE or word not in english()
    if strength <= HINTED:
        return before in _POINTS_AT or word not in english()
    alone = all(token in STOPS for token in (*line[:at], *line[end:]))
    yours = before == "your" and thing.kind == "item"
    return word not in familiar() or before in _POINTS_AT or alone or yours


def _mention(meant: dict[Thing, float], typed: str) -> Mention:
    ranked = sorted(meant, key=meant.__getitem__, reverse=True)
    best = ranked[0]
    rivals = [thing for thing in ranked if thing.kind == best.kind]
    tied = len(rivals) > 1 and meant[rivals[1]] > meant[best] - 0.04
    trust = 0.5 if tied else 1.0 if meant[best] >= PART - 0.05 else 0.7
    return Mention(best.kind, tuple(thing.id for thing in rivals), trust, typed)


def guess(line: Sequence[Token], names: Names, meaning: Meaning) -> list[Token]:
    """Reads "the dagger" as the bayonet, by meaning alone."""
    read = list(line)
    unknown = [
        at
        for at, word in enumerate(line)
        if isinstance(word, str)
        and word in english()
        and word not in familiar()
        and word_at(line, at - 1) in _ARTICLES
        and not word_at(line, at + 1).startswith("<")
    ]
    for at in reversed(unknown[:_MOST_GUESSES]):
        word = word_at(line, at)
        alike = {
            thing: max(meaning.likeness(word, name.lower()) for name in _descriptions(thing))
            for thing in names.things
            if thing.kind != "victim"
        }
        best = max(alike, key=alike.__getitem__)
        if alike[best] >= _ALIKE:
            read[at - 1 : at + 1] = [Mention(best.kind, (best.id,), 0.65, word)]
    return read


def _descriptions(thing: Thing) -> tuple[str, ...]:
    phrases = (thing.role,) if thing.pronoun else (thing.name, *thing.also)
    return tuple(phrase.lower().removeprefix("the ") for phrase in phrases)


def strangers(line: Sequence[Token]) -> list[Token]:
    """A title before a name that nobody has, as in "Mr Jones"."""
    read = list(line)
    for at in reversed(range(len(line) - 1)):
        name = word_at(line, at + 1)
        if line[at] in vocabulary().titles and name.isalpha() and name not in familiar():
            read[at : at + 2] = [Mention("stranger", typed=name)]
    return read
