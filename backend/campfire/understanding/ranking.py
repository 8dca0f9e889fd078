"""Reads a line into moves, best first. Pure, and quick enough to run as the player types."""

from collections.abc import Mapping
from dataclasses import replace
from pathlib import Path
from typing import cast, get_args

from campfire.games.reading import Reading, Traits
from campfire.understanding import allusions
from campfire.understanding.answering import ANSWERS, EVASION, echoes, replies
from campfire.understanding.clauses import last_question
from campfire.understanding.cousins import cousins
from campfire.understanding.doubts import enough
from campfire.understanding.filling import Filling, Shares
from campfire.understanding.intents import Intents
from campfire.understanding.meaning import Meaning
from campfire.understanding.odds import Odds
from campfire.understanding.personal import LIFE, Pasts, Recollection
from campfire.understanding.recent import Recent
from campfire.understanding.spelling import STOPS, english, familiar
from campfire.understanding.tokens import Kind, Mention, word_at
from campfire.understanding.utterance import Utterance, take_apart
from campfire_engine.moves import Accuse, Move, Point, Talk, Tone
from campfire_engine.stage import Stage
from campfire_engine.view.shape import Dossier, QuestionView, View

_NEGLIGIBLE = 0.08
_MOST_MOVES = 8
"""More than are shown, since some may turn out not to be legal."""
_TONES: dict[str, Tone] = {
    **{tone: cast(Tone, tone) for tone in get_args(Tone)},
    **dict.fromkeys(("claim", "deny", "admit"), "declare"),
    **dict.fromkeys(("trace", "watch", "lab", "prints", "witness"), "impossible"),
    **dict.fromkeys(("evade", "lie", "likewise"), "chat"),
}
"""What each intent comes to when it makes no move."""
_VAGUE = ("life.other", "stranger", "nonsense")
_ANY = {"likewise", "show", "declare", "claim", "point"}
_USES: dict[Kind, set[str]] = {
    "time": {*_ANY, "whereabouts", "later", "earlier", "witness"},
    "room": {*_ANY, "room", "search", "whereabouts", "item", "watch", "lie", "confide"},
    "item": {*_ANY, "item", "prints", "deny", "admit"},
    "person": {*_ANY, "person", "whereabouts", "later", "earlier", "motive", "accuse", "confide"}
    | {"item", "room", "trace", "witness", "thank"},
    "stranger": {"stranger", "declare", "impossible"},
}
"""The intents that account for a mention of each kind. Naming one counts against the rest."""


class Ranker:
    def __init__(self, meaning: Meaning | None, cache: Path) -> None:
        self.meaning = meaning
        self._intents = Intents(meaning, cache)
        self._pasts = Pasts(self._intents, meaning)

    def read(self, text: str, to: str | None, view: View, stage: Stage, traits: Traits) -> Reading:
        said = take_apart(text, to, view, traits, self.meaning)
        hearer = said.hearer.ids[0] if said.hearer else to
        hearer = hearer or (view.question.asker if view.question else Recent.of(view).hearer)
        if not _is_language(said):
            return Reading((), True, Talk(hearer, "greet" if said.hearer else "nonsense"))
        odds = self._odds(said, view)
        teller = stage.person[hearer or view.cast[view.turn % len(view.cast)].id]
        # Their answers are slow to embed the first time, and a question with a time needs none.
        timed = any(mention.trust == 1 for mention in said.named("time"))
        memory = None if timed else self._pasts.nearest(said, odds, teller, stage.victim)
        if hearer and memory and not (view.question and not said.is_a_question):
            odds["life.other"] += memory.pull(said, max(odds, key=odds.__getitem__))

        filling = Filling(said, to, view, self._alluded(said, odds, memory, view))
        made = {intent: _shares(intent, said, filling, view) for intent in odds}
        tones = _unspent(odds, made, said)
        talk = _talk(tones, hearer, memory, said, view.seat)
        scores = _scores(odds, made)
        meant = [odds[intent] for intent in made if made[intent]]
        if _loudness(tones, said, view) > max([*meant, *scores.values()]):
            return Reading((), True, replace(talk, to=teller.id) if talk.subject else talk)
        best, score = scores.best(1)[0]
        sure = score >= enough(best, said, view) * (sum(meant) + tones.total())
        return Reading((best, *_runners_up(best, odds, made, filling)), sure, talk)

    def _alluded(
        self, said: Utterance, odds: dict[str, float], memory: Recollection | None, view: View
    ) -> str | None:
        """A clue that the line describes. It takes the odds that no intent has a firm hold on."""
        found = None if view.question else allusions.by_text(said.line, view, self.meaning)
        if not found:
            return None
        clue, likeness = found
        inquiring = (said.is_a_question or likeness > 0.55) and not said.asked_about("person")
        if inquiring and (not memory or likeness > memory.fit - 0.1):
            firmest = max(odd for intent, odd in odds.items() if intent not in _VAGUE)
            odds["item"] += max(0.7 - firmest, 0)
        return clue

    def _odds(self, said: Utterance, view: View) -> dict[str, float]:
        odds = self._intents.odds(said.line)
        if (plain := said.without_doubts()) != said.line:
            literal = self._intents.odds(plain)
            odds = {intent: 0.65 * odd + 0.35 * literal[intent] for intent, odd in odds.items()}
        if (asked := last_question(said.line)) != said.line:
            alone = self._intents.odds(asked)
            odds = {intent: 0.65 * odd + 0.35 * alone[intent] for intent, odd in odds.items()}
        for kind, uses in _USES.items():
            trust = max((m.trust for m in said.named(kind) if not said.denies(m)), default=0)
            for intent in odds.keys() - uses:
                odds[intent] *= 1 - 0.7 * trust**2
        if view.question and view.you:
            _expect_an_answer(odds, said, view.question, view.you)
        else:
            # Nothing has been asked, so little is an answer.
            for intent in ANSWERS:
                odds[intent] *= 0.6 if said.has("i") else 0.25
            if view.you and said.has("i") and (shared := echoes(said, view.you.secret)) >= 2:
                odds["confide"] += 0.25 * shared
        total = sum(odds.values())
        return {intent: odd / total for intent, odd in odds.items()}


