"""One player's view of the others, for the length of one decision."""

from collections.abc import Iterable
from functools import cached_property, lru_cache

from campfire_engine.core.rng import Rng
from campfire_engine.mafia import grounds, history
from campfire_engine.mafia.odds import Likelihoods, PublicOdds
from campfire_engine.mafia.table import SeatKnowledge
from campfire_engine.mafia.talk import Ground, Stroke, TalkingPoint

DOOMED = 0.6
"""A partner whom the town would put above this is given up."""
_COVER = {"kind": 0.4, "anxious": 0.5, "fiery": 0.6, "stern": 0.8, "sly": 1.0}
"""What is left of a partner's odds when one of the Mafia is choosing whom to blame."""
_LEANINGS = (0.75, 0.85, 1, 1, 1.15, 1.35)
_BEYOND_DOUBT = 0.8
_FRAMED = 1.6
_CLOSE_ENOUGH = 0.7
_CAUGHT_LYING = 20
"""How much it tells against a claimant, to somebody who knows their claim to be false."""
_NEARLY_NEVER = 1e-4
_NOTICED_BY = {
    "eager": (),
    "retaliated": ("sly", "kind"),
    "echoed": ("sly", "stern", "fiery"),
    "hedged": ("fiery", "stern", "sly"),
    "snobbish": ("fiery", "kind", "anxious"),
    "partial": ("stern", "sly", "anxious"),
}
"""Slight things, which it takes a certain temper to bring up."""
_WHIMS = frozenset(grounds.PREJUDICES.values())
_PREJUDICES = (Ground("trade"), Ground("feud"), Ground("manner"))
_IN_GOOD_COMPANY = frozenset({"baseless", "eager", "retaliated", *_WHIMS})
_ON_ANOTHERS_WORD = ("reported", "cleared", "rival")


