"""A suspect is taken up on what they last said.

Every answer is made from what the player has already heard and from the open stage. So a liar
repeats the lie as steadily as anybody else repeats the truth, and nothing new is given away.
"""

from dataclasses import dataclass, replace

from campfire_engine.mystery import knowledge
from campfire_engine.mystery.beats import Beat, Noted, Question
from campfire_engine.mystery.cues import Cue
from campfire_engine.mystery.describe import name_of
from campfire_engine.mystery.facts import VICTIM, Account, Admission, Fact, Motive, Placed, Revised
from campfire_engine.mystery.moves import Insight, Tone
from campfire_engine.mystery.rules.scene import Scene
from campfire_engine.mystery.rules.thread import last_said
from campfire_engine.mystery.view.labels import question_text, title
from campfire_engine.text.grammar import capital, listed, spoken, uncapital

TONES: frozenset[Tone] = frozenset({"why", "when", "where", "who_else", "sure", "more"})

_SUSPECTING = frozenset({Cue.HUNCH, Cue.DEFLECT, Cue.AGREE})
_AT_A_LOSS = frozenset({Cue.BLANK, Cue.SHRUG, Cue.NOT_THERE, Cue.UNKNOWN, Cue.UNKNOWN_TOPIC})
_AT_A_LOSS |= {Cue.STRANGER, Cue.OPINION, Cue.AS_SEEN, Cue.WONDER, Cue.NOT_TOLD}
_OWN_STORY = frozenset({Cue.ALONE, Cue.TOGETHER, Cue.TRULY})
_DENYING = frozenset({Cue.DENY, Cue.RETORT, Cue.IMPLICATED, Cue.MARKED, Cue.ACCUSED})
_ON_THE_PLAYER = {
    Cue.ACCEPT: "I have no reason to dispute your answer, for now.",
    Cue.NOTED: "You have admitted to a grudge, and a grudge is a motive.",
    Cue.DOUBT: "You were asked a question, and you did not answer it.",
    Cue.CATCH_DENIAL: "What you told us is not true, and I know it.",
    Cue.CATCH_CHANGE: "You have given us two different stories.",
    Cue.RETRACTED: "You told us one thing, and now you take it back.",
    Cue.ABSOLVE: "What you have told us is a secret, but it is not murder.",
    Cue.CONFIDED: "What you have told me is a secret, but it is not murder.",
    Cue.REBUFF: "I do not trust you enough to make a pact.",
    Cue.BETRAYED: "We had an understanding, and you broke it.",
    Cue.UNMOVED: "You have shown me nothing to back it up.",
    Cue.SCOFF: "What you said does not follow from anything that we have heard.",
    Cue.IMPRESSED: "You put it together in front of us, and I can find no fault in it.",
    Cue.AT_BAY: "I have said all that I mean to. If you think that I did it, then charge me.",
    Cue.DEFEND_WHY: "You have yet to show why I should do it, and tonight of all nights.",
    Cue.DEFEND_HOW: "You have yet to show how I could have done it.",
    Cue.DEFEND_PROOF: "You have yet to show that it could be nobody else.",
}


@dataclass(frozen=True, slots=True)
class Remark:
    """What a speech came to, and its answer to each follow-up, where it has one."""

    gist: str
    why: str = ""
    when: str = ""
    where: str = ""
    who_else: str = ""
    more: str = ""
    evidence: bool = False
    """Whether it bears on the case, and so is what a follow-up most likely means."""


def follow_up(scene: Scene, to: str, tone: Tone) -> None:
    if not (said := last_said(scene.game, to)):
        scene.say(to, Cue.LOST)
        return
    remarks = [(beat, _remark(scene, beat)) for beat in reversed(said)]

    def answer(remark: Remark) -> str:
        return remark.gist if tone == "sure" else getattr(remark, tone)

    def aptness(beat: Beat, remark: Remark) -> tuple[bool, ...]:
        """A question or a charge invites "why?". Otherwise it is the evidence that is meant."""
        provokes = beat.cue in _SUSPECTING or _asks(beat)
        return bool(answer(remark)), provokes and tone == "why", remark.evidence

    beat, remark = max(remarks, key=lambda pair: aptness(*pair))
    _keep_audience(scene, beat)
    if tone == "sure":
        cue = Cue.UNSURE if beat.cue in _SUSPECTING else Cue.SURE
        # Only evidence is worth having again word for word.
        recited = remark.gist == beat.text and not remark.evidence
        scene.say(to, cue, text="" if recited else remark.gist)
    elif words := answer(remark):
        scene.say(to, Cue.EXPLAIN, text=words)
    elif tone == "why":
        scene.say(to, Cue.NO_REASON)
    elif tone == "more":
        scene.say(to, Cue.NO_MORE)
    else:
        unknown = {"when": "when", "where": "where"}.get(tone, "who else")
        scene.say(to, Cue.NO_DETAIL, topic=unknown)


