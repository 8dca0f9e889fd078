"""The rules: `begin` opens a game, and `play` decides a whole turn. Both are pure."""

from campfire_engine.mystery.case import Case
from campfire_engine.mystery.cues import Cue
from campfire_engine.mystery.game import Game, seated
from campfire_engine.mystery.inquiries import COSTS
from campfire_engine.mystery.legality import accepts, check, cost
from campfire_engine.mystery.moves import (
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
    Inquire,
    Insight,
    Listen,
    Move,
    Parry,
    Plea,
    Point,
    Pry,
    Rebut,
    Reply,
    Retract,
    Search,
    Show,
    Talk,
)
from campfire_engine.mystery.plans import Plans
from campfire_engine.mystery.player_story import retractable
from campfire_engine.mystery.rules import (
    absence,
    asking,
    bluffing,
    confiding,
    deals,
    errands,
    getaway,
    hints,
    host_answers,
    noticing,
    pacts,
    parrying,
    pointing,
    replying,
    retracting,
    searching,
    show_of_hands,
    showdown,
    showing,
    talking,
    thinking,
    touched,
    unanswered,
    unprompted,
    vote,
    whispers,
)
from campfire_engine.mystery.rules.scene import Scene

__all__ = ["begin", "forecast", "play"]


def begin(case: Case, *seats: str | None) -> Game:
    """The body has just been found. The seats are the case's own player, the inspector or both."""
    game = seated(case, [seat or case.player for seat in seats])
    if game.guilty:
        return getaway.begin(game)
    scene = Scene(game, None)
    unprompted.open_night(scene)
    return game.after(scene.turn())


def play(
    game: Game, actor: str, move: Move, plans: Plans | None = None, said: str | None = None
) -> Game:
    """The game after a move. Raises `IllegalMove`, and never changes the game that it is given."""
    side = game.seen_by(actor)
    check(side, move)
    ticks = cost(side, move)
    if side.guilty:
        return getaway.play(side, move, ticks, said)
    scene = Scene(side, move, ticks, COSTS[move.inquiry] if isinstance(move, Inquire) else 0)
    if absence.holds_up(scene, move):
        return game.after(scene.turn(said))
    _resolve(scene, move)
    touched.react(scene, move)
    if unanswered.is_a_question(side, move) and (free := unanswered.refunded(scene, said)):
        return game.after(free)
    if ticks:
        # After the answer, which is what the player is waiting to hear.
        noticing.notice(scene, move)
        thinking.nag(scene)
        replying.lapse(scene)
    if show_of_hands.hold(scene) or ticks:
        if isinstance(move, Canvass):
            replying.turn_the_question(scene, move.time)
        unprompted.carry_on(scene, plans or Plans(), listening=isinstance(move, Listen))
        touched.to_gossip(scene)
    return game.after(scene.turn(said))


def forecast(game: Game) -> Game:
    """As it will stand when somebody next comes forward, if the player's move changes nothing."""
    scene = Scene(game, Listen(), ticks=1)
    replying.lapse(scene)
    errands.come_back(scene)
    return scene.so_far()


def _resolve(scene: Scene, move: Move) -> None:
    match move:
        case Ask():
            asking.answer(scene, move)
        case Canvass(time):
            asking.canvass(scene, time)
        case Follow():
            errands.follow(scene)
        case Search(where) if errands.is_in(scene, where):
            errands.follow(scene, Cue.WALK_IN)
        case Search(where):
            searching.search(scene, where)
        case Show():
            showing.show(scene, move)
        case Point(suspect):
            pointing.point(scene, suspect)
        case Listen():
            scene.tell(Cue.LISTEN)
        case Reply() if scene.state.question:
            replying.reply(scene, move, scene.state.question)
        case Retract(time) if lie := retractable(scene.state, time):
            retracting.retract(scene, lie)
        case Confide(to):
            confiding.confide(scene, to)
        case Pry(to):
            whispers.pry(scene, to)
        case Bargain(to) if accepts(scene.game, move):
            deals.agree(scene, to)
        case Bargain(to):
            pacts.propose(scene, to)
        case Parry():
            parrying.parry(scene, move)
        case Bluff(to):
            bluffing.bluff(scene, to)
        case Plea():
            vote.hear_plea(scene, move)
        case Hint():
            hints.hint(scene)
        case Accuse():
            showdown.accuse(scene, move)
        case Charge():
            showdown.charge(scene, move)
        case Rebut(entries):
            showdown.rebut(scene, entries)
        case Insight():
            thinking.think(scene, move)
        case Inquire():
            searching.inquire(scene, move)
        case Talk():
            talking.talk(scene, move)
        case Consult():
            host_answers.consult(scene, move)
