"""What the room does by itself: the opening, suspects coming forward, and the end of an act."""

from campfire_engine.core.rng import Rng
from campfire_engine.core.roles import Mood
from campfire_engine.mystery import knowledge, suspect_policy
from campfire_engine.mystery.beats import Deed, Noted, Played, Why
from campfire_engine.mystery.cues import Cue
from campfire_engine.mystery.facts import Died, DiedIn, Entry
from campfire_engine.mystery.plans import SLY, Plans
from campfire_engine.mystery.questioning import may_press
from campfire_engine.mystery.rules import (
    acting,
    disclosure,
    errands,
    outbursts,
    prosecuting,
    replying,
)
from campfire_engine.mystery.rules.scene import MOST_BEATS, Scene
from campfire_engine.mystery.schemes import choices
from campfire_engine.mystery.state import TICKS, TICKS_AN_ACT
from campfire_engine.mystery.traits import Temper
from campfire_engine.text.grammar import spoken

_FIRST_MOOD: dict[Temper, Mood] = {
    "fiery": "angry",
    "sly": "wary",
    "anxious": "afraid",
    "stern": "shocked",
    "kind": "sad",
}
_LONGEST_THREAD = 3
_PAYOFF_BEATS = 2
"""By how much a scene may overrun, for a chain that has been kept waiting."""
_LEFT_ALONE = 5
"""The most ticks for which nobody questions the player, while there is anything to ask."""


def open_night(scene: Scene) -> None:
    case = scene.case
    find_the_body(scene)
    if not scene.game.inspecting:
        for entry in knowledge.own_knowledge(case, scene.seat):
            scene.quietly(Noted(entry, (scene.seat,)))
        if token := case.secrets[scene.seat].token:
            scene.listeners = ()
            scene.tell(Cue.TELL, text=token, mood="afraid")
            scene.listeners = scene.present
        replying.press(scene, max(scene.others(), key=lambda w: scene.hostile(w, scene.seat)))


def find_the_body(scene: Scene) -> None:
    case, crime, everyone = scene.case, scene.case.crime, (*scene.game.seats, *scene.suspects)
    scene.tell(Cue.TELL, text=crime.opening, mood="shocked")
    for clue in case.clues:
        if clue.room is None:
            named = clue.name.split()[-1].casefold() in clue.text.casefold()
            text = clue.text if named else f"Every eye goes to {clue.name}. {clue.text}"
            scene.tell(Cue.TELL, Noted(clue.entry), text=text)
    for who in scene.others():
        scene.say(who, Cue.REACT, mood=_FIRST_MOOD[scene.stage.person[who].temper])
    for it in scene.stage.devotions:
        scene.tell(Cue.TELL, Noted(Entry(None, (), it.text)), text=it.text)
    if len(crime.window) > 1:
        scene.tell(Cue.WINDOW, time=crime.window[0], until=crime.window[-1])
    if crime.window:
        # A moved body gives no sign of it here: the notebook's words are the same either way.
        place = (DiedIn(crime.scene),) if crime.scene == crime.found else ()
        scene.quietly(Noted(Entry(None, (Died(crime.window), *place), _body(scene)), everyone))
    for tie in scene.stage.ties:
        for one, other in (tie.between, tie.between[::-1]):
            why: Why = "feud" if scene.hostile(one, other) else "fond"
            if one != scene.seat:
                scene.quietly(scene.suspicion(other, why, [one]))


