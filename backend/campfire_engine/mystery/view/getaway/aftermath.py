"""The morning after, for the killer: how near it was, and what did it."""

from collections.abc import Iterator

from campfire_engine.mystery.beats import Verdict
from campfire_engine.mystery.facts import VICTIM, Betrays
from campfire_engine.mystery.getaway import defending, endings, ledger, wording
from campfire_engine.mystery.getaway.casebook import PROOFS, Casebook
from campfire_engine.mystery.getaway.steps import Fate
from campfire_engine.mystery.getaway.trail import Trail
from campfire_engine.mystery.view.reveal import crime_in_brief, secret_view
from campfire_engine.mystery.view.schema.getaway import Aftermath
from campfire_engine.mystery.view.schema.reveal import Reveal, Tally, Vote
from campfire_engine.text.grammar import fill

_TITLES: dict[Fate, str] = {
    "hanged": "Convicted",
    "unproven": "Not proven",
    "free": "Free",
    "perfect": "The perfect crime",
}


def aftermath(trail: Trail, book: Casebook, verdict: Verdict) -> Aftermath:
    fate, strikes = endings.fate(trail, verdict), book.strikes[trail.you]
    avoidable = [it for it in strikes if it.reproach in ledger.LESSONS]
    worst = max(avoidable, key=lambda it: (it.reproach in PROOFS, it.weight), default=None)
    return Aftermath(
        fate=fate,
        title="Caught" if fate == "hanged" and trail.case.stage.cozy else _TITLES[fate],
        nearness=_nearness(trail, book, verdict),
        slip=wording.strike_text(trail, trail.you, worst) if worst else None,
        lesson=ledger.LESSONS[worst.reproach] if worst else None,
        unfound=tuple(_unfound(trail, book)),
        way_out=trail.plot.way_out,
        prize=trail.has_prize and verdict.escaped,
    )


def reveal(trail: Trail, book: Casebook, verdict: Verdict) -> Reveal:
    """`named` and `proved` are the sleuth's doing, and `escaped` the player's."""
    game, case, crime = trail.game, trail.case, trail.case.crime
    written, cleared = endings.ending(trail, verdict), len(book.people) - len(book.left)
    return Reveal(
        killer=trail.you,
        accused=verdict.accused,
        blamed=verdict.blamed,
        named=verdict.named,
        proved=verdict.proved,
        uncleared=tuple(who for who in book.left if who != trail.you),
        escaped=verdict.escaped,
        kept=verdict.kept,
        outcome="triumph" if verdict.escaped else "disaster",
        headline=written.headline,
        ending=written.text,
        summary=crime_in_brief(case),
        time=crime.time,
        room=crime.scene,
        confession=f"{crime.confession} {crime.reason}".strip(),
        twist=crime.twist,
        payoff=crime.payoff,
        votes=tuple(Vote(it.voter, it.suspect, "voted guilty") for it in game.state.votes),
        proof=(),
        evening={
            who: tuple(stay.room for stay in row) + ((crime.scene,) if who == VICTIM else ())
            for who, row in case.evening.items()
        },
        secrets=tuple(secret_view(game, who) for who in case.stage.person),
        lies=(),
        tally=Tally(game.state.ticks, 0, 0, 0, 0, 0, cleared, len(trail.others)),
    )


def _nearness(trail: Trail, book: Casebook, verdict: Verdict) -> str:
    weight, accused = defending.standing(trail, book), verdict.accused
    votes = len(trail.game.state.votes) - 1
    vote = f"{votes} voted with {{sleuth}}, and 2 make a majority."
    if verdict.proved:
        text = "{Sleuth} had a proof, and nothing that you said could have helped."
    elif not accused:
        text = f"The case against you weighed {weight}. A charge takes {trail.convicts_at}."
    elif not verdict.named:
        text = f"{{Name}}'s case weighed {book.weight(accused)}, and yours {weight}. {vote}"
    else:
        text = f"When you had answered, the case against you weighed {weight}. {vote}"
        if book.holds(trail.you, "overreached"):
            text = f"Another was in the dock until you spoke. {text}"
        elif verdict.escaped == (weight >= trail.convicts_at):
            text += " You talked them round." if verdict.escaped else " Your enemies saw to that."
    return fill(text, wording.slots(trail, accused or None))


def _unfound(trail: Trail, book: Casebook) -> Iterator[str]:
    case, witness = trail.case, trail.plot.witness
    if not book.holds(trail.you, "seen", "glimpsed", "looked_in"):
        yield fill("{Name} saw you come away, and never said so.", wording.slots(trail, witness))
    for clue in case.clues:
        telling = clue.id == trail.plot.prize or any(isinstance(f, Betrays) for f in clue.facts)
        if telling and not trail.knows(trail.sleuth, clue):
            yield fill("{Sleuth} never saw {thing}.", wording.slots(trail, about=clue.id))
    flaw = case.clue.get(str(trail.story and trail.story.thing))
    false = flaw and any(getattr(fact, "time", None) == trail.hour for fact in flaw.facts)
    if flaw and false and not trail.knows(trail.sleuth, flaw):
        slots = wording.slots(trail, about=flaw.id)
        yield fill("One look at {thing} would have broken your story.", slots)
