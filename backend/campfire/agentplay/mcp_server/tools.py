"""The MCP tools. Each returns one page of text."""

from typing import Annotated, Literal

from mcp.server.mcpserver.exceptions import ToolError
from pydantic import Field

from campfire import content
from campfire.agentplay import text
from campfire.agentplay.mcp_server.games import McpGames
from campfire.agentplay.seeded_cases import Role, SeededCases
from campfire_engine.mystery import moves
from campfire_engine.mystery.traits import Difficulty

GameId = Annotated[str, Field(description="The id that start gave.")]
Suspect = Annotated[str, Field(description="A suspect's id.")]
Room = Annotated[str, Field(description="A room's id.")]
Entry = Annotated[str, Field(description="The id of a notebook entry.")]
Clue = Annotated[str, Field(description="The id of a clue in your notebook.")]
Time = Annotated[str, Field(description='One of the listed times, such as "21:30".')]
Aside = Annotated[bool, Field(description="Out of everyone else's hearing.")]
Confirm = Annotated[bool, Field(description="True only after this same call has warned you.")]
Tone = Annotated[
    Literal[
        "greet",
        "thank",
        "console",
        "flatter",
        "plead",
        "threaten",
        "charge",
        "hunch",
        "agree",
        "decline",
    ],
    Field(
        description='A charge is "Did you do it?" and a hunch is "Who do you think did?" '
        "To agree or decline is to answer a pact, a trade or a threat."
    ),
]
Setting = Annotated[
    str | None, Field(description=f"One of {', '.join(content.setting_ids(with_cozy=True))}.")
]
Seed = Annotated[int | None, Field(description="The same seed, the same case.")]
Subject = Annotated[str | None, Field(description="The id of the person, room or clue.")]
When = Annotated[str | None, Field(description='If one is needed: a listed time, such as "21:30".')]
Against = Annotated[str | None, Field(description="The id of a second entry, to lay beside it.")]
Elsewhere = Annotated[str | None, Field(description="A room's id. By default, your cover story's.")]
Citations = Annotated[tuple[str, ...], Field(description="The ids of notebook entries.")]
Grounds = Annotated[tuple[str, ...], Field(description="The ids of one to three notebook entries.")]
Answer = Annotated[
    tuple[str, ...], Field(description="Up to three entries' ids. None lets it stand.")
]
Concerning = Annotated[
    str | None, Field(description="A suspect's id, unless it is about the hour.")
]
Where = Annotated[str | None, Field(description='A room\'s id, for the finding "placed".')]
Aloud = Annotated[bool, Field(description="Before the room, and so to a liar's face.")]
How = Annotated[str | None, Field(description="The id of the entry that shows the method.")]
Why = Annotated[str | None, Field(description="The id of the entry that shows the motive.")]
Scapegoat = Annotated[str | None, Field(description='A suspect\'s id, to "pin" it on.')]
Cited = Annotated[str | None, Field(description='An entry\'s id, for a plea from the "notebook".')]
Ally = Annotated[str | None, Field(description='A suspect\'s id, for a plea through an "ally".')]
Moved = Annotated[str | None, Field(description='A clue\'s id, to "take" or "plant".')]
HidingPlace = Annotated[str | None, Field(description='A room\'s id, to "hide" things in.')]
Framed = Annotated[str | None, Field(description='A suspect\'s id, to "plant" it on.')]
Chosen = Annotated[str, Field(description="One of the choices that the sleuth's question offers.")]
Hearer = Annotated[str | None, Field(description="A suspect's id. By default, the whole room.")]
About = Annotated[
    str | None,
    Field(
        description='In place of a tone, with `to`: "want" for what they want tonight, "me" or a '
        "suspect's id for what they think of that person, or a question about their life. "
        "A question that they have no answer to gets a list of those that they have."
    ),
]


