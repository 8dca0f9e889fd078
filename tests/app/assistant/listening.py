"""A person at a speaker, and the lines that win The Liars' Supper by ear."""

from campfire.assistant.commands import SpokenLine
from campfire.assistant.conversation import CONVERSATIONS
from campfire.assistant.host import VoiceHost

TO_THE_FIRST_MOVE = ("start a mystery", "yes", "I'd rather not say")
TO_ACT_TWO = (
    *TO_THE_FIRST_MOVE,
    "search the dock",
    "lets have a look at the porch",
    "search the ice house",
    "search the pines",
    "elmer where were you at nine",
    "yes I did",
    "ask doc why elmer would want the senator dead",
)


class Listener:
    def __init__(self, services, household="household-home"):
        self.services, self.household, self.replies = services, household, []
        self._host = VoiceHost(services)

    async def says(self, *lines):
        """Hears each reply to its end, and returns all of the last."""
        for line in lines:
            heard = [await self.interrupts(line)]
            while heard[-1].endswith("Shall I go on?"):
                heard.append(await self.interrupts("go on"))
        return " ".join(heard)

    async def interrupts(self, line, restated=None):
        reply = await self._host.hear(self.household, SpokenLine(line, restated))
        self.replies.append(reply.words)
        return self.replies[-1]

    async def loaded(self):
        conversation = await self.services.documents.read(CONVERSATIONS, self.household)
        return await self.services.games.load(conversation.games[0], self.household)

    async def game(self):
        return (await self.loaded()).game
