"""Whether a line answers the question that is waiting, and how. If in doubt, it does not."""

import re
from collections.abc import Iterator
from itertools import chain

from campfire.parser.classifier import Classifier
from campfire.parser.data import vocabulary
from campfire.parser.line import Clause, Line
from campfire.parser.spelling import gist
from campfire.parser.tokens import as_typed, span
from campfire_engine.mystery.moves import Reply
from campfire_engine.mystery.view.schema import Dossier, QuestionView

TRUTH, EVASION, LIE = Reply("truth"), Reply("evade"), Reply("lie")

_ANSWERS = ("admit", "deny", "evade", "lie", "claim", "yes", "no", "protest", "nowhere")
_AWAITED = 4
"""How much likelier an answer is for being waited for."""
_LEAST, _PLAIN = 0.4, 0.55
"""The odds that an answer needs, before and after that is allowed for."""
_A_FRAGMENT, _UNMISTAKABLE = 0.7, 0.95
"""The odds that a part of a sentence needs, and those that need no cue."""
_A_HINT = 2
"""With no more of the secret's own words than this, a line may be only an excuse."""
_ABOUT_OTHERS = re.compile(
    r"^((so|but|and|well|then|i (think|believe|saw|heard|know|suppose|bet)|that|,) )*"
    r"(P(?! and i\b)|they|you|whoever|some(one|body)|the (killer|murderer)|if)\b(?!.*\b(i|me|my)\b)"
)
_SUPPOSED = re.compile(
    r"\b(i wish|if only|(you|they|P) (thinks?|suppose|says?|believes?|imagine|mean|suggest\w*)"
    r"|what if|supposing|if i (say|said|told)|^(if|suppose))( that)? i (was|were|had)\b"
)
_SAYS_WHERE = re.compile(
    r"\b(i|we) (was|were|had|went|stayed|spent|sat|remained|never left|have been"
    r"|would (have )?(been|gone)|(would )?(popp|nipp|slipp|stepp)ed)"
    r"(?! (going|about|hoping|meaning) to| wonder| think)\b.* R\b"
    # "Reading, in the library."
    r"|^((?!search|looking (in|at|for)|check|going|try|examin)\w+ing\b[^,]*|(\S+ ){,5}, )?"
    r"((u+h+|u+m+|er+m?|hm+|oh|ok|well|like|up|down|out|alone|was|still|just|in|at|on|your|my) )*"
    r"R( ,|$| (with|alone|\w+ing|at T|all))"
)
_AS_BEFORE = (
    "same as (i said|before)|(as|like|what|where) i (said|told you)|i (have )?(already )?told you"
)
_EXPLAINS = (
    r"^(it|they|that|those) (is|are|was|were) (just |only )?my"
    r"|i (\w+ed|took|use|handle) (it|I|that|them)"
)
_DISMAY = re.compile(r"(oh|ah|god|wait)( ,)?( no)+")
_TAG = re.compile(r" ,( [^ ,]+){1,4} \?$")
_OF_THE_KILLING = "touch\\w*|kill\\w*|murder\\w*|poison\\w*|hurt V|harm\\w* V|finger"
_SAYS_THE_TRUTH = re.compile(r"^(i (will )?)?((tell|answer with|say) (them |P )?)?(the )?truth$")
_IN_SO_MANY_WORDS = {
    "deny": r"^(yes ,? ?|and )?i (do )?deny (it|that)"
    r"|^(and )?i was not (\w+ )?(angry|bitter|upset|sore)$",
    "admit": r"\bi (\w+ )?(not|never) forg[ai]ven? V",
    "evade": r"^i refuse( to (say|answer))?$|^still private|^i am not (saying|telling)( you)?$"
    r"|\bdo(es)? not discuss\b|\bmind (your|their|P 's) own\b",
    "yes": r"^(there|it|that) (\w+ly )?(was|is)$",
    "no": r"^(there|it|that) (\w+ly )?(was|is) (not|none)$",
}
_ECHOED_NO = re.compile(r"no (?!(grudge|motive|quarrel|reason|way|no)\b)\w+ , no")
"""As in "no reference, no", which agrees with what was said."""
_NO_GRUDGE = re.compile(
    r"(?!.*\b(not|never) (deny|pretend|claim|lie|say i (had no|\w+ not)))(?!.*\blying\b)"
    r".*\b(no |(not|never) (\w+ ){,4})(grudge|resent\w*|ill will|hard feelings)"
)


