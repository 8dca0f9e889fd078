"""What each player has said and done, looked up in the record."""

from campfire_engine.mafia.events import Spoke
from campfire_engine.mafia.record import PublicRecord, SideTaken


def today(record: PublicRecord) -> list[Spoke]:
    return record.speeches[len(record.speeches) - record.today.spoken.total() :]


def sides_of(record: PublicRecord, seat: str) -> list[SideTaken]:
    """The latest first."""
    return [it for it in reversed(record.sides) if it.seat == seat]


def last_side(
    record: PublicRecord,
    seat: str,
    on: str | None = None,
    *,
    living: bool = False,
    hostile: bool | None = None,
) -> SideTaken | None:
    fitting = (
        it
        for it in sides_of(record, seat)
        if on in (None, it.target)
        and hostile in (None, it.hostile)
        and not (living and it.target in record.dead)
    )
    return next(fitting, None)


def last_switch(
    record: PublicRecord, seat: str, about: str | None = None
) -> tuple[SideTaken, SideTaken] | None:
    """Two sides that they took, in order: opposite ones on one player, or against two players."""
    sides = sides_of(record, seat)
    for number, later in enumerate(sides):
        for earlier in sides[number + 1 :]:
            same = earlier.target == later.target
            turned = earlier.hostile != later.hostile if same else earlier.hostile and later.hostile
            # To move on from the dead is no change of mind.
            outlived = earlier.day < later.day and earlier.target in record.dead and not same
            if turned and not outlived and about in (None, earlier.target, later.target):
                return earlier, later
    return None


def last_following(record: PublicRecord, seat: str) -> SideTaken | None:
    """Their latest accusation that somebody else had begun."""
    return next((it for it in sides_of(record, seat) if it.leader), None)
