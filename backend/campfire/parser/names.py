"""Finds the people, rooms and clues in a line. It knows only those that the player knows of."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from enum import IntEnum
from functools import lru_cache

from num2words import num2words
from rapidfuzz.fuzz import partial_ratio

from campfire.parser.data import vocabulary
from campfire.parser.reading import Situation
from campfire.parser.spelling import STOPS, english, everyday, gist, is_common, stem, words
from campfire.parser.tokens import Kind, Mention, Token
from campfire_engine.mystery.facts import VICTIM
from campfire_engine.mystery.schemes.tampering import WHAT_IS_LEFT
from campfire_engine.mystery.view.schema import SuspectView, View
from campfire_engine.text.grammar import Pronoun, capital

_LONGEST_NAME = 6
_RARE = 2500
"""A word of a description names its thing only if it is rarer than so many."""
_FIGURES = {num2words(number): str(number) for number in range(1, 13)}
_ARTICLE = re.compile(r"(\b(the|this|that|these|those)( (good|dear|old|young|poor|late))?|poor)$")
_POINTED_AT = re.compile(r"(\b(the|this|that|these|those|your|about|whose|show|about an?)|'s)$")
_A_PLACE = re.compile(
    r"(^|\b(in|into|to|at|on|near|from|round|around|through|not|search|check|examine|inspect|try"
    r"|explore|investigate|enter|leave|left|visit|go|was|under|onto|use|using)|,)( ?(the|your))?$"
)
_ANY_ONE = re.compile(r"\b(a|an|any|your|my|our|no)$")
"""After one of these, "doctor" or "wife" is a kind of person and not somebody in the room."""


class Strength(IntEnum):
    """How surely a phrase names a thing."""

    DESCRIBED = 1
    SYNONYM = 2
    PART = 3
    LISTED = 4
    NAME = 5


@dataclass(frozen=True, slots=True)
class Thing:
    kind: Kind
    id: str
    name: str
    also: tuple[str, ...] = ()
    description: str = ""
    """A person's role, or a clue's text."""
    pronoun: Pronoun | None = None
    marks: tuple[str, ...] = ()
    """Words for what a clue may be taken to mean."""


class Names:
    def __init__(self, things: tuple[Thing, ...]) -> None:
        self._meanings: dict[tuple[str, ...], dict[Thing, Strength]] = defaultdict(dict)
        self.own: set[str] = set()
        """Every word that is spelled as the case spells it."""
        for thing in things:
            for phrase, strength in _phrases(thing):
                self._add(phrase, thing, strength)
        for group in vocabulary().alike:
            meant = [
                thing
                for phrase in group
                for thing, strength in self._meanings.get(_key(phrase), {}).items()
                if strength >= Strength.PART or phrase in thing.marks
            ]
            for thing in meant:
                for phrase in group:
                    self._add(phrase, thing, Strength.SYNONYM)
        for phrase in vocabulary().strangers:
            if _key(phrase) not in self._meanings:
                self._add(phrase, Thing("X", "", ""), Strength.SYNONYM)
        people = words(" ".join(thing.name for thing in things if thing.pronoun))
        self.proper = {word for word in people if len(word) > 3} - everyday()

    def spot(self, typed: Sequence[str]) -> list[Token]:
        tokens: list[Token] = []
        at = 0
        while at < len(typed):
            before = " ".join(typed[max(at - 3, 0) : at]).rpartition(". ")[2].removesuffix(".")
            end, meant = self._longest(typed, at)
            if end == at + 1:
                meant = {t: s for t, s in meant.items() if _fits(t, s, typed[at], before)}
            title = vocabulary().titles.get(typed[at - 1]) if at else None
            if not meant:
                tokens.append(typed[at])
                at += 1
                continue
            meant = {t: s for t, s in meant.items() if title and t.pronoun == title} or meant
            article = _ARTICLE.search(before)
            lead = len(article[0].split()) if article else bool(title)
            lead = lead if all(isinstance(token, str) for token in tokens[-lead:]) else 0
            tokens[len(tokens) - lead :] = [_mention(meant, " ".join(typed[at - lead : end]))]
            at = end
        return tokens

    def _longest(self, typed: Sequence[str], at: int) -> tuple[int, dict[Thing, Strength]]:
        """The longest name that starts here, with any that follow and agree: "Lady Maule"."""
        ahead = tuple(map(stem, typed[at : at + _LONGEST_NAME]))
        for end in range(at + len(ahead), at, -1):
            if meant := self._meanings.get(ahead[: end - at]):
                further, more = self._longest(typed, end)
                both = {thing: max(s, more[thing]) for thing, s in meant.items() if thing in more}
                return (further, both) if both else (end, meant)
        return at, {}

    def _add(self, phrase: str, thing: Thing, strength: Strength) -> None:
        whole = _key(phrase)
        joined = "".join(words(phrase.removeprefix("the "))) if len(whole) == 2 else ""
        self.own.update(words(phrase), words(joined))
        for key in {whole, tuple(part for part in whole if part != "'s"), _key(joined)} - {()}:
            self._meanings[key][thing] = max(strength, self._meanings[key].get(thing, strength))


def names_in(situation: Situation, hearer: str | None) -> Names:
    """Who is being spoken to decides who "your father" is."""
    return _names(tuple(_things(situation, hearer)))


_names = lru_cache(maxsize=128)(Names)


def nicknamed(word: str, view: View) -> Mention:
    """Whom a name that is nobody's may call. "Danny" is surely Daniel, if just one begins so."""
    short = re.sub(r"(.)\1?(y|ie|o|s)$", r"\1", word)
    fitting = [w.id for w in view.cast if any(n.startswith(short) for n in words(w.name)[:-1])]
    nearest = sorted(view.cast, key=lambda who: -partial_ratio(word, who.name.lower()))
    sure = len(fitting) == 1 and len(short) > 2
    return Mention("P", tuple(fitting if sure else (who.id for who in nearest)), word, sure)


