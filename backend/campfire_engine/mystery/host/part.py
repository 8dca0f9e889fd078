"""The player's own part: their story, their standing, their time and their choices."""

from campfire_engine.mystery.host.phrases import called, counted
from campfire_engine.mystery.moves import Accuse, Hint, Reply
from campfire_engine.mystery.standing import LIKELY_VOTE
from campfire_engine.mystery.view import View
from campfire_engine.mystery.view.schema import Dossier, Statement, SuspectView
from campfire_engine.mystery.view.schema.defence import Threat
from campfire_engine.text.grammar import capital, listed, spoken, uncapital


def clock(view: View) -> str:
    time = view.clock
    if view.showdown or view.plea:
        return f"The candles no longer matter. {waiting(view)}"
    if not time.ticks_left:
        return "The last candle is out. All that is left is to accuse somebody."
    act = ("one", "two", "three")[time.act - 1]
    points = f", and {counted(time.points, 'point')}" if time.points is not None else ""
    accusing = "whenever you are ready" if time.may_accuse else "once act two begins"
    return (
        f"You have {counted(time.ticks_left, 'candle')} left{points}. "
        f"This is act {act} of three, and you may accuse {accusing}."
    )


def waiting(view: View) -> str:
    if view.plea:
        ways = "; or ".join(uncapital(way.offer.label) for way in view.plea.remedies)
        return f"{view.plea.text} You might {ways}."
    if view.showdown:
        name, defence = capital(called(view, view.showdown.accused)), view.showdown.defences[-1]
        return (
            f"{name}'s defence is waiting: “{defence.text}” {defence.needs} "
            "Name something in your notebook, or say that you have no answer."
        )
    if (question := view.question) is None:
        return ""
    return (
        f"{capital(called(view, question.asker))} is waiting for an answer. {question.text} "
        "You can tell the truth, lie, or refuse to say."
    )


def options(view: View) -> str:
    if view.showdown or view.plea:
        return waiting(view)
    if question := view.question:
        return waiting(view) + " The truth would give your secret away." * question.touches_secret
    if not view.clock.ticks_left:
        return clock(view)
    offers = [o.label for o in view.actions if not isinstance(o.action, Reply | Accuse | Hint)]
    ideas = [uncapital(label).rstrip("?") for label in offers[:3]]
    accusing = " Or accuse somebody, if you are ready." * view.clock.may_accuse
    return f"You might {'; or '.join(ideas)}.{accusing}"


def story(view: View, subject: str | None) -> str:
    if (you := view.you) is None:
        return (
            "You are the inspector. You came after the death, and have no story to keep straight."
        )
    if stop := next((stop for stop in you.evening if stop.time == subject), None):
        really = f"At {spoken(stop.time)} you were really {uncapital(stop.text)}"
        said = [_told(view, told) for told in you.story if told.time == subject]
        hidden = [f"That is the hour of your secret. {_cover(you)}"] * stop.secret
        return " ".join([really, *(said[-1:] or hidden)])
    match subject:
        case "cover":
            return _cover(you)
        case "secret":
            knowing = listed([called(view, who) for who in you.known_to])
            kept = f"It is known to {knowing}." if knowing else "Nobody here has learned it."
            return f"{you.secret} {kept}"
        case "grudge":
            return you.grudge
        case "told":
            said = [_told(view, told) for told in you.story[-4:]]
            return " ".join(said) or "You have not yet answered any question."
        case _:
            return f"You are {you.name}, {you.role}. {you.secret} {_cover(you)}"


def _cover(you: Dossier) -> str:
    return f"Your cover story is this. {you.cover}"


def _told(view: View, told: Statement) -> str:
    fate = " You took that back." if told.retracted else " You were caught." * told.caught
    asker = capital(called(view, told.asker))
    match told.stance:
        case "evade" if not told.room:
            did = "would not say"
        case _ if told.room:
            room = next(room for room in view.rooms if room.id == told.room)
            did = f"said {room.the}, which was {'a lie' if told.stance == 'lie' else 'true'}"
        case "truth":
            did = "told the truth"
        case _:
            did = "denied everything"
    if told.time:
        return f"{asker} asked where you were at {spoken(told.time)}, and you {did}.{fate}"
    return f"{asker} asked: {told.text.partition('?')[0]}? You {did}.{fate}"


def threat(it: Threat) -> str:
    """How the case against the player stands, and what could be done about its latest point."""
    if not (it.live and it.points):
        return it.summary
    point = it.points[-1]
    due = f" It will be put in {counted(point.due_in, 'candle')}." if point.due_in else ""
    ways = [f"{way.offer.label}. {way.outlook}" for way in point.remedies or it.remedies]
    might = f" You might: {' Or: '.join(ways)}" if ways else ""
    return f"{it.summary} {point.text}{due}{might}"


def standing(view: View, subject: str | None) -> str:
    if view.you is None:
        return "Nobody suspects the inspector."
    if who := next((who for who in view.cast if who.id == subject), None):
        return _regard(who)
    wary = sorted((who for who in view.cast if who.suspicion), key=lambda who: -who.suspicion)
    if view.threat and view.threat.live and wary:
        return f"{threat(view.threat)} {_regard(wary[0])}"
    if not wary:
        return "Nobody has shown any suspicion of you, so far."
    return (
        f"You have some cause to worry about {listed([w.called for w in wary])}. {_regard(wary[0])}"
    )


def _regard(who: SuspectView) -> str:
    name = capital(who.called)
    if who.suspicion >= LIKELY_VOTE:
        words = f"{name} suspects you enough to vote against you."
    else:
        words = (
            f"{name} {'suspects you a little' if who.suspicion else 'shows no suspicion of you'}."
        )
    weightiest = sorted(who.reasons, key=lambda reason: -abs(reason.weight))[:2]
    return f"{words} {name} {', and '.join(r.text for r in weightiest)}." if weightiest else words
