"""A plotted evening, as a technique sees it while laying its pieces."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace

from campfire_engine.core.rng import Rng
from campfire_engine.generator.cast_and_crime import Draw
from campfire_engine.generator.parts import Object
from campfire_engine.generator.setting import Setting
from campfire_engine.generator.timeline import Timeline
from campfire_engine.mystery.case import Clue, Detail, Stay, Testimony, Wording
from campfire_engine.mystery.facts import VICTIM, Account, Fact, Piece
from campfire_engine.mystery.knowledge import account_among, occupants_at
from campfire_engine.mystery.stage import Devotion, Stage
from campfire_engine.text.grammar import fill, person_slots, slug, spoken

Slots = Mapping[str, str]

_HARD_TO_CLEAR = ("finalist", "withheld", "chained")


class Planter:
    def __init__(
        self, setting: Setting, stage: Stage, drawn: Draw, evening: Timeline, rng: Rng
    ) -> None:
        self.setting, self.stage, self.drawn = setting, stage, drawn
        self.evening, self.rng = evening, rng
        self.killer = drawn.company.killer
        self.suspects = stage.suspects(drawn.company.player)
        self.clues: list[Clue] = []
        self.testimony: list[Testimony] = []
        self.details: dict[tuple[str, str, str], Detail] = {}
        self.wordings: dict[str, Wording] = {}
        self.devotions: list[Devotion] = []
        self.things: set[str] = set()
        self.covering: tuple[str, str] | None = None
        self.twist_pieces: tuple[Piece, Piece] | None = None
        """For the lure and the turn, in place of what the turn would prove by itself."""
        self.hour_clues = True
        """Whether the usual clues to the hour are still needed."""
        self._said: set[str] = set()

    @property
    def alibi(self) -> Account:
        assert self.evening.alibi
        return self.story(self.killer, self.drawn.time)

    @property
    def clearable(self) -> list[str]:
        """The innocents whose word a player can come to trust before the killer is caught."""
        return [who for who, role in self.drawn.roles.items() if role not in _HARD_TO_CLEAR]

    def room_of(self, person: str, time: str) -> str:
        return self.evening.rows[person][self.stage.times.index(time)].room

    def doors(self, room: str) -> tuple[str, ...]:
        return self.stage.room[room].doors

    def occupants(self, room: str, time: str) -> tuple[str, ...]:
        return occupants_at(self.evening.rows, room, self.stage.times.index(time))

    def cover(self, person: str, time: str) -> Stay | None:
        if (person, time) == (self.killer, self.drawn.time):
            return self.evening.alibi
        return self.evening.covers[person] if self.evening.secret_times[person] == time else None

    def story(self, person: str, time: str) -> Account:
        """What they will say first, true or not."""
        if cover := self.cover(person, time):
            pair = self.covering if self.covering and time == self.drawn.time else ()
            return account_among(person, time, cover.room, pair)
        room = self.room_of(person, time)
        return account_among(person, time, room, self.occupants(room, time))

    def is_free(self, room: str, time: str, but: str | None = None) -> bool:
        """Whether nobody was there, and nobody else will claim to have been."""
        claimed = (self.cover(who, time) for who in self.stage.person if who != but)
        late = self.stage.times.index(time) >= self.stage.times.index(self.drawn.time)
        body = late and room in (self.drawn.found, self.drawn.scene)
        return not (
            body or self.occupants(room, time) or any(c and c.room == room for c in claimed)
        )

    def can_belie(self, story: Account) -> bool:
        told = (story.person, story.time, story.room) in self.details
        return not (told or story.company) and self.is_free(story.room, story.time, story.person)

    def other_lies(self) -> list[Account]:
        """The cover stories, those for the hour of the death first. The killer has one too."""
        lies = (self.story(who, self.evening.secret_times[who]) for who in self.suspects)
        return sorted(self.rng.shuffled(lies), key=lambda story: story.time != self.drawn.time)

    def near_misses(self) -> Iterator[tuple[Account, str]]:
        """A finalist's true story, with a time beside it at which that room was empty."""
        times, at = self.stage.times, self.stage.times.index(self.drawn.time)
        for who in self.drawn.cast_as("finalist"):
            story = self.story(who, self.drawn.time)
            for time in self.rng.shuffled((times[at - 1], times[at + 1])):
                if (who, story.time, story.room) not in self.details and self.is_free(
                    story.room, time
                ):
                    yield story, time

    def neighbour(self, room: str, time: str, *, finalists: bool = False) -> Account | None:
        """The true story of an innocent next door, which has no detail yet."""
        for who in self.rng.shuffled(self.drawn.roles if finalists else self.clearable):
            story = self.story(who, time)
            free = not self.cover(who, time) and (who, time, story.room) not in self.details
            if free and story.room in self.doors(room):
                return story
        return None

    def hush(self, person: str, time: str) -> None:
        sounds = self.evening.sounds
        sounds[:] = [it for it in sounds if (it.person, it.time) != (person, time)]

    def cover_for(self, devotee: str, other: str) -> str:
        """At the hour of the death, each will claim to have been with the other. Where?"""
        room = self.story(other, self.drawn.time).room
        rooms = {slug(name): it for name, it in self.setting.rooms.items()}
        stay = Stay(room, self.fresh(rooms[room].together))
        self.covering, self.evening.covers[devotee] = (devotee, other), stay
        if other == self.killer:
            self.evening.alibi = stay
        else:
            self.evening.covers[other] = stay
        return room

    def slots(
        self,
        person: str | None = None,
        time: str | None = None,
        room: str | None = None,
        other: str | None = None,
    ) -> dict[str, str]:
        stage = self.stage
        slots = {"victim": stage.called(VICTIM)}
        if person:
            slots |= person_slots(stage.called(person), stage.person[person].pronoun)
        if time:
            # On hard a clue goes by what marked the time, and the player must look that up.
            moment = stage.moments[stage.times.index(time)] if self.drawn.level == "hard" else ""
            slots |= {"time": spoken(time), "when": moment or f"at {spoken(time)}"}
        if room:
            slots |= {"room": stage.room[room].the, "in_room": stage.room[room].at}
        return slots | ({"other": stage.called(other)} if other else {})

    def fresh(self, lines: Sequence[str]) -> str:
        return self.rng.unused(lines, self._said)

    def is_stale(self, lines: Sequence[str]) -> bool:
        return self._said.issuperset(lines)

    def clue(
        self, thing: Object, slots: Slots, *facts: Fact, room: str = "", unshared: bool = False
    ) -> None:
        """It lies in its own room, or else in the one given, or else with the body."""
        slots, name = self.slots() | dict(slots), thing.name
        where = slug(thing.room) if thing.room else room or self.drawn.found
        self.things.add(slug(name))
        self.clues.append(
            Clue(slug(name), name, fill(thing.text, slots), where, facts, thing.also, unshared)
        )

    def detail(self, story: Account, text: str, *facts: Fact) -> None:
        key = story.person, story.time, story.room
        self.details[key] = Detail(*key, fill(text, self.slots()), facts)

    def word(self, thing: str, text: str, slip: str, slots: Slots) -> None:
        self.wordings[thing] = Wording(fill(text, slots), fill(slip, slots))

    def set_stage(self) -> Stage:
        return (
            replace(self.stage, devotions=tuple(self.devotions)) if self.devotions else self.stage
        )
