"""The player asks after something that was mentioned in passing, and is not in the notebook."""

from collections.abc import Iterator

from campfire_engine.mystery.beats import Beat, Noted
from campfire_engine.mystery.cues import Cue
from campfire_engine.mystery.game import Game
from campfire_engine.mystery.moves import Search
from campfire_engine.mystery.rules.scene import Scene
from campfire_engine.mystery.rules.thread import recent_turns
from campfire_engine.text.grammar import sentences

_ANSWERS = frozenset({"talk", "consult"})


def witnessed(game: Game) -> Iterator[tuple[Beat, str]]:
    """Each sentence of the case's own words lately heard, the latest first, and of the opening."""
    lately = [turn for turn in recent_turns(game) if turn.move]
    for turn in (*lately, game.log[0]):
        for beat in reversed(turn.beats):
            # What the Narrator says as host is about the game, and not part of the story.
            hosting = turn.move and turn.move.kind in _ANSWERS and beat.cue is not Cue.SPEAK
            if beat.text and game.seat in beat.heard_by and not hosting:
                yield from ((beat, sentence) for sentence in sentences(beat.text))


def take_up(scene: Scene, to: str, words: str) -> None:
    heard = (pair for pair in witnessed(scene.game) if words.lower() in pair[1].lower())
    if not words or (found := next(heard, None)) is None:
        scene.say(to, Cue.UNKNOWN)
        return
    beat, sentence = found
    if beat.speaker is None:
        scene.listeners = ()
        scene.tell(Cue.TELL, text=_look_again(scene, beat, sentence))
    elif to not in beat.heard_by:
        scene.say(to, Cue.UNKNOWN)
    else:
        scene.listeners = tuple(who for who in scene.present if who in beat.heard_by)
        facts = [f for e in beat.effects if isinstance(e, Noted) for f in e.entry.facts]
        if beat.speaker != to and any(getattr(fact, "person", None) == to for fact in facts):
            scene.say(to, Cue.TALKED_OF, mood="wary")
            return
        if beat.speaker != to:
            scene.say(to, Cue.REFER, about=beat.speaker, topic="that")
        scene.say(beat.speaker, Cue.BROUGHT_UP, mood="wary")


def _look_again(scene: Scene, beat: Beat, sentence: str) -> str:
    crime = scene.case.crime
    if (secret := scene.case.secrets.get(scene.seat)) and beat.text == secret.token:
        return f"{sentence} It is yours, and has to do with your secret, not with the murder."
    for effect in beat.effects:
        if isinstance(effect, Noted) and effect.entry.clue:
            return f"You look at it again. {effect.entry.text}"
    if beat.text == crime.opening and Search(crime.found) not in scene.state.made:
        return f"{sentence} To see any more, you must search {scene.stage.room[crime.found].the}."
    return f"{sentence} That is as much as anybody can tell you of it."
