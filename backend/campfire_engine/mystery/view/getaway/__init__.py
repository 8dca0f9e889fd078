"""What the killer may see: their own deeds, and all that the sleuth has said aloud."""

from dataclasses import replace
from functools import cached_property

from campfire_engine.mystery.game import Game
from campfire_engine.mystery.getaway import allowed, defending, wording
from campfire_engine.mystery.getaway.casebook import TIES, casebook
from campfire_engine.mystery.getaway.steps import CANDLES, Posed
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
from campfire_engine.text.grammar import fill

_NEAR = 4
_VOTES = ("None", "One", "Two", "Three", "All")


class KillerView:
    def __init__(self, game: Game) -> None:
        self.game, self.trail = game, Trail.of(game)
        self.book = casebook(game)

    @cached_property
    def predicament(self) -> Predicament:
        trail, book, case = self.trail, self.book, self.game.case
        posed, verdict = trail.posed, self.game.state.verdict
        slots = wording.slots(trail, about=case.crime.scene)
        return Predicament(
            sleuth=trail.sleuth,
            manner=wording.manner(trail),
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
            bait=trail.bait.room if trail.bait else None,
            weight=defending.standing(trail, book),
            convicts_at=trail.convicts_at,
            facing=trail.accused or defending.accused(trail, book),
            points=self._points(),
            rivals=tuple(self._rival(who) for who in trail.others),
            errands=tuple(
                ErrandView(it.what, it.subject, wording.errand_text(trail, it), n)
                for n, it in enumerate(trail.queue, 1)
            ),
            loose_ends=tuple(loose_ends(trail, book, self._remedies)),
            asked=posed.puzzle if posed else None,
            caution=outlooks.caution(trail, book, posed) if posed else "",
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
        text = wording.question(self.trail, posed)
        return QuestionView(self.trail.asker, "clue", None, text, False)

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
                strikes = defending.alleged(self.book, part)
                alleged = (wording.strike_text(trail, trail.you, it) for it in strikes)
                text, asked = (
                    next(alleged, "Nothing is alleged."),
                    wording.question(trail, Posed(part, ())),
                )
                beaten = bool(strikes) and not met.relief if met else None
                parts.append(DefenceView(part, text, asked, (), beaten))
        return Showdown(trail.you, None, None, tuple(parts))

    def reveal(self) -> Reveal | None:
        verdict = self.game.state.verdict
        return aftermath.reveal(self.trail, self.book, verdict) if verdict else None

    def _points(self) -> tuple[Reason, ...]:
        trail = self.trail
        strikes = self.book.strikes[trail.you]
        against = [Reason(wording.strike_text(trail, trail.you, it), it.weight) for it in strikes]
        answered = (it for n, it in trail.answers.items() if it.relief and n in defending.ROUNDS)
        return (*against, *(Reason(wording.answer(trail, a.choice), -a.relief) for a in answered))

    def _rival(self, who: str) -> Rival:
        strikes = self.book.strikes[who]
        points = (Reason(wording.strike_text(self.trail, who, it), it.weight) for it in strikes)
        cleared, tied = who not in self.book.left, self.book.holds(who, *TIES)
        return Rival(who, self.book.weight(who), cleared, tied, tuple(points))

    def _summary(self) -> str:
        trail, book = self.trail, self.book
        accused = trail.accused or defending.accused(trail, book)
        votes = len(defending.convicting(trail, book))
        vote = f"{_VOTES[votes]} of the four would convict, and it takes two."
        if book.is_proved(trail.you):
            words = "{Sleuth} has a proof, and a proof carries the room."
        elif self.game.over:
            words = "The night is over."
        elif trail.accused:
            words = f"You are charged. {vote}" if accused == trail.you else "{Name} is charged."
        elif accused == trail.you:
            words = f"As things stand, {{sleuth}} would charge you. {vote}"
            if book.weight(trail.you) >= trail.certain_at - _NEAR:
                words += f" At {trail.certain_at}, the charge will not wait for the last candle."
        elif accused:
            words = "As things stand, {sleuth} would charge {name}."
        elif book.weight(trail.you):
            words = "{Sleuth} has something against you, but not enough to charge you."
        else:
            words = "{Sleuth} has nothing against you yet."
        return fill(words, wording.slots(trail, accused))