class Tools:
    def __init__(self, games: McpGames) -> None:
        self._games = games

    async def start(
        self,
        seat: Role = "suspect",
        setting: Setting = None,
        difficulty: Difficulty = "normal",
        seed: Seed = None,
    ) -> str:
        """Begin a mystery to play yourself. Gives its id, the rules, the dossier and the scene."""
        try:
            seeded_cases = SeededCases(seat, setting, difficulty)
        except ValueError as error:
            raise ToolError(str(error)) from None
        return await self._games.start(seeded_cases, seed)

    async def games(self) -> str:
        """The games begun here, newest first, with the ids by which to go on with them."""
        return await self._games.listing()

    async def dossier(self, game: GameId) -> str:
        """Who you are, the victim, the suspects and what they think of you, rooms and times."""
        return text.dossier(await self._games.see(game))

    async def notebook(self, game: GameId) -> str:
        """Every clue and statement so far, with ids to show or cite, and the goings-on."""
        return text.notebook(await self._games.see(game))

    async def scene(self, game: GameId) -> str:
        """What was just said, the clock and some moves; or the reveal, once the game is over."""
        return await self._games.latest(game)

    async def ask(
        self,
        game: GameId,
        to: Suspect,
        topic: moves.Topic,
        subject: Subject = None,
        time: When = None,
        aside: Aside = False,
    ) -> str:
        return await self._games.play(game, moves.Ask(to, topic, subject, time, aside))

    async def canvass(self, game: GameId, time: Time) -> str:
        return await self._games.play(game, moves.Canvass(time))

    async def search(self, game: GameId, room: Room) -> str:
        return await self._games.play(game, moves.Search(room))

    async def follow(self, game: GameId, suspect: Suspect) -> str:
        return await self._games.play(game, moves.Follow(suspect))

    async def pry(self, game: GameId, to: Suspect) -> str:
        return await self._games.play(game, moves.Pry(to))

    async def show(
        self,
        game: GameId,
        to: Suspect,
        entry: Entry,
        against: Against = None,
        aside: Aside = False,
    ) -> str:
        return await self._games.play(game, moves.Show(to, entry, against, aside))

    async def point(self, game: GameId, suspect: Suspect) -> str:
        return await self._games.play(game, moves.Point(suspect))

    async def listen(self, game: GameId) -> str:
        return await self._games.play(game, moves.Listen())

    async def reply(
        self, game: GameId, stance: moves.Stance, room: Elsewhere = None, confirm: Confirm = False
    ) -> str:
        return await self._games.propose(game, moves.Reply(stance, room), confirm)

    async def retract(self, game: GameId, time: When = None) -> str:
        return await self._games.play(game, moves.Retract(time))

    async def confide(self, game: GameId, to: Suspect, confirm: Confirm = False) -> str:
        return await self._games.propose(game, moves.Confide(to), confirm)

    async def bargain(self, game: GameId, to: Suspect) -> str:
        return await self._games.play(game, moves.Bargain(to))

    async def parry(
        self, game: GameId, ground: moves.Ground, how: moves.Tactic, person: Scapegoat = None
    ) -> str:
        return await self._games.play(game, moves.Parry(ground, how, person))

    async def bluff(self, game: GameId, to: Suspect) -> str:
        return await self._games.play(game, moves.Bluff(to))

    async def plea(
        self,
        game: GameId,
        on: moves.PleaKind,
        entry: Cited = None,
        person: Ally = None,
        confirm: Confirm = False,
    ) -> str:
        return await self._games.propose(game, moves.Plea(on, entry, person), confirm)

    async def tamper(
        self,
        game: GameId,
        how: Literal["take", "hide", "plant"],
        clue: Moved = None,
        room: HidingPlace = None,
        person: Framed = None,
    ) -> str:
        return await self._games.play(game, moves.Tamper(how, clue, room, person))

    async def misdirect(self, game: GameId, room: Room, person: Suspect | None = None) -> str:
        return await self._games.play(game, moves.Misdirect(room, person))

    async def respond(self, game: GameId, choice: Chosen) -> str:
        return await self._games.play(game, moves.Respond(choice))

    async def talk(
        self, game: GameId, to: Hearer = None, tone: Tone = "greet", about: About = None
    ) -> str:
        if about is None:
            return await self._games.play(game, moves.Talk(to, tone))
        return await self._games.draw_out(game, to, about)

    async def consult(self, game: GameId, topic: moves.Matter, subject: Subject = None) -> str:
        return await self._games.play(game, moves.Consult(topic, subject))

    async def hint(self, game: GameId) -> str:
        return await self._games.play(game, moves.Hint())

    async def insight(
        self,
        game: GameId,
        entries: Grounds,
        finding: moves.Finding,
        person: Concerning = None,
        time: When = None,
        room: Where = None,
        aloud: Aloud = False,
    ) -> str:
        move = moves.Insight(entries, finding, person, time, room, aloud)
        return await self._games.play(game, move)

    async def charge(
        self,
        game: GameId,
        suspect: Suspect,
        how: How = None,
        why: Why = None,
        confirm: Confirm = False,
    ) -> str:
        return await self._games.propose(game, moves.Charge(suspect, how, why), confirm)

    async def rebut(self, game: GameId, entries: Answer = ()) -> str:
        return await self._games.play(game, moves.Rebut(entries))

    async def accuse(
        self, game: GameId, suspect: Suspect, cite: Citations = (), confirm: Confirm = False
    ) -> str:
        return await self._games.propose(game, moves.Accuse(suspect, cite), confirm)

    async def trace(self, game: GameId, subject: Suspect) -> str:
        return await self._games.play(game, moves.Inquire("trace", subject))

    async def watch(self, game: GameId, subject: Room) -> str:
        return await self._games.play(game, moves.Inquire("watch", subject))

    async def lab(self, game: GameId) -> str:
        return await self._games.play(game, moves.Inquire("lab"))

    async def prints(self, game: GameId, subject: Clue) -> str:
        return await self._games.play(game, moves.Inquire("prints", subject))

    async def witness(self, game: GameId, subject: Suspect, time: Time) -> str:
        return await self._games.play(game, moves.Inquire("witness", subject, time))
