"""A suspect is confronted with evidence, which alone can break a lie."""

from campfire_engine.deduction import insights
from campfire_engine.mystery import knowledge
from campfire_engine.mystery.beats import Deed, Felt, Noted, Played, Shaken
from campfire_engine.mystery.cues import Cue
from campfire_engine.mystery.describe import named_in
from campfire_engine.mystery.facts import (
    Absent,
    Account,
    Admission,
    Entry,
    Exposes,
    Lied,
    Motive,
    Placed,
    Present,
)
from campfire_engine.mystery.moves import Show
from campfire_engine.mystery.rules import clues, disclosure, pacts
from campfire_engine.mystery.rules.scene import Scene
from campfire_engine.mystery.schemes import signs
from campfire_engine.text.grammar import capital


def show(scene: Scene, move: Show) -> None:
    if move.aside:
        scene.listeners = (move.to,)
    scene.quietly(Shaken(move.to, 1))
    names = filter(None, (move.entry, move.against))
    confront(scene, move.to, [scene.game.notebook[name] for name in names])


def confront(scene: Scene, to: str, entries: list[Entry]) -> None:
    """To show the very evidence that breaks their story is to have had the insight."""
    game = scene.so_far()
    shown = next((it for it in entries if it.is_insight and _broken(it, to)), None)
    exposed = any(Exposes(to) in entry.facts for entry in entries) and to not in scene.state.clean
    insight = shown or (insights.against(game, to, entries) if scene.case.has_insights else None)
    unshared = [it.clue for it in entries if it.clue and scene.case.clue[it.clue].unshared]
    if unshared and not insight:
        clues.hold_back(scene, unshared[0])
        return
    for entry in entries:
        clues.lay_down(scene, entry)
    if insight and not exposed:
        scene.tell(Cue.SPELL_OUT, Noted(insight), Shaken(to, 2), text=insight.text, mood="shocked")
        put_insight(scene, to, insight)
        return
    notebook = game.notebook.values()
    if to not in scene.state.clean and any(
        knowledge.breaks(scene.case, to, it, notebook) for it in entries
    ):
        _break(scene, to)
        return
    if (time := _contradicted(scene, to, entries)) and _fall_back(scene, to, time):
        return
    # Of two entries, the one that is not their own word is the one that calls for an answer.
    entry = next((entry for entry in entries if entry.source != to), entries[0])
    match entry.facts:
        case _ if Exposes(to) in entry.facts:
            _own_again(scene, to)
        case _ if entry.clue:
            clues.remark_on(scene, to, entry, Cue.SHRUG)
        case (Motive(person),) if person == to:
            disclosure.air_grudge(scene, to, to)
        case (
            Account(_, time) | Placed(_, time) | Absent(_, time) | Admission(_, str(time)),
            *_,
        ) if not disclosure.has_accounted(scene, to, time):
            disclosure.give_account(scene, to, time)
        case _ if to in named_in(entry):
            scene.say(to, Cue.STAND_FIRM, mood="wary")
        case _:
            teller = (
                f"what {scene.stage.called(entry.source)} says"
                if entry.source and not entry.is_insight
                else "all that"
            )
            scene.say(to, Cue.SHRUG, topic=teller)


def put_insight(scene: Scene, to: str, insight: Entry) -> None:
    """They fall back on a second story if they have one, and else come clean or stand at bay."""
    lie = _broken(insight, to)
    time = lie.time if isinstance(lie, Lied) else None
    if (thread := f"broken:{to}:{insight.text}") not in scene.state.threads:
        scene.quietly(Played(thread))
        scene.quietly(scene.suspicion(to, "caught", time=time))
    own = time == scene.case.secrets[to].time
    if own and to in scene.state.clean:
        _own_again(scene, to)
    elif time and _fall_back(scene, to, time):
        pass
    elif own and time and (to, time) not in scene.case.fallback:
        _break(scene, to)
    else:
        scene.say(to, Cue.AT_BAY, mood="afraid")


def _broken(insight: Entry, person: str) -> Lied | Present | None:
    found = (fact for fact in insight.facts if isinstance(fact, Lied | Present))
    return next((fact for fact in found if fact.person == person), None)


def _contradicted(scene: Scene, person: str, entries: list[Entry]) -> str | None:
    """The time of their secret, if they have told a story of it that these give the lie to."""
    time = scene.case.secrets[person].time
    if (
        time is None
        or person in scene.state.clean
        or not disclosure.has_accounted(scene, person, time)
    ):
        return None
    story = knowledge.account(scene.case, person, time)
    return time if any(knowledge.contradicts(entry, story) for entry in entries) else None


def _fall_back(scene: Scene, person: str, time: str) -> bool:
    if (person, time) not in scene.case.fallback or disclosure.has_fallen_back(scene, person, time):
        return False
    scene.say(person, Cue.FALL_BACK, scene.suspicion(person, "changed", time=time), mood="afraid")
    disclosure.tell_second_story(scene, person, time)
    if scene.others(person):
        scene.record(Deed(scene.seat, "cornered", person))
    return True


def _own_again(scene: Scene, person: str) -> None:
    secret = scene.case.secrets[person]
    if not scene.beats:
        scene.say(person, Cue.AGAIN, mood="wary")
    if secret.time:
        disclosure.give_account(scene, person, secret.time)
    else:
        admission = Noted(knowledge.admission(scene.case, person))
        scene.say(person, Cue.SPEAK, admission, text=secret.admission, mood="sad")


def _break(scene: Scene, person: str) -> None:
    """They come clean, and remember whether it was made to happen before the whole room."""
    others = scene.others(person)
    betrayed = bool(others) and pacts.betray(scene, person)
    deal = signs.open_deal(scene.game, person)
    disclosure.come_clean(scene, person)
    if deal is not None and scene.state.deeds[deal].did == "threaten":
        name = capital(scene.stage.called(person))
        scene.tell(Cue.TELL, text=f"{name} has no stomach now for threatening you.")
    if not others:
        if not pacts.holds(scene, person):
            scene.quietly(Felt(person, "grateful"))
        scene.quietly(scene.suspicion(scene.seat, "spared"))
        return
    scene.record(Deed(scene.seat, "shamed", person))
    hurt = () if betrayed else (scene.suspicion(scene.seat, "struck_at", [person]),)
    # A lie looks less like murder once somebody else's has turned out not to be.
    if any(answer.caught for answer in scene.state.answers):
        scene.quietly(scene.suspicion(scene.seat, "not_alone", others))
    nearest, felt = scene.nearest(person), (*hurt, Felt(person, "resents"))
    if reaction := scene.case.secrets[person].reaction:
        scene.say(nearest, Cue.SPEAK, *felt, to=person, text=reaction, mood="shocked")
    else:
        scene.say(nearest, Cue.SHOCKED, *felt, about=person, mood="shocked")
