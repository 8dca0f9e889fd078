"""A suspect comes forward and does what they have chosen, or what the policy chooses for them."""

from campfire_engine.mystery import suspect_policy
from campfire_engine.mystery.beats import ERRANDS, Deed, Played
from campfire_engine.mystery.cues import Cue
from campfire_engine.mystery.describe import name_of
from campfire_engine.mystery.game import Game
from campfire_engine.mystery.plans import SLY, Aim, Intent, Outlook, Plans
from campfire_engine.mystery.rules import deals, disclosure, errands, outbursts, replying, whispers
from campfire_engine.mystery.rules.scene import Scene
from campfire_engine.mystery.schemes import chains, choices, tampering


def come_forward(scene: Scene, plans: Plans, *, aloud: bool, sly: bool) -> Aim:
    """What they did, given whether there is room to do something aloud, or on the sly."""
    game = scene.so_far()
    lead = _lead(scene, game, plans)
    seen = suspect_policy.unchecked_outlook(game, lead)
    no_room = [o for o in seen.options if o.aim != "quiet" and not (sly if o.aim in SLY else aloud)]
    seen = suspect_policy.without(seen, no_room)
    wishes = (plans.intents.get(lead), plans.on_the_sly.get(lead))
    intent = _intent(scene, game, seen, next((w for w in wishes if w in seen.options), None))
    deed = None if intent.aim == "quiet" else deed_of(game, lead, intent)
    if deed or aloud:
        scene.quietly(Played(f"lead:{lead}", lead))
    if deed:
        act(scene, deed)
    scene.listeners = scene.present
    return intent.aim


def deed_of(game: Game, who: str, intent: Intent) -> Deed:
    aim, cause = intent.aim, choices.cause_of(game, who, intent)
    leaves = tampering.attempt(game, who, aim) if aim == "destroy" or aim == "hide" else ()
    return Deed(who, aim, intent.target, intent.about, cause=cause, leaves=leaves or ())


def act(scene: Scene, deed: Deed) -> None:
    who, target = deed.who, str(deed.target)
    cause = deed if deed.cause is None else scene.state.deeds[deed.cause]
    _show_why(scene, deed, cause)
    if deed.did in ERRANDS:
        errands.leave(scene, deed)
        return
    scene.record(deed)
    match deed.did:
        case "press":
            replying.press(scene, who)
        case "challenge" if untold := disclosure.unaccounted(scene, target):
            outbursts.challenge(scene, who, target, scene.lot.pick(untold))
        case "deflect":
            outbursts.deflect(scene, who, target)
        case "quarrel":
            outbursts.quarrel(scene, who, target)
        case "pursue":
            n = scene.state.played(f"pursue:{who}")
            words = scene.stage.person[who].pursuit[n]
            scene.say(who, Cue.SPEAK, Played(f"pursue:{who}:{n}"), text=words, mood="wary")
        case "aside":
            deals.take_aside(scene, who)
        case "whisper" | "twist" | "warn" | "ally" | "lean":
            whispers.whisper(scene, deed)
        case "trade" | "threaten" | "appeal" | "plead":
            deals.put(scene, deed)
        case "repeat":
            outbursts.repeat(scene, deed, cause)
        case "obey":
            outbursts.obey(scene, deed, cause)
        case "confront":
            outbursts.confront(scene, deed)
        case "expose":
            outbursts.expose(scene, deed)
        case "denounce" | "betray":
            outbursts.show_up(scene, deed, cause)
        case "stall":
            outbursts.stall(scene, who)
        case "turn":
            outbursts.turn(scene, who, target)


def _lead(scene: Scene, game: Game, plans: Plans) -> str:
    leads = suspect_policy.leads(game)
    if directed := [who for who in (plans.lead, *plans.intents) if who in leads]:
        return str(directed[0])
    return scene.lot.pick([who for who in leads if who != scene.beats[-1].speaker] or leads)


def _intent(scene: Scene, game: Game, seen: Outlook, chosen: Intent | None) -> Intent:
    chosen = chosen or suspect_policy.choose(seen, scene.lot)
    while not suspect_policy.allowed(game, seen.person, chosen):
        seen = suspect_policy.without(seen, [chosen])
        chosen = suspect_policy.choose(seen, scene.lot)
    return chosen


def _show_why(scene: Scene, deed: Deed, cause: Deed) -> None:
    """For deeds that do not say for themselves what they answer."""
    who, want = deed.who, scene.stage.person[deed.who].want
    if cause is deed:
        if deed.did in SLY and want and not scene.state.played("driven"):
            scene.tell(Cue.DRIVEN, Played(f"driven:{who}"), about=who, topic=want, mood="wary")
    elif cause.did in chains.SLIGHTS and cause.target != who:
        offender = name_of(scene.case, cause.who, scene.seat)
        scene.tell(Cue.LOYAL, about=who, company=(str(cause.target),), topic=offender, mood="wary")
    elif cause.did in chains.SLIGHTS:
        scene.tell(Cue.STUNG, about=who, company=(cause.who,), mood="wary")
    elif deed.target and deed.did in ("search", "turn", "challenge"):
        scene.tell(Cue.CURIOUS, about=who, company=(deed.target,), mood="wary")
