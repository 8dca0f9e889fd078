"""Who and what a clause is about: from the clause, the rest of the line, or the thread.

Each property of `Slots` is a slot that the table of intents may name, as "$hearer". It gives
what the slot may hold, likeliest first. More than one means that the player must be asked.
"""

import itertools
import re
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

from campfire.parser import citations, evidence, goings_on
from campfire.parser.classifier import Classifier
from campfire.parser.data import vocabulary
from campfire.parser.line import Clause, Line
from campfire.parser.past import Recollection, recall
from campfire.parser.reading import Situation
from campfire.parser.spelling import gist, is_common
from campfire.parser.tokens import Kind, Mention, as_typed
from campfire_engine.mystery.facts import VICTIM
from campfire_engine.mystery.moves import (
    Bargain,
    Canvass,
)

Choices = Sequence[str]
_EVERYONE = (
    r"you all|(all|each) of (you|us)|rest of you|you lot|(us|we|them) all|round the room"
    r"|who was where|every(one|body)|ask the room"
)
DISBELIEF = (
    r"you (were|was|are) (not|never|nowhere)|(did|would|why) (you )?(lie|fib)|you (lied|are lying)"
    r"|really|not believe you|and not you|liar|a lie|the truth"
)
_THE_SAME_TIME = (
    r"then|there|that|same|else|really|actually|alone|with|^and|the way|(hear|see) any\w+(?= \?)"
)
_NOUN = re.compile(r"\b(?:about|play|like|enjoy|of) ((?:the )?\w+(?: \w+)?) \?$")


