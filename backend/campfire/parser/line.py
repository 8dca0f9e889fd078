"""Takes a typed line apart: its clauses, what each names, and to whom each is said."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cache, cached_property
from itertools import groupby

from campfire.parser.data import vocabulary
from campfire.parser.names import names_in, nicknamed
from campfire.parser.reading import Situation
from campfire.parser.spelling import STOPS, english, everyday, mended, words
from campfire.parser.theft import as_murder
from campfire.parser.times import with_times
from campfire.parser.tokens import Kind, Mention, Token, as_typed, masked, span
from campfire_engine.mystery.facts import VICTIM

_MOST_WORDS, _MOST_CLAUSES = 150, 8
_WH = r"(?:where|what|who|whom|why|when|how|whose|which)\b"
_AUXILIARY = (
    r"(?:do|did|does|is|are|was|were|am|have|has|had|can|could|will|would|shall|should|may)"
)
_INVERTED = (
    rf"(?:{_AUXILIARY}(?: not)? (?:you|your|i|we|he|she|they|there|any\w+|P|V)\b"
    r"|(?:is|was|does|did|could|would) (?:it|this|that|the|an?|some\w+|I|R)\b)"
)
_OPENERS = (
    r"(?:(?:hey|hi|hello|so|ok|okay|well|now|and|oi|yo|right|good|evening|sorry|thanks|thank you"
    r"|please|listen|look|but|oh|ah|at|to|then|also|hmm|um|hm|wait|hang on|lol|aw|ooh|,) )*"
)
_ASKS = re.compile(
    rf"\?$|\b(?:did|were|do|are|can|could) you\b"
    rf"|^{_OPENERS}(?:(?!when (?:the|this|it|P|V) )"
    rf"{_WH}(?! ,| (?:a|an|i|we|awful|dreadful|sad|odd|very|convenient)\b)"
    rf"|{_INVERTED}|(?:does|did|is|are|ever|has) (?!not|\w+ing )\w+ \w"
    r"|tell (?:me|us)|any(?:one|body|thing)?\b(?! (?:would|could|can|might)\b))"
)
_BREAK = re.compile(
    r"[.?](?= [^.?])"
    rf"|\w+(?= (?:, )?(?:and|but|then|so) (?:then )?(?:P (?:, )?)?"
    rf"(?:{_WH} \S+ \S|{_INVERTED} \S|search|ask|show|(?<=then )R))"
    rf"|,(?= (?:{_WH}|{_INVERTED}) \w+ \w| (?:it (?:is|was) P|i (?:suspect|want)|look at P|search))"
)
_SPOKEN_OF = (
    "about|of|with|on|see|saw|seen|hear|trust|like|know|and|against|for|to|suspect|hate|believe|was"
    "|is|at|meet|known|distrust|protect|protecting|resent|fear|follow|concerning|regarding|accuse"
    "|blame|dislike|love|notice|spot|from|by|than|in|or|tell|told|ask|not|heard|pass|call|did|mean|be|suspecting|think|clears|just|only"
)
_ORDER = re.compile(
    r"(?<!you )\b(?:ask|asking|question|confront|show|tell|interrogate|grill|press|challenge|take"
    r"|pull|draw|hand|give|thank|greet|slip|pass|offer|get|console|comfort|threaten|out from"
    r"|front of|(?:whisper|talk|speak|say|turn|turning|question|word) (?:to|with|for)"
    r"|(?:show|present|give|hand|put|read|play|wave|hold) (?:(?!you )\S+ ){1,5}(?:to|for|at)"
    r"|(?:could|would|will|can)(?= P (?:\w+ ){,2}(?:tell|say|explain))"
    r"|(?:let|have)(?= P (?:see|hear|read|tell))) (?P<who>P)(?! 's)"
)
_CALLED_FIRST = re.compile(
    rf"^(?!and P , (?!.*you)){_OPENERS}(?P<who>P) (?=,(?! and P| P [.,] P)|{_WH}|[IRT]\b"
    rf"|{_AUXILIARY} (?:you|your|i|we|he|she|any\w+|P|V)\b|(?:you|your|i|we|tell|please|any"
    r"|explain|wtf|look|stop|come|sit|listen|be|do not|about|alibi|motive|my|(?:a |quick )+word)\b"
    # Speech has no commas: "Ada and where were you", "Ada is that true about your sister".
    rf"|(?:and|so|now) {_WH}|(?:(?:is|was) )?(?:th(?:is|at|ese|ose)|it)\b.*\byours?\b)"
)
_CALLED_LATER = (
    re.compile(r"(?<!^no )(?<!P )(?<!^not P ), (?P<who>P)(?= [.?]| ,(?! (?:and )?P)|$)"),
    re.compile(
        r"\b(?:hello|hi|hey|oh|evening|thanks|cheers|sorry|come now|(?:excuse|pardon|forgive) me"
        r"|too|off it|ta|course|lol|then(?= P ,)|explain(?= P(?: [.?]|$))"
        r"|(?:thank|about|and|was|were|not|are|leaves) you) (?P<who>P)(?! 's)"
    ),
    re.compile(
        rf"(?:^| )(?!(?:{_SPOKEN_OF}|{_AUXILIARY}) )\S+ (?P<who>P) (?:, )?"
        rf"(?:{_WH}.*|{_AUXILIARY}) you"
    ),
    re.compile(r"\b(?:[RT]|sure|ok|okay|yes|fine|deal|aw|please) (?P<who>P)(?= [.?,]|$)"),
    re.compile(rf" (?!(?:{_SPOKEN_OF}|after) )\S+ (?P<who>P) , (?:i )?(?:promise|swear)"),
    re.compile(rf"\b(?:your?|V|no need)\b.* (?!(?:{_SPOKEN_OF}) )\S+ (?P<who>P)(?= [.?,]|$)"),
)
_ONLY_A_NAME = re.compile(
    r"(?:so|oi|no ,|[, ])*(?:(?:no ,? ?)?i (?:meant|said|was (?:asking|\w+ing to)) )?P[ ,.?]*"
)
_HAILS = re.compile(rf"[a-z]+ (?:\w+ )?(?:, (?:T|{_WH})|where)")
_CONSULTED = re.compile(r"^(?!.*\byou\b).*\bwhat (?:does |did )?(?P<who>P) (?:think|know|make)")
_DISMISSED = re.compile(
    r"(?:no ,? ?)*(?:not you [.,] (?=\S)"
    r"|(?:never mind|forget|enough|not)(?: about| at| in)? [PRIT] [.,] (?=\S+ \S))"
)
_UNHEARD = re.compile(
    r"[^,.?]*\b(?:(?:others|them|they) (?:\w+ )?not|nobody else|no one else)"
    r" (?:\w+ ){,2}(?:over)?hear\b"
)
_OVERHEARD = re.compile(
    r"\b(?:what|why|who|does|saw|heard|stop|that|this|two)\b(?: (?!i\b)[^ .?,]+){,7} $"
)
"""After this, the whispering is somebody else's."""
PRONOUNS = {"he": "he", "him": "he", "his": "he", "she": "she", "her": "she"}
_OF_THE_DEAD = re.compile(
    r"\b(die|died|dead|alive|kill|killed|death|body|murder\w*|poisoned"
    r"|stabbed|strangled|dragged|found)\b"
)
_DONE_TO_DEATH = re.compile(r"\b(kill|murder|poison|stab|strangl)\w*$")
_OWNED = re.compile(
    r"(?!(?:at|in|on|to|for|and|or|but|last|dead|alive|well|tonight|so|the|a|about|where|what|why"
    r"|if|when|that|with|after|before|no|not|any|an|far|more|much|very|all|again|too|as|by|from"
    r"|myself|then|now|here|there|up|out|down|off|anything|since|because|you|i|\w+ly)\b)[a-zIR]"
)
_A_CLUE = re.compile(r"(\w+ing )?I\b")
_DENIAL = re.compile(r"\b(?:not|never|nowhere)(?: (?!left|leave|out|but|i\b)[a-z]+){,4}$")


