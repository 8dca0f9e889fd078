"""One game, played by ear: a line becomes a move or a reminder, and a turn becomes speech."""

from collections.abc import Sequence
from dataclasses import replace

from campfire.assistant import bookends, prompting, recall, scene, tips
from campfire.assistant.commands import SpokenLine
from campfire.assistant.conversation import HostSpeech
from campfire.assistant.pacing import paced
from campfire.assistant.prompting import asking
from campfire.games.jottings import Jottings
from campfire.games.mystery import LoadedMystery
from campfire.games.records import GameRecord
from campfire.narration.events import Position
from campfire.parser import Readings, Say, Situation, Unsure, interpret
from campfire.parser.decision import warned_offer
from campfire.parser.line import parse
from campfire.playing.typed_lines import best_reader
from campfire.services import Services
from campfire_agents.transcript import NARRATOR, Sentence
from campfire_engine.mystery.host import part
from campfire_engine.mystery.legality import is_legal
from campfire_engine.mystery.moves import Accuse, Charge, Consult, Move, Rebut, Talk
from campfire_engine.mystery.view import ViewBuilder
from campfire_engine.mystery.view.schema import View
from campfire_engine.mystery.view.schema.offers import Offer
from campfire_engine.mystery.view.schema.reveal import Reveal

_DIGITS = ("zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine")


