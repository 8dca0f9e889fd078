"""Reads a line as the answer to a waiting question.

An answer cannot be taken back. So one that could count against the killer, or make an enemy, is
played only if the words are plain, and is otherwise offered.
"""

import re
from collections.abc import Iterable, Iterator
from typing import get_args

from campfire.parser.getaway.words import Found, by_name, named, says
from campfire.parser.line import Line
from campfire.parser.spelling import gist
from campfire.parser.tokens import as_typed
from campfire_engine.mystery.getaway.explaining import Excuse
from campfire_engine.mystery.getaway.steps import SHOWDOWN
from campfire_engine.mystery.getaway.trail import AS_FOUND, AS_SEEN
from campfire_engine.mystery.moves import Respond, Tone
from campfire_engine.mystery.view.schema import View

_ENOUGH_SHARED = 2
_A_DESCRIPTION = 5
_MOST_OF = 0.6
_DENIAL = "not|no|never|nothing|without|gone|missing"
_MANNERS: dict[Tone | None, str] = {
    "protest": "brazen",
    "threaten": "brazen",
    "doubt": "brazen",
    "insist": "brazen",
    "apologise": "concede",
    "agree": "concede",
}
"""What the tone suggests, where no word settles it."""
_THREE = ("excuse", "concede", "brazen")
_RHETORICAL = (*SHOWDOWN, "explain", "bluff", "qualm")
"""To these, a question is as good an answer as any."""


def read(
    line: Line, view: View, hearer: str | None, tone: Tone | None, *, for_the_host: bool
) -> Found | None:
    if view.question is None:
        return None
    return _Answering(line, view, hearer, tone).found(for_the_host=for_the_host)


def _sure(choice: str) -> Found:
    return (Respond(choice),), True


def _offer(choices: Iterable[str]) -> Found:
    return tuple(map(Respond, dict.fromkeys(choices))), False