@dataclass(frozen=True)
class Clause:
    tokens: tuple[Token, ...]
    """Without the name of whoever is addressed."""
    hearer: Mention | None = None

    @cached_property
    def text(self) -> str:
        return masked(self.tokens)

    @property
    def asks(self) -> bool:
        return is_a_question(self.text)

    def parted(self, *at: str) -> list["Clause"]:
        """The pieces between any of these words."""
        pieces = groupby(self.tokens, lambda token: token in at)
        return [Clause(tuple(piece), self.hearer) for between, piece in pieces if not between]

    def has(self, pattern: str) -> bool:
        return re.search(rf"\b(?:{pattern})\b", self.text) is not None

    def named(self, kind: Kind, *, denied: bool = False) -> list[Mention]:
        """Leaves out any that is denied, as in "not the library", unless those are asked for."""
        return [
            token
            for at, token in enumerate(self.tokens)
            if isinstance(token, Mention) and token.kind == kind
            if denied or not _DENIAL.search(masked(self.tokens[:at]))
        ]


@dataclass(frozen=True, slots=True)
class Line:
    clauses: tuple[Clause, ...]
    aside: bool

    @property
    def whole(self) -> Clause:
        tokens = tuple(token for clause in self.clauses for token in clause.tokens)
        return Clause(tokens, self.clauses[-1].hearer)


