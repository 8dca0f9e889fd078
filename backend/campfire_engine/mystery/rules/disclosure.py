"""A suspect gives something up: an account, testimony, a grudge, a lead or their secret."""

from collections.abc import Iterable

from campfire_engine.mystery import knowledge
from campfire_engine.mystery.beats import Deed, Effect, Noted, Played, Shaken
from campfire_engine.mystery.case import Case, Stay, Testimony
from campfire_engine.mystery.cues import Cue
from campfire_engine.mystery.describe import name_of
from campfire_engine.mystery.facts import Absent, Account, Bears, Entry, Lead, Piece
from campfire_engine.mystery.rules.scene import Scene
from campfire_engine.text.grammar import capital


def give_account(scene: Scene, person: str, time: str, to: str | None = None) -> None:
    """Where they say they were and what they heard, and then anyone who knows better."""
    catch_out(scene, state_account(scene, person, time, to), by_seat=to is None)


def state_account(scene: Scene, person: str, time: str, to: str | None = None) -> Account:
    case, clean = scene.case, scene.state.clean
    account = knowledge.account(case, person, time, clean)
    if person in clean and time == case.secrets[person].time:
        admission = Noted(knowledge.admission(case, person))
        scene.say(person, Cue.TRULY, admission, to=to, time=time, room=account.room)
    elif has_fallen_back(scene, person, time):
        tell_second_story(scene, person, time, to)
        return account
    else:
        stay = knowledge.cover(case, person, time, clean) or knowledge.stay(case, person, time)
        _tell_story(scene, knowledge.story_entry(case, account), account, stay, to)
    _tell_overheard(scene, person, time, to)
    return account


def has_fallen_back(scene: Scene, person: str, time: str) -> bool:
    second = knowledge.second_story(scene.case, person, time)
    return second is not None and scene.knows(second)


def tell_second_story(scene: Scene, person: str, time: str, to: str | None = None) -> None:
    """Nobody cuts in on it. It is for the player to see whether it holds."""
    entry, stay = (
        knowledge.second_story(scene.case, person, time),
        scene.case.fallback[person, time],
    )
    assert entry
    _tell_story(scene, entry, Account(person, time, stay.room), stay, to)


def _tell_story(scene: Scene, entry: Entry, story: Account, stay: Stay, to: str | None) -> None:
    scene.say(
        story.person,
        Cue.TOGETHER if story.company else Cue.ALONE,
        Noted(entry),
        to=to,
        text=entry.text,
        time=story.time,
        room=story.room,
        company=story.company,
        doing=stay.doing,
    )


def catch_out(scene: Scene, account: Account, *, by_seat: bool = True) -> None:
    """If somebody in earshot knows better, they say so."""
    liar, time, room = account.person, account.time, account.room
    thread = f"catch:{liar}:{time}"
    given_up = has_fallen_back(scene, liar, time)
    if (
        given_up
        or thread in scene.state.threads
        or not (witnesses := witnesses_against(scene, account))
    ):
        return
    witness = scene.lot.pick(witnesses)
    scene.say(
        witness,
        Cue.CONTRADICT,
        Noted(Entry(witness, (Absent(liar, time, room),))),
        scene.suspicion(liar, "caught", time=time),
        Shaken(liar, 2),
        Played(thread),
        to=liar,
        time=time,
        room=room,
        mood="shocked",
    )
    scene.say(liar, Cue.BLUSTER, to=witness, mood="angry")
    if by_seat:
        scene.record(Deed(scene.seat, "cornered", liar))


def bear_out(scene: Scene, person: str, time: str, companion: str) -> None:
    """The same account as their companion has just given, without going through it again."""
    account = knowledge.account(scene.case, person, time, scene.state.clean)
    entry = knowledge.story_entry(scene.case, account)
    scene.say(person, Cue.VOUCH, Noted(entry), about=companion, text=entry.text)


def has_accounted(scene: Scene, person: str, time: str) -> bool:
    case, clean = scene.case, scene.state.clean
    if person in clean and time == case.secrets[person].time:
        return True
    return scene.knows(knowledge.story_entry(case, knowledge.account(case, person, time, clean)))


def unaccounted(scene: Scene, person: str) -> list[str]:
    """The times in the window of which they have yet to give an account."""
    return [time for time in scene.case.crime.window if not has_accounted(scene, person, time)]


def worth_telling(scene: Scene, person: str) -> list[str]:
    """The same, with those first at which the notebook leaves the death possible."""
    possible = scene.game.surmise.open_times()
    return sorted(unaccounted(scene, person), key=lambda time: time not in possible)


def witnesses_against(scene: Scene, account: Account) -> list[str]:
    """Those in earshot who know better, and have nothing of their own to hide at that time."""
    return [
        who
        for who in knowledge.knows_better(scene.case, account)
        if who in scene.listeners
        and not knowledge.cover(scene.case, who, account.time, scene.state.clean)
    ]


def testify(scene: Scene, person: str, testimony: Iterable[Testimony]) -> None:
    for n, told in enumerate(testimony):
        entry = knowledge.testimony_entry(told)
        scene.say(person, Cue.SPEAK if n else Cue.TESTIFY, Noted(entry), text=told.text)


