"""Whom a speech is for and against, and the reasons that it gives."""

import re
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from campfire.mafia.reading.clauses import SpokenClause
from campfire.mafia.reading.cues import ME, cues, plain
from campfire.mafia.reading.features import tone
from campfire.mafia.reading.meanings import ClauseAct, Meanings
from campfire.mafia.reading.names import NameMasks
from campfire_engine.mafia import history
from campfire_engine.mafia.record import PublicRecord
from campfire_engine.mafia.talk import Ground

SURE = 0.55
"""With lower odds than this a side is not held against the speaker, and they are asked."""
_SURE_OF_NOBODY = 0.75
"""For a clause that does not say whom it is about."""
_SURE_OF_REASON = 0.4
_OUTRIGHT = 2


class SidesTaken:
    def __init__(self, record: PublicRecord, masks: NameMasks, meanings: Meanings) -> None:
        self._record, self._masks, self._meanings = record, masks, meanings
        self.subjects: list[str] = []
        """Of the last clause that had any."""
        self.leaning = defaultdict[str, float](float)
        """Above nothing is against them."""
        self.reasons: dict[tuple[str, bool], Ground] = {}
        """For each player, and whether it is against them."""
        self._adrift: list[SpokenClause] = []
        self.plainly: set[str] = set()
        """Those who were judged in so many words, and not only remarked on."""

    def read(self, clause: SpokenClause, you: str | None) -> None:
        act, hostile = clause.act, clause.act.kind == "accuse"
        subjects = self.subjects_of(clause, you) or self.subjects
        if not subjects:
            self._adrift.append(clause)
            return
        self.subjects = subjects
        # "Bev is clear, because Tito went for her" has a deed in it, but says what it means.
        if (
            re.search(
                rf"{self._masks.mask(subjects[0])} (is|are) (clear|clean|innocent)", clause.text
            )
            and act.detail
        ):
            hostile, act = False, replace(act, detail="record" if hostile else act.detail)
        for who in subjects:
            if clause.text.startswith("but ") and act.odds > SURE:
                self.leaning[who] = 0
            # A verdict in so many words outweighs a remark on what somebody did.
            outright = not act.detail and tone(plain(clause.text)) == (1 if hostile else -1)
            self.leaning[who] += (1 if hostile else -1) * act.odds * (_OUTRIGHT if outright else 1)
            if not act.detail and act.odds > SURE:
                self.plainly.add(who)
            if ground := self._reason(clause.text, act, who, subjects):
                held = self.reasons.get((who, hostile))
                if held is None or held.kind == "argued":
                    self.reasons[who, hostile] = ground
                if ground.kind == "paired" and ground.other and act.odds > SURE:
                    self.leaning[ground.other] = self.leaning[ground.other] or act.odds
                    self.reasons.setdefault((ground.other, True), Ground("paired", who))

    def conclude(self, said: Sequence[SpokenClause], you: str | None) -> None:
        """Places the clauses that named nobody, and finds reasons that take two to tell."""
        idle = not any(self._masks.named(it.text) for it in said)
        for clause in self._adrift if not self.leaning else ():
            self.subjects = list(clause.called)
            if not self.subjects and idle and you and clause.act.odds > _SURE_OF_NOBODY:
                self.subjects = [you]
            if self.subjects:
                self.read(clause, you)
        for who, lean in self.leaning.items():
            held = self.reasons.get((who, True))
            if lean > 0 and len(said) > 1 and (held is None or held.kind == "argued"):
                text = " , ".join(it.text for it in said if it.act.kind not in ("ask", "deny"))
                act = self._meanings.act(text)
                if (
                    act.kind == "accuse"
                    and len(self.leaning) == 1
                    and (ground := self._reason(text, act, who, [who]))
                ):
                    self.reasons[who, True] = ground

    def second(self, ally: str, seat: str, on: str | None = None) -> bool:
        """To agree with somebody is to take the side that they last took, if they have one."""
        side = history.last_side(self._record, ally, on, living=True)
        if side is None or side.target == seat:
            return False
        self.leaning[side.target] += 1 if side.hostile else -1
        self.plainly.add(side.target)
        self.subjects = [side.target]
        self.reasons.setdefault((side.target, side.hostile), side.ground or Ground("argued"))
        return True

    def subjects_of(self, clause: SpokenClause, you: str | None) -> list[str]:
        """The name, list of names or "you" that the clause is about. The living come first."""
        text, grammar = clause.text, cues().grammar
        listeners = list(clause.called) or ([you] if you else [])
        if clause.called and grammar.doing.search(text):
            return listeners
        # A deed is the listener's if "you" comes before any name.
        if clause.act.detail and clause.called and re.match(r"[^@]*\byou\b(?! know| see)", text):
            return listeners
        lists = (self._masks.named(it[0]) for it in grammar.names.finditer(text))
        candidates = {self._masks.mask(it[0]): it for it in lists}
        living = {it: who for it, who in candidates.items() if who[0] in self._record.living}
        if clause.says_you and listeners:
            living["you"] = listeners
        candidates = living or candidates
        if len(candidates) < 2:
            return next(iter(candidates.values()), [])
        return candidates[max(candidates, key=lambda it: self._subject_odds(text, it))]

    def _subject_odds(self, text: str, word: str) -> float:
        odds = self._meanings.role(text, word)
        return odds["subject"] / (odds["subject"] + odds["mentioned"])

    def _reason(self, text: str, act: ClauseAct, who: str, subjects: list[str]) -> Ground | None:
        if not act.detail:
            return None
        others = [it for it in self._masks.named(text) if it not in subjects]
        if act.detail_odds < _SURE_OF_REASON:
            return Ground("argued", next(iter(others), None))
        if act.detail == "paired":
            others = [it for it in (*subjects, *others) if it != who]
        elif act.detail in ("accused", "unfounded") and ME in text.split():
            others.append(self._masks.unmask(ME))
        kind: Any = act.detail
        return Ground(kind, next(iter(others), None))
