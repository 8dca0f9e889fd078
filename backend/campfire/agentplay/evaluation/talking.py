"""Plays a scene of talk as the server would: the Reader, the rules, the actor and the guard."""

from itertools import groupby

from google.adk.evaluation.app_details import AgentDetails, AppDetails
from google.adk.evaluation.eval_case import Invocation
from google.genai import types

from campfire import content
from campfire.agentplay.evaluation.judge import PlayedScene
from campfire.agentplay.evaluation.scenes import TalkScene
from campfire.games.mystery import LoadedMystery
from campfire.parser import Say, Unsure
from campfire.playing import typed_lines
from campfire.services import Services
from campfire_agents.llm.prompting import render
from campfire_agents.scripted import written
from campfire_agents.suspect import briefings
from campfire_agents.transcript import NARRATOR, Sentence
from campfire_engine.mystery.game import Game
from campfire_engine.mystery.script import script
from campfire_engine.mystery.stage import INSPECTOR

PLAYER = "evaluation"


async def play(services: Services, scene: TalkScene) -> PlayedScene:
    loaded = await services.games.open(PLAYER, content.case(scene.case), seat=INSPECTOR)
    talk: list[str] = []
    for line in scene.lines:
        try:
            loaded = await typed_lines.say(services, loaded.id, PLAYER, loaded.game.turn, Say(line))
        except Unsure:
            return PlayedScene(f"The game was unsure what was meant by: {line}", None)
        told = await _tell(services, loaded)
        talk += [f"The Inspector: {line}", _as_heard(loaded.game, told)]
    *before, reply = talk
    game, own = loaded.game, {sentence for sentence in told if sentence.speaker == scene.suspect}
    if own.issubset(written.perform(script(game), game.turn)):
        return PlayedScene(reply, None)

    agent = AgentDetails(name=scene.suspect, instructions=_for_the_judge(game, scene))
    invocation = Invocation(
        user_content=types.UserContent("\n".join(before)),
        final_response=types.ModelContent(reply),
        app_details=AppDetails(agent_details={agent.name: agent}),
    )
    return PlayedScene(reply, invocation)


async def _tell(services: Services, loaded: LoadedMystery) -> list[Sentence]:
    game = loaded.game
    transcript = await services.performances.transcript(loaded, game.turn)
    async with services.spending.budget(loaded.record) as budget:
        sentences = services.narrator.perform(game, transcript=transcript, budget=budget)
        told = [sentence async for sentence in sentences]
    await services.performances.keep(loaded, game, told, None)
    return told


def _as_heard(game: Game, told: list[Sentence]) -> str:
    def speech(speaker: str, words: str) -> str:
        return (
            f"({words})" if speaker == NARRATOR else f"{game.case.stage.called(speaker)}: {words}"
        )

    speeches = groupby(told, lambda sentence: sentence.speaker)
    return "\n".join(speech(who, " ".join(s.text for s in said)) for who, said in speeches)


def _for_the_judge(game: Game, scene: TalkScene) -> str:
    stage = game.case.stage
    persona = stage.person[scene.suspect]
    return render(
        "evaluation/part",
        called=persona.called,
        character=briefings.character(stage, game.seat, persona),
        secret=game.case.secrets[persona.id].summary,
    )
