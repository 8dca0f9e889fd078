"""Reads a line that argues: a conclusion, and the evidence that the player gives for it."""

import re
from dataclasses import dataclass, replace

from campfire.parser.citations import CLEAR, NAMED, cited, ids, quoted
from campfire.parser.confirming import ALOUD
from campfire.parser.data import Conclusion, arguments
from campfire.parser.line import Clause, Line
from campfire.parser.reading import Reading, Situation
from campfire.parser.tokens import Mention, span
from campfire_engine.mystery.legality import MOST_TOGETHER
from campfire_engine.mystery.moves import Accuse, Ask, Consult, Insight, Point, Show, Talk
from campfire_engine.mystery.view.schema import Note
from campfire_engine.text.grammar import spoken

_VAGUE = ("chat", "unknown", "wonder", "declare", "theory", "doubt", "exclaim", "sure")
_TO_THE_ROOM = f"{ALOUD}|^(listen (, )?)?every(one|body)(?= ,)|(lies|liar) P"
_THROWN_BACK = "you (were|was|are lying|lied|said|claim)|your (story|alibi)"


def with_insight(reading: Reading, line: Line, to: str | None, situation: Situation) -> Reading:
    """The reading as it was, unless the line draws a conclusion or challenges a story."""
    whole, best = line.whole, next(iter(reading.moves), None)
    called = whole.hearer.ids[0] if whole.hearer else to
    hearer = called or (situation.thread.partner if whole.has("your?") else None)
    if not isinstance(best, Ask | Show | Point | Accuse | None) or whole.has("accus\\w+"):
        return reading
    for form in arguments().conclusions:
        if isinstance(best, Accuse) and form.finding not in ("guilty", "placed"):
            continue
        if form.finding in ("hour", "not_hour") and whole.has("lied|lying|liar"):
            continue
        for found in _said(form, whole):
            argument = _Argument(whole, found, form, hearer, situation)
            if insight := argument.insight():
                aloud = bool(hearer or whole.has(_TO_THE_ROOM)) and not line.aside
                return _offered(reading, replace(insight, aloud=aloud), argument, line)
    if hearer and (time := _challenged(reading, whole, hearer, situation)):
        return Reading((), True, Talk(hearer, "doubt", time))
    return reading


def _said(form: Conclusion, clause: Clause) -> list[re.Match[str]]:
    if form.finding != "hour":
        return [found for pattern in form.says if (found := pattern.search(clause.text))]
    # The hour that is concluded comes after the hour that it is argued from.
    matches = (found for pattern in form.says for found in pattern.finditer(clause.text))
    return sorted(matches, key=lambda found: -found.end())


def _challenged(reading: Reading, clause: Clause, hearer: str, situation: Situation) -> str | None:
    """The time of a story that is thrown back at its teller, with nothing to set against it."""
    match reading.moves[:1] or reading.talk:
        case (Ask(_, "room"),) if clause.has("^you (were|was)"):
            pass
        case Talk(_, tone) if tone in _VAGUE and clause.has(_THROWN_BACK):
            pass
        case _:
            return None
    places = (story.places[0] for story in _stories(hearer, situation))
    rooms, times = ids(clause, "R"), ids(clause, "T")
    return next((at.time for at in places if at.room in rooms or at.time in times), None)


