"""The moves put before the player. They are chosen from the notebook, and never from the plot."""

from collections.abc import Iterator
from itertools import chain, islice, zip_longest

from campfire_engine.core.rng import Rng
from campfire_engine.mystery import pleas, prosecution
from campfire_engine.mystery.cues import OFFERS
from campfire_engine.mystery.facts import (
    VICTIM,
    Absent,
    Account,
    Bears,
    Betrays,
    Exposes,
    Lead,
    Lied,
    Present,
    Staged,
    Urgent,
)
from campfire_engine.mystery.game import Game
from campfire_engine.mystery.knowledge import contradicts
from campfire_engine.mystery.legality import accepts, cost, is_legal, options
from campfire_engine.mystery.moves import (
    Accuse,
    Ask,
    Bargain,
    Canvass,
    Charge,
    Confide,
    Follow,
    Hint,
    Inquire,
    Listen,
    Move,
    Parry,
    Plea,
    Pry,
    Rebut,
    Reply,
    Search,
    Show,
)
from campfire_engine.mystery.player_story import half_truth, touches_secret
from campfire_engine.mystery.schemes import signs
from campfire_engine.mystery.view.labels import label
from campfire_engine.mystery.view.notebook import withdrawn
from campfire_engine.mystery.view.schema.offers import Offer
from campfire_engine.text.grammar import capital

_MOST_SUGGESTED = 10


def offer(game: Game, move: Move) -> Offer:
    retell, warning = game.case.stage.retell, _warning(game, move)
    return Offer(retell(label(game, move)), move, cost(game, move), warning and retell(warning))


def suggested(game: Game) -> list[Move]:
    """Replies first, then one move of each kind in turn, so that the top few differ."""
    if game.guilty:
        return options(game, game.seat).moves
    if game.state.pleading:
        return list(pleas.worth_making(game))
    if game.state.defence:
        answers = (Rebut((name,)) for name in reversed(game.notebook))
        return [move for move in (*answers, Rebut()) if is_legal(game, move)]
    kinds = [_confrontations(game), _leads(game), _searches(game), _alibis(game), _questions(game)]
    mixed = (move for move in chain.from_iterable(zip_longest(*kinds)) if move)
    fresh = (move for move in mixed if move not in game.state.made and is_legal(game, move))
    replies = Reply("evade"), Reply("lie"), Reply("truth")
    if (question := game.state.question) and not touches_secret(game, question):
        replies = replies[::-1]
    pacts = [move for move in map(Bargain, game.suspects) if accepts(game, move)]
    # An offer is put first while it is fresh, and stays open afterwards.
    fresh_offer = any(beat.cue in OFFERS for beat in game.log[-1].beats)
    moves: list[Move] = [*replies, *filter(None, [half_truth(game)])]
    moves += [it for it in parries(game) if not cost(game, it)]
    moves += [*(pacts if fresh_offer else ()), *_follow_ups(game)]
    moves += [*islice(fresh, _MOST_SUGGESTED), *pacts, Listen(), Inquire("lab")]
    moves += [*map(Accuse, game.suspects), Hint()]
    return [move for move in dict.fromkeys(moves) if is_legal(game, move)]


def parries(game: Game) -> list[Parry]:
    """Each way of meeting a point, with the likeliest scapegoat standing for them all."""
    state = game.state
    others = [who for who in game.suspects if who != state.prosecutor]
    goats = sorted(
        others,
        key=lambda who: (
            not prosecution.is_doubted(state, who),
            prosecution.would_keep_quiet(game, who),
        ),
    )
    moves = [Parry("token", "hide"), Parry("token", "explain")]
    moves += [Parry("token", "pin", who) for who in goats[:1]]
    moves += [Parry("witness", "call"), Parry("clue", "hide"), Parry("clue", "call")]
    return [move for move in moves if is_legal(game, move)]


def follow_up(game: Game, n: int) -> Move | None:
    """The move that would look into a deed, unless it has been made."""
    deed, state = game.state.deeds[n], game.state
    if n == state.errand:
        return Follow(deed.who)
    hearer = str(deed.target)
    fresh = deed.did in signs.WHISPERS and not state.played(f"pry:{n}")
    return Pry(hearer) if fresh and signs.latest_of(game, hearer) == n else None


def _follow_ups(game: Game) -> Iterator[Move]:
    """Only while the sign is fresh. Afterwards it stays beside the sign."""
    state = game.state
    fresh = (n for n, deed in enumerate(state.deeds) if deed.tick == state.ticks)
    return filter(None, (follow_up(game, n) for n in fresh))


