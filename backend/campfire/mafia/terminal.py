"""A game of Mafia in a terminal."""

import asyncio
from collections.abc import Sequence
from textwrap import fill

import typer

from campfire.config import Config
from campfire.games.mafia import LoadedMafia
from campfire.mafia import transcript
from campfire.mafia.dealing import TableOrder
from campfire.moderation import LONGEST_SAID
from campfire.services import Services
from campfire_engine.mafia.moves import CarryOn, MafiaMove, SpeakUp
from campfire_engine.mafia.view import MafiaOffer, TableView, view

PLAYER = "terminal"
_WIDTH = 100


def play(config: Config, order: TableOrder, seed: int | None) -> None:
    """The loop runs only between prompts, so that Ctrl-C at one ends the program at once."""
    services = Services.configured(config.model_copy(update={"voice": "off"}))
    service = services.mafia.service
    with asyncio.Runner() as runner:
        try:
            loaded = runner.run(service.start(PLAYER, order, seed))
            typer.echo(
                ", ".join(f"{it.called} ({it.trade})" for it in loaded.game.deal.company.players)
            )
            while not _tell(loaded).reveal:
                seen = view(loaded.game, loaded.game.deal.seat)
                move = CarryOn() if order.watch or seen.call is None else _ask(seen)
                loaded = runner.run(service.act(loaded.id, PLAYER, seen.turn, move))
            typer.echo("\n" + "\n".join(transcript.cast_list(loaded.game.deal)))
        finally:
            runner.run(services.documents.close())


def _tell(loaded: LoadedMafia) -> TableView:
    deal, turn = loaded.game.deal, loaded.game.turn
    told = [
        it
        for it in transcript.entries(loaded, deal.seat)
        if it.turn == turn and it.beat is not None
    ]
    for line in transcript.as_text(deal, told):
        typer.echo(fill(line, _WIDTH, subsequent_indent="    ", replace_whitespace=False))
    return view(loaded.game, deal.seat)


def _ask(seen: TableView) -> MafiaMove | str:
    offers = [it for it in seen.actions if not isinstance(it.action, SpeakUp)]
    typer.secho(f"\n{seen.prompt}", bold=True)
    typer.secho(_numbered(offers), dim=True)
    while True:
        # Enter alone may let the game go on, but never casts a vote.
        default = "1" if offers[0].action == CarryOn() else None
        line: str = typer.prompt(">", default, prompt_suffix=" ", show_default=False).strip()
        if line.isdecimal() and 0 < int(line) <= len(offers):
            return offers[int(line) - 1].action
        if line and not line.isdecimal() and len(line) <= LONGEST_SAID:
            return line
        typer.echo(f"Give a number from 1 to {len(offers)}, or up to {LONGEST_SAID} characters.")


def _numbered(offers: Sequence[MafiaOffer]) -> str:
    return "  ".join(f"[{number}] {it.label}" for number, it in enumerate(offers, 1))
