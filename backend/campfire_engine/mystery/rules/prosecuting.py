"""The prosecutor's moves: each point is seen coming, and is then put to the room."""

from dataclasses import replace

from campfire_engine.mystery import hands, prosecution
from campfire_engine.mystery.beats import Count, Deed, Felt, Prosecuted, Question, Told
from campfire_engine.mystery.case import Clue
from campfire_engine.mystery.cues import Cue
from campfire_engine.mystery.rules import acting, counts, replying
from campfire_engine.mystery.rules.scene import Scene
from campfire_engine.text.grammar import capital, listed

_BLACKMAIL = 0.6


def advance(scene: Scene, *, still: bool) -> bool:
    """After a tick. Returns whether a point was put, which is the player's to answer.

    It does not begin in a still scene, but once begun it goes on through any.
    """
    state = scene.state
    ready = state.ticks >= prosecution.BEGINS_AT and not still
    if ready and state.prosecutor is None and prosecution.applies(scene.game):
        who = prosecution.chosen(scene.game)
        if who not in state.secret_known_to:
            doubt = scene.suspicion(scene.seat, "prosecuting", [who])
            scene.say(who, Cue.SINGLE_OUT, Prosecuted(who), doubt, mood="wary")
    if not prosecution.is_live(state):
        return False
    if (count := prosecution.coming(state)) is None:
        if count := prosecution.next_step(scene.so_far()):
            _forewarn(scene, count)
        return False
    if count.tick > state.ticks or state.question:
        return False
    _put(scene, str(state.prosecutor), count)
    return True


def _forewarn(scene: Scene, count: Count) -> None:
    who, time = scene.state.prosecutor, scene.case.secrets[scene.seat].time
    scene.listeners = ()
    match count.step:
        case "token":
            topic = prosecution.token_name(scene.game)
            scene.tell(Cue.EYES_TOKEN, count, about=who, topic=topic, mood="wary")
        case "witness":
            company = (str(count.person),)
            scene.tell(Cue.SOUNDS_OUT, count, about=who, company=company, time=time, mood="wary")
        case "clue":
            scene.tell(Cue.ON_THE_SCENT, count, about=who, mood="wary")
        case "reckoning":
            scene.tell(Cue.ADDING_UP, count, about=who, mood="afraid")
    scene.listeners = scene.present


def _put(scene: Scene, who: str, count: Count) -> None:
    token, clue = prosecution.token_name(scene.game), prosecution.own_clue(scene.so_far())
    match count.step:
        case "token" if prosecution.is_hidden(scene.state, "token"):
            scene.tell(Cue.FOILED, replace(count, status="answered"), about=who, topic=token)
        case "token":
            scene.say(who, Cue.PUT_TOKEN, *counts.raised(scene, count), topic=token, mood="wary")
        case "witness":
            time, effects = scene.case.secrets[scene.seat].time, counts.raised(scene, count)
            scene.say(who, Cue.PUT_WITNESS, *effects, about=count.person, time=time, mood="wary")
        case "clue" if clue and scene.knows(clue.entry):
            effects = counts.raised(scene, count)
            scene.say(who, Cue.PUT_POCKETS, *effects, room=clue.room, mood="angry")
        case "clue" if clue and (blackmailer := _blackmailer(scene, who)):
            beaten = replace(count, status="answered")
            scene.tell(Cue.FOILED, beaten, about=who, topic="something of yours")
            _blackmail(scene, blackmailer, clue)
        case "clue" if clue:
            replying.produce(scene, who, clue)
        case _:
            _reckon(scene, who, count)


def _blackmailer(scene: Scene, prosecutor: str) -> str | None:
    """Now and then somebody sly has got to the clue first."""
    game = scene.so_far()
    sly = (who for who in scene.others(prosecutor) if scene.stage.person[who].temper == "sly")
    willing = [who for who in sly if not prosecution.is_friend(game, who)]
    dealt = any(deed.did in ("trade", "threaten") for deed in scene.state.deeds)
    return willing[0] if willing and not dealt and scene.lot.chance(_BLACKMAIL) else None


def _blackmail(scene: Scene, who: str, clue: Clue) -> None:
    enemy = max(scene.others(who), key=lambda other: scene.state.suspicion.get((who, other), 0))
    acting.act(scene, Deed(who, "threaten", enemy, clue.id))


def _reckon(scene: Scene, who: str, reckoning: Count) -> None:
    state, secret = scene.state, scene.case.secrets[scene.seat]
    witness = state.counts.get("witness")
    if witness and witness.status == "standing" and counts.would_speak(scene, witness):
        counts.hear_witness(scene, witness)
    if len(leads := prosecution.leads(state)) >= prosecution.LEADS_TO_SECRET:
        pieces = listed([counts.in_brief(scene, it) for it in leads])
        text = capital(f"{scene.stage.called(who)} sets them side by side: {pieces}.")
        scene.tell(Cue.TELL, replace(reckoning, status="upheld"), text=text, mood="afraid")
        counts.drop_all(scene)
        scene.say(who, Cue.WORKED_OUT, Told(), mood="shocked")
        replying.lay_bare(scene, who)
    elif prosecution.held_against(state) or _has_no_story(scene):
        scene.say(who, Cue.ULTIMATUM, *counts.raised(scene, reckoning), mood="angry")
        listeners, scene.listeners = scene.listeners, ()
        scene.tell(Cue.TELL, text=hands.odds(scene.so_far()), mood="afraid")
        scene.listeners = listeners
        if secret.time:
            question = Question(who, "whereabouts", secret.time)
            scene.say(who, Cue.CHALLENGE_AGAIN, question, time=secret.time, mood="wary")
        else:
            scene.say(who, Cue.PRESS_SECRET, Question(who, "secret"), mood="wary")
    else:
        eased = scene.suspicion(scene.seat, "relented", [who]), Felt(who, "even")
        scene.say(who, Cue.GIVE_UP, replace(reckoning, status="answered"), *eased, mood="sad")


def _has_no_story(scene: Scene) -> bool:
    """Whether the player has been asked about the hour of their secret, and not been believed."""
    time = scene.case.secrets[scene.seat].time
    asked = [answer for answer in scene.state.answers if time and answer.question.time == time]
    return bool(asked) and (asked[-1].caught or not asked[-1].room)
