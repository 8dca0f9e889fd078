"""How the killer's night ends."""

from campfire_engine.mystery.beats import Verdict
from campfire_engine.mystery.case import Ending
from campfire_engine.mystery.getaway import wording
from campfire_engine.mystery.getaway.steps import Fate
from campfire_engine.mystery.getaway.trail import Trail
from campfire_engine.text.grammar import fill

_HANGED = Ending(
    "{Sleuth} Unmasks {you}",
    "They are quite polite about it. Somebody fetches your coat. You will have leisure, from now "
    "on, to go back over the night, and you will always stop at the same place.",
)
_UNPROVEN = Ending(
    "Case Against {you} Not Proven",
    "It is not enough, and you are free to go. Nobody shakes your hand. For the rest of your "
    "life, rooms will go a little quiet when you come into them, and {sleuth} will know why.",
)
_UNSOLVED = Ending(
    "Mystery Defeats {sleuth}",
    "Morning comes, and nobody is taken away. You are thanked for having been so calm. In time "
    "it becomes a story that you tell at dinner, and you have a theory of your own.",
)
_LET_GO = Ending(
    "Case Against {name} Collapses",
    "{Name} is let go, and {sleuth} has no heart to begin again. Nobody is ever charged. You are "
    "free, and you meet {name} now and then, and it is always you who crosses the road.",
)
_ANOTHER = Ending(
    "{Name} Held for Murder",
    "{Name} is led away, still explaining. You are free, and much pitied. But the envelope is "
    "not in your hands, and you will never again hear a knock without standing up.",
)
_PERFECT = Ending(
    "{Name} Held; {you} Praised for Courage",
    "{Name} is led away, and {sleuth} thanks you for all your help. When all is quiet you "
    "open the envelope, and read it once, and tear it very small. Then you sleep like a child.",
)


def fate(trail: Trail, verdict: Verdict) -> Fate:
    if verdict.named:
        return "unproven" if verdict.escaped else "hanged"
    return "perfect" if verdict.blamed and trail.has_prize else "free"


def ending(trail: Trail, verdict: Verdict) -> Ending:
    free = _ANOTHER if verdict.blamed else _LET_GO if verdict.accused else _UNSOLVED
    by_fate = {"hanged": _HANGED, "unproven": _UNPROVEN, "free": free, "perfect": _PERFECT}
    written, slots = by_fate[fate(trail, verdict)], wording.slots(trail, verdict.accused or None)
    return Ending(fill(written.headline, slots), fill(written.text, slots))
