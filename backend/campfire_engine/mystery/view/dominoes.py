"""For the reveal: what each suspect was up to, and how one thing led to another."""

from campfire_engine.mystery.beats import Deed
from campfire_engine.mystery.game import Game
from campfire_engine.mystery.schemes import chains, words
from campfire_engine.mystery.view.schema.reveal import Agenda, Domino
from campfire_engine.text.grammar import capital, listed

_SUMMARIES = {
    "destroy": "went to destroy evidence",
    "hide": "went to hide evidence",
    "search": "went snooping",
    "whisper": "spread gossip",
    "twist": "spread a lie",
    "warn": "passed on a warning",
    "ally": "made an ally",
    "lean": "tried blackmail",
    "threaten": "tried blackmail",
    "trade": "tried to sell a secret",
    "appeal": "asked for help",
    "plead": "asked for mercy",
    "repeat": "repeated a whisper",
    "obey": "did somebody else's bidding",
    "confront": "noticed an absence",
    "expose": "dragged a secret into the light",
    "denounce": "showed up a schemer",
    "betray": "betrayed an ally",
    "stall": "played ill",
    "turn": "changed sides",
    "deflect": "pointed at somebody else",
}


def dominoes(game: Game, you: str | None) -> tuple[tuple[Domino, ...], ...]:
    deeds = game.state.deeds
    every = (chains.leading_to(deeds, n) for n in chains.unanswered(deeds))
    linked = sorted((chain for chain in every if len(chain) > 1), key=lambda chain: chain[0].turn)
    return tuple(tuple(_domino(game, deed, you) for deed in chain) for chain in linked)


def agendas(game: Game) -> tuple[Agenda, ...]:
    return tuple(Agenda(who, _agenda(game, who)) for who in game.suspects)


def _domino(game: Game, deed: Deed, you: str | None) -> Domino:
    hidden = deed.did in words.HIDDEN and deed.who in game.suspects
    return Domino(deed.who, words.truth(game.case, deed, you), hidden)


def _agenda(game: Game, person: str) -> str:
    persona = game.case.stage.person[person]
    own = (_SUMMARIES.get(deed.did) for deed in game.state.deeds if deed.who == person)
    done = listed(list(dict.fromkeys(filter(None, own)))) or "kept out of the plotting"
    return f"{capital(persona.called)} wanted {persona.want}. {capital(persona.pronoun)} {done}."