def is_a_question(text: str) -> bool:
    return _ASKS.search(text) is not None


def parse(text: str, to: str | None, situation: Situation) -> Line:
    text = as_murder(text, situation.stage)
    line = _parse(text, to, to or situation.thread.partner, situation)
    if hearer := line.clauses[-1].hearer:
        # Only now is it known whose mother "your mother" is.
        return _parse(text, to, hearer.ids[0], situation)
    return line


def _parse(text: str, to: str | None, likely: str | None, situation: Situation) -> Line:
    names, view = names_in(situation, likely), situation.view
    own = names.own | set(words(" ".join(view.moments)))
    raw = words(text)[:_MOST_WORDS]
    spelled = [mended(word, own, names.proper) for word in raw]
    if raw[1:2] == [","] and spelled[0] not in own:
        # Whoever is called "Dunty" is not called "duty".
        spelled[0] = raw[0]
    typed = re.sub(r" , old (?:man|boy)(?= [,.?]|$)", "", " ".join(spelled))
    aloud = _aside().sub(_unless_overheard, _UNHEARD.sub("", typed))
    tokens = with_times(names.spot(aloud.split()), view)
    if _HAILS.match(masked(tokens)) and isinstance(name := tokens[0], str):
        tokens[0] = name if name in everyday() else nicknamed(name, view)
    tokens = _tidied(tokens)

    clauses: list[Clause] = []
    hearer = None
    for part in _parts(tokens):
        rest, called = _addressed(part, situation)
        echoes = "?" in rest and not PRONOUNS.keys().isdisjoint(tokens)
        if _ONLY_A_NAME.fullmatch(masked(rest)) and len(part) < len(tokens) and not echoes:
            rest, called = [], next(token for token in rest if isinstance(token, Mention))
        hearer = called or hearer
        earlier = [token for clause in clauses for token in clause.tokens]
        rest = _resolved(_trimmed(rest), earlier, hearer.ids[0] if hearer else to, situation)
        if rest:
            clauses.append(Clause(tuple(rest), hearer))
    first = next((clause.hearer for clause in clauses if clause.hearer), hearer)
    clauses = [replace(clause, hearer=clause.hearer or first) for clause in clauses]
    bare = Clause((hearer,) if hearer else ())
    return Line(tuple(clauses[-_MOST_CLAUSES:]) or (bare,), aloud != typed)


@cache
def _aside() -> re.Pattern[str]:
    # "The whisper" is a thing that was heard.
    phrases = "|".join(sorted(vocabulary().aside, key=len, reverse=True))
    return re.compile(rf"(?<!the )\b(?:{phrases})\b(?! from )")


def _unless_overheard(found: re.Match[str]) -> str:
    theirs = found[0].startswith("whisper") and _OVERHEARD.search(found.string, 0, found.start())
    return found[0] if theirs else ""


def _tidied(tokens: list[Token]) -> list[Token]:
    """Drops endearments and "never mind the vicar", and marks a title with nobody's name."""
    known = vocabulary()
    fond, titles = "|".join(known.endearments), "|".join(known.titles)
    for found in reversed(list(re.finditer(rf"(?<=P )(, )?(my )?(({fond})\b ?)+", masked(tokens)))):
        tokens[span(found)] = [","]
    while dear := re.search(r"\b(my )?(dear|dearest) (?=P)", masked(tokens)):
        del tokens[span(dear)]
    for found in reversed(list(re.finditer(rf"\b({titles}) ([a-z]+)", masked(tokens)))):
        if found[1] in ("mr", "mrs") or not (found[2] in english() or found[2] in everyday()):
            tokens[span(found)] = [Mention("X", typed=found[0])]
    for found in reversed(list(re.finditer(r"I( (of|from|'s))? I\b", masked(tokens)))):
        # "The parcel of shoes" is one clue.
        one, *_, other = tokens[span(found)]
        assert isinstance(one, Mention) and isinstance(other, Mention)
        if both := tuple(each for each in one.ids if each in other.ids):
            tokens[span(found)] = [Mention("I", both, as_typed(tokens[span(found)]))]
    if remains := re.search(r"\b(what is left|the remains) of(?= I)", masked(tokens)):
        del tokens[span(remains)]
    if dismissed := _DISMISSED.match(masked(tokens)):
        del tokens[span(dismissed)]
    return tokens


