"""A hint: where the notebook stands, and the next move on the shortest way to a proof."""

from campfire_engine.deduction import insights, planner
from campfire_engine.mystery import knowledge
from campfire_engine.mystery.beats import Played
from campfire_engine.mystery.cues import Cue
from campfire_engine.mystery.defaults import inquiry_in
from campfire_engine.mystery.describe import name_of
from campfire_engine.mystery.facts import Means
from campfire_engine.mystery.moves import Ask, Inquire, Move, Search, Show
from campfire_engine.mystery.rules.scene import Scene
from campfire_engine.mystery.state import TICKS
from campfire_engine.mystery.view.labels import finding, title
from campfire_engine.techniques import TECHNIQUES, Inference
from campfire_engine.text.grammar import capital, listed, spoken

_METHOD = (
    "Take them one at a time: who lacks what the killer had, and who was elsewhere, "
    "on somebody else's word?"
)
_CAUGHT = "Everyone tells one lie. Who has told two, or knows too much?"


def hint(scene: Scene) -> None:
    """The same hint twice counts once."""
    scene.listeners = ()
    game, found = scene.game, planner.ways(scene.game)
    plan, thorough = planner.plan(game, found), planner.plan(game, found, thorough=True)
    # The shortest way goes straight for the killer, and so would name them.
    if thorough and len(game.left) > 1 and len(thorough.moves) <= TICKS - scene.state.ticks:
        plan = thorough
    ready = [it for it in insights.undrawn(game) if plan and it in plan.inferences]
    if ready and len(game.left) > 1:
        words = _towards(scene, ready[0])
    elif plan and not plan.moves and (errand := _for_the_charge(scene)):
        words = f"Your notebook holds enough to say who. {errand}"
    elif plan and not plan.moves:
        words = f"Your notebook holds all that you need. {_CAUGHT if plan.catch else _METHOD}"
    elif plan and scene.state.ticks < TICKS:
        words = f"{_standing(scene)} {_nudge(scene, plan.moves[0])}"
    else:
        words = f"{_standing(scene)} You must make do with that."
    scene.tell(Cue.HINT, Played(f"hint:{words}"), text=words)


def _towards(scene: Scene, inference: Inference) -> str:
    """First the kind of thing, then one entry, then the pair, and only then what follows."""
    game = scene.game
    move = insights.move_for(game, inference)
    titles = [title(game, game.notebook[name]) for name in move.entries]
    steps = (
        f"It is in your notebook already. {TECHNIQUES[inference.technique].hint}",
        f"Read {titles[:2][-1]} again, slowly. What does it bear on?",
        f"Put {listed(titles)} together.",
        f"From {listed(titles)} it follows that {finding(game, move)}.",
    )
    return next((step for step in steps if f"hint:{step}" not in game.state.threads), steps[-1])


def _for_the_charge(scene: Scene) -> str | None:
    case = scene.case
    if scene.state.ticks >= TICKS:
        return None
    for clue in case.clues:
        if Means() in clue.facts and clue.room and not scene.knows(clue.entry):
            return f"They will ask how it was managed. {_nudge(scene, Search(clue.room))}"
    urgency = knowledge.urgency(case, case.crime.killer)
    if urgency and not scene.knows(urgency):
        grudge = f"what your suspect had against {case.stage.victim.called}"
        return f"They will ask why it had to be tonight. Ask one of the others {grudge}."
    return None


def _standing(scene: Scene) -> str:
    if (left := scene.game.left) == scene.suspects:
        return "Your notebook rules out nobody yet."
    return f"By your notebook it could still be {listed([*map(scene.stage.called, left)], 'or')}."


def _nudge(scene: Scene, move: Move) -> str:
    def name(subject: str) -> str:
        return name_of(scene.case, subject, scene.seat)

    match move:
        case Search(room):
            return f"There is something {scene.stage.room[room].at} that you have not seen."
        case Ask(to, "whereabouts", time=str(time)):
            return f"It would be worth hearing {name(to)} on the subject of {spoken(time)}."
        case Ask(_, "motive"):
            return "Ask them about each other. For some of them it had to be tonight."
        case Ask(to, subject=subject):
            about = name(subject) if subject else scene.stage.victim.called
            return f"{capital(name(to))} could tell you something about {about}."
        case Show(to):
            return f"You are already holding something that {name(to)} cannot explain away."
        case Inquire(inquiry, subject):
            wording = inquiry_in(scene.stage, inquiry)
            return (
                f"An inquiry would help. {wording.name}{f': {name(subject)}' if subject else ''}."
            )
        case _:
            return _METHOD
