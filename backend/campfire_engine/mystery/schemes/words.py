"""Deeds in plain words: what was really done, and what could be seen of it."""

from dataclasses import replace

from campfire_engine.mystery.beats import Deed, Doing
from campfire_engine.mystery.case import Case
from campfire_engine.mystery.describe import name_of
from campfire_engine.mystery.schemes.tampering import WHAT_IS_LEFT
from campfire_engine.mystery.stage import INSPECTOR
from campfire_engine.text.grammar import fill

_TRUTH: dict[Doing, str] = {
    "press": "put a hard question to {player}",
    "challenge": "demanded to know where {target} had been",
    "deflect": "turned suspicion on {target}",
    "quarrel": "had it out with {target}",
    "pursue": "spoke up, and was not attended to",
    "aside": "took {player} aside",
    "destroy": "slipped out to {room}, to do away with {about}",
    "hide": "slipped out to {room}, to hide {about}",
    "search": "slipped out to look for something against {target}, and got as far as {room}",
    "whisper": "whispered to {target} that {about} had hated {victim}",
    "twist": "told {target}, falsely, that {about} had sworn to kill {victim}",
    "warn": "warned {target} that {about} had been talking",
    "ally": "got {target} to side against {about}",
    "lean": "blackmailed {target}, demanding that {about} be accused",
    "trade": "offered {player} {about}, for a word against {target}",
    "threaten": "threatened {player} with {about}, demanding a word against {target}",
    "appeal": "told {player} of being blackmailed by {target}, and asked for a pact",
    "plead": "guessed that {player} had it, and asked for a pact",
    "repeat": "repeated the whisper about {target} aloud",
    "obey": "turned suspicion on {target}, as agreed",
    "confront": "asked what {target} had wanted with {about}",
    "expose": "showed everyone {about}, and asked {target} to explain",
    "denounce": "denounced {target} before everyone",
    "betray": "thought better of it, and gave {target} away",
    "stall": "played ill, to put off any more questions",
    "turn": "turned against {target}",
    "destroyed": "destroyed most of it",
    "hid": "hid it next door",
    "missed": "found it already gone",
    "found": "found {about} there, and so had a hold over {target}",
    "fruitless": "came back with nothing to show for it",
    "searched": "went to search {room}",
    "pointed": "cast suspicion on {target}",
    "cornered": "asked the question that caught {target} in a lie",
    "shamed": "made {target} come clean before everyone",
    "followed": "walked in on {target}",
    "dealt": "took {target} up on it",
    "refused": "refused",
}
_WHISPERING = "{who} had a word in private with {target}, and it seemed to concern {about}."
_SIGNS: dict[Doing, str] = {
    "destroy": "{who} slipped out of the room.",
    "hide": "{who} slipped out of the room.",
    "search": "{who} slipped out of the room.",
    "destroyed": "{who} came back from tidying something away.",
    "hid": "{who} came back from tidying something away.",
    "missed": "{who} came back badly frightened.",
    "found": "{who} came back, and had a long look at {target}.",
    "fruitless": "{who} came back disappointed.",
    "whisper": _WHISPERING,
    "twist": _WHISPERING,
    "warn": _WHISPERING,
    "ally": "{who} and {target} came to some understanding about {about}.",
    "lean": "{who} said something quietly that frightened {target}.",
}
TO_THEIR_FACE: frozenset[Doing] = frozenset(
    {"whisper", "twist", "warn", "ally", "lean", "followed", "dealt", "refused"}
)
"""Hidden deeds of which the target knows."""
WITH_THE_PLAYER: frozenset[Doing] = frozenset({"trade", "threaten", "appeal", "plead"})
HIDDEN = frozenset({*_SIGNS, *TO_THEIR_FACE, *WITH_THE_PLAYER, "searched"})


def truth(case: Case, deed: Deed, you: str | None) -> str:
    return fill(f"{{who}} {_TRUTH[deed.did]}.", _slots(case, deed, you))


def as_heard(deed: Deed) -> Deed:
    """Its hearer cannot tell a twisted tale from a true one."""
    return replace(deed, did="whisper") if deed.did == "twist" else deed


def offer_unseen(case: Case, trade: Deed) -> str:
    """To the player, who is not told what is on offer."""
    slots = _slots(case, trade, trade.seat) | {"about": "a clue"}
    return fill(f"{{who}} {_TRUTH['trade']}.", slots)


def sign(case: Case, deed: Deed, you: str | None) -> str | None:
    """What the room saw of a hidden deed, if anything."""
    return fill(_SIGNS[deed.did], _slots(case, deed, you)) if deed.did in _SIGNS else None


def _slots(case: Case, deed: Deed, you: str | None) -> dict[str, str]:
    ids = {"who": deed.who, "target": deed.target, "about": deed.about, "room": deed.room}
    names = {slot: _name(case, each, you) for slot, each in ids.items() if each}
    player = _name(case, deed.seat, you)
    return names | {"player": player, "victim": case.stage.victim.called}


def _name(case: Case, subject: str, you: str | None) -> str:
    if subject == INSPECTOR != you:
        return "the Inspector"
    return name_of(case, subject, you).removeprefix(WHAT_IS_LEFT)
