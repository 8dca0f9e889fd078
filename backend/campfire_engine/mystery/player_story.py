"""What the player has told the room, and what they could tell it next."""

from campfire_engine.mystery import knowledge
from campfire_engine.mystery.beats import Answered, Question
from campfire_engine.mystery.game import Game
from campfire_engine.mystery.moves import Reply
from campfire_engine.mystery.state import State


def touches_secret(game: Game, question: Question) -> bool:
    if question.topic == "whereabouts":
        return question.time == game.case.secrets[game.seat].time
    return question.topic != "grudge"


def half_truth(game: Game) -> Reply | None:
    """Asked about the time of their secret, the player may say where, and not why."""
    question = game.state.question
    if not (question and question.time and touches_secret(game, question)):
        return None
    return Reply("evade", knowledge.stay(game.case, game.seat, question.time).room)


def standing(state: State) -> list[Answered]:
    """Every answer but the lies that have been taken back."""
    return [answer for n, answer in enumerate(state.answers) if n not in state.retracted]


def default_lie(game: Game, time: str) -> str:
    """The room already claimed for that time, or the cover story's, or else one next door."""
    told = [a.room for a in standing(game.state) if a.question.time == time and a.stance == "lie"]
    if told and told[-1]:
        return told[-1]
    if story := knowledge.cover(game.case, game.seat, time):
        return story.room
    room = game.case.stage.room[knowledge.stay(game.case, game.seat, time).room]
    return next(other for other in (*room.doors, *game.case.stage.room) if other != room.id)


def retractable(state: State, time: str | None = None) -> Answered | None:
    """The latest lie that is still their last word on its matter. None is taken back twice."""
    settled = {state.answers[n].question.matter for n in state.retracted}
    for answer in reversed(state.answers):
        question = answer.question
        meant = question.matter not in settled and time in (None, question.time)
        if answer.stance == "truth":
            settled.add(question.matter)
        elif answer.stance == "lie" and meant:
            return answer
    return None