def _offered(reading: Reading, insight: Insight, argument: "_Argument", line: Line) -> Reading:
    """Only a flat statement that a story is false, with its evidence named, is played unasked."""
    known, form, text = arguments(), argument.form, line.whole.text
    asks = any(clause.asks for clause in line.clauses)
    statements = [c.text for c in line.clauses if not c.asks or known.rhetorical.search(c.text)]
    stated = any(form.implied or argument.found[0] in each for each in statements)
    if form.implied:
        return (
            _implied(reading, insight, line) if stated and not known.idle.search(text) else reading
        )
    if known.idle.search(text) or (asks and not (form.pointed or stated)):
        if known.idle.search(text) and not line.whole.has("you") and _asks_of_a_clue(reading):
            reading = Reading((), True, Talk(None, "theory", insight.person))
        idle = not (reading.moves or reading.then or isinstance(reading.talk, Consult))
        return replace(reading, then=replace(insight, aloud=False)) if idle else reading
    if line.aside and reading.moves and isinstance(reading.moves[0], Show):
        return reading
    if form.finding == "guilty" and not (form.pointed or form.twice) and reading.moves:
        # Most who say that somebody did it mean the room to think so.
        return replace(reading, moves=(reading.moves[0], insight, *reading.moves[1:]), sure=False)
    flat = not (asks or form.pointed or known.hedged.search(text))
    spelled_out = form.finding == "lied" or (
        form.finding in ("hour", "placed") and known.concludes.search(text)
    )
    sure = bool(flat and spelled_out) and argument.is_clear(insight)
    asked = (move for move in reading.moves[:1] if asks and reading.sure and not form.pointed)
    return Reading((insight,), sure, reading.talk, next(asked, None))


def _implied(reading: Reading, insight: Insight, line: Line) -> Reading:
    match reading.moves[:1] or reading.talk:
        case Talk(_, tone) if tone in _VAGUE:
            return Reading((insight,), False, reading.talk)
        case (Show() as show,) if not (line.aside or line.whole.has("show|confront|explain")):
            # To show it comes to the same, but burns a candle.
            return Reading((insight, show), False, reading.talk)
        case _:
            return reading


def _asks_of_a_clue(reading: Reading) -> bool:
    return any(isinstance(move, Ask) and move.topic == "item" for move in reading.moves[:1])


