"""What may be shown to somebody who has not played: a shared result, and other players' names."""

import unicodedata
from datetime import date

from rapidfuzz import utils

from campfire_engine.game import Game
from campfire_engine.moves import Hint
from campfire_engine.score import Kind, Score
from campfire_engine.stage import Stage
from campfire_engine.state import TICKS_AN_ACT

_GOALS: dict[Kind, str] = {"named": "🔪", "proved": "📜", "escaped": "⚖️", "kept": "🤫"}
_SMALL_WORDS = frozenset({"the", "and", "van", "von", "old", "man", "her", "his", "our", "who"})
_SHORTEST_WORD = 3
_SHORTEST_INSIDE = 5
"""A shorter word is looked for only whole, since it turns up by chance inside others."""


def share(game: Game, score: Score, day: date, *, ranked: bool, link: str) -> str:
    """It tells how each move went, and never what the move was or whom it concerned."""
    fruitful = {kept.turn for kept in game.state.records.values() if game.seat in kept.known_by}
    acts: list[str] = []
    ticks = 0
    for number, turn in enumerate(game.log):
        if turn.ticks or isinstance(turn.move, Hint):
            if len(acts) <= min(ticks // TICKS_AN_ACT, 2):
                acts.append("")
            acts[-1] += "💡" if not turn.ticks else "🟧" if number in fruitful else "⬛"
            ticks += turn.ticks
    goals = (
        _GOALS[item.kind] + ("✅" if item.points else "❌")
        for item in score.items
        if item.kind in _GOALS
    )
    heading = f"🔥 Campfire Mysteries, {day.day} {day:%b %Y}"
    total = f"{score.total}/{score.most}" + ("" if ranked else " (unranked)")
    return "\n".join([heading, *acts, " ".join(goals), total, link])


def points_at_somebody(name: str, stage: Stage) -> bool:
    """Whether a player's name mentions any of the cast, as "NoraDidIt" does.

    Everyone in the cast counts alike, so a name's being withheld says nothing about who did it.
    """
    words = _words(name)
    joined = "".join(words)
    return any(
        word in words or (len(word) >= _SHORTEST_INSIDE and word in joined)
        for who in stage.cast
        for word in _words(" ".join((who.name, who.called, *who.also)))
        if len(word) >= _SHORTEST_WORD and word not in _SMALL_WORDS
    )


def _words(text: str) -> list[str]:
    letters = [c for c in unicodedata.normalize("NFKD", text) if not unicodedata.combining(c)]
    spaced = (
        f" {letter}" if letter.isupper() and before.islower() else letter
        for before, letter in zip([" ", *letters], letters, strict=False)
    )
    return utils.default_process("".join(spaced)).split()
