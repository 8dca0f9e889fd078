"""Plays a seat with no model, from what that seat knows and nothing else."""

from collections.abc import Sequence

from campfire_engine.mafia import options
from campfire_engine.mafia.events import Floor
from campfire_engine.mafia.moves import CarryOn, MafiaMove, SeatChoice, SpeakUp
from campfire_engine.mafia.policy import answering, claiming, opening, voting, weighing_in
from campfire_engine.mafia.policy.mind import Mind
from campfire_engine.mafia.policy.thinking import thought
from campfire_engine.mafia.table import MafiaTable, SeatKnowledge
from campfire_engine.mafia.talk import TalkingPoint

_GO_ON = CarryOn()


def choose(table: MafiaTable, seat: str, *, aloud: bool = True) -> SeatChoice:
    """The only place where the policy meets the table. If not `aloud`, it keeps no thought."""
    floor = table.floor
    targets: Sequence[str] = ()
    if floor.call == "nominate":
        targets = options.nominees(table, seat)
    elif floor.call == "visit":
        targets = options.visitable(table, seat)
    return decide(table.knowledge(seat), floor, targets, aloud=aloud)


def decide(
    known: SeatKnowledge, floor: Floor, targets: Sequence[str], *, aloud: bool
) -> SeatChoice:
    if floor.call == "declare" and not claiming.may_have_news(known):
        return SeatChoice(known.seat, _GO_ON)
    mind = Mind(known)
    move: MafiaMove
    match floor.call:
        case "nominate":
            return SeatChoice(known.seat, voting.nominate(mind, targets))
        case "vote":
            move = voting.vote(mind)
        case "visit":
            move = voting.visit(mind, targets)
        case _:
            if not (points := _speech(mind, floor)):
                return SeatChoice(known.seat, _GO_ON)
            move = SpeakUp(tuple(answering.with_a_name(mind, points)))
    return SeatChoice(known.seat, move, thought(mind, move) if aloud else None)


def _speech(mind: Mind, floor: Floor) -> list[TalkingPoint]:
    speeches = mind.record.speeches
    prompt = None if floor.prompt is None else speeches[floor.prompt]
    match floor.call:
        case "declare":
            return claiming.declare(mind)
        case "meet":
            return claiming.plan(mind)
        case "prosecute":
            return opening.prosecute(mind)
        case "plead":
            return answering.plead(mind, prompt)
        case "last_words":
            return opening.last_words(mind)
        case "reply" if prompt:
            return answering.reply(mind, prompt, obliged=floor.prompt == floor.root)
        case "weigh_in":
            return weighing_in.weigh_in(mind, speeches[floor.root :])
    return opening.open_exchange(mind)
