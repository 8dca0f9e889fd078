"""Which written lines say a point: those of its act, or of a shade that the record decides."""

from num2words import num2words

from campfire_engine.mafia import history
from campfire_engine.mafia.record import PublicRecord
from campfire_engine.mafia.talk import Ground, TalkingPoint
from campfire_engine.text.grammar import listed

_ABOUT_SOMEBODY = ("opinion", "vote", "join", "history", "checked", "partner", "fallback")
_OPENINGS = ("stakes", "mourn", "regret", "narrow", "stunned")


def cue_of(
    record: PublicRecord, seat: str, point: TalkingPoint, before: TalkingPoint | None
) -> str:
    """`before` is the point that it follows in the same speech."""
    died, today = record.dead.get(point.target or ""), record.today
    match point:
        case TalkingPoint("claim", part=part):
            return "claim_again" if record.claims.get(seat) == part else f"claim_{part}"
        case TalkingPoint("ask", None, topic="strategy"):
            return "ask_all_strategy"
        case TalkingPoint("ask", None):
            return "ask_all"
        case TalkingPoint("ask", topic=topic, about=None) if topic in _ABOUT_SOMEBODY:
            return "ask_suspect"
        case TalkingPoint("ask", str(target), topic="switch", about=str(about)) if (
            history.last_switch(record, target, about)
        ):
            return "ask_switch_to"
        case TalkingPoint("ask", topic="why" | "side" as topic, about=str(about)) if about != seat:
            return f"ask_{topic}_them"
        case TalkingPoint("ask", topic=topic):
            return f"ask_{topic}"
        case TalkingPoint("explain" | "prosecute" as act) if before:
            return f"{act}_again"
        case TalkingPoint("prosecute", _, Ground("hunch" | "trade" | "manner" | "feud")):
            return "prosecute_thinly"
        case TalkingPoint("agree", str(target)):
            second = len(today.accusers.get(target, ())) < 2 and not today.nominations
            return "agree" if second else "pile_on"
        case TalkingPoint("suspect" | "accuse" as act, str(target)) if seat in today.accusers.get(
            target, ()
        ):
            return f"{act}_still"
        case TalkingPoint("accuse") if before and before.act not in _OPENINGS:
            return "accuse_too"
        case TalkingPoint("unsure", _, Ground()):
            return "unsure_but"
        case TalkingPoint("deny" | "unsure" | "partner" | "unchecked" as act, None):
            return f"{act}_none"
        case TalkingPoint("credit", _, None):
            return "credit_none"
        case TalkingPoint("pair_unlikely", _, None):
            return "pair_unknown"
        case TalkingPoint("agreed", about=str()):
            return "agreed_on"
        case TalkingPoint("partner", _, None):
            return "partner_guess"
        case TalkingPoint("mourn") if died and died.part == "mafia":
            return "good_riddance"
        case TalkingPoint("no_motive", target) if target in record.claims:
            return "motive_claim"
        case TalkingPoint("why_claimed"):
            return f"claimed_{record.occasions[seat]}"
        case TalkingPoint("history", str(target)):
            return f"history_{record.company.person[seat].bonds.get(target, 'none')}"
        case TalkingPoint("advice_idle" | "advice_good" as act, part=part):
            dealt = part == "cop" or record.company.doctor
            return f"{act}_{part}" if dealt else "no_doctor"
        case TalkingPoint("advice_heard", about=None):
            return "noted"
        case TalkingPoint("stakes" | "counted" as act):
            return act if record.last_chance else f"{act}_early"
    return point.act


def counts(record: PublicRecord, seat: str, point: TalkingPoint) -> dict[str, str]:
    """Slots for the lines that count heads."""
    slots = {"living": num2words(len(record.living)), "mafia": num2words(record.mafia_left)}
    slots["spoken"] = num2words(record.today.spoken[seat])
    if point.topic == "switch" and (
        switch := history.last_switch(record, point.target or "", point.about)
    ):
        slots["earlier"] = record.company.person[switch[0].target].called
    if point.act == "narrow":
        found, person = record.reports[point.about or ""], record.company.person
        others = [who for who in record.living if who not in (seat, point.about)]
        slots["cleared"] = listed([person[it].called for it in others if found.get(it) is False])
        slots["left"] = listed([person[it].called for it in others if found.get(it) is not False])
    return slots
