"""The reader that asks a language model. The local one goes first, and stands in if that fails."""

from collections.abc import Awaitable, Callable, Sequence
from dataclasses import replace

from campfire.parser import goings_on
from campfire.parser.corroboration import gives_evidence, is_corroborated, with_cover_story
from campfire.parser.line import Line, parse
from campfire.parser.reading import Reader, Reading, Situation
from campfire.parser.replies import EVASION, LIE, TRUTH
from campfire_agents.llm.calls import CallFailed
from campfire_agents.metrics import measure
from campfire_agents.reader import Exchange, Meaning
from campfire_agents.suspect.memory import Memory
from campfire_agents.transcript import Transcript
from campfire_engine.mystery.game import Game
from campfire_engine.mystery.moves import (
    Bargain,
    Consult,
    Follow,
    Insight,
    Move,
    Pry,
    Rebut,
    Reply,
    Stance,
    Talk,
)
from campfire_engine.mystery.script import Script, script_turn

_TURNS_RECALLED = 4


class ModelReader:
    """Made for one game's line, since its call is charged to that game."""

    def __init__(
        self,
        local: Reader,
        heard: Callable[[], Awaitable[Sequence[str]]],
        ask: Callable[[Exchange], Awaitable[Meaning]],
    ) -> None:
        """Neither function is called for a plain command. `ask` may raise `CallFailed`."""
        self._local, self._heard, self._ask = local, heard, ask
        self.mode, self.notice = local.mode, local.notice

    async def prepare(self) -> object:
        return await self._local.prepare()

    async def read(self, text: str, to: str | None, situation: Situation) -> Reading:
        local = await self._local.read(text, to, situation)
        if local.plain:
            return local
        view, partner = situation.view, situation.thread.partner
        pasts = {who.id: [*situation.stage.person[who.id].past] for who in view.cast}
        heard, offered = await self._heard(), situation.offered
        exchange = Exchange(text, to, partner, heard, offered, view, pasts, situation.traits)
        try:
            meant = await self._ask(exchange)
        except CallFailed as failure:
            measure("fallback", reason=f"reader_{failure.reason}")
            return local
        return _reading(meant, local, parse(text, to, situation), situation)


def recent_turns(game: Game) -> range:
    return range(game.turn + 1)[-_TURNS_RECALLED:]


def lately_heard(game: Game, transcript: Transcript) -> list[str]:
    """`transcript` is of the `recent_turns`. Written lines stand for any not yet performed."""
    passages = tuple(script_turn(game, game.log[turn]) for turn in recent_turns(game))
    script = Script(game.case.stage, game.seat, game.case.lot, passages)
    return Memory(script, len(passages), transcript).recent((game.seat,))


def _reading(meant: Meaning, local: Reading, line: Line, situation: Situation) -> Reading:
    move = _as_things_stand(meant.move, line, situation)
    # Talk has no label to tell it by, so it is never offered.
    second = None if isinstance(meant.second, Talk | Consult) else meant.second
    if isinstance(second, Insight | Rebut) and _as_things_stand(second, line, situation) != second:
        second = None
    corroborated = is_corroborated(move, local, line, situation)
    if isinstance(move, Talk | Consult):
        return Reading((), True, move if corroborated else Talk(move.to), second)
    sure = meant.sure and corroborated
    others: tuple[Move | None, ...] = (None if meant.sure else second,)
    if isinstance(move, Reply):
        # The local reader's answer may name a room, which the three stances alone do not.
        rivals = (*local.moves[:1], EVASION, LIE, TRUTH)
        stances: dict[Stance, Reply] = {move.stance: move}
        for each in rivals:
            if isinstance(each, Reply):
                stances.setdefault(each.stance, each)
        others += tuple(stances.values())
    moves = tuple(dict.fromkeys(filter(None, (move, *others))))
    return replace(local, moves=moves, sure=sure, then=second if meant.sure else None)


def _as_things_stand(move: Move, line: Line, situation: Situation) -> Move:
    view = situation.view
    match move:
        case Reply() if view.question is None:
            return Talk(situation.thread.partner, "insist")
        case Reply():
            return with_cover_story(move, line, view)
        case Rebut() if view.showdown is None:
            return Talk(situation.thread.partner)
        case Insight(entries, _, person) if not (entries and gives_evidence(line, view)):
            # The model has done the reasoning, and even to offer it would give it away.
            return Talk(person, "doubt") if move.aloud and person else Talk(None, "theory", person)
        case Rebut(entries) if entries and not gives_evidence(line, view):
            return Talk(None)
        case Follow(suspect) if suspect != goings_on.away(view):
            return Consult("rules", "following")
        case Pry(to) if to == goings_on.away(view):
            return Consult("rules", "following")
        case Pry(to) if not goings_on.was_seen(to, view):
            return Talk(to, "more")
        case Bargain(to) if any(who.id == to and who.pact for who in view.cast):
            return Talk(to, "agree")
        case Talk(str(to), "agree") if any(each.action == Bargain(to) for each in view.actions):
            # Unlike talk, a move can be put to the player if their words leave it in doubt.
            return Bargain(to)
        case _:
            return move
