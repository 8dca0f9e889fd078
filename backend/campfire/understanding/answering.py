"""The player's own words, when questioned, as the truth, an evasion or a particular lie."""

from campfire.understanding.filling import Shares
from campfire.understanding.spelling import gist
from campfire.understanding.tokens import as_typed
from campfire.understanding.utterance import Utterance
from campfire_engine.moves import Move, Reply
from campfire_engine.view.shape import Dossier, QuestionView

ANSWERS = frozenset({"claim", "evade", "deny", "admit", "lie"})
TRUTH, EVASION, LIE = Reply("truth"), Reply("evade"), Reply("lie")


def replies(intent: str, said: Utterance, question: QuestionView, you: Dossier) -> Shares[Move]:
    if question.time and (where := _whereabouts(intent, said, question.time, you)):
        return where
    own = you.grudge if question.topic == "grudge" else you.secret
    match intent:
        case "evade":
            return [(EVASION, 1.0)]
        case "lie":
            return [(LIE, 1.0)]
        case "admit" | "confide":
            return [(TRUTH, 1.0)]
        case _ if echoes(said, own) >= 2:
            return [(TRUTH, 0.7), (LIE, 0.1)]
        case "deny" if not question.time:
            return [(LIE, 1.0)]
        case "claim" if not question.time:
            return [(LIE, 0.4), (TRUTH, 0.3)]
        case _:
            return [(EVASION, 0.5), (LIE, 0.25), (TRUTH, 0.2)]


def _whereabouts(intent: str, said: Utterance, time: str, you: Dossier) -> Shares[Move]:
    stop = next(stop for stop in you.evening if stop.time == time)
    company = {mention.ids[0] for mention in said.named("person")}
    rooms = [room for room in said.named("room") if room.trust > 0.7 or not company]
    if rooms and not said.denies(rooms[0]):
        claimed = rooms[0].ids[0]
        return [(TRUTH if claimed == stop.room else Reply("lie", claimed), rooms[0].trust)]
    if rooms:
        # To say where you were not is a lie if you were there, and no answer if you were not.
        return [(LIE, 0.6), (EVASION, 0.3)] if rooms[0].ids[0] == stop.room else [(EVASION, 0.6)]
    if intent not in ("claim", "declare"):
        return []
    truth = echoes(said, you.secret if stop.secret else stop.text) + len(company & {*stop.company})
    cover = echoes(said, you.cover) if stop.secret else 0
    if truth != cover:
        return [(TRUTH if truth > cover else LIE, 0.7)]
    return [(LIE, 0.5), (TRUTH, 0.2)] if company or intent == "claim" else []


def echoes(said: Utterance, text: str) -> int:
    """How many of a text's own words the player has used."""
    typed = gist(as_typed([token for token in said.line if isinstance(token, str)]))
    return len(typed & gist(text) - {"alon"})
