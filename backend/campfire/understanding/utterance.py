"""A typed line, taken apart: who it is said to, whether privately, and what it names."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from campfire.games.reading import Traits
from campfire.understanding import allusions, clauses, spotting, times
from campfire.understanding.meaning import Meaning
from campfire.understanding.names import Names, names_in
from campfire.understanding.recent import Recent
from campfire.understanding.spelling import STOPS, familiar, mended, nicknamed, words
from campfire.understanding.tokens import Kind, Mention, Token, as_typed, mentions, word_at
from campfire.understanding.vocabulary import vocabulary
from campfire_engine.facts import VICTIM
from campfire_engine.view.shape import View
from campfire_engine.wording import Pronoun

_PRONOUNS: dict[str, Pronoun] = {"he": "he", "him": "he", "his": "he", "she": "she", "her": "she"}
_ORDERS = {
    *("ask", "asks", "question", "confront", "show", "tell", "interrogate", "grill", "press"),
    *("quiz", "challenge", "take", "pull", "draw", "hand", "give", "thank", "greet", "remind"),
    *("slip", "pass", "offer", "corner", "query", "probe", "pump", "beckon", "lead", "get"),
}
"""The person after one of these is the one addressed."""
_TOWARDS = {"whisper", "talk", "speak", "say", "turn", "turning", "question", "word", "same"}
_HANDING = {"show", "present", "give", "hand", "put", "read", "reveal", "take", "play"}
_OPENERS = {
    *("hey", "hi", "hello", "so", "ok", "okay", "well", "now", "and", "oi", "yo", "dear", "right"),
    *("evening", "sorry", "thanks", "please", "listen", "look", "but", "oh", "my", "@", "at", "to"),
}
_QUESTION_WORDS = {"where", "what", "who", "why", "when", "how", "whose", "which", "were", "do"}
_AFTER_A_NAME = {
    *_QUESTION_WORDS,
    *("you", "your", "i", "tell"),
    *("do", "please", "any", "explain", "look", "were", "are", "have", "about", "can", "could"),
}
_ASKING = {"did", "was", "is", "does", "has", "had", "would", "will"}
_BEFORE_A_SUBJECT = {
    *("about", "of", "with", "on", "see", "saw", "seen", "hear", "trust", "like", "know", "and"),
    *("against", "for", "to", "suspect", "hate", "believe", "was", "is", "at", "meet", "known"),
    *("distrust", "protect", "protecting", "resent", "fear", "follow", "concerning", "regarding"),
    *("accuse", "blame", "dislike", "love", "notice", "spot", "from", "by", "than", "in", "or"),
}
_KNOWING = {"think", "thinks", "know", "knows", "make", "makes", "recognise", "recognises"}
_QUOTES = {"says", "said", "tells", "told", "claims", "swears", "thinks", "reckons", "insists"}
_ALL_OF_YOU = ("you all", "all of you", "each of you", "you lot", "ask everyone", "ask everybody")
_MOST_WORDS = 150
_DENIALS = {"not", "never", "nowhere"}


@dataclass(frozen=True, slots=True)
class Utterance:
    line: tuple[Token, ...]
    """Without the name of whoever is addressed."""
    hearer: Mention | None
    aside: bool

    def named(self, kind: Kind) -> list[Mention]:
        """Any that are denied, as in "not the library", come last."""
        return sorted(mentions(self.line, kind), key=lambda m: (self.denies(m), m.trust < 0.9))

    def denies(self, mention: Mention) -> bool:
        for token in reversed(self.line[: self.line.index(mention)][-5:]):
            if token in _DENIALS:
                return True
            if token in (*STOPS, "but", "i") or isinstance(token, Mention):
                break
        return False

    def asked_about(self, kind: Kind) -> list[Mention]:
        """Those named, less any who are only quoted or are only in a preamble to "you"."""
        asked = clauses.last_question(self.line)
        within = asked if "you" in asked and "they" not in asked else self.line
        return [
            mention
            for mention in self.named(kind)
            if mention in within
            and not ("you" in within and word_at(within, within.index(mention) + 1) in _QUOTES)
        ]

    def has(self, *wanted: str) -> bool:
        return any(token in wanted for token in self.line)

    @property
    def is_a_question(self) -> bool:
        opening = word_at(self.line, 0)
        turned = opening in _ASKING and word_at(self.line, 1) not in ("in", "not", "with", "at")
        return turned or opening in _QUESTION_WORDS or word_at(self.line, len(self.line) - 1) == "?"

    @property
    def is_to_everyone(self) -> bool:
        typed = as_typed(self.line)
        everyone = {"everyone", "everybody"}.intersection(self.line[:3]) and self.has("you")
        return bool(everyone) or any(each in typed for each in _ALL_OF_YOU)

    @property
    def hails_a_stranger(self) -> bool:
        """Whether it opens with what may be a name, but is nobody's."""
        first = word_at(self.line, 0)
        unknown = first == "<stranger>" or (first.isalpha() and first not in familiar())
        return not self.hearer and unknown and _is_a_call(self.line)

    def without_doubts(self) -> tuple[Token, ...]:
        """The line, with any room or clue that was only a guess put back as its words."""
        line: list[Token] = []
        for token in self.line:
            if isinstance(token, Mention) and token.kind in ("room", "item") and token.trust < 1:
                line += token.typed.split()
            else:
                line.append(token)
        return tuple(line)


