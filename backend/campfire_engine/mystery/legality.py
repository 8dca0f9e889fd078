"""Which moves may be made. Every refusal rests on what the seat already knows."""

from collections.abc import Container, Iterator
from typing import get_args

from campfire_engine.core.ruleset import Decision
from campfire_engine.mystery import knowledge, prosecution
from campfire_engine.mystery.facts import VICTIM
from campfire_engine.mystery.game import Game
from campfire_engine.mystery.getaway import allowed
from campfire_engine.mystery.getaway.trail import Trail
from campfire_engine.mystery.inquiries import COSTS
from campfire_engine.mystery.moves import (
    FREE,
    Accuse,
    Ask,
    Bargain,
    Bluff,
    Canvass,
    Charge,
    Confide,
    Consult,
    Follow,
    Hint,
    IllegalMove,
    Inquire,
    Insight,
    Listen,
    Misdirect,
    Move,
    Parry,
    Plea,
    Point,
    Pry,
    Rebut,
    Reply,
    Respond,
    Retract,
    Search,
    Show,
    Stance,
    Talk,
    Tamper,
)
from campfire_engine.mystery.player_story import half_truth, retractable
from campfire_engine.mystery.schemes import signs
from campfire_engine.mystery.state import POINTS, TICKS, TICKS_AN_ACT
from campfire_engine.text.grammar import capital, spoken

MOST_TURNS = 2000
"""After this many, talk and hints stop, so that every game ends."""
MOST_CITED = 12
MOST_TOGETHER = 3
_CANVASS_TICKS = 3
_PARRIES = {"token": ("hide", "explain", "pin"), "witness": ("call",), "clue": ("hide", "call")}


def cost(game: Game, move: Move) -> int:
    """In ticks. Going round the room is never dearer than asking each in turn."""
    if game.guilty:
        return allowed.cost(Trail.of(game), move)
    if isinstance(move, Canvass):
        return min(sum((w, move.time) not in game.accounted for w in game.suspects), _CANVASS_TICKS)
    if isinstance(move, Parry) and move.how != "hide":
        count = game.state.counts.get(move.ground)
        return int(count is None or count.tick != game.state.ticks)
    return 0 if isinstance(move, FREE) or accepts(game, move) else 1


def accepts(game: Game, move: Move) -> bool:
    """Whether it takes up a pact that a suspect has offered."""
    return isinstance(move, Bargain) and game.state.footing.get(move.to) == "offering"


