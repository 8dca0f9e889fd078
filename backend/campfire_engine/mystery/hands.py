"""How a show of hands against the player would go. It rests only on what they have been shown."""

from campfire_engine.mystery.game import Game
from campfire_engine.mystery.prosecution import is_friend
from campfire_engine.mystery.standing import LIKELY_VOTE, shown_suspicion
from campfire_engine.text.grammar import listed

TICKS_SHUT_AWAY = 2


def against(game: Game) -> list[str]:
    """Who would have the player shut away."""
    state = game.state

    def is_against(who: str) -> bool:
        doubt = shown_suspicion(state.reasons, who, game.seat)
        return who == state.prosecutor or (doubt >= LIKELY_VOTE and not is_friend(game, who))

    return [who for who in game.suspects if who != state.away and is_against(who)]


def carries(game: Game, raised: list[str]) -> bool:
    return 2 * len(raised) > len(game.suspects)


def odds(game: Game) -> str:
    raised = against(game)
    names = listed([game.case.stage.called(who) for who in raised])
    if not carries(game, raised):
        return f"As yet only {names} would vote to shut you away, but a caught lie may sway more."
    return (
        f"As things stand {names} will vote to shut you away for two candles. "
        "Your secret would stop that, and a new lie that is believed might."
    )
