"""The notebook, read aloud. A listener cannot glance back, so any of it can be asked for."""

from collections.abc import Iterable, Iterator

from campfire.assistant.conversation import HostSpeech
from campfire.assistant.pacing import paced
from campfire_agents.sentence_splitter import split
from campfire_engine.mystery.host import house
from campfire_engine.mystery.host.phrases import called, counted
from campfire_engine.mystery.moves import Search
from campfire_engine.mystery.view.schema import Note, RoomView, SuspectView, View
from campfire_engine.text.grammar import capital, listed, spoken, uncapital

_A_LIST = 110
"""Words in one reply. Facts are harder to hold than a story."""


def read_out(passages: Iterable[str], closing: str = "") -> HostSpeech:
    return HostSpeech(paced([it for it in passages if it], closing, most=_A_LIST))


def about(view: View, subject: str | None, last_words: str) -> HostSpeech | None:
    """All that is known of a clue, a person, a room or a time. None for any other subject."""
    if clue := next((it for it in view.notebook if it.item and it.item == subject), None):
        return read_out([sentence(view, clue)])
    if who := next((who for who in view.cast if who.id == subject), None):
        return read_out(_of_person(view, who, last_words))
    if room := next((room for room in view.rooms if room.id == subject), None):
        return read_out(_of_room(view, room))
    return read_out(_of_time(view, subject)) if subject in view.times and subject else None


def summary(view: View) -> list[str]:
    """Where the inquiry stands, with each thing named so that it can be asked about."""
    passages = [_hour(view)]
    if names := [uncapital(note.title) for note in clues(view)]:
        passages.append(f"You have {listed(names)}.")
    hours = view.open_times if len(view.open_times) <= 2 else ()
    passages += (_claims(view, time) for time in hours)
    if clean := [who.called for who in view.cast if who.came_clean]:
        passages.append(f"{capital(listed(clean))} {'have' if clean[1:] else 'has'} come clean.")
    insights = [note.text for note in view.notebook if note.kind == "insight"]
    return passages + [f"You have worked this out. {text}" for text in insights[-1:]]


def evidence(view: View) -> HostSpeech:
    if not clues(view):
        return read_out([*summary(view), "You have no clues yet. Search a room for some."])
    rooms = unsearched(view) if view.clock.ticks_left else ""
    return read_out([*summary(view), rooms], "Ask me about any clue, person, room or time.")


def previously(view: View) -> list[str]:
    """For somebody who has been away, and may remember nothing."""
    victim = view.victim
    passages = [f"We are in {view.title}. {view.crime.question}"]
    passages.append(f"{capital(victim.called)} was {victim.role}. {cast(view)}")
    if you := view.you:
        kept = "It is no longer yours alone." if you.known_to else "Nobody has found that out."
        passages.append(f"You are {you.called}, {you.role}. {_first(you.secret)} {kept}")
    passages += summary(view)
    if view.threat and view.threat.live:
        passages.append(_first(view.threat.summary))
    if not (view.showdown or view.plea):
        passages.append(f"You have {counted(view.clock.ticks_left, 'candle')} left.")
    return passages


def cast(view: View) -> str:
    *others, last = (f"{who.called}, {who.role}" for who in view.cast)
    return f"The suspects are {'; '.join(others)}; and {last}."


def unsearched(view: View) -> str:
    """The floor plan shows this at a glance."""
    rooms = [room.the for room in view.rooms if not room.searched]
    return f"You have not searched {listed(rooms, 'or')}." if rooms else ""


def times(view: View) -> HostSpeech:
    marked = (f"{capital(spoken(time))} was {moment}." for time, moment in moments(view).items())
    return read_out([*marked, _hour(view)])


def glosses(view: View) -> Iterator[str]:
    """Which time a new clue's moment was. The page keeps that in sight, above the evidence."""
    news = " ".join(it.text for it in view.notebook if it.turn == view.turn and it.turn).casefold()
    for time, moment in moments(view).items():
        if _event(moment) in news and spoken(time) not in news:
            yield f"It was {spoken(time)} {moment}."


