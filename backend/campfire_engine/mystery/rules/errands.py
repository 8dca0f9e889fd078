"""A suspect slips out of the room for a tick, and is followed or comes back."""

from dataclasses import replace

from campfire_engine.mystery.beats import Deed, Shaken, Tampered, Upshot
from campfire_engine.mystery.case import Clue
from campfire_engine.mystery.cues import Cue
from campfire_engine.mystery.facts import Exposes
from campfire_engine.mystery.rules import searching, showing
from campfire_engine.mystery.rules.scene import Scene
from campfire_engine.mystery.schemes import reactions
from campfire_engine.mystery.state import TICKS_AN_ACT

_SIGNS = ("very clean hands", "a smear of dirt on one cuff", "damp sleeves", "dust on both knees")
_TIDIED = frozenset({"destroyed", "hid"})
_SEAT_SAFE_UNTIL = TICKS_AN_ACT - 1
"""Until this tick nobody notices the player's own clue, so that they may get to it first."""


def leave(scene: Scene, deed: Deed) -> None:
    """Every errand looks the same from the room."""
    if deed.did == "destroy" or deed.did == "hide":
        deed = replace(deed, room=scene.case.clue[str(deed.about)].room)
    else:
        deed = replace(deed, room=_where_it_ends(scene, deed))
    scene.say(deed.who, Cue.EXCUSE, mood="wary")
    scene.record(deed)
    scene.listeners = scene.present
    scene.tell(Cue.SLIP_OUT, about=deed.who, mood="wary")


def come_back(scene: Scene) -> None:
    if (n := scene.state.errand) is None:
        return
    errand = scene.state.deeds[n]
    who, outcome = errand.who, _outcome(scene, n)
    scene.record(outcome)
    scene.listeners = scene.present
    match outcome.did:
        case "destroyed" | "hid":
            scene.quietly(Tampered(errand.leaves))
            sign = scene.case.secrets[who].cover_up.sign or scene.lot.pick(_SIGNS)
            scene.tell(Cue.BACK, about=who, topic=sign, mood="wary")
        case "missed":
            scene.tell(Cue.BACK_SHAKEN, Shaken(who, 2), about=who, mood="afraid")
        case "found":
            scene.quietly(scene.suspicion(str(outcome.target), "found", [who]))
            scene.tell(Cue.BACK_KNOWING, about=who, company=(str(outcome.target),), mood="wary")
        case _:
            scene.tell(Cue.BACK_EMPTY, about=who)


def follow(scene: Scene, way_in: Cue = Cue.FOLLOW) -> None:
    """Somebody caught over their own clue comes clean. A searcher shares the search."""
    n = scene.state.errand
    assert n is not None
    errand = scene.state.deeds[n]
    who, room = errand.who, str(errand.room)
    scene.listeners = (who,)
    scene.tell(way_in, about=who, room=room, mood="wary")
    scene.record(Deed(scene.seat, "followed", who, errand.about, room, cause=n))
    if errand.did == "search":
        scene.say(who, Cue.SNOOPING, mood="wary")
        scene.listeners = ()
        searching.turn_over(scene, room)
        return
    clue = scene.case.clue[str(errand.about)]
    scene.tell(Cue.TELL, text=_caught(scene, who, clue), mood="shocked")
    if not scene.knows(clue.entry):
        searching.find(scene, clue)
    showing.confront(scene, who, [clue.entry])
    scene.listeners = ()
    for other in searching.unfound(scene, room):
        searching.find(scene, other, Cue.FIND)


def is_in(scene: Scene, room: str) -> bool:
    return scene.state.errand is not None and scene.state.deeds[scene.state.errand].room == room


def _where_it_ends(scene: Scene, search: Deed) -> str:
    """A searcher goes from room to room, and stops in the first that has something to tell."""
    rooms = scene.lot.shuffled(reactions.untried(scene.so_far(), search.who))
    if search.cause is not None and (cause := scene.state.deeds[search.cause]).did in _TIDIED:
        return str(cause.room)

    def promise(room: str) -> tuple[bool, bool]:
        owners = [owner for owner, _ in _finds(scene, replace(search, room=room))]
        return search.target in owners, bool(owners)

    return max(rooms, key=promise)


def _caught(scene: Scene, who: str, clue: Clue) -> str:
    name = scene.stage.called(who)
    if scene.knows(clue.entry):
        return (
            f"{name} is hunting high and low for {clue.name}, and stops at the sight of your face."
        )
    written = scene.case.secrets[who].cover_up.caught
    return (
        written or f"{name} is trying to do away with {clue.name}, and has not heard you come in."
    )


def _outcome(scene: Scene, n: int) -> Deed:
    errand = scene.state.deeds[n]

    def ended(did: Upshot, target: str | None = None, about: str | None = errand.about) -> Deed:
        return Deed(errand.who, did, target, about, errand.room, cause=n)

    if errand.did == "search":
        finds = sorted(_finds(scene, errand), key=lambda find: find[0] != errand.target)
        return ended("found", *finds[0]) if finds else ended("fruitless")
    if scene.knows(scene.case.clue[str(errand.about)].entry):
        return ended("missed")
    # The player may have just been seen going into the very room that was to be the hiding place.
    if scene.state.searched(scene.seat).intersection(clue.room for clue in errand.leaves):
        return ended("fruitless")
    return ended("destroyed" if errand.did == "destroy" else "hid")


def _finds(scene: Scene, errand: Deed) -> list[tuple[str, str]]:
    """Whose secret the room gives away, and by what clue. It is left where it lies."""
    state = scene.state
    spared = {errand.who, *state.clean}
    if state.ticks < _SEAT_SAFE_UNTIL or errand.who in state.secret_known_to:
        spared.add(scene.game.seats[0])
    return [
        (fact.person, clue.id)
        for clue in searching.unfound(scene, str(errand.room))
        for fact in clue.facts
        if isinstance(fact, Exposes) and fact.person not in spared
    ]
