"""In a cozy case, puts a line into the words that the parser knows, which are those of murder."""

import re

from campfire_engine.mystery.stage import Stage

_TOOK = "took|stole|pinched|nicked|swiped|snatched|grabbed|taken|stolen|ate|eaten|kidnapped"
_TAKE = "take|steal|pinch|nick|swipe|snatch|grab|eat|kidnap"
_TAKEN = "taken|stolen|pinched|nicked|swiped|snatched|eaten|kidnapped"
_PHRASES = {
    rf"(?:{_TOOK}|made off with|ran off with) THING": "killed the victim",
    rf"(?:{_TAKE}|make off with|run off with) THING": "kill the victim",
    r"(?:taking|stealing|pinching|eating) THING": "killing the victim",
    r"who (?:has|has got|'s got) THING": "who killed the victim",
    rf"(?:THING|it) ((?:was|got|get|been|really) )*(?:{_TAKEN})": r"the victim \1killed",
    r"(?:THING|it) (?:go missing|disappear|vanish)": "the victim die",
    r"(?:THING|it) (?:went missing|disappeared|vanished)": "the victim died",
    rf"(?:{_TOOK}) it(?= *(?:[.,?!]|$)| (?:at|and|because|then|did|didn't)\b)": "killed the victim",
    rf"(?<=you )(?:{_TAKE}) it(?= *(?:[.,?!]|$))": "kill the victim",
    r"thief|theif|robber|burglar": "killer",
    r"theft|robbery": "murder",
    r"robbed": "killed",
    r"pinky (?:promise|swear)": "let's make a pact",
}


def as_murder(line: str, stage: Stage) -> str:
    """ "Who took the cake?" is "who killed the victim?"."""
    if (thing := stage.victim.robbed_of) is None:
        return line
    names = sorted((thing.name.removeprefix("the "), *thing.also), key=len, reverse=True)
    # "The cake tin" is something else.
    named = (
        rf"(?:(?:the|that|this|her|his|their|our|\w+'s) )?(?:{'|'.join(map(re.escape, names))})"
        r"(?! (?:tin|box|stand|case|plate|cage|lead|basket)\b)"
    )
    for phrase, wording in _PHRASES.items():
        pattern = rf"\b(?:{phrase.replace('THING', named)})\b"
        line = re.sub(pattern, wording, line, flags=re.IGNORECASE)
    return line