class Mind:
    def __init__(self, known: SeatKnowledge) -> None:
        self.known = known
        self.record = record = known.record
        self.seat = known.seat
        self.mafia = known.part == "mafia"
        self.me = record.company.person[known.seat]
        self.others = [who for who in record.living if who != known.seat]
        self.stubborn = self.me.temper in ("stern", "fiery")
        self._charges: dict[str, list[Ground]] = {}
        self.average = record.mafia_left / len(self.others)
        self.odds = _apparent(known)
        """That each is Mafia. The Mafia shelter a partner for as long as that can be done."""
        for who in known.partners:
            fingers = sum(it == who for it in record.today.nominations.values())
            if self.odds[who] < DOOMED and 2 * fingers <= len(record.living):
                self.odds[who] *= _COVER[self.me.temper]
        if known.scapegoat and record.day == 1:
            self.odds[known.scapegoat] *= _FRAMED
        self.ranked = sorted(self.others, key=self.odds.__getitem__, reverse=True)
        """The others, from the most suspected."""

    @cached_property
    def rng(self) -> Rng:
        record = self.record
        return Rng(record.company.lot, self.seat, len(record.speeches), len(record.dead))

    def suspects(self, who: str) -> bool:
        return (
            self.odds[who] > self.average * 1.08
            and self.ranked.index(who) <= self.record.mafia_left
        )

    def would_cast_out(self, who: str) -> bool:
        """If they are near enough to their own first choice. Their own word binds them a little."""
        record = self.record
        others = (self.odds[it] for it in self.others if it not in record.today.tried)
        bar = _CLOSE_ENOUGH * min(max(others), 0.75) * (0.8 if record.today.tried else 1)
        if self.seat in record.today.accusers.get(who, ()):
            bar *= 0.75
        if self.would_wait_on(who):
            return False
        if record.supports(who, self.seat):
            bar *= 1.1
        if self.mafia and record.last_chance:
            # One more of the town wins the game, and there is no more need for cover.
            return who not in self.known.partners or self.odds[who] > 0.8
        return self.odds[who] >= bar

    def would_wait_on(self, who: str) -> bool:
        """If a claimant has asked for a night to prove it, and the town can afford one."""
        record = self.record
        asked = (who, "overnight") in record.today.excuses and who in record.claims
        return asked and not record.last_chance and self.odds[who] < _BEYOND_DOUBT

    def trusts(self, who: str) -> bool:
        return self.odds[who] < self.average * 0.85

    def prime_suspect(self, *but: str | None) -> str | None:
        return next((who for who in self.ranked if who not in but), None)

    def has_said(self, act: Stroke, target: str | None = None) -> bool:
        """Today."""
        return (self.seat, act, target) in self.record.today.made

    def has_answered(self, charge: Ground) -> bool:
        """Today."""
        own = (it for it in history.today(self.record) if it.seat == self.seat)
        return any(it.act == "deny" and it.ground == charge for said in own for it in said.points)

    def anybody_has_said(self, act: Stroke, target: str | None) -> bool:
        made = self.record.today.made
        return any((who, act, target) in made for who in self.record.living)

    def charges(self, who: str) -> list[Ground]:
        """What they could hold against somebody with a straight face."""
        if who not in self._charges:
            self._charges[who] = self._weigh_charges(who)
        return self._charges[who]

    def _weigh_charges(self, who: str) -> list[Ground]:
        found = grounds.charges(self.record, who)
        if self.record.reports.get(who, {}).get(self.seat):
            found.insert(0, Ground("slandered"))
        if not found:
            return found
        own = self.record.charges[self.seat]
        own = [
            *own,
            *(Ground("ousted_innocent", it.other) for it in own if it.kind == "led_innocent"),
        ]
        temper = self.me.temper
        noticed = [it for it in found if temper in _NOTICED_BY.get(it.kind, (temper,))]
        if self.record.day == 1:
            noticed = [it for it in noticed if it.kind not in _WHIMS or self._may_blame(who, it)]
        # It is no mark against somebody, to have done so to one whom they suspect themselves.
        noticed = [
            it
            for it in noticed
            if it.kind not in _IN_GOOD_COMPANY
            or not self.record.opposes(self.seat, it.other or who)
        ]
        found = [it for it in self._credible(who, noticed) if it not in own]
        # That there are two claims says nothing of which is false.
        return sorted(found, key=lambda it: it.kind == "rival" and it.other != self.seat)

    def _may_blame(self, who: str, whim: Ground) -> bool:
        """Not if they have accused on a whim too, or the same has been said of somebody else."""
        record = self.record
        return not any(it.kind in _WHIMS for it in record.charges[self.seat]) and not any(
            it.kind == whim.kind and of != who for of, it in record.today.aired
        )

    def credits(self, who: str) -> list[Ground]:
        return self._credible(who, grounds.credits(self.record, who))

    def new_charge(self, who: str) -> Ground | None:
        return self._unaired(who, self.charges(who))

    def new_charges(self, who: str) -> list[Ground]:
        return [it for it in self.charges(who) if (who, it) not in self.record.today.aired]

    def new_credit(self, who: str) -> Ground | None:
        return self._unaired(who, self.credits(who))

    def against(self, act: Stroke, who: str) -> TalkingPoint:
        """With a reason that nobody has given today, or the best old one, or what is left."""
        charges = self.charges(who)
        ground = self._unaired(who, charges)
        if not charges:
            ground = self._prejudice_against(who)
        return TalkingPoint(act, who, ground or charges[0])

    def in_favour(self, act: Stroke, who: str) -> TalkingPoint:
        ground = self.new_credit(who) or next(iter(self.credits(who)), None)
        if not ground and who in self.me.likes:
            ground = self._unaired(who, [Ground("fond")])
        elif (
            not ground
            and self.record.today.accusers.get(who)
            and not grounds.charges(self.record, who)
        ):
            ground = self._unaired(who, [Ground("thin")])
        return TalkingPoint(act, who, ground)

    def opinion(self, who: str, listener: str) -> TalkingPoint:
        facing = who == listener
        if self.suspects(who):
            return self.against("accuse" if facing else "suspect", who)
        if self.trusts(who):
            return self.in_favour("reassure" if facing else "trust", who)
        if facing:
            return TalkingPoint("undecided", who)
        return TalkingPoint("unsure", who, next(iter(self.charges(who)), None))

    def stand(self, listener: str) -> TalkingPoint:
        """Whom they suspect most. They keep to a name that they have given, if it is still near."""
        said = (it for it in self.ranked[:2] if self.seat in self.record.today.accusers.get(it, ()))
        unsaid = (
            it for it in self.ranked if self.seat not in self.record.today.defenders.get(it, ())
        )
        who = next(said, None) or next(unsaid, self.ranked[0])
        return self.against("accuse" if who == listener else "suspect", who)

    def elsewhere(self, act: Stroke, *but: str) -> list[TalkingPoint]:
        """Whom they would look at instead, if they have something new to say of them."""
        who = self.prime_suspect(*but)
        if who and self.suspects(who) and (ground := self.new_charge(who)):
            return [TalkingPoint(act, who, ground)]
        return []

    def _prejudice_against(self, who: str) -> Ground:
        record = self.record
        if (given := record.stances[self.seat].get(who)) and given.ground in _PREJUDICES:
            return Ground("hunch")
        left = [Ground("feud")] * (who in self.me.dislikes)
        if record.day == 1:
            left += [Ground("trade"), Ground("manner")]
            left = self.rng.shuffled(left[:2]) + left[2:]
        elif self.ranked[0] == who:
            left.append(Ground("elimination"))
        # Nobody gives a kind of reason that the table has just scorned.
        scorned = {it.kind for _, it in record.today.aired}
        left = [it for it in left if grounds.PREJUDICES.get(it.kind) not in scorned]
        return self._unaired(who, left) or Ground("hunch")

    def _unaired(self, who: str, found: Iterable[Ground]) -> Ground | None:
        aired = self.record.today.aired
        return next((it for it in found if (who, it) not in aired), None)

    def _credible(self, who: str, found: list[Ground]) -> list[Ground]:
        """Nobody cites a claimant whom they take for a liar."""
        if self.seat in self.record.claims and grounds.is_exposed(self.record, self.seat):
            found = [it for it in found if it.other != self.seat]
        return [
            it
            for it in found
            if it.kind not in _ON_ANOTHERS_WORD
            or self.odds[it.other or ""] <= (self.odds[who] if it.kind == "rival" else 0.45)
        ]


