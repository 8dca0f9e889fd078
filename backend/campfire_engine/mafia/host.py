"""What the host says when the person asks about the game: nothing that they do not know."""

from campfire_engine.mafia import options
from campfire_engine.mafia.deal import Gathering, Part
from campfire_engine.mafia.events import Judged
from campfire_engine.mafia.moves import Enquiry
from campfire_engine.mafia.record import PublicRecord
from campfire_engine.mafia.table import MafiaTable, SeatKnowledge
from campfire_engine.text.grammar import capital, listed

NAMED: dict[Part, str] = {
    "mafia": "Mafia",
    "cop": "the Cop",
    "doctor": "the Doctor",
    "villager": "a villager",
}
_NUMBERS = ("none", "one", "two", "three")


def answer(table: MafiaTable, seat: str, enquiry: Enquiry) -> str:
    record = table.record
    match enquiry:
        case "rules":
            return " ".join(rules(record.company))
        case "part" if seat in table.deal.parts:
            return own_part(table.knowledge(seat))
        case "living":
            return standing(record)
        case "votes":
            said = (trial(record.company, it) for it in record.trials)
            return " ".join(said) or "Nobody has been tried yet."
        case "claims":
            return " ".join(claims(record)) or "Nobody has claimed a part yet."
    return what_now(table, seat)


def rules(company: Gathering) -> list[str]:
    nights = "Every night" if company.handicap.head_start else "On those nights"
    doctor = (
        "The Doctor protects one player each night: never the same one twice running, "
        "and nobody who has claimed to be the Cop or the Doctor."
    )
    return [
        f"Of the {len(company.players)} players, {_NUMBERS[company.mafia]} "
        f"{'is' if company.mafia == 1 else 'are'} Mafia. The rest are the town.",
        "Each day there is talk, and then everybody nominates at once. Whoever has the most "
        "nominations, and at least two, stands trial. A tie goes to the one with more accusers "
        "that day, and then to the lot.",
        "The accused is heard, and the others vote. More for guilty than for sparing casts them "
        "out. A tie spares them, and an abstention counts for neither. After one acquittal, "
        "there is one more round of nominations.",
        "Each night but the first the Mafia kill one player. "
        f"{nights} the Cop learns whether "
        "one player is Mafia.",
        doctor if company.doctor else "There is no Doctor in this game.",
        "The part of anybody who is out is shown. Anybody may claim any part, truly or not.",
        "The town wins when the Mafia are all out. The Mafia win when they are half of those left"
        + (f", or if they kill {guardians(company)}." if company.handicap.sudden_death else "."),
    ]


def guardians(company: Gathering) -> str:
    return "the Cop or the Doctor" if company.doctor else "the Cop"


def own_part(known: SeatKnowledge) -> str:
    company = known.record.company
    said = [f"You are {company.person[known.seat].called}, and you are {NAMED[known.part]}."]
    if known.partners:
        verb = "is" if len(known.partners) == 1 else "are"
        said.append(f"So {verb} {names(company, known.partners)}.")
    if known.findings:
        said.append(f"You have found that {_findings(company, dict(known.findings))}.")
    return " ".join(said)


def standing(record: PublicRecord) -> str:
    company, left = record.company, record.mafia_left
    said = [
        f"Still at the fire: {names(company, record.living)}.",
        f"{capital(_NUMBERS[left])} of them {'is' if left == 1 else 'are'} Mafia.",
    ]
    for died in record.dead.values():
        how = "was cast out" if died.by == "vote" else "was killed in the night"
        said.append(f"{company.person[died.seat].called} {how}, and was {NAMED[died.part]}.")
    return " ".join(said)


def trial(company: Gathering, judged: Judged) -> str:
    said = [
        f"{company.person[judged.accused].called} was {'cast out' if judged.guilty else 'spared'}."
    ]
    for verdict, heading in (
        ("guilty", "Guilty"),
        ("spare", "To spare"),
        ("abstain", "Abstaining"),
    ):
        if voters := [who for who, vote in judged.votes.items() if vote == verdict]:
            said.append(f"{heading}: {names(company, voters)}.")
    return " ".join(said)


def claims(record: PublicRecord) -> list[str]:
    company = record.company
    return [
        f"{company.person[who].called} has claimed to be {NAMED[part]}"
        + (
            f", and that {_findings(company, found)}."
            if (found := record.reports.get(who))
            else "."
        )
        for who, part in record.claims.items()
    ]


def what_now(table: MafiaTable, seat: str) -> str:
    """What the game is waiting for from the person."""
    record, last = table.record, table.floor
    person = record.company.person
    accused = person[record.accused].called if record.accused else ""
    if seat not in table.deal.parts:
        return "You are watching, and nobody at the fire can hear you."
    if seat in record.dead:
        return "You are out, and the living cannot hear you. You may watch to the end."
    if seat not in table.waiting:
        return "The others have not finished."
    match last.call, table.deal.parts[seat]:
        case "visit", "mafia":
            return "Name the one whom the Mafia kill."
        case "visit", "cop":
            return "Name one player to investigate."
        case "visit", _:
            return "Name one player to protect."
        case "meet", _:
            return "Only the Mafia can hear you. Agree to claim the badge, or to lie low."
        case "nominate", _:
            return "Nominate somebody for trial."
        case "vote", _:
            return f"Is {accused} to be cast out, or spared?"
        case "plead", _:
            return "You are on trial. Make your defence."
        case "last_words", _:
            return "Have you any last words?"
    if record.phase in ("night", "dusk"):
        return "Night is falling, and nobody may speak until morning."
    if not options.may_speak(table, seat):
        return "You have had your say for now. Let the others go on."
    if last.prompt is not None:
        return f"{person[record.speeches[last.prompt].seat].called} is waiting for your answer."
    if record.phase == "trial":
        return "They are about to vote on you. Is there anything more?"
    return "Accuse, defend, ask or claim, or listen to the others."


def names(company: Gathering, seats: list[str] | tuple[str, ...]) -> str:
    return listed([company.person[who].called for who in seats])


def _findings(company: Gathering, found: dict[str, bool]) -> str:
    called = {who: company.person[who].called for who in found}
    return listed(
        [f"{called[who]} is {'Mafia' if it else 'not Mafia'}" for who, it in found.items()]
    )
