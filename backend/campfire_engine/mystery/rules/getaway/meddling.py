"""The killer slips out to look a room over, or to take, hide or plant a clue."""

from campfire_engine.core.rng import Rng
from campfire_engine.mystery.beats import Noted, Tampered
from campfire_engine.mystery.case import Clue
from campfire_engine.mystery.cues import Cue
from campfire_engine.mystery.facts import Exposes, Piece, Suggests
from campfire_engine.mystery.getaway import allowed
from campfire_engine.mystery.getaway.steps import CANDLES, Carried, Crept, Errand, Intended
from campfire_engine.mystery.getaway.trail import Trail
from campfire_engine.mystery.moves import Misdirect, Search, Tamper
from campfire_engine.mystery.rules.getaway import gambits
from campfire_engine.mystery.rules.getaway.night import KillerScene
from campfire_engine.text.grammar import listed

_SNAG_ODDS = 5


def look_over(scene: KillerScene, move: Search) -> None:
    room = move.room
    with scene.apart():
        scene.narrate("slip_out", about=room)
        if not (_see(scene, room) or gambits.is_baited(scene, room)):
            scene.narrate("bare", about=room)
        _leave(scene, room)


def tamper(scene: KillerScene, move: Tamper) -> None:
    if move.how != "plant":
        scene.quietly(Tampered(allowed.left_by(scene.trail, move)))
    with scene.apart():
        if move.how == "take":
            _take(scene, str(move.clue))
        elif move.how == "hide":
            _hide(scene, str(move.room))
        else:
            scene.step(Carried(str(move.clue), move.person))
            scene.narrate("plant", move.person, str(move.clue))


def misdirect(scene: KillerScene, move: Misdirect) -> None:
    room = move.room
    if move.person:
        gambits.lure(scene, move.person)
        return
    scene.narrate("misdirect", about=room)
    scene.muse("heed", about=room)
    steer(scene, Errand("search", room))


def steer(scene: KillerScene, errand: Errand) -> None:
    """It comes after the errand that is in hand, and puts back the rest."""
    first, *rest = scene.trail.queue
    errands = (first, errand, *(it for it in rest if it != errand))
    scene.observe("steered", str(errand.subject))
    scene.step(Intended(errands[: CANDLES - scene.state.ticks + 1]))


def _take(scene: KillerScene, name: str) -> None:
    clue, went = scene.case.clue[name], scene.state.ticks > scene.game.state.ticks
    room = str(clue.room)
    if went:
        scene.narrate("slip_out", about=room)
    prize, grudge = name == scene.trail.plot.prize, scene.case.grudges[scene.seat]
    scene.narrate(
        "take_prize" if prize else "take" if went else "take_too",
        about=name,
        then=(grudge.dossier or grudge.summary) * prize,
    )
    scene.step(Carried(name, scene.seat))
    if went:
        _see(scene, room)
        _leave(scene, room)


def _hide(scene: KillerScene, room: str) -> None:
    carried = scene.trail.carried_by(scene.seat)
    scene.narrate("slip_out", about=room)
    scene.narrate("hide", about=listed([clue.name for clue in carried]))
    for clue in carried:
        scene.step(Carried(clue.id, None))
    _see(scene, room)
    _leave(scene, room)


def _see(scene: KillerScene, room: str) -> bool:
    trail = scene.trail
    unseen = (clue for clue in trail.lying_in(room) if not trail.knows(scene.seat, clue))
    useful = [(clue, use) for clue in unseen if (use := _use_of(trail, clue))]
    for n, (clue, use) in enumerate(useful):
        scene.tell(Cue.FIND if n else Cue.TELL, Noted(clue.entry), text=clue.text, mood="wary")
        scene.narrate(*use)
    return bool(useful)


def _use_of(trail: Trail, clue: Clue) -> tuple[str, str | None] | None:
    """The line that says what it is good for, and whom it concerns. Most clues are of no use."""
    for fact in clue.facts:
        match fact:
            case Exposes(person) if person != trail.you and person not in trail.game.state.clean:
                return "a_hold", person
            case Suggests(str(person)) if person in trail.others:
                return "a_lure", person
            case Piece(role="belied", time=trail.hour):
                return "a_detail", None
    return ("a_plant", None) if trail.is_of_the_crime(clue) else None


def _leave(scene: KillerScene, room: str) -> None:
    trail = scene.trail
    # One outing in the night may leave a thread, if it comes before the sleuth speaks of any.
    unlucky = len(trail.visits) == Rng(scene.case.lot, "snag").below(_SNAG_ODDS)
    if snagged := unlucky and not trail.baited:
        scene.narrate("snag", about=room)
    scene.step(Crept(room, scene.state.ticks, snagged))
    scene.observe("absent")
    if gambits.is_baited(scene, room):
        gambits.take_the_bait(scene)
    elif scene.trail.due_in(Errand("search", room)) == 1:
        scene.narrate("met")
        scene.observe("met", room)
