"""A scene in the killer's night, with the means to name the written lines that tell it."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace

from campfire_engine.core.roles import Mood
from campfire_engine.mystery.beats import Effect, Played
from campfire_engine.mystery.cues import Cue
from campfire_engine.mystery.getaway import wording
from campfire_engine.mystery.getaway.casebook import Casebook, casebook
from campfire_engine.mystery.getaway.steps import Development, Observed, Pursued, Tell
from campfire_engine.mystery.getaway.trail import Trail
from campfire_engine.mystery.rules.scene import BeatSlots, Scene


class KillerScene(Scene):
    _trail: tuple[object, Trail] | None = None
    _book: tuple[object, Casebook] | None = None

    @property
    def trail(self) -> Trail:
        key = len(self.state.pursuit), id(self.case)
        if self._trail is None or self._trail[0] != key:
            self._trail = key, Trail.of(self.so_far())
        return self._trail[1]

    @property
    def book(self) -> Casebook:
        trail = self.trail
        learned = sum(trail.sleuth in kept.known_by for kept in self.state.records.values())
        key = learned, len(trail.observed), len(trail.done)
        if self._book is None or self._book[0] != key:
            untouched = not (self.beats or self._unseen)
            self._book = key, casebook(self.game) if untouched else Casebook.of(trail)
        return self._book[1]

    def step(self, step: Development) -> None:
        self.quietly(Pursued(step))

    def observe(self, tell: Tell, about: str = "", of: str | None = None) -> None:
        self.step(Observed(tell, of or self.seat, about))

    def narrate(
        self, line: str, person: str | None = None, about: str = "", then: str = ""
    ) -> None:
        self.tell(Cue.TELL, **self._slots(line, person, about) | {"text": then})

    def muse(
        self,
        line: str,
        person: str | None = None,
        about: str = "",
        *,
        to: str | None = None,
        text: str = "",
        mood: Mood = "wary",
    ) -> None:
        """The sleuth speaks: to the killer, unless it is `to` somebody else."""
        slots = self._slots(line, person, about) | {"to": to, "text": text, "mood": mood}
        self.say(self.trail.sleuth, Cue.SPEAK, **slots)

    def turn_on_you(self) -> None:
        """A pause before the sleuth rounds on the killer, with one of their own habits in it."""
        if self.beats and self.beats[-1].speaker is None:
            return
        habits, used = self.stage.person[self.trail.sleuth].gestures, self.state.played("habit")
        if self.state.ticks % 2 and used < len(habits):
            self.tell(Cue.TELL, Played(f"habit:{used}"), text=habits[used])
        else:
            self.narrate("turns")

    def reply(
        self, speaker: str, line: str, *effects: Effect, about: str = "", mood: Mood = "wary"
    ) -> None:
        self.say(speaker, Cue.SPEAK, *effects, **self._slots(line, None, about) | {"mood": mood})

    @contextmanager
    def apart(self, *listeners: str) -> Iterator[None]:
        before, self.listeners = self.listeners, listeners
        yield
        self.listeners = before

    @contextmanager
    def to_the_sleuth(self) -> Iterator[None]:
        """What the rules of any seat would have said to the player is said to the sleuth."""
        start, sleuth = len(self.beats), self.trail.sleuth
        yield
        self.beats[start:] = [
            beat if beat.to or beat.speaker in (None, sleuth) else replace(beat, to=sleuth)
            for beat in self.beats[start:]
        ]

    def _slots(self, line: str, person: str | None, about: str) -> BeatSlots:
        """`about` is a room, a second person, a clue, a mark or a time, or else plain words."""
        slots = BeatSlots(line=line, about=person, time=self.trail.hour, mood="wary")
        if about in self.stage.person:
            slots["company"] = (about,)
        elif about:
            words = wording.slots(self.trail, about=about)
            slots["topic"] = words.get("thing") or words.get("trait") or about
            slots["room"] = about if about in self.stage.room else None
        return slots
