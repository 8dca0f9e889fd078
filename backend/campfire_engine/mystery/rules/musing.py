"""The player thinks aloud, and a suspect weighs it against what the whole room has heard.

Nothing is said that the player and every suspect have not heard already, so it gives nothing away.
"""

from collections.abc import Iterable, Iterator
from itertools import islice

from campfire_engine.mystery.cues import Cue
from campfire_engine.mystery.describe import describe_fact, name_of
from campfire_engine.mystery.facts import (
    VICTIM,
    Absent,
    Account,
    Admission,
    Bears,
    Claim,
    Lied,
    Revised,
)
from campfire_engine.mystery.host.evidence import meaning
from campfire_engine.mystery.rules.scene import Scene
from campfire_engine.mystery.rules.thread import recent_turns
from campfire_engine.mystery.view import ViewBuilder
from campfire_engine.mystery.view.notebook import marks_shown
from campfire_engine.text.grammar import capital, listed, spoken

_MOST_SENTENCES = 2
_STALE_AFTER = 6
"""In turns. Until then, the same thing is not gone over twice."""


def muse(scene: Scene, to: str, subject: str, otherwise: Cue) -> None:
    if subject == to:
        scene.say(to, Cue.TALKED_OF, mood="wary")
    elif subject in scene.suspects:
        scene.say(to, Cue.MUSE_OF, about=subject, text=_so_far(scene, to, subject), mood="wary")
    elif subject in scene.stage.times:
        scene.say(to, Cue.MUSE_ON, topic=spoken(subject), text=_so_far(scene, to, subject))
    elif subject in scene.stage.room or _is_a_clue(scene, subject):
        topic = name_of(scene.case, subject)
        scene.say(to, Cue.MUSE_ON, topic=topic, text=_so_far(scene, to, subject))
    else:
        scene.say(to, Cue.MOURNED if subject == VICTIM and otherwise is Cue.CHAT else otherwise)


def wonder(scene: Scene, to: str, subject: str) -> None:
    """They do not know the answer, and say what is known that comes nearest to it."""
    if subject == VICTIM:
        scene.say(to, Cue.NOT_TOLD)
    elif _is_a_clue(scene, subject):
        topic = name_of(scene.case, subject)
        scene.say(to, Cue.AS_SEEN, topic=topic, text=_so_far(scene, to, subject))
    else:
        scene.say(to, Cue.WONDER, text=_so_far(scene, to, subject))


def at_face_value(scene: Scene, speaker: str, clue: str) -> str:
    """Nobody points out that a clue leads to themselves."""
    seen = ViewBuilder(scene.seat).view(scene.game)
    own = any(note.id == clue and speaker in note.about for note in seen.notebook)
    return "" if own else meaning(seen, clue, aloud=True)


def _is_a_clue(scene: Scene, subject: str) -> bool:
    entry = scene.game.notebook.get(subject)
    return bool(entry and entry.clue and not scene.game.is_private(entry))


def _so_far(scene: Scene, to: str, subject: str) -> str:
    heard = _OpenEvidence(scene, to)
    sentences: Iterable[str] = ()
    if subject in scene.suspects and subject != to:
        sentences = heard.on_person(subject)
    elif subject in scene.stage.times:
        sentences = heard.on_time(subject)
    elif subject in scene.stage.room:
        sentences = heard.on_room(subject)
    elif _is_a_clue(scene, subject):
        sentences = [at_face_value(scene, to, subject)]
    turns = islice(recent_turns(scene.game), _STALE_AFTER)
    lately = " ".join(beat.text for turn in turns for beat in turn.beats)
    return " ".join(islice((each for each in sentences if each not in lately), _MOST_SENTENCES))


