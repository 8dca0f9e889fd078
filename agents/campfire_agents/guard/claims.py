"""Whether a speech has left anything out of its beat's claim, so that the written line is due."""

import re
from collections.abc import Mapping

from campfire_agents.guard.words import NEGATION, gist, names, names_room
from campfire_engine.mystery.cues import CONFESSING, NEEDS, Cue
from campfire_engine.mystery.script import ScriptBeat
from campfire_engine.mystery.stage import Stage
from campfire_engine.text.clock_times import times_in

_ALONE = re.compile(
    r"\b(?:alone|myself|my own|solitary|solitude|nobody|no one|no company|unaccompanied)\b", re.I
)
_ABSENT = re.compile(rf"{NEGATION.pattern}|\babsen|\belsewhere|\balone", re.IGNORECASE)
_UNDERSTOOD = frozenset(
    {
        Cue.OPINION,
        Cue.SHOCKED,
        Cue.AGREE,
        Cue.DEFEND,
        Cue.VOUCH,
        Cue.BLANK,
        Cue.SHRUG,
        Cue.IMPLICATED,
        Cue.NOT_THERE,
        Cue.WEIGH_TRUST,
        Cue.MUSE_ON,
        Cue.MUSE_OF,
        Cue.ONLY_THIS,
        Cue.NO_DETAIL,
        Cue.UNKNOWN_TOPIC,
    }
)
"""These answer something just said, so a pronoun will do."""
_RETOLD = frozenset({Cue.CRACK, Cue.SURE, Cue.EXPLAIN, Cue.DOUBTED})
"""Their text must come across, though the notebook takes nothing down."""
_ENOUGH = 0.45
"""The share of a text's words that a fair retelling keeps."""


def makes_claim(speech: str, beat: ScriptBeat, stage: Stage) -> bool:
    if beat.cue in CONFESSING:
        return False
    if beat.cue in _UNDERSTOOD:
        return True
    if not has_slots(speech, {slot: beat.slots[slot] for slot in NEEDS[beat.cue]}, stage):
        return False
    if beat.cue in (Cue.ALONE, Cue.TRULY):
        return bool(_ALONE.search(speech))
    if beat.cue in (Cue.CONTRADICT, Cue.UNSEEN):
        return bool(_ABSENT.search(speech))
    if beat.cue in (Cue.CHALLENGE, Cue.CHALLENGE_AGAIN, Cue.AND_YOU):
        return bool(re.search(r"\?|\b(?:where|account|tell)", speech, re.IGNORECASE))
    if beat.cue in (Cue.PRESS_GRUDGE, Cue.PRESS_SECRET):
        return "?" in speech
    if beat.cue in (Cue.WAITING, Cue.WHICH, Cue.RETRACTED) and beat.text:
        return "?" in speech and times_in(beat.text) <= times_in(speech)
    if not beat.text or not (beat.claim or beat.line or beat.cue in _RETOLD):
        return True
    named = [who.called for who in stage.cast if who.called in beat.text]
    denied = (
        not NEGATION.search(beat.text) or beat.cue is not Cue.TESTIFY or NEGATION.search(speech)
    )
    return (
        bool(denied)
        and all(names(speech, name) or name == beat.slots["you"] for name in named)
        and _kept(beat.text, speech) >= _ENOUGH
    )


def has_slots(speech: str, slots: Mapping[str, str], stage: Stage) -> bool:
    def has(slot: str, words: str) -> bool:
        match slot:
            case "time":
                return words in speech or bool(times_in(words) & times_in(speech))
            case "room" | "in_room":
                return any(names_room(speech, r) for r in stage.rooms if words in (r.the, r.at))
            case "name" | "company":
                return all(names(speech, name) for name in re.split(", | and ", words))
            case "topic":
                return _kept(words, speech) > 0
            case _:
                return True

    return all(has(slot, words) for slot, words in slots.items())


def _kept(text: str, speech: str) -> float:
    """The share of a text's words that a speech has."""
    wanted = gist(text)
    return len(wanted & gist(speech)) / len(wanted) if wanted else 1.0
