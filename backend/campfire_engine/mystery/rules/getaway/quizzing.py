"""Which question the killer is asked next. What the sleuth has just learned comes first."""

from campfire_engine.core.rng import Rng
from campfire_engine.mystery.getaway import explaining, wording
from campfire_engine.mystery.getaway.steps import Errand, Posed, Puzzle
from campfire_engine.mystery.getaway.trail import AS_SEEN
from campfire_engine.mystery.rules.getaway import chatting, gambits, witnessing
from campfire_engine.mystery.rules.getaway.night import KillerScene

_IDLE: dict[Puzzle, range] = {
    "when": range(1, 3),
    "remark": range(1, 9),
    "clue": range(4, 10),
    "again": range(7, 12),
    "name": range(10, 12),
}
"""The candles in which each may be asked, when nothing is more pressing."""


def follow_up(scene: KillerScene) -> None:
    """A story is wanted as soon as the hour is known, and another as soon as it breaks."""
    trail = scene.trail
    if trail.posed:
        return
    if Errand("round") in trail.done and "story" not in trail.answers:
        pose(scene, "story")
    elif scene.book.holds(scene.seat, "lied") and "broken" not in trail.answers:
        pose(scene, "broken")


def ask_what_is_due(scene: KillerScene) -> None:
    follow_up(scene)
    trail, book = scene.trail, scene.book
    if trail.posed:
        return
    strike = explaining.due(trail, book)
    found_out = book.hour and trail.knows(trail.sleuth, trail.secret_of(scene.seat))
    if witnessing.has_a_qualm(scene):
        witnessing.voice_a_qualm(scene)
    elif gambits.would_bluff(scene) and not (strike and scene.state.ticks % 2):
        gambits.bluff(scene)
    elif strike:
        scene.turn_on_you()
        scene.muse(f"put_{strike.reproach}", about=wording.subject(trail, strike))
        scene.step(Posed("explain", explaining.offered(trail, book, strike), strike.key))
    elif found_out and "secret" not in trail.answers and not scene.state.secret_known_to:
        scene.turn_on_you()
        pose(scene, "secret")
    elif idle := _idle_questions(scene):
        scene.turn_on_you()
        pose(scene, scene.lot.pick(idle))


def pose(scene: KillerScene, puzzle: Puzzle) -> None:
    trail = scene.trail
    room = trail.story.room if trail.story else ""
    if puzzle == "again" and not trail.story:
        scene.muse("story")
    else:
        scene.muse(puzzle, about=trail.secret_of(scene.seat).id if puzzle == "secret" else room)
    scene.step(Posed(puzzle, tuple(_choices(scene, puzzle, room))))


def _idle_questions(scene: KillerScene) -> list[Puzzle]:
    """None in a candle that has set the killer something else to think about."""
    now, trail = scene.state.ticks, scene.trail
    if trail.bait or now == 2:
        return []
    spent = {*trail.answers, *["again"] * scene.book.holds(scene.seat, "lied")}
    return [it for it, candles in _IDLE.items() if now in candles and it not in spent]


def _choices(scene: KillerScene, puzzle: Puzzle, room: str) -> list[str]:
    trail, crime, lot = scene.trail, scene.case.crime, Rng(scene.case.lot, puzzle)
    rooms = [f"room:{it}" for it in scene.stage.room if it not in (crime.scene, crime.found)]
    match puzzle:
        case "when":
            return [*lot.shuffled(["hour", "ask"]), "evade"]
        case "remark":
            return [*(f"remark:{n}" for n in range(len(trail.plot.remarks))), "evade"]
        case "clue":
            known = lot.shuffled(c for c in scene.case.clues if trail.knows(scene.seat, c))
            secret = [c for c in known if chatting.is_unspeakable(trail, c) and not c.unshared]
            told = [c for c in known if trail.is_public(c) and (c.facts or not c.room)]
            return [*(f"clue:{c.id}" for c in lot.shuffled([*secret[:1], *told[:2]])), "evade"]
        case "story" | "again":
            return [*rooms, "evade"]
        case "broken":
            return ["stick", *(it for it in rooms if it != f"room:{room}")]
        case "detail" | "detail_again":
            things = (it for it in trail.flourishes(room) if it != AS_SEEN + room)
            return [*(f"detail:{thing}" for thing in lot.shuffled(things)), "vague"]
        case "secret":
            return ["own", "deny"]
        case _:
            return [*(f"name:{who}" for who in trail.others if who in scene.book.left), "nobody"]
