"""The clues and the testimony that a drawn evening leaves behind."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import cycle

from campfire_engine.generator.parts import Misfit, Object, SettingMark
from campfire_engine.generator.planter import Planter
from campfire_engine.mystery.case import Clue, Testimony
from campfire_engine.mystery.facts import (
    VICTIM,
    Bears,
    Betrays,
    Died,
    DiedIn,
    Exposes,
    Fact,
    Means,
    Staged,
    Suggests,
)
from campfire_engine.text.grammar import fill, slug, spoken

_MOST_IN_A_ROOM = 3
_MOST_SEEN_TO_HAVE = 2
_WITNESSES_TO_A_MARK = {"easy": 2, "normal": 2, "hard": 3}


class PlottedEvidence:
    def __init__(self, planter: Planter) -> None:
        self._planter, self._lot = planter, planter.rng
        self._setting, self._evening = planter.setting, planter.evening
        self._stage, self._drawn = stage, drawn = planter.stage, planter.drawn
        self._framed = self._lot.pick(drawn.cast_as("herring", "chained", "heard", "unmarked"))
        self.twist_slots = {"victim": stage.victim.called}
        if drawn.staged_time:
            self.twist_slots["time"] = spoken(drawn.staged_time)
        if drawn.twist.kind == "frame":
            self.twist_slots |= self._planter.slots(self._framed)

    def clues(self) -> tuple[Clue, ...]:
        drawn, weapon = self._drawn, self._drawn.method.weapon
        clues = [Clue(slug(weapon.name), weapon.name, weapon.text, None, (), weapon.also)]
        for who, secret in drawn.secrets.items():
            clues.append(self._clue(secret.clue, Exposes(who), room=slug(secret.room)))
        clues += [self._clue(mark.clue, Betrays(slug(mark.trait))) for mark in drawn.marks]
        clues += [*self._twist_clues(), *self._planter.clues]
        if drawn.method.means:
            clues.append(self._clue(drawn.method.means, Means()))
        if self._planter.hour_clues:
            clues += self._hour_clues(Counter(clue.room for clue in clues))
        most = _MOST_IN_A_ROOM + bool(drawn.techniques)
        if max(Counter(clue.room for clue in clues).values()) > most:
            raise Misfit("too many of the clues lie in one room")
        if len({clue.id for clue in clues}) < len(clues):
            raise Misfit("two clues have the same name")
        # A search finds them in this order, which must not say which of them matter.
        return tuple(self._lot.shuffled(clues))

    def testimony(self) -> Iterator[Testimony]:
        drawn, rng = self._drawn, self._lot
        yield from self._on_mark(drawn.marks[0], drawn.cast_as("unmarked"))
        for mark in drawn.marks[1:]:
            lacking = drawn.cast_as("unmarked_too", "withheld")
            yield from self._on_mark(mark, lacking, drawn.cast_as("withheld"))
        cries = rng.shuffled(drawn.cries)
        slots = {"time": spoken(drawn.time), "victim": self._stage.victim.called}
        for who, cry in zip(drawn.cast_as("herring"), cries, strict=False):
            yield Testimony(who, fill(cry, slots), (Died((drawn.time,)),), "confided")
        yield from self._planter.testimony

    def _on_mark(
        self, mark: SettingMark, lacking: Sequence[str], withheld: Sequence[str] = ()
    ) -> Iterator[Testimony]:
        """Somebody can speak for each suspect, so that no silence is a sign."""
        drawn, rng = self._drawn, self._lot
        suspects = self._stage.suspects(drawn.company.player)
        witnesses = rng.shuffled(suspects)[: _WITNESSES_TO_A_MARK[drawn.level]]
        lines = {
            True: cycle(rng.shuffled(mark.said_to_have)),
            False: cycle(rng.shuffled(mark.said_to_lack)),
        }
        signs = {True: rng.shuffled(mark.seen_to_have), False: rng.shuffled(mark.seen_to_lack)}
        signs[True] = signs[True][:_MOST_SEEN_TO_HAVE]
        # Who the victim was must not be let slip before there is a clue to it.
        after = (slug(mark.clue.name),) if mark is drawn.twist.mark else ()
        load, keeper = Counter[str](), drawn.cast_as("herring")[0]
        for who in rng.shuffled(suspects):
            # Company may lack a mark too, which gives a second way to clear them.
            spared = drawn.roles.get(who) == "company" and rng.chance(0.3)
            fact = Bears(who, slug(mark.trait), has=who not in lacking and not spared)
            text = fill(next(lines[fact.has]), self._planter.slots(who))
            # Others are withheld by lot, the killer like anybody, so that it singles out no one.
            if withheld and who != keeper and (who in withheld or rng.chance(0.5)):
                yield Testimony(keeper, text, (fact,), "clean")
            else:
                speaker = min((w for w in witnesses if w != who), key=load.__getitem__)
                load[speaker] += 1
                yield Testimony(speaker, text, (fact,))
                if signs[fact.has]:
                    seen = fill(signs[fact.has].pop(), self._planter.slots(who))
                    yield Testimony(who, seen, (fact,), "noticed", after)

    def _clue(
        self, thing: Object, *facts: Fact, room: str | None = None, time: str | None = None
    ) -> Clue:
        slots = {"time": spoken(time)} if time else self.twist_slots
        name, text = fill(thing.name, slots), fill(thing.text, slots)
        where = slug(thing.room) if thing.room else room or self._drawn.found
        return Clue(slug(name), name, text, where, facts, thing.also)

    def _twist_clues(self) -> Iterator[Clue]:
        drawn, twist, staged = self._drawn, self._drawn.twist, self._drawn.staged_time
        seems = Suggests(
            person=self._framed if twist.kind == "frame" else None,
            time=staged,
            room=drawn.found if twist.kind == "place" else None,
        )
        pieces = self._planter.twist_pieces
        yield (lure := self._clue(twist.lure, seems, *(pieces[:1] if pieces else ())))
        if twist.turn and pieces:
            yield self._clue(twist.turn, pieces[1])
        elif twist.turn:
            facts: list[Fact] = [Staged(lure.id)]
            if staged:
                facts.append(Died(tuple(time for time in self._stage.times if time != staged)))
            if twist.kind == "place":
                facts.append(DiedIn(drawn.scene))
            yield self._clue(twist.turn, *facts)

    def _hour_clues(self, load: Counter[str | None]) -> Iterator[Clue]:
        """One to rule out the earlier times of the window, and one the later."""
        times, hours = self._stage.times, self._setting.hours
        death = times.index(self._drawn.time)
        wrong = [times.index(t) for t in self._drawn.window if t != self._drawn.staged_time]

        def least_crowded(things: tuple[Object, ...]) -> Object:
            def lies(thing: Object) -> str:
                return slug(thing.room) if thing.room else self._drawn.found

            thing = min(self._lot.shuffled(things), key=lambda thing: max(load[lies(thing)], 2))
            load[lies(thing)] += 1
            return thing

        if time := self._evening.last_alive:
            # The victim left it where they were at the time, or had it about them.
            room = self._evening.rows[VICTIM][times.index(time)].room
            traces = tuple(it for it in hours.alive if it.room is None or slug(it.room) == room)
            yield self._clue(least_crowded(traces), Died(times[times.index(time) + 1 :]), time=time)
        if later := [n for n in wrong if n > death]:
            yield self._clue(
                least_crowded(hours.dead), Died(times[: later[0]]), time=times[later[0]]
            )
