"""Chooses written lines for one game: none twice, and if it can, none that its player has read."""

from collections.abc import Iterable, Iterator, Mapping
from functools import lru_cache
from zlib import crc32

from campfire_agents.scripted import line_bank
from campfire_agents.scripted.line_bank import Lines
from campfire_agents.sentence_splitter import split
from campfire_engine.core.roles import Diction
from campfire_engine.mystery.cues import BARE, CONVERSATION, NEEDS, Cue
from campfire_engine.mystery.script import Script, ScriptBeat
from campfire_engine.mystery.stage import Persona
from campfire_engine.text.grammar import fill

OWN_SHARE = 0.8
"""How many of a character's own lines come first in a plotted game. The rest wait behind the
stock lines, so that the same character does not say the same things every time."""

_KINDRED: dict[Diction, Diction] = {
    "grand": "silky",
    "silky": "grand",
    "florid": "grand",
    "plain": "clipped",
    "clipped": "plain",
    "nervous": "warm",
    "warm": "plain",
    "casual": "plain",
}
PREAMBLES = frozenset({Cue.AGAIN, Cue.RESENT, Cue.GRATEFUL, Cue.UNASKED, Cue.ONLY_THIS})
"""Remarks that come before an answer, which can do without them."""
_SAYS_SOMETHING = CONVERSATION | {Cue.CONFESS, Cue.CHARGE}


@lru_cache(maxsize=16_384)
def sentences(text: str) -> Lines:
    return tuple(split(text))


class LinePicker:
    def __init__(self, script: Script) -> None:
        self.spent: dict[str, None] = {}
        """The lines used so far, with their slots unfilled, in order."""
        self._theft = script.stage.theft
        self._lot = script.lot
        self._read = script.read_before
        self._own_share = OWN_SHARE if script.plotted else 1.0
        self._heard: set[str] = set()
        self._repeats = 0

    def chance(self, *key: object) -> float:
        """A number from 0 up to 1 that the lot and the key decide, the same on any platform."""
        # A checksum is linear, so without the multiplication like keys would draw alike.
        mixed = crc32(repr((self._lot, key)).encode()) * 0x9E3779B97F4A7C15
        return (mixed >> 32 & 0xFFFFFFFF) / 2**32

    def say(self, part: ScriptBeat, persona: Persona | None) -> Lines:
        """A beat's own words: a line for its cue, and then its text."""
        text = sentences(part.text) if part.text else ()
        self._heard.update(text)
        if part.cue in BARE or (part.cue is Cue.SEARCH and text):
            return text
        # The key leaves out the turn, so that players of one case share lines, and so audio.
        key = (part.speaker, part.cue.value, *part.slots.values())
        shelves = [*self._shelves(part.cue, persona)]
        for shelf in shelves:
            if line := self.fresh(shelf, part.slots, *key):
                return line + text
        optional = part.cue in PREAMBLES or (bool(text) and not NEEDS[part.cue])
        # A mere lead-in is better left out than read again.
        if optional and self._read and part.cue not in _SAYS_SOMETHING:
            return text
        lines = tuple(line for shelf in shelves for line in shelf)
        line = self.least_read(lines, part.slots, *key)
        return (line or self._worn(lines, part, optional=optional)) + text

    def named(self, part: ScriptBeat, persona: Persona | None) -> Lines:
        """The line that a beat names: in the speaker's own temper, while one of those is fresh."""
        banks = [line_bank.getaway(persona.temper if persona else "narrator")]
        banks += [line_bank.getaway("anyone")] * bool(persona)
        shelves = [bank.get(str(part.line), ()) for bank in banks]
        lines = tuple(line for shelf in shelves for line in shelf)
        fresh = (self.fresh(shelf, part.slots, part.line) for shelf in shelves)
        return (
            next(filter(None, fresh), ())
            or self.least_read(lines, part.slots, part.line)
            or self._worn(lines, part, optional=False)
        )

    def fresh(self, shelf: Lines, slots: Mapping[str, str], *key: object) -> Lines:
        """A line that nobody has used in this game and that its player has not read, or nothing."""
        return self._first((it for it in self._unspent(shelf, key) if it not in self._read), slots)

    def least_read(self, shelf: Lines, slots: Mapping[str, str], *key: object) -> Lines:
        """A fresh line, or else the one that the player read longest ago, or nothing."""
        return self._first(sorted(self._unspent(shelf, key), key=self._read.last_met), slots)

    def _unspent(self, shelf: Lines, key: tuple[object, ...]) -> Iterator[str]:
        shelf = line_bank.suited(shelf, self._theft) if self._theft else shelf
        start = int(self.chance(*key) * len(shelf)) if shelf else 0
        return (it for it in shelf[start:] + shelf[:start] if it not in self.spent)

    def _first(self, templates: Iterable[str], slots: Mapping[str, str]) -> Lines:
        return next(filter(None, (self._take(template, slots) for template in templates)), ())

    def _worn(self, lines: Lines, part: ScriptBeat, *, optional: bool) -> Lines:
        """With every line used, find one that other names or times make new."""
        if theft := self._theft:
            lines = line_bank.suited(lines, theft) or tuple(map(theft.retell, lines))
        if line := self._first(lines, part.slots):
            return line
        if optional:
            return ()
        self._repeats += 1
        return _filled(lines[self._repeats % len(lines)], part.slots)

    def _take(self, template: str, slots: Mapping[str, str]) -> Lines:
        line = _filled(template, slots)
        if not self._heard.isdisjoint(line):
            return ()
        self.spent[template] = None
        self._heard.update(line)
        return line

    def _shelves(self, cue: Cue, persona: Persona | None) -> Iterator[Lines]:
        if persona is None:
            cozy = line_bank.cozy().narrator.get(cue) if self._theft else None
            yield cozy or line_bank.narration().cues[cue]
            return
        own = persona.lines.get(cue, ())
        yield tuple(line for line in own if self.chance(line) < self._own_share)
        if self._theft and cue in line_bank.cozy().speech:
            yield line_bank.cozy().speech[cue] + own
            return
        yield line_bank.speech(persona.diction).get(cue, ())
        yield own
        yield line_bank.speech("anyone")[cue]
        yield line_bank.speech(_KINDRED[persona.diction]).get(cue, ())


def _filled(template: str, slots: Mapping[str, str]) -> Lines:
    return tuple(fill(sentence, slots) for sentence in sentences(template))