def replies(
    line: Line, question: QuestionView, you: Dossier, classifier: Classifier
) -> list[Reply]:
    """One reply if the line plainly gives it, several if it gives one of them, and else none."""
    if line.whole.has("(mind|all right|ok) (\\w+ )?if i (did|do) not (answer|say)"):
        return [EVASION]
    heard = [(piece, _intent(piece, classifier)) for piece in statements(line)]
    if not question.time and not any(intent for _, intent in heard):
        # An answer may be lost in a long sentence: "It's true, I signed it all, and I was sore".
        parts = (part for piece, _ in heard for part in piece.parted(",", "and"))
        own = (part for part in parts if part.has("i|true") and not _ABOUT_OTHERS.match(part.text))
        heard += [(part, _intent(part, classifier, _A_FRAGMENT)) for part in own]
    found = {intent for _, intent in heard}
    if any(_SAYS_THE_TRUTH.match(piece.text) and not piece.hearer for piece, _ in heard):
        return [TRUTH]
    if question.time and (placed := _whereabouts(heard, question, you)):
        return placed
    if any(
        intent == "lie" and piece.has("lie|fib|bluff|story|cover|up") for piece, intent in heard
    ):
        return [LIE]
    if not question.time and (stance := _yes_or_no(heard, question, you)):
        # A denial beside a refusal to answer may be only a part of the refusal.
        return [EVASION, LIE] if "evade" in found and stance == [LIE] else stance
    return [EVASION] if "evade" in found and not line.whole.has("search") else []


def statements(line: Line) -> Iterator[Clause]:
    """What the line says that could be of the player themselves, parted at each "but"."""
    for clause in line.clauses:
        if tag := _TAG.search(clause.text):
            # "In the hall, why?" is an answer all the same.
            clause = Clause(clause.tokens[: span(tag).start + 1], clause.hearer)
        if clause.asks or _DISMAY.fullmatch(clause.text):
            continue
        for piece in clause.parted("but", "though"):
            if not (_ABOUT_OTHERS.match(piece.text) or _SUPPOSED.search(piece.text)):
                yield piece


def _intent(piece: Clause, classifier: Classifier, least: float = _LEAST) -> str | None:
    for intent, words in _IN_SO_MANY_WORDS.items():
        if re.search(words, piece.text):
            return intent
    odds = classifier.odds(piece.text)
    answers = {intent: odds[intent] * _AWAITED for intent in _ANSWERS}
    total = 1 + sum(answers.values()) * (1 - 1 / _AWAITED)
    # "Yes" and "I did" are one answer, and must not divide its odds.
    for bare, full in (("yes", "admit"), ("no", "deny")):
        more, less = sorted((bare, full), key=answers.__getitem__, reverse=True)
        answers[more] += answers.pop(less)
    best = max(answers, key=answers.__getitem__)
    if best == "deny" and piece.has(_OF_THE_KILLING) and not piece.has("touch\\w* it|grudge"):
        # "I never touched him" follows a yes as often as a no.
        return "protest"
    cue = vocabulary().cues.get(best)
    if odds[best] < least or (cue and not cue.search(piece.text) and odds[best] < _UNMISTAKABLE):
        return None
    return best if answers[best] / total >= _PLAIN else None


