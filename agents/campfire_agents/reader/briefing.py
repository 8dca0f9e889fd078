"""What the Reader is told. It is built from the player's view."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import astuple
from typing import get_args

from campfire_agents.llm.calls import Prompt
from campfire_agents.llm.prompting import bullets, quoted, render
from campfire_agents.reader.exchange import Exchange
from campfire_agents.reader.vocabulary import vocabulary
from campfire_engine.mystery.facts import VICTIM
from campfire_engine.mystery.moves import Control, Rule
from campfire_engine.mystery.view.schema import Dossier, Note, SuspectView, VictimView, View

_LINES_RECALLED = 10
_LONGEST_ANSWER = 120
"""In tokens."""

_SIGNS_RECALLED = 4


def brief(exchange: Exchange) -> Prompt:
    """The system prompt is the same for a whole game, so that a provider can cache it."""
    view, traits = exchange.view, exchange.traits
    message = render(
        "reader/line",
        notebook="\n".join(_entry(n, traits) for n in view.notebook if not n.withdrawn),
        heard="\n".join(exchange.heard[-_LINES_RECALLED:]),
        now="\n".join(_circumstances(exchange)),
        text=quoted(exchange.text),
    )
    return Prompt("reader", _system(view, exchange.pasts), message, _LONGEST_ANSWER)


def _system(view: View, pasts: Mapping[str, Sequence[str]]) -> str:
    moves = vocabulary().of(inspecting=view.you is None)
    listed = "\n".join(f"{name}: {meant}" for name, meant in moves.items())
    rules, controls = (", ".join(get_args(each)) for each in (Rule, Control))
    moments = dict(zip(view.times, view.moments, strict=False))
    return render(
        "reader/reader",
        moves=listed.format(rules=rules, controls=controls),
        place=f"{view.setting.place}, {view.setting.period}",
        victim=f"{VICTIM}: {_person(view.victim)} Found in: {view.victim.found}.",
        cast=bullets(_suspect(who, pasts.get(who.id, ())) for who in view.cast),
        rooms="; ".join(f"{room.id}{_also((room.name, *room.also))}" for room in view.rooms),
        times="; ".join(f"{t} {moments.get(t, '')}".strip() for t in view.times) or "none",
        window=", ".join(view.window) or "unknown",
        player=_player(view.you) if view.you else f"{view.seat}: the Inspector, an outsider.",
    )


def _also(names: Sequence[str]) -> str:
    return f" ({', '.join(names)})"


def _person(who: SuspectView | VictimView) -> str:
    return f"{who.name}{_also((who.called, *who.also, who.pronoun))}, {who.role}. {who.about}"


def _suspect(who: SuspectView, past: Sequence[str]) -> str:
    numbered = " ".join(f"{n}. {question}" for n, question in enumerate(past, 1))
    return f"{who.id}: {_person(who)}\n  Past: {numbered or 'none'}"


def _player(you: Dossier) -> str:
    return render(
        "reader/player",
        who=f"{you.id}: {you.name}{_also((you.called, *you.also))}, {you.role}.",
        grudge=you.grudge,
        secret=you.secret,
        cover=you.cover,
        evening=bullets(f"{stop.time}: {stop.text}" for stop in you.evening),
    )


def _entry(note: Note, traits: Mapping[str, Sequence[str]]) -> str:
    if note.item:
        hints = traits.get(note.id)
        bears = f" Bears on: {', '.join(hints)}." if hints else ""
        return f"{note.id} (clue): {note.text}{bears}"
    # The player's own evening is in the system prompt.
    own = note.kind == "seen" and note.turn == 0
    kind = f" ({note.title})" if note.kind in ("insight", "motive", "testimony") else ""
    return f"{note.id}{kind}: {note.title if own else note.text}"


def _circumstances(exchange: Exchange) -> Iterator[str]:
    view = exchange.view
    if question := view.question:
        when = f" ({question.time})" if question.time else ""
        yield f"WAITING for the player's answer: {question.asker} asks: {question.text}{when}"
    elif view.plea:
        yield f"A PLEA is waiting. {view.plea.text} Only plea, talk and consult."
    elif showdown := view.showdown:
        said = showdown.defences[-1].text
        yield f"DEFENCE waiting, from {showdown.accused}: {said} Only rebut, talk and consult."
    else:
        yield "No question is waiting."
    for told in view.you.story if view.you else ():
        if told.retractable:
            yield f"A lie that can be retracted: {told.text}"
        elif question and question.time and told.time == question.time:
            yield f"Their earlier answer: {told.text}"
    yield from (f"{who.id} is OUT of the room." for who in view.cast if who.away)
    seen = [sign for sign in view.goings_on if sign.kind in ("absence", "whisper")]
    yield from (f"SEEN ({', '.join(sign.people)}): {sign.text}" for sign in seen[-_SIGNS_RECALLED:])
    for point in view.threat.points if view.threat and view.threat.live else ():
        if point.status in ("coming", "standing"):
            yield f"POINT against the player ({point.step}, {point.status}): {point.text}"
    for each in view.proposals:
        yield f"{each.person} has offered a {each.kind}. {each.terms}"
    yield from (f"There is a pact with {who.id}." for who in view.cast if who.pact)
    if not view.clock.may_accuse:
        yield "It is too soon to accuse."
    if not (view.clock.ticks_left or view.showdown):
        yield "The candles are gone: only free moves and accuse are left."
    for number, move in enumerate(exchange.offered, 1):
        *fields, kind = (each for each in astuple(move) if isinstance(each, str))
        yield f"Choice {number}, just put to the player: {kind} {' '.join(fields)}"
    if exchange.selected:
        yield f"The player has chosen to speak to {exchange.selected}."
    elif exchange.partner:
        yield f"The player was last talking with {exchange.partner}."
