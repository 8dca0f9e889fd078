"""Turns a plotted case round, so that its player is the killer, and proves it fair both ways."""

from collections.abc import Collection, Iterator
from contextlib import suppress
from dataclasses import replace

from campfire_engine.bots.killer import CarefulKiller
from campfire_engine.core.recency import NOTHING_MET, Recency
from campfire_engine.core.rng import Rng
from campfire_engine.generator import nights, novelty, plotter
from campfire_engine.generator.parts import Misfit
from campfire_engine.generator.setting import Setting
from campfire_engine.mystery import knowledge
from campfire_engine.mystery.case import Case, Clue, Detail, Flourish, Getaway, Wording
from campfire_engine.mystery.facts import Piece, Urgent
from campfire_engine.mystery.game import Game
from campfire_engine.mystery.getaway.trail import Trail
from campfire_engine.mystery.moves import Listen, Move, Respond
from campfire_engine.mystery.rules import begin, play
from campfire_engine.mystery.traits import Difficulty, Theme, TwistKind
from campfire_engine.mystery.view import ViewBuilder
from campfire_engine.mystery.view.labels import label
from campfire_engine.text.grammar import fill, person_slots, slug, spoken

PRIZE = "your-envelope"

_PLOTS, _DEALS, _WHIMS = 12, 3, (0, 2, 4, 6, 9, 12, 16)
_WATCHERS: dict[Difficulty, int] = {"easy": 1, "normal": 2, "hard": 3}
_FLAWS = ("impossible_detail", "not_noticed")


def deal(
    setting_id: str,
    setting: Setting,
    seed: int | str,
    *,
    themes: Collection[Theme] = (),
    twist: TwistKind | None = None,
    difficulty: Difficulty = "normal",
    night: int | None = None,
    met: Recency = NOTHING_MET,
) -> Case:
    """Doing nothing gets its player caught, and `getaway.route` gets them off.

    The plot is always a normal one, since one that is easy to solve is hard to get away with.
    """
    victims = nights.victims(setting)
    victim = novelty.newest(met, "victim", victims, Rng(setting_id, seed, "night"))
    setting = nights.on_night(setting, victims.index(victim) if night is None else night)
    for n in range(_PLOTS):
        draw = f"{seed}/killer/{n}"
        plotted = plotter.plot(
            setting_id, setting, draw, themes=themes, twist=twist, night=0, met=met
        )
        with suppress(Misfit):
            for again in range(_DEALS):
                turned = _Turning(plotted, setting, Rng(draw, again)).case(difficulty)
                if case := _proved(turned):
                    return case
    raise plotter.Unplottable(f"{setting.setting} yields no case that its killer could survive.")


def idled(case: Case) -> Game:
    """The night of a killer who does nothing."""
    game = begin(case)
    while not game.over:
        game = play(game, game.seat, Respond("evade") if Trail.of(game).accused else Listen())
    return game


def _proved(case: Case) -> Case | None:
    assert case.getaway
    for whim in _WHIMS:
        game, player = begin(case), CarefulKiller(case.lot, case.getaway.witness, whim)
        viewer, route = ViewBuilder(game.seat), list[Move]()
        while not game.over:
            route.append(player.choose(viewer.view(game)).move)
            game = play(game, game.seat, route[-1])
        if _escaped(game):
            words = tuple(label(game, move) for move in route if move != Respond("evade"))
            getaway = replace(case.getaway, route=tuple(route), way_out=words)
            return None if _escaped(idled(case)) else replace(case, getaway=getaway)
    return None


def _escaped(game: Game) -> bool:
    return bool(game.state.verdict and game.state.verdict.escaped)


