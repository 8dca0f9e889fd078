"""Which move a typed line is, given what the game is waiting for."""

import asyncio
from typing import Any

from campfire.config import Config
from campfire.mafia.reading.clauses import clauses
from campfire.mafia.reading.cues import ME, NAME, cues, other_in
from campfire.mafia.reading.meanings import Meanings, load
from campfire.mafia.reading.names import NameMasks
from campfire.mafia.reading.points import SpeechReader
from campfire_engine.mafia import options
from campfire_engine.mafia.moves import (
    AskHost,
    CarryOn,
    CastVote,
    CloseTalk,
    MafiaMove,
    NightVisit,
    Nominate,
    SpeakUp,
)
from campfire_engine.mafia.table import MafiaTable
from campfire_engine.mafia.talk import REPORTS, TalkingPoint

_BRIEF = 4
"""Words. A line so short that holds a name or a verdict can mean only that."""
_IDLE = ("aside", "greet", "sorry", "joke", "yes", "no")


class LocalMafiaReader:
    """The reader that needs no key."""

    def __init__(self, config: Config) -> None:
        self._config = config
        self._loading = asyncio.Lock()

    async def prepare(self) -> Meanings:
        async with self._loading:
            return await asyncio.to_thread(load, self._config)

    async def read(self, table: MafiaTable, seat: str, line: str) -> MafiaMove:
        return await asyncio.to_thread(read, await self.prepare(), table, seat, line)


def read(meanings: Meanings, table: MafiaTable, seat: str, line: str) -> MafiaMove:
    """Always a move that is allowed. What cannot be said now is answered by the host."""
    return _TypedLine(meanings, table, seat, line).move()


class _TypedLine:
    def __init__(self, meanings: Meanings, table: MafiaTable, seat: str, line: str) -> None:
        self._table, self._seat = table, seat
        self._record = record = table.record
        self._masks = NameMasks(record.company, seat)
        prompt = None if table.floor.prompt is None else record.speeches[table.floor.prompt]
        put_to_me = [it for it in prompt.points if it.target == seat] if prompt else []
        you = topical = None
        if last := prompt or next(
            (it for it in reversed(record.speeches) if it.seat != seat), None
        ):
            you, topical = last.seat, last.points[-1].about or last.points[-1].target
        if record.accused not in (None, seat):
            you, topical = you if prompt else record.accused, record.accused
        you, topical = you if you in record.living else None, None if topical == seat else topical
        self._said = clauses(line, self._masks, meanings, you, topical)
        self._speech = SpeechReader(record, seat, self._masks, meanings, you, put_to_me)
        self._texts = [it.text or " ".join(map(self._masks.mask, it.called)) for it in self._said]
        self._whole = " ".join(self._texts)

    def move(self) -> MafiaMove:
        table, seat = self._table, self._seat
        points = self._speech.points(self._said)
        may_speak = options.may_speak(table, seat)
        news = any(it.act in REPORTS or it.claimed in ("cop", "doctor") for it in points)
        if (
            not (news and may_speak)
            and (move := self._choice())
            and options.allows(table, seat, move)
        ):
            return move
        meant = [it for it in self._said if it.act.kind not in _IDLE]
        if meant and all(it.act.kind == "host" and not it.called for it in meant):
            enquiry: Any = meant[0].act.detail
            return AskHost(enquiry)
        if not may_speak:
            return AskHost("next")
        return SpeakUp((self._whisper(),) if self._record.phase == "night" else tuple(points))

    def _choice(self) -> MafiaMove | None:
        """A move that is not speech. It cannot be taken back, so the line must be plain."""
        known, call, whole = cues().moves, self._table.floor.call, self._whole
        if known.listening.search(whole):
            return CarryOn()
        if call != "nominate" and any(map(known.closing.search, self._texts)):
            return CloseTalk()
        if call == "vote":
            return self._verdict()
        if call == "visit":
            musing = known.suggesting.search(whole) and options.may_speak(self._table, self._seat)
            target = None if musing else self._picked(visiting=True)
            return NightVisit(target) if target else None
        target = self._picked(visiting=False)
        return Nominate(target) if target or known.nobody.search(whole) else None

    def _statements(self) -> list[str]:
        supposing = cues().grammar.supposing
        texts = zip(self._texts, self._said, strict=True)
        return [text for text, it in texts if not it.asks and not supposing.search(text)]

    def _picked(self, *, visiting: bool) -> str | None:
        known, chosen = cues(), set[str | None]()
        cue = known.moves.visiting if visiting else known.moves.nominating
        for text in self._statements():
            found = cue.search(text)
            if found and not known.grammar.negation.search(text[: found.start()]):
                chosen.add(other_in(found))
            elif NAME.fullmatch(text) or text in (ME, "myself"):
                chosen.add(text)
        stated = " ".join(self._statements())
        called = [who for it in self._said if not it.asks for who in it.called]
        named = self._masks.named(stated) or called
        kindly = any(it.act.kind == "defend" for it in self._said) and not visiting
        doubtful = kindly or known.grammar.negation.search(stated)
        if not chosen and not doubtful and (visiting or len(self._whole.split()) <= _BRIEF):
            chosen = set(map(self._masks.mask, named))
        return self._masks.unmask(chosen.pop() or ME) if len(chosen) == 1 else None

    def _verdict(self) -> CastVote | None:
        known, verdicts = cues(), set()
        for text in (part for it in self._statements() for part in it.split(" , ")):
            declared = len(text.split()) <= _BRIEF or known.moves.voting.search(text)
            if not declared or set(self._masks.named(text)) - {self._record.accused}:
                continue
            for verdict, cue in known.moves.verdicts.items():
                if found := cue.search(text):
                    if not known.grammar.negation.search(text[: found.start()]):
                        verdicts.add(verdict)
                    break
        return CastVote(verdicts.pop()) if len(verdicts) == 1 else None

    def _whisper(self) -> TalkingPoint:
        known = cues().moves
        victims = options.visitable(self._table, self._seat)
        victim = next((who for who in self._masks.named(self._whole) if who in victims), None)
        scapegoat = None if self._record.day else victim
        if known.lying_low.search(self._whole):
            return TalkingPoint("plan_quiet", about=scapegoat)
        if known.bluffing.search(self._whole):
            return TalkingPoint("plan_bluff", about=scapegoat)
        if victim and self._record.day and not cues().grammar.negation.search(self._whole):
            return TalkingPoint("suggest", victim)
        return TalkingPoint("chat", about=scapegoat)
