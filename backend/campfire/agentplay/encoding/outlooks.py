"""A scheming suspect's side of the game: what they know as arrays, and their intents as indices."""

from typing import get_args

import numpy as np

from campfire.agentplay.encoding.features import MOST, Arrays
from campfire.agentplay.encoding.slots import SIZES
from campfire_engine.mystery.facts import Absent, Admission, Exposes, Motive
from campfire_engine.mystery.game import Game
from campfire_engine.mystery.plans import Aim, Intent, Outlook
from campfire_engine.mystery.state import TICKS
from campfire_engine.mystery.traits import HOSTILE, Temper

AIMS: tuple[Aim, ...] = get_args(Aim)
_TEMPERS: tuple[Temper, ...] = get_args(Temper)
_NOBODY = SIZES["people"]
INTENTS = (len(AIMS), _NOBODY + 1, _NOBODY + 1)
"""By aim, target and the third person that it is about. The last slot is for nobody."""
_HEARD = (Absent, Admission, Exposes, Motive)
_STANDING = ("you", "detective", "suspected", "fond", "hostile")
OUTLOOK_SHAPES: dict[str, tuple[int, ...]] = {
    "game": (1 + len(_TEMPERS),),
    "people": (SIZES["people"], len(_STANDING) + len(_HEARD)),
    "provoked": (int(np.prod(INTENTS)),),
}


def intents(game: Game, options: tuple[Intent, ...]) -> dict[int, Intent]:
    slot: dict[str | None, int] = {who: n for n, who in enumerate(game.case.stage.person)}

    def index(it: Intent) -> int:
        at = AIMS.index(it.aim), slot.get(it.target, _NOBODY), slot.get(it.about, _NOBODY)
        return int(np.ravel_multi_index(at, INTENTS))

    return {index(it): it for it in options}


def outlook_features(game: Game, seen: Outlook) -> Arrays:
    """Of the entries, only those that this suspect has heard or been shown are counted."""
    stage, you = game.case.stage, seen.person
    known = (entry for entry, kept in game.state.records.items() if you in kept.known_by)
    heard = [(type(f), f.person) for entry in known for f in entry.facts if isinstance(f, _HEARD)]
    arrays = {name: np.zeros(shape, np.float32) for name, shape in OUTLOOK_SHAPES.items()}
    arrays["game"][:] = 1 - game.state.ticks / TICKS, *(it == seen.temper for it in _TEMPERS)
    for n, who in enumerate(stage.person):
        tie = stage.tie(you, who)
        hostile = tie is not None and tie.bond in HOSTILE
        doubt, fond = seen.suspicion.get(who, 0) / 10, tie is not None and not hostile
        counts = (heard.count((kind, who)) for kind in _HEARD)
        row = who == you, who == game.seat, doubt, fond, hostile, *counts
        arrays["people"][n] = np.clip(row, 0, MOST)
    arrays["provoked"][list(intents(game, seen.provoked))] = 1
    return arrays