def _apparent(known: SeatKnowledge) -> dict[str, float]:
    """The Mafia work out what they would think if they were honest."""
    record, odds, seat = known.record, known.record.odds, known.seat
    private, mafia = _prejudice(odds, seat), known.part == "mafia"
    story = record.claims.get(seat) if mafia else known.part
    for who, guilty in (record.reports.get(seat, {}) if mafia else known.findings).items():
        private = private * odds.given(who, *((1, _NEARLY_NEVER) if guilty else (_NEARLY_NEVER, 1)))
    for who, part in record.claims.items():
        if who != seat and (part == story or record.reports.get(who, {}).get(seat)):
            private = private * odds.given(who, _CAUGHT_LYING)
    return odds.of_each(private)


@lru_cache(maxsize=64)
def _prejudice(odds: PublicOdds, seat: str) -> Likelihoods:
    """Their own innocence, their old quarrels and friendships, and a first impression of each."""
    company = odds.company
    me, rng = company.person[seat], Rng(company.lot, "leanings", seat)
    private = odds.given(seat, _NEARLY_NEVER)
    for who in company.ids:
        tie = 1.2 if who in me.dislikes else 0.8 if who in me.likes else 1
        private = private * odds.given(who, rng.pick(_LEANINGS) * tie)
    return private