def check(game: Game, move: Move) -> None:
    """Raise `IllegalMove` unless the seat may make this move now."""
    state, stage = game.state, game.case.stage
    if game.over:
        raise IllegalMove("game_over", "This game is over.")
    if game.guilty:
        allowed.check(Trail.of(game), move)
    elif isinstance(move, Tamper | Misdirect | Respond):
        raise IllegalMove("wrong_seat", "Only the killer's seat has that move.")
    if state.defence and not isinstance(move, Rebut | Insight | Consult | Talk):
        raise IllegalMove("showdown", "The charge is made. Answer the defence, or let it stand.")
    if state.pleading and not isinstance(move, Plea | Consult | Talk):
        choice = "Ask for mercy, or say no more." if state.confessed else "Make your plea, or rest."
        raise IllegalMove("pleading", f"The room is waiting for you. {choice}")
    if state.ticks >= TICKS and cost(game, move):
        raise IllegalMove("out_of_time", "Time is up. All that is left is to accuse somebody.")
    idle = Talk | Consult | Hint | Pry | Insight | Ask
    if game.turn >= MOST_TURNS and isinstance(move, idle) and not cost(game, move):
        raise IllegalMove("talked_out", "The room has had enough of talk. Ask, search or accuse.")
    match move:
        case Ask():
            _check_ask(game, move)
        case Canvass():
            _check_canvass(game, move)
        case Search(room):
            _known("room", room, stage.room)
        case Follow(suspect):
            _known("suspect", suspect, game.suspects)
            if suspect != state.away:
                raise IllegalMove(
                    "not_away", f"{capital(stage.called(suspect))} is here in the room."
                )
        case Pry(to):
            _known("suspect", to, game.suspects)
            if to == state.away or signs.latest_of(game, to) is None:
                why = "You can pry once somebody has been whispering, or is back from an errand."
                raise IllegalMove("nothing_to_pry", why)
        case Show(to, entry, against):
            _known("suspect", to, game.suspects)
            _check_entries(game, (entry, against) if against else (entry,))
        case Point(suspect) | Talk(str(suspect)) | Consult(to=str(suspect)):
            _known("suspect", suspect, game.suspects)
        case Reply():
            _check_reply(game, move)
        case Retract(time):
            _check_retraction(game, time)
        case Confide(to):
            _known("suspect", to, game.suspects)
            if game.inspecting:
                raise IllegalMove("wrong_seat", "The inspector has no secret to confide.")
            if move in state.made:
                raise IllegalMove("repeated", f"You have already confided in {stage.called(to)}.")
        case Bargain(to) | Bluff(to) if game.guilty:
            _known("suspect", to, game.suspects)
        case Bargain():
            _check_bargain(game, move)
        case Parry():
            _check_parry(game, move)
        case Bluff(to):
            _check_bluff(game, to)
        case Plea():
            _check_plea(game, move)
        case Insight():
            _check_insight(game, move)
        case Accuse(suspect, cite):
            _check_charge(game, suspect, cite)
        case Charge(suspect, how, why):
            _check_charge(game, suspect, tuple(name for name in (how, why) if name is not None))
        case Rebut(entries):
            if not (state.defence and state.charge and state.charge.by == game.seat):
                raise IllegalMove("no_defence", "There is no defence for you to answer.")
            if len(entries) > MOST_TOGETHER:
                raise IllegalMove("too_many", f"Answer with no more than {MOST_TOGETHER} entries.")
            _check_entries(game, entries)
        case Inquire():
            _check_inquiry(game, move)


def is_legal(game: Game, move: Move) -> bool:
    try:
        check(game, move)
    except IllegalMove:
        return False
    return True


def options(game: Game, actor: str) -> Decision[Move]:
    """Every legal move, made aloud and with no citations. Talk and insights are left out."""
    side = game.seen_by(actor)
    if side.guilty:
        trail = Trail.of(side)
        moves = [move for move in allowed.candidates(trail) if is_legal(side, move)]
        silence = Respond("evade") if trail.accused else Listen()
        return Decision(actor, moves, None if side.over else silence)
    passive: tuple[Move, ...] = (Plea("nothing"), Rebut(), Reply("evade"), Listen())
    passive += tuple(map(Accuse, side.suspects))
    default = next((move for move in passive if is_legal(side, move)), None)
    return Decision(actor, [move for move in _candidates(side) if is_legal(side, move)], default)


def _candidates(game: Game) -> Iterator[Move]:
    stage = game.case.stage
    clues = [name for name, entry in game.notebook.items() if entry.clue]
    stances: tuple[Stance, ...] = get_args(Stance)
    yield from (Listen(), Hint(), Retract(), Inquire("lab"))
    yield from (*map(Reply, stances), *filter(None, [half_truth(game)]))
    yield from (Rebut(), *(Rebut((name,)) for name in game.notebook))
    yield from map(Canvass, stage.times)
    yield from (Parry("token", "hide"), Parry("token", "explain"), Parry("witness", "call"))
    yield from (Parry("clue", "hide"), Parry("clue", "call"))
    if game.state.pleading:
        yield from (Plea("secret"), Plea("mercy"), Plea("nothing"))
        yield from (Plea("notebook", entry=name) for name in game.notebook)
        yield from (Plea("ally", person=who) for who in game.suspects)
    yield from (Inquire("prints", clue) for clue in clues)
    for room in stage.room:
        yield from (Search(room), Reply("lie", room), Inquire("watch", room))
    for to in game.suspects:
        yield from (Ask(to, "victim"), Ask(to, "motive"), Point(to), Confide(to), Accuse(to))
        yield from (Charge(to), Bargain(to), Follow(to), Pry(to), Inquire("trace", to))
        yield from (Bluff(to), Parry("token", "pin", to))
        for time in stage.times:
            yield from (Ask(to, "whereabouts", time=time), Inquire("witness", to, time))
        yield from (Ask(to, "person", other) for other in game.suspects if other != to)
        yield from (Ask(to, "room", room) for room in stage.room)
        yield from (Ask(to, "item", clue) for clue in clues)
        yield from (Show(to, entry) for entry in game.notebook)


