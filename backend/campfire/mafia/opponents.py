"""Gets an answer from everybody who is due, whether a model or a policy plays them."""

import asyncio
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field, replace
from itertools import starmap

from campfire.config import Config, Misconfigured
from campfire.mafia.notes import StoredNotes, note_id
from campfire.mafia.reading.reader import LocalMafiaReader
from campfire.mafia.roster import POLICY, RANDOM, Roster
from campfire_agents.llm.budget import Budget, Spend
from campfire_agents.llm.models import Models
from campfire_agents.mafia.briefing import witnessed
from campfire_agents.mafia.player_agent import PlayerAgent
from campfire_agents.mafia.script import MafiaScript
from campfire_agents.metrics import measure
from campfire_engine.core.ruleset import IllegalMove
from campfire_engine.mafia import options, policy, referee, ruleset
from campfire_engine.mafia.moves import SeatChoice, SpeakUp
from campfire_engine.mafia.simulation import at_random
from campfire_engine.mafia.table import MafiaTable
from campfire_engine.mafia.talk import TalkingPoint

_NOTE_SECONDS = 20


@dataclass
class ItemisedBudget:
    """One cap for the table, and an account of what each of the roster's models spends."""

    whole: Budget
    by_name: dict[str, Spend] = field(default_factory=dict)

    @contextmanager
    def of(self, name: str) -> Iterator[Budget]:
        whole = self.whole
        own = Budget(whole.game + whole.spent, whole.day + whole.spent, whole.config)
        try:
            yield own
        finally:
            whole.charge(own.spent)
            self.by_name[name] = self.by_name.get(name, Spend()) + own.spent


class Opponents:
    def __init__(
        self, roster: Roster, notes: StoredNotes, config: Config, models: Models | None = None
    ) -> None:
        self.roster = roster
        self.reader = LocalMafiaReader(config)
        self._notes = notes
        self._deadline = config.mafia_deadline
        try:
            models = models or (Models(config) if roster.specs else None)
            self._models = {name: models.named(spec) for name, spec in roster.specs if models}
        except ValueError as error:
            raise Misconfigured(str(error)) from error

    async def play(
        self, table: MafiaTable, visitor: str, budget: ItemisedBudget
    ) -> list[SeatChoice]:
        """Plays on until it is the person's move, or a model has said something to them."""
        script, made, clock = (
            MafiaScript(table.deal, None),
            list[SeatChoice](),
            asyncio.get_running_loop(),
        )
        dawn = None
        while seats := ruleset.due(table):
            deadline = self._deadline
            night = table.record.phase == "night"
            if night:
                # The Mafia speak one after another, and on the first night the Cop follows them.
                deadline /= table.record.mafia_left + (table.record.day == 0)
                if dawn is None and _is_mixed(table):
                    dawn = clock.time() + self._deadline
            asked = [self._ask(table, script, who, visitor, budget, deadline) for who in seats]
            answers = await asyncio.gather(*asked)
            for who, answer in zip(seats, answers, strict=True):
                made.append(answer or self._unaided(table, who))
                referee.apply(table, made[-1])
            spoke = any(it and isinstance(it.move, SpeakUp) for it in answers)
            # A night is never broken off, or its pauses would count the Mafia.
            if table.person and spoke and not night:
                break
        if dawn:
            await _wait_until(dawn)
        return made

    async def reflect(self, table: MafiaTable, visitor: str, budget: ItemisedBudget) -> None:
        """Every agent rewrites its note on a finished game."""
        passages = MafiaScript(table.deal, None).passages(table.log)

        async def rewrite(seat: str, name: str) -> None:
            if agent := self._agent(table, seat, visitor):
                with budget.of(name) as own:
                    await agent.reflect(
                        table.deal, seat, witnessed(passages, seat), own, _NOTE_SECONDS
                    )

        await asyncio.gather(*starmap(rewrite, table.deal.models.items()))

    async def _ask(
        self,
        table: MafiaTable,
        script: MafiaScript,
        seat: str,
        visitor: str,
        budget: ItemisedBudget,
        deadline: float,
    ) -> SeatChoice | None:
        if agent := self._agent(table, seat, visitor):
            known, heard = table.knowledge(seat), witnessed(script.passages(table.log), seat)
            legal = options.choices(table, seat)
            with budget.of(table.deal.models[seat]) as own:
                choice = await agent.choose(known, table.floor, legal, heard, own, deadline)
            if choice:
                with suppress(IllegalMove):
                    return ruleset.admitted(table, await self._understood(table, choice))
        return None

    async def _understood(self, table: MafiaTable, choice: SeatChoice) -> SeatChoice:
        """If a model has not said what its words do, they are read as a person's would be."""
        if choice.words and choice.move == SpeakUp((TalkingPoint("chat"),)):
            move = await self.reader.read(table, choice.seat, choice.words)
            return replace(choice, move=move) if isinstance(move, SpeakUp) else choice
        return choice

    def _agent(self, table: MafiaTable, seat: str, visitor: str) -> PlayerAgent | None:
        model = self._models.get(table.deal.models.get(seat, POLICY))
        return PlayerAgent(model, self._notes, note_id(visitor, seat)) if model else None

    def _unaided(self, table: MafiaTable, seat: str) -> SeatChoice:
        name = table.deal.models.get(seat, POLICY)
        if name == RANDOM:
            return at_random(table, seat)
        if name != POLICY:
            measure("fallback", reason="mafia_move")
        return replace(policy.choose(table, seat), fumbled=name != POLICY)


async def _wait_until(dawn: float) -> None:
    await asyncio.sleep(dawn - asyncio.get_running_loop().time())


def _is_mixed(table: MafiaTable) -> bool:
    """Whether a quick night would tell the person that the Mafia are the quick players."""
    others = (who for who in table.record.living if who != table.person)
    names = {table.deal.models.get(who, POLICY) for who in others}
    blind = table.person is not None and not table.shown
    return blind and len(names) > 1 and not names <= {POLICY, RANDOM}
