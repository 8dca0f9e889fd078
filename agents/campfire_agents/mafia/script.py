"""A game in words: what the Narrator tells, what is said, and what is thought."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass

from num2words import num2words

from campfire_agents.mafia import line_bank
from campfire_agents.mafia.epilogue import hindsights
from campfire_agents.mafia.phrasing import Phrasing
from campfire_agents.mafia.speeches import SpeechWriter
from campfire_agents.sentence_splitter import split
from campfire_agents.transcript import NARRATOR, Sentence
from campfire_engine.core.roles import Mood
from campfire_engine.mafia import events as it
from campfire_engine.mafia.deal import MafiaDeal
from campfire_engine.mafia.events import MafiaBeat
from campfire_engine.mafia.game import MafiaGame
from campfire_engine.mafia.host import NAMED, guardians
from campfire_engine.mafia.table import MafiaTable
from campfire_engine.mafia.talk import PrivateThought
from campfire_engine.text.grammar import listed


@dataclass(frozen=True, slots=True)
class Passage:
    beat: MafiaBeat
    speaker: str
    text: str
    """Empty for a beat that is not told."""
    mood: Mood = "calm"
    thought: str | None = None

    @property
    def event(self) -> it.MafiaEvent:
        return self.beat.event


class MafiaScript:
    """Follows one game's log. It calls the person "you", unless it is written for nobody."""

    def __init__(self, deal: MafiaDeal, you: str | None) -> None:
        self._table = MafiaTable(deal, deal.seat)
        self._you = you
        self._company = deal.company
        self._phrasing = Phrasing(deal.company)
        self._speeches = SpeechWriter(self._phrasing, self._table.record)
        self._passages: list[Passage] = []

    def passages(self, log: Sequence[MafiaBeat]) -> list[Passage]:
        """One for each beat. The log must begin as it did when this was last asked."""
        for beat in log[len(self._passages) :]:
            event = beat.event
            mood = self._speeches.mood(event) if isinstance(event, it.Spoke) else "calm"
            text = self._told(beat)
            thought = self._thought(beat.thought) if beat.thought else None
            self._passages.append(Passage(beat, beat.speaker or NARRATOR, text, mood, thought))
            self._table.fold(beat)
        return self._passages[: len(log)]

    def _told(self, beat: MafiaBeat) -> str:
        speeches = self._speeches
        match event := beat.event:
            case _ if not beat.heard_by:
                return ""
            case it.Spoke():
                return event.words or speeches.speech(event)
            case it.VoteGiven():
                return event.words or speeches.vote(event)
            case it.Conferred():
                return event.words or " ".join(speeches.point(event.seat, event.point))
            case it.Visited(seat, "mafia"):
                proposed = self._table.knowledge(seat).proposed
                return event.words or speeches.kill(event, proposed)
            case it.HostAnswered():
                return event.text
            case it.FingersPointed():
                return self._pointing(event)
        return self._narrated(event)

    def _narrated(self, event: it.MafiaEvent) -> str:
        say, record, you = self._say, self._table.record, self._you
        match event:
            case it.Welcomed():
                count = self._company.mafia
                are = "is" if count == 1 else "are"
                said = say("welcome", place=self._company.place, count=num2words(count), are=are)
                if self._company.handicap.sudden_death:
                    return f"{said} {say('sudden_death', names=guardians(self._company))}"
                return said
            case it.PartTold(seat, part, partners):
                cue = "part_alone" if part == "mafia" and not partners else f"part_{part}"
                return say(cue, name=self._company.person[seat].called, names=self._names(partners))
            case it.PhaseBegan("night", day):
                first = "first_night" if self._company.handicap.head_start else "quiet_night"
                return say("night" if day else first)
            case it.PhaseBegan("talk", day):
                return say("day" if day > 1 else "first_day")
            case it.PhaseBegan("nominations"):
                return say("renominations" if record.today.tried else "nominations")
            case it.PhaseBegan("trial", _, accused):
                return say("trial_you" if accused == you else "trial", accused)
            case it.Judged(accused, votes, guilty):
                counts = Counter(votes.values())
                cue = "tied" if counts["guilty"] == counts["spare"] else "spared"
                totals = {
                    it: num2words(counts[it]) if counts[it] else "none"
                    for it in ("guilty", "spare")
                }
                return say("cast_out" if guilty else cue, accused, **totals)
            case it.PlayerOut(seat, part, "night"):
                return say("killed_you" if seat == you else "killed", seat, part=NAMED[part])
            case it.PlayerOut(seat, part):
                whose = "you" if seat == you else "mafia" if part == "mafia" else "town"
                return say(f"ousted_{whose}", seat, part=NAMED[part])
            case it.KeptQuiet(seat, asker):
                return say(
                    "dodged" if asker else "silent", seat, **self._phrasing.other(asker, you=you)
                )
            case it.Visited(seat, part, target):
                s = "" if seat == you else "s"
                other = self._phrasing.other(target, you=you)
                if target == seat:
                    other["other"] = self._phrasing.about(seat, you=you)["himself"]
                cue = "investigates" if part == "cop" else "protects"
                return say(cue, seat, investigate=f"investigate{s}", keep=f"keep{s}", **other)
            case it.Investigated(_, target, mafia):
                return say(
                    "found_mafia" if mafia else "found_town",
                    name=self._company.person[target].called,
                )
            case it.GameWon():
                return " ".join(self._ending(event))
        return say(event.kind)

    def _ending(self, won: it.GameWon) -> Iterator[str]:
        record, phrasing, you = self._table.record, self._phrasing, self._you
        cue = "guardian_lost" if record.guardian_lost else f"{won.winner}_wins"
        yield self._say(cue, names=self._names(won.mafia))
        for cue, who, other, day in hindsights(self._table, you):
            ordinal = num2words(day, to="ordinal")
            yield self._say(cue, who, ordinal=ordinal, **phrasing.other(other, you=you))
        standing = [who for who in won.mafia if who in record.living] or list(record.dead)[-1:]
        if speaker := next((who for who in standing if who != you), None):
            words = self._speeches.curtain(speaker, won=won.winner == "mafia")
            yield self._say(f"curtain_{won.winner}", speaker, words=words)

    def _pointing(self, pointed: it.FingersPointed) -> str:
        named = pointed.nominations
        counts = Counter(target for target in named.values() if target)
        said = []
        for target, count in counts.most_common():
            voters = [who for who in named if named[who] == target]
            point = "points" if count == 1 and voters != [self._you] else "point"
            said.append(self._say("pointing", target, names=self._names(voters), point=point))
        return " ".join(said if pointed.accused else [*said, self._say("no_trial")])

    def _say(self, cue: str, who: str | None = None, /, **slots: str) -> str:
        about = self._phrasing.about(who, you=self._you)
        if who and who == self._you:
            about["name"] = "you"
        return self._phrasing.line(about | slots, line_bank.host().narration[cue])

    def _names(self, seats: Iterable[str]) -> str:
        ordered = sorted(seats, key=lambda who: who == self._you)
        return listed(
            ["you" if who == self._you else self._company.person[who].called for who in ordered]
        )

    def _thought(self, thought: PrivateThought) -> str:
        if thought.kind == "own":
            return thought.words
        slots = self._phrasing.about(thought.target) | {"odds": str(thought.odds)}
        return self._phrasing.line(slots, line_bank.host().thoughts[thought.kind])


class WrittenMafia:
    """A game's passages as its person is told them. It meets narration's `WrittenLines`."""

    def __init__(self) -> None:
        self._script: MafiaScript | None = None

    def turns(self, game: MafiaGame) -> list[list[Passage]]:
        self._script = self._script or MafiaScript(game.deal, game.deal.seat)
        passages = iter(self._script.passages(game.table.log))
        return [[next(passages) for _ in turn.log] for turn in game.turns]

    def rest(self, game: MafiaGame, turn: int, performed: Sequence[Sentence]) -> list[Sentence]:
        seat = game.deal.seat
        heard = (each for each in self.turns(game)[turn] if seat in each.beat.heard_by)
        sentences = [
            Sentence(number, passage.speaker, sentence, passage.mood)
            for number, passage in enumerate(heard)
            # The person does not need to hear their own words read back.
            if passage.speaker != seat
            for sentence in split(passage.text)
        ]
        return sentences[len(performed) :]
