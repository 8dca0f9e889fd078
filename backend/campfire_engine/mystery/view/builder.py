"""How each part of the view is worked out: when it is first read, and once if it cannot change."""

from bisect import bisect
from dataclasses import replace
from functools import cached_property
from operator import attrgetter
from typing import Literal

from campfire_engine.mystery.beats import Suspected, Why
from campfire_engine.mystery.defaults import inquiry_in
from campfire_engine.mystery.facts import Bears
from campfire_engine.mystery.game import Game
from campfire_engine.mystery.inquiries import COSTS
from campfire_engine.mystery.player_story import touches_secret
from campfire_engine.mystery.standing import is_shown
from campfire_engine.mystery.state import POINTS, TICKS, TICKS_AN_ACT
from campfire_engine.mystery.traits import Difficulty
from campfire_engine.mystery.view import reasoning, threat
from campfire_engine.mystery.view.getaway import KillerView
from campfire_engine.mystery.view.goings_on import goings_on
from campfire_engine.mystery.view.labels import label, question_text, reason
from campfire_engine.mystery.view.notebook import dossier, marks_shown, note, story, ties, withdrawn
from campfire_engine.mystery.view.offers import offer, suggested
from campfire_engine.mystery.view.proposals import proposals
from campfire_engine.mystery.view.retelling import retold
from campfire_engine.mystery.view.reveal import reveal
from campfire_engine.mystery.view.schema import (
    ClockView,
    CrimeView,
    Dossier,
    InquiryView,
    Note,
    PastMove,
    Proposal,
    QuestionView,
    RoomView,
    SentenceForm,
    SettingView,
    Sign,
    SuspectView,
    TieView,
    VictimView,
    View,
)
from campfire_engine.mystery.view.schema.defence import Hearing, Threat
from campfire_engine.mystery.view.schema.getaway import Predicament
from campfire_engine.mystery.view.schema.offers import Offer, Reason, Remedy
from campfire_engine.mystery.view.schema.reveal import Reveal
from campfire_engine.mystery.view.schema.showdown import Showdown


class ViewBuilder:
    """Follows one game down one line of play, and keeps whatever it has put into words."""

    def __init__(self, viewer: str, watched: bool = False) -> None:
        """For somebody who only `watched`, the reveal calls the seat by name, and not "you"."""
        self.viewer = viewer
        self.reader = None if watched else viewer
        self.dossier: Dossier | None = None
        self.ties: dict[str, tuple[TieView, ...]] = {}
        self.notes: dict[tuple[str, bool, int], Note] = {}
        self.notebook: tuple[Note, ...] = ()
        self.history: list[PastMove] = []
        self.reasons: dict[tuple[Why, str | None], str] = {}

    def view(self, game: Game) -> View:
        """Part for part the same as `view`. What is never read costs nothing."""
        deferred = (_Guilty if game.guilty else _Deferred)(game.seen_by(self.viewer), self)
        theft = game.case.stage.theft
        return retold(deferred, theft) if theft else deferred