def _expect_an_answer(
    odds: dict[str, float], said: Utterance, question: QuestionView, you: Dossier
) -> None:
    turned_away = said.hearer and said.hearer.ids[0] != question.asker
    for intent in ANSWERS:
        odds[intent] *= 1 if turned_away else 3 if said.is_a_question and not said.has("i") else 8
    if not turned_away and not said.is_a_question:
        # A remark is an answer of some kind, and is no question about anybody's life.
        for intent in (
            odds.keys() - ANSWERS - _TONES.keys() - {"search", "accuse", "hint", "listen"}
        ):
            odds[intent] *= 0.3
    opens_with_a_room = word_at(said.line, 0) == "<room>"
    if not turned_away and not question.time and said.has("yes") and not said.has("no"):
        odds["admit"] += 2
    if question.time and said.named("room") and (opens_with_a_room or not said.is_a_question):
        odds["claim"] += 4 * opens_with_a_room
        odds["claim"] += odds["room"] + odds["whereabouts"] + odds["likewise"]
        odds["search"] *= 1 if said.has("search", "look", "check", "go") else 0.2
    own = you.grudge if question.topic == "grudge" else you.secret
    if (shared := echoes(said, own)) >= 2:
        odds["admit"] += 0.2 * shared


def _is_language(said: Utterance) -> bool:
    return any(
        isinstance(token, Mention) or token in familiar() or token in english()
        for token in said.line
        if token not in STOPS
    )


def _shares(intent: str, said: Utterance, filling: Filling, view: View) -> Shares[Move]:
    if view.question and view.you:
        # A bare room is an answer, when the question was where.
        bare = all(isinstance(token, Mention) or token in STOPS for token in said.line)
        where = bare and view.question.time and said.named("room")
        if intent in (*ANSWERS, "declare", "confide") or where:
            return replies(intent, said, view.question, view.you)
        if intent == "listen":
            return [(EVASION, 0.6), *((move, 0.4) for move, _ in filling.moves(intent))]
    return filling.moves(intent)


def _scores(odds: Mapping[str, float], made: Mapping[str, Shares[Move]]) -> Odds[Move]:
    scores: Odds[Move] = Odds()
    for intent, shares in made.items():
        for move, share in shares:
            scores[move] += odds[intent] * share
    return scores


def _runners_up(
    best: Move, odds: Mapping[str, float], made: Mapping[str, Shares[Move]], filling: Filling
) -> list[Move]:
    """If the first is wrong the odds were, so they are flattened, and like moves are added."""
    scores = _scores({intent: odd**0.6 for intent, odd in odds.items()}, made)
    floor = _NEGLIGIBLE * scores.pop(best)
    kept = Odds({move: score for move, score in scores.items() if score > floor})
    for n, cousin in enumerate(cousins(best, filling)):
        kept[cousin] = scores[cousin] + floor * 0.8**n
    if isinstance(best, Point):
        # Whoever makes a case against somebody may mean to finish it.
        kept[Accuse(best.suspect)] = 1
    return [move for move, _ in kept.best(_MOST_MOVES)]


def _unspent(
    odds: Mapping[str, float], made: Mapping[str, Shares[Move]], said: Utterance
) -> Odds[str]:
    """The odds of each intent that comes to no move, and so is talk."""
    talk: Odds[str] = Odds(chat=0)
    for intent, odd in odds.items():
        if made[intent]:
            continue
        if intent in _TONES or intent.startswith(LIFE):
            talk[intent] += odd
        elif intent == "person" and said.named("person"):
            talk["life.self"] += odd
        elif not any(said.named(kind) for kind in ("person", "room", "time", "item")):
            # It asks after something, but nothing that is in the case.
            talk["stranger"] += odd / 3
    return talk


def _loudness(talk: Odds[str], said: Utterance, view: View) -> float:
    """Talk has so many kinds that their crumbs would outweigh any move, so few are counted."""
    loudest = sum(odd * 0.6**n for n, (_, odd) in enumerate(talk.best(3)))
    kinds = {token.kind for token in said.line if isinstance(token, Mention)}
    # Few moves name nothing, and little talk names a time, a room or a clue.
    if view.question or kinds & {"time", "room", "item"}:
        return 0.75 * loudest
    return loudest if kinds else 1.4 * loudest


def _talk(
    talk: Odds[str], to: str | None, memory: Recollection | None, said: Utterance, seat: str
) -> Talk:
    life = sum(odd for intent, odd in talk.items() if intent.startswith(LIFE))
    intent = max(talk, key=talk.__getitem__)
    vague = intent in ("chat", "stranger", "nonsense") and not said.named("stranger")
    idle = vague and memory and memory.fit > 0.46
    if not intent.startswith(LIFE) and life < 1.5 * talk[intent] and not idle:
        return Talk(to, _TONES[intent])
    past = Talk(to, "past")
    if intent == "life.me":
        return replace(past, subject=seat)
    if memory and (memory.fit > 1 or intent != "life.want"):
        return replace(past, subject=memory.question)
    if people := [each.ids[0] for each in said.named("person") if each.ids[0] != to]:
        return replace(past, subject=people[0])
    return replace(past, subject="want" if intent == "life.want" else "about")