@dataclass(frozen=True)
class Slots:
    clause: Clause
    line: Line
    to: str | None
    situation: Situation
    classifier: Classifier

    def named(self, kind: Kind, *, anywhere: bool = True) -> Choices:
        """The first of a kind in this clause, or else in the nearest before it, or after."""
        clauses = self.line.clauses
        at = clauses.index(self.clause) if self.clause in clauses else 0
        others = (*reversed(clauses[:at]), *clauses[at + 1 :]) if anywhere else ()
        # "You were not in the hall" is about the hall, if no other room is named.
        for denied, clause in itertools.product((False, True), (self.clause, *others)):
            found = clause.named(kind, denied=denied)
            if found := [each for each in found if each.ids != tuple(self.addressee)]:
                return _choices(min(found, key=lambda each: (not each.sure, each.faint)))
        return ()

    # Who is spoken to.

    @property
    def addressee(self) -> Choices:
        """Whoever is named as the hearer, or is selected."""
        named = self.clause.hearer
        return _choices(named) if named else [self.to] if self.to else ()

    @property
    def listener(self) -> Choices:
        """For talk, which may as well go to whoever is nearest."""
        return (self.addressee or _one(self.just_offered()) or self.hearer)[:1]

    @property
    def hearer(self) -> Choices:
        """The obvious person, or if there is none, a choice."""
        everyone = [who.id for who in self.situation.view.cast if not who.away]
        return self.addressee or _one(self.situation.thread.partner) or everyone

    @property
    def anyone(self) -> Choices:
        """For a question that the room may be asked, since whoever knows will speak up."""
        if self.addressee or (self.clause.has("your?") and self.hearer != self.person):
            return self.hearer
        everyone = (self.hearer[0], *(who.id for who in self.situation.view.cast))
        return [who for who in everyone if who not in self.person][:1]

    @property
    def witness(self) -> Choices:
        """With nobody to put it to, "where was Ada?" is best put to Ada."""
        own = self.whose and VICTIM not in self.whose and not self.clause.has("you|any(one|body)")
        still = self.situation.thread.subject in self.whose
        return self.addressee or (self.whose if own and not still else self.anyone)

    @property
    def partner(self) -> Choices:
        """The other side of a pact or a confidence, who is never merely guessed."""
        talking = self.listener if self.listener[0] in self.situation.thread.people else ()
        everyone = [*self.listener, *(who.id for who in self.situation.view.cast)]
        offering = _one(self.just_offered()) or self.offering_pacts()[:1]
        return self.addressee or self.person or offering or talking or everyone

    @property
    def confidant(self) -> Choices:
        return _one(goings_on.confidant(self.clause, self.addressee, self.situation.view))

    @property
    def returner(self) -> Choices:
        if self.clause.named("T"):
            return ()
        return _one(goings_on.returner(self.clause, self.addressee, self.situation.view))

    # Who and what is spoken of.

    @property
    def absentee(self) -> Choices:
        """Never for what is past, or is asked of another: "did you follow her?"."""
        gone = _one(goings_on.absentee(self.clause, self.situation.view))
        sent = self.clause.hearer and self.addressee != gone and not self.clause.has("i|me|where")
        return () if sent or self.clause.has("followed|went after|did you|T") else gone

    @property
    def person(self) -> Choices:
        return self.named("P", anywhere=not self.clause.has("your?"))

    @property
    def defended(self) -> Choices:
        return self.named("P", anywhere=False)[:1]

    @property
    def whose(self) -> Choices:
        """Whose whereabouts or motive is asked for, if not the hearer's own."""
        if self.clause.has(
            r"(where|what) ((were|did|had) you|you (were|had))|you inherit|P (says|said|told|tells)"
        ):
            return ()
        dead = self.clause.named("V") and self.named("T")
        return self.named("P", anywhere=False) or ([VICTIM] if dead else ())

    @property
    def suspect(self) -> Choices:
        """The last who is named, since a case is argued before it is concluded."""
        named = self.clause.named("P", denied=self.clause.has("not (trust|believe|buy)"))
        if self.clause.has("(accuse|suspect|arrest|charge) you"):
            return self.hearer
        if named:
            return _choices(
                named[-1 if self.clause.has(r"(accuse|be|is|was|at) P( instead)?\W*$") else 0]
            )
        cast = sorted(self.situation.view.cast, key=lambda who: -who.suspected)
        called = self.clause.hearer and self.addressee
        return self.named("P") or called or [who.id for who in cast]

    @property
    def somebody(self) -> Choices:
        speaker = self.situation.thread.speaker
        victim = [VICTIM] if self.clause.has("V|died|dead|killed|murdered") else ()
        own = self.listener if self.clause.has("you") else ()
        return self.person[:1] or victim or own or ([speaker] if speaker else ())

    @property
    def seat(self) -> Choices:
        return [self.situation.view.seat]

    @property
    def named_time(self) -> Choices:
        return self.named("T")[:1]

    @property
    def when(self) -> Choices:
        """With none, they tell of whichever time matters most."""
        if times := self.line.whole.named("T", denied=True):
            # "The bell rang at ten. Where were you when you heard it?"
            named, certain = self.named("T"), [time for time in times if time.sure and time.ids]
            if self.clause.has("T .*where .*T") and certain:
                # "He was alive at ten, so where were you at eleven?"
                return certain[-1].ids[:1]
            return certain[-1].ids[:1] if named[1:] and certain else named
        view, last = self.situation.view, self.situation.thread.time
        if view.question and view.question.time:
            return [view.question.time]
        return _one(last) if self.clause.has(_THE_SAME_TIME) else ()

    @property
    def hour(self) -> Choices:
        view = self.situation.view
        return self.when or view.open_times or view.window

    @property
    def later(self) -> Choices:
        return self._beside(1)

    @property
    def earlier(self) -> Choices:
        return self._beside(-1)

    def _beside(self, step: int) -> Choices:
        times, last = self.situation.view.times, self.situation.thread.time
        if named := self.named("T", anywhere=False):
            return named
        whole_hour = self.clause.has("(?<!half )an hour") and times[0][3:] != times[1][3:]
        at = times.index(last) + step * (1 + whole_hour) if last else -1
        return times[at : at + 1] if at >= 0 else ()

    @property
    def named_room(self) -> Choices:
        return self.named("R")[:1]

    @property
    def room(self) -> Choices:
        last = self.situation.thread.room
        if self.clause.has("body|where V") and not self.clause.named("R"):
            return [self.situation.view.victim.found]
        return self.named("R") or ([last] if last and self.clause.has("t?here|it|that") else ())

    @property
    def somewhere(self) -> Choices:
        view = self.situation.view
        unsearched = [room.id for room in view.rooms if not room.searched]
        by_the_body = [view.victim.found] if self.clause.has("V|wounds?") else ()
        if view.victim.found in self.room and by_the_body:
            # Of several berths, "his berth".
            return by_the_body
        return self.room or by_the_body or sorted(unsearched, key=lambda r: r != view.victim.found)

    @property
    def secret_room(self) -> Choices:
        you = self.situation.view.you
        return self.named_room or [
            stop.room for stop in (you.evening if you else ()) if stop.secret
        ]

    @property
    def described_room(self) -> Choices:
        """Where the body lies, if the clause names something that was said to be there."""
        view = self.situation.view
        rare = gist(" ".join(word for word in self.clause.text.split() if not is_common(word)))
        unsearched = (room.id for room in view.rooms if not room.searched)
        meant = rare & gist(self.situation.thread.opening) and view.victim.found in unsearched
        return [view.victim.found] if meant else ()

    @property
    def mentioned_item(self) -> Choices:
        return self.named("I")[:1]

    @property
    def named_item(self) -> Choices:
        return self.item[:1]

    @property
    def item(self) -> Choices:
        last = self.situation.thread.item
        meant = last and self.clause.has("it|this|that|these|those|them") and not self.stranger
        return self.named("I") or ([last] if last and meant else ())

    @property
    def marked_clue(self) -> Choices:
        return _one(evidence.marked_clue(self.clause, self.situation))

    @property
    def alluded_clue(self) -> Choices:
        return _one(evidence.alluded_clue(self.line.whole, self.situation))

    @property
    def contradiction(self) -> Choices:
        return _one(evidence.contradiction(self.line.whole, self.hearer[0], self.situation.view))

    @property
    def evidence(self) -> Choices:
        quoted = evidence.statement(self.line.whole, self.hearer[0], self.situation.view)
        items = self.named("I")
        theirs = any(
            n.id in items and self.hearer[0] in n.about for n in self.situation.view.notebook
        )
        faint = all(item.faint for item in self.line.whole.named("I"))
        lied = not theirs and (faint or self.clause.has(DISBELIEF)) and self.contradiction
        weights = citations.cited(self.line.whole, self.situation.view, self.hearer[0])
        worded = [name for name in weights if weights[name] >= citations.CLEAR][:1]
        return lied or items or self.contradiction or _one(quoted) or self.item or worded

    @property
    def anything(self) -> Choices:
        """Whatever is named first. The victim is named so often that they come last."""
        named = [t for t in self.clause.tokens if isinstance(t, Mention) and t.kind != "X"]
        ranked = sorted(named, key=lambda mention: (mention.kind == "V", mention.faint))
        return next((mention.ids[:1] for mention in ranked if mention.ids), ())

    @property
    def recalled(self) -> Choices:
        own = self.addressee if self.clause.has("you") else ()
        return self.person[:1] or self.named_time or self.named_room or own

    @property
    def noun(self) -> Choices:
        """What a question is about, where that is plain: "do you play chess?"."""
        found = _NOUN.search(as_typed(self.clause.tokens).removesuffix(" ?") + " ?")
        plain = found and set(found[1].removeprefix("the ").split()).isdisjoint(vocabulary().slight)
        return [found[1]] if found and plain and found[1] in self.clause.text else ()

    @cached_property
    def recollection(self) -> Recollection | None:
        stage = self.situation.stage
        past = stage.person[self.listener[0]].past
        return recall(self.clause, past, stage.victim, self.classifier) if self.asking else None

    @property
    def past(self) -> Choices:
        return [self.recollection.question] if self.recollection else ()

    # How it is put.

    @property
    def aside(self) -> bool:
        return self.line.aside

    @property
    def asking(self) -> bool:
        return self.clause.asks or self.clause.has("ask|wonder|tell|know (if|whether|about)")

    @property
    def everyone(self) -> bool:
        whole = self.line.whole
        to_all = self.clause.has(_EVERYONE) or (whole.has(_EVERYONE) and not whole.hearer)
        to_one = self.clause.hearer and not self.clause.has("you all|(all|each) of you")
        return to_all and not (to_one or self.whose)

    @property
    def going_round(self) -> bool:
        again = isinstance(self.situation.thread.move, Canvass)
        return self.everyone or (again and not (self.addressee or self.whose))

    @property
    def stranger(self) -> bool:
        return bool(self.clause.named("X")) and not self.clause.has("[RI]")

    def just_offered(self) -> str | None:
        view = self.situation.view
        return next((it.person for it in view.proposals if it.fresh and not view.question), None)

    def offering_pacts(self) -> list[str]:
        offers = (each.action for each in self.situation.view.actions)
        return [move.to for move in offers if isinstance(move, Bargain)]


def _choices(mention: Mention) -> Choices:
    return mention.ids[:1] if mention.sure else mention.ids


def _one(value: str | None) -> Choices:
    return [value] if value else ()
