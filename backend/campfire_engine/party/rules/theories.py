"""A guest lays two cards together, the room bets on them, and whatever follows is said aloud."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import permutations

from campfire_engine.deduction import insights
from campfire_engine.mystery import knowledge
from campfire_engine.mystery.facts import Account, Entry, Means, Piece, Placed
from campfire_engine.mystery.game import Game
from campfire_engine.mystery.moves import Finding, Insight, Show
from campfire_engine.mystery.rules import showing, thinking
from campfire_engine.party import board
from campfire_engine.party.legality import theory_poll
from campfire_engine.party.log import Spotlight, Tallied
from campfire_engine.party.moves import FALLS, HOLDS, Theory
from campfire_engine.party.phrases import phrase
from campfire_engine.party.rules.draft import PartyDraft

_PLAIN: tuple[Finding, ...] = ("guilty", "innocent")


def put(draft: PartyDraft, seat: str, theory: Theory) -> None:
    guest = draft.state.names[seat]
    first, second = (board.card_title(draft.game, card) for card in theory.cards)
    headline = phrase("spotlight-theory", guest=guest)
    draft.do(Spotlight("theory", headline, seat, theory.cards, open=True))
    draft.announce("theory", guest=guest, first=first, second=second)
    first_bets = not any(poll.startswith("theory.") for poll in draft.state.polls)
    if first_bets and len(draft.state.present) > 1:
        draft.prompt("theory-bets")


def try_out(draft: PartyDraft) -> None:
    theory, game = draft.state.theory, draft.game
    assert theory and theory.seat
    bets, guest = draft.state.votes(theory_poll(draft.state)), draft.state.names[theory.seat]
    draft.do(replace(theory, open=False))
    sound = list(_conclusions(game, theory.cards))
    wrong = draft.names(seat for seat, bet in bets.items() if bet == (FALLS if sound else HOLDS))
    if not sound and (nearly := _near_miss(game, theory.cards)):
        draft.announce(nearly, guest=guest)
        return
    if not sound:
        draft.do(Tallied(theory.seat, "misstep"))
        draft.announce("theory-falls", guest=guest)
        if wrong:
            draft.announce("backed-it", guests=wrong, count=len(wrong))
        return
    if (move := next((it for it in sound if _is_news(game, it)), None)) is None:
        draft.announce("theory-known", guest=guest)
        return
    draft.do(Tallied(theory.seat, "insight"))
    draft.announce("theory-holds", guest=guest)
    if wrong:
        draft.announce("doubted-it", guests=wrong, count=len(wrong))
    scene = draft.scene(move)
    if isinstance(move, Show):
        showing.show(scene, move)
    else:
        thinking.think(scene, move)
    draft.enact(scene)
    draft.take_stock(hour_said=isinstance(move, Insight) and move.finding == "hour")


def _conclusions(game: Game, cards: tuple[str, ...]) -> Iterator[Insight | Show]:
    """What follows from the pair, the deepest first. Any third card that it needs is understood."""
    for inference in insights.possible(game, game.claims):
        move = insights.move_for(game, inference)
        found = [it for it in move.entries if game.state.records[game.notebook[it]].turn]
        needed = min(max(len(found), 1), len(cards))
        if len(set(cards) & set(move.entries)) >= needed and insights.judge(game, move):
            yield replace(move, aloud=True)
    for told, against in permutations(cards):
        story = next(iter(game.notebook[told].facts), None)
        if isinstance(story, Account) and knowledge.contradicts(game.notebook[against], story):
            lied = Insight(cards, "lied", story.person, story.time, aloud=True)
            yield lied if insights.judge(game, lied) else Show(story.person, against, told)
    for who in game.suspects:
        # What is plain, such as a mark and its lack, must take both cards.
        for move in (Insight(cards, finding, who, aloud=True) for finding in _PLAIN):
            parts = (insights.judge(game, replace(move, entries=(card,))) for card in cards)
            if insights.judge(game, move) and all(parts):
                yield move


def _near_miss(game: Game, cards: tuple[str, ...]) -> str | None:
    """What the host says of a sensible pair from which nothing follows yet."""
    entries = [game.apparent[card] for card in cards]
    first, second = (_whereabouts(entry) for entry in entries)
    if any(second.get(key, room) != room for key, room in first.items()):
        return "theory-disagree"
    return "theory-means" if any(Means() in entry.facts for entry in entries) else None


def _whereabouts(entry: Entry) -> dict[tuple[str, str], str]:
    """The room in which a statement puts each person at each time."""
    rooms: dict[tuple[str, str], str] = {}
    for fact in entry.facts if entry.source else ():
        match fact:
            case Account(person, time, room, company):
                rooms |= {(who, time): room for who in (person, *company)}
            case (
                Placed(person, time, room)
                | Piece(person=str(person), time=str(time), room=str(room))
            ):
                rooms[person, time] = room
    return rooms


def _is_news(game: Game, move: Insight | Show) -> bool:
    if isinstance(move, Show):
        return move not in game.state.made
    return insights.judge(game, move) not in game.state.records