def air_grudge(scene: Scene, teller: str, of: str, *, lead_in: bool = True) -> None:
    """The grudge comes out, from its owner or as gossip, and counts with those new to it."""
    entry, grudge = knowledge.motive(scene.case, of), scene.case.grudges[of]
    known_by = kept.known_by if (kept := scene.state.records.get(entry)) else frozenset()
    news = [who for who in scene.listeners if who not in known_by]
    effects = Noted(entry), scene.suspicion(of, "motive", news), Shaken(of, 1)
    if teller == of and not grudge.line:
        scene.say(teller, Cue.GRUDGE, mood="sad")
        _report(scene, of, "owns to a grudge", grudge.summary, *effects)
    elif teller == of:
        scene.say(teller, Cue.GRUDGE, *effects, text=grudge.line, mood="sad")
    else:
        # A lead-in confides in the player, which will not do when the gossip is about them.
        cue = Cue.GOSSIP if lead_in and of != scene.seat else Cue.SPEAK
        scene.say(teller, cue, *effects, text=grudge.gossip, mood="wary")


def tell_urgency(scene: Scene, teller: str, of: str, cue: Cue = Cue.TONIGHT) -> bool:
    """Why it had to be tonight for somebody else, if it did and that is news. Nobody owns to it."""
    entry = knowledge.urgency(scene.case, of)
    if entry is None or teller == of or scene.knows(entry):
        return False
    effects = Noted(entry), scene.suspicion(of, "urgent"), Shaken(of, 1)
    scene.say(teller, cue, *effects, text=entry.text, mood="wary")
    return True


def tell_on(scene: Scene, teller: str, of: str, *, lead_in: bool = True) -> None:
    """Somebody's grudge or, if that is out, why it had to be tonight."""
    if not scene.knows(knowledge.motive(scene.case, of)):
        air_grudge(scene, teller, of, lead_in=lead_in)
    else:
        tell_urgency(scene, teller, of, Cue.TONIGHT if lead_in else Cue.SPEAK)


def unheard(scene: Scene, person: str, subject: str) -> list[Testimony]:
    """What they would freely tell of a subject, and have not yet."""
    testimony = knowledge.testimony_on(scene.case, person, subject)
    return [told for told in testimony if not scene.knows(knowledge.testimony_entry(told))]


def informant(scene: Scene, person: str, subject: str, also: Iterable[str] = ()) -> str | None:
    """Somebody else who has more to tell of the subject, if anyone has."""
    knowing = {*also, *(who for who in scene.suspects if unheard(scene, who, subject))} - {person}
    return scene.lot.pick([w for w in scene.suspects if w in knowing]) if knowing else None


def refer(scene: Scene, person: str, subject: str, other: str, topic: str | None = None) -> None:
    lead = Noted(Entry(person, (Lead(other, subject),)))
    topic = topic or name_of(scene.case, subject, scene.seat)
    scene.say(person, Cue.REFER, lead, about=other, topic=topic)


def come_clean(scene: Scene, person: str) -> None:
    case, secret = scene.case, scene.case.secrets[person]
    # Owning up eases the suspicion of those who saw the lie caught, and starts it in the rest.
    doubters = {w for s in scene.state.reasons if (s.of, s.why) == (person, "caught") for w in s.by}
    judged = (
        scene.suspicion(person, "clean", [w for w in scene.listeners if w in doubters]),
        scene.suspicion(person, "hid", [w for w in scene.listeners if w not in doubters]),
        Shaken(person, 2),
    )
    admission = Noted(knowledge.admission(case, person))
    effects = judged if secret.time else (*judged, admission)
    if secret.admission:
        scene.say(person, Cue.CRACK, *effects, text=secret.admission, mood="sad")
    else:
        scene.say(person, Cue.CRACK, mood="sad")
        _report(scene, person, "tells the whole of it", secret.summary, *effects)
    if secret.time:
        room = knowledge.stay(case, person, secret.time).room
        scene.say(person, Cue.TRULY, admission, time=secret.time, room=room, mood="sad")
        _tell_overheard(scene, person, secret.time)
    held = knowledge.held_back(case, person, "clean")
    if any(isinstance(f, Bears) and f.person != person for told in held for f in told.facts):
        scene.say(person, Cue.NOT_JUST_ME, mood="sad")
    # What has no bearing on a mark or a time is an afterthought, and gets no lead-in.
    testify(scene, person, [told for told in held if not _in_passing(case, told)])
    for told in (told for told in held if _in_passing(case, told)):
        scene.say(
            person, Cue.SPEAK, Noted(knowledge.testimony_entry(told)), text=told.text, mood="sad"
        )
    if case.has_urgency and not (held or scene.state.charge):
        others = scene.lot.shuffled(scene.suspects)
        resentful = (who for who in others if scene.knows(knowledge.motive(case, who)))
        next((who for who in resentful if tell_urgency(scene, person, who, Cue.NOT_JUST_ME)), None)


def _in_passing(case: Case, told: Testimony) -> bool:
    return case.has_insights and all(isinstance(fact, Piece) for fact in told.facts)


def _report(scene: Scene, person: str, does: str, summary: str, *effects: Effect) -> None:
    """They have no words of their own for it, and a summary is in the third person."""
    text = capital(f"{scene.stage.called(person)} {does}. {summary}")
    scene.tell(Cue.TELL, *effects, text=text, mood="sad")


def _tell_overheard(scene: Scene, person: str, time: str, to: str | None = None) -> None:
    for placed, sound in knowledge.overheard(scene.case, person, time, scene.state.clean):
        scene.say(
            person,
            Cue.OVERHEARD,
            Noted(Entry(person, (placed,))),
            to=to,
            about=placed.person,
            time=time,
            room=placed.room,
            doing=sound.doing,
        )