def carry_on(scene: Scene, plans: Plans, listening: bool) -> None:
    """After a move that cost a tick."""
    errands.come_back(scene)
    scene.listeners = scene.present
    ticks = scene.state.ticks
    act_ended = ticks // TICKS_AN_ACT > scene.game.state.ticks // TICKS_AN_ACT
    if act_ended:
        _end_act(scene, plans, ticks // TICKS_AN_ACT)
    # A confession is left to land.
    if ticks == TICKS or any(beat.cue is Cue.CRACK for beat in scene.beats):
        return
    hushed = act_ended and not listening
    if prosecuting.advance(scene, still=plans.pace == "still"):
        # The floor is left to the player, who has a point to answer. The others make use of that.
        if plans.pace != "still":
            _come_forward(scene, plans, aloud=0, sly=True, most_beats=2 * MOST_BEATS)
        return
    pace = plans.pace or ("still" if scene.lot.chance(0.05) else "steady")
    if pace == "still" and not listening:
        return
    aloud = 0 if hushed else 2 if listening or pace == "heated" else 1
    most_beats = MOST_BEATS + listening + _PAYOFF_BEATS * choices.overdue(scene.so_far())
    if listening and _questioner(scene, 0):
        # Whoever keeps silent draws the room's eye.
        _come_forward(scene, plans, aloud=1, sly=False, most_beats=most_beats)
    else:
        _come_forward(scene, plans, aloud=aloud, sly=True, most_beats=most_beats)
    room = listening or (not hushed and _spoken(scene) < MOST_BEATS)
    if room and (asker := _questioner(scene, 0 if listening else _LEFT_ALONE)):
        acting.act(scene, Deed(asker, "press"))


def _come_forward(scene: Scene, plans: Plans, *, aloud: int, sly: bool, most_beats: int) -> None:
    """Some speak up, and one may do something on the sly, which takes only a beat or two."""
    for _ in range(2):
        aside = any(beat.cue in (Cue.DRAW_ASIDE, Cue.STALL) for beat in scene.beats)
        if scene.state.question or scene.state.away or aside:
            return
        if _spoken(scene) + _LONGEST_THREAD > most_beats:
            aloud = 0
        if aloud and _slip(scene):
            aloud -= 1
        elif not (aloud or (sly and _spoken(scene) < most_beats)):
            return
        elif acting.come_forward(scene, plans, aloud=aloud > 0, sly=sly) in SLY:
            sly = False
        else:
            aloud = max(aloud - 1, 0)


def _questioner(scene: Scene, after_ticks: int) -> str | None:
    """However busy they are with each other, the player is a suspect too."""
    game, state = scene.so_far(), scene.state
    if state.away or state.ticks - state.questioned_at < after_ticks:
        return None
    askers = (who for who in scene.others() if may_press(game, who))
    # Somebody who has just been questioning another carries on round the room.
    asking = {beat.speaker for beat in scene.beats if beat.cue is Cue.CHALLENGE}
    keenness = {who: (who in asking, state.suspicion.get((who, scene.seat), 0)) for who in askers}
    return max(keenness, key=keenness.__getitem__, default=None)


def _spoken(scene: Scene) -> int:
    """Beats of speech. However much a search turns up, the room has had its say in the meantime."""
    return sum(beat.speaker is not None for beat in scene.beats) or 1


def _body(scene: Scene) -> str:
    crime, victim = scene.case.crime, scene.stage.victim.called
    first, last = spoken(crime.window[0]), spoken(crime.window[-1])
    when = f"at {first}" if first == last else f"between {first} and {last}"
    return f"{victim} was found {scene.stage.room[crime.found].at}, and died {when}."


def _end_act(scene: Scene, plans: Plans, act: int) -> None:
    if events := suspect_policy.events(scene.game, act):
        chosen = plans.event if plans.event in events else scene.lot.pick(list(events))
        scene.tell(Cue.TELL, Played(f"event:{act}"), text=events[str(chosen)], mood="afraid")
    if act == 3:
        scene.tell(Cue.LAST_CALL)


def _slip(scene: Scene) -> bool:
    """Once a night, if nobody has been caught out yet, a stray question does it."""
    state, case = scene.state, scene.case
    if state.ticks < 2 + Rng(case.lot, "slip").below(5) or state.played("catch"):
        return False
    for liar in scene.others(*state.clean):
        if (time := case.secrets[liar].time) is None or disclosure.has_accounted(scene, liar, time):
            continue
        if witnesses := disclosure.witnesses_against(scene, knowledge.account(case, liar, time)):
            asker = (scene.others(liar, *witnesses) or witnesses)[0]
            scene.record(Deed(asker, "challenge", liar))
            outbursts.challenge(scene, asker, liar, time, "slip")
            return True
    return False
