"""What the player finds alone: by searching a room, or by an inspector's inquiry."""

import re

from campfire_engine.mystery.beats import Deed, Noted
from campfire_engine.mystery.case import Clue
from campfire_engine.mystery.cues import Cue
from campfire_engine.mystery.defaults import inquiry_in
from campfire_engine.mystery.describe import describe
from campfire_engine.mystery.inquiries import findings
from campfire_engine.mystery.moves import Inquire
from campfire_engine.mystery.rules.scene import Scene
from campfire_engine.text.grammar import fill

_LED_INTO = 2
"""A long run of finds is broken once, before the third. Each says for itself where it lies."""


def search(scene: Scene, room: str) -> None:
    scene.listeners = ()
    first_look = room not in scene.game.state.searched(scene.seat)
    lines = scene.stage.room[room].search
    scene.tell(Cue.SEARCH, room=room, text=scene.lot.pick(lines) if lines and first_look else "")
    turn_over(scene, room)
    scene.record(Deed(scene.seat, "searched", room=room))


def turn_over(scene: Scene, room: str) -> None:
    if not (clues := unfound(scene, room)):
        scene.tell(Cue.NOTHING, room=room)
    for n, clue in enumerate(clues):
        find(scene, clue, Cue.FIND if n == _LED_INTO else Cue.TELL)


def unfound(scene: Scene, room: str) -> list[Clue]:
    return [clue for clue in scene.case.clues if clue.room == room and not scene.knows(clue.entry)]


def find(scene: Scene, clue: Clue, lead_in: Cue = Cue.TELL) -> None:
    own = scene.game.is_private(clue.entry)
    text = _as_your_own(scene, clue.text) if own else clue.text
    scene.tell(lead_in, Noted(clue.entry), text=text, mood="wary")
    if own:
        scene.tell(Cue.POCKET, topic=clue.name, mood="afraid")


def _as_your_own(scene: Scene, text: str) -> str:
    """A setting's clues are written for anyone to find, so they name their owner."""
    whose = re.escape(f"{scene.stage.called(scene.seat)}'s")
    marked = re.sub(whose, "{your}", re.sub(rf"{whose}(?=[.,;!?])", "{yours}", text))
    return fill(marked, {"your": "your", "yours": "yours"})


def inquire(scene: Scene, move: Inquire) -> None:
    scene.listeners = ()
    scene.tell(Cue.TELL, text=inquiry_in(scene.stage, move.inquiry).text)
    if entry := findings(scene.case, move):
        scene.tell(Cue.TELL, Noted(entry), text=describe(scene.case, entry))
    else:
        scene.tell(Cue.TELL, text="It turns up nothing that anyone will swear to.")
