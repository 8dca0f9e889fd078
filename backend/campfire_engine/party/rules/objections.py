"""Objection! A liar lets slip what would give the lie away, but not where they really were.

An innocent with a secret and the culprit slip in the same words, so a slip names nobody.
"""

from collections.abc import Iterator

from campfire_engine.deduction import planner
from campfire_engine.mystery import knowledge
from campfire_engine.mystery.beats import Noted
from campfire_engine.mystery.case import Clue
from campfire_engine.mystery.facts import Entry, Exposes, Lied, Placed
from campfire_engine.mystery.game import Game
from campfire_engine.mystery.rules import disclosure
from campfire_engine.party import board
from campfire_engine.party.evening import TELEVISION
from campfire_engine.party.log import ObjectionRuled, Spotlight
from campfire_engine.party.moves import Objection
from campfire_engine.party.phrases import phrase
from campfire_engine.party.rules import searching
from campfire_engine.party.rules.draft import PartyDraft
from campfire_engine.party.state import Party
from campfire_engine.text.grammar import spoken


def rule_on(draft: PartyDraft, seat: str, objection: Objection) -> None:
    state, who, time = draft.state, objection.suspect, objection.time
    values = {"guest": state.names[seat], "suspect": draft.stage.called(who)}
    grounds = phrase("objection-story", time=spoken(time), **values) if time else None
    grounds = grounds or phrase("objection-silence", **values)
    sustained = time is None or _is_lying(draft.game, who, time)
    draft.do(
        ObjectionRuled(seat, who, time, sustained), Spotlight("objection", grounds, seat, (), who)
    )
    draft.read_out(grounds, mood="angry")
    if not sustained:
        draft.say(who, "amused", "unruffled")
        draft.announce("overruled", **values)
        _uphold(draft, who, str(time))
        return
    draft.announce("sustained", **values)
    coaching = (act for act in state.sabotage if (act.act, act.target) == ("coach", who))
    if time is None and state.stonewalled.get(state.round) == who:
        act = list(coaching)[-1]
        _slip(draft, seat, who, act.trace, act.trace_room, "slip-note")
    elif clue := next(_giveaways(draft.so_far(), who, time), None):
        _slip(draft, seat, who, clue.id, str(clue.room), "slip-room")
        draft.announce("slip-explain" if Exposes(who) in clue.facts else "slip-theory", **values)
    else:
        draft.say(who, "afraid", "slip-grudge")
        scene = draft.scene()
        disclosure.air_grudge(scene, who, who)
        draft.enact(scene)


def _uphold(draft: PartyDraft, who: str, time: str) -> None:
    """A story that has been ruled true is an alibi."""
    scene, room = draft.scene(), knowledge.stay(draft.game.case, who, time).room
    scene.quietly(Noted(Entry(None, (Placed(who, time, room),)), (TELEVISION,)))
    draft.enact(scene)
    draft.take_stock()


def _is_lying(game: Game, who: str, time: str) -> bool:
    told = (it for it in board.standing_stories(game) if (it.person, it.time) == (who, time))
    story = next(told, None)
    # With no story standing, they have owned up while the objection waited, and so did lie.
    return story is None or story.room != knowledge.stay(game.case, who, time).room


def _giveaways(party: Party, who: str, time: str | None) -> Iterator[Clue]:
    """The clues that would break this story, and then any that exposes their secret."""
    game, kept_back = party.game, party.state.kept_back
    hidden = [it for it in game.case.clues if it.room and not it.unshared and it.id != kept_back]
    for way in planner.ways(game):
        match way.inference and way.inference.follows[0]:
            case Lied(person, when) if way.inference and (person, when) == (who, time):
                premises = set(way.inference.premises)
                yield from (clue for clue in hidden if premises & set(clue.entry.claims))
    if who not in game.state.clean:
        yield from (clue for clue in hidden if Exposes(who) in clue.facts)


def _slip(draft: PartyDraft, seat: str, who: str, find: str, room: str, words: str) -> None:
    party, lit = draft.so_far(), draft.state.spotlight
    assert lit
    draft.do(Spotlight("objection", lit.headline, seat, (find,), who))
    if find in draft.game.notebook:
        draft.say(who, "afraid", "slip-card", card=board.card_title(draft.game, find))
        return
    where = draft.stage.room[room]
    draft.say(who, "afraid", words, room=where.the, in_room=where.at)
    if any(visit.pocketed == find for visit in party.state.visits):
        draft.announce("fetches-too-late", guest=draft.state.names[seat], room=where.the)
    elif not board.is_taken(party, find):
        draft.announce("fetches", guest=draft.state.names[seat], room=where.the)
        searching.produce(draft, find, draft.scene())
