"""Clauses that say how a line is meant, and are no part of what it asks."""

import re
from collections.abc import Sequence
from typing import TypeVar

from campfire.understanding.spelling import STOPS
from campfire.understanding.tokens import Token, word_at
from campfire.understanding.vocabulary import vocabulary

T = TypeVar("T", bound=Token)

_UNHEARD = re.compile(
    r"\b(not|nobody|no one|without)\b.* (hear|hears|overhear|hearing|listening|for the others)\b"
)
_ASKS = {"where", "what", "who", "why", "when", "how", "did", "were", "do", "was", "is", "have"}
_OTHERS = {"others", "else", "them", "everyone", "everybody", "rest", "overhear", "they"}
_DISMISSED = re.compile(
    r"not you( <person>)?$|<person> (is innocent|did not do it)$|it (was|is) not <person>$"
    r"|(never mind|forget|enough|not)( about| at| in)? <\w+>$"
    r"|.*\bnot (mean|meaning|ask|asking|care|interested|talking|want|tell me|suspect|accusing)"
    r"\b.*<\w+>$"
)


def without_aside(typed: list[str]) -> tuple[list[str], bool]:
    """The words, less any that ask for privacy, and whether there were some."""
    clauses = _clauses(typed)
    kept = [word for clause in clauses if not _is_unheard(clause, clauses) for word in clause]
    line = f" {' '.join(kept)} "
    for phrase in sorted(vocabulary().aside, key=len, reverse=True):
        if phrase in line:
            # "The whisper" is a thing that was heard.
            line = re.sub(rf"(?<! the) {re.escape(phrase)}(?= )", "", line)
    return line.split(), line.split() != typed


def _is_unheard(clause: list[str], among: list[list[str]]) -> bool:
    """As in "I'd rather the others didn't hear"."""
    return len(among) > 1 and bool(_OTHERS & set(clause) and _UNHEARD.search(" ".join(clause)))


def without_dismissed(line: list[Token]) -> list[Token]:
    """Drops "never mind the vicar" and "I don't mean the library", when more follows."""
    clauses = _clauses(line)

    def dismissed(clause: list[Token]) -> bool:
        return bool(_DISMISSED.match(" ".join(word_at(clause, n) for n in range(len(clause) - 1))))

    kept = [clause for clause in clauses[:-1] if not dismissed(clause)] + clauses[-1:]
    return [token for clause in kept for token in clause]


def without_endearments(line: list[Token]) -> list[Token]:
    """ "Toby darling" is Toby, and is said to him."""
    kept: list[Token] = []
    dropping = False
    for token in line:
        after_a_name = word_at(kept, len(kept) - 1) == "<person>"
        if token in vocabulary().endearments and (after_a_name or dropping):
            kept += [] if dropping else [","]
            dropping = True
        elif not (dropping and token == ","):
            kept.append(token)
            dropping = False
    return kept


def last_question(line: Sequence[Token]) -> Sequence[Token]:
    """What is asked after a preamble, as in "He was dead by ten. So where were you?"."""
    starts = [n + 1 for n, token in enumerate(line[:-3]) if token in (".", "?")]
    last = line[starts[-1] :] if starts else line
    return last if _ASKS.intersection(last[:2]) else line


def _clauses(line: Sequence[T]) -> list[list[T]]:
    """Each keeps the stop that ends it."""
    clauses: list[list[T]] = []
    for token in line:
        if not clauses or (clauses[-1][-1] in STOPS and token not in STOPS):
            clauses.append([])
        clauses[-1].append(token)
    return clauses
