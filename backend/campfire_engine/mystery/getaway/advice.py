"""The Narrator as the killer's confidant. It is handed a view, and so tells nothing new."""

from campfire_engine.mystery.moves import Consult
from campfire_engine.mystery.view.schema import View
from campfire_engine.mystery.view.schema.getaway import Predicament
from campfire_engine.text.grammar import capital, listed, uncapital

RULES = (
    "You did it, and one of the others means to prove it. Each candle you make one move, and then "
    "the sleuth makes one, which is announced two candles ahead. You can make off with a clue, and "
    "then hide it or plant it. You can sound people out, and coax, blackmail or expose them. You "
    "can cast suspicion, or send the sleuth to a room. Each has a price. Talk and answers are "
    "free, but never speak of what only you could know. There are three ways out. Keep the case "
    "against you too light to bring. Or tie somebody else to the deed, and make theirs heavier. "
    "Or make friends, be charged, and win the vote."
)
DESTROYING = (
    "Nothing can be burnt, torn or thrown away tonight without somebody finding the remains. Hide "
    "it in a room that has been searched already, or plant it on somebody."
)


def answer(view: View, asked: Consult) -> str | None:
    """None if it is answered as it would be in any seat."""
    assert view.getaway
    it = view.getaway
    match asked.topic, asked.subject:
        case "rules", "schemes":
            return DESTROYING
        case "rules", _:
            return RULES
        case "clock", _:
            return f"You have {view.clock.ticks_left} candles left. {_plans(view, it)}"
        case "options", _:
            return hint(view)
        case "standing", subject if subject in (None, it.sleuth):
            points = " ".join(point.text for point in it.points)
            return f"{it.summary} {points} {_plans(view, it)}"
        case "story", "cover" | "told":
            return it.story
        case "story", None:
            return f"{it.deed} {it.story}"
        case "repeat", _ if view.question and asked.to in (None, it.sleuth):
            return _waiting(view, it)
        case _:
            return None


def hint(view: View) -> str:
    assert view.getaway
    it = view.getaway
    if view.question:
        return _waiting(view, it)
    ends = sorted((e for e in it.loose_ends if e.remedies), key=lambda e: e.due_in or 9)
    if not ends:
        return f"{it.summary} There is nothing to tidy. Kind words are free, and win votes."
    way = ends[0].remedies[0]
    return f"{ends[0].title}. {ends[0].text} You might {uncapital(way.offer.label)}. {way.outlook}"


def _waiting(view: View, it: Predicament) -> str:
    assert view.question
    asker = _called(view, view.question.asker)
    return f"{asker} is waiting. “{view.question.text}” {it.caution}".strip()


def _plans(view: View, it: Predicament) -> str:
    errands = listed([errand.text for errand in it.errands], "and then")
    return f"{_called(view, it.sleuth)} will {errands}." if errands else ""


def _called(view: View, person: str) -> str:
    return capital(next(who.called for who in view.cast if who.id == person))
