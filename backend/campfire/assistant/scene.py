"""A turn's sentences, told by one voice. The page shows who is speaking, so here it is said."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import accumulate, groupby, pairwise, zip_longest

from campfire.assistant.pacing import BREATH, length, paced
from campfire_agents.transcript import NARRATOR, Sentence
from campfire_engine.mystery.beats import Beat
from campfire_engine.mystery.cues import Cue
from campfire_engine.mystery.game import Game
from campfire_engine.text.grammar import capital

_BRISK = 90
"""Words in a turn, beyond which its gestures and scenery are left out."""
_SCENERY = (Cue.FIND, Cue.CURIOUS, Cue.STUNG, Cue.PROMPTED, Cue.LOYAL, Cue.DRIVEN, Cue.BACK_EMPTY)
_PRONOUN = re.compile(r"(He|She|His|Her|They|It)\b")
_NEW_SUBJECTS = (
    Cue.SINGLE_OUT,
    Cue.GOSSIP,
    Cue.EXCUSE,
    Cue.CHALLENGE,
    Cue.DEFEND_HOW,
    Cue.DEFEND_WHERE,
)
"""Run on from the same speaker's last words, these would seem to be part of them."""
_CLIFFS = {
    Cue.VOTE_OPEN: "Now the room must vote. Are you ready?",
    Cue.UNMASK: "Do you want the truth?",
    Cue.MISSED: "Do you want the truth?",
}


@dataclass(frozen=True, slots=True)
class _Run:
    """What one speaker says without a break."""

    speaker: str
    beat: Beat
    text: str


def told(game: Game, sentences: Sequence[Sentence], closing: str) -> tuple[str, ...]:
    """The latest turn, in as many replies as it needs."""
    beats = game.log[-1].beats
    heard = [it for it in sentences if game.seat in beats[it.beat].heard_by]
    if game.turn and length(*(it.text for it in heard)) > _BRISK:
        heard = list(_without_colour(heard, beats)) or heard
    runs = list(_runs(game, heard))
    passages: list[str] = []
    cliffs: dict[int, str] = {}
    for last, run in pairwise([None, *runs]):
        assert run
        words = _attributed(game, run, last)
        if last and (last.beat is run.beat or last.speaker == run.beat.to):
            # A reply never stops between a gesture and its words, or a question and its answer.
            passages[-1] += f" {words}"
            continue
        if run.beat.cue in _CLIFFS and length(*passages[max(cliffs, default=0) :]) > BREATH / 3:
            cliffs[len(passages)] = _CLIFFS[run.beat.cue]
        passages.append(words)
    # A confession is not to be hurried, or cut short.
    confesses = any(beat.cue == Cue.CONFESS for beat in beats)
    return paced(passages, closing, cliffs=cliffs, most=BREATH * 3 // 2 if confesses else BREATH)


def _without_colour(sentences: Sequence[Sentence], beats: Sequence[Beat]) -> Iterator[Sentence]:
    for it, following in zip_longest(sentences, sentences[1:]):
        beat = beats[it.beat]
        scenery = beat.cue in _SCENERY and it.text not in beat.text
        needed = following and following.speaker == NARRATOR and _PRONOUN.match(following.text)
        if it.speaker != NARRATOR or not (beat.speaker or (scenery and not needed)):
            yield it


def _runs(game: Game, sentences: Sequence[Sentence]) -> Iterator[_Run]:
    beats = game.log[-1].beats
    subjects = list(accumulate(beat.cue in _NEW_SUBJECTS for beat in beats))

    def voice(it: Sentence) -> tuple[str, object]:
        beat, narrated = beats[it.beat], it.speaker == NARRATOR
        return it.speaker, it.beat if narrated else (beat.to, beat.heard_by, subjects[it.beat])

    for (speaker, _), group in groupby(sentences, voice):
        run = list(group)
        yield _Run(speaker, beats[run[0].beat], " ".join(it.text for it in run))


def _attributed(game: Game, run: _Run, last: _Run | None) -> str:
    """The name comes first, since a voice cannot be heard to open a quotation."""
    if run.speaker == NARRATOR:
        return run.text
    person = game.case.stage.person[run.speaker]
    name = capital(person.called)
    if last and last.speaker == run.speaker:
        return f"{name} goes on, “{run.text}”"
    if last and last.speaker != NARRATOR and run.beat.cue in _NEW_SUBJECTS:
        name = f"Then {person.called}"
    introduced = last and last.beat is run.beat and last.text.startswith(name)
    others = (game.case.stage.called(who) for who in game.suspects if who != run.speaker)
    if last and introduced and person.pronoun != "they" and not any(n in last.text for n in others):
        name = capital(person.pronoun)
    return f"{name} {_verb(game, run, last)}, “{run.text}”"


def _verb(game: Game, run: _Run, last: _Run | None) -> str:
    beat, asks = run.beat, run.text.endswith("?") and "." not in run.text
    if beat.cue in (Cue.VOTE, Cue.VOTE_YOU):
        return "votes"
    if set(beat.heard_by) <= {run.speaker, game.seat} and len(game.suspects) > 1:
        return "murmurs"
    if beat.to in game.suspects and last and last.speaker == beat.to and beat.cue != Cue.WHY:
        return "answers"
    if beat.to in game.suspects and game.case.stage.called(beat.to) not in run.text:
        return f"{'asks' if asks else 'tells'} {game.case.stage.called(beat.to)}"
    return "asks" if asks else "says"
