"""The one way out of the engine: what a seat may see of a game."""

from campfire_engine.beats import Why
from campfire_engine.game import Game
from campfire_engine.inquiries import COSTS
from campfire_engine.moves import Search
from campfire_engine.rules.questioning import touches_secret
from campfire_engine.state import POINTS, TICKS, TICKS_AN_ACT
from campfire_engine.stock import INQUIRIES
from campfire_engine.view.labels import label, question_text, reason
from campfire_engine.view.notebook import dossier, notes, ties
from campfire_engine.view.offers import offer, suggested
from campfire_engine.view.reveal import reveal
from campfire_engine.view.shape import (
    Clock,
    InquiryView,
    PastMove,
    QuestionView,
    Reason,
    RoomView,
    SettingView,
    SuspectView,
    VictimView,
    View,
)

__all__ = ["View", "offer", "view"]

_UNSPOKEN: frozenset[Why] = frozenset({"knows", "cleared", "proved"})
"""Reasons that a suspect keeps to themselves."""


def view(game: Game) -> View:
    case, stage, state = game.case, game.case.stage, game.state
    victim, question = stage.victim, state.question
    return View(
        turn=game.turn,
        status="over" if game.over else "playing",
        title=case.title,
        difficulty=case.solution.difficulty if case.solution else None,
        setting=SettingView(
            stage.setting,
            stage.name,
            stage.place,
            stage.period,
            stage.blurb,
            stage.backdrop,
            stage.newspaper,
        ),
        seat=game.seat,
        you=None if game.inspecting else dossier(game),
        victim=VictimView(
            victim.name,
            victim.called,
            victim.also,
            victim.pronoun,
            victim.role,
            victim.about,
            case.crime.found,
        ),
        cast=tuple(_suspect(game, who) for who in game.suspects),
        rooms=tuple(
            RoomView(r.id, r.name, r.the, r.also, r.doors, r.box, Search(r.id) in state.made)
            for r in stage.rooms
        ),
        times=stage.times,
        moments=stage.moments,
        window=case.crime.window,
        clock=Clock(
            act=state.act,
            ticks=TICKS,
            ticks_left=TICKS - state.ticks,
            may_accuse=state.ticks >= TICKS_AN_ACT and not game.over,
            points=POINTS - state.points if game.inspecting else None,
        ),
        question=QuestionView(
            question.asker,
            question.topic,
            question.time,
            question_text(game, question),
            touches_secret(game, question),
        )
        if question
        else None,
        notebook=notes(game),
        inquiries=tuple(
            InquiryView(kind, stage.inquiries.get(kind, stock).name, COSTS[kind])
            for kind, stock in INQUIRIES.items()
            if game.inspecting
        ),
        history=tuple(
            PastMove(n, label(game, turn.move, game.answer_in(turn)), turn.said, turn.move)
            for n, turn in enumerate(game.log)
            if turn.move
        ),
        actions=tuple(offer(game, move) for move in suggested(game)),
        reveal=reveal(game, state.verdict) if state.verdict else None,
    )


def _suspect(game: Game, person: str) -> SuspectView:
    who, state = game.case.stage.person[person], game.state
    witnessed = [s for s in state.reasons if s.why not in _UNSPOKEN]
    reasons: dict[str, int] = {}
    for s in witnessed:
        if s.of == game.seat and person in s.by and not game.inspecting:
            text = reason(game, s.of, s.why, s.time)
            reasons[text] = reasons.get(text, 0) + s.weight
    return SuspectView(
        id=person,
        name=who.name,
        called=who.called,
        also=who.also,
        pronoun=who.pronoun,
        role=who.role,
        about=who.about,
        ties=ties(game, person),
        stress=min((state.stress.get(person, 0) + 1) // 2, 3),
        spoken=state.spoken.get(person, 0),
        came_clean=person in state.clean,
        suspected=max(sum(s.weight * len(s.by) for s in witnessed if s.of == person), 0),
        suspicion=max(sum(reasons.values()), 0),
        reasons=tuple(Reason(text, weight) for text, weight in reasons.items()),
    )
