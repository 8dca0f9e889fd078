"""What is said back to a wager, a piece of advice, or any other remark that takes no side."""

from collections.abc import Sequence

from campfire_engine.mafia.events import Spoke
from campfire_engine.mafia.policy.mind import Mind
from campfire_engine.mafia.talk import Stroke, TalkingPoint

_IN_KIND: dict[Stroke, Stroke] = {
    "retract": "no_harm",
    "sorry": "no_harm",
    "insult": "bristle",
    "greet": "greet",
    "joke": "joke",
    "smalltalk": "smalltalk",
    "chat": "puzzled",
    "skip": "no_skip",
    "caution": "no_time",
    "stakes": "counted",
    "wager": "bet_noted",
}
_OFFERED_A_NAME: dict[Stroke, Stroke] = {"unsure": "lead", "theory": "no_theory"}
"""What is said to somebody who has named nobody, before they are given a suspect."""
_FOR_THE_TABLE = ("wager", "advise", "stakes", "skip")
"""These are taken up even where the speech has been answered."""


def to_their_face(mind: Mind, prompt: Spoke) -> list[TalkingPoint]:
    """From whomever it concerns."""
    found = []
    for point in prompt.points:
        if point.act == "advise" and point.part == mind.record.claims.get(mind.seat):
            found.append(TalkingPoint("advice_heard", prompt.seat, about=point.about))
        elif point.target != mind.seat:
            continue
        elif point.act == "wager":
            found.append(TalkingPoint("bet_taken", prompt.seat))
        elif point.act == "hint":
            found.append(TalkingPoint("ask", prompt.seat, topic="side", about=mind.seat))
        elif point.act in ("retract", "sorry") and mind.record.is_owed_an_answer(prompt):
            found.append(TalkingPoint("no_harm", prompt.seat))
    return found


def outstanding(mind: Mind, exchange: Sequence[Spoke]) -> list[TalkingPoint]:
    """For whatever the exchange's first speech put to the table, and nobody has taken up."""
    opening = exchange[0]
    said = {point.act for speech in exchange[1:] for point in speech.points}
    if not mind.record.is_owed_an_answer(opening) or any(
        it.startswith(("advice_", "counted", "no_skip", "bet_noted")) for it in said
    ):
        return []
    put = (it for it in opening.points if it.act in _FOR_THE_TABLE and it.target != mind.seat)
    return [found for point in put for found in answer(mind, opening.seat, point)]


def answer(mind: Mind, speaker: str, point: TalkingPoint) -> list[TalkingPoint]:
    match point.act:
        case "claim" | "deny" | "credit" | "alibi":
            view = mind.opinion(speaker, speaker)
            if view.act == "undecided" and not point.ground:
                return [
                    TalkingPoint("anyone_would", speaker),
                    TalkingPoint("ask", speaker, topic="suspect"),
                ]
            return [view]
        case "advise":
            return [_on_advice(mind, speaker, point)]
        case "mourn" if point.target:
            return [TalkingPoint("mourn", point.target)]
        case "hint":
            return [TalkingPoint("ask", speaker, topic="side", about=point.target)]
        case act if act in _IN_KIND:
            return [TalkingPoint(_IN_KIND[act], speaker, about=point.target)]
        case act if act in _OFFERED_A_NAME and (top := mind.prime_suspect(speaker)):
            return [TalkingPoint(_OFFERED_A_NAME[act], speaker), mind.against("suspect", top)]
    return [TalkingPoint("noted", speaker)]


def _on_advice(mind: Mind, speaker: str, advice: TalkingPoint) -> TalkingPoint:
    record, who = mind.record, advice.about
    dealt = advice.part == "cop" or record.company.doctor
    if not dealt or any(it.part == advice.part for it in record.dead.values()):
        return TalkingPoint("advice_idle", speaker, part=advice.part)
    if who not in mind.others:
        return TalkingPoint("advice_good", speaker, part=advice.part, about=who or speaker)
    worth_it = not (mind.trusts if advice.part == "cop" else mind.suspects)(who or "")
    return TalkingPoint(
        "advice_good" if worth_it else "advice_poor", speaker, part=advice.part, about=who
    )