class _OpenEvidence:
    """What everybody has heard, in the words of one of them. The most telling comes first."""

    def __init__(self, scene: Scene, speaker: str) -> None:
        self.scene, self.speaker = scene, speaker
        self.claims = [
            claim
            for entry in scene.game.notebook.values()
            if scene.state.records[entry].known_by.issuperset(scene.suspects)
            for claim in entry.claims
        ]
        facts = [claim.fact for claim in self.claims]
        self.owned = {(f.person, f.time): f for f in facts if isinstance(f, Admission)}
        self.revised = {(f.person, f.time): f.room for f in facts if isinstance(f, Revised)}
        self.broken = [f for f in facts if isinstance(f, Lied)]
        self.accounts = [f for f in facts if isinstance(f, Account) and self.stands(f)]

    def stands(self, story: Account | Absent | Lied) -> bool:
        """Whether its teller still holds to it."""
        told = story.person, story.time
        return told not in self.owned and self.revised.get(told, story.room) == story.room

    def on_person(self, person: str) -> Iterator[str]:
        name, case = self.name(person), self.scene.case
        for claim in reversed(self.claims):
            match claim:
                case Claim(str(witness), Absent(who, time, room)) if who == person:
                    if self.stands(Absent(who, time, room)):
                        says = "I say" if witness == self.speaker else f"{self.name(witness)} says"
                        yield f"{capital(name)} claims {self.place(room, time)}, and {says} not."
                case Claim(witness, Bears(who, mark) as fact) if who == person != witness:
                    if mark in marks_shown(self.scene.game):
                        yield f"We are told that {describe_fact(case, fact)}."
                case Claim(_, Lied(who, time) as lie) if who == person and self.stands(lie):
                    yield f"You have knocked a hole in {name}'s story of {spoken(time)}."
                case Claim(_, Revised(who, time)) if who == person:
                    yield f"{capital(name)} has given us two stories of {spoken(time)}."
                case Claim(_, Admission(who, str(time))) if who == person:
                    yield f"{capital(name)} has owned up about {spoken(time)}, at least."
        told = {time: self.account(person, time) for time in self.scene.game.surmise.open_times()}
        untold = [t for t, account in told.items() if not (account or (person, t) in self.owned)]
        if untold:
            yield f"We have not heard where {name} was at {listed([*map(spoken, untold)], 'or')}."
        for account in filter(None, told.values()):
            where = self.place(account.room, account.time)
            party = [who for who in (account.person, *account.company) if who != person]
            if Lied(account.person, account.time, account.room) in self.broken:
                continue
            if party:
                company = listed(["me" if w == self.speaker else self.name(w) for w in party])
                fond = account.devoted and self.speaker not in party
                worth = ", for what so fond a word is worth" * fond
                yield f"{capital(name)} is said {where}, with {company}{worth}."
            else:
                yield f"{capital(name)} claims {where}, alone."

    def on_time(self, time: str) -> Iterator[str]:
        told = {who: self.account(who, time) for who in self.scene.suspects}
        untold = [who for who in told if not (told[who] or (who, time) in self.owned)]
        if len(untold) == len(told):
            yield f"None of us has yet told the room about {spoken(time)}."
            return
        if alone := [who for who, account in told.items() if account and not account.company]:
            yield f"We have heard of no company for {self.names(alone)} at {spoken(time)}."
        if untold:
            yield f"The room has heard nothing yet from {self.names(untold)} about that time."

    def on_room(self, room: str) -> Iterator[str]:
        at = self.scene.stage.room[room].at
        unbroken = (a for a in self.accounts if Lied(a.person, a.time, a.room) not in self.broken)
        latest = {account.time: account for account in unbroken if account.room == room}
        for time, account in latest.items():
            party = listed([self.name(who) for who in (*account.company, account.person)])
            were = "were" if account.company else "was"
            yield f"From what has been said, {party} {were} {at} at {spoken(time)}."
        if not latest:
            yield f"None of us has yet owned to being {at}."

    def account(self, person: str, time: str) -> Account | None:
        placing = (a for a in self.accounts if a.time == time and person in (a.person, *a.company))
        return next(placing, None)

    def place(self, room: str, time: str) -> str:
        return f"to have been {self.scene.stage.room[room].at} at {spoken(time)}"

    def name(self, person: str) -> str:
        return "I" if person == self.speaker else name_of(self.scene.case, person, self.scene.seat)

    def names(self, people: list[str]) -> str:
        others = [self.name(who) for who in people if who != self.speaker]
        return listed([*others, *["me"] * (self.speaker in people)], "or")
