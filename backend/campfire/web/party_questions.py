"""A guest's own words become a question. The mystery's parser reads them."""

import json
from contextlib import suppress
from dataclasses import replace
from functools import partial

from campfire.errors import Invalid
from campfire.games.records import Performance
from campfire.moderation import screened
from campfire.parser import Readings, Say, interpret
from campfire.parser.model_reader import lately_heard, recent_turns
from campfire.party.messages import messages
from campfire.party.records import LoadedParty
from campfire.party.storytelling import mystery_transcript
from campfire.playing.typed_lines import reader_for
from campfire.services import Services
from campfire.web.party_bodies import PostedQuestion
from campfire.web.party_views import interpreter_of, offers_json
from campfire_agents.llm.calls import CallFailed
from campfire_engine.mystery.moves import (
    Accuse,
    Ask,
    Canvass,
    Charge,
    Consult,
    Point,
    Search,
    Show,
    Talk,
)
from campfire_engine.party import legality
from campfire_engine.party.moves import Rest
from campfire_engine.party.phrases import phrase
from campfire_engine.party.questions import question_phrase
from campfire_engine.party.view.schema import PartyOffer

LONGEST = 160
"""It is read out to the room."""


def tidied(text: str) -> str:
    return screened(text, "question", LONGEST)


async def read(
    services: Services, loaded: LoadedParty, seat: str, posted: PostedQuestion
) -> Ask | Show | Talk | Consult:
    """What to put to the suspects. In doubt, the guest is given readings to choose from."""
    party = loaded.game
    if party.state.phase != "questions" or seat not in party.state.detectives:
        legality.check(party, seat, Rest())

    async def heard() -> list[str]:
        await services.parties.games.recall(loaded)
        said = [loaded.performances.get(n, Performance()).sentences for n in range(party.turn + 1)]
        recent = recent_turns(party.game)
        return lately_heard(party.game, mystery_transcript(party, said)[recent.start :])

    words = Say(await _in_english(services, loaded, tidied(posted.text)), posted.to)
    readings = await interpret(reader_for(services, loaded, heard), party.game, words)
    match readings.reading.moves:
        case ():
            return readings.reading.talk
        case (Accuse(suspect) | Charge(suspect) | Point(suspect), *_):
            return Talk(suspect, "charge")
        case (Ask() | Show() as move, *_) if readings.sure:
            return replace(move, aside=False)
    if not (questions := _questions(readings)):
        if not isinstance(readings.reading.moves[0], Search):
            # It was some move that a party lacks, but whoever was spoken to can still answer.
            return readings.reading.talk
        raise Invalid("no_question", "Ask a suspect about a time, a person, a room or a clue.")
    offers = (PartyOffer(question_phrase(party.game, move), move) for move in questions)
    choices = json.loads(await offers_json(services, loaded, offers))
    raise Invalid("unsure", "Which of these did you mean?", readings=choices, sure=False)


async def _in_english(services: Services, loaded: LoadedParty, said: str) -> str:
    if (interpreter := interpreter_of(services, loaded)) is None:
        return said
    if interpreter.model:
        with suppress(CallFailed):
            account = partial(services.spending.budget, loaded.record)
            return await interpreter.into_english(said, account)
    raise Invalid("taps_only", messages(loaded.game.evening.language).say(phrase("taps-only")))


def _questions(readings: Readings) -> list[Ask | Show]:
    """A question to everybody must be put to one at a time."""
    game, found = readings.game, list[Ask | Show]()
    for move in (offer.action for offer in readings.offers):
        if isinstance(move, Ask | Show):
            found.append(replace(move, aside=False))
        elif isinstance(move, Canvass):
            silent = (who for who in game.suspects if (who, move.time) not in game.accounted)
            found += [Ask(who, "whereabouts", time=move.time) for who in silent]
    return list(dict.fromkeys(found))
