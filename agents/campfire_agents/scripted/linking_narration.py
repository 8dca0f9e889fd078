"""Where the Narrator steps in between speeches, and with which written line.

It reads only the script, which does not say who is guilty, so its rhythm cannot give that away.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

from campfire_agents.scripted import line_bank
from campfire_agents.scripted.line_bank import Lines, Side
from campfire_agents.scripted.line_picker import PREAMBLES, LinePicker
from campfire_engine.mystery.cues import CONFESSING, CONVERSATION, Cue
from campfire_engine.mystery.script import Script, ScriptBeat
from campfire_engine.mystery.stage import Persona
from campfire_engine.text.grammar import person_slots

Purpose = Literal["introduction", "entrance", "return", "afterthought", "reaction", "atmosphere"]

_LEFT_BARE = frozenset(
    {Cue.REACT, Cue.MARKED, Cue.UNMARKED, Cue.VOTE, Cue.VOTE_YOU, Cue.WHY, *CONFESSING}
)
_QUESTIONS = frozenset(
    {
        Cue.CHALLENGE,
        Cue.CHALLENGE_AGAIN,
        Cue.AND_YOU,
        Cue.PRESS_GRUDGE,
        Cue.PRESS_CLUE,
        Cue.PRESS_SECRET,
        Cue.WAITING,
        Cue.WHICH,
        Cue.RETRACTED,
        Cue.REPEAT,
    }
)
_OWN_BUSINESS = (_QUESTIONS - {Cue.PRESS_GRUDGE, Cue.WAITING}) | {Cue.DEFLECT}
_DEFENCES = frozenset({Cue.DEFEND_HOW, Cue.DEFEND_WHERE, Cue.DEFEND_PROOF})
_MOMENTS = frozenset({Cue.CONTRADICT, Cue.CATCH_DENIAL, Cue.CATCH_CHANGE, Cue.PIECED, Cue.BETRAYED})
_ACCOSTING = frozenset(
    {Cue.SPEAK, Cue.CHALLENGE, Cue.WHERE_BEEN, Cue.SLANDER, Cue.TO_MY_FACE, Cue.LIED_ABOUT}
)
_OUTINGS = frozenset({Cue.SEARCH, Cue.FOLLOW, Cue.WALK_IN})
_TURNS_BETWEEN_ATMOSPHERE = 3


@dataclass(frozen=True, slots=True)
class Link:
    """A touch of narration beside a speech."""

    purpose: Purpose
    lines: Lines


class LinkPicker:
    """Call `around` for every part of a game, in order."""

    def __init__(self, script: Script, picker: LinePicker) -> None:
        self._script = script
        self._picker = picker
        self._met: set[str] = set()
        self._last = (-1, -1)
        """The turn and the beat of the latest thread."""
        self._last_atmosphere = 0

    def around(
        self, turn: int, parts: Sequence[ScriptBeat], beat: int, said: Lines
    ) -> tuple[Link | None, Link | None]:
        part = parts[beat]
        if self._script.televised:
            return None, None
        if part.speaker is None:
            return self._way_back(parts, beat), None
        if part.speaker == self._script.seat:
            return None, None
        persona = self._script.stage.person[part.speaker]
        known, cuts_in = persona.id in self._met, _cuts_in(parts, beat, persona)
        self._met.add(persona.id)
        before = after = None
        if not known and (cuts_in or part.cue is Cue.REACT):
            before, after = self._introduction(persona, first=len(self._met) == 1 or not beat)
        elif part.cue in _LEFT_BARE or self._script.sleuth:
            pass
        elif signpost := self._signpost(parts, beat, persona, said):
            before = signpost
        elif beat and parts[beat - 1].speaker == persona.id and _changes_subject(parts, beat):
            before = self._afterthought(persona, turn)
        elif cuts_in and self._wants_entrance(turn, part):
            before = self._entrance(persona, part, turn)
        elif beat == len(parts) - 1 and not _awaits_an_answer(parts):
            after = self._close(persona, part, turn, beat)
        if before or after:
            self._last = (turn, beat)
        return before, after

    def _way_back(self, parts: Sequence[ScriptBeat], beat: int) -> Link | None:
        """The player must be back from a search before they can be told what the others do."""
        if not _rejoins(parts, beat):
            return None
        room = parts[0].slots["room"]
        shelf = line_bank.links().come_back
        return _link("return", self._picker.fresh(shelf, {"room": room}, room))

    def _introduction(self, persona: Persona, *, first: bool) -> tuple[Link | None, Link | None]:
        # The first voice comes out of the dark, and is named afterwards.
        shelf = line_bank.links().identify if first else line_bank.links().introduce
        slots = {"name": persona.called, "role": persona.role}
        # What only they would do says more of them than a stock line can.
        own = tuple(it for it in persona.gestures if it.startswith(f"{persona.called} "))
        if gesture := () if first else self._picker.fresh(own, _slots(persona), persona.id):
            named = gesture[0].replace(persona.called, f"{persona.called}, {persona.role},", 1)
            return Link("introduction", (named, *gesture[1:])), None
        link = _link("introduction", self._picker.least_read(shelf, slots, persona.id))
        return (None, link) if first else (link, None)

    def _signpost(
        self, parts: Sequence[ScriptBeat], beat: int, persona: Persona, said: Lines
    ) -> Link | None:
        """For a change of place or of listener, which a voice alone cannot show."""
        if not beat:
            return None
        part, last, threads = parts[beat], parts[beat - 1], line_bank.links()
        belated = part.cue is Cue.CONTRADICT and part.to != last.speaker
        exchange = (
            (belated or part.cue in _ACCOSTING)
            and part.to != self._script.seat
            and {part.speaker, part.to} != {last.speaker, last.to}
        )
        addressed = part.slots["you"] in " ".join(said)
        purpose: Purpose = "entrance"
        if _rejoins(parts, beat):
            purpose, shelf = "return", threads.interrupt if exchange else threads.rejoin
        elif exchange and last.slots.get("name") != persona.called and not addressed:
            fierce = part.mood == "angry" and persona.temper == "fiery"
            shelf = threads.attack if fierce else threads.approach
        else:
            return None
        slots = _slots(persona) | {"other": part.slots["you"]}
        # Somebody who has read all of these no longer needs them.
        return _link(purpose, self._picker.fresh(shelf, slots, persona.id))

    def _afterthought(self, persona: Persona, turn: int) -> Link | None:
        """One of their own gestures makes a pause before a new subject. Without one they go on."""
        if self._last[0] == turn:
            return None
        own = self._picker.fresh(persona.gestures, _slots(persona), persona.id)
        return _link("afterthought", own)

    def _wants_entrance(self, turn: int, part: ScriptBeat) -> bool:
        """For a turning point, and otherwise only if the turn has had no touch yet."""
        return part.cue in _MOMENTS or self._last[0] != turn

    def _entrance(self, persona: Persona, part: ScriptBeat, turn: int) -> Link | None:
        return _link("entrance", self._glimpse(persona, part, "before", turn))

    def _close(self, persona: Persona, part: ScriptBeat, turn: int, beat: int) -> Link | None:
        quiet_for = turn - self._last[0]
        if self._last[0] == turn and beat - self._last[1] < 2:
            return None
        chance = self._picker.chance("close", turn)
        if part.cue in CONVERSATION:
            # Scenery after a short answer would seem to be part of it, and talk comes thick.
            quiet_for = min(quiet_for, 1)
        elif turn - self._last_atmosphere >= _TURNS_BETWEEN_ATMOSPHERE and chance < 0.6:
            lines = self._picker.fresh(self._script.stage.atmosphere, {}, "atmosphere")
            if lines:
                self._last_atmosphere = turn
                return Link("atmosphere", lines)
        if chance < 0.15 * quiet_for:
            return _link("reaction", self._glimpse(persona, part, "after", turn))
        return None

    def _glimpse(self, persona: Persona, part: ScriptBeat, side: Side, turn: int) -> Lines:
        """One of their own gestures, or a stock one for the mood. Strong moods need the latter."""
        slots = _slots(persona)
        composed = part.mood in ("calm", "wary", "amused")
        own = composed and self._picker.chance("gesture", turn, persona.id) < 0.7
        # The stock ones are too oblique for a child.
        shelf = () if self._script.stage.cozy else line_bank.narration().weave[part.mood][side]
        return self._picker.fresh(
            persona.gestures if own else (), slots, persona.id
        ) or self._picker.fresh(shelf, slots, persona.id, part.mood, side)


def _slots(persona: Persona) -> dict[str, str]:
    return person_slots(persona.called, persona.pronoun)


def _link(purpose: Purpose, lines: Lines) -> Link | None:
    return Link(purpose, lines) if lines else None


def _rejoins(parts: Sequence[ScriptBeat], beat: int) -> bool:
    """Whether this is the first that the player sees of the company, after leaving it."""

    def in_company(part: ScriptBeat) -> bool:
        # What is merely told, such as a bell or a failing light, reaches the player anywhere.
        return part.cue is Cue.DRAW_ASIDE or (len(part.heard_by) > 2 and part.cue is not Cue.TELL)

    back = in_company(parts[beat]) and not any(map(in_company, parts[:beat]))
    return back and beat > 0 and parts[0].cue in _OUTINGS


def _awaits_an_answer(parts: Sequence[ScriptBeat]) -> bool:
    defending = any(part.cue in _DEFENCES or part.cue is Cue.DEFEND_WHY for part in parts[-2:])
    return defending or parts[-1].cue in _QUESTIONS


def _changes_subject(parts: Sequence[ScriptBeat], beat: int) -> bool:
    last, part = parts[beat - 1], parts[beat]
    # Somebody who has just broken down is left to speak.
    if any(it.cue is Cue.CRACK for it in parts[:beat]):
        return False
    if last.cue in PREAMBLES or (last.cue, part.cue) == (Cue.GOSSIP, Cue.DEFLECT):
        return False
    if last.cue in (Cue.TRULY, Cue.OVERHEARD) and part.cue in (Cue.SPEAK, Cue.NOT_JUST_ME):
        return True
    if part.cue in (Cue.TESTIFY, Cue.GOSSIP):
        return bool(last.claim)
    return part.cue in _OWN_BUSINESS or (part.cue is Cue.SPEAK and not part.claim)


def _cuts_in(parts: Sequence[ScriptBeat], beat: int, persona: Persona) -> bool:
    """Whether a listener would not be expecting this voice."""
    if not (earlier := parts[:beat]):
        return False
    last = earlier[-1]
    named = last.cue is not Cue.REFER and last.slots.get("name") == persona.called
    expected = named or last.to == persona.id
    return not expected and all(part.speaker != persona.id for part in earlier[-2:])
