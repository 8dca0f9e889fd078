"""How a careful player meets the case against them, and pleads."""

from collections.abc import Iterator

from campfire_engine.bots.player import Choice
from campfire_engine.mystery.facts import Account, Admission
from campfire_engine.mystery.moves import Bargain, Bluff, Parry, Search
from campfire_engine.mystery.view.schema import View
from campfire_engine.mystery.view.schema.defence import Allegation, Hearing, Threat
from campfire_engine.mystery.view.schema.offers import Remedy


def plead(plea: Hearing) -> Choice:
    """The remedies come cheapest first."""
    return _take(plea.remedies[0])


def defend(view: View) -> Choice | None:
    if not (view.threat and view.threat.live):
        return None
    return next(_ideas(view, view.threat), None)


def _ideas(view: View, threat: Threat) -> Iterator[Choice]:
    points = {point.step: point for point in threat.points}
    remedies = [way for point in threat.points for way in point.remedies] + [*threat.remedies]
    sound = [way for way in remedies if way.works and not _explains(way)]
    yield from (_take(way) for way in sound if not way.offer.ticks)
    if witness := points.get("witness"):
        yield from _against_witness(view, witness)
    over = "reckoning" in points and points["reckoning"].status != "coming"
    if not over and _leads_in_sight(view, threat) >= threat.leads_needed:
        late = threat.leads >= threat.leads_needed
        yield from (_take(way) for way in sound if late or not isinstance(way.offer.action, Bluff))
        yield from _fetching(view, points.get("clue"))
        pacts = (way for way in remedies if isinstance(way.offer.action, Bargain))
        yield from map(_take, pacts if witness and _was_next_door(view, witness) else ())
    yield from (_take(way) for way in remedies if _explains(way) and not way.offer.ticks)


def _against_witness(view: View, point: Allegation) -> Iterator[Choice]:
    if point.status == "standing" and _was_next_door(view, point) is False:
        for way in point.remedies:
            if isinstance(way.offer.action, Parry) and not way.offer.ticks:
                yield Choice(way.offer.action, "Nobody could have heard me from there.")


def _fetching(view: View, clue: Allegation | None) -> Iterator[Choice]:
    """It cannot be got rid of until it has been picked up."""
    searched = {room.id for room in view.rooms if room.searched}
    for stop in view.you.evening if view.you and clue and clue.status == "coming" else ():
        if stop.secret and stop.room not in searched:
            yield Choice(Search(stop.room), "I had better get there first.")


def _leads_in_sight(view: View, threat: Threat) -> int:
    """Those that are held, and those that will be if nothing is done."""
    points = {point.step: point for point in threat.points}
    hidden = {
        past.move.ground
        for past in view.history
        if isinstance(past.move, Parry) and past.move.how == "hide"
    }
    pending = [
        ground
        for ground in ("token", "clue")
        if ground not in hidden and (ground not in points or points[ground].status == "coming")
    ]
    witness = points.get("witness")
    silent = witness and witness.status not in ("coming", "standing")
    friendly = witness and any(who.pact for who in view.cast if who.id == witness.witness)
    feared = witness and not (silent or friendly) and _was_next_door(view, witness) is not False
    return threat.leads + len(pending) + bool(feared)


def _was_next_door(view: View, point: Allegation) -> bool | None:
    """By their own account, if they have given one."""
    assert view.you
    stop = next(stop for stop in view.you.evening if stop.secret)
    doors = next(room.doors for room in view.rooms if room.id == stop.room)
    for fact in (fact for note in view.notebook for fact in note.facts):
        told = isinstance(fact, Account | Admission) and fact.time == stop.time
        if told and isinstance(fact, Account) and point.witness in (fact.person, *fact.company):
            return fact.room in doors
        if told and isinstance(fact, Admission) and fact.person == point.witness:
            return False
    return None


def _explains(way: Remedy) -> bool:
    return isinstance(way.offer.action, Parry) and way.offer.action.how == "explain"


def _take(way: Remedy) -> Choice:
    return Choice(way.offer.action, way.outlook)
