"""The player charges somebody, who fights back three times. An innocent's last defence holds."""

from collections.abc import Sequence

from campfire_engine.deduction import insights
from campfire_engine.mystery import defences, knowledge, pleas
from campfire_engine.mystery.beats import DEFENCES, Charged, Defence, Noted, Rebutted, Shaken
from campfire_engine.mystery.cues import Cue
from campfire_engine.mystery.facts import Entry, Lied, Motive, Urgent
from campfire_engine.mystery.game import Game
from campfire_engine.mystery.moves import Accuse, Charge, Plea
from campfire_engine.mystery.rules import disclosure, ending, pacts, replying, vote
from campfire_engine.mystery.rules.scene import Scene
from campfire_engine.mystery.view.labels import title
from campfire_engine.text.grammar import listed, sentences


def charge(scene: Scene, move: Charge) -> None:
    accused, notebook = move.suspect, scene.game.notebook
    named = [notebook[name] for name in (move.how, move.why) if name]
    for entry in named:
        scene.quietly(Noted(entry, scene.listeners))
    charged = Charged(scene.seat, accused, move.how, move.why)
    scene.tell(Cue.CHARGE, charged, about=accused, text=_particulars(scene, move), mood="wary")
    replying.lapse(scene)
    # Where there is a reason for tonight to find, an old grudge would only be a false answer.
    if not scene.case.has_urgency:
        ending.supply_motive(scene, accused)
    stung = scene.suspicion(scene.seat, "accuser", [accused])
    scene.say(accused, Cue.ACCUSED, stung, Shaken(accused, 3), mood="shocked")
    pacts.betray(scene, accused)
    _defend(scene, accused, DEFENCES[0])


def rebut(scene: Scene, names: Sequence[str]) -> None:
    defence = scene.state.defence
    assert scene.state.charge and defence
    accused, game = scene.state.charge.accused, scene.so_far()
    entries = [game.notebook[name] for name in names]
    for entry in entries:
        scene.quietly(Noted(entry, scene.listeners))
    if entries:
        topic = listed([*dict.fromkeys(_in_words(game, it) for it in entries)])
        scene.tell(Cue.ANSWER, topic=topic, mood="wary")
    if defence == "where" and (insight := insights.against(game, accused, entries)):
        entries.insert(0, insight)
        scene.quietly(Noted(insight, (scene.seat, *scene.listeners)))
    telling = defences.beaten_by(scene.so_far(), accused, defence, entries)
    outcome = Rebutted(defence, tuple(names), beaten=telling is not None)
    if telling:
        _beat_down(scene, accused, outcome, telling)
    else:
        _stand(scene, accused, outcome, entries)
    if following := scene.state.defence:
        _defend(scene, accused, following)
    else:
        vote.decide(scene)


def accuse(scene: Scene, move: Accuse) -> None:
    """The whole showdown in one move. Each defence gets the citation that answers it, if any."""
    for name in move.cite:
        scene.quietly(Noted(scene.game.notebook[name], scene.listeners))
    charge(scene, Charge(move.suspect))
    while defence := scene.state.defence:
        answer = defences.best_answer(scene.so_far(), move.suspect, defence, move.cite)
        rebut(scene, [answer] if answer else [])
    # The secret is never spent unasked.
    while scene.state.pleading:
        vote.hear_plea(scene, next(pleas.promising(scene.so_far()), Plea("nothing")))


def _in_words(game: Game, entry: Entry) -> str:
    """The notebook's headings are for looking things up, and would sound odd in a speech."""
    match entry.facts:
        case (Urgent() | Motive(), *_):
            return "the motive"
        case _:
            return "what you have worked out" if entry.is_insight else title(game, entry)


def _particulars(scene: Scene, move: Charge) -> str:
    game = scene.game
    parts = (("For how, you point to", move.how), ("For why, you point to", move.why))
    return " ".join(f"{lead} {title(game, game.notebook[name])}." for lead, name in parts if name)


def _defend(scene: Scene, accused: str, defence: Defence) -> None:
    crime = scene.case.crime
    if defence == "why":
        scene.say(accused, Cue.DEFEND_WHY, mood="angry")
    elif defence == "how":
        scene.say(accused, Cue.DEFEND_HOW, text=crime.defence, mood="wary")
    elif crime.time:
        scene.say(accused, Cue.DEFEND_WHERE, mood="angry")
        disclosure.state_account(scene, accused, crime.time)
    else:
        scene.say(accused, Cue.DEFEND_PROOF, mood="angry")


def _beat_down(scene: Scene, accused: str, outcome: Rebutted, telling: Entry) -> None:
    effects = outcome, scene.suspicion(accused, "cited"), Shaken(accused, 1)
    text = _the_point(telling) if telling.is_insight or outcome.defence != "where" else ""
    game = scene.so_far()
    if any(isinstance(fact, Lied) and defences.is_given_up(game, fact) for fact in telling.facts):
        text = scene.one_of(
            "That story fell, and here is another. Why should anybody believe it?",
            "It is a nice story, but it is the second, and people remember the first.",
            "You do not trouble to knock this one down. It is enough that there was one before it.",
            "The truth does not usually need two attempts.",
            "That might have done very well, you say, if it had been offered first.",
        )
    if outcome.defence == "where":
        scene.tell(Cue.LAST_BLOW, *effects, about=accused, text=text, mood="shocked")
        scene.say(accused, Cue.UNDONE, mood="afraid")
    else:
        scene.tell(Cue.HITS_HOME, *effects, about=accused, text=text, mood="wary")
        scene.say(accused, Cue.GIVE_GROUND, mood="afraid")


def _the_point(entry: Entry) -> str:
    """The player knows a clue already, and it is written to end on what matters."""
    return " ".join(sentences(entry.text)[-2:]) if entry.clue else entry.text


def _stand(scene: Scene, accused: str, outcome: Rebutted, entries: list[Entry]) -> None:
    case, hour = scene.case, scene.case.crime.time
    # With their neck at stake, they would rather lose their secret.
    confesses = (
        outcome.defence == "where"
        and hour is not None
        and case.secrets[accused].time == hour
        and knowledge.cover(case, accused, hour, scene.state.clean)
    )
    if not entries:
        scene.tell(Cue.NO_ANSWER, outcome, about=accused)
    elif confesses:
        scene.quietly(outcome)
    else:
        scene.say(accused, Cue.UNBEATEN, outcome, mood="amused")
    if confesses:
        disclosure.come_clean(scene, accused)
