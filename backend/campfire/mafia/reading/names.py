"""Finds the players in a line, and masks each as "@" and their place at the fire."""

import re
from collections import Counter

from campfire.mafia.reading.cues import ME, NAME, cues
from campfire.parser.data import vocabulary
from campfire.parser.spelling import is_common, mended, words
from campfire_engine.mafia.deal import Gathering, Townsperson

_PARTICLES = ("the", "van")
_OPENING = r"(?:^|(?<=[.?,] ))"
_HAILED = r"(?= [,?.]|$| (?:you|your|who|what|why|are|do)\b)"
_ALSO_A_PART = ("the doctor", "the doc", "the medic")


class NameMasks:
    def __init__(self, company: Gathering, seat: str) -> None:
        self.company = company
        self._seat = seat
        pairs = [(alias, who.id) for who in company.players for alias in _aliases(who)]
        counts = Counter(alias for alias, _ in pairs)
        taken = _ALSO_A_PART if company.doctor else ()
        self._aliases = {it: who for it, who in pairs if counts[it] == 1 and it not in taken}

    def mask(self, who: str) -> str:
        return ME if who == self._seat else f"@{self.company.ids.index(who)}"

    def unmask(self, masked: str) -> str:
        return self.company.ids[int(masked[1:])] if masked[0] == "@" else self._seat

    def named(self, text: str) -> list[str]:
        """The others in a masked text, in order."""
        return [self.unmask(it) for it in dict.fromkeys(NAME.findall(text))]

    def masked(self, line: str) -> str:
        """Plain words with their slips mended. The speaker's own name becomes "me"."""
        own = {*cues().jargon, *" ".join(self._aliases).split()}
        proper = [alias for alias in self._aliases if " " not in alias and len(alias) > 3]
        plain = words(
            line.replace("@", " ").replace("--", ",").replace("/", " or ").replace("+", "&")
        )
        # A real word is taken for a misspelt name only if it has a capital.
        text = " ".join(mended(it, own, proper if it.title() in line[1:] else ()) for it in plain)
        for alias in sorted(self._aliases, key=len, reverse=True):
            mask = self.mask(self._aliases[alias])
            text = re.sub(rf"(?<![\w@])(?<!i am ){re.escape(alias)}(?!\w)", mask, text)
            if alias in proper and not is_common(f"{alias}s"):
                text = re.sub(rf"\b{re.escape(alias)}s\b", f"{mask} 's", text)
        for alias, who in self._aliases.items():
            # A calling needs no "the" when it is said to somebody's face: "Vicar, a word."
            calling = re.escape(alias.removeprefix("the "))
            text = re.sub(rf"{_OPENING}{calling}{_HAILED}", self.mask(who), text)
        return re.sub(r"(@\d+)(?: \1\b)+", r"\1", text)


def _aliases(who: Townsperson) -> set[str]:
    """Their names and each part of them, and "the" with any calling or rank."""
    called, full = words(who.called), words(who.name)
    titles = {*vocabulary().titles, *_PARTICLES}
    ranks = set(cues().ranks).intersection(full) - set(called)
    callings = {" ".join(words(it)).removeprefix("the ") for it in (who.trade, *who.also)} | ranks
    proper = {it for it in callings if it.title() in who.also}
    names = {" ".join(called), " ".join(full), *{*called, *full} - titles - ranks, *proper}
    callings |= {"doc"} if "doctor" in callings else set()
    return names | {f"the {it}" for it in callings | ({*called} & {*cues().ranks})}
