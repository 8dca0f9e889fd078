"""A turn performed from written lines alone. The same script always gives the same words."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from campfire_agents.guard.claims import makes_claim
from campfire_agents.scripted.line_bank import Lines
from campfire_agents.scripted.line_picker import LinePicker
from campfire_agents.scripted.linking_narration import Link, LinkPicker
from campfire_agents.transcript import NARRATOR, Sentence
from campfire_engine.mystery.cues import Cue
from campfire_engine.mystery.game import Game
from campfire_engine.mystery.script import Script, ScriptBeat, ScriptTurn, script_turn
from campfire_engine.mystery.script import script as script_of
from campfire_engine.mystery.stage import Stage
from campfire_engine.text.grammar import capital

_NO_LEAD_IN = frozenset({Cue.CRACK, Cue.ONLY_THIS, Cue.NOT_JUST_ME})
_REASONS = frozenset({Cue.STUNG, Cue.LOYAL, Cue.CURIOUS, Cue.DRIVEN})


@dataclass(frozen=True, slots=True)
class WrittenBeat:
    index: int
    part: ScriptBeat
    before: Link | None
    lines: Lines
    after: Link | None

    def said(self, text: str) -> Sentence:
        return Sentence(self.index, self.part.speaker or NARRATOR, text, self.part.mood)

    def told(self, text: str) -> Sentence:
        return Sentence(self.index, NARRATOR, text, "calm")

    def sentences(self) -> Iterator[Sentence]:
        yield from map(self.told, self.before.lines if self.before else ())
        yield from map(self.said, self.lines)
        yield from map(self.told, self.after.lines if self.after else ())


class LineWriter:
    """Is given every turn from the opening, because what is fresh depends on all before it."""

    def __init__(self, script: Script) -> None:
        self._stage = script.stage
        parts = {"killer": script.seat, "sleuth": script.sleuth} if script.sleuth else {}
        self._parts = {part: script.stage.called(who) for part, who in parts.items()}
        self.picker = LinePicker(script)
        self._linker = LinkPicker(script, self.picker)
        self.turns: list[tuple[WrittenBeat, ...]] = []

    def write(self, passage: ScriptTurn) -> tuple[WrittenBeat, ...]:
        turn, parts = len(self.turns), [self._spelt_out(part) for part in passage.parts]
        written: list[WrittenBeat] = []
        for index, part in enumerate(parts):
            worded = _following(parts[index - 1], part) if index else _direct(part)
            lines = self.picker.say(worded, self._stage.person.get(part.speaker or ""))
            if written and lines:
                lines = _with_pronoun(written[-1], part, lines)
            before, after = (
                self._linker.around(turn, parts, index, lines) if lines else (None, None)
            )
            written.append(WrittenBeat(index, part, before, lines, after))
        self.turns.append(tuple(written))
        return self.turns[-1]

    def _spelt_out(self, part: ScriptBeat) -> ScriptBeat:
        """A named line becomes the beat's text, and so is kept to as an author's words are."""
        if part.line is None:
            return part
        speaker = self._stage.person.get(part.speaker or "")
        line = self.picker.named(replace(part, slots=part.slots | self._parts), speaker)
        return replace(part, text=" ".join((*line, part.text)).strip())


class WrittenGame:
    """Follows one game, and words each turn once, as its actor has witnessed the game."""

    def __init__(self) -> None:
        self._writers: dict[str, LineWriter] = {}

    def rest(self, game: Game, turn: int, performed: Sequence[Sentence]) -> Sequence[Sentence]:
        side = game.seen_by(game.log[turn].actor)
        if (writer := self._writers.get(side.seat)) is None:
            writer = self._writers[side.seat] = LineWriter(script_of(side))
        for played in side.log[len(writer.turns) : turn + 1]:
            writer.write(script_turn(side, played))
        return _rest(writer.turns[turn], side.case.stage, performed)


def turns(script: Script) -> Iterator[tuple[WrittenBeat, ...]]:
    return map(LineWriter(script).write, script.passages)


def lines_used(script: Script) -> Sequence[str]:
    """With their slots unfilled, since another name or time does not make a line new."""
    writer = LineWriter(script)
    for passage in script.passages:
        writer.write(passage)
    return [*writer.picker.spent]


def _direct(part: ScriptBeat) -> ScriptBeat:
    """The first thing heard in a turn is the answer itself, and no lead-in to it."""
    leads_in = part.cue in (Cue.TESTIFY, Cue.GRUDGE, Cue.GOSSIP)
    return replace(part, cue=Cue.SPEAK) if leads_in and part.text else part


def _following(last: ScriptBeat, part: ScriptBeat) -> ScriptBeat:
    """The part as somebody would word it who had just spoken the last."""
    if part.speaker is None or part.speaker != last.speaker:
        return part
    if part.cue is Cue.REFER and part.slots["topic"] == last.slots.get("topic"):
        return replace(part, slots=part.slots | {"topic": "that"})
    # A lead-in would be a second beginning, and too bright for somebody who has just owned up.
    if part.cue in (Cue.TESTIFY, Cue.GOSSIP) and (last.claim or last.cue in _NO_LEAD_IN):
        return replace(part, cue=Cue.SPEAK)
    return part


def _with_pronoun(last: WrittenBeat, part: ScriptBeat, lines: Lines) -> Lines:
    """Having begun one sentence with a name, to say why, the Narrator begins the next without."""
    if part.speaker or last.part.cue not in _REASONS:
        return lines
    name = last.part.slots["name"]
    rest = lines[0].removeprefix(f"{name} ")
    same_subject = rest != lines[0] and last.lines[-1].startswith(f"{name} ")
    if not same_subject or rest.startswith("and "):
        return lines
    return (f"{capital(last.part.slots['he'])} {rest}", *lines[1:])


def beats(script: Script, turn: int) -> tuple[WrittenBeat, ...]:
    for number, written in enumerate(turns(script)):
        if number == turn:
            return written
    raise IndexError(f"The game has no turn {turn}.")


def perform(script: Script, turn: int) -> tuple[Sentence, ...]:
    return tuple(sentence for beat in beats(script, turn) for sentence in beat.sentences())


def _rest(
    beats: Sequence[WrittenBeat], stage: Stage, performed: Sequence[Sentence]
) -> tuple[Sentence, ...]:
    """What remains of a turn whose performance, by a model or not, stopped after `performed`."""
    whole = tuple(sentence for beat in beats for sentence in beat.sentences())
    if whole[: len(performed)] == tuple(performed):
        return whole[len(performed) :]
    last = performed[-1].beat
    part = beats[last].part
    speaker = part.speaker or NARRATOR
    own = [s.text for s in performed if (s.beat, s.speaker) == (last, speaker)]
    # A model may have been stopped short of the fact, which is then said as it was written.
    made = makes_claim(" ".join(own), part, stage) if part.speaker else not part.text
    unfinished = not (own and made)
    return tuple(
        s
        for s in whole
        if s.beat > last
        or (unfinished and (s.beat, s.speaker) == (last, speaker) and s.text not in own)
    )