class _Turning:
    """The case's own player, for whom it has been proved, becomes the sleuth."""

    def __init__(self, plotted: Case, setting: Setting, rng: Rng) -> None:
        self._plotted, self._stock, self._rng = plotted, setting.techniques.stock, rng
        self._crime, self._stage = crime, stage = plotted.crime, plotted.stage
        self._hour, killer = str(crime.time), stage.person[crime.killer]
        self._clues, self._wordings = dict(plotted.clue), dict(plotted.wordings)
        hour = spoken(self._hour)
        self._slots = person_slots(killer.called, killer.pronoun)
        self._slots |= {"victim": stage.victim.called, "time": hour, "when": f"at {hour}"}

    def case(self, difficulty: Difficulty) -> Case:
        plotted, rng = self._plotted, self._rng
        if self._crime.delayed or not any(it.when == "confided" for it in plotted.testimony):
            raise Misfit("nobody heard it happen")
        quiet, watchers = self._quiet_rooms(), self._watchers(_WATCHERS[difficulty])
        hidden, giveaway, harmless = self._hide_something()
        remarks = rng.shuffled((giveaway, *harmless))
        self._leave_the_envelope()
        getaway = Getaway(
            sleuth=plotted.player,
            difficulty=difficulty,
            witness=rng.pick(watchers),
            watchers=tuple(watchers),
            quiet=tuple(quiet[:2]),
            prize=PRIZE,
            left_in=str(self._clues[PRIZE].room),
            hidden=hidden,
            remarks=tuple(remarks),
            giveaway=remarks.index(giveaway),
            flourishes=tuple(self._flourishes()),
        )
        turned = replace(plotted, clues=tuple(self._clues.values()), wordings=self._wordings)
        return replace(turned, player=self._crime.killer, getaway=getaway)

    def _quiet_rooms(self) -> list[str]:
        plotted, crime = self._plotted, self._crime
        stories = (
            knowledge.account(plotted, w, self._hour) for w in self._stage.suspects(crime.killer)
        )
        taken = {crime.scene, crime.found, *(story.room for story in stories)}
        rooms = (room for room in self._rng.shuffled(self._stage.room) if room not in taken)
        if quiet := [room for room in rooms if not knowledge.occupants(plotted, room, self._hour)]:
            return quiet
        raise Misfit("there is nowhere for the killer to have been")

    def _watchers(self, count: int) -> list[str]:
        """Those who were next door come first."""
        plotted, near = self._plotted, self._stage.room[self._crime.scene].doors
        others = self._rng.shuffled(self._stage.suspects(plotted.player))
        others.remove(self._crime.killer)
        others.sort(key=lambda who: knowledge.stay(plotted, who, self._hour).room not in near)
        return self._rng.shuffled(others[:count])

    def _hide_something(self) -> tuple[str, str, list[str]]:
        """Its id, a remark that would give it away, and two that would not."""
        if not (stock := self._stock("guilty_knowledge")):
            raise Misfit("there is nothing that only the killer could know")
        planted = [it for it in stock if slug(it.clue.name) in self._clues]
        it = self._rng.pick(planted or stock)
        name, text = slug(it.clue.name), fill(it.clue.text, self._slots)
        facts = (Piece("guilty_knowledge", "hidden", name),)
        self._clues[name] = Clue(
            name, it.clue.name, text, self._crime.found, facts, it.clue.also, True
        )
        self._wordings[name] = Wording(fill(it.insight, self._slots))
        harmless = [fill(words, self._slots) for words in self._rng.shuffled(it.harmless)[:2]]
        return name, fill(it.said, self._slots), harmless

    def _leave_the_envelope(self) -> None:
        """Not where the sleuth will look first, or nobody could get to it."""
        found, killer = self._stage.room[self._crime.found], self._crime.killer
        others = [room for room in self._stage.room if room != found.id]
        room = self._rng.pick([it for it in others if it not in found.doors] or others)
        text = "An envelope in {victim}'s writing has {name}'s name on it, and it is all there."
        text = f"{fill(text, self._slots)} {self._plotted.grudges[killer].tonight}"
        self._clues[PRIZE] = Clue(PRIZE, "the envelope", text, room, (Urgent(killer),))

    def _flourishes(self) -> Iterator[Flourish]:
        """Two for each room. In an empty room one is false, and the clue to that is added."""
        stock = self._rng.shuffled((name, it) for name in _FLAWS for it in self._stock(name))
        for room in self._stage.rooms:
            here = [
                (name, it, slug(it.clue.name)) for name, it in stock if slug(it.room) == room.id
            ]
            here.sort(key=lambda each: (not self._is_false(each[2]), each[2] in self._clues))
            slots = self._slots | {"room": room.the, "in_room": room.at}
            empty = not knowledge.occupants(self._plotted, room.id, self._hour)
            for n, (name, it, thing) in enumerate(here[:1] + here[1:][-1:]):
                if thing not in self._clues and ((n == 0 and empty) or self._is_false(thing)):
                    facts, text = (
                        (Piece(name, "belied", thing, time=self._hour),),
                        fill(it.clue.text, slots),
                    )
                    self._clues[thing] = Clue(
                        thing, it.clue.name, text, room.id, facts, it.clue.also
                    )
                elif self._is_false(thing):
                    # To look a room over must be enough to describe it safely.
                    self._clues[thing] = replace(self._clues[thing], room=room.id)
                # Left unfilled, it names whichever liar it catches.
                self._wordings[thing] = Wording(it.insight)
                yield Flourish(room.id, name, thing, fill(self._rng.pick(it.said), slots))

    def _is_false(self, thing: str) -> bool:
        """By a clue, or by what somebody next door will say that they heard."""
        held: tuple[Clue | Detail, ...] = (*self._clues.values(), *self._plotted.details)
        pieces = (fact for it in held for fact in it.facts if isinstance(fact, Piece))
        return any((it.role, it.thing, it.time) == ("belied", thing, self._hour) for it in pieces)
