"""A clue is put on the table: who can speak to it, and who does not like what they hear."""

from campfire_engine.mystery import knowledge
from campfire_engine.mystery.beats import Noted, Played
from campfire_engine.mystery.case import Testimony
from campfire_engine.mystery.cues import Cue
from campfire_engine.mystery.describe import describe_fact, name_of
from campfire_engine.mystery.facts import Bears, Entry, Exposes, Suggests
from campfire_engine.mystery.rules import disclosure, musing
from campfire_engine.mystery.rules.scene import Scene


def lay_down(scene: Scene, entry: Entry) -> None:
    """Those in earshot learn the entry, and a lure works on whoever is new to it."""
    news = [who for who in scene.listeners if who not in scene.state.records[entry].known_by]
    scene.quietly(Noted(entry, scene.listeners))
    for person in _implicated(entry):
        scene.quietly(scene.suspicion(person, "clue", news))


def hold_back(scene: Scene, clue: str) -> None:
    scene.listeners = ()
    scene.tell(Cue.HOLD_BACK, topic=name_of(scene.case, clue))


def remark_on(scene: Scene, to: str, clue: Entry, otherwise: Cue) -> None:
    """What a clue puts them in mind of, and who else might know."""
    subject = str(clue.clue)
    lay_down(scene, clue)
    if knowledge.testimony_on(scene.case, to, subject):
        _speak_to(scene, to, subject)
    elif other := disclosure.informant(scene, to, subject):
        # Nobody is sent on an errand to somebody who has just heard the question.
        if other in scene.listeners:
            scene.say(to, Cue.REFER, about=other, topic=name_of(scene.case, subject))
            _speak_to(scene, other, subject)
        else:
            disclosure.refer(scene, to, subject, other)
    else:
        _disown(scene, to, clue, otherwise)


def speak_for(scene: Scene, person: str) -> bool:
    """Anyone in earshot says how they stand to the marks that the player has found. Did any?"""
    start = len(scene.beats)
    for witness in scene.others(person):
        disclosure.testify(scene, witness, to_the_point(scene, witness, person))
    return len(scene.beats) > start


def go_over_marks(scene: Scene, person: str) -> bool:
    """With no news of how they fit a mark, the player hears what is known. Is there any mark?"""
    if not (found := scene.game.marks_found):
        return False
    told = (claim.fact for claim in scene.game.claims if claim.source != person)
    known = [
        f"You have been told that {describe_fact(scene.case, fact)}."
        for fact in dict.fromkeys(told)
        if isinstance(fact, Bears) and fact.person == person and fact.mark in found
    ]
    listeners, scene.listeners = scene.listeners, ()
    unknown = f"Nobody in earshot can speak for {name_of(scene.case, person)} on that point."
    scene.tell(Cue.TELL, text=" ".join(known) or unknown)
    scene.listeners = listeners
    return True


def to_the_point(scene: Scene, witness: str, person: str) -> list[Testimony]:
    """What the witness has yet to tell of them that bears on a mark the player has found."""
    found, unheard = scene.game.marks_found, disclosure.unheard(scene, witness, person)
    return [told for told in unheard if any(fact.mark in found for fact in _marks([told]))]


def volunteer(scene: Scene, person: str) -> None:
    """Asked about themselves, and with nobody to speak for them, they say where they were."""
    if untold := disclosure.worth_telling(scene, person):
        scene.say(person, Cue.UNASKED, mood="wary")
        disclosure.give_account(scene, person, untold[0])


def _speak_to(scene: Scene, witness: str, subject: str) -> None:
    if not (unheard := disclosure.unheard(scene, witness, subject)) and not scene.beats:
        scene.say(witness, Cue.AGAIN, mood="wary")
    news = _marks(unheard)
    disclosure.testify(
        scene, witness, unheard or knowledge.testimony_on(scene.case, witness, subject)
    )
    # Whoever was named last speaks up, in words that suit the guilty and the innocent.
    if news and (last := news[-1]).person in scene.others(witness):
        cue = Cue.MARKED if last.has else Cue.UNMARKED
        scene.say(last.person, cue, to=witness, mood="wary" if last.has else "calm")
    if other := disclosure.informant(scene, witness, subject):
        # The player can then judge whether the rest are worth a tick.
        rest = dict.fromkeys(
            fact.person for fact in _marks(disclosure.unheard(scene, other, subject))
        )
        if company := tuple(who for who in rest if who not in (witness, scene.seat)):
            scene.say(witness, Cue.CANNOT_SAY, company=company)
        elif witness in rest:
            scene.say(witness, Cue.OWN_WORD)
        disclosure.refer(scene, witness, subject, other, "the rest" if company else "that")


def _disown(scene: Scene, to: str, clue: Entry, otherwise: Cue) -> None:
    topic, implicated = name_of(scene.case, str(clue.clue)), _implicated(clue)
    if to in implicated:
        scene.say(to, Cue.IMPLICATED, Played(f"implicated:{to}"), topic=topic, mood="afraid")
    elif other := _exposed_tie(scene, to, clue):
        fond = scene.fond(to, other)
        cue = Cue.WOUNDED if fond else Cue.RELISH
        scene.say(to, cue, about=other, mood="sad" if fond else "amused")
    else:
        seems = (
            musing.at_face_value(scene, to, str(clue.clue)) if otherwise is not Cue.SHRUG else ""
        )
        scene.say(to, otherwise, topic=topic, text=seems)
    for who in implicated:
        if who in scene.listeners and (thread := f"implicated:{who}") not in scene.state.threads:
            scene.say(who, Cue.IMPLICATED, Played(thread), topic=topic, mood="afraid")


def _exposed_tie(scene: Scene, person: str, clue: Entry) -> str | None:
    """Whoever the clue gives away, if they are anything to this person."""
    exposed = (fact.person for fact in clue.facts if isinstance(fact, Exposes))
    return next((who for who in exposed if who != person and scene.stage.tie(person, who)), None)


def _implicated(entry: Entry) -> list[str]:
    return [fact.person for fact in entry.facts if isinstance(fact, Suggests) and fact.person]


def _marks(testimony: list[Testimony]) -> list[Bears]:
    return [fact for told in testimony for fact in told.facts if isinstance(fact, Bears)]