def take_apart(
    text: str, to: str | None, view: View, traits: Traits, meaning: Meaning | None
) -> Utterance:
    names = names_in(view, traits, to)
    own = names.own | set(times.NUMBERS) | set(words(" ".join(view.moments)))
    raw = words(text)[:_MOST_WORDS]
    typed = [mended(word, own, names.proper) for word in raw]
    if _is_a_call(raw) and raw[0] not in own:
        called = nicknamed(raw[0], [w for who in view.cast for w in words(who.name)[:-1]])
        # "Danny" is one letter from "Nanny", and is somebody else.
        another = typed[0] in own and typed[0][0] != called[0]
        typed[0] = called if another or called != raw[0] else typed[0]
    typed, aside = clauses.without_aside(typed)
    line, hearer = _addressed(_spotted(typed, names, view, meaning), to, view)
    if hearer and hearer.ids[0] != to and {"your", "his", "her"} & set(typed):
        names = names_in(view, traits, hearer.ids[0])
        line, hearer = _addressed(_spotted(typed, names, view, meaning), to, view)
    while line and line[0] in STOPS:
        del line[0]
    line = allusions.by_mark(line, traits)
    return Utterance(tuple(_resolved(line, hearer.ids[0] if hearer else to, view)), hearer, aside)


def _is_a_call(line: Sequence[Token]) -> bool:
    """Whether the first word stands where a name is called."""
    return word_at(line, 1) in (",", *_AFTER_A_NAME, *vocabulary().endearments)


def _spotted(typed: list[str], names: Names, view: View, meaning: Meaning | None) -> list[Token]:
    line: list[Token] = [*typed]
    if any(word in times.NUMBERS or word.isdigit() for word in typed):
        # The number in "Compartment Seven" is no time.
        line = spotting.spot(line, names, numbered=True)
    line = times.by_the_moment(times.spanned(times.by_the_clock(line, view), view), view, meaning)
    line = spotting.strangers(spotting.narrowed(spotting.spot(line, names)))
    line = clauses.without_dismissed(clauses.without_endearments(line))
    return spotting.guess(line, names, meaning) if meaning else line


def _addressed(line: list[Token], to: str | None, view: View) -> tuple[list[Token], Mention | None]:
    for at, token in enumerate(line):
        if isinstance(token, str) or token.kind != "person":
            continue
        if _is_consulted(line, at):
            return [*line[:at], "you", *line[at + 1 :]], token
        if _is_addressed(line, at, selected=token.ids[0] == to if to else None):
            start = at - (word_at(line, at - 1) in ("to", "at", "for"))
            rest = [*line[:start], *line[at + 1 :]]
            if "me" not in rest[at:] and word_at(line, at - 1) in (
                *_ORDERS,
                "to",
                "from",
                "can",
                "could",
                "would",
                "will",
            ):
                pronoun = next(who.pronoun for who in view.cast if who.id == token.ids[0])
                rest = _as_if_spoken(rest, pronoun)
            return rest, token
    if word_at(line, 0) in _ORDERS and word_at(line, 1) in ("him", "her"):
        fitting = [who.id for who in view.cast if who.pronoun == _PRONOUNS[word_at(line, 1)]]
        lately = [who for who in Recent.of(view).people if who in fitting and to not in fitting]
        hearer = Mention("person", (lately[0],)) if lately else None
        return _as_if_spoken([line[0], *line[2:]], _PRONOUNS[word_at(line, 1)]), hearer
    return line, None


def _is_consulted(line: Sequence[Token], at: int) -> bool:
    """ "What does Ada think of Ben?" is a question for Ada."""
    opening = {word_at(line, at - 1), word_at(line, at - 2)}
    asked = "what" in opening or (bool({"if", "whether"} & opening) and word_at(line, 0) != "ask")
    return asked and word_at(line, at + 1) in _KNOWING and "you" not in line


