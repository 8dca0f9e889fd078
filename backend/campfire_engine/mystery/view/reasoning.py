"""What the view holds for insights and the showdown."""

from campfire_engine.deduction import insights
from campfire_engine.mystery.beats import DEFENCES, Charged, Defence
from campfire_engine.mystery.game import Game
from campfire_engine.mystery.view.labels import SENTENCES
from campfire_engine.mystery.view.schema import SentenceForm
from campfire_engine.mystery.view.schema.showdown import DefenceView, Showdown
from campfire_engine.text.grammar import capital

_ALL = tuple(SentenceForm(finding, f"{capital(text)}.") for finding, text in SENTENCES.items())
_DEFENCES: dict[Defence, tuple[str, str]] = {
    "why": ("Why would I, and why tonight?", "Show their motive."),
    "how": ("I could not have done it.", "Show how it was managed."),
    "where": ("I was somewhere else.", "Break their story, or show that it can be nobody else."),
}
_TIMELESS = ("It might be anybody.", "Show that it can be nobody else.")


def sentences(game: Game) -> tuple[SentenceForm, ...]:
    return tuple(it for it in _ALL if game.case.stage.times or "{time}" not in it.text)


def clashes(game: Game) -> tuple[tuple[str, ...], ...]:
    if not (game.assisted and game.case.has_insights):
        return ()
    return tuple(insights.move_for(game, it).entries for it in insights.undrawn(game) if it.thing)


def showdown(game: Game) -> Showdown | None:
    charge = game.state.charge
    return None if charge is None or game.state.pleading else as_it_stands(game, charge)


def as_it_stands(game: Game, charge: Charged) -> Showdown:
    met = {it.defence: it for it in game.state.rebuttals}
    own = charge.by == game.seat

    def shown(defence: Defence) -> DefenceView:
        timeless = defence == "where" and not game.case.crime.time
        text, needs = _TIMELESS if timeless else _DEFENCES[defence]
        if it := met.get(defence):
            return DefenceView(defence, text, needs, it.entries * own, it.beaten)
        return DefenceView(defence, text, needs, (), None)

    named = (charge.how, charge.why) if own else (None, None)
    return Showdown(charge.accused, *named, tuple(map(shown, DEFENCES[: len(met) + 1])))
