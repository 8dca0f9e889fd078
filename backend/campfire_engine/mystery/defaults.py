"""Endings and inquiries for a case that has none of its own."""

from campfire_engine.mystery.beats import Verdict
from campfire_engine.mystery.case import Case, Ending
from campfire_engine.mystery.stage import INSPECTOR, Inquiry, Stage
from campfire_engine.mystery.traits import InquiryKind, Outcome
from campfire_engine.text.grammar import fill, person_slots

_INQUIRIES: dict[InquiryKind, Inquiry] = {
    "trace": Inquiry("Trace their movements", "You have the movements followed, step by step."),
    "watch": Inquiry("Check the watch on a door", "You ask who was seen to come and go."),
    "lab": Inquiry("Have the body examined", "The expert will not be hurried, but does report."),
    "prints": Inquiry(
        "Follow up a clue", "You have it asked about, high and low, to see whom it fits."
    ),
    "witness": Inquiry("Call an alibi witness", "You send for a witness, and the reply is brief."),
}

TOO_LATE = (
    "You were right, for all the good that it does you. The truth is told only once, long "
    "afterwards, to an empty room."
)
"""Leads into the confession when the player has named the killer and been arrested."""

_ENDINGS: dict[Outcome, Ending] = {
    "triumph": Ending(
        "{name} Unmasked by {you}",
        "You named {name}, and you were right. People ask how you did it, and you tell the story "
        "well, with one small omission. Nobody ever notices the join.",
    ),
    "exposed": Ending(
        "{you} Finds Killer, and Is Found Out",
        "You were right about {name}, and you walk free. But your own secret travels with the "
        "story, wherever it is told. Some days it seems a fair price.",
    ),
    "martyr": Ending(
        "{you} Held, Still Accusing {name}",
        "You said it was {name}, and it was, and they take you away regardless. You still have "
        "your secret. You will have a great deal of quiet in which to enjoy it.",
    ),
    "ruined": Ending(
        "Disgraced {you} Charged with Murder",
        "You told them the truth about {name}, but they had the truth about you, and preferred "
        "it. You are led away with nothing left to hide. Being right turns out to be thin company.",
    ),
    "unsolved": Ending(
        "Questions Linger as {you} Goes Free",
        "You leave with your freedom and your secret, having accused someone who never killed "
        "anyone. You will think of the question you should have asked, usually just as you are "
        "falling asleep.",
    ),
    "wasted": Ending(
        "{you} Found Out, and Names the Wrong Suspect",
        "Your secret is out, with nothing to show for it. You accused an innocent while {name} "
        "stood by and listened. You are free to go, and nobody asks you to stay.",
    ),
    "scapegoat": Ending(
        "Silent {you} Arrested",
        "You pointed the wrong way, and the room pointed at you. You still have your secret, and "
        "nobody to keep it from. {name} is kind enough to look sorry.",
    ),
    "disaster": Ending(
        "{you} Exposed, Discredited and Arrested",
        "You have lost your secret, wronged an innocent and been arrested for murder. {name}, "
        "who did it, could hardly have asked more of a friend.",
    ),
}

_HUNCHES: dict[Outcome, str] = {
    "triumph": "{name} Confesses After a Lucky Guess",
    "exposed": "{you} Guesses Right, and Is Found Out",
}
"""Headlines for a killer caught with no proof, since a case's own may say that it was solved."""

_CORNERED = "{name} Confesses as Alibi Falls"
_MERCY = Ending(
    "No Answer to the Riddle of {victim}",
    "By morning you all have the same story. It is a dull one, with a stranger in it, and it is "
    "believed. It was the cleverest night of your life, and you can never tell a soul. But once a "
    "year something small comes for you, with no name on it, and you know that {name} is well.",
)
_COZY_MERCY = Ending(
    "It Was There All Along, Says Everybody",
    "It is put back so neatly that {victim} begins to wonder whether it was ever gone. Nobody "
    "says a word. The next day {name} saves you the best seat, and goes on doing so for years.",
)

_CASE_CLOSED = Ending(
    "Inspector Names {name}",
    "You write the name at the foot of your report, and blot it. The others are free to go home, "
    "and to live with what they have learned of each other.",
)
_CASE_GUESSED = Ending(
    "Inspector's Hunch Pays Off",
    "You had the name and not the proof, and it is as well that {name} did not ask to see it. "
    "Your report is a short one. The confession takes up most of it.",
)
_CASE_BOTCHED = Ending(
    "Inspector's Case Collapses",
    "Your case falls apart within the week, and by then {name} is a long way off. You keep the "
    "file in your own desk, and you know it by heart.",
)

_OUTCOMES: dict[tuple[bool, bool, bool], Outcome] = {
    (True, True, True): "triumph",
    (True, True, False): "exposed",
    (True, False, True): "martyr",
    (True, False, False): "ruined",
    (False, True, True): "unsolved",
    (False, True, False): "wasted",
    (False, False, True): "scapegoat",
    (False, False, False): "disaster",
}
ARRESTED = frozenset(name for (_, escaped, _), name in _OUTCOMES.items() if not escaped)


def inquiry_in(stage: Stage, kind: InquiryKind) -> Inquiry:
    return stage.inquiries.get(kind, _INQUIRIES[kind])


def outcome(verdict: Verdict) -> Outcome:
    return _OUTCOMES[verdict.named, verdict.escaped, verdict.kept]


def ending(case: Case, seat: str, verdict: Verdict) -> Ending:
    written = _written(case, seat, verdict)
    killer, stage = case.stage.person[case.crime.killer], case.stage
    slots = person_slots(killer.called, killer.pronoun)
    slots |= {"you": stage.called(seat), "victim": stage.victim.called}
    headline = fill(written.headline, slots)
    shouted = fill(written.headline, dict.fromkeys(slots, "")).isupper()
    return Ending(headline.upper() if shouted else headline, fill(written.text, slots))


def _written(case: Case, seat: str, verdict: Verdict) -> Ending:
    if seat == INSPECTOR:
        if not verdict.named:
            return _CASE_BOTCHED
        return _CASE_CLOSED if verdict.proved else _CASE_GUESSED
    if verdict.spared:
        return case.endings.get("mercy", _COZY_MERCY if case.stage.theft else _MERCY)
    written = case.endings.get(outcome(verdict)) or _ENDINGS[outcome(verdict)]
    if not verdict.proved and (hunch := _HUNCHES.get(outcome(verdict))):
        return Ending(_CORNERED if verdict.cornered else hunch, written.text)
    return written
