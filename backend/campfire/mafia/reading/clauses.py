"""Cuts a line into clauses, and works out who is addressed and whom each pronoun means."""

import re
from dataclasses import dataclass

from campfire.mafia.reading.cues import NAME, cues
from campfire.mafia.reading.meanings import ClauseAct, Meanings
from campfire.mafia.reading.names import NameMasks

_PRONOUNS = dict.fromkeys(("he", "him", "his", "himself"), "he") | dict.fromkeys(
    ("she", "her", "herself"), "she"
)
_ADDRESSED, _ADDRESSED_AS_YOU = 0.7, 0.3
"""The odds that a name at either end of a sentence needs to be a call, with no comma. They are
lower in a line that says "you", since it is said to somebody."""
_Called = tuple[tuple[str, ...], str]
"""Whom a sentence is said to, and the sentence without their names."""


@dataclass(frozen=True, slots=True)
class SpokenClause:
    text: str
    """Masked. It is empty where a name was called and no more."""
    act: ClauseAct
    called: tuple[str, ...]
    """Whoever the line has called by name, unless it has since turned to the table."""

    @property
    def asks(self) -> bool:
        return self.text.endswith("?")

    @property
    def says_you(self) -> bool:
        return _says_you(self.text)


def clauses(
    line: str, masks: NameMasks, meanings: Meanings, you: str | None, topical: str | None
) -> list[SpokenClause]:
    """`you` spoke last, and "he" or "she" is likeliest `topical`, until the line names another."""
    grammar, found = cues().grammar, list[SpokenClause]()
    masked = masks.masked(line)
    least = _ADDRESSED_AS_YOU if _says_you(masked) else _ADDRESSED
    typed = [it.strip(" ,") for it in re.findall(r"[\w@][^.?]*\??", masked)]
    sentences = [_called_outright(it, masks, you) for it in typed]
    if not any(called for called, _ in sentences):
        sentences = [_called_in_passing(it, masks, meanings, least) for it in typed]
    # A name at the end of a line may be whom all of it was said to.
    calls = {called for called, _ in sentences if called}
    listeners = calls.pop() if len(calls) == 1 else ()
    prominent = [who for who in (topical, you) if who]
    for called, sentence in sentences:
        if called or grammar.everybody.match(sentence):
            listeners = called
        resolved = _resolved(sentence, masks, listeners, prominent)
        found += [SpokenClause(it, meanings.act(it), listeners) for it in _parts(resolved)]
        prominent = [*masks.named(resolved), *prominent]
    return found


def _says_you(text: str) -> bool:
    grammar = cues().grammar
    return bool(grammar.second_person.search(grammar.everybody.sub("", text)))


def _called_outright(sentence: str, masks: NameMasks, you: str | None) -> _Called:
    grammar, spans = cues().grammar, list[tuple[int, int]]()
    direct = sentence.endswith("?") or grammar.second_person.search(sentence)
    if found := grammar.called_first.search(sentence):
        rest = sentence[found.end() :].strip(" ,")
        pronoun = masks.company.person[masks.named(found[0])[0]].pronoun
        described = _PRONOUNS.get(rest.partition(" ")[0]) == pronoun
        if direct or not (described or grammar.answering.search(rest)):
            spans.append(found.span("called"))
    for found in grammar.called_later.finditer(sentence):
        listed = re.search(r"\d , $", sentence[: found.start()])
        if direct or not listed or masks.unmask(found[0]) == you:
            spans.append(found.span("called"))
    return _without(sentence, spans, masks)


def _called_in_passing(
    sentence: str, masks: NameMasks, meanings: Meanings, least: float
) -> _Called:
    spans = []
    for part in sentence.split(" , "):
        words = part.removesuffix(" ?").split()
        for end in {words[0], words[-1]} if len(words) > 1 else ():
            alone = NAME.fullmatch(end) and sentence.split().count(end) == 1
            if alone and meanings.role(part, end)["addressed"] > least:
                spans += [it.span() for it in NAME.finditer(sentence) if it[0] == end]
    return _without(sentence, spans, masks)


def _without(sentence: str, spans: list[tuple[int, int]], masks: NameMasks) -> _Called:
    if not spans:
        return (), sentence
    start, end = min(spans)
    before, after = sentence[:start].strip(" ,"), sentence[end:].strip()
    return tuple(masks.named(sentence[start:end])), f"{before} {after}".strip(" ,")


def _resolved(sentence: str, masks: NameMasks, you: tuple[str, ...], prominent: list[str]) -> str:
    said = list[str]()
    for word in sentence.split():
        who = None
        if word in _PRONOUNS:
            # A result is about whoever was checked last. What is done to "him" is not done by him.
            earlier = masks.named(" ".join(said))
            if "checked" in said or "investigated" in said:
                earlier.reverse()
            elif word == "him":
                earlier = earlier[:-1]
            fitting = (
                it
                for it in (*earlier, *prominent)
                if masks.company.person[it].pronoun == _PRONOUNS[word]
            )
            who = next((it for it in fitting if it not in you), None)
        said.append(masks.mask(who) if who else word)
    return " ".join(said)


def _parts(sentence: str) -> list[str]:
    grammar, parts, start = cues().grammar, list[str](), 0
    for cut in grammar.new_clause.finditer(sentence):
        before, after = sentence[start : cut.start()].strip(), sentence[cut.end() :].strip()
        subject = before.partition(" ")[0]
        same = (subject == "you" or NAME.fullmatch(subject)) and subject in after.split()[:2]
        same = same and after.startswith(("but", "yet", "and", "then"))
        supposing = grammar.supposing.search(before)
        if before and before not in ("cop", "doctor", "doc") and not same and not supposing:
            parts.append(before)
            start = cut.end()
    return [*parts, sentence[start:].strip()]
