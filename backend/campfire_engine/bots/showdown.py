"""How a player who reads well answers the accused's defences."""

from collections.abc import Iterator

from campfire_engine.bots.player import Choice
from campfire_engine.bots.surmise import Surmise
from campfire_engine.mystery.beats import Defence
from campfire_engine.mystery.facts import Betrays, Claim, Lied, Means, Motive, Present, Urgent
from campfire_engine.mystery.moves import Rebut
from campfire_engine.mystery.view.schema.showdown import Showdown

_REASONING: dict[Defence, str] = {
    "why": "{name} had a reason, and I know what it was.",
    "how": "It was not so hard as {name} makes out.",
    "where": "Now for the story on which it all hangs.",
}


def answer(notes: Surmise, showdown: Showdown) -> Choice:
    accused, defence = showdown.accused, showdown.defences[-1].defence
    for claim in telling(notes, accused, defence):
        if not (note := notes.claims[claim]).private:
            return Choice(Rebut((note.id,)), _REASONING[defence].format(name=notes.name[accused]))
    return Choice(Rebut(), "I have no answer to that.")


def telling(notes: Surmise, accused: str, defence: Defence) -> Iterator[Claim]:
    """Best first."""
    newest = list(reversed(notes.claims))
    match defence:
        case "why":
            yield from (it for it in newest if it.fact == Urgent(accused))
            yield from (it for it in newest if it.fact == Motive(accused))
        case "how":
            yield from (it for it in newest if it.fact == Means())
            yield from (it for it in newest if isinstance(it.fact, Betrays))
        case "where":
            yield from (it for it in newest if it.fact == Present(accused))
            lies = ((it, it.fact) for it in newest if isinstance(it.fact, Lied))
            yield from (it for it, lie in lies if lie.person == accused and lie.time in notes.times)
            yield from (it for why in notes.cleared.values() for it in why.claims)