class _Answering:
    def __init__(self, line: Line, view: View, hearer: str | None, tone: Tone | None) -> None:
        assert view.getaway and view.question
        self._whole, self._view, self._it, self._tone = line.whole, view, view.getaway, tone
        self._asked = view.getaway.asked
        self._only_asks = all(clause.asks for clause in line.clauses)
        self._typed = gist(as_typed(self._whole.tokens))
        self._elsewhere = hearer not in (None, view.question.asker)
        people = (*by_name(self._whole), hearer)
        self._people = [who for who in people if who and who != view.getaway.sleuth]
        ways = {str(getattr(way.offer.action, "choice", "")): way for way in view.getaway.answers}
        self._labels = {choice: way.offer.label for choice, way in ways.items()}
        self._safe = [choice for choice, way in ways.items() if way.works]

    def found(self, *, for_the_host: bool) -> Found | None:
        asked = self._asked
        if for_the_host and not (self._says("ask") if asked == "when" else self._says("brazen")):
            return None
        calls_on = asked in (*SHOWDOWN, "name", "next_door")
        calls_on |= asked == "explain" and (self._says("vouch_for_me") or self._says("blame"))
        if self._elsewhere and not calls_on:
            return None
        if self._says("evade") and asked not in ("explain", "qualm", "next_door", "secret"):
            return _sure(next((it for it in ("vague", "nobody") if it in self._labels), "evade"))
        if self._says("misdirect") and named(self._whole, "R") and asked not in _RHETORICAL:
            return None
        readers = {
            "when": self._when,
            "clue": self._clue,
            "remark": self._remark,
            "story": self._place,
            "again": self._place,
            "broken": self._place,
            "detail": self._detail,
            "detail_again": self._detail,
            "explain": self._explanation,
            "next_door": self._neighbour,
            "bluff": self._bluff,
            "qualm": self._qualm,
            "last_word": self._last_word,
        }
        idle = self._only_asks and asked not in _RHETORICAL and asked != "when"
        return None if idle and not self._people else readers.get(str(asked), self._listed)()

    def _when(self) -> Found | None:
        if self._it.hour in named(self._whole, "T") and not self._says("ask"):
            return _sure("hour")
        if self._says("ask"):
            return _sure("ask")
        return None if self._only_asks else _sure("roundabout")

    def _clue(self) -> Found:
        if clues := named(self._whole, "I"):
            return _sure(f"clue:{clues[0]}")
        if self._people:
            return _sure(f"{'name' if self._says('point') else 'wonder'}:{self._people[0]}")
        return _sure("harmless")

    def _remark(self) -> Found:
        hidden = (note.id for note in self._view.notebook if note.text == self._it.unspeakable)
        clues = (f"clue:{clue}" for clue in hidden if clue in named(self._whole, "I"))
        feelings = filter(self._says, ("bitter", "fond"))
        return _sure(next(iter((*self._quoted(), *clues, *feelings)), "harmless"))

    def _place(self) -> Found | None:
        """A story is changed only when that is confirmed."""
        rooms, told = [*dict.fromkeys(named(self._whole, "R"))], self._it.claimed
        if told and (told in rooms or (not rooms and self._says("stick"))):
            return _sure("stick" if self._asked == "broken" else f"room:{told}")
        if not rooms:
            return None
        scouted = self._asked == "story" and f"room:{rooms[0]}" in self._safe
        if scouted and len(rooms) == 1 and len(self._typed) >= _A_DESCRIPTION:
            return _sure(f"described:{rooms[0]}")
        sure = len(rooms) == 1 and not (told and self._asked == "again")
        return tuple(Respond(f"room:{room}") for room in reversed(rooms)), sure

    def _detail(self) -> Found:
        """Whoever has seen the room may describe it freely, unless they touch on what is false."""
        likeliest = sorted(self._labels, key=lambda choice: -self._shared(choice))
        if choice := next(self._quoted(), None):
            return _sure(choice)
        if self._says("vague") and not self._shared(likeliest[0]) and len(self._typed) < 4:
            return _sure("vague")
        unsafe = (it for it in self._labels if it not in self._safe)
        risky = any(self._shared(it) >= _ENOUGH_SHARED for it in unsafe)
        if not self._safe or risky:
            return _offer(likeliest)
        if self._asked == "detail":
            alike = [it for it in self._safe if self._shared(it) >= _ENOUGH_SHARED]
            return _sure(next(iter(alike), f"detail:{AS_SEEN}{self._it.claimed}"))
        told = self._safe[0]
        return _sure(told) if self._shared(told) else _offer(likeliest)

    def _explanation(self) -> Found:
        sore = next(it for it in self._labels if it.startswith("brazen:")).partition(":")[2]
        worded = self._manner(outing=sore == "outing")
        hinted = next(filter(self._says, _THREE), None)
        toned = "brazen" if self._only_asks else _MANNERS.get(self._tone, "excuse")
        manner = worded or hinted or toned
        excuse = next((it for it in get_args(Excuse) if self._says(it)), "other")
        plain = f"{manner}:{excuse if (manner, sore) == ('excuse', 'outing') else sore}"
        who = next(iter(self._people), None)
        if who and self._says("vouch_for_me"):
            return (Respond(f"vouch:{who}"), Respond(plain)), f"vouch:{who}" in self._safe
        if who and sore != "seen" and (self._says("blame") or self._says("point")):
            return (Respond(f"blame:{who}"), Respond(plain)), self._says("blame")
        if "furtive" in self._labels and (self._tells_the_secret() or self._whole.has("secret")):
            return (Respond("furtive"), Respond(plain)), self._tells_the_secret()
        if self._whole.has("^(i )?say nothing|no comment"):
            return _sure("evade")
        # A guess is played only if it does as well as any other manner would have.
        sound = [it.partition(":")[0] for it in self._safe if it.startswith(_THREE)]
        others = (it for it in self._labels if it.startswith(_THREE))
        return _sure(plain) if worded or manner in sound or not sound else _offer(others)

    def _manner(self, *, outing: bool) -> str | None:
        """Only where the words leave no doubt."""
        if self._says("outrage"):
            return "brazen"
        if self._says("confession"):
            return "concede"
        return "excuse" if outing and any(map(self._says, get_args(Excuse))) else None

    def _neighbour(self) -> Found:
        if len(set(self._people)) == 1:
            return _sure(f"heard:{self._people[0]}")
        if self._people:
            return _offer(f"heard:{who}" for who in self._people)
        return _sure("silence") if self._says("silence") else _offer(self._labels)

    def _bluff(self) -> Found:
        call = next(it for it in self._labels if it.startswith("call:"))
        if self._says("call"):
            return _sure(call)
        if self._says("looked_in") and not self._whole.has("not|never|nothing"):
            return _offer(("looked_in", "stick"))
        return _offer((call, "stick")) if self._says("liar") else _sure("stick")

    def _qualm(self) -> Found:
        meant = [it for it in self._labels if self._says(it)]
        if "oath" in meant and not self._says("confess"):
            meant = [it for it in meant if it != "truth"]
        return _sure(meant[0]) if len(meant) == 1 else _offer((*meant, *self._labels))

    def _last_word(self) -> Found:
        return _sure(f"appeal:{self._people[0]}" if len(set(self._people)) == 1 else "speech")

    def _listed(self) -> Found | None:
        """One of the choices on show, by its words."""
        if self._asked == "secret" and self._tells_the_secret():
            return _sure("own")
        if self._asked == "name" and self._people and not self._whole.has("not|never"):
            return _sure(f"name:{self._people[0]}")
        naming = {"why": "others", "how": "fits"}.get(str(self._asked))
        meant = [it for it in self._labels if self._means(it)]
        if naming and self._people and not any(":" in it for it in meant):
            meant.insert(0, f"{naming}:{self._people[0]}")
        if meant and meant[0].startswith("liar:") and meant[0] not in self._safe:
            who = meant[0].removeprefix("liar:")
            if any(note.item and note.about == (who,) for note in self._view.notebook):
                return (Respond(f"unmask:{who}"), Respond(meant[0])), False
        if meant and (meant[0] != "protest" or self._safe in ([], ["protest"])):
            return _sure(meant[0])
        if self._asked == "name":
            return None
        if "protest" in self._labels and self._safe in ([], ["protest"]):
            return _sure("protest")
        return _offer(sorted(self._labels, key=lambda it: (it not in meant, -self._shared(it))))

    def _means(self, choice: str) -> bool:
        kind, _, person = choice.partition(":")
        of_them = not person or person in self._people or kind in ("knife", "speak_up", "liar")
        return of_them and (self._says(kind) or (kind == "furtive" and self._tells_the_secret()))

    def _tells_the_secret(self) -> bool:
        assert self._view.you
        return len(self._typed & gist(self._view.you.secret)) >= _ENOUGH_SHARED

    def _quoted(self) -> Iterator[str]:
        """A detail or a remark must be all but quoted, since its opposite has the same words."""
        for choice, label in self._labels.items():
            own = gist(label)
            denies = self._whole.has(_DENIAL) != bool(re.search(rf"\b({_DENIAL})\b|n't", label))
            quoted = len(self._typed & own) >= _MOST_OF * len(own) and not denies
            # "The compass one" picks a choice, and does not describe a room.
            quoted |= self._whole.has("one$") and bool(self._typed & own) and not denies
            quoted &= len(self._typed - own) <= _ENOUGH_SHARED
            if choice.startswith(("detail:", "remark:")) and quoted:
                yield choice
        for note in self._view.notebook:
            as_found = f"detail:{AS_FOUND}{note.id}"
            words = f"{note.title} {note.text} {self._labels.get(f'detail:{note.id}', '')}"
            if as_found in self._labels and self._typed & gist(words):
                rest = (it for it in self._labels if note.id not in it and it != "vague")
                if all(self._shared(it) < _ENOUGH_SHARED for it in rest):
                    yield as_found

    def _shared(self, choice: str) -> int:
        return len(self._typed & gist(self._labels[choice]))

    def _says(self, name: str) -> bool:
        return says(self._whole, name)