def last_thought(scene: Scene) -> str:
    """What to say of a conclusion that the player has just drawn, if nobody has spoken since."""
    last = scene.game.log[-1]
    if not isinstance(last.move, Insight) or any(beat.speaker for beat in last.beats):
        return ""
    grounds = listed([title(scene.game, scene.game.notebook[name]) for name in last.move.entries])
    if drawn := next((beat.text for beat in last.beats if _facts(beat)), None):
        return f"It follows from {grounds}. {drawn}"
    return f"It may be true or false, but it does not follow from {grounds}."


def stand_by(scene: Scene, to: str, time: str | None = None) -> None:
    """The player does not believe their story of some time, or else what they last said."""
    said = last_said(scene.game, to)
    if time in scene.stage.times:
        beats = (beat for turn in scene.game.log for beat in turn.beats if beat.speaker == to)
        said = [beat for beat in beats if beat.time == time and beat.cue in _OWN_STORY]
    placed = next((beat for beat in reversed(said) if beat.room and beat.time), None)
    if placed:
        _keep_audience(scene, placed)
    gist = _remark(scene, placed).gist if placed else ""
    scene.say(to, Cue.DOUBTED, text=gist, mood="angry")


def repeat(scene: Scene, to: str) -> bool:
    """They go over it again. Had they said anything?"""
    if not (said := last_said(scene.game, to)):
        return False
    _keep_audience(scene, min(said, key=lambda beat: len(beat.heard_by)))
    remarks = [_remark(scene, beat) for beat in said]
    telling = [remark for remark in remarks if remark.evidence] or remarks
    gists = dict.fromkeys(remark.gist for remark in telling if remark.gist)
    if gists:
        scene.say(to, Cue.REPEAT, text=" ".join(gists))
    else:
        # The engine never knows a written line's words, so they say it another way.
        scene.say(to, Cue.REPEAT)
        scene.beats.append(replace(said[-1], effects=()))
    return True


def retell(scene: Scene, to: str, time: str | None) -> bool:
    """They go over where they say they were, at one time or at all. Had they told it yet?"""
    case = scene.case
    told: dict[str, tuple[str, frozenset[str]]] = {}
    for entry in scene.game.notebook.values():
        known_by = scene.state.records[entry].known_by
        for fact in entry.facts if entry.source == to else ():
            match fact:
                case Account(_, when, room, company):
                    words = _whereabouts(scene, room, when, company)
                    stay = knowledge.cover(case, to, when) or knowledge.stay(case, to, when)
                    if Revised(to, when, room) in entry.facts:
                        stay = case.fallback[to, when]
                    in_full = f"{words} I was {stay.doing}. {entry.text}".strip()
                    told[when] = in_full if time else words, known_by
                case Admission(_, str(when), str(room)):
                    told[when] = _whereabouts(scene, room, when, ()), known_by
    asked = [told[when] for when in scene.stage.times if when in told and time in (None, when)]
    if asked:
        scene.listeners = tuple(w for w in scene.present if all(w in known for _, known in asked))
        words = " ".join(words for words, _ in asked)
        heard = f" {overheard(scene, to, time)}" if time else ""
        scene.say(to, Cue.EXPLAIN, text=f"As I told you, {words}{heard}")
    return bool(asked)


def overheard(scene: Scene, to: str, time: str) -> str:
    """All that they heard came out with their account, so they can say that there was no more."""
    facts = (claim.fact for claim in scene.game.claims if claim.source == to)
    heard = [
        f"{_name(scene, fact.person)} {scene.stage.room[fact.room].at}"
        for fact in facts
        if isinstance(fact, Placed) and fact.time == time
    ]
    return f"I heard {listed(heard)}, and nobody else." if heard else "I heard nobody next door."


def _whereabouts(scene: Scene, room: str, time: str, company: tuple[str, ...]) -> str:
    others = listed([_name(scene, who) for who in company])
    with_whom = f"with {others}" if others else "and nobody was with me"
    return f"I was {scene.stage.room[room].at} at {spoken(time)}, {with_whom}."


def _keep_audience(scene: Scene, beat: Beat) -> None:
    """What was said aside is gone over aside."""
    scene.listeners = tuple(who for who in scene.present if who in beat.heard_by)