@dataclass(frozen=True)
class _Argument:
    clause: Clause
    found: re.Match[str]
    form: Conclusion
    hearer: str | None
    situation: Situation

    def insight(self) -> Insight | None:
        finding, person = self.form.finding, self._person()
        if finding in ("hour", "not_hour"):
            return self._hour()
        if person is None:
            return None
        notes = self._evidence(person)
        if self.form.twice:
            # The second lie may be the one that this very line breaks.
            notes = [*notes[:1], *self._lies(person)]
        if not notes:
            return None
        insight = Insight(tuple(note.id for note in notes[:MOST_TOGETHER]), finding, person)
        if finding == "placed":
            return self._placed(insight, notes)
        if finding == "lied":
            stories = _stories(person, self.situation)
            if self.form.implied:
                echoed = cited(self.clause, self.situation.view)
                stories = [story for story in stories if story.id in echoed and "“" in story.text]
            if not stories:
                return None
            times = self._times_meant(stories)
            apt = [note for note in notes if any(self._speaks_of(note, at) for at in times)]
            times = [at for at in times if any(self._speaks_of(n, at) for n in apt)] or times
            entries = tuple(note.id for note in apt[:MOST_TOGETHER]) or insight.entries
            return replace(insight, entries=entries, time=None if times[1:] else times[0])
        return insight

    def is_clear(self, insight: Insight) -> bool:
        """One rare word may be chance, unless its entry is about the very time."""
        view = self.situation.view
        first = next(note for note in view.notebook if note.id == insight.entries[0])
        apt = insight.time and self._speaks_of(first, insight.time)
        return cited(self.clause, view).get(first.id, 0) >= (CLEAR if apt else NAMED)

    def _speaks_of(self, note: Note, time: str) -> bool:
        view = self.situation.view
        moment = dict(zip(view.times, view.moments, strict=False)).get(time)
        return spoken(time) in note.text or bool(moment and moment in note.text)

    def _person(self) -> str | None:
        if self.found.groupdict().get("who"):
            who = self.clause.tokens[span(self.found, "who").start]
            return who.ids[0] if isinstance(who, Mention) else self.hearer
        named = [who.ids[0] for who in self.clause.named("P")]
        yours = self.hearer if self.clause.has("your?") or self.clause.hearer else None
        tellers = [note.source for note in self._cited() if note.kind == "testimony"]
        return yours or next(iter(named + tellers), self.hearer or self.situation.thread.partner)

    def _cited(self) -> list[Note]:
        notes = {note.id: note for note in self.situation.view.notebook}
        named = (notes[name] for name in cited(self.clause, self.situation.view))
        return [note for note in named if note.kind not in ("motive", "insight")]

    def _evidence(self, person: str) -> list[Note]:
        """What plainly exposes somebody, or is a witness's flat denial, is for showing to them."""
        view, finding = self.situation.view, self.form.finding
        notes = [note for note in self._cited() if note.source != person]
        if finding == "innocent":
            about = (n for n in view.notebook if person in n.about and n.places and not n.withdrawn)
            rooms, times = ids(self.clause, "R"), ids(self.clause, "T")
            placing = (n for n in about if n.places[0].room in rooms or n.places[0].time in times)
            return [*(note for note in placing if note not in notes), *notes]
        if notes and notes[0].item and (person in notes[0].about or notes[0].shows == "mark"):
            return []
        if finding == "lied" and not view.assisted:
            told = quoted(self.clause, view, person)
            if not notes and any(_denies(note, person) for note in told):
                return []
            notes += [note for note in told if note not in notes]
        if finding == "lied":
            notes += [note for note in self._absent_company(person) if note not in notes]
        # The weapon lay in plain sight.
        hidden = (
            finding != "guilty" or self.form.twice or any(note.item and note.turn for note in notes)
        )
        return [note for note in notes if hidden and not (note.item and note.about)]

    def _absent_company(self, person: str) -> list[Note]:
        """The admission of anybody named whom their story claims as company at that time."""
        named = ids(self.clause, "P") - {person}
        stories = _stories(person, self.situation)
        claimed = {(at.person, at.time) for n in stories for at in n.places if at.person in named}
        admissions = (n for n in self.situation.view.notebook if n.kind == "admission")
        return [n for n in admissions if any((at.person, at.time) in claimed for at in n.places)]

    def _lies(self, person: str) -> list[Note]:
        """Those that the notebook has already recorded as lies."""
        return [
            note
            for note in reversed(self.situation.view.notebook)
            if _denies(note, person) or (note.kind, note.source) == ("admission", person)
        ]

    def _times_meant(self, stories: list[Note]) -> list[str]:
        """Those of the stories that the line touches on, or else of them all."""
        weights = cited(self.clause, self.situation.view)
        rooms, times = ids(self.clause, "R"), ids(self.clause, "T")
        told = {note.id: note.places[0] for note in stories}
        meant = [
            at for n, at in told.items() if at.room in rooms or at.time in times or n in weights
        ]
        return list(dict.fromkeys(at.time for at in meant or told.values()))

    def _hour(self) -> Insight | None:
        """What the notebook files under the hour is understood, once something has been cited."""
        view, notes = self.situation.view, self._cited()
        concluded = Clause(self.clause.tokens[span(self.found)]).named("T", denied=True)
        shown = (t for n in notes if n.shows == "hour" for t in view.times if self._speaks_of(n, t))
        time = next(iter(concluded[-1].ids) if concluded else shown, None)
        if not (time and notes):
            return None
        filed = [n for n in view.notebook if n.shows == "hour" and n.turn]
        notes = [note for note in notes if note.turn] or notes
        names = dict.fromkeys(note.id for note in (notes[0], *filed[-2:], *notes))
        return Insight(tuple(names)[:MOST_TOGETHER], self.form.finding, time=time)

    def _placed(self, insight: Insight, notes: list[Note]) -> Insight | None:
        """Where and when need not be said again, if a witness who is cited has said them."""
        rooms = self.situation.view.rooms
        for note in (note for note in notes if note.places):
            detail = note.text.partition("“")[2].casefold()
            if seen := [room.id for room in rooms if room.the.casefold() in detail]:
                named = [room for room in ids(self.clause, "R") if room != note.places[0].room]
                entries = (note.id, *(each.id for each in notes if each.item))[:2]
                time, room = note.places[0].time, min(named or seen)
                return replace(insight, entries=entries, time=time, room=room)
        return None


def _stories(person: str, situation: Situation) -> list[Note]:
    notes = reversed(situation.view.notebook)
    return [n for n in notes if (n.kind, n.source, n.withdrawn) == ("account", person, False)]


def _denies(note: Note, person: str) -> bool:
    return any(at.person == person and not at.present for at in note.places)
