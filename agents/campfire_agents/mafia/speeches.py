"""Puts a player's points into their own manner of speech."""

import re
from collections.abc import Sequence

from campfire_agents.mafia import line_bank, uptake
from campfire_agents.mafia.cues import counts, cue_of
from campfire_agents.mafia.phrasing import Phrasing
from campfire_engine.core.roles import Mood
from campfire_engine.mafia.events import Spoke, Visited, VoteGiven
from campfire_engine.mafia.host import NAMED
from campfire_engine.mafia.record import PublicRecord
from campfire_engine.mafia.talk import FLIMSY, IMPRESSIONS, Ground, TalkingPoint
from campfire_engine.text.grammar import fill

_TO_THEM = {"accuse", "counter", "press", "doubt", "relent", "reassure", "deny", "correct"}
"""These are said to their target. The rest are said of them, unless their lines have `{who}`."""
_WITH_NO_GROUND = dict.fromkeys(
    ("backed", "voted_spare", "softened", "plainly_for", "spare_after_all", "will_spare"),
    "unblamed",
) | {"why_checked": "unread"}
"""What stands for a reason where none was given. For any other cue it is a hunch."""
_MOODS: dict[Mood, tuple[str, ...]] = {
    "angry": ("counter", "contest", "bristle", "correct", "likewise", "weary", "found_mafia"),
    "wary": ("accuse", "press", "doubt", "suspect", "agree", "prosecute", "dissent", "explain"),
    "afraid": ("plead", "stakes"),
    "sad": ("mourn", "regret", "farewell"),
    "amused": ("joke", "thank", "greet"),
    "shocked": ("stunned", "swayed", "torn"),
}
_WHEN_ACCUSED: dict[str, Mood] = {"anxious": "afraid", "sly": "amused", "kind": "sad"}