def _warning(game: Game, move: Move) -> str | None:
    question, kept = game.state.question, not game.state.secret_known_to
    match move:
        case Accuse() | Charge():
            unproved = " Your notebook does not yet rule out all but one." * (
                game.assisted and len(game.seemingly_left) != 1
            )
            blind = not any(Urgent(move.suspect) in it.facts for it in game.notebook.values())
            why = " You have not yet heard why they could not wait." * (
                blind and game.case.has_urgency
            )
            return f"You can accuse only once, and it ends the game.{unproved}{why}"
        case Confide() | Plea("secret") if kept:
            return "Once told, your secret is lost for good."
        case Reply("truth") if question and touches_secret(game, question):
            return "The truth is your secret, and the whole room will hear it."
        case Reply("evade", str(room)) if all(a.room != room for a in game.state.answers):
            return "Nobody can catch you out in it, but it is a lead to your secret."
        case Reply("lie") if question and question.topic == "clue" and _caught_hiding(game):
            return "You have been caught in one lie about this. Another may give your secret away."
        case Parry(how="hide") if (seen := prosecution.onlooker(game)) and (
            not prosecution.is_friend(game, seen)
        ):
            return f"{capital(game.case.stage.called(seen))} would see you, and may tell the room."
        case Ask(to, "whereabouts", None, str(time)) if (to, time) in game.accounted:
            return "They have already told you all that they saw and heard then."
        case _:
            return None


def _caught_hiding(game: Game) -> bool:
    return any(a.caught and touches_secret(game, a.question) for a in game.state.answers)


def _in_turn(game: Game) -> list[str]:
    return Rng(game.case.lot, "offers", game.state.ticks).shuffled(game.suspects)


def _confrontations(game: Game) -> Iterator[Move]:
    staged = {claim.fact.clue for claim in game.claims if isinstance(claim.fact, Staged)}
    for name, entry in reversed(game.apparent.items()):
        for fact in () if name in staged else entry.facts:
            if isinstance(fact, Exposes | Absent) and fact.person not in game.state.clean:
                yield Show(fact.person, name)
            if isinstance(fact, Lied | Present) and not _has_heard(game, fact.person, name):
                yield Show(fact.person, name)
    if game.assisted:
        yield from _clashes(game)


def _has_heard(game: Game, person: str, name: str) -> bool:
    return person in game.state.records[game.notebook[name]].known_by


def _clashes(game: Game) -> Iterator[Move]:
    """Stories that cannot both be true, where nobody has said so."""
    facts = [fact for entry in game.notebook.values() if entry.source for fact in entry.facts]
    challenged = {fact.person for fact in facts if isinstance(fact, Absent)} | game.state.clean
    given_up = withdrawn(game)
    for story in facts:
        if isinstance(story, Account) and not story.company and story.person not in challenged:
            for name, entry in game.notebook.items():
                if name not in given_up and contradicts(entry, story):
                    yield Show(story.person, name)


def _leads(game: Game) -> Iterator[Move]:
    stage = game.case.stage
    spoken_to = {(c.source, c.fact.mark) for c in game.claims if isinstance(c.fact, Bears)}

    def has_spoken(person: str, clue: str) -> bool:
        facts = game.notebook[clue].facts if clue in game.notebook else ()
        return any(isinstance(f, Betrays) and (person, f.mark) in spoken_to for f in facts)

    for entry in reversed(game.notebook.values()):
        match entry.facts:
            case (Lead(person, subject),) if has_spoken(person, subject):
                pass
            case (Lead(person, subject),) if subject == VICTIM:
                yield Ask(person, "victim")
            case (Lead(person, subject),) if subject in stage.person:
                yield Ask(person, "person", subject)
            case (Lead(person, subject),):
                yield Ask(person, "room" if subject in stage.room else "item", subject)


def _searches(game: Game) -> Iterator[Move]:
    found, searched = game.case.crime.found, game.state.searched(game.seat)
    others = Rng(game.case.lot, "rooms").shuffled(r for r in game.case.stage.room if r != found)
    return (Search(room) for room in (found, *others) if room not in searched)


def _alibis(game: Game) -> Iterator[Move]:
    """For the times still open, leaving out whoever the player was with or has heard from."""
    times, people = game.surmise.open_times(), _in_turn(game)
    own = [c.fact for c in game.claims if c.source is None and isinstance(c.fact, Account)]
    told = game.accounted | {(who, fact.time) for fact in own for who in fact.company}
    for time in Rng(game.case.lot, "hours", game.state.ticks).shuffled(times):
        silent = [who for who in people if (who, time) not in told]
        if len(times) == 1 and len(silent) > cost(game, Canvass(time)):
            yield Canvass(time)
        yield from (Ask(who, "whereabouts", time=time) for who in silent)


def _questions(game: Game) -> Iterator[Move]:
    people = _in_turn(game)
    raised = {move.subject for move in game.state.made if isinstance(move, Ask)}
    raised |= {move.entry for move in game.state.made if isinstance(move, Show)}
    for name, entry in reversed(game.notebook.items()):
        if entry.clue and name not in raised and any(isinstance(f, Betrays) for f in entry.facts):
            yield Ask(people[-1], "item", name)
    for who in people:
        yield from (Ask(who, "victim"), Ask(who, "motive"))
