"""Somebody who is owed an answer says so, now and then."""

from campfire_engine.mystery.beats import Question
from campfire_engine.mystery.cues import Cue
from campfire_engine.mystery.host.part import waiting
from campfire_engine.mystery.moves import Talk
from campfire_engine.mystery.rules.scene import Scene
from campfire_engine.mystery.rules.thread import recent_turns
from campfire_engine.mystery.view import ViewBuilder
from campfire_engine.mystery.view.labels import question_text

_FIRST_AFTER = 2
_AGAIN_AFTER = 4
"""Lines of talk, from the question to the first reminder and from one to the next."""


def put_again(scene: Scene, question: Question) -> str:
    """The question, with what it is about, since the talk has moved on."""
    words = question_text(scene.game, question)
    if question.topic == "clue" and (clue := scene.game.pocketed):
        return f"I found {clue.name}, and that points to you. {words}"
    return words


def remind(scene: Scene, question: Question) -> None:
    scene.listeners = scene.present
    scene.say(question.asker, Cue.WAITING, text=put_again(scene, question), mood="wary")


def ask_which(scene: Scene, question: Question) -> None:
    """What the player said may have been meant for an answer, but nothing binds them unasked."""
    choices = {
        "whereabouts": f"{question_text(scene.game, question)} Name the place, or refuse to say.",
        "grudge": "Do you admit to a grudge, deny it, or refuse to say?",
    }.get(question.topic, "Will you tell the truth, deny it all, or refuse to say?")
    scene.say(question.asker, Cue.WHICH, text=choices, mood="wary")


def recall_defence(scene: Scene) -> None:
    scene.listeners = ()
    scene.tell(Cue.TELL, text=waiting(ViewBuilder(scene.seat).view(scene.game)))


def remind_if_due(scene: Scene) -> None:
    """After a line of talk."""
    if scene.state.charge and scene.state.charge.by == scene.seat:
        recall_defence(scene)
    if (question := scene.state.question) is None:
        return
    lines, due = 1, _AGAIN_AFTER
    for turn in recent_turns(scene.game):
        if any(question in beat.effects for beat in turn.beats):
            due = _FIRST_AFTER
            break
        if any(beat.cue in (Cue.WAITING, Cue.WHICH) for beat in turn.beats):
            break
        lines += isinstance(turn.move, Talk)
    if lines >= due:
        remind(scene, question)
