"""Who was where at each time, and where the liars will say that they were."""

from collections.abc import Iterable
from dataclasses import dataclass, field

from campfire_engine.core.rng import Rng
from campfire_engine.generator.cast_and_crime import Draw
from campfire_engine.generator.parts import Misfit
from campfire_engine.generator.setting import Setting
from campfire_engine.mystery.case import Sound, Stay
from campfire_engine.mystery.facts import VICTIM
from campfire_engine.mystery.stage import Stage
from campfire_engine.text.grammar import slug

_CATCHABLE = 0.6
_PLAYER_CATCHABLE = 0.3
"""How often a cover story names a room that somebody was really in."""


@dataclass(slots=True)
class Timeline:
    rows: dict[str, tuple[Stay, ...]] = field(default_factory=dict)
    sounds: list[Sound] = field(default_factory=list)
    secret_times: dict[str, str] = field(default_factory=dict)
    covers: dict[str, Stay] = field(default_factory=dict)
    alibi: Stay | None = None
    last_alive: str | None = None
    """The time at which a clue will show that the victim was still alive."""


def lay_out(setting: Setting, stage: Stage, drawn: Draw, rng: Rng) -> Timeline:
    return _Layout(setting, stage, drawn, rng).evening()


class _Layout:
    def __init__(self, setting: Setting, stage: Stage, drawn: Draw, rng: Rng) -> None:
        self.stage, self.drawn, self.rng = stage, drawn, rng
        self.player, self.killer = drawn.company.player, drawn.company.killer
        self.rooms = {slug(name): room for name, room in setting.rooms.items()}
        self.traces = [clue.room and slug(clue.room) for clue in setting.hours.alive]
        self.gathering = slug(setting.gathering)
        self.at: dict[str, dict[str, str]] = {time: {} for time in stage.times}
        self.done = Timeline()
        self.used: set[str] = set()

    def evening(self) -> Timeline:
        drawn, times = self.drawn, self.stage.times
        self.at[times[0]] = dict.fromkeys([*self.stage.person, VICTIM], self.gathering)
        earlier = drawn.window[: drawn.window.index(drawn.time)]
        self.done.last_alive = next((t for t in earlier[::-1] if t != self.drawn.staged_time), None)
        self._place_secrets()
        self._place_murder()
        for time in times[1:]:
            self._place_the_rest(time)
        self._invent_covers()
        self._add_idle_sounds()
        self._write_rows()
        return self.done

    def _shut(self, time: str) -> set[str]:
        """Nobody goes where the body is, or has been. A moved body arrives after the hour.

        Nor is anyone there earlier in the window: seeing no body would seem to rule that time out.
        """
        if time == self.drawn.time:
            return {self.drawn.scene}
        if not self._alive(time):
            return {self.drawn.scene, self.drawn.found}
        return {self.drawn.found} if time in self.drawn.window else set()

    def _alive(self, time: str) -> bool:
        return self.stage.times.index(time) < self.stage.times.index(self.drawn.time)

    def _empty(self, time: str) -> list[str]:
        taken = {*self.at[time].values(), *self._shut(time)}
        return self.rng.shuffled(room for room in self.rooms if room not in taken)

    def _hiding(self, time: str) -> list[str]:
        hiding = [who for who, when in self.done.secret_times.items() if when == time]
        return hiding + [self.killer] * (time == self.drawn.time)

    def _place_secrets(self) -> None:
        drawn, herrings = self.drawn, self.drawn.cast_as("herring")
        other_times = [time for time in self.stage.times[1:] if time != drawn.time]
        for who in [*herrings, *(who for who in self.stage.person if who not in herrings)]:
            times = [drawn.time] if who in herrings else other_times
            if who == self.player:
                times = list(drawn.window)
            elif who == self.killer:
                times = [time for time in times if time != self.drawn.staged_time]
            room = slug(drawn.secrets[who].room)
            time = _first(
                (t for t in self.rng.shuffled(times) if room in self._empty(t)), "a secret"
            )
            self.at[time][who], self.done.secret_times[who] = room, time

    def _place_murder(self) -> None:
        drawn, time = self.drawn, self.drawn.time
        at = self.at[time]
        at[self.killer] = drawn.scene
        herring_doors = {
            d for who in drawn.cast_as("herring") for d in self.stage.room[at[who]].doors
        }
        for who in drawn.cast_as("chained"):
            at[who] = _first((r for r in self._empty(time) if r in herring_doors), "a neighbour")
        muffled = {d for who in drawn.cast_as("chained") for d in self.stage.room[at[who]].doors}

        def apart() -> list[str]:
            return [room for room in self._empty(time) if room not in muffled]

        if group := drawn.cast_as("company"):
            if len(group) == 1:
                free = [self.player] * (self.player not in at) + drawn.cast_as("unmarked")
                group.append(_first(self.rng.shuffled(free), "a companion"))
            at |= dict.fromkeys(group, _first(apart(), "an alibi"))
        for who in [
            *drawn.cast_as("unmarked", "unmarked_too", "withheld", "finalist"),
            self.player,
        ]:
            if who not in at:
                at[who] = _first(apart(), "somebody to be alone")
        for who in drawn.cast_as("heard"):
            hearers = [w for w in at if w not in (*self._hiding(time), self.player)]
            doors = {door for w in hearers for door in self.stage.room[at[w]].doors}
            at[who] = _first((room for room in apart() if room in doors), "a neighbour")
        for who in drawn.cast_as("heard", "chained"):
            self._make_noise(who, time)

    def _place_the_rest(self, time: str) -> None:
        if time == self.drawn.time:
            return
        at = self.at[time]
        people = self.rng.shuffled(who for who in self.stage.person if who not in at)
        rooms = self._empty(time)
        if len(rooms) < 2:
            raise Misfit("there is no room for everyone")
        spare = rooms.pop()
        rooms = rooms[: max(len(people) - 2, 1)]
        at |= {who: self.rng.pick(rooms) for who in people}
        if time == self.drawn.staged_time and len(people) > 1:
            at[self.killer] = at[next(who for who in people if who != self.killer)]
        if self._alive(time):
            # If the player saw the victim in the window, the dossier would narrow the time.
            shared = [
                at[w] for w in people if time not in self.drawn.window or at[w] != at[self.player]
            ]
            at[VICTIM] = self.rng.pick(shared) if shared and self.rng.chance(0.6) else spare
            if time == self.done.last_alive and not {None, at[VICTIM]} & {*self.traces}:
                rooms = [*shared, *self._empty(time), self.drawn.found]
                possible = (room for room in rooms if room in self.traces)
                at[VICTIM] = _first(possible, "the victim's last trace")

    def _invent_covers(self) -> None:
        hour, found = self.drawn.time, self.drawn.found
        alibi = _first((room for room in self._empty(hour) if room != found), "the killer's alibi")
        self.done.alibi, claimed = self._alone(alibi), {(hour, alibi)}
        for who, time in self.done.secret_times.items():
            at, hiding = self.at[time], (*self._hiding(time), VICTIM)
            # The player is no witness for this purpose: only a suspect will cut in.
            watched = self.rng.shuffled(at[w] for w in at if w not in (*hiding, self.player))
            empty, odds = self._empty(time), _PLAYER_CATCHABLE if who == self.player else _CATCHABLE
            rooms = watched + empty if self.rng.chance(odds) else empty + watched
            # Nobody would claim to have been beside the body at a time when it might have died.
            shunned = found if time in self.drawn.window else None
            free = (r for r in rooms if (time, r) not in claimed and r != shunned)
            room = _first(free, "a cover story")
            claimed.add((time, room))
            self.done.covers[who] = self._alone(room)

    def _add_idle_sounds(self) -> None:
        """So that being overheard is no sign of the hour."""
        for time in self.drawn.window:
            at = self.at[time]
            alone = [w for w in at if w not in (*self._hiding(time), self.player, VICTIM)]
            alone = [w for w in alone if list(at.values()).count(at[w]) == 1]
            if time != self.drawn.time and alone and self.rng.chance(0.5):
                self._make_noise(self.rng.pick(alone), time)

    def _make_noise(self, who: str, time: str) -> None:
        doing = self._fresh(self.rooms[self.at[time][who]].sounds)
        self.done.sounds.append(Sound(who, time, doing))

    def _write_rows(self) -> None:
        stays: dict[str, list[Stay]] = {who: [] for who in (*self.stage.person, VICTIM)}
        noises = {(sound.person, sound.time): sound.doing for sound in self.done.sounds}
        for time, at in self.at.items():
            for room in dict.fromkeys(at.values()):
                present = [who for who in at if at[who] == room]
                if len(present) > 1:
                    stay = Stay(room, self._fresh(self.rooms[room].together))
                elif present[0] in (*self._hiding(time), VICTIM):
                    stay = Stay(room, "")
                else:
                    noise = noises.get((present[0], time))
                    stay = Stay(room, noise) if noise else self._alone(room)
                for who in present:
                    stays[who].append(stay)
        self.done.rows = {who: tuple(row) for who, row in stays.items()}

    def _alone(self, room: str) -> Stay:
        return Stay(room, self._fresh(self.rooms[room].alone))

    def _fresh(self, phrases: tuple[str, ...]) -> str:
        return self.rng.unused(phrases, self.used)


def _first(choices: Iterable[str], purpose: str) -> str:
    for choice in choices:
        return choice
    raise Misfit(f"the floor plan leaves no room for {purpose}")
