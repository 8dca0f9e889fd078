"""A case as its author sees it: the evening, the rooms, the proof and who knows what."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from typing import Literal

from campfire.authoring.casefile.defaults import DICTIONS, TEMPERS
from campfire.authoring.casefile.pieces import every_inference
from campfire.authoring.studio.proof_graph import OverviewStep, ProofGraph, describe_piece
from campfire_engine.mystery import knowledge
from campfire_engine.mystery.case import Case, Testimony
from campfire_engine.mystery.describe import describe_fact, name_of
from campfire_engine.mystery.facts import VICTIM, Bears, Exposes, Means, Piece
from campfire_engine.mystery.game import Game
from campfire_engine.mystery.moves import Listen
from campfire_engine.mystery.rules import begin, play
from campfire_engine.mystery.state import TICKS_AN_ACT
from campfire_engine.mystery.view import offer
from campfire_engine.techniques import TECHNIQUES
from campfire_engine.text.grammar import capital, listed

_GATES = {
    "asked": "If asked",
    "clean": "Once found out",
    "confided": "If confided in",
    "noticed": "Shows",
}


@dataclass(frozen=True, slots=True)
class OverviewStop:
    room: str
    doing: str
    hiding: Literal["secret", "murder"] | None
    claims: str | None
    """The room that they say they were in, if that is a lie."""
    heard: bool


@dataclass(frozen=True, slots=True)
class Known:
    when: str
    text: str
    line: int | None = None


@dataclass(frozen=True, slots=True)
class OverviewPerson:
    id: str
    name: str
    part: Literal["player", "killer", "suspect", "victim"]
    line: int | None
    evening: tuple[OverviewStop, ...]
    knows: tuple[Known, ...]


@dataclass(frozen=True, slots=True)
class OverviewRoom:
    id: str
    name: str
    box: tuple[int, int, int, int]
    doors: tuple[str, ...]
    clues: tuple[str, ...]


@dataclass(frozen=True, slots=True)
class CaseOverview:
    title: str
    times: tuple[str, ...]
    window: tuple[str, ...]
    death: str | None
    found: str
    scene: str
    rooms: tuple[OverviewRoom, ...]
    people: tuple[OverviewPerson, ...]
    proof: tuple[OverviewStep, ...]
    catch: tuple[Known, ...]
    """Each insight that a player could have, and then the motive and the method."""
    route: tuple[str, ...]
    """The moves of the shortest win."""
    waiting: str
    """Why par is more than those moves, if it is."""


def overview(case: Case, lines: Mapping[str, int]) -> CaseOverview:
    """Of any case that compiles, fair or not."""
    stage, crime, route = case.stage, case.crime, tuple(_route(begin(case)))
    return CaseOverview(
        title=case.title,
        times=stage.times,
        window=crime.window,
        death=crime.time,
        found=crime.found,
        scene=crime.scene,
        rooms=tuple(
            OverviewRoom(it.id, it.name, it.box, it.doors, _clues_in(case, it.id))
            for it in stage.rooms
        ),
        people=tuple(_person(case, who, lines) for who in (*stage.person, VICTIM)),
        proof=tuple(ProofGraph(case, lines).steps()),
        catch=tuple(_catch(case, lines)),
        route=route,
        waiting=_waiting(case, len(route)),
    )


def _catch(case: Case, lines: Mapping[str, int]) -> Iterator[Known]:
    killer = case.crime.killer
    for it in every_inference(case):
        if it.thing:
            line = lines.get(f"insight:{it.thing}") or lines.get(it.thing)
            follows = describe_fact(case, it.follows[0])
            yield Known("Insight", f"{TECHNIQUES[it.technique].title}: {follows}.", line)
    if case.has_urgency:
        yield Known("Motive", case.grudges[killer].tonight, lines.get(killer))
    for clue in case.clues:
        if Means() in clue.facts:
            yield Known("Method", f"{capital(clue.name)}.", lines.get(clue.id))


def _clues_in(case: Case, room: str) -> tuple[str, ...]:
    return tuple(clue.name for clue in case.clues if clue.room == room)


def _person(case: Case, who: str, lines: Mapping[str, int]) -> OverviewPerson:
    parts: dict[str, Literal["player", "killer", "victim"]] = {
        case.player: "player",
        case.crime.killer: "killer",
        VICTIM: "victim",
    }
    times = case.stage.times[: len(case.evening.get(who, ()))]
    return OverviewPerson(
        id=who,
        name=case.stage.called(who),
        part=parts.get(who, "suspect"),
        line=lines.get(who),
        evening=tuple(_stop(case, who, time) for time in times),
        knows=() if who == VICTIM else tuple(_knows(case, who, lines)),
    )


def _stop(case: Case, who: str, time: str) -> OverviewStop:
    stay = knowledge.stay(case, who, time)
    heard = any((sound.person, sound.time) == (who, time) for sound in case.sounds)
    if who == VICTIM or not (cover := knowledge.cover(case, who, time)):
        return OverviewStop(stay.room, stay.doing, None, None, heard)
    murder = (who, time) == (case.crime.killer, case.crime.time)
    return OverviewStop(stay.room, stay.doing, "murder" if murder else "secret", cover.room, heard)


def _knows(case: Case, who: str, lines: Mapping[str, int]) -> Iterator[Known]:
    stage, it = case.stage, case.stage.person[who]
    if who != case.player:
        manner = f"Diction: {it.diction} ({DICTIONS[it.diction]})."
        manner += f" Temper: {it.temper} ({TEMPERS[it.temper]})."
        yield Known("Manner", manner, lines.get(who))
    yield Known("Grudge", case.grudges[who].summary, lines.get(who))
    if tonight := case.grudges[who].tonight:
        yield Known("Tonight", tonight, lines.get(who))
    yield Known("Hides", case.secrets[who].summary, lines.get(who))
    for clue in case.clues:
        if Exposes(who) in clue.facts:
            yield Known("Exposed by", f"{capital(clue.name)}.", lines.get(clue.id))
    for time in case.crime.window:
        account, lying = knowledge.true_account(case, who, time), knowledge.cover(case, who, time)
        if account.company:
            company = listed([stage.called(other) for other in account.company])
            yield Known("Saw", f"{company} {stage.room[account.room].at} at {time}.")
        for placed, _ in knowledge.overheard(case, who, time, clean=(who,)):
            heard = f"{stage.called(placed.person)} {stage.room[placed.room].at} at {time}"
            yield Known("Heard", f"{heard}{', but says so only once found out' if lying else ''}.")
    for second in case.fallbacks:
        if second.person == who:
            story = f"Was {stage.room[second.stay.room].at} at {second.time}, {second.stay.doing}."
            yield Known("If caught", story, lines.get(who))
    for n, told in enumerate(case.testimony):
        if told.speaker == who:
            yield Known(_GATES[told.when], _telling(case, told), lines.get(f"testimony:{n}"))


def _telling(case: Case, told: Testimony) -> str:
    gist = listed(
        [
            describe_piece(case, it) if isinstance(it, Piece) else describe_fact(case, it)
            for it in told.facts
        ]
    )
    text = f"{capital(gist)}." if gist else told.text
    subjects = sorted(case.concerns(told) - {told.speaker})
    if told.when == "asked":
        about = listed([name_of(case, subject) for subject in subjects], "or")
        text = f"About {about}: {text}" if subjects else f"No question brings this out: {text}"
    own = (it for it in told.facts if isinstance(it, Bears) and it.person == told.speaker)
    if told.when != "noticed" and not all(it.has for it in own):
        text += f" {case.stage.called(told.speaker)} is not cleared unless somebody else says so."
    return text


def _waiting(case: Case, moves: int) -> str:
    if not case.solution or case.solution.par <= moves:
        return ""
    if case.has_insights:
        return f"Par is {case.solution.par}, which allows for not knowing where to look."
    return (
        f"That proves it. But nobody may accuse until the first act's {TICKS_AN_ACT} candles have"
        f" burnt, so par is {case.solution.par}, with {case.solution.par - moves} to spare."
    )


def _route(game: Game) -> Iterator[str]:
    for move in game.case.solution.route if game.case.solution else ():
        if (offered := offer(game, move)).ticks and not isinstance(move, Listen):
            yield offered.label
        game = play(game, game.seat, move)
