"""One case in another language: by its phrasebook where that will do, and else by a model.

The game is decided, worded and guarded in English. A sentence is translated only as it leaves for
somebody who has earned it, and one that cannot be translated leaves in English.
"""

import asyncio
import re
from collections.abc import Callable, Iterator
from contextlib import AbstractAsyncContextManager
from typing import TypeVar

from babel import Locale
from cachetools import LRUCache

from campfire.translation.phrasebook import by_sentence, has_phrasebook, phrasebook_for, pronouns
from campfire_agents.llm.budget import Budget
from campfire_agents.llm.calls import CallFailed
from campfire_agents.llm.models import Model, Models
from campfire_agents.metrics import measure
from campfire_agents.translator import translate
from campfire_engine.mystery.case import Case

T = TypeVar("T")
Account = Callable[[], AbstractAsyncContextManager[Budget]]

_ENGLISH = "en"
DEADLINE = 12.0
_MOST_AT_ONCE = 30
_SENTENCES_KEPT, _CASES_KEPT = 4096, 128
_ID = re.compile(r"[a-z_-]*")
"""A message may choose its wording by one of these."""


class Interpreter:
    def __init__(self, case: Case, language: str, model: Model | None) -> None:
        self.model = model
        self.written = has_phrasebook(case, language)
        """Whether all that taps can bring out has been translated beforehand."""
        self._stage, self._language = case.stage, language
        self._phrasebook = phrasebook_for(case, language)
        self._known: LRUCache[str, str] = LRUCache(_SENTENCES_KEPT)
        self._gaps: dict[str, None] = {}
        # Seven screens want the same new card at the same moment, and one call will do.
        self._asking = asyncio.Lock()

    def __call__(self, text: str) -> str:
        """As far as it is known."""
        return by_sentence(text, self._sentence)

    def knows(self, text: str) -> bool:
        return not self.gaps_in(lambda: self(text))[1]

    def gaps_in(self, render: Callable[[], T]) -> tuple[T, list[str]]:
        """What `render` gives, and the sentences that it had to leave in English."""
        self._gaps = {}
        return render(), list(self._gaps)

    async def completed(self, render: Callable[[], T], account: Account) -> T:
        """What `render` gives once the model has filled its gaps, if there is one and it can."""
        result, gaps = self.gaps_in(render)
        if not gaps or self.model is None or self.model.resting:
            return result
        async with self._asking, account() as budget:
            gaps = [it for it in gaps if it not in self._known]
            batches = (gaps[n : n + _MOST_AT_ONCE] for n in range(0, len(gaps), _MOST_AT_ONCE))
            try:
                for batch in batches:
                    translated = await self._translate(batch, self._language, budget)
                    self._known.update(zip(batch, translated, strict=True))
            except CallFailed as failure:
                measure("fallback", reason=f"translator_{failure.reason}")
        return render()

    async def into_english(self, said: str, account: Account) -> str:
        """A player's words, for the parser. Raises `CallFailed`."""
        async with account() as budget:
            return (await self._translate([said], _ENGLISH, budget))[0]

    def _sentence(self, english: str) -> str:
        if found := self._known.get(english) or self._phrasebook.lookup(english):
            self._known[english] = found
        elif not _ID.fullmatch(english):
            self._gaps[english] = None
        return found or english

    async def _translate(self, lines: list[str], language: str, budget: Budget) -> list[str]:
        assert self.model
        into = str(Locale(language).english_name)
        return await translate(
            self.model,
            lines,
            into=into,
            glossary=self._glossary(),
            budget=budget,
            deadline=DEADLINE,
        )

    def _glossary(self) -> Iterator[str]:
        names = {name: f" ({pronoun})" for name, pronoun in pronouns(self._stage).items()}
        names |= {room.name: "" for room in self._stage.rooms}
        for name, pronoun in names.items():
            settled = self._known.get(name) or self._phrasebook.lookup(name)
            yield f"{name}{pronoun}" + (f": {settled}" if settled else "")


class Interpreters:
    def __init__(self, models: Models | None) -> None:
        self._model = models.translator() if models else None
        self._kept: LRUCache[tuple[object, ...], Interpreter] = LRUCache(_CASES_KEPT)

    def of(self, case: Case, language: str) -> Interpreter | None:
        """None for English."""
        if language == _ENGLISH:
            return None
        key = language, case.title, case.lot, case.stage.victim
        if key not in self._kept:
            self._kept[key] = Interpreter(case, language, self.model_for(cozy=case.stage.cozy))
        return self._kept[key]

    def model_for(self, *, cozy: bool) -> Model | None:
        return None if cozy and self._model and self._model.url is None else self._model