def _known(what: str, name: str | None, among: Container[str]) -> None:
    if name is None:
        raise IllegalMove(f"missing_{what}", f"This move needs to be told which {what}.")
    if name not in among:
        raise IllegalMove(f"unknown_{what}", f"You know of no {what} {name[:60]!r}.")


def _check_ask(game: Game, ask: Ask) -> None:
    stage = game.case.stage
    _known("suspect", ask.to, game.suspects)
    if ask.time is not None:
        _known("time", ask.time, stage.times)
    if ask.topic == "room":
        _known("room", ask.subject, stage.room)
    elif ask.topic == "item":
        _check_item(game, ask.subject)
    elif ask.subject is not None:
        _known("person", ask.subject, {*stage.person, VICTIM})


def _check_canvass(game: Game, canvass: Canvass) -> None:
    _known("time", canvass.time, game.case.stage.times)
    if not (ticks := cost(game, canvass)):
        raise IllegalMove("repeated", "Everyone has already told you where they were then.")
    if game.state.ticks + ticks > TICKS:
        raise IllegalMove("out_of_time", "There is no time to go round the room. Ask one of them.")


def _check_bargain(game: Game, bargain: Bargain) -> None:
    _known("suspect", bargain.to, game.suspects)
    name = game.case.stage.called(bargain.to)
    if game.inspecting:
        raise IllegalMove("wrong_seat", "The inspector makes no bargains.")
    if game.state.footing.get(bargain.to) == "pact":
        raise IllegalMove("repeated", f"You already have an understanding with {name}.")
    if bargain in game.state.made and not accepts(game, bargain):
        raise IllegalMove("repeated", f"You have already made {name} that offer.")


def _check_parry(game: Game, move: Parry) -> None:
    state, count = game.state, game.state.counts.get(move.ground)
    early = prosecution.applies(game) and state.prosecutor is None
    if not (prosecution.is_live(state) or early):
        raise IllegalMove("no_case", "Nobody is building a case against you just now.")
    if move.how not in _PARRIES[move.ground]:
        ways = " or ".join(_PARRIES[move.ground])
        raise IllegalMove("wrong_parry", f"Against the {move.ground} you can only {ways}.")
    if move.how == "pin":
        _known("suspect", move.person, game.suspects)
        if move.person == state.prosecutor:
            raise IllegalMove("wrong_parry", "Nobody will believe it of the one who brought it up.")
    if move.how != "hide":
        if count is None or count.status != "standing":
            raise IllegalMove("no_point", "No such point is waiting for your answer.")
        if move.how == "pin" and count.tick != state.ticks:
            raise IllegalMove("too_late", "You have let it be thought yours for too long.")
        return
    if count and count.status != "coming":
        raise IllegalMove("too_late", "It is too late to hide that. The room has heard of it.")
    held = game.pocketed if move.ground == "clue" else game.case.secrets[game.seat].token
    if not held:
        raise IllegalMove("nothing_to_hide", "You have no such thing to get rid of.")
    if state.played("hid"):
        raise IllegalMove("repeated", "You have got away with that once, and are watched now.")


def _check_bluff(game: Game, to: str) -> None:
    _known("suspect", to, game.suspects)
    if game.inspecting:
        raise IllegalMove("wrong_seat", "The inspector goes by evidence.")
    if to in game.state.clean and not prosecution.can_be_blackmailed(game, to):
        name = capital(game.case.stage.called(to))
        raise IllegalMove("repeated", f"{name} has come clean, and has nothing left to fear.")
    if game.state.played("bluff"):
        raise IllegalMove("repeated", "Word gets round. That trick can be played only once.")