class SpeechWriter:
    """It reads the record as it stands before the words are said."""

    def __init__(self, phrasing: Phrasing, record: PublicRecord) -> None:
        self._phrasing = phrasing
        self._record = record
        self._person = record.company.person
        names = "|".join(re.escape(it.called) for it in self._person.values())
        self._hailing = re.compile(rf"(?<!\band)(?<!\bbut), (?:{names})(?=[.?!,])")
        self._given_with_a_vote: set[tuple[str, Ground]] = set()

    def speech(self, spoke: Spoke) -> str:
        said, before = list[str](), None
        if left := uptake.subject_left(self._record, spoke):
            said.append(self._line(spoke.seat, "moving_on", self._phrasing.about(left)))
        hailed = None
        for point in spoke.points:
            lines = self._taking_up(spoke, point, before) or self.point(
                spoke.seat, point, before, spoke.to
            )
            for line in lines:
                call = None if point.act == "narrow" else self._hailing.search(line)
                # Nobody says the name of whom they are talking to twice running.
                said.append(line.replace(call[0], "", 1) if call and call[0] == hailed else line)
                hailed = call[0] if call else hailed
            before = point
        return " ".join(said)

    def point(
        self,
        seat: str,
        point: TalkingPoint,
        before: TalkingPoint | None = None,
        to: str | None = None,
    ) -> list[str]:
        """`to` is whom they are answering."""
        cue, target, ground = cue_of(self._record, seat, point, before), point.target, point.ground
        form = line_bank.speech("anyone")[cue][0]
        you = to if "{who}" in form.lower() else target if point.act in _TO_THEM else None
        slots = self._phrasing.about(target, seat, you) | counts(self._record, seat, point)
        slots["part"] = NAMED[point.part or "villager"]
        slots["about"] = self._phrasing.about(point.about, seat, to).get("who", "")
        slots["hailed"] = self._person[point.about].called if point.about else ""
        if cue == "deny" and ground:
            return self._rebuttal(seat, point, ground, slots, alone=before is None)
        if cue == "doubt" and ground == Ground("rival", seat):
            return []  # To contest the claim has said it.
        if "{why}" in form:
            return [self._explaining(seat, cue, point, slots, to)]
        reason = []
        if ground and ground.kind != "argued" and (ground.kind, cue) != ("rival", "doubt"):
            reason = self._reason(seat, point, ground, you)
        if cue == "credit" and (before or not self._phrasing.has_unused(*self._shelves(seat, cue))):
            return reason
        if cue in ("plan_bluff", "plan_quiet") and target:
            return [self._line(seat, "meet", slots), self._line(seat, cue, slots)]
        return [self._line(seat, cue, slots), *reason]

    def vote(self, voted: VoteGiven) -> str:
        """A reason is given if it has not been heard today, or the vote is a change of mind."""
        record, seat, ground = self._record, voted.seat, voted.ground
        accused = record.accused or ""
        slots, point = self._phrasing.about(accused), TalkingPoint("suspect", accused, ground)
        turned = record.opposes if voted.verdict == "spare" else record.supports
        if voted.verdict != "abstain" and turned(seat, accused):
            return self._explaining(seat, f"{voted.verdict}_after_all", point, slots, None)
        said = [self._line(seat, voted.verdict, slots)]
        if ground and ground.kind not in FLIMSY:
            key = accused, ground
            if key not in self._given_with_a_vote and key not in record.today.aired:
                self._given_with_a_vote.add(key)
                said += self._reason(seat, point, ground, None)
        return " ".join(said)

    def kill(self, visit: Visited, proposed: str | None) -> str:
        target, slots = visit.target, self._phrasing.about(visit.target)
        if proposed == target:
            return self._line(visit.seat, "kill_agree", slots)
        slots["about"] = self._person[proposed].called if proposed else ""
        why = "kill_enemy" if self._record.opposes(target, visit.seat) else "kill_trusted"
        why = "kill_claimant" if target in self._record.claims else why
        cues = ["kill_instead" if proposed else "kill"]
        cues += [why] * self._phrasing.has_unused(*self._shelves(visit.seat, why))
        return " ".join(self._line(visit.seat, cue, slots) for cue in cues)

    def curtain(self, seat: str, *, won: bool) -> str:
        """From one of the Mafia, with no more need to pretend."""
        return self._line(seat, "gloat" if won else "unmasked", {})

    def mood(self, spoke: Spoke) -> Mood:
        act = spoke.points[0].act
        if act == "deny":
            return _WHEN_ACCUSED.get(self._person[spoke.seat].temper, "angry")
        return next((mood for mood, acts in _MOODS.items() if act in acts), "calm")

    def _taking_up(
        self, spoke: Spoke, point: TalkingPoint, before: TalkingPoint | None
    ) -> list[str]:
        """A point that opens by speaking to the reason that was just given, if there is a line."""
        found = (
            None
            if before and before.target == point.target
            else uptake.of(self._record, spoke, point)
        )
        if not (found and self._phrasing.has_unused(found[1])):
            return []
        slots = self._phrasing.about(point.target) | {"about": self._person[found[0]].called}
        said, ground = [self._phrasing.line(slots, found[1])], point.ground
        if point.act in ("will_hang", "will_spare"):
            said += self.point(spoke.seat, point, before, spoke.to)
        elif ground and point.act == "agree":
            said.append(self._explaining(spoke.seat, "besides", point, slots, found[0]))
        elif ground and ground.kind not in ("thin", "hunch"):
            you = point.target if point.act in _TO_THEM else None
            said += self._reason(spoke.seat, point, ground, you, found[0])
        return said

    def _explaining(
        self, seat: str, cue: str, point: TalkingPoint, slots: dict[str, str], to: str | None
    ) -> str:
        """One sentence, with the reason as a clause of it."""
        phrasing, clauses = self._phrasing, line_bank.because()
        target, ground = point.target, point.ground
        kind = ground.kind if ground else _WITH_NO_GROUND.get(cue, "hunch")
        accused = (it.hostile and it.target == target for it in self._record.sides)
        kind = "unaccused" if kind == "unblamed" and not any(accused) else kind
        kind = (
            "likelier"
            if kind in ("unblamed", "unaccused") and target in self._record.claims
            else kind
        )
        other = ground.other if ground else None
        shade = "mine" if other == seat else self._person[seat].bonds.get(target or "")
        clause = phrasing.pick(clauses.get(f"{kind}_{shade}") or clauses[kind])
        line = phrasing.pick(*self._shelves(seat, cue))
        if "{who}" in line.partition("{why}")[2]:
            # They have not been named yet, so a pronoun would be anybody.
            clause = re.sub(r"\{(he|him)\}", "{who}", clause, count=1)
        line = line.replace("{why}", clause)
        return fill(
            line, slots | phrasing.other(other, seat, None if other in self._record.dead else to)
        )

    def _reason(
        self,
        seat: str,
        point: TalkingPoint,
        ground: Ground,
        you: str | None,
        hailed: str | None = None,
    ) -> list[str]:
        """One sentence, or none for a slight reason whose lines have all been heard."""
        phrasing, reasons, act = self._phrasing, line_bank.reasons(), point.act
        subject = {"credit": seat, "correct": point.about}.get(act, point.target)
        slots = phrasing.about(subject, seat, you) | phrasing.other(
            ground.other, seat, you or hailed
        )
        if act == "correct":
            slots["he"] = slots["he" if subject == seat else "name"]
            slots["spoken"] = counts(self._record, subject or seat, point)["spoken"]
            return [phrasing.line(slots, reasons.corrections[ground.kind])]
        own = line_bank.characters().get(subject or "")
        if ground.kind == "trade" and own and phrasing.has_unused((own.jibe,)):
            return [phrasing.pick((own.jibe,))]
        if act == "relent" and self._record.today.aired.get((subject, ground)) == subject:
            return [self._line(seat, "granted", slots)]
        shade = "mine" if ground.other == seat else "dead" * (ground.other in self._record.dead)
        shade = shade or self._person[seat].bonds.get(subject or "", "")
        shelves: list[Sequence[str]] = [reasons.grounds.get(f"{ground.kind}_{shade}", ())]
        if not shelves[0] or ground.kind in FLIMSY:
            shelves = [
                self._voiced(seat, f"ground_{ground.kind}"),
                *shelves,
                reasons.grounds[ground.kind],
            ]
        worn = ground.kind in FLIMSY and not phrasing.has_unused(*shelves)
        return [] if worn else [phrasing.line(slots, *shelves)]

    def _rebuttal(
        self, seat: str, point: TalkingPoint, ground: Ground, slots: dict[str, str], *, alone: bool
    ) -> list[str]:
        phrasing, own = self._phrasing, line_bank.characters().get(seat)
        if ground.kind == "trade" and own and phrasing.has_unused((own.retort,)):
            return [phrasing.pick((own.retort,))]
        other = phrasing.other(ground.other, seat, point.target) | {"name": slots["name"]}
        shelves = (
            self._voiced(seat, f"rebut_{ground.kind}"),
            line_bank.reasons().rebuttals[ground.kind],
        )
        answer = phrasing.line(other, *shelves)
        # Nobody begins by denying what the whole table saw them do.
        deniable = ground.kind in (*FLIMSY, *IMPRESSIONS) and not self._record.accused
        if (
            alone
            and deniable
            and not any(it[:2] == (seat, "deny") for it in self._record.today.made)
        ):
            return [self._line(seat, "deny", slots), answer]
        return [answer]

    def _line(self, seat: str, cue: str, slots: dict[str, str]) -> str:
        return self._phrasing.line(slots, *self._shelves(seat, cue))

    def _shelves(self, seat: str, cue: str) -> list[Sequence[str]]:
        character = line_bank.characters().get(seat)
        own = (character.lines[cue],) if character and cue in character.lines else ()
        return [own, self._voiced(seat, cue), line_bank.speech("anyone")[cue]]

    def _voiced(self, seat: str, cue: str) -> Sequence[str]:
        return line_bank.speech(self._person[seat].diction).get(cue, ())