def _key(phrase: str) -> tuple[str, ...]:
    parts = [stem(word) for word in words(phrase) if word not in STOPS]
    return tuple(parts[1:] if parts[:1] == ["the"] else parts)


def _fits(thing: Thing, strength: Strength, word: str, before: str) -> bool:
    """Whether a lone word is being used as a name: "the hold", but not "hold on"."""
    if word not in english():
        return True
    own = words(" ".join([thing.name, thing.description, *thing.also]))
    if thing.kind == "R" and word not in own and word.endswith(("ed", "er")):
        # The gardener is not the garden, nor is "planted" the plants.
        return False
    if thing.pronoun or thing.kind == "X":
        if strength == Strength.DESCRIBED:
            return before.endswith("the")
        # "Cooked" is not the cook, and "doctors" are not the doctor.
        inflected = word not in own and word.endswith(("s", "ed", "ing"))
        return not (inflected or _ANY_ONE.search(before))
    if not is_common(word):
        return True
    if thing.kind == "R":
        return bool(
            _A_PLACE.search(before) or (strength != Strength.LISTED and _ARTICLE.search(before))
        )
    return bool(_POINTED_AT.search(before) or (strength > Strength.DESCRIBED and not before))


def _mention(meant: dict[Thing, Strength], typed: str) -> Mention:
    best = max(meant, key=meant.__getitem__)
    tied = [thing.id for thing in meant if (thing.kind, meant[thing]) == (best.kind, meant[best])]
    return Mention(best.kind, tuple(tied), typed, len(tied) == 1, meant[best] == Strength.DESCRIBED)


