"""The questions in a speech: whom each is put to, what it asks, and whom it concerns."""

import re
from dataclasses import replace
from typing import Any

from campfire.mafia.reading.clauses import SpokenClause
from campfire.mafia.reading.cues import cues, other_in, plain
from campfire.mafia.reading.names import NameMasks
from campfire.mafia.reading.sides import SURE, SidesTaken
from campfire_engine.mafia import history
from campfire_engine.mafia.record import PublicRecord
from campfire_engine.mafia.talk import PERSONAL, Ground, TalkingPoint, Topic

_SURE_OF_TOPIC = 0.28
_OF_A_CLAIM = ("claimed", "checked", "results")
_OF_THE_ASKER = ("why", "proof", "vote", "switch", "intend", "checked", "either", "rather")
"""Where "me" is whom the question concerns."""
_CARRIED_OVER = ("join", "fallback", "partner", "turn", "opinion")
"""With no name in them, these are about whoever was just accused."""
_WHY_MEANS: dict[str, Topic] = {
    "inconsistent": "switch",
    "spared": "vote",
    "ousted": "vote",
    "unfounded": "proof",
    "defended": "why",
    "accused": "why",
}
"""After each of these deeds."""
_LED_UP_TO = {*_WHY_MEANS.values(), "claimed", "checked", "history", "meant"}
_FOR_A_PLAYER = {"votes": "vote", "claims": "results", "next": "plan"}
"""What a question for the host comes to, if it is put to somebody."""


class QuestionsPut:
    def __init__(
        self, record: PublicRecord, seat: str, masks: NameMasks, sides: SidesTaken, you: str | None
    ) -> None:
        self._record, self._seat, self._masks, self._sides = record, seat, masks, sides
        self._you = you
        self._put: dict[str | None, list[tuple[float, list[TalkingPoint]]]] = {}

    def points(self) -> list[TalkingPoint]:
        """For each player the two clearest. The table is asked only if nobody else is."""
        found = []
        for who, asked in self._put.items():
            clear = [it for it in asked if it[1][0].topic != "stand"] or asked
            least = sorted(odds for odds, _ in clear)[-2:][0]
            if who or len(self._put) == 1:
                found += [point for odds, points in clear if odds >= least for point in points]
        return found

    def read(self, clause: SpokenClause) -> None:
        act, text = clause.act, clause.text
        sure = act.detail_odds * (1 if act.kind == "ask" else act.odds) > _SURE_OF_TOPIC
        topic = act.detail if sure else "stand"
        if topic == "checked" and "check" not in plain(text) and re.search("claim|counter", text):
            topic = "claimed"
        if topic in _OF_A_CLAIM and not (self._record.claims or "cop" in text or "check" in text):
            topic = "suspect" if topic == "results" else "why"
        listeners = self._listeners(clause, "why" if topic == "more" else topic)
        topic = "suspect" if topic == "more" else topic
        if act.kind == "disagree":
            topic = "proof"
            listeners = [*self._sides.subjects_of(clause, self._you)] or self._listeners(
                clause, topic
            )
        elif act.kind == "host":
            topic = _FOR_A_PLAYER.get(topic, "stand")
        elif act.kind != "ask":
            topic = "turn" if text == "?" else "stand"
        for to in listeners:
            named = [who for who in self._masks.named(text) if who not in listeners]
            if topic in _OF_THE_ASKER and cues().grammar.about_me.search(text):
                named.append(self._seat)
            self.put(to, topic, named, act.odds * act.detail_odds)

    def put(self, to: str | None, topic: str, named: list[str], odds: float = 1) -> None:
        if to == self._seat or to in self._record.dead:
            return
        if not named and topic in _CARRIED_OVER and (accused := self._just_accused(but=to)):
            named = [accused]
            topic = "opinion" if topic == "turn" else topic
        elif topic in ("turn", "opinion") and not named:
            topic, named = self._as_before(to)
        elif topic in ("turn", "trust", "guilt", "motive") and {*named} & {*self._record.living}:
            topic = "opinion"
        elif topic == "join" and named and not self._record.opposes(self._seat, named[0]):
            self._sides.leaning[named[0]] += 1
            self._sides.plainly.add(named[0])
        kind: Any = topic
        about = named[: 2 if topic in ("either", "rather", "pair") else 1]
        points = [TalkingPoint("ask", to, topic=kind, about=who) for who in about or (None,)]
        self._put.setdefault(to, []).append((odds, points))

    def takes_up(self, to: str, deed: Ground | None) -> bool:
        """Whether they are asked anything. "You spared Bev. Why?" takes its sense from the deed."""
        kind = deed.kind if deed else "argued"
        for _, points in self._put.get(to, ()):
            asked = points[0]
            if asked.topic in ("why", "stand", "answer") and kind in _WHY_MEANS:
                asked = replace(asked, topic=_WHY_MEANS[kind])
            if asked.topic in _LED_UP_TO:
                points[0] = replace(asked, about=asked.about or (deed.other if deed else None))
            if asked.topic != "stand":
                return True
        return False

    def _listeners(self, clause: SpokenClause, topic: str) -> list[str | None]:
        """None is the table."""
        record, grammar = self._record, cues().grammar
        if clause.called:
            return [*clause.called]
        named = grammar.put_to.search(clause.text)
        if named and topic not in ("motive", "opinion", "partner", "history"):
            return [*self._masks.named(other_in(named) or "")] or [self._you]
        personal = topic in PERSONAL or clause.says_you
        if not personal or (grammar.everybody.search(clause.text) and not clause.says_you):
            return [None]
        spoken_of = self._masks.named(clause.text)
        likely = [it for it in self._sides.subjects if it not in spoken_of and not clause.says_you]
        if topic in _OF_A_CLAIM:
            likely += record.claimants("cop")[::-1]
        if topic in ("why", "proof") and not clause.says_you:
            for who in spoken_of:
                likely = [*record.today.accusers.get(who, [])[::-1], *likely]
        return [next((it for it in likely if it != self._seat and it in record.living), self._you)]

    def _just_accused(self, but: str | None) -> str | None:
        leaning = self._sides.leaning
        return next((it for it in reversed(leaning) if leaning[it] > SURE and it != but), None)

    def _as_before(self, to: str | None) -> tuple[str, list[str]]:
        """For "and you?": the speaker's last question, or else whoever is under discussion."""
        record = self._record
        own = next((it for it in history.today(record)[::-1] if it.seat == self._seat), None)
        for point in own.points if own else ():
            if point.topic and point.topic not in PERSONAL and point.about != to:
                return point.topic, [point.about] if point.about else []
        accusers = record.today.accusers
        accused = [it for it in accusers if accusers[it] and it != self._seat]
        if accused[-1:] == [to]:
            return "answer", []
        return ("opinion", accused[-1:]) if accused else ("suspect", [])
