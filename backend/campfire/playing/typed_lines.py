"""A typed line becomes a move: the parser reads it, and the game is handed what it means."""

from collections.abc import Awaitable, Callable

from campfire.games.cache import AnyLoaded
from campfire.games.jottings import Jottings
from campfire.games.mystery import LoadedMystery
from campfire.games.records import Performance
from campfire.parser import Reader, Readings, Say, Suggestion, Unsure, interpret
from campfire.parser.model_reader import ModelReader, lately_heard, recent_turns
from campfire.services import Services
from campfire_agents import reader as agent
from campfire_agents.llm.models import Model


async def read(
    services: Services, reader: Reader, loaded: LoadedMystery, player: str | None, words: Say
) -> Readings:
    """Changes nothing."""
    game = loaded.game.seen_by(loaded.record.seat_of(player))
    jotted = await Jottings(services.documents, loaded.record, player).get("choices")
    choices = Suggestion.parse(jotted.get("choices"))
    offered = choices.moves if choices.turn == game.turn else ()
    return await interpret(reader, game, words, offered)


async def say(
    services: Services, game_id: str, player: str | None, turn: int, words: Say
) -> LoadedMystery:
    """Sent again, the same words succeed and do nothing, and are not read a second time."""
    games, posted = services.games, (words, None)
    loaded = await games.load(game_id, player)
    if games.is_retry(loaded, player, turn, posted):
        return loaded
    jottings = Jottings(services.documents, loaded.record, player)
    reader = services.reader if words.talk else best_reader(services, loaded, player)
    readings = await read(services, reader, loaded, player, words)
    try:
        move = readings.move(words.confirm)
    except Unsure:
        # Kept in the store, so that any instance can take a bare name as the answer to "whom?".
        choices = Suggestion(turn, tuple(offer.action for offer in readings.offers))
        await jottings.put("choices", choices.text())
        raise
    loaded = await games.play(game_id, player, turn, move, words.text, posted=posted)
    if then := readings.reading.then:
        await jottings.put("then", Suggestion(turn + 1, (then,)).text())
    return loaded


def reader_model(services: Services, loaded: AnyLoaded) -> Model | None:
    """The model that a line would be put to, if it were said now."""
    model = services.models.reader if services.models else None
    if model is None or model.resting or (loaded.record.cozy and model.url is None):
        return None
    return model


def best_reader(services: Services, loaded: LoadedMystery, player: str | None) -> Reader:
    game = loaded.game.seen_by(loaded.record.seat_of(player))

    async def heard() -> list[str]:
        await services.games.recall(loaded, turns := recent_turns(game))
        said = [loaded.performances.get(turn, Performance()).sentences for turn in turns]
        return lately_heard(game, said)

    return reader_for(services, loaded, heard)


def reader_for(
    services: Services, loaded: AnyLoaded, heard: Callable[[], Awaitable[list[str]]]
) -> Reader:
    """The model if there is one, which is told what has lately been `heard`."""
    if (model := reader_model(services, loaded)) is None:
        return services.reader

    async def ask(exchange: agent.Exchange) -> agent.Meaning:
        async with services.spending.budget(loaded.record) as budget:
            return await agent.read(model, exchange, budget, services.config.reader_deadline)

    return ModelReader(services.reader, heard, ask)
