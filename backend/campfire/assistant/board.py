"""The evidence board: what the card for a client with a screen is given to draw."""

from collections import defaultdict
from collections.abc import Callable, Iterator
from dataclasses import dataclass

from campfire.assistant import recall
from campfire_engine.mystery.view.schema import Note, SuspectView, View
from campfire_engine.text.grammar import spoken


@dataclass(frozen=True, slots=True)
class BoardHour:
    name: str
    moment: str
    open: bool
    """Whether the deed could have been done then."""


@dataclass(frozen=True, slots=True)
class BoardClaim:
    room: str
    by: str
    """Whose word it is."""
    denied: bool
    given_up: bool


@dataclass(frozen=True, slots=True)
class BoardSuspect:
    name: str
    role: str
    came_clean: bool
    claims: list[list[BoardClaim]]
    """For each hour."""


@dataclass(frozen=True, slots=True)
class BoardCard:
    title: str
    text: str


@dataclass(frozen=True, slots=True)
class EvidenceBoard:
    title: str
    question: str
    summary: str
    """For a client that cannot show the card."""
    candles: int
    candles_left: int
    hours: list[BoardHour]
    suspects: list[BoardSuspect]
    clues: list[BoardCard]
    deductions: list[BoardCard]
    statements: list[BoardCard]


def board(view: View, retell: Callable[[str], str]) -> EvidenceBoard:
    """It may be on a shared screen, so it leaves out the player's secret."""
    moments, notes = recall.moments(view), [note for note in view.notebook if not note.private]

    def cards(*kinds: str) -> list[BoardCard]:
        return [
            BoardCard(it.title, it.text) for it in notes if it.kind in kinds and not it.withdrawn
        ]

    return EvidenceBoard(
        title=view.title,
        question=view.crime.question,
        summary=retell(" ".join(filter(None, recall.summary(view)))),
        candles=view.clock.ticks,
        candles_left=view.clock.ticks_left,
        hours=[BoardHour(spoken(t), moments.get(t, ""), t in view.open_times) for t in view.times],
        suspects=[_suspect(view, who, notes) for who in view.cast],
        clues=cards("clue"),
        deductions=cards("insight"),
        statements=cards("account", "admission", "testimony", "motive"),
    )


def _suspect(view: View, who: SuspectView, notes: list[Note]) -> BoardSuspect:
    rooms = {room.id: room.name for room in view.rooms}
    tellers = {it.id: it.called for it in view.cast} | {who.id: "own word"}

    def claims(time: str) -> Iterator[BoardClaim]:
        told: defaultdict[tuple[str, bool], list[Note]] = defaultdict(list)
        for note in notes:
            for at in note.places:
                if (at.person, at.time) == (who.id, time):
                    told[rooms[at.room], not at.present].append(note)
        for (room, denied), alike in told.items():
            by = dict.fromkeys(tellers.get(it.source or "", "you") for it in alike)
            yield BoardClaim(room, ", ".join(by), denied, all(it.withdrawn for it in alike))

    hours = [list(claims(time)) for time in view.times]
    return BoardSuspect(who.called, who.role, who.came_clean, hours)
