"""What each person knows and will say, derived from the plot."""

from collections.abc import Collection, Container, Iterator, Mapping, Sequence
from dataclasses import replace

from campfire_engine.mystery.case import Case, Sound, Stay, Testimony
from campfire_engine.mystery.facts import (
    VICTIM,
    Absent,
    Account,
    Admission,
    Entry,
    Exposes,
    Fact,
    Lied,
    Motive,
    Placed,
    Revised,
    Urgent,
)
from campfire_engine.text.grammar import spoken


def stay(case: Case, person: str, time: str) -> Stay:
    return case.evening[person][case.stage.times.index(time)]


def occupants(case: Case, room: str, time: str) -> tuple[str, ...]:
    """Everyone truly in a room, and the victim while still alive."""
    return occupants_at(case.evening, room, case.stage.times.index(time))


def occupants_at(evening: Mapping[str, Sequence[Stay]], room: str, at: int) -> tuple[str, ...]:
    return tuple(who for who, row in evening.items() if at < len(row) and row[at].room == room)


def cover(case: Case, person: str, time: str, clean: Container[str] = ()) -> Stay | None:
    """Where they claim to have been alone, if they are lying about this time."""
    if (person, time) == (case.crime.killer, case.crime.time):
        return case.crime.alibi
    secret = case.secrets[person]
    return secret.cover if secret.time == time and person not in clean else None


def true_account(case: Case, person: str, time: str) -> Account:
    room = stay(case, person, time).room
    return _told(case, account_among(person, time, room, occupants(case, room, time)))


def account(case: Case, person: str, time: str, clean: Container[str] = ()) -> Account:
    """What they say when first asked, true or not."""
    if not (story := cover(case, person, time, clean)):
        return true_account(case, person, time)
    pair = case.covering if case.covering and case.secrets[case.covering[0]].time == time else ()
    return _told(case, account_among(person, time, story.room, pair))


def account_among(person: str, time: str, room: str, group: Collection[str]) -> Account:
    """With the rest of the group for company, if they are one of it."""
    company = tuple(who for who in group if who != person) if person in group else ()
    return Account(person, time, room, company)


def _told(case: Case, story: Account) -> Account:
    devoted = len(story.company) == 1 and case.stage.devoted(story.person, story.company[0])
    return replace(story, devoted=True) if devoted else story


def story_entry(case: Case, story: Account, *also: Fact) -> Entry:
    """An account as its teller gives it, with its detail."""
    if detail := case.detail.get((story.person, story.time, story.room)):
        return Entry(story.person, (story, *also, *detail.facts), detail.text)
    return Entry(story.person, (story, *also))


def second_story(case: Case, person: str, time: str) -> Entry | None:
    if (fallback := case.fallback.get((person, time))) is None:
        return None
    story = Account(person, time, fallback.room)
    return story_entry(case, story, Revised(person, time, fallback.room))


def companion(
    case: Case, seat: str, person: str, time: str, clean: Container[str] = ()
) -> str | None:
    """The suspect who would bear out their account, if it has company."""
    company = (w for w in account(case, person, time, clean).company if w not in (seat, VICTIM))
    return next((w for w in company if person in account(case, w, time, clean).company), None)


def admission(case: Case, person: str) -> Entry:
    secret = case.secrets[person]
    room = stay(case, person, secret.time).room if secret.time else None
    return Entry(person, (Admission(person, secret.time, room),), secret.summary)


def motive(case: Case, person: str) -> Entry:
    return Entry(None, (Motive(person),), case.grudges[person].summary)


def urgency(case: Case, person: str) -> Entry | None:
    """Why it had to be tonight, if they had such a reason."""
    text = case.grudges[person].tonight if person in case.grudges else ""
    return Entry(None, (Urgent(person),), text) if text else None


def is_gossip_left(case: Case, person: str, known: Container[Entry]) -> bool:
    """Whether their grudge, or why it had to be tonight, has yet to come out."""
    return any(it and it not in known for it in (motive(case, person), urgency(case, person)))


def overheard(
    case: Case, person: str, time: str, clean: Container[str] = ()
) -> Iterator[tuple[Placed, Sound]]:
    """What they will say that they heard next door."""
    sounds = [sound for sound in case.sounds if sound.time == time]
    if sounds and not cover(case, person, time, clean):
        doors = case.stage.room[stay(case, person, time).room].doors
        for sound in sounds:
            if (room := stay(case, sound.person, time).room) in doors:
                yield Placed(sound.person, time, room), sound


def own_knowledge(case: Case, person: str) -> Iterator[Entry]:
    """What they saw and heard themselves. The secret is left out, but not what was heard then."""
    for time in case.stage.times:
        if not cover(case, person, time):
            yield Entry(None, (true_account(case, person, time),))
        for placed, sound in overheard(case, person, time, clean=(person,)):
            who, where = case.stage.called(placed.person), case.stage.room[placed.room].at
            text = f"At {spoken(time)} you heard {who} next door, {where}, {sound.doing}."
            yield Entry(None, (placed,), text)


def knows_better(case: Case, claim: Account) -> tuple[str, ...]:
    """Who can tell that an account is false: they were in that room, or with its teller."""
    truth = true_account(case, claim.person, claim.time)
    if truth.room == claim.room:
        return ()
    present = occupants(case, claim.room, claim.time) + truth.company
    return tuple(who for who in present if who != VICTIM)


def testimony_entry(testimony: Testimony) -> Entry:
    source = None if testimony.when == "noticed" else testimony.speaker
    return Entry(source, testimony.facts, testimony.text)


def testimony_on(case: Case, person: str, subject: str) -> list[Testimony]:
    """What they will freely tell of a subject."""
    return case.freely_told.get((person, subject), [])


def held_back(case: Case, person: str, until: str) -> list[Testimony]:
    return [told for told in case.testimony if told.speaker == person and told.when == until]


def breaks(case: Case, person: str, shown: Entry, notebook: Collection[Entry]) -> bool:
    """Whether this evidence makes them come clean.

    What exposes the secret always does. So does anything that contradicts their cover story,
    once the player has heard it, unless they have half the truth to fall back on.
    """
    if Exposes(person) in shown.facts:
        return True
    time = case.secrets[person].time
    if time is None or not cover(case, person, time) or (person, time) in case.fallback:
        return False
    story = account(case, person, time)
    return contradicts(shown, story) and story_entry(case, story) in notebook


def contradicts(entry: Entry, story: Account) -> bool:
    """Whether an entry cannot be squared with somebody's story, which names all who were there."""
    named = {story.person, *story.company}
    for fact in entry.facts:
        match fact:
            case Absent(story.person, story.time, story.room) | Lied(
                story.person, story.time, story.room
            ):
                return True
            case Placed(person, story.time, room) | Admission(person, story.time, room):
                if (person in named) != (room == story.room):
                    return True
            case Account(person, story.time, room, company) if person != story.person:
                there = {person, *company}
                if there != named if room == story.room else story.person in company:
                    return True
    return False
