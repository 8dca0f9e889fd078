"""A question as it is put to a suspect, which is also how it reads on a button."""

from campfire_engine.mystery.describe import name_of
from campfire_engine.mystery.facts import VICTIM
from campfire_engine.mystery.game import Game
from campfire_engine.mystery.moves import Ask, Consult, Show, Talk
from campfire_engine.party.board import card_title
from campfire_engine.party.phrases import Phrase, Value, phrase
from campfire_engine.text.grammar import spoken


def question_phrase(game: Game, move: Ask | Show | Talk | Consult) -> Phrase:
    stage = game.case.stage
    if isinstance(move, Talk | Consult):
        return phrase("ask-chat")
    values: dict[str, Value] = {"suspect": stage.called(move.to), "victim": stage.victim.called}
    # In some languages "you" has a gender.
    values["pronoun"] = stage.person[move.to].pronoun
    if isinstance(move, Show):
        entry = game.notebook[move.entry]
        # A statement's title would name the suspect a second time.
        if entry.source not in (None, move.to) and not entry.is_insight:
            return phrase("ask-answer", subject=stage.called(str(entry.source)), **values)
        return phrase("ask-explain", card=card_title(game, move.entry), **values)
    subject = None if move.subject == move.to else move.subject
    if subject:
        values["subject"] = name_of(game.case, subject)
    if move.time:
        values["time"] = spoken(move.time)
    match move.topic:
        case "whereabouts":
            id = ("ask-seen" if subject else "ask-where") + ("-at" if move.time else "")
        case "motive":
            id = "ask-grudge" if subject in (None, VICTIM) else "ask-gossip"
        case "victim":
            id = "ask-victim"
        case _:
            id = "ask-about" if subject else "ask-self"
    return phrase(id, **values)
