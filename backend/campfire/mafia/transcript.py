"""A game as one viewer may read it, entry by entry or as plain text."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from campfire.games.mafia import LoadedMafia
from campfire_agents.mafia.script import Passage, WrittenMafia
from campfire_agents.transcript import NARRATOR
from campfire_engine.core.roles import Mood
from campfire_engine.mafia import events
from campfire_engine.mafia.deal import WATCHER, MafiaDeal
from campfire_engine.mafia.events import MafiaEvent
from campfire_engine.mafia.host import NAMED
from campfire_engine.mafia.talk import FRIENDLY, HOSTILE, TalkingPoint
from campfire_engine.mafia.view import sees_all


@dataclass(frozen=True, slots=True)
class TranscriptEntry:
    turn: int
    beat: int | None
    """As the stream numbers it. None for what the viewer was not told at the time."""
    speaker: str
    text: str
    mood: Mood
    thought: str | None
    secret: bool
    """The table did not hear it."""
    heard_as: str | None
    """What the table took the viewer's own words to mean."""
    event: MafiaEvent


def entries(loaded: LoadedMafia, viewer: str) -> list[TranscriptEntry]:
    """Call `GameService.recall` first, so that what was performed keeps its words."""
    game, found = loaded.game, []
    everything = sees_all(game.table, viewer)
    for turn, passages in enumerate(loaded.memo(WrittenMafia).turns(game)):
        performed = loaded.performances[turn].sentences if turn in loaded.performances else ()
        count = 0
        for passage in passages:
            witnessed = viewer in passage.beat.heard_by
            if witnessed or (everything and passage.text):
                beat, count = count if witnessed else None, count + witnessed
                text = " ".join(it.text for it in performed if it.beat == beat) or passage.text
                found.append(_entry(game.deal, turn, beat, passage, text, everything))
    return found


def as_text(deal: MafiaDeal, passages: Iterable[Passage | TranscriptEntry]) -> Iterator[str]:
    """A line for each, with a heading for each day and night."""
    for each in passages:
        event = each.event
        if isinstance(event, events.PhaseBegan) and event.phase in ("night", "talk") and each.text:
            yield f"\n== {f'Day {event.day}' if event.phase == 'talk' else 'Night'} =="
        if each.text:
            yield (
                each.text
                if each.speaker == NARRATOR
                else f"{_called(deal, each.speaker)}: {each.text}"
            )
            if each.thought:
                yield f"    (thinks: {each.thought})"


def cast_list(deal: MafiaDeal) -> Iterator[str]:
    """For a game that is over, or a viewer who is shown everything."""
    for who in deal.company.players:
        player = "you" if who.id == deal.seat else deal.models.get(who.id, "the policy")
        yield f"{who.called}, {who.trade}: {NAMED[deal.parts[who.id]]}, played by {player}"


def _entry(
    deal: MafiaDeal, turn: int, beat: int | None, passage: Passage, text: str, everything: bool
) -> TranscriptEntry:
    event, heard_by = passage.event, passage.beat.heard_by
    heard_as = None
    if isinstance(event, events.Spoke) and event.seat == deal.seat and event.words:
        heard_as = "; ".join(filter(None, (_meaning(deal, it) for it in event.points))) or None
    secret = not {*deal.parts, WATCHER} <= set(heard_by)
    thought = passage.thought if everything else None
    return TranscriptEntry(
        turn, beat, passage.speaker, text, passage.mood, thought, secret, heard_as, event
    )


def _meaning(deal: MafiaDeal, point: TalkingPoint) -> str:
    name = _called(deal, point.target) if point.target else "the table"
    if point.act in HOSTILE or point.act in FRIENDLY:
        return f"{'accusing' if point.act in HOSTILE else 'defending'} {name}"
    return {
        "claim": f"claiming to be {NAMED[point.part or 'villager']}",
        "unclaim": "taking back your claim",
        "found_mafia": f"reporting {name} as Mafia",
        "found_town": f"reporting {name} as innocent",
        "retract": f"not meaning {name}",
        "skip": "proposing to cast out nobody",
        "caution": "urging caution",
        "theory": "a remark on how the Mafia behave",
        "unsure": "having no suspect yet",
        "chat": f"a remark to or about {name}" if point.target else "a remark",
        "deny": "defending yourself",
        "ask": f"asking {name}",
        "wager": f"staking your neck on {name}",
        "advise": f"advice for {NAMED[point.part or 'cop']}",
        "stakes": "counting heads",
        "hint": f"a remark about {name}",
        "tell": f"speaking to {name}",
        "noted": "a remark",
    }.get(point.act, "small talk" if point.act != "credit" else "")


def _called(deal: MafiaDeal, who: str) -> str:
    return deal.company.person[who].called
