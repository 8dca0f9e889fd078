"""What has been said so far, and who was there to hear it."""

from collections.abc import Iterator, Sequence
from copy import copy
from dataclasses import dataclass
from typing import Self

from campfire_agents.llm.directions import substance
from campfire_agents.llm.prompting import quoted
from campfire_agents.scripted import written
from campfire_agents.transcript import NARRATOR, Sentence, Transcript
from campfire_engine.mystery.cues import CONVERSATION, Cue
from campfire_engine.mystery.script import Script, ScriptBeat

_SPOKEN_BY_THE_PLAYER = frozenset(
    {Cue.CONFIDE, Cue.OWN_UP, Cue.CANVASS, Cue.PROPOSE, Cue.SUM_UP, Cue.GUESS}
)
_BEFORE_THE_ROOM = frozenset({Cue.TELL, Cue.SUM_UP, Cue.FLAW})
_TO_NOBODY = frozenset({Cue.REACT, Cue.VOTE, Cue.CONFESS})
_PREAMBLES = frozenset({Cue.AGAIN, Cue.RESENT, Cue.GRATEFUL})
_RECENT = 14


@dataclass(frozen=True, slots=True)
class Moment:
    turn: int
    line: str
    heard_by: frozenset[str]
    part: ScriptBeat | None = None


class Memory:
    """A game up to the beat that is being performed, and never beyond."""

    def __init__(self, script: Script, turn: int, transcript: Transcript) -> None:
        self.script = script
        self.sentences: set[str] = set()
        self._moments: list[Moment] = []
        self._turn = 0
        for number, beats in zip(range(turn), written.turns(script), strict=False):
            known = number < len(transcript) and script.passages[number].whole
            performed = transcript[number] if known else ()
            self.begin(number)
            for beat in beats:
                own = [sentence for sentence in performed if sentence.beat == beat.index]
                self.add(beat.part, own or list(beat.sentences()))

    def begin(self, turn: int) -> None:
        self._turn = turn
        script, passage = self.script, self.script.passages[turn]
        # A move's label says whether a reply was a lie, so it is for the player alone.
        if passage.move != passage.overt:
            self._note(f"(The player's move: {passage.move}.)", (script.seat,))
        if passage.overt and passage.response:
            line = f"({script.stage.called(script.seat)}'s move: {passage.overt}.)"
            self._note(line, passage.response[0].heard_by)
        if passage.said and passage.response:
            first = passage.response[0]
            aloud = first.speaker is not None or first.cue in _SPOKEN_BY_THE_PLAYER
            line = f"{script.stage.called(script.seat)}, the player: {quoted(passage.said)}"
            self._note(line, first.heard_by if aloud else (script.seat,))

    def add(self, part: ScriptBeat, sentences: Sequence[Sentence]) -> None:
        self.sentences.update(sentence.text for sentence in sentences)
        stage, seat = self.script.stage, self.script.seat
        if told := " ".join(s.text for s in sentences if s.speaker == NARRATOR):
            # The room knows what happens to it and the player's case, and no other narration.
            self._note(f"({told})", part.heard_by if part.cue in _BEFORE_THE_ROOM else (seat,))
        said = " ".join(s.text for s in sentences if s.speaker != NARRATOR)
        if said and part.speaker:
            to = "" if part.cue in _TO_NOBODY else f", to {stage.called(part.to)}"
            line = f"{stage.called(part.speaker)}{to}: {said}"
            self._note(line, part.heard_by, part)

    def fork(self) -> Self:
        """One that can be taken on ahead, leaving this as it is."""
        other = copy(self)
        other.sentences, other._moments = set(self.sentences), list(self._moments)
        return other

    def expect(self, part: ScriptBeat) -> None:
        """A speech that is still being worded, of which only the fact is certain."""
        if part.speaker and (fact := substance(part)):
            self.add(part, [Sentence(0, part.speaker, fact, part.mood)])

    def recent(self, audience: Sequence[str], lines: int = _RECENT) -> list[str]:
        """Only what the whole audience has heard, so that nothing private can be let slip."""
        return [moment.line for moment in self._known_to(audience)][-lines:]

    def asked(self, audience: Sequence[str]) -> str:
        """The player's own words in this turn, if the whole audience heard them."""
        passage = self.script.passages[self._turn]
        heard = passage.response and set(passage.response[0].heard_by).issuperset(audience)
        return passage.said if passage.said and heard else ""

    def answered_by(self, part: ScriptBeat) -> str:
        """The player's own words, if this speech is the answer to them."""
        parts = self.script.passages[self._turn].response
        answer = next((each for each in parts if each.cue not in _PREAMBLES), None)
        # A named line has by now been spelt out as the part's text.
        same = part == answer or (answer and part.line and part.line == answer.line)
        answers = same and part.to == self.script.seat
        return self.asked(part.heard_by) if answers or part.cue in CONVERSATION else ""

    def story(self, person: str, audience: Sequence[str]) -> list[str]:
        """The claims that somebody has made."""
        parts = (m.part for m in self._known_to(audience) if m.part and m.part.speaker == person)
        claims = (part for part in parts if part.claim or part.cue is Cue.CRACK)
        told = (_out_of_context(part) for part in claims if part.cue is not Cue.REFER)
        return list(dict.fromkeys(told))

    def scene(self, audience: Sequence[str]) -> list[ScriptBeat]:
        """The speeches of this turn, which a speaker may take up."""
        return [m.part for m in self._known_to(audience) if m.part and m.turn == self._turn]

    def _known_to(self, audience: Sequence[str]) -> Iterator[Moment]:
        return (moment for moment in self._moments if moment.heard_by.issuperset(audience))

    def _note(self, line: str, heard_by: Sequence[str], part: ScriptBeat | None = None) -> None:
        self._moments.append(Moment(self._turn, line, frozenset(heard_by), part))


def _out_of_context(part: ScriptBeat) -> str:
    said = substance(part)
    return f"To {part.slots['you']}: {said}" if part.cue is Cue.CONTRADICT else said
