"""Who is asked to speak next. It goes by the record alone, so the order gives no part away.

An exchange runs: somebody opens, whoever they addressed replies, the opener may come back, and a
bystander weighs in. A claim to a part stops all that, for anybody to contest it.
"""

from collections.abc import Iterable
from zlib import crc32

from campfire_engine.mafia.events import Floor, Spoke
from campfire_engine.mafia.record import PublicRecord
from campfire_engine.mafia.talk import FRIENDLY, REPORTS, TO_THEIR_FACE

_BEFORE_A_BYSTANDER = 3
_LONGEST = 5
"""Speeches in an exchange, after which only a question or a claim gets an answer."""
_MOST_INVITED = 3
_MOST_ADDRESSED = 3
_WORTH_A_REPLY = frozenset({"deny", "likewise", "suspect", "deflect", "contest", "partner"})


def after_talk(record: PublicRecord, last: Floor, person: str | None) -> Floor | None:
    """The next floor of this exchange, or None when it has run its course."""
    speeches, now = record.speeches, len(record.speeches)
    root = last.since if last.root is None else last.root
    if root == now:
        return None
    owed = dict(last.owed)
    for number in range(last.since, now):
        speech = speeches[number]
        for seat in _addressed(record, speech, person, opening=number == root):
            # An answer to what began the exchange comes before any other.
            owed[seat] = root if owed.get(seat) == root else number

    if any(_claims_alone(record, speech) for speech in speeches[last.since :]):
        polled = [who for who in record.living if who not in (*owed, *record.claims, person)]
        if polled:
            return Floor("declare", tuple(polled), now, None, root, (*owed.items(),), last.invited)

    length = now - root
    # What the person has raised is not left for a side quarrel.
    early = 0 if speeches[root].seat == person else _BEFORE_A_BYSTANDER
    room = length < (_LONGEST if last.invited else early) and person not in owed
    for seat, prompt in sorted(owed.items(), key=lambda it: it[0] == person):
        # The table says what it makes of the person's speech before they answer a retort.
        retort = seat == person == speeches[root].seat and not _asks(speeches[prompt], person)
        if retort and not last.invited:
            continue
        if room or prompt == root or seat == person or _pressing(speeches[prompt], length):
            del owed[seat]
            return Floor("reply", (seat,), now, prompt, root, (*owed.items(),), last.invited)

    spoke = {speech.seat for speech in speeches[root:]}
    heard = len(spoke.intersection(last.invited))
    wanted = not heard or (heard == 1 and any(map(_is_news, speeches[root:])))
    if wanted and len(last.invited) < _MOST_INVITED:
        others = [who for who in record.living if who not in (*spoke, *last.invited, person)]
        if others:
            # Whoever the person was answering is the first to say what they make of it.
            asker = speeches[root].to
            seat = (
                asker if asker and asker in others else next_speaker(record, others, speeches[root])
            )
            waiting = tuple(it for it in owed.items() if it[0] == person)
            return Floor("weigh_in", (seat,), now, root, root, waiting, (*last.invited, seat))
    return Floor("reply", (person,), now, owed[person], root) if person and person in owed else None


def next_speaker(record: PublicRecord, among: Iterable[str], on: Spoke | None = None) -> str:
    """Whoever has said least today, unless another has a stake in what was said."""
    subject = on.points[0].target if on and on.points else None
    spoken, person = record.today.spoken, record.company.person
    # Seeding an `Rng` for every speech would take a tenth of a simulated game.
    draw = record.company.lot * (len(record.speeches) + 1)

    def reticence(who: str) -> tuple[float, int]:
        stake = subject in record.stances[who] or subject in person[who].likes
        return spoken.get(who, 0) - 0.5 * stake, crc32(f"{who}{draw}{who}".encode())

    return min(among, key=reticence)


def _addressed(record: PublicRecord, speech: Spoke, person: str | None, opening: bool) -> list[str]:
    # Whoever is spoken to answers before whoever is spoken of.
    found = [it.target for it in speech.points if it.act in ("ask", "tell")]
    for point in speech.points:
        act = point.act
        if record.accused and act == "deflect":
            continue
        if act == "ask" and point.target is None:
            others = [who for who in record.living if who not in (speech.seat, person, point.about)]
            for _ in range(min(2, len(others))):
                found.append(first := next_speaker(record, others))
                others.remove(first)
        elif act == "defend" and speech.seat == person:
            # It is the accuser who has something to answer.
            found += record.today.accusers.get(point.target or "", [])[:1] or [point.target]
        elif act == "advise" and point.part:
            found += record.claimants(point.part)[:1]
        elif act == "unsure" and speech.to != person and record.was_asked(speech):
            found.append(speech.to)
        elif (
            act in TO_THEIR_FACE
            or (opening and act not in ("mourn", "regret", "prosecute"))
            or (point.target != person and act in _WORTH_A_REPLY)
        ):
            found.append(point.target)
    if (
        opening
        and not found
        and speech.to
        and not any(it.act in FRIENDLY or it.act == "ask" for it in speech.points)
    ):
        found.append(speech.to)
    seats = (who for who in dict.fromkeys(found) if who in record.living and who != speech.seat)
    return [who for who in seats if who][:_MOST_ADDRESSED]


def _claims_alone(record: PublicRecord, speech: Spoke) -> bool:
    part = record.claims.get(speech.seat)
    claimed = any(point.act == "claim" and point.part == part for point in speech.points)
    return part is not None and claimed and record.claimants(part) == [speech.seat]


def _asks(speech: Spoke, who: str | None) -> bool:
    return any(it.act == "ask" and it.target == who for it in speech.points)


def _pressing(speech: Spoke, length: int) -> bool:
    acts = {point.act for point in speech.points}
    return length < 2 * _LONGEST and not acts.isdisjoint(("ask", "found_mafia", "contest"))


def _is_news(speech: Spoke) -> bool:
    return any(it.act in REPORTS or it.claimed not in (None, "villager") for it in speech.points)