class _Deferred(View):
    def __init__(self, game: Game, kept: ViewBuilder) -> None:
        self._game: Game
        self._kept: ViewBuilder
        vars(self).update(_game=game, _kept=kept)

    @property
    def turn(self) -> int:
        return self._game.turn

    @property
    def status(self) -> Literal["playing", "over"]:
        return "over" if self._game.over else "playing"

    @property
    def title(self) -> str:
        return self._game.case.title

    @property
    def difficulty(self) -> Difficulty | None:
        solution = self._game.case.solution
        return solution.difficulty if solution else None

    @property
    def seat(self) -> str:
        return self._game.seat

    @property
    def times(self) -> tuple[str, ...]:
        return self._game.case.stage.times

    @property
    def moments(self) -> tuple[str, ...]:
        return self._game.case.stage.moments

    @property
    def window(self) -> tuple[str, ...]:
        return self._game.case.crime.window

    @cached_property
    def open_times(self) -> tuple[str, ...]:
        return tuple(self._game.surmise.open_times())

    @cached_property
    def setting(self) -> SettingView:
        stage = self._game.case.stage
        return SettingView(
            stage.setting,
            stage.name,
            stage.place,
            stage.period,
            stage.blurb,
            stage.backdrop,
            stage.newspaper,
        )

    @cached_property
    def you(self) -> Dossier | None:
        game, kept = self._game, self._kept
        if game.inspecting:
            return None
        state, last = game.state, kept.dossier or dossier(game)
        known_to = tuple([who for who in game.suspects if who in state.secret_known_to])
        told = len(last.story), sum(each.retracted for each in last.story), last.known_to
        stale = game.over or told != (len(state.answers), len(state.retracted), known_to)
        kept.dossier = replace(last, story=story(game), known_to=known_to) if stale else last
        return kept.dossier

    @cached_property
    def victim(self) -> VictimView:
        who, found = self._game.case.stage.victim, self._game.case.crime.found
        return VictimView(who.name, who.called, who.also, who.pronoun, who.role, who.about, found)

    @cached_property
    def crime(self) -> CrimeView:
        stage = self._game.case.stage
        who, thing = stage.victim, stage.theft.thing if stage.theft else None
        culprit, deed = map(stage.retell, ("the killer", "murder"))
        charge = stage.retell(f"the murder of {who.name}")
        question = stage.retell(f"Who killed {who.called}?")
        return CrimeView(stage.cozy, culprit, deed, charge, question, thing)

    @cached_property
    def cast(self) -> tuple[SuspectView, ...]:
        witnessed: dict[str, list[Suspected]] = {}
        for each in self._game.state.reasons:
            if is_shown(each, self._game.seat):
                witnessed.setdefault(each.of, []).append(each)
        of_you = [] if self._game.inspecting else witnessed.get(self._game.seat, [])
        return tuple(
            self._suspect(who, witnessed.get(who, []), of_you) for who in self._game.suspects
        )

    @cached_property
    def rooms(self) -> tuple[RoomView, ...]:
        searched = self._game.state.searched(self._game.seat)
        return tuple(
            RoomView(r.id, r.name, r.the, r.also, r.doors, r.box, r.id in searched, r.at)
            for r in self._game.case.stage.rooms
        )

    @cached_property
    def clock(self) -> ClockView:
        game, state = self._game, self._game.state
        return ClockView(
            act=state.act,
            ticks=TICKS,
            ticks_left=TICKS - state.ticks,
            may_accuse=state.ticks >= TICKS_AN_ACT and not (game.over or state.charge),
            points=POINTS - state.points if game.inspecting else None,
        )

    @cached_property
    def question(self) -> QuestionView | None:
        game = self._game
        if (asked := game.state.question) is None:
            return None
        text = question_text(game, asked)
        return QuestionView(asked.asker, asked.topic, asked.time, text, touches_secret(game, asked))

    @cached_property
    def notebook(self) -> tuple[Note, ...]:
        game, kept = self._game, self._kept
        # Entries are only ever added, so a notebook of the same length is the same notebook.
        if len(kept.notebook) != len(game.notebook):
            given_up, marks = withdrawn(game), marks_shown(game)
            # A note that bears on a mark changes as the marks come to light.
            pages = [
                (name, name in given_up, len(marks) * (Bears in map(type, entry.facts)))
                for name, entry in game.notebook.items()
            ]
            kept.notes |= {p: note(game, p[0], p[1], marks) for p in pages if p not in kept.notes}
            kept.notebook = tuple([kept.notes[page] for page in pages])
        return kept.notebook

    @cached_property
    def goings_on(self) -> tuple[Sign, ...]:
        return goings_on(self._game)

    @cached_property
    def proposals(self) -> tuple[Proposal, ...]:
        return proposals(self._game)

    @cached_property
    def inquiries(self) -> tuple[InquiryView, ...]:
        return tuple(
            InquiryView(kind, inquiry_in(self._game.case.stage, kind).name, points)
            for kind, points in COSTS.items()
            if self._game.inspecting
        )

    @cached_property
    def history(self) -> tuple[PastMove, ...]:
        game, kept = self._game, self._kept.history
        for n in range(kept[-1].turn + 1 if kept else 1, len(game.log)):
            if move := (turn := game.log[n]).move:
                kept.append(PastMove(n, label(game, move, turn), turn.said, move))
        return tuple(kept[: bisect(kept, game.turn, key=attrgetter("turn"))])

    @cached_property
    def actions(self) -> tuple[Offer, ...]:
        return tuple(offer(self._game, move) for move in suggested(self._game))

    @cached_property
    def sentences(self) -> tuple[SentenceForm, ...]:
        return reasoning.sentences(self._game)

    @cached_property
    def assisted(self) -> bool:
        return self._game.assisted

    @cached_property
    def clashes(self) -> tuple[tuple[str, ...], ...]:
        return reasoning.clashes(self._game)

    @cached_property
    def showdown(self) -> Showdown | None:
        return reasoning.showdown(self._game)

    @cached_property
    def threat(self) -> Threat | None:
        return threat.threat(self._game)

    @cached_property
    def plea(self) -> Hearing | None:
        return threat.plea(self._game)

    @cached_property
    def getaway(self) -> Predicament | None:
        return None

    @cached_property
    def tricks(self) -> tuple[Remedy, ...]:
        return ()

    @cached_property
    def reveal(self) -> Reveal | None:
        verdict = self._game.state.verdict
        return reveal(self._game, verdict, self._kept.reader) if verdict else None

    def _suspect(
        self, person: str, of_them: list[Suspected], of_you: list[Suspected]
    ) -> SuspectView:
        who, state = self._game.case.stage.person[person], self._game.state
        if person not in self._kept.ties:
            self._kept.ties[person] = ties(self._game, person)
        reasons: dict[str, int] = {}
        for each in of_you:
            if person in each.by:
                text = self._reason(each)
                reasons[text] = reasons.get(text, 0) + each.weight
        return SuspectView(
            id=person,
            name=who.name,
            called=who.called,
            also=who.also,
            pronoun=who.pronoun,
            role=who.role,
            about=who.about,
            ties=self._kept.ties[person],
            stress=min((state.stress.get(person, 0) + 1) // 2, 3),
            spoken=state.spoken.get(person, 0),
            came_clean=person in state.clean,
            pact=state.footing.get(person) == "pact",
            suspected=max(sum([each.weight * len(each.by) for each in of_them]), 0),
            suspicion=max(sum(reasons.values()), 0),
            reasons=tuple([Reason(text, weight) for text, weight in reasons.items() if weight]),
            away=person == state.away,
        )

    def _reason(self, of_you: Suspected) -> str:
        kept, key = self._kept.reasons, (of_you.why, of_you.time)
        if key not in kept:
            kept[key] = reason(self._game, of_you.of, *key, self._game.seat)
        return kept[key]


class _Guilty(_Deferred):
    """The parts that differ when the seat is the killer's."""

    @cached_property
    def _own(self) -> KillerView:
        return KillerView(self._game)

    @property
    def difficulty(self) -> Difficulty:
        return self._own.trail.plot.difficulty

    @cached_property
    def you(self) -> Dossier:
        return self._own.dossier(dossier(self._game))

    @cached_property
    def cast(self) -> tuple[SuspectView, ...]:
        return tuple(map(self._own.suspect, super().cast))

    @cached_property
    def rooms(self) -> tuple[RoomView, ...]:
        return tuple(replace(it, searched=self._own.trail.has_seen(it.id)) for it in super().rooms)

    @cached_property
    def clock(self) -> ClockView:
        return self._own.clock()

    @cached_property
    def question(self) -> QuestionView | None:
        return self._own.question()

    @cached_property
    def actions(self) -> tuple[Offer, ...]:
        return self._own.actions()

    @cached_property
    def sentences(self) -> tuple[SentenceForm, ...]:
        return ()

    @cached_property
    def showdown(self) -> Showdown | None:
        return self._own.showdown()

    @cached_property
    def getaway(self) -> Predicament:
        return self._own.predicament

    @cached_property
    def tricks(self) -> tuple[Remedy, ...]:
        return self._own.tricks()

    @cached_property
    def reveal(self) -> Reveal | None:
        return self._own.reveal()