def _is_addressed(line: Sequence[Token], at: int, *, selected: bool | None) -> bool:
    """`selected` is whether this is the person selected, or None if nobody is."""
    before, after = word_at(line, at - 1), word_at(line, at + 1)
    earlier = [word_at(line, n) for n in range(at)]
    later = [word_at(line, n) for n in range(at + 1, len(line))]
    if after == "'s":
        return False
    if before in _ORDERS or earlier[-2:] in (["hear", "from"], ["out", "from"]):
        return "did" not in earlier
    if not earlier and after == "on" and later[1:2] in (["<person>"], ["<victim>"], ["<item>"]):
        return True
    if before in ("to", "with", "for") and word_at(line, at - 2) in _TOWARDS:
        return not {"did", "you"} & set(earlier)
    if earlier[-2:] == ["front", "of"] or (before in ("before", "at") and "<item>" in earlier):
        return "you" not in earlier
    if before in ("to", "for") and set(earlier) & _HANDING and "you" not in earlier:
        return True
    if later[:2] in (["tell", "us"], ["tell", "me"], ["care", "to"]):
        return True
    if before == "let":
        return after in ("see", "hear", "read", "look")
    you = bool({"you", "your", "yours", "yourself"} & {*earlier, *later})
    described = as_typed(line[at : at + 1]).startswith("the ")
    if not set(later) - STOPS:
        if before in STOPS:
            return bool(set(earlier) - STOPS - _OPENERS) or "hello" in earlier
        greeted = before in ("hello", "hi", "hey", "evening", "thanks", "morning", "you")
        spoken_of = before in _BEFORE_A_SUBJECT or described
        tacked_on = before.startswith("<") and before != "<person>"
        return greeted or (not spoken_of and (tacked_on or (you if selected is None else selected)))
    if before in ("", *STOPS, "you") or all(word in (*_OPENERS, *STOPS) for word in earlier):
        if after in STOPS:
            return before == "to" or (
                after != "." and you if described else before != "at" or at == 1
            )
        turned = after in _ASKING and later[1:2] in (["you"], ["<person>"], ["<victim>"], ["this"])
        return after in _AFTER_A_NAME or turned or after in ("<item>", "<room>")
    return after == "," and you and before not in _BEFORE_A_SUBJECT and "you" in later


def _as_if_spoken(line: list[Token], pronoun: Pronoun) -> list[Token]:
    """ "Ask Ada where she was" asks Ada where "you" were."""
    spoken = list(line)
    for at, token in enumerate(line):
        if isinstance(token, Mention) and token.kind == "person":
            break
        if _PRONOUNS.get(word_at(line, at)) != pronoun:
            continue
        if token in ("he", "she"):
            spoken[at] = "you"
            if word_at(line, at + 1) == "was":
                spoken[at + 1] = "were"
        elif token == "his" or (token == "her" and word_at(line, at + 1) not in ("", *STOPS)):
            spoken[at] = "your"
    return spoken


def _resolved(line: Sequence[Token], to: str | None, view: View) -> list[Token]:
    """Says who "he" and "she" are: whoever was last spoken of, or else the victim."""
    pronouns = {who.id: who.pronoun for who in view.cast}
    recent = Recent.of(view)
    to = to or (recent.hearer if "you" in line else None)
    read: list[Token] = []
    for token in line:
        if isinstance(token, Mention) or token not in _PRONOUNS:
            read.append(token)
            continue
        pronoun = _PRONOUNS[token]
        fitting = [who for who in pronouns if pronouns[who] == pronoun]
        here = [m.ids[0] for m in mentions(read, "person")]
        lately = [who for who in recent.people if who in fitting and who != to]
        dead = view.victim.pronoun == pronoun
        if here and here[-1] in fitting and not (dead and token in ("him", "her")):
            read.append(replace(mentions(read, "person")[-1], typed=token))
        elif lately and not here and not (dead and (VICTIM in recent.people or _of_the_dead(line))):
            read.append(Mention("person", (lately[0],), 0.8 if dead else 1.0, token))
        elif dead:
            read.append(Mention("victim", (VICTIM,), typed=token))
        elif fitting:
            fitting.sort(key=lambda who: who == to)
            unsure = Mention("person", tuple(fitting), typed=token)
            read.append(replace(unsure, trust=1 / len(fitting)))
        if token == "his":
            read.append("'s")
    return read


def _of_the_dead(line: Sequence[Token]) -> bool:
    """Whether the first "he" can only be the victim, as in "when did he die?"."""
    said = [word_at(line, n) for n in range(len(line))]
    once = sum(word in _PRONOUNS for word in said) == 1 and "<victim>" not in said
    return once and bool({"die", "died", "dead", "alive", "kill", "killed", "death"} & set(said))