def _phrases(thing: Thing) -> Iterator[tuple[str, Strength]]:
    known, parts = vocabulary(), words(thing.name)
    yield thing.name, Strength.NAME
    yield " ".join(_FIGURES.get(word, word) for word in parts), Strength.NAME
    yield from ((phrase, Strength.LISTED) for phrase in thing.also)
    yield from ((phrase, Strength.DESCRIBED) for phrase in thing.marks)
    if thing.kind == "P" and (titled := re.match(r"\w+ [B-HJ-Z]", thing.also[0])):
        # "Lady W".
        yield titled[0], Strength.PART
    if thing.kind == "P":
        # "Yas" is Yasmin.
        stubs = (name[:length] for name in parts[:-1] if name[5:] for length in (3, 4))
        yield from ((stub, Strength.SYNONYM) for stub in stubs if stub not in english())
    if thing.pronoun:
        # "The daughter of the house" is the daughter, and "the land agent" is the agent.
        role = words(re.split(" (?:of|and|from|in) ", thing.description)[0])
        yield from ((phrase, Strength.PART) for phrase in (thing.description, " ".join(role)))
        if thing.kind == "P":
            # So is "Hollywood" the man from there.
            yield from _by_trade(role, thing.pronoun)
            parts += role[-1:] + words(" ".join(re.findall(r"from ([A-Z]\w+)", thing.description)))
    unfit = {
        *known.slight,
        *known.titles,
        *STOPS,
        *_FIGURES,
        "o'clock",
        "midnight",
        "room",
        "man",
        "woman",
        "girl",
        "boy",
    }
    for word in parts:
        if word not in unfit:
            main = thing.pronoun or word == parts[-1] or not is_common(word)
            yield word, Strength.PART if main else Strength.DESCRIBED
    for word in words(thing.description) if thing.kind != "V" else ():
        if len(word) > 3 and word not in unfit and english().get(word, _RARE) >= _RARE:
            yield word, Strength.DESCRIBED


def _by_trade(role: list[str], pronoun: Pronoun) -> Iterator[tuple[str, Strength]]:
    """Somebody who has forgotten the horse dealer's name calls him "the horse guy"."""
    trades = {each for word in role for each in (word, word.removesuffix("master")) if each[3:]}
    for trade in sorted(trades):
        yield from ((f"{trade} {who}", Strength.PART) for who in vocabulary().somebody[pronoun])


def _things(situation: Situation, to: str | None) -> Iterator[Thing]:
    view, known = situation.view, vocabulary()
    victim = view.victim
    hearer = next((who for who in view.cast if who.id == to), None)
    for who in view.cast:
        related = hearer and any(t.other == who.id and t.bond == "kin" for t in hearer.ties)
        # A son's mother is the victim if she can be, and otherwise the woman he is related to.
        free = related and who.pronoun != victim.pronoun
        kin = _kin(hearer, who.pronoun, view) if free else ()
        yours = (f"your {word}" for word in who.also if related)
        also = (who.called, *who.also, *kin, *yours)
        yield Thing("P", who.id, who.name, also, who.role, who.pronoun)
    also = (victim.called, *victim.also, *known.victim, *_kin(hearer, victim.pronoun, view))
    if lost := situation.stage.victim.robbed_of:
        also += (lost.name, *lost.also)
    yield Thing("V", VICTIM, victim.name, also, victim.role, victim.pronoun)
    for room in view.rooms:
        scene = ("crime scene", "murder scene", "scene of the crime") * (room.id == victim.found)
        yield Thing("R", room.id, room.name, (room.the, *room.also, *scene))
    clues = [note for note in view.notebook if note.item and not note.private]
    for note in clues:
        # The first clue is what lay by the body.
        weapon = known.weapon if note is clues[0] and note.turn == 0 else ()
        marks = situation.traits.get(note.id, ())[1:]
        name = note.title.removeprefix(capital(WHAT_IS_LEFT))
        yield Thing("I", note.id, name, (*note.also, *weapon), note.text, marks=marks)


def _kin(hearer: SuspectView | None, pronoun: Pronoun, view: View) -> list[str]:
    """What the hearer would call the victim, or another relative."""
    if hearer is None:
        return []
    wed = gist(view.victim.name) & gist(hearer.about) and "married to" in hearer.about
    what = gist(" ".join([hearer.role, *hearer.also, "married" if wed else ""]))
    return [
        f"{whose} {word}"
        for kin in vocabulary().kin
        if what & gist(" ".join(kin.speaker))
        for word in (kin.she if pronoun == "she" else kin.he)
        for whose in ("your", "her" if hearer.pronoun == "she" else "his")
    ]