class SpokenGame:
    def __init__(
        self, services: Services, loaded: LoadedMystery, given: tuple[str, ...], *, forms: bool
    ) -> None:
        self._services = services
        self._loaded = loaded
        self._forms = forms
        self.tips = given
        self.caught_up = False
        """Whether the player has now been spoken to about the game as it stands."""

    @property
    def record(self) -> GameRecord:
        return self._loaded.record

    @property
    def over(self) -> bool:
        return self._loaded.game.over

    @property
    def view(self) -> View:
        game = self._loaded.game
        return self._loaded.memo(ViewBuilder, game.seat, False).view(game)

    def retell(self, words: str) -> str:
        return self._loaded.game.case.stage.retell(words)

    async def opening(self) -> HostSpeech:
        told = await self._tell()
        return replace(told, parts=(bookends.introduction(self.view), *told.parts))

    async def recap(self, *, retelling: bool) -> HostSpeech:
        """`retelling` is for somebody who left before the latest scene was finished."""
        view, self.caught_up = self.view, True
        if view.turn == 0:
            return await self.opening()
        if view.reveal:
            return await (self._tell() if retelling else self._verdict(view.reveal))
        passages = ["Welcome back.", *recall.previously(view)]
        if retelling:
            told = await self._tell()
            return replace(told, parts=paced(passages, "Shall I go on?") + told.parts)
        if view.showdown:
            passages.append(prompting.charge_so_far(view, view.showdown))
        prompt = prompting.options(view) if view.question else prompting.pending(view)
        return replace(prompt, parts=paced(passages, prompt.parts[0]))

    async def answer(self, line: SpokenLine, waiting: HostSpeech) -> HostSpeech:
        view, self.caught_up = self.view, True
        if view.reveal:
            return await self._afterwards(line, waiting, view.reveal)
        match line.command:
            case "cast":
                return asking(recall.cast(view))
            case "times":
                return recall.times(view)
            case "evidence" if not view.showdown:
                return recall.evidence(view)
            case "evidence" | "options":
                return prompting.options(view)
        if waiting.awaits in ("accusation", "form"):
            return await self._confirm(line, waiting) or await self._read(line, waiting)
        chosen = await self._choose(line, waiting, yes=line.assents, no=line.refuses)
        return chosen or await self._read(line, waiting)

    async def hold(self, line: SpokenLine, rest: HostSpeech) -> HostSpeech:
        """The rest of a scene, for somebody who has broken in with a move."""
        *earlier, last = rest.parts
        if not last.endswith(prompting.WHAT_NEXT):
            return rest
        readings = await self._readings(line, ())
        offer = readings.offers[0] if readings.sure and readings.offers else None
        if offer is None or isinstance(offer.action, Accuse):
            return rest
        held = prompting.held_move(self.view, offer)
        last = last.removesuffix(prompting.WHAT_NEXT) + held.parts[0]
        return replace(held, parts=(*earlier, last), essential=True)

    async def decide(self, waiting: HostSpeech, accuses: bool) -> HostSpeech:
        self.caught_up = True
        if accuses:
            return await self._play(waiting.choices[0])
        return asking(f"Nobody is accused, for now. {prompting.WHAT_NEXT}")

    async def send_to_television(self) -> str:
        code = await self._services.television_codes.issue(self.record)
        address = (self._services.config.public_url or "").partition("//")[2].rstrip("/")
        where = "open Campfire Mysteries, and choose “From your assistant” at the foot of the page"
        where = f"go to {address}, slash T V" if address else where
        digits = ", ".join(_DIGITS[int(digit)] for digit in code)
        return (
            f"In the television's browser, {where}. The code is {digits}. "
            f"Once more: {digits}. It works once, in the next ten minutes."
        )

    async def _confirm(self, line: SpokenLine, waiting: HostSpeech) -> HostSpeech | None:
        """Only the person's own words can accuse, and never the assistant's version of them."""
        (charge,), own = waiting.choices, SpokenLine(line.words)
        others = (who.called for who in self.view.cast if Charge(who.id) != charge)
        if own.leans_yes and not any(map(own.names, others)):
            return waiting if waiting.awaits == "form" else await self.decide(waiting, True)
        return await self.decide(waiting, False) if line.refuses else None

    async def _choose(
        self, line: SpokenLine, waiting: HostSpeech, *, yes: bool, no: bool
    ) -> HostSpeech | None:
        """If the line takes or refuses what the host has just offered."""
        view, choices = self.view, waiting.choices
        if not choices:
            return None
        if no:
            deal = next((it for it in view.proposals if choices == (it.accept.action,)), None)
            return await self._play(deal.refuse.action) if deal else prompting.instead(view)
        offers = [warned_offer(self._loaded.game, move) for move in choices]
        chosen = line.ordinal(len(offers))
        if chosen is None and waiting.awaits == "choice" and len(offers) > 1:
            chosen = line.echoes(prompting.phrases(view, offers))
        if chosen is None and not yes:
            return None
        if chosen is None and len(offers) > 1:
            return prompting.which(view, offers)
        offer, warned = offers[chosen or 0], waiting.awaits == "choice" and len(offers) == 1
        if not warned and (offer.warning or offer.ticks > 1):
            return self._put_back([offer])
        return await self._play(offer.action)

    async def _read(self, line: SpokenLine, waiting: HostSpeech) -> HostSpeech:
        readings = await self._readings(line, waiting.choices if waiting.awaits == "choice" else ())
        talk = None if readings.reading.moves else readings.reading.talk
        if line.asks_for_a_reminder and not (isinstance(talk, Consult) and talk.topic != "repeat"):
            return await self._remind_by_name(line)
        if isinstance(talk, Talk) and waiting.awaits in ("idea", "choice"):
            yes = line.leans_yes and len(waiting.choices) == 1
            if chosen := await self._choose(line, waiting, yes=yes, no=line.leans_no):
                return chosen
        try:
            move = readings.move()
        except Unsure:
            return self._put_back(readings.offers[:1] if readings.sure else readings.offers)
        if isinstance(move, Rebut) and not readings.settled and self._is_scattered(move):
            return self._put_back(readings.offers[:1])
        if isinstance(move, Consult) and (reminder := await self._remind(move)):
            return reminder
        return await self._play(move, line.words, readings.reading.then)

    def _is_scattered(self, answer: Rebut) -> bool:
        """Words that fit entries of several kinds may have meant none, and there is one try."""
        return len({note.kind for note in self.view.notebook if note.id in answer.entries}) > 1

    async def _readings(self, line: SpokenLine, offered: tuple[Move, ...]) -> Readings:
        """Of the plainer version, unless that is only talk, which is best in its own words."""
        reader = best_reader(self._services, self._loaded, self.record.player)
        for version in line.versions:
            readings = await interpret(reader, self._loaded.game, Say(version), offered)
            if readings.reading.moves or isinstance(readings.reading.talk, Consult):
                break
        return readings

    def _put_back(self, offers: Sequence[Offer]) -> HostSpeech:
        match [offer.action for offer in offers]:
            case [Accuse(suspect)]:
                # As a charge, so that the showdown is played out and not decided at a stroke.
                words = prompting.accusation(self.view, offers[0], suspect)
                return asking(words, "form" if self._forms else "accusation", [Charge(suspect)])
            case _:
                return prompting.put_back(self.view, offers)

    async def _remind(self, asked: Consult) -> HostSpeech | None:
        """In place of those answers of the engine's that send the player to the screen."""
        view = self.view
        match asked.topic, asked.subject:
            case ("options", _) | ("clue" | "recap", None) if view.showdown:
                return prompting.options(view)
            case "options", _:
                return prompting.options(view)
            case ("recap", None) | ("interface", "notebook"):
                return recall.evidence(view)
            case "recap", subject if asked.to is None or subject not in (asked.to, *view.times):
                return recall.about(view, subject, await self._last_words(subject))
            case "interface", "map":
                return await self._play(Consult("room"))
            case "interface", "save" | "quit":
                return asking(tips.KEPT)
            case "interface", "help" | "sound" | "restart":
                return asking(tips.HELP)
            case _:
                return None

    async def _remind_by_name(self, line: SpokenLine) -> HostSpeech:
        whole = parse(line.versions[0], None, Situation.of(self._loaded.game)).whole
        named = [whole.hearer] if whole.hearer else []
        named += [it for kind in ("I", "P", "R", "T") for it in whole.named(kind, denied=True)]
        subject = next((it.ids[0] for it in named if it.ids), None)
        reminder = recall.about(self.view, subject, await self._last_words(subject))
        return reminder or asking(f"Of what, or of whom? {recall.cast(self.view)}")

    async def _last_words(self, speaker: str | None) -> str:
        turns = await self._services.performances.transcript(self._loaded, self.record.turn + 1)
        for sentences in reversed(turns):
            if theirs := [it for it in sentences if it.speaker == speaker]:
                return " ".join(it.text for it in theirs if it.beat == theirs[-1].beat)
        return ""

    async def _play(
        self, move: Move, said: str | None = None, then: Move | None = None
    ) -> HostSpeech:
        record, before = self.record, self._loaded.game
        games = self._services.games
        self._loaded = await games.play(record.id, record.player, before.turn, move, said)
        asked = self._loaded.game.state.question is not before.state.question
        return await self._tell(questioned=asked, then=then)

    async def _tell(self, *, questioned: bool = True, then: Move | None = None) -> HostSpeech:
        game, view, self.caught_up = self._loaded.game, self.view, True
        sentences = await self._performed()
        if game.turn and not isinstance(game.log[-1].move, Consult | Talk):
            # A deduction is spelt out when it is made, and again when it is put to somebody.
            before = await self._services.performances.so_far(self._loaded, game.turn - 1)
            stale = {it.text for it in before if it.speaker == NARRATOR}
            sentences = [it for it in sentences if it.text not in stale] or sentences
        if view.reveal:
            prompt = await self._verdict(view.reveal)
            parts = scene.told(game, sentences, prompt.parts[0])
            return replace(prompt, parts=parts, essential=True)
        if view.showdown:
            # The engine's own reminder is long, and the prompt says the same.
            beats, reminder = game.log[-1].beats, part.waiting(view)
            sentences = [it for it in sentences if beats[it.beat].text != reminder]
        second = warned_offer(game, then) if then and is_legal(game, then) else None
        prompt = prompting.after(view, second, burned=game.log[-1].ticks, questioned=questioned)
        if tip := prompt.parts[0] and tips.due(view, self.tips):
            self.tips = (*self.tips, tip[0])
        closing = " ".join([*recall.glosses(view), tip[1] if tip else "", *prompt.parts]).split()
        return replace(prompt, parts=scene.told(game, sentences, " ".join(closing)), essential=True)

    async def _performed(self) -> list[Sentence]:
        services, record = self._services, self.record
        following = services.performances.follow(self._loaded, record.turn)
        sentences = [sentence async for sentence in following if sentence]
        # So that a screen takes the game up from here, and does not tell it all again.
        place = Position(record.turn, len(sentences) + 1)
        await Jottings(services.documents, record, record.player).put("heard", str(place))
        return sentences

    async def _afterwards(
        self, line: SpokenLine, waiting: HostSpeech, reveal: Reveal
    ) -> HostSpeech:
        if line.afterword == "secrets":
            return bookends.secrets(self.view, reveal)
        if line.afterword == "proof" or (waiting.awaits == "proof" and line.goes_on):
            return bookends.proof(reveal)
        if line.afterword == "score":
            return await self._verdict(reveal)
        return asking(f"That mystery is over. {bookends.ANOTHER}", "new_game")

    async def _verdict(self, reveal: Reveal) -> HostSpeech:
        card = await self._services.challenge.scorecard(self._loaded)
        return bookends.verdict(self.view, reveal, card.score)
