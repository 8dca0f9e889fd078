"""The points that a typed speech makes."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from campfire.mafia.reading import claims
from campfire.mafia.reading.clauses import SpokenClause
from campfire.mafia.reading.cues import ME, cues, plain
from campfire.mafia.reading.meanings import Meanings
from campfire.mafia.reading.names import NameMasks
from campfire.mafia.reading.questions import QuestionsPut
from campfire.mafia.reading.sides import SURE, SidesTaken
from campfire_engine.mafia import history
from campfire_engine.mafia.hearing import MOST_POINTS
from campfire_engine.mafia.record import PublicRecord
from campfire_engine.mafia.talk import HOSTILE, PERSONAL, Ground, Stroke, TalkingPoint

_LEAST = 0.35
"""With lower odds than this, a clause is taken to do nothing."""
_REPORTED = 3
"""A result outweighs whatever else the line says of them."""
_BEYOND_DOUBT = 0.8
_ARGUED_WORDS = 12
"""A line as long as this has given some reason, even if it is none that the record knows."""
_UNARGUED = ("ask", "wager", "advise", "deny", "claim")
_WEIGHTY = ("skip", "stakes", "caution", "theory")
_SOCIAL = ("unsure", "sorry", "thank", "insult", "mourn", "alibi", "smalltalk", "greet", "joke")
"""One of these is heard, in this order, and only where the line does nothing else."""


class SpeechReader:
    """Reads one speech, clause by clause."""

    def __init__(
        self,
        record: PublicRecord,
        seat: str,
        masks: NameMasks,
        meanings: Meanings,
        you: str | None,
        put_to_them: Sequence[TalkingPoint],
    ) -> None:
        """`you` is whom they are answering, and `put_to_them` what that player said to them."""
        self._record, self._seat, self._masks, self._you = record, seat, masks, you
        self._question = next((it for it in put_to_them if it.act == "ask"), None)
        self._attacked = any(it.act in (*HOSTILE, "found_mafia") for it in put_to_them)
        self._sides = SidesTaken(record, masks, meanings)
        self._asked = QuestionsPut(record, seat, masks, self._sides, you)
        self._own: list[TalkingPoint] = []
        """Claims, denials and corrections, which lead."""
        self._later: list[SpokenClause] = []
        """Those that take their meaning from the rest of the line."""
        self._checked: list[str] = []

    def points(self, said: Sequence[SpokenClause]) -> list[TalkingPoint]:
        """At least one."""
        jesting = any(it.act.kind == "joke" for it in said)
        parts = [claims.part_claimed(it, jesting=jesting) for it in said]
        self._own += [TalkingPoint("claim", part=it) for it in parts if it]
        for clause, part in zip(said, parts, strict=True):
            if not part or self._masks.named(clause.text):
                self._read(clause)
        self._sides.conclude(said, self._you)
        remarks = [point for clause in self._later for point in self._remark(clause)]
        stances = self._stances(said)
        called = [who for it in said for who in it.called if who in self._record.living]
        found = [*self._own, *stances, *self._asked.points(), *remarks]
        found = [it for it in found if not _is_rhetorical(it, stances, called)] or found
        if unmeant := [it.target for it in remarks if it.act == "retract"]:
            found = [it for it in found if it.ground != Ground("only_asking")]
            found = [it for it in found if it.act != "accuse" or it.target not in unmeant]
        found = found or [self._otherwise(said)]
        heard = {point.target for point in found if point.act != "defend"}
        found += [TalkingPoint("tell", who) for who in called if who not in heard]
        return list(dict.fromkeys(found))[:MOST_POINTS]

    def _read(self, clause: SpokenClause) -> None:
        act, text = clause.act, clause.text
        named = self._masks.named(text)
        if text == "?" or (not text and not self._question):
            self._asked.read(replace(clause, text="?"))
        elif cues().grammar.names.fullmatch(text):
            trusted = self._question and self._question.topic in ("trust", "rather")
            self._sides.subjects = named
            for who in named:
                self._sides.leaning[who] += -1 if trusted else 1
        elif self._agrees(clause):
            return
        elif claims.is_a_report(clause, badge=self._has_badge()):
            self._report(clause)
        elif act.kind in ("check", "claim") and named and (lean := claims.result(clause)):
            self._sides.leaning[named[-1]] += lean
            self._sides.plainly.add(named[-1])
        elif act.odds < _LEAST:
            self._follow(named)
            if clause.asks:
                self._asked.read(clause)
        elif act.kind in ("accuse", "defend"):
            self._sides.read(clause, self._you)
        elif act.kind == "disagree" and text.startswith(("let us", "we ")) and not clause.called:
            self._own.append(TalkingPoint("caution"))
        elif act.kind in ("ask", "disagree", "host"):
            if clause.asks or act.odds > SURE:
                self._asked.read(clause)
        elif act.kind == "deny":
            if act.odds > (SURE if cues().grammar.first_person.search(text) else _BEYOND_DOUBT):
                self._deny(clause)
        elif act.kind == "unclaim" and act.odds > SURE and self._seat in self._record.claims:
            self._own.append(TalkingPoint("unclaim"))
        elif act.kind == "meant":
            self._aim_again(named)
        elif act.kind == "aside":
            self._follow(named)
        else:
            self._later.append(clause)

    def _agrees(self, clause: SpokenClause) -> bool:
        """Hears "Bev is right about Tito", in which neither name is accused outright."""
        found = cues().grammar.agreeing.search(clause.text)
        on = found and (found["on"] or found["about"])
        if not (found and on) or clause.asks:
            return False
        said = found["ally"] or found["right"]
        ally = next(iter(clause.called), self._you) if said == "you" else self._masks.unmask(said)
        return bool(ally and self._sides.second(ally, self._seat, self._masks.unmask(on)))

    def _follow(self, named: list[str]) -> None:
        """A clause that takes no side may still say whom the next is about."""
        living = [who for who in named if who in self._record.living]
        self._sides.subjects = living[:1] or self._sides.subjects

    def _deny(self, clause: SpokenClause) -> None:
        kind: Any = clause.act.detail
        other = next(iter(self._masks.named(clause.text)), None)
        ground = Ground(kind, other if kind == "record" else None) if kind else None
        earlier = next((it for it in self._own if it.act == "deny"), None)
        if earlier and earlier.ground is None:
            self._own.remove(earlier)
        if not earlier or earlier.ground is None:
            self._own.append(TalkingPoint("deny", next(iter(clause.called), None), ground))

    def _report(self, clause: SpokenClause) -> None:
        sides = self._sides
        named = self._masks.named(clause.text) or sides.subjects_of(clause, self._you)
        sides.subjects = named or sides.subjects
        self._checked += sides.subjects
        for who in sides.subjects:
            sides.leaning[who] += _REPORTED * claims.result(clause)

    def _has_badge(self) -> bool:
        claimed = self._record.claims.get(self._seat) == "cop"
        return claimed or TalkingPoint("claim", part="cop") in self._own

    def _aim_again(self, named: list[str]) -> None:
        """The speaker's last line, at somebody else."""
        last = next((it for it in reversed(self._record.speeches) if it.seat == self._seat), None)
        for point in last.points if last and named else ():
            if point.act in ("accuse", "defend") and point.target != named[0]:
                self._own.append(TalkingPoint("retract", point.target))
            if point.act in ("accuse", "defend", "ask"):
                self._own.append(replace(point, target=named[0], ground=None, untrue=False))

    def _remark(self, clause: SpokenClause) -> list[TalkingPoint]:
        kind: Any = clause.act.kind
        record, sides, seat = self._record, self._sides, self._seat
        named = next(iter(self._masks.named(clause.text)), None)
        match kind:
            case "yes" | "no" if not any(sides.leaning.values()):
                self._answer(yes=kind == "yes", alone=not self._own)
            case "agree" if not any(sides.leaning.values()):
                ally = next(iter(sides.subjects_of(clause, self._you) or clause.called), self._you)
                if ally and sides.second(ally, seat):
                    return [TalkingPoint("tell", ally)] * (ally in record.living)
            case "retract":
                last = history.last_side(record, seat, living=True)
                who = named or next(iter(sides.subjects_of(clause, self._you)), None)
                who = who or next(iter(clause.called), last and last.target)
                return [TalkingPoint("retract", who)] if who and who in record.living else []
            case "wager" if clause.act.odds > SURE:
                return [TalkingPoint("wager", who)] if (who := self._staked_on(named)) else []
            case "advise":
                who = named or (seat if ME in clause.text.split() else None)
                part: Any = clause.act.detail
                return [
                    TalkingPoint("advise", part=part, about=who or next(iter(sides.subjects), None))
                ]
            case _ if kind in _WEIGHTY and clause.act.odds > SURE:
                return [TalkingPoint(kind)]
        return []

    def _staked_on(self, named: str | None) -> str | None:
        record, leaning = self._record, self._sides.leaning
        last = history.last_side(record, self._seat, living=True, hostile=True)
        likely = [
            named,
            *(it for it in leaning if leaning[it] > 0),
            record.accused,
            last and last.target,
        ]
        return next((it for it in likely if it and it in record.living and it != self._seat), None)

    def _answer(self, *, yes: bool, alone: bool) -> None:
        """A bare yes or no takes its meaning from what was said to the speaker."""
        question, leaning = self._question, self._sides.leaning
        if question and question.about and question.about != self._seat:
            if question.topic in ("side", "join", "opinion") and yes:
                leaning[question.about] += 1
            elif question.topic == "side":
                self._own.append(TalkingPoint("retract", question.about))
            elif question.topic in ("join", "opinion"):
                leaning[question.about] -= 1
        elif self._attacked and not yes and alone:
            self._own.append(TalkingPoint("deny"))
        elif yes and alone and self._you and not self._asked.points():
            self._sides.second(self._you, self._seat)

    def _stances(self, said: Sequence[SpokenClause]) -> list[TalkingPoint]:
        record, sides, found = self._record, self._sides, []
        reported = self._checked
        if not reported and TalkingPoint("claim", part="cop") in self._own:
            # "I'm the Cop, and Bev is Mafia" is a report, though it does not say so.
            named = (who for it in said for who in self._masks.named(it.text))
            reported = [it for it in named if it in sides.plainly and it not in record.claims][:1]
        reason = None
        if any(it.act.kind == "hunch" for it in said):
            reason = Ground("hunch")
        elif (
            sum(len(it.text.split()) for it in said if it.act.kind not in _UNARGUED)
            >= _ARGUED_WORDS
        ):
            reason = Ground("argued")
        for who, lean in sides.leaning.items():
            ground = sides.reasons.get((who, lean > 0))
            if lean < 0 and any(it.act.detail == "cleared" for it in said):
                ground = Ground("cleared")
            if lean and who in reported:
                found.append(TalkingPoint("found_mafia" if lean > 0 else "found_town", who))
            elif lean > 0 and who not in sides.plainly and self._is_in_passing(who, ground, said):
                continue
            elif abs(lean) >= SURE and who in record.living and who != self._seat:
                act: Stroke = "accuse" if lean > 0 else "defend"
                found.append(TalkingPoint(act, who, ground or reason))
        return sorted(found, key=lambda point: point.act == "defend")

    def _is_in_passing(self, who: str, ground: Ground | None, said: Sequence[SpokenClause]) -> bool:
        """Whether a remark on their conduct only leads up to a question, or to somebody else."""
        vague = ground is None or ground.kind == "argued"
        called = any(who in it.called for it in said)
        if (called or who == self._you) and self._asked.takes_up(who, ground):
            return True
        if any(it.about == who for it in self._asked.points()):
            return True
        named = called or any(who in self._masks.named(it.text) for it in said)
        others = any(abs(lean) >= SURE for it, lean in self._sides.leaning.items() if it != who)
        elsewhere = (
            others or self._own or any(it.topic != "stand" or called for it in self._asked.points())
        )
        if (
            ground
            and ground.kind == "hypocrite"
            and any(it.ground == Ground("not_alone") for it in self._own)
        ):
            return True
        return bool((vague and elsewhere) or (others and not named))

    def _otherwise(self, said: Sequence[SpokenClause]) -> TalkingPoint:
        """For a line that takes no side, and asks nothing."""
        record = self._record
        named = [who for it in said for who in self._masks.named(it.text)]
        called = [who for it in said for who in it.called if who in record.living]
        kinds = {it.act.kind for it in said if it.act.odds > _LEAST}
        doubtful = [it for it, lean in self._sides.leaning.items() if lean and it in record.living]
        if doubtful:
            return TalkingPoint("hint", doubtful[0])
        social: Any = next((it for it in _SOCIAL if it in kinds), None)
        if social == "mourn" or (named and set(named) <= set(record.dead) and not self._attacked):
            return TalkingPoint(
                "mourn", next(iter(named), None) or next(reversed(record.dead), None)
            )
        if social:
            to = [*called, *named, self._you if social in ("sorry", "thank", "insult") else None]
            return TalkingPoint(social, None if social in ("unsure", "alibi") else to[0])
        explaining = self._question and self._question.topic in ("vote", "why", "switch", "answer")
        of_themselves = any(cues().grammar.first_person.search(it.text) for it in said)
        cornered = self._attacked or explaining or record.accused == self._seat
        of_themselves = of_themselves or record.accused == self._seat
        if cornered and of_themselves and "no_claim" not in kinds:
            return TalkingPoint("deny", next(iter(called), None), Ground("explained"))
        if (
            not named
            and any("cop" in plain(it.text).split() for it in said)
            and "no_claim" not in kinds
        ):
            return TalkingPoint("ask", next(iter(called), None), topic="strategy")
        if living := [it for it in named if it in record.living]:
            return TalkingPoint("hint", living[0])
        brief = sum(len(it.text.split()) for it in said) < _ARGUED_WORDS / 2
        return TalkingPoint(
            "noted" if (brief and kinds) or "no_claim" in kinds else "chat",
            next(iter(called), None),
        )


def _is_rhetorical(point: TalkingPoint, stances: list[TalkingPoint], called: list[str]) -> bool:
    """A question that cannot be placed, or that is only part of an accusation."""
    accused = [it.target for it in stances if it.act == "accuse"]
    if point.topic == "stand":
        return point.target not in called or bool(stances)
    if point.target in accused:
        return point.topic in PERSONAL and point.target not in called
    return False
