"""What would tell in a closing plea. It is judged on the notebook's face, as the room would."""

from collections.abc import Iterator

from campfire_engine.mystery import prosecution
from campfire_engine.mystery.facts import VICTIM, Absent, Account, Admission, Entry, Lied, Placed
from campfire_engine.mystery.game import Game
from campfire_engine.mystery.legality import is_legal
from campfire_engine.mystery.moves import Plea
from campfire_engine.mystery.traits import HOSTILE


def is_an_alibi(game: Game, entry: Entry) -> bool:
    """Whether it has the player in company, or overheard, at a time when it may have been done."""
    times = game.surmise.open_times()
    for fact in entry.facts:
        match fact:
            case Account(person, time, _, company) if time in times:
                there = {person, *company} - {VICTIM}
                if game.seat in there and len(there) > 1:
                    return True
            case Placed(game.seat, time) if time in times:
                return True
    return False


def liar_in(game: Game, entry: Entry) -> str | None:
    """Somebody else whom it shows to have lied about a time when it may have been done."""
    times = game.surmise.open_times()
    lies = (f for f in entry.facts if isinstance(f, Lied | Absent | Admission))
    return next((f.person for f in lies if f.person != game.seat and f.time in times), None)


def worth_making(game: Game) -> list[Plea]:
    """Those that promise well, and then the last resorts."""
    ways = (*promising(game), Plea("secret"), Plea("nothing"), Plea("mercy"))
    return [it for it in ways if is_legal(game, it)]


def against_mercy(game: Game) -> list[str]:
    """The killer's enemies, the stern, and those whom the player has wronged, but no friend."""
    stage, killer = game.case.stage, game.case.crime.killer

    def objects(who: str) -> bool:
        tie = stage.tie(who, killer)
        if prosecution.is_friend(game, who) or (tie and tie.bond not in HOSTILE):
            return False
        wronged = game.state.footing.get(who) == "resents" or who == game.state.prosecutor
        return wronged or tie is not None or stage.person[who].temper == "stern"

    return [who for who in game.suspects if who != killer and objects(who)]


def mercy_carries(game: Game) -> bool:
    """The player's own voice breaks a tie."""
    return 2 * len(against_mercy(game)) < len(game.suspects)


def promising(game: Game) -> Iterator[Plea]:
    """The best of each kind that is left, but for the secret."""
    if game.state.confessed:
        return
    made = game.state.pleas
    shown = [(name, it) for name, it in reversed(game.notebook.items()) if not game.is_private(it)]
    telling = [name for name, entry in shown if is_an_alibi(game, entry)]
    telling += [name for name, entry in shown if liar_in(game, entry)]
    if telling and "notebook" not in made:
        yield Plea("notebook", entry=telling[0])
    friends = [who for who in game.suspects if prosecution.is_friend(game, who)]
    if friends and "ally" not in made:
        yield Plea("ally", person=friends[0])
