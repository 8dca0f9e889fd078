"""A point against the player is raised, upheld or dropped, and the room's mind goes with it."""

from dataclasses import replace

from campfire_engine.mystery import knowledge, prosecution
from campfire_engine.mystery.beats import (
    Count,
    CountStatus,
    Effect,
    Noted,
    Played,
    Step,
    Suspected,
    Why,
)
from campfire_engine.mystery.cues import Cue
from campfire_engine.mystery.moves import Ground
from campfire_engine.mystery.rules.scene import Scene

_WHY: dict[Step, Why] = {
    "token": "token",
    "witness": "witness",
    "clue": "pockets",
    "reckoning": "ultimatum",
}


def raised(scene: Scene, count: Count, status: CountStatus = "standing") -> tuple[Effect, ...]:
    """It tells with all but the player's friends."""
    game = scene.so_far()
    swayed = [who for who in scene.listeners if not prosecution.is_friend(game, who)]
    put = replace(count, status=status, tick=scene.state.ticks)
    return put, scene.suspicion(scene.seat, _WHY[count.step], swayed)


def dropped(scene: Scene, count: Count, status: CountStatus = "answered") -> tuple[Effect, ...]:
    """Everyone takes back just what the point had made them think."""
    doubts = (it for it in scene.state.reasons if (it.of, it.why) == (scene.seat, _WHY[count.step]))
    undone = [Suspected(it.by, it.of, -it.weight, it.why) for it in doubts]
    return replace(count, status=status), *undone


def drop_all(scene: Scene) -> None:
    """The secret explains everything."""
    for count in prosecution.held_against(scene.state):
        for effect in dropped(scene, count)[1:]:
            scene.quietly(effect)


def tell_on(scene: Scene, onlooker: str, ground: Ground) -> None:
    """Somebody tells the room what they saw the player get rid of."""
    scene.listeners = scene.present
    clue = prosecution.own_clue(scene.game) if ground == "clue" else None
    caught = raised(scene, Count(ground, "upheld", scene.state.ticks), "upheld")
    seen = (Noted(clue.entry), Played("found:clue")) if clue else ()
    furtive = scene.suspicion(scene.seat, "furtive")
    topic = prosecution.thing_hidden(scene.game, ground)
    scene.say(onlooker, Cue.SAW_THAT, *caught, *seen, furtive, topic=topic, mood="shocked")


def would_speak(scene: Scene, count: Count) -> bool:
    witness = str(count.person)
    loyal = prosecution.would_keep_quiet(scene.so_far(), witness)
    return prosecution.could_hear(scene.case, scene.seat, witness) and not loyal


def hear_witness(scene: Scene, count: Count) -> None:
    time = str(scene.case.secrets[scene.seat].time)
    room = knowledge.stay(scene.case, scene.seat, time).room
    effects = replace(count, status="upheld"), scene.suspicion(scene.seat, "placed", time=time)
    scene.say(count.person, Cue.HEARD_YOU, *effects, time=time, room=room, mood="wary")


def in_brief(scene: Scene, count: Count) -> str:
    if count.step == "token":
        return prosecution.token_name(scene.game)
    if count.step == "witness" and count.person is None:
        return "where you have admitted to being"
    if count.step == "witness":
        return f"what {scene.stage.called(str(count.person))} heard"
    clue = prosecution.own_clue(scene.so_far())
    assert clue and clue.room
    if scene.state.played("found"):
        return clue.name
    return f"your visit to {scene.stage.room[clue.room].the}"