def _remark(scene: Scene, beat: Beat) -> Remark:
    question, facts = scene.state.question, _facts(beat)
    if question and (question in beat.effects or beat.cue in (Cue.WAITING, Cue.WHICH)):
        return _question(scene, question)
    if beat.room and beat.time:
        return _placing(scene, beat, beat.room, beat.time)
    match facts:
        case [Account(_, time, room, company), *_]:
            return _placing(scene, replace(beat, company=company), room, time)
        case [Motive(person)] if beat.text:
            return _grudge(scene, beat, person)
        # An idle remark is stood by just as a slip is, or asking would tell them apart.
        case _ if beat.text and any(isinstance(effect, Noted) for effect in beat.effects):
            return _testimony(beat)
    if beat.cue in _SUSPECTING:
        return _suspicion(scene, beat)
    return _passing(scene, beat)


def _asks(beat: Beat) -> bool:
    return any(isinstance(effect, Question) for effect in beat.effects)


def _facts(beat: Beat) -> list[Fact]:
    return [fact for e in beat.effects if isinstance(e, Noted) for fact in e.entry.facts]


def _question(scene: Scene, question: Question) -> Remark:
    victim, text = scene.stage.victim.called, question_text(scene.game, question)
    why = {
        "whereabouts": f"Because {victim} is dead, and we must all account for ourselves.",
        "grudge": f"Because somebody killed {victim}, and a grudge is a reason.",
        "secret": "Because I think you are keeping something from us.",
        "clue": "Because what I found points to you.",
    }[question.topic]
    when = f"I am asking about {_hour(scene, question.time)}." if question.time else ""
    where = "That is what I am asking you." if question.time else ""
    who_else = "The others can have their turn. Just now I am asking you."
    more = f"It is a simple enough question. {text}"
    return Remark(f"I want an answer. {text}", why, when, where, who_else, more)


def _placing(scene: Scene, beat: Beat, room: str, time: str) -> Remark:
    """Where somebody was: the speaker, a neighbour whom they heard, or the victim."""
    place, hour, victim = scene.stage.room[room].at, spoken(time), scene.stage.victim.called
    when, where = f"At {_hour(scene, time)}.", f"{capital(place)}, at {hour}."
    more = f"That is all I have for {hour}. You could ask me about another time."
    if beat.cue is Cue.OVERHEARD:
        name = _name(scene, str(beat.about))
        gist = f"At {hour} I heard {name} {place}, {beat.doing}."
        why = "I was next door, and could hardly help hearing. I know no more than I heard."
        who_else = f"I can speak only to hearing {name}."
    elif beat.cue is Cue.LAST_SAW:
        gist = f"I last saw {victim} {place}, at {hour}."
        why = "That is simply the last time that we were in the same room."
        who_else = more = f"Ask me where I was at {hour}, and you shall have all of it."
    elif beat.cue is Cue.CONTRADICT:
        name = _name(scene, beat.to or scene.seat)
        was = "were" if name == "you" else "was"
        gist = f"I was {place} at {hour}, and {name} {was} not."
        why = f"Because I was {place} myself at {hour}, and {name} {was} not there."
        who_else = more = f"Ask me where I was at {hour}, and you shall have all of it."
    else:
        company = listed([_name(scene, who) for who in beat.company])
        gist = _whereabouts(scene, room, time, beat.company)
        if beat.text and beat.cue is not Cue.TRULY:
            gist, more = f"{gist} {beat.text}", f"Only what I have told you. {beat.text}"
        if any(isinstance(fact, Revised) for fact in _facts(beat)):
            why = f"I did not care to have it known. I was {beat.doing}, and that is the truth."
        elif beat.doing:
            why = f"I was {beat.doing}. There is no more reason than that."
        elif beat.cue is Cue.TRULY:
            why = "You know why. I have owned up to it, and once was enough."
        else:
            why = f"Because I was there too, {place}."
        alone = f"Nobody. I was alone {place}, so you have only my word."
        who_else = f"There was {company}, and nobody else." if company else alone
    return Remark(gist, why, when, where, who_else, more, evidence=True)


def _grudge(scene: Scene, beat: Beat, person: str) -> Remark:
    victim = scene.stage.victim.called
    if person == beat.speaker:
        why = f"Only {victim} could have told you why, and it is too late to ask."
        more = "That is the whole of my grievance. It is not a confession."
    else:
        whom = "You" if person == scene.seat else capital(_name(scene, person))
        why = f"{whom} would know the why of it better than I do."
        more = f"That is all I know of it. {whom} could tell us the rest."
    public = len(beat.heard_by) > 2
    who_else = "Everybody here knows it now." if public else "I have told only you, just now."
    return Remark(beat.text, why, who_else=who_else, more=more, evidence=True)


