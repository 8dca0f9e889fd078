"""A clue may be put to somebody in passing: "I know all about Miss Celeste"."""

from campfire.parser.citations import NAMED, cited
from campfire.parser.defence import warning_off
from campfire.parser.line import Line
from campfire.parser.reading import Reading, Situation
from campfire_engine.mystery.moves import Ask, Show, Talk

_HOLDS_OUT = r"(look at|read|see|recognise|explain) (this|these|that|those|what i)"
_A_SECRET = NAMED + 1
"""More than one rare word, or a clue's name and some of its wording."""


def with_confrontation(
    reading: Reading, line: Line, to: str | None, situation: Situation
) -> Reading:
    """A line that holds out a clue, or quotes somebody's own to them, outweighs its questions."""
    whole, view = line.whole, situation.view
    hearer = whole.hearer.ids[0] if whole.hearer else to
    best = reading.moves[0] if reading.moves else reading.talk
    if hearer is None or reading.plain or not isinstance(best, Ask | Talk):
        return reading
    clues = {note.id: note for note in view.notebook if note.item}
    weights = {name: it for name, it in cited(whole, view).items() if name in clues}
    held_out = whole.has(_HOLDS_OUT) and next(iter(weights), None)
    if held_out and weights[held_out] >= NAMED:
        return Reading((Show(hearer, held_out, aside=line.aside),), True, reading.talk)
    if any(who.came_clean for who in view.cast if who.id == hearer):
        return reading
    for name, weight in weights.items():
        if weight >= _A_SECRET and hearer in clues[name].about:
            shows = (Show(hearer, name, aside=aside) for aside in (True, False))
            return Reading((*warning_off(hearer, view), *shows), False, reading.talk)
    return reading
