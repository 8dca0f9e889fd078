"""Plays whole games through the Narrator, as the server does, for tests and benchmarks."""

import time
from dataclasses import dataclass, field, replace
from functools import cache

from campfire import content
from campfire_agents.llm.budget import Budget
from campfire_agents.narrator.narrator import Narrator
from campfire_engine.bots import PLAYERS
from campfire_engine.generator import plotter
from campfire_engine.mystery import rules
from campfire_engine.mystery.beats import Beat, Turn
from campfire_engine.mystery.cues import Cue
from campfire_engine.mystery.moves import Listen
from tests import solo
from tests.solo import view


@cache
def plotted(seed):
    settings = content.setting_ids()
    setting = settings[seed % len(settings)]
    return plotter.plot(setting, content.setting(setting), seed)


def having(game, *deeds):
    """The game after a turn in which these were done, and no time passed."""
    done = (replace(deed, turn=game.turn + 1, tick=game.round, seat=game.seat) for deed in deeds)
    return game.after(
        Turn(Listen(), (Beat(Cue.LISTEN, None, (game.seat,)),), unseen=tuple(done), actor=game.seat)
    )


@dataclass
class Shelf:
    """A line cache."""

    kept: dict = field(default_factory=dict)
    asked: int = 0

    async def get(self, key):
        self.asked += 1
        return self.kept.get(key)

    async def put(self, key, text):
        self.kept[key] = text


class Table:
    def __init__(self, case, models=None, *, seat=None, cache=None, budget=None):
        self.game = rules.begin(case, seat)
        self.narrator = Narrator(models, cache)
        self.shared = cache is not None
        self.budget = budget or (Budget(config=models.config) if models else Budget())
        self.transcript = []
        self.waits = []
        """Seconds before each sentence."""

    async def perform(self):
        sentences, last = [], time.monotonic()
        async for sentence in self.narrator.perform(
            self.game,
            transcript=self.transcript,
            budget=self.budget,
            shared=self.shared,
        ):
            sentences.append(sentence)
            self.waits.append(time.monotonic() - last)
            last = time.monotonic()
        self.transcript.append(sentences)
        return sentences

    async def plan(self):
        return await self.narrator.plan(self.game, transcript=self.transcript, budget=self.budget)

    def move(self, move, said=None, plans=None):
        """Any turn that has not been performed is left as it was written."""
        self.transcript += [[]] * (len(self.game.log) - len(self.transcript))
        self.game = solo.play(self.game, move, plans, said)

    async def play(self, move, said=None):
        self.move(move, said)
        return await self.perform()

    async def play_out(self, player="careful", seed=0):
        chooser = PLAYERS[player](seed)
        await self.perform()
        while not self.game.over:
            plans = None if self.shared else await self.plan()
            self.move(chooser.choose(view(self.game)).move, plans=plans)
            await self.perform()
        return self