def _testimony(beat: Beat) -> Remark:
    why = "I can tell you that it is so. What it means is for you to work out."
    who_else = "I speak only for myself. You would have to put it to the others."
    return Remark(beat.text, why, who_else=who_else, evidence=True)


def _suspicion(scene: Scene, beat: Beat) -> Remark:
    person = str(beat.about)
    name, grounds = _name(scene, person), _grounds(scene, beat, person)
    who_else = f"It could be any of us. But {name} is the one that I would watch."
    return Remark(f"But I do wonder about {name}.", grounds, who_else=who_else, more=grounds)


def _grounds(scene: Scene, beat: Beat, person: str) -> str:
    """Only what everyone who is listening has already heard."""
    name, hearers = _name(scene, person), set(beat.heard_by)
    for doubt in reversed(scene.state.reasons):
        known = hearers <= {scene.seat, person, *doubt.by}
        if known and doubt.time and (doubt.of, doubt.why) == (person, "caught"):
            return f"{capital(name)} was caught out about {spoken(doubt.time)}. We all heard."
    for entry, kept in scene.state.records.items():
        if entry.facts == (Motive(person),) and hearers <= kept.known_by:
            return f"There is a motive, for one thing. {entry.text}"
    if scene.hostile(str(beat.speaker), person):
        return f"{capital(name)} and I have our differences, I admit. I have no proof."
    return f"It is only a feeling about {name}. I have nothing you could call proof."


def _passing(scene: Scene, beat: Beat) -> Remark:
    name = _name(scene, beat.about) if beat.about else ""
    hour = spoken(beat.time) if beat.time else ""
    when = f"At {_hour(scene, beat.time)}." if beat.time else ""
    match beat.cue:
        case Cue.REFER:
            more = f"I think that {name} knows more about it than I do."
            why = f"Because {more}"
            gist = f"Ask {name} about {beat.topic}."
            return Remark(gist, why, who_else=f"I would start with {name}.", more=more)
        case Cue.UNSEEN:
            why = f"Because {name} was not where I was."
            return Remark(f"I did not see {name} at {hour}.", why, when)
        case Cue.CHALLENGE if beat.to:
            gist = f"I wanted to know where {_name(scene, beat.to)} was at {hour}."
            return Remark(gist, "Because we must all account for ourselves.", when)
        case Cue.DEFEND:
            more = f"I care what becomes of {name}, and I have seen no proof."
            return Remark(f"Leave {name} alone.", f"Because {more}", more=more)
        case Cue.BARGAIN | Cue.SHAKE:
            gist = "You keep my name out of this, and I keep yours out."
            why = "Because it will come to a vote, and we could each do with a friend."
            more = "I would think the best of you, and let your story pass. You would do the same."
            return Remark(gist, why, who_else="Nobody. This is between the two of us.", more=more)
        case Cue.TRADE | Cue.EXTORT:
            why = "Because it will come to a vote, and I want it to fall on somebody else."
            return Remark("I have named my price.", why, who_else="Nobody, so far.")
        case Cue.REACT:
            why = f"Because {_name(scene, VICTIM)} is dead, and I hardly know what I am saying."
            return Remark("", why, more="It was the shock talking. I meant nothing by it.")
        case cue if cue in _AT_A_LOSS:
            why = "Because I have nothing to tell, and I will not make something up."
            who_else = "You could try the others. I cannot say what they know."
            return Remark("I have nothing to tell you about that.", why, who_else=who_else)
        case cue if cue in _DENYING:
            gist = f"I did not kill {_name(scene, VICTIM)}."
            return Remark(gist, "Because it is the truth. Ask me where I was, if you doubt it.")
        case cue if gist := _ON_THE_PLAYER.get(cue, ""):
            why = f"Because {gist if gist.startswith('I ') else uncapital(gist)}"
            return Remark(gist, why, when, more=gist)
        case _:
            return Remark(beat.text)


def _name(scene: Scene, person: str) -> str:
    return name_of(scene.case, person, scene.seat)


def _hour(scene: Scene, time: str) -> str:
    """With what marked it, if anything did."""
    moment = dict(zip(scene.stage.times, scene.stage.moments, strict=False)).get(time)
    return f"{spoken(time)}, {moment}" if moment else spoken(time)