def _yes_or_no(
    heard: list[tuple[Clause, str | None]], question: QuestionView, you: Dossier
) -> list[Reply]:
    heard = [(piece, intent) for piece, intent in heard if not _ECHOED_NO.fullmatch(piece.text)]
    found = {intent for _, intent in heard}
    if question.topic == "grudge":
        if any(_NO_GRUDGE.match(piece.text) for piece, _ in heard):
            return [LIE]
    elif "deny" not in found and any(_tells_the_secret(piece, you) for piece, _ in heard):
        plain = any(_echoes(piece, you.secret) > _A_HINT for piece, _ in heard)
        return [TRUTH] if plain or question.topic != "clue" else [LIE, TRUTH]
    # "No, I won't deny it" is a yes, and "yes" is no answer to "how do you explain it?".
    bare = {"yes": TRUTH, "no": LIE} if question.topic != "clue" else {}
    for meanings in ({"admit": TRUTH, "deny": LIE}, bare if "evade" not in found else {}):
        if meant := [meanings[intent] for _, intent in heard if intent in meanings]:
            return sorted(set(meant), key=lambda reply: reply == TRUTH)
    explains = any(piece.has(_EXPLAINS) for piece, _ in heard) and "evade" not in found
    return [LIE, TRUTH] if explains and question.topic == "clue" else []


def _tells_the_secret(piece: Clause, you: Dossier) -> bool:
    """It is only ever offered, so a little evidence will do."""
    where = {stop.room for stop in you.evening if stop.secret}
    there = any(where & set(room.ids) for room in piece.named("R"))
    return piece.has("i") and _echoes(piece, you.secret) + 2 * there > 1


def _whereabouts(
    heard: list[tuple[Clause, str | None]], question: QuestionView, you: Dossier
) -> list[Reply]:
    """The reply made by the room, the company or the occupation that the line gives."""
    stop = next(stop for stop in you.evening if stop.time == question.time)
    claims = [
        piece
        for piece, intent in heard
        if intent == "claim" or _SAYS_WHERE.search(piece.text)
        if all(question.time in time.ids for time in piece.named("T")[:1] if time.ids)
    ]
    if rooms := [room for claim in claims for each in claim.named("R") for room in each.ids]:
        # To name the room of one's secret is not yet to tell it.
        guarded = stop.secret and not any(_echoes(claim, you.secret) > _A_HINT for claim in claims)
        firm = any(intent == "evade" or piece.has(_AS_BEFORE) for piece, intent in heard)
        true = [Reply("evade", stop.room)] * guarded + [TRUTH] * (not (guarded and firm))
        meant = (true if room == stop.room else [Reply("lie", room)] for room in rooms)
        return list(dict.fromkeys(chain.from_iterable(meant)))
    if any(piece.named("R", denied=True) for piece, _ in heard):
        return []
    told = [each.room for each in you.story if each.time == stop.time and not each.retracted]
    if told and told[-1] and any(piece.has(_AS_BEFORE) for piece, _ in heard):
        return [TRUTH if told[-1] == stop.room else LIE]
    for piece, intent in heard:
        company = {who.ids[0] for who in piece.named("P")}
        company |= {question.asker} if piece.has("(with|next to|beside) you|you and i") else set()
        if (
            piece.has("with|next to|beside|and i|as P")
            and not piece.has("not|never")
            and company & set(stop.company)
        ):
            return [TRUTH]
        # The rest of the cover story is advice on using it.
        if stop.secret and intent == "claim" and _echoes(piece, you.cover.partition(". ")[0]):
            return [LIE]
        if _echoes(piece, you.secret if stop.secret else stop.text) > 1 and not piece.has("not"):
            return [TRUTH]
    return []


def _echoes(clause: Clause, text: str) -> int:
    """How many of a text's own words the player has used."""
    typed = as_typed([token for token in clause.tokens if isinstance(token, str)])
    return len(gist(typed) & gist(text) - gist("alone o'clock"))
