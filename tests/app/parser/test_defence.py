"""Typed words, while a case is being built against the player."""

import pytest

from campfire.config import Config
from campfire.parser import LocalReader, Say, interpret
from campfire_engine.mystery.beats import Question
from campfire_engine.mystery.moves import (
    Ask,
    Bargain,
    Bluff,
    Consult,
    Parry,
    Plea,
    Reply,
    Search,
    Talk,
)
from tests.engine.little_case import after, started
from tests.engine.mystery.rules.test_mercy import confessed
from tests.engine.mystery.rules.test_prosecution import CASE, arraigned, facing, having, put

SECRET = CASE.secrets["ada"]
MOMENTS = {
    "opening": lambda: started(CASE),
    "pocketed": lambda: after(started(CASE), Search("attic")),
    "token coming": lambda: facing("token"),
    "token": lambda: put("token"),
    "witness": lambda: put("witness", witness="cole"),
    "pockets": lambda: put("clue", Search("attic")),
    "plea": lambda: arraigned(Bargain("fay")),
    "confession": confessed,
    "secret hour": lambda: having(started(CASE), Question("bea", "whereabouts", SECRET.time)),
}


@pytest.fixture
def meant(mode):
    reader = LocalReader(Config(understanding=mode))

    async def meant(moment, text):
        readings = await interpret(reader, MOMENTS[moment](), Say(text))
        return (readings.offers[0].action if readings.offers else readings.reading.talk), readings

    return meant


@pytest.mark.parametrize(
    ("moment", "text", "move"),
    [
        ("opening", "I quietly put my foot over the button", Parry("token", "hide")),
        ("token coming", "pick up the button while nobody's looking", Parry("token", "hide")),
        ("opening", "I pull the button off and drop it out of the window", Parry("token", "hide")),
        ("token", "Eli, I have read your letters. Drop this button business.", Bluff("eli")),
        ("pocketed", "Burn the ring.", Parry("clue", "hide")),
        ("token", "Yes it's mine, it must have come off when I knelt", Parry("token", "explain")),
        ("token", "That's Cole's, I saw him with it", Parry("token", "pin", "cole")),
        ("witness", "Go on then, ask him.", Parry("witness", "call")),
        ("witness", "fine, ask Cole", Parry("witness", "call")),
        ("witness", "You're bluffing, Eli", Parry("witness", "call")),
        ("witness", "Cole couldn't possibly have heard me", Parry("witness", "call")),
        ("witness", "Cole, where were you at ten?", Ask("cole", "whereabouts", time="22:00")),
        ("pockets", "Search me, I've nothing to hide", Parry("clue", "call")),
        ("token", "Eli, I know what you were really doing tonight", Bluff("eli")),
        ("plea", "Fay, you know me. Tell them!", Plea("ally", person="fay")),
        ("plea", "All right. I'll tell you my secret.", Plea("secret")),
        ("plea", "I have nothing more to say", Plea("nothing")),
        ("token", "oh that, it must have fallen out of my pocket", Parry("token", "explain")),
        (
            "opening",
            "I pick the button off the rug and drop it over the side",
            Parry("token", "hide"),
        ),
        ("opening", "I feed the button to the dog", Parry("token", "hide")),
        ("witness", "Let him speak, then. He knows nothing.", Parry("witness", "call")),
        ("confession", "Nobody else need know. Let him go.", Plea("mercy")),
        ("confession", "I'm sorry, Eli. Somebody send for the police.", Plea("nothing")),
        ("secret hour", "I was in the attic, getting some air", Reply("evade", "attic")),
        ("token", "Eli, leave my button alone and it stays between us.", Bluff("eli")),
        ("token coming", "Drop the button out of the window.", Parry("token", "hide")),
        ("witness", "By all means, Eli, ask Cole.", Parry("witness", "call")),
        ("token", "What does Eli have on me?", Consult("rules", "case_against")),
    ],
)
async def test_a_defence_is_heard_in_the_players_own_words(meant, moment, text, move):
    assert (await meant(moment, text))[0] == move


@pytest.mark.parametrize(
    ("moment", "text"),
    [
        ("opening", "Did you hide the button, Bea?"),
        ("opening", "I won't hide the button"),
        ("witness", "What happens if I call the bluff?"),
        ("witness", "Please don't ask him"),
        ("pockets", "Nobody is going to search me"),
        ("token", "That's not mine!"),
        ("plea", "I didn't do it!"),
        ("pockets", "I will not turn out my pockets for a card sharp."),
        ("pockets", "I refuse to empty my pockets. Cole, where were you at ten?"),
        ("witness", "I am not going to call your bluff"),
        ("token", "I will not explain that to you"),
        ("plea", "I will never tell you my secret"),
        ("confession", "Nobody is handing Eli over."),
        ("confession", "He slipped and drowned, and that is what we shall all tell the police."),
        ("token coming", "wait can i get rid of that button first"),
        ("opening", "I feed the button to the dog"),
        ("confession", "I can't just let him go"),
        ("confession", "Oh, Eli. How sad."),
    ],
)
async def test_nothing_is_risked_that_was_not_plainly_meant(meant, moment, text):
    move, readings = await meant(moment, text)
    assert isinstance(move, Talk | Consult | Ask) or not readings.sure
