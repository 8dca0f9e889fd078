"""Which mystery a spoken request asks for."""

from collections.abc import Collection, Sequence

from campfire.assistant.commands import SpokenLine
from campfire.content.library import Library, SettingListing
from campfire.games.case_provider import CaseRequest
from campfire.playing.starting import GameOrder, Seat
from campfire_engine.mystery.traits import Difficulty
from campfire_engine.text.grammar import listed, uncapital

_TOO_COMMON = ("party", "show", "company", "cozy", "cosy", "children", "kids", "fair")
"""Keywords of settings that turn up in requests for anything."""


async def order(
    library: Library, line: SpokenLine, played: Collection[str | None]
) -> GameOrder | None:
    """A written case that is new to them, unless they wish otherwise. None for an unknown place."""
    cases, cozy = await library.published(), line.wishes("cozy")
    seat: Seat = "inspector" if line.wishes("inspector") else "suspect"
    difficulty: Difficulty | None = (
        "hard" if line.wishes("hard") else "easy" if line.wishes("easy") else None
    )
    if case := next((case for case in cases if line.names(case.title)), None):
        return GameOrder(case=case.id, seat=seat)
    settings = [it for it in await library.settings() if it.cozy or not cozy]
    if setting := _setting(line, settings):
        return GameOrder(CaseRequest(setting.id, difficulty=difficulty or "normal"), seat)
    if line.wishes("placed"):
        return None
    fresh = (it for it in cases if it.id not in played and it.cozy == cozy)
    case = next((it for it in fresh if difficulty in (None, it.difficulty)), None)
    if case and seat == "suspect":
        return GameOrder(case=case.id)
    return GameOrder(CaseRequest(cozy=cozy, difficulty=difficulty or "normal"), seat)


async def is_a_wish(library: Library, line: SpokenLine) -> bool:
    """For a line that answers "what would you like?"."""
    return line.has_a_wish or _setting(line, await library.settings()) is not None


async def catalogue(library: Library, played: Collection[str | None]) -> str:
    cases = [it for it in await library.published() if it.id not in played]
    places = [uncapital(it.keywords[0]) for it in await library.settings() if it.keywords]
    written = f"I can tell you {'; or '.join(it.title for it in cases[:3])}. " if cases else ""
    return (
        f"{written}I can plot a new one, if you pick a setting: {listed(places, 'or')}. "
        "Ask for a cozy one if children are listening. What would you like?"
    )


def _setting(line: SpokenLine, settings: Sequence[SettingListing]) -> SettingListing | None:
    def likeness(setting: SettingListing) -> int:
        words = (setting.name, *setting.keywords)
        return sum(line.names(word) for word in words if word not in _TOO_COMMON)

    return max(filter(likeness, settings), key=likeness, default=None)
