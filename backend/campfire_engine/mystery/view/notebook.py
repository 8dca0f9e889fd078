"""The seat's own pages: the notebook and the dossier."""

from collections.abc import Iterator
from dataclasses import replace

from campfire_engine.deduction.face_value import apparent
from campfire_engine.mystery import knowledge, prosecution
from campfire_engine.mystery.beats import Answered
from campfire_engine.mystery.describe import describe, describe_fact, named_in
from campfire_engine.mystery.facts import (
    Absent,
    Account,
    Admission,
    Bears,
    Betrays,
    Died,
    DiedIn,
    Entry,
    Lead,
    Lied,
    Motive,
    Placed,
    Revised,
    Urgent,
)
from campfire_engine.mystery.game import Game
from campfire_engine.mystery.player_story import retractable
from campfire_engine.mystery.view.labels import answer_text, question_text, title
from campfire_engine.mystery.view.schema import (
    Bearing,
    Dossier,
    Note,
    NoteKind,
    Place,
    Shows,
    Statement,
    Stop,
    TieView,
)
from campfire_engine.text.grammar import capital, listed, spoken


def note(game: Game, name: str, given_up: bool, marks: dict[str, str]) -> Note:
    entry = game.notebook[name]
    seems = apparent(entry, game.seat)
    return Note(
        id=name,
        kind=_kind(entry),
        turn=game.state.records[entry].turn,
        source=None if entry.is_insight else entry.source,
        title=capital(title(game, entry)),
        text=describe(game.case, entry, game.seat),
        about=named_in(seems),
        places=tuple(_places(entry)),
        shows=_shows(seems),
        bearings=tuple(_bearings(game, entry, marks)),
        item=entry.clue,
        also=_also(game, entry),
        withdrawn=given_up,
        private=game.is_private(entry),
        facts=seems.facts,
        rests_on=entry.source if entry.is_insight else None,
    )


def marks_shown(game: Game) -> dict[str, str]:
    """Each known mark of the killer's, with the id of the first entry that betrays it."""
    if not game.assisted:
        return {}
    facts = ((name, f) for name, entry in reversed(game.notebook.items()) for f in entry.facts)
    return {fact.mark: name for name, fact in facts if isinstance(fact, Betrays)}


def withdrawn(game: Game) -> set[str]:
    """The ids of the cover stories that their tellers have since given up."""
    facts = [(name, fact) for name, entry in game.notebook.items() for fact in entry.facts]
    latest = {(f.person, f.time): name for name, f in facts if isinstance(f, Admission | Revised)}
    stories = ((name, fact) for name, fact in facts if isinstance(fact, Account))
    return {name for name, story in stories if latest.get((story.person, story.time), name) != name}


def dossier(game: Game) -> Dossier:
    case, seat = game.case, game.seat
    you, secret = case.stage.person[seat], case.secrets[seat]
    cover = secret.story
    if secret.time and secret.cover:
        where = case.stage.room[secret.cover.room].at
        cover = f"At {spoken(secret.time)} you were {where}, alone, {secret.cover.doing}."
        cover += " It will hold unless somebody was really there, and you do not yet know who was."
    return Dossier(
        id=seat,
        name=you.name,
        called=you.called,
        also=you.also,
        role=you.role,
        about=you.about,
        want=you.want,
        ties=ties(game, seat),
        grudge=case.grudges[seat].dossier or case.grudges[seat].summary,
        secret=secret.dossier or secret.summary,
        cover=cover,
        cover_room=secret.cover.room if secret.cover else None,
        evening=tuple(_stop(game, time) for time in case.stage.times),
        story=story(game),
        known_to=tuple(who for who in game.suspects if who in game.state.secret_known_to),
        token=prosecution.token_name(game) if secret.token else "",
    )


def ties(game: Game, person: str) -> tuple[TieView, ...]:
    stage = game.case.stage
    found = ((other, stage.tie(person, other)) for other in stage.person)
    return tuple(TieView(other, tie.bond, tie.summary) for other, tie in found if tie)


def story(game: Game) -> tuple[Statement, ...]:
    state = game.state
    return tuple(
        replace(
            statement(game, answer),
            retracted=n in state.retracted,
            retractable=not game.over and retractable(state, answer.question.time) is answer,
        )
        for n, answer in enumerate(state.answers)
    )


def statement(game: Game, answer: Answered) -> Statement:
    question = answer.question
    text = f"{question_text(game, question)} {answer_text(game, answer)}."
    return Statement(question.asker, answer.stance, question.time, answer.room, text, answer.caught)


def _stop(game: Game, time: str) -> Stop:
    case = game.case
    account = knowledge.true_account(case, game.seat, time)
    secret = time == case.secrets[game.seat].time
    names = [case.stage.called(who) for who in account.company]
    parts = [case.stage.room[account.room].at, f"with {listed(names)}" if names else "alone"]
    if not secret and (doing := knowledge.stay(case, game.seat, time).doing):
        parts.append(doing)
    return Stop(time, account.room, account.company, f"{capital(', '.join(parts))}.", secret)


def _kind(entry: Entry) -> NoteKind:
    match entry.facts:
        case _ if entry.clue:
            return "clue"
        case _ if entry.is_insight:
            return "insight"
        case (Motive() | Urgent(),):
            return "motive"
        case _ if entry.source is None:
            return "seen"
        case (Account(), *_):
            return "account"
        case (Admission(),):
            return "admission"
        case (Lead(),):
            return "lead"
        case _:
            return "testimony"


def _shows(entry: Entry) -> Shows | None:
    if any(isinstance(fact, Betrays) for fact in entry.facts):
        return "mark"
    for fact in entry.facts:
        match fact:
            case Died():
                return "hour"
            case DiedIn():
                return "scene"
    return None


def _bearings(game: Game, entry: Entry, marks: dict[str, str]) -> Iterator[Bearing]:
    for fact in entry.facts:
        if isinstance(fact, Bears) and fact.mark in marks:
            text = f"{capital(describe_fact(game.case, fact))}."
            yield Bearing(fact.person, marks[fact.mark], fact.has, text)


def _places(entry: Entry) -> Iterator[Place]:
    for fact in entry.facts:
        match fact:
            case Account(person, time, room, company):
                yield from (Place(who, time, room) for who in (person, *company))
            case Admission(person, str(time), str(room)) | Placed(person, time, room):
                yield Place(person, time, room)
            case Lied(person, time, room):
                yield Place(person, time, room, present=False)
            case Absent(person, time, room):
                yield Place(person, time, room, present=False)
                if entry.source:
                    yield Place(entry.source, time, room)


def _also(game: Game, entry: Entry) -> tuple[str, ...]:
    return game.case.clue[entry.clue].also if entry.clue else ()


def words_for(game: Game) -> dict[str, tuple[str, ...]]:
    """For each clue in the notebook, words for what it may be taken to mean.

    They let "who can read Russian?" be read as a question about the letter. They would do the
    player's thinking for them, so they are for reading free text and are no part of the view.
    """
    marks = game.case.marks
    return {
        name: tuple(
            words
            for fact in entry.facts
            if isinstance(fact, Betrays)
            for words in (marks[fact.mark].trait, *marks[fact.mark].also)
        )
        for name, entry in game.notebook.items()
        if entry.clue and not game.is_private(entry)
    }
