"""What the killer may see: their own deeds, and all that the sleuth has said aloud."""

from dataclasses import replace
from functools import cached_property

from campfire_engine.mystery.game import Game
from campfire_engine.mystery.getaway import allowed, defending, lines, wording
from campfire_engine.mystery.getaway.casebook import Casebook
from campfire_engine.mystery.getaway.steps import CANDLES
from campfire_engine.mystery.getaway.trail import Trail
from campfire_engine.mystery.legality import is_legal
from campfire_engine.mystery.moves import Hint, Listen, Move, Respond
from campfire_engine.mystery.view.getaway import aftermath, outlooks
from campfire_engine.mystery.view.getaway.loose_ends import loose_ends, story_so_far
from campfire_engine.mystery.view.offers import offer
from campfire_engine.mystery.view.schema import ClockView, Dossier, QuestionView, SuspectView
from campfire_engine.mystery.view.schema.getaway import ErrandView, Predicament, Rival
from campfire_engine.mystery.view.schema.offers import Offer, Reason, Remedy
from campfire_engine.mystery.view.schema.reveal import Reveal
from campfire_engine.mystery.view.schema.showdown import DefenceView, Showdown
from campfire_engine.text.grammar import capital, fill


class KillerView:
    def __init__(self, game: Game) -> None:
        self.game, self.trail = game, Trail.of(game)
        self.book = Casebook.of(self.trail)

    @cached_property
    def predicament(self) -> Predicament:
        trail, book, case = self.trail, self.book, self.game.case
        posed, verdict = trail.posed, self.game.state.verdict
        slots = wording.slots(trail, about=case.crime.scene)
        return Predicament(
            sleuth=trail.sleuth,
            manner=lines.MANNERS[case.stage.person[trail.sleuth].temper],
            deed=fill("You killed {victim}, {in_room}, at {time}.", slots)
            + f" If you ever told it, it would go like this. “{case.crime.confession}”",
            motive=case.grudges[trail.you].tonight,
            unspeakable=case.clue[trail.plot.hidden].text,
            story=story_so_far(trail),
            summary=self._summary(),
            hour=trail.hour,
            claimed=trail.story.room if trail.story else None,
            carrying=tuple(clue.id for clue in trail.carried_by(trail.you)),
            searched=tuple(str(it.subject) for it in trail.done if it.what == "search"),
            weight=defending.standing(trail, book),
            convicts_at=trail.convicts_at,
            points=self._points(),
            rivals=tuple(self._rival(who) for who in trail.others),
            errands=tuple(
                ErrandView(it.what, it.subject, wording.errand_text(trail, it), n)
                for n, it in enumerate(trail.queue, 1)
            ),
            loose_ends=tuple(loose_ends(trail, book, self._remedies)),
            asked=posed.puzzle if posed else None,
            caution=outlooks.caution(trail, posed.puzzle) if posed else "",
            answers=tuple(
                Remedy(offer(self.game, Respond(it)), *outlooks.of_answer(trail, book, it))
                for it in (posed.choices if posed else ())
            ),
            aftermath=aftermath.aftermath(trail, book, verdict) if verdict else None,
        )

    def tricks(self) -> tuple[Remedy, ...]:
        moves = allowed.candidates(self.trail)
        return self._remedies(*(it for it in moves if not isinstance(it, Respond | Hint)))

    def actions(self) -> tuple[Offer, ...]:
        """The answers, if one is owed. Or the best for each loose end, the most pressing first."""
        it = self.predicament
        ends = sorted((e for e in it.loose_ends if e.remedies), key=lambda e: e.due_in or CANDLES)
        ways = [way for end in ends for way in end.remedies]
        free, best = (way for way in ways if not way.offer.ticks), (e.remedies[0] for e in ends)
        ways = [*it.answers, *free, *best, *self._remedies(Listen()), *ways]
        return tuple(dict.fromkeys(way.offer for way in ways))

    def _remedies(self, *moves: Move) -> tuple[Remedy, ...]:
        """Nothing is put forward that would dodge a question."""
        legal = (move for move in moves if not self.trail.posed and is_legal(self.game, move))
        return tuple(
            Remedy(offer(self.game, move), *outlooks.of_trick(self.trail, self.book, move))
            for move in legal
        )

    def clock(self) -> ClockView:
        ticks = self.game.state.ticks
        return ClockView(min(ticks * 3 // CANDLES, 2) + 1, CANDLES, CANDLES - ticks, False, None)

    def question(self) -> QuestionView | None:
        if (posed := self.trail.posed) is None:
            return None
        text = wording.question(self.trail, posed.puzzle)
        return QuestionView(self.trail.sleuth, "clue", None, text, False)

    def dossier(self, plain: Dossier) -> Dossier:
        trail = self.trail
        deed = f"With {trail.case.stage.victim.called}. This is when you did it."
        evening = tuple(
            replace(it, text=deed, secret=True) if it.time == trail.hour else it
            for it in plain.evening
        )
        return replace(plain, cover=story_so_far(trail), cover_room=None, evening=evening)

    def suspect(self, who: SuspectView) -> SuspectView:
        if who.id != self.trail.sleuth:
            return replace(who, suspected=self.book.weight(who.id))
        reasons = tuple(Reason(f"says, “{it.text}”", it.weight) for it in self._points())
        return replace(who, suspicion=self.book.weight(self.trail.you), reasons=reasons)

    def showdown(self) -> Showdown | None:
        trail = self.trail
        if trail.accused != trail.you or self.book.is_proved(trail.you):
            return None
        parts = []
        for part in defending.ROUNDS:
            met = trail.answers.get(part)
            if met or (trail.posed and trail.posed.puzzle == part):
                strikes = [it for it in self.book.strikes[trail.you] if it.round == part]
                worst = max(strikes, key=lambda it: it.weight, default=None)
                text = wording.to_your_face(trail, worst) if worst else "Nothing is alleged."
                beaten = bool(strikes) and not met.relief if met else None
                parts.append(DefenceView(part, text, wording.question(trail, part), (), beaten))
        return Showdown(trail.you, None, None, tuple(parts))

    def reveal(self) -> Reveal | None:
        verdict = self.game.state.verdict
        return aftermath.reveal(self.trail, self.book, verdict) if verdict else None

    def _points(self) -> tuple[Reason, ...]:
        trail = self.trail
        strikes = self.book.strikes[trail.you]
        against = [Reason(wording.to_your_face(trail, it), it.weight) for it in strikes]
        answered = (it for it in trail.answers.values() if it.relief)
        return (*against, *(Reason(wording.answer(trail, a.choice), -a.relief) for a in answered))

    def _rival(self, who: str) -> Rival:
        strikes = self.book.strikes[who]
        points = (Reason(wording.strike_text(self.trail, who, it), it.weight) for it in strikes)
        return Rival(who, self.book.weight(who), who not in self.book.left, tuple(points))

    def _summary(self) -> str:
        trail, book, called = self.trail, self.book, self.game.case.stage.called
        sleuth, weight = capital(called(trail.sleuth)), defending.standing(trail, book)
        rival = next((who for who in book.ranked if who != trail.you), None)
        if book.is_proved(trail.you):
            return f"{sleuth} has a proof, and a proof carries the room."
        if (
            rival
            and trail.certain_at > weight
            and book.weight(rival) > max(weight, 2)
            and trail.accused != trail.you
        ):
            return f"As things stand, {called(trail.sleuth)} would charge {called(rival)}."
        if weight >= trail.convicts_at:
            return f"{sleuth} would charge you, and has enough to convict."
        if weight:
            return f"{sleuth} has something against you, but not yet enough to convict."
        return f"{sleuth} has nothing against you yet."
