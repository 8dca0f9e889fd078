"""The player meets a point against them: hides the thing, explains it, pins it or calls it."""

from dataclasses import replace

from campfire_engine.mystery import prosecution
from campfire_engine.mystery.beats import Count, Deed, Felt, Played, Shaken
from campfire_engine.mystery.cues import Cue
from campfire_engine.mystery.moves import Ground, Parry
from campfire_engine.mystery.rules import counts, pacts, replying
from campfire_engine.mystery.rules.scene import Scene


def parry(scene: Scene, move: Parry) -> None:
    if move.how == "hide":
        _hide(scene, move.ground)
        return
    count, prosecutor = scene.state.counts[move.ground], str(scene.state.prosecutor)
    if move.how == "explain":
        scene.tell(Cue.EXPLAIN_AWAY, topic=prosecution.token_name(scene.game))
        scene.say(prosecutor, Cue.SO_YOURS, *counts.dropped(scene, count, "explained"), mood="wary")
    elif move.how == "pin":
        _pin(scene, count, str(move.person), prosecutor)
    elif move.ground == "witness":
        _call_witness(scene, count, prosecutor)
    else:
        _offer_pockets(scene, count, prosecutor)


def _hide(scene: Scene, ground: Ground) -> None:
    """It turns on who is looking, which the player is told, and on what they are like."""
    game, topic = scene.game, prosecution.thing_hidden(scene.game, ground)
    onlooker, hidden = prosecution.onlooker(game), Played(f"hid:{ground}")
    scene.listeners = ()
    scene.tell(Cue.CONCEAL, topic=topic, mood="wary")
    if onlooker is None:
        scene.tell(Cue.UNWATCHED, hidden)
    elif prosecution.is_friend(game, onlooker) or _dare_not_tell(scene, onlooker):
        scene.tell(Cue.LOOKS_AWAY, hidden, about=onlooker)
        scene.listeners = (onlooker,)
        scene.say(onlooker, Cue.SAW_NOTHING, Played(f"saw:{onlooker}:{ground}"), mood="wary")
    else:
        counts.tell_on(scene, onlooker, ground)


def _dare_not_tell(scene: Scene, person: str) -> bool:
    cross = scene.state.footing.get(person) == "resents" or scene.hostile(person, scene.seat)
    return scene.stage.person[person].temper in ("kind", "anxious") and not cross


def _pin(scene: Scene, count: Count, scapegoat: str, prosecutor: str) -> None:
    """It sticks to somebody whom the room has already seen lie, and makes an enemy either way."""
    sticks = prosecution.is_doubted(scene.state, scapegoat)
    scene.tell(Cue.PIN, about=scapegoat, topic=prosecution.token_name(scene.game), mood="wary")
    if not pacts.betray(scene, scapegoat):
        hurt = scene.suspicion(scene.seat, "framed", [scapegoat]), Felt(scapegoat, "resents")
        scene.say(scapegoat, Cue.RETORT, *hurt, Shaken(scapegoat, 2), mood="angry")
    scene.record(Deed(scene.seat, "pointed", scapegoat))
    if sticks:
        shifted = scene.suspicion(scapegoat, "pointed")
        scene.say(prosecutor, Cue.LOSE_POINT, *counts.dropped(scene, count), shifted, mood="wary")
    else:
        rebound = scene.suspicion(scene.seat, "struck_friend", scene.others(scapegoat))
        upheld = replace(count, status="upheld")
        scene.say(scene.nearest(scapegoat), Cue.DEFEND, upheld, rebound, about=scapegoat)


def _call_witness(scene: Scene, count: Count, prosecutor: str) -> None:
    scene.tell(Cue.DARE, about=count.person, mood="wary")
    if counts.would_speak(scene, count):
        counts.hear_witness(scene, count)
        return
    scene.say(count.person, Cue.NO_WITNESS, about=prosecutor)
    _back_down(scene, count, prosecutor)


def _offer_pockets(scene: Scene, count: Count, prosecutor: str) -> None:
    """With the clue still in them it is a bluff, which only a shaken prosecutor will not call."""
    clue = prosecution.own_clue(scene.game)
    assert clue
    scene.tell(Cue.SEARCH_ME, about=prosecutor, mood="wary")
    if prosecution.is_hidden(scene.state, "clue"):
        words = scene.one_of(
            "It is done thoroughly, and there is nothing to find.",
            "Your pockets are turned out, and yield some fluff.",
            "You are gone over like a second-hand coat. There is nothing there.",
            "It takes some time, and it tickles, and nothing is found.",
        )
        scene.tell(Cue.TELL, text=words)
    elif scene.game.state.is_rattled(prosecutor):
        words = scene.one_of(
            "A hand comes out, and is not quite steady, and goes back. Nobody searches you.",
            "You stay like that for what feels like a week, and the offer is not taken up.",
            "It would be dreadful to look and find nothing. That thought saves you.",
            "One step is taken towards you, and no more. Your pockets are left alone.",
        )
        scene.tell(Cue.TELL, text=words)
    else:
        replying.produce(scene, prosecutor, clue, "goes through your pockets")
        return
    _back_down(scene, count, prosecutor)


def _back_down(scene: Scene, count: Count, prosecutor: str) -> None:
    shamed = scene.suspicion(prosecutor, "wild"), Shaken(prosecutor, 2)
    scene.say(prosecutor, Cue.LOSE_POINT, *counts.dropped(scene, count), *shamed, mood="angry")