def moments(view: View) -> dict[str, str]:
    return {time: it for time, it in zip(view.times, view.moments, strict=False) if it}


def clues(view: View) -> list[Note]:
    return [note for note in view.notebook if note.item and not note.private]


def in_brief(note: Note) -> str:
    """By its title, but for a motive, whose title says nothing of what it is."""
    if note.kind == "motive":
        return f"“{_first(note.text)}”"
    return uncapital(note.title) if note.item or note.source is None else note.title


def sentence(view: View, note: Note) -> str:
    teller = capital(called(view, note.source)) if note.source else ""
    if note.kind == "testimony" and not note.text.startswith(teller):
        return f"{teller} said, “{note.text}”"
    return f"{note.title}. {note.text}" if note.item else capital(note.text)


def _standing(view: View) -> list[Note]:
    return [it for it in view.notebook if not (it.withdrawn or it.private or it.kind == "lead")]


def _of_person(view: View, who: SuspectView, last_words: str) -> Iterator[str]:
    name, notes = capital(who.called), _standing(view)
    own = [note for note in notes if note.source == who.id]
    if not own:
        yield f"{name}, {who.role}, has given you no evidence yet."
        yield last_words and f"The last thing you heard was, “{last_words}”"
    # Their own story is what a listener most often wants, and the latest part of it first.
    own.sort(key=lambda note: (note.kind != "account", -note.turn))
    yield from (sentence(view, note) for note in own)
    for note in view.notebook:
        if note.withdrawn and note.source == who.id:
            yield f"{name} has given up one story about {spoken(note.places[0].time)}."
    others = [it for it in notes if who.id in it.about and it not in own and it.kind != "seen"]
    yield from (sentence(view, note) for note in others)


def _of_room(view: View, room: RoomView) -> Iterator[str]:
    turns = {past.turn for past in view.history if past.move == Search(room.id)}
    found = [note for note in clues(view) if note.turn in turns]
    if not room.searched:
        yield f"You have not searched {room.the}."
    yield from (sentence(view, note) for note in found)
    placed = [it for it in _standing(view) if any(at.room == room.id for at in it.places)]
    yield from (sentence(view, note) for note in placed if note not in found)
    if not placed:
        yield f"Nobody has been placed {room.at}."


def _of_time(view: View, time: str) -> Iterator[str]:
    moment, notes = moments(view).get(time), _standing(view)
    yield f"{capital(spoken(time))} was {moment}." if moment else ""
    placed = [note for note in notes if any(at.time == time for at in note.places)]
    yield from (sentence(view, note) for note in placed)
    known = {at.person for note in placed for at in note.places if at.present and at.time == time}
    if missing := [who.called for who in view.cast if who.id not in known]:
        yield f"You have yet to place {listed(missing, 'or')}."
    marks = [spoken(time), *([_event(moment)] if moment else [])]
    if named := [it for it in clues(view) if any(mark in it.text.casefold() for mark in marks)]:
        yield f"That time also comes into {listed([uncapital(it.title) for it in named])}."


def _claims(view: View, time: str) -> str:
    at = {room.id: room.at for room in view.rooms}
    rooms = {
        note.source: place.room
        for note in _standing(view)
        for place in note.places
        if (place.person, place.time, place.present) == (note.source, time, True)
    }
    claims = [f"{who.called} {at[rooms[who.id]]}" for who in view.cast if who.id in rooms]
    return f"Their own stories for {spoken(time)} put {listed(claims)}." if claims else ""


def _hour(view: View) -> str:
    if len(view.open_times) == 1:
        return f"On the face of it, {view.victim.called} died at {spoken(view.open_times[0])}."
    return house.hour(view, aloud=False)


def _event(moment: str) -> str:
    return moment.casefold().removeprefix("when ")


def _first(text: str) -> str:
    return split(text)[0]
