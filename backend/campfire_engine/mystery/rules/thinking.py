"""The player puts entries together and says what follows, to themselves or aloud."""

from campfire_engine.deduction import insights
from campfire_engine.mystery.beats import Noted, Played, Shaken
from campfire_engine.mystery.cues import Cue
from campfire_engine.mystery.facts import Lied, Present
from campfire_engine.mystery.moves import Insight
from campfire_engine.mystery.rules import showing, touched
from campfire_engine.mystery.rules.scene import Scene
from campfire_engine.mystery.view.labels import finding, title
from campfire_engine.text.grammar import listed, spoken


def think(scene: Scene, move: Insight) -> None:
    """Aloud, a broken story is put to its teller there and then, and so shames them."""
    game = scene.game
    scene.listeners = scene.present if move.aloud else ()
    if (insight := insights.judge(game, move)) is None:
        _misstep(scene, move)
        return
    caught = next((f.person for f in insight.facts if isinstance(f, Lied | Present)), None)
    known = insight in game.notebook.values()
    if move.aloud:
        for name in move.entries:
            if not (entry := game.notebook[name]).clue or not game.case.clue[entry.clue].unshared:
                scene.quietly(Noted(entry, scene.listeners))
    cue = Cue.SPELL_OUT if move.aloud else Cue.SEEN_BEFORE if known else Cue.DAWNS
    hour = spoken(move.time) if move.time and move.finding == "hour" else ""
    rest = f" That leaves {hour}." * (hour not in insight.text)
    scene.tell(cue, Noted(insight), text=insight.text + rest, mood="shocked")
    if caught in scene.listeners:
        scene.tell(Cue.HUSH, Shaken(caught, 2), about=caught, mood="afraid")
        showing.put_insight(scene, caught, insight)
    elif caught in scene.present and not known:
        scene.tell(Cue.EYES_MEET, Shaken(caught, 1), about=caught, mood="wary")
    elif move.aloud and not known and scene.listeners:
        credit = scene.suspicion(scene.seat, "impressed")
        anybody = scene.others()[0], Cue.IMPRESSED, None
        who, cue, time = touched.by_insight(scene, insight) or anybody
        scene.say(who, cue, credit, time=time, mood="shocked")


def nag(scene: Scene) -> None:
    """On easy, the Narrator points once at each pair that will not go together."""
    game, solution = scene.so_far(), scene.case.solution
    if not (solution and solution.difficulty == "easy" and scene.case.has_insights):
        return
    for inference in insights.possible(game, game.claims):
        thread = f"nag:{inference.thing}"
        unsaid = inference.thing and thread not in scene.state.threads
        if unsaid and insights.is_new(inference, game.claims):
            names = insights.move_for(game, inference).entries[:2]
            pair = listed([title(game, game.notebook[name]) for name in names])
            scene.listeners = ()
            scene.tell(Cue.NAG, Played(thread), topic=pair)
            scene.listeners = scene.present
            return


def _misstep(scene: Scene, move: Insight) -> None:
    """The same mistake twice counts once."""
    key = "/".join(map(str, (*sorted(move.entries), finding(scene.game, move)))).replace(":", "")
    scene.tell(Cue.NO_FOLLOW, Played(f"misstep:{key}"), text=_what_it_takes(scene, move))
    if scene.listeners:
        scoffer = move.person if move.person in scene.listeners else scene.others()[0]
        scene.say(str(scoffer), Cue.SCOFF, scene.suspicion(scene.seat, "wild"), mood="amused")


def _what_it_takes(scene: Scene, move: Insight) -> str:
    """It speaks only of the form of the argument, and so is the same for a true guess."""
    match move.finding:
        case "hour" | "not_hour":
            times = listed([spoken(time) for time in scene.game.surmise.open_times()], "or")
            return f"On its face your notebook allows {times}, unless a clue can be shown false."
        case "innocent":
            return "To be cleared, one must have been elsewhere, or lack what the killer had."
        case "guilty":
            return "That takes two lies from one mouth, or everybody else cleared."
        case "placed":
            return "That takes a witness, and something to show whom they really saw."
        case "lied":
            return "That takes a detail of their story, and a fact that rules it out just then."