def _parts(tokens: list[Token]) -> Iterator[list[Token]]:
    """Sentences, and the questions or commands that are joined within one."""
    text, start = masked(tokens), 0
    for found in _BREAK.finditer(text):
        end = text.count(" ", 0, found.end() - 1) + 1
        # "Toby, where were you?" is one clause.
        long = sum(token not in STOPS for token in tokens[start:end]) > 2
        if found[0] in ".?" or (long and tokens[start] != "if"):
            yield tokens[start:end]
            start = end
    yield tokens[start:]


def _trimmed(tokens: Sequence[Token]) -> list[Token]:
    spoken = [at for at, token in enumerate(tokens) if token not in STOPS]
    if not spoken:
        return []
    return [*tokens[spoken[0] : spoken[-1] + 1], *["?"] * ("?" in tokens[spoken[-1] :])]


def _addressed(tokens: list[Token], situation: Situation) -> tuple[list[Token], Mention | None]:
    """Who a sentence is said to, as against who it is about."""
    text = masked(tokens)
    for pattern in (_CONSULTED, _CALLED_FIRST, _ORDER, *_CALLED_LATER):
        if not (found := pattern.search(text)):
            continue
        at = span(found, "who").start
        who, before, after = tokens[at], tokens[:at], tokens[at + 1 :]
        assert isinstance(who, Mention)
        if pattern is _CONSULTED:
            return [*(word for word in before if word != "does"), "do", "you", *after], who
        if pattern is _ORDER:
            before = before[:-1] if before[-1] in ("to", "for", "at", "with") else before
            return before + _as_if_spoken(after, situation.stage.person[who.ids[0]].pronoun), who
        # "Thanks, Ada, and you, Ben?" has done with Ada.
        rest, another = _addressed(before + after, situation) if "you" in after else ([], None)
        if another and re.match(r"thank|sorry", text):
            return rest, another
        return before + after, who
    return tokens, None


def _as_if_spoken(tokens: list[Token], pronoun: str) -> list[Token]:
    """ "Ask Ada where she was" asks Ada where "you" were."""
    swaps = {pronoun: "you", "his" if pronoun == "he" else "her": "your"}
    spoken = list(tokens)
    for at, token in enumerate(tokens):
        if isinstance(token, Mention) and token.kind == "P":
            break
        if token in ("him", "her") and tokens[at - 1 : at] == ["ask"]:
            spoken[at] = ","
        elif token in swaps and (token != "her" or _OWNED.match(masked(tokens[at + 1 :]))):
            spoken[at] = swaps[str(token)]
        elif token == "was" and spoken[at - 1 : at] == ["you"]:
            spoken[at] = "were"
    return spoken


def _resolved(
    tokens: list[Token], earlier: list[Token], to: str | None, situation: Situation
) -> list[Token]:
    """Says who "he" and "she" are: whoever was last spoken of, or else the victim."""
    view, thread, text = situation.view, situation.thread, masked(tokens)
    pronouns = {who.id: who.pronoun for who in view.cast} | {VICTIM: view.victim.pronoun}
    hearer = to or (thread.partner if "you" in tokens else None)
    of_the_dead = view.question or (_OF_THE_DEAD.search(text) and "V" not in text)
    read: list[Token] = []
    for at, token in enumerate(tokens):
        if token not in PRONOUNS:
            read.append(token)
            continue
        here = [t.ids[0] for t in reversed(earlier + read) if isinstance(t, Mention) and t.ids]
        # "Did Ada hate her?" is not about Ada twice.
        done_to = "P" in masked(read) or _DONE_TO_DEATH.search(masked(read))
        acted_on = token in ("him", "her") and done_to
        likely = [
            *[VICTIM] * bool(acted_on or (of_the_dead and not here)),
            *here,
            *(who.id for who in view.cast if who.away),
            thread.subject,
            *thread.people[: 2 * (token in ("he", "she") and text.startswith(("is ", "does ")))],
            VICTIM,
            *thread.people,
            thread.speaker,
            *pronouns,
        ]
        fitting = (w for w in likely if w and w != hearer and pronouns.get(w) == PRONOUNS[token])
        who = next(fitting, None)
        if who == VICTIM and token in ("his", "her") and _A_CLUE.match(masked(tokens[at + 1 :])):
            # "Her drops" are the drops.
            continue
        read.append(Mention("V" if who == VICTIM else "P", (who,), str(token)) if who else token)
        if token == "his" or (token == "her" and _OWNED.match(masked(tokens[at + 1 :]))):
            read.append("'s")
    return read
