"""The game teaches itself by ear: each tip is given to a household once, when it first matters."""

from collections.abc import Callable, Collection

from campfire_engine.mystery.host.phrases import counted
from campfire_engine.mystery.moves import Parry
from campfire_engine.mystery.view.schema import View

KEPT = "The game is kept. When you want it, tell me to carry on with the mystery."
HELP = (
    "Just say what you would say or do in the room. Ask somebody where they were, search a room, "
    "or confront somebody with a clue: each burns a candle. To deduce, tell me who is lying and "
    "what proves it. I will remind you of anything for free: what somebody said, your clues, or "
    "the times. You can also ask for your options or a hint, stop for now, or send the game to the "
    "television."
)


def _has_story(view: View) -> bool:
    return any(note.kind == "account" and note.turn for note in view.notebook)


def _can_hide(view: View) -> bool:
    points = view.threat.points if view.threat else ()
    return any(way.offer.action == Parry("token", "hide") for it in points for way in it.remedies)


_TIPS: dict[str, tuple[Callable[[View], bool], str]] = {
    "showdown": (
        lambda view: view.showdown is not None,
        "You get one answer to each of three defences. If you are stuck, ask what you have got.",
    ),
    "candles": (
        lambda view: view.clock.ticks_left == view.clock.ticks,
        "Now it is your turn. You have {candles}, and each question or search burns one. "
        "When they are gone, you must accuse somebody.",
    ),
    "hide": (_can_hide, "You could get rid of {token} before it comes to that."),
    "recall": (
        lambda view: any(note.item and note.turn for note in view.notebook),
        "I keep the notes, so ask me to remind you of anything.",
    ),
    "deduce": (
        _has_story,
        "When a story cannot be true, tell me who is lying, and what proves it.",
    ),
    "show": (
        lambda view: any(it.item and it.about and not it.private for it in view.notebook),
        "To make somebody come clean, confront them with the clue that gives them away.",
    ),
    "two_lies": (
        lambda view: any(note.withdrawn or note.kind == "insight" for note in view.notebook),
        "Everyone tells one lie, and only the killer tells a second. "
        "For a proof, find that second lie, or else rule out everybody else.",
    ),
    "motive": (
        lambda view: view.clock.ticks - view.clock.ticks_left > 4,
        "You will need a motive, too. Ask one suspect what another had against the victim.",
    ),
    "accuse": (
        lambda view: view.clock.may_accuse,
        "You may now accuse. You will be asked why, how, and what breaks their story.",
    ),
}


def due(view: View, given: Collection[str]) -> tuple[str, str] | None:
    """The name and words of the tip to give now."""
    if view.question or view.plea or view.reveal:
        return None
    token = view.you.token if view.you else ""
    for name, (applies, words) in _TIPS.items():
        if name not in given and applies(view) and (name == "showdown" or not view.showdown):
            return name, words.format(token=token, candles=counted(view.clock.ticks, "candle"))
    return None
