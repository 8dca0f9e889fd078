"""How likely each set of players is to be the Mafia, by Bayes' rule over all that is public.

There are at most 220 such sets, so every one is kept. A vote to spare somebody is likelier if
both are Mafia, and so tells against the voter on the day that the other is unmasked.
"""

from collections.abc import Mapping
from functools import cache
from itertools import combinations

import numpy as np
from numpy.typing import NDArray

from campfire_engine.mafia.deal import Gathering, Part
from campfire_engine.mafia.events import PlayerOut

Likelihoods = NDArray[np.float64]

_BETWEEN = {
    # How likely the deed is from the town to the town, the town to the Mafia, the Mafia to the
    # town, and the Mafia to their own.
    "accused": (1, 1.15, 1.05, 0.55),
    "showed_cause": (1, 1.25, 1, 0.9),
    "staked": (1, 1.4, 0.85, 0.6),
    "vouched": (1, 0.82, 0.95, 1.3),
    "showed_merit": (1, 0.85, 1, 1),
    "nominated": (1, 1.1, 1.1, 0.45),
    "guilty": (1, 1.05, 1.3, 0.7),
    "spare": (1, 0.9, 0.6, 1.8),
    "abstain": (1, 1, 0.9, 1.4),
}
_ALONE = {
    # How much likelier it is of the Mafia than of the town.
    "answered": 0.9,
    "showed_credit": 0.85,
    "cop_trusted": 0.6,
    "dodged": 1.25,
    "fished": 1.5,
    "misquoted": 1.3,
    "named_by_victim": 1.4,
    "lost_wager": 1.7,
    "unclaimed": 2,
    "confessed": 12,
}
_MAFIA_BLUFF = 0.16
_TOWN_BLUFF = 0.01
_STEPS = 10_000
_HOLDER_SILENT = 0.5
_DOUBTED_REPORT = 0.002


@cache
def _worlds(players: int, mafia: int) -> NDArray[np.bool_]:
    """A row for each way that the Mafia could be seated."""
    return np.array(
        [[n in it for n in range(players)] for it in combinations(range(players), mafia)]
    )


@cache
def _pair(players: int, mafia: int, one: int, other: int, deed: str) -> Likelihoods:
    worlds = _worlds(players, mafia)
    likelihoods: Likelihoods = np.array(_BETWEEN[deed])[2 * worlds[:, one] + worlds[:, other]]
    return likelihoods


@cache
def _single(players: int, mafia: int, one: int, if_mafia: float, if_town: float) -> Likelihoods:
    return np.where(_worlds(players, mafia)[:, one], float(if_mafia), float(if_town))


class PublicOdds:
    def __init__(self, company: Gathering) -> None:
        self.company = company
        self._size = len(company.players), company.mafia
        self._place = {who: n for n, who in enumerate(company.ids)}
        self._worlds = _worlds(*self._size).astype(float)
        self._deeds = np.ones(len(self._worlds))
        self._claims = np.ones(len(self._worlds))
        self._weights: Likelihoods | None = None

    def given(self, who: str, if_mafia: float, if_town: float = 1) -> Likelihoods:
        """One player's private evidence about somebody, to be passed to `of_each`."""
        return _single(*self._size, self._place[who], if_mafia, if_town)

    def of_each(self, private: Likelihoods) -> dict[str, float]:
        """The chance that each player is Mafia."""
        if self._weights is None:
            self._weights = self._worlds * (self._deeds * self._claims)[:, None]
        shares = private.dot(self._weights).tolist()
        scale = _STEPS * self._size[1] / sum(shares)
        # Rounded, so that a last digit that differs between machines decides nothing.
        rounded = [int(share * scale + 0.5) / _STEPS for share in shares]
        return dict(zip(self._place, rounded, strict=True))

    def weigh(self, who: str, deed: str) -> None:
        self._update(self.given(who, _ALONE[deed]))

    def weigh_pair(self, one: str, other: str, deed: str, *, undo: bool = False) -> None:
        likelihoods = _pair(*self._size, self._place[one], self._place[other], deed)
        self._update(1 / likelihoods if undo else likelihoods)

    def reveal(self, who: str, *, mafia: bool) -> None:
        self._update(self.given(who, mafia, not mafia))

    def weigh_claims(
        self,
        claims: Mapping[str, Part],
        reports: Mapping[str, Mapping[str, bool]],
        dead: Mapping[str, PlayerOut],
    ) -> None:
        """At most one claimant to a part is honest, and an honest Cop's reports are all true."""
        self._claims, self._weights = np.ones(len(self._worlds)), None
        for part in dict.fromkeys(claims.values()):
            claimants = [who for who in claims if claims[who] == part]
            lying = {who: self._lying(who, part) for who in claimants}
            all_lying = np.prod(list(lying.values()), axis=0)
            holder = next((who for who, died in dead.items() if died.part == part), None)
            dealt = part == "cop" or self.company.doctor
            # If all are lying, the real one has kept silent.
            weights = all_lying * (
                _HOLDER_SILENT if holder is None else holder not in claimants or 1e-6
            )
            for who in claimants:
                if dealt and (who == holder or (holder is None and who not in dead)):
                    honest = self.given(who, 0)
                    for target, mafia in reports.get(who, {}).items():
                        odds = (1, _DOUBTED_REPORT) if mafia else (_DOUBTED_REPORT, 1)
                        honest = honest * self.given(target, *odds)
                    # A liar could as well have given the other result, but a Cop could not.
                    luck = 0.5 ** len(reports.get(who, {}))
                    weights = weights + all_lying / lying[who] * honest / luck
            self._claims *= weights

    def _update(self, likelihoods: Likelihoods) -> None:
        self._deeds *= likelihoods
        self._weights = None

    def _lying(self, who: str, part: Part) -> Likelihoods:
        """There are several who could have told the lie, and one who could have told the truth."""
        known = self.company.reputations.get(who)
        habit = known.bluffing if known and part == "cop" else 0
        town = self._size[0] - self._size[1]
        return self.given(who, max(_MAFIA_BLUFF, habit) * town, max(_TOWN_BLUFF, habit) * town)
