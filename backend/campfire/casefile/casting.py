"""How people speak and behave when their author has not said, and advice on what was made up."""

from campfire.casefile.findings import Margin
from campfire.casefile.format import CaseFile
from campfire_engine.case import Case
from campfire_engine.traits import Diction, Temper
from campfire_engine.wording import listed, slug

# In the order in which they are dealt: those that would suit the fewest people come last.
DICTIONS: dict[Diction, str] = {
    "plain": "blunt and homely",
    "warm": "kindly",
    "clipped": "brief and military",
    "nervous": "flustered",
    "silky": "smooth and barbed",
    "grand": "haughty",
    "florid": "theatrical",
    "casual": "modern and flippant",
}
TEMPERS: dict[Temper, str] = {
    "fiery": "quarrels",
    "sly": "points at others",
    "anxious": "frets and bargains",
    "stern": "interrogates",
    "kind": "defends others",
}


def dealt(seat: int) -> tuple[Diction, Temper]:
    return [*DICTIONS][seat % len(DICTIONS)], [*TEMPERS][seat % len(TEMPERS)]


def own_up(case: Case, file: CaseFile, margin: Margin) -> None:
    """Advises wherever the game has had to invent something that a player will hear."""
    for name, part in file.cast.items():
        who = case.stage.person[slug(name)]
        if not part.grudge.summary:
            message = (
                f"{who.called} has no grudge, so the game says: {case.grudges[who.id].summary}"
            )
            mend = "Add `grudge:` and a sentence. Everyone is asked about theirs."
            margin.advise(name, "stock_grudge", message, mend)
        if not part.diction and who.id != case.player:
            message = f"{who.called} was dealt the `{who.diction}` voice: {DICTIONS[who.diction]}."
            choices = listed([f"`{it}`" for it in DICTIONS], "or")
            margin.advise(name, "stock_voice", message, f"Choose with `diction:` {choices}.")