def _check_plea(game: Game, move: Plea) -> None:
    state = game.state
    if not (state.pleading and state.charge and state.charge.by == game.seat):
        raise IllegalMove("no_plea", "You may plead only if the vote is about to go against you.")
    if move.on != "nothing" and (move.on == "mercy") != state.confessed:
        why = "You are safe already." if state.confessed else "Nobody has confessed."
        raise IllegalMove("no_plea", why)
    if move.on in state.pleas and not state.confessed:
        raise IllegalMove("repeated", "You have made that plea already.")
    if move.on == "notebook":
        _known("entry", move.entry, game.notebook)
        _check_entries(game, (str(move.entry),))
    elif move.on == "ally":
        _known("suspect", move.person, game.suspects)
    elif move.on == "secret" and state.secret_known_to.issuperset(game.suspects):
        raise IllegalMove("repeated", "They all know your secret already.")


def _check_charge(game: Game, suspect: str, cite: tuple[str, ...]) -> None:
    _known("suspect", suspect, game.suspects)
    if game.state.ticks < TICKS_AN_ACT:
        raise IllegalMove("too_soon", "Nobody will hear an accusation before act two.")
    if len(cite) > MOST_CITED:
        raise IllegalMove("too_many", f"Cite no more than {MOST_CITED} entries.")
    _check_entries(game, cite)


def _check_insight(game: Game, move: Insight) -> None:
    stage = game.case.stage
    if not 0 < len(move.entries) <= MOST_TOGETHER:
        why = f"An insight rests on one to {MOST_TOGETHER} entries of your notebook."
        raise IllegalMove("too_many" if move.entries else "missing_entry", why)
    if move.aloud and game.state.defence:
        raise IllegalMove("showdown", "Think it to yourself, and then answer the defence with it.")
    _check_entries(game, move.entries)
    of_the_hour = move.finding in ("hour", "not_hour")
    if move.person is not None or not of_the_hour:
        _known("suspect", move.person, game.suspects)
    if move.time is not None or of_the_hour:
        _known("time", move.time, stage.times)
    if move.room is not None or move.finding == "placed":
        _known("room", move.room, stage.room)


def _check_item(game: Game, item: str | None) -> None:
    _known("item", item, {entry.clue for entry in game.notebook.values() if entry.clue})
    _check_entries(game, (str(item),))


def _check_entries(game: Game, names: tuple[str, ...]) -> None:
    for name in names:
        _known("entry", name, game.notebook)
        if game.is_private(game.notebook[name]):
            raise IllegalMove("private", "That would give away your secret. To tell it, confide.")


def _check_reply(game: Game, reply: Reply) -> None:
    if (question := game.state.question) is None:
        raise IllegalMove("no_question", "Nobody is waiting for your answer.")
    if reply.room is None or reply == half_truth(game):
        return
    if reply.stance != "lie" or question.time is None:
        raise IllegalMove("needless_room", "Only a lie about where you were names a room.")
    _known("room", reply.room, game.case.stage.room)
    if reply.room == knowledge.stay(game.case, game.seat, question.time).room:
        raise IllegalMove("not_a_lie", "That is where you really were. Say so with the truth.")


def _check_retraction(game: Game, time: str | None) -> None:
    if time is not None:
        _known("time", time, game.case.stage.times)
    if retractable(game.state, time) is None:
        about = f" about {spoken(time)}" if time else ""
        why = "Only a lie can be taken back, and only once for each question."
        raise IllegalMove("nothing_to_retract", f"You have nothing to take back{about}. {why}")


def _check_inquiry(game: Game, inquire: Inquire) -> None:
    if not game.inspecting:
        raise IllegalMove("wrong_seat", "Only the inspector can make inquiries.")
    price, left = COSTS[inquire.inquiry], POINTS - game.state.points
    if price > left:
        raise IllegalMove("no_points", f"That inquiry costs {price}, and you have {left} left.")
    match inquire.inquiry:
        case "trace":
            _known("suspect", inquire.subject, game.suspects)
        case "witness":
            _known("suspect", inquire.subject, game.suspects)
            _known("time", inquire.time, game.case.stage.times)
        case "watch":
            _known("room", inquire.subject, game.case.stage.room)
        case "prints":
            _check_item(game, inquire.subject)
        case "lab":
            pass
