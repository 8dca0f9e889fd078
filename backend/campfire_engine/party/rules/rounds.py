"""How a round begins and ends, and what happens while the lights are out."""

from campfire_engine.mystery import knowledge, suspect_policy
from campfire_engine.mystery.beats import Played, Tampered
from campfire_engine.mystery.case import Clue
from campfire_engine.mystery.cues import Cue
from campfire_engine.mystery.plans import Plans
from campfire_engine.mystery.rules import acting
from campfire_engine.mystery.rules.scene import Scene
from campfire_engine.mystery.schemes import tampering
from campfire_engine.mystery.state import TICKS_AN_ACT
from campfire_engine.mystery.view.labels import title
from campfire_engine.party import allowances, board
from campfire_engine.party.evening import ROUNDS
from campfire_engine.party.log import PhaseBegun, SabotageOffered, Spotlight
from campfire_engine.party.moves import NOBODY
from campfire_engine.party.phrases import phrase
from campfire_engine.party.rules import sabotage, searching
from campfire_engine.party.rules.draft import PartyDraft


def begin(draft: PartyDraft, round: int) -> None:
    draft.do(PhaseBegun("hunch", round))
    if round > 1:
        _interlude(draft, round)
    draft.do(SabotageOffered(sabotage.options(draft.so_far())))
    draft.prompt(f"round-{round}", guests=len(draft.state.detectives))


def _interlude(draft: PartyDraft, round: int) -> None:
    """Something befalls the house, or one suspect turns on another."""
    scene = draft.scene(ticks=TICKS_AN_ACT)
    if round < ROUNDS:
        if events := suspect_policy.events(draft.game, round - 1):
            text = scene.lot.pick(list(events.values()))
            scene.tell(Cue.TELL, Played(f"event:{round - 1}"), text=text, mood="afraid")
        draft.announce("meanwhile")
        if scene.beats:
            acting.come_forward(scene, Plans(), aloud=True, sly=False)
    draft.enact(scene)
    draft.take_stock()


def lift_heads(draft: PartyDraft) -> None:
    """The sabotage is done, the room learns what it thinks, and the search begins."""
    state, round = draft.state, draft.state.round
    scene = draft.scene()
    sabotage.commit(draft, scene)
    draft.do(PhaseBegun("search", round, allowances.searches(state)))
    if round == ROUNDS:
        _lights_come_up(draft, scene)
    else:
        draft.enact(scene)
    if len(state.detectives) > 1:
        _read_the_room(draft)
    draft.prompt("search", round=round, each=state.each)


def _read_the_room(draft: PartyDraft) -> None:
    round = draft.state.round
    if len(favourites := draft.leaders(f"hunch.{round}")) == 1:
        draft.announce("hunch-favourite", suspect=draft.stage.called(favourites[0]))
    # Only the leader is named, since a count would tell whether anybody had other business.
    watched = draft.leaders(f"watch.{round}")
    if len(watched) == 1 and watched != [NOBODY] and len(draft.state.detectives) > 3:
        draft.announce("most-watched", guest=draft.state.names[watched[0]])


def _lights_come_up(draft: PartyDraft, scene: Scene) -> None:
    """They show what was kept back, or what the room most needs, or a thing it missed."""
    party = draft.so_far()
    rooms = party.game.case.stage.room
    missed = [find for room in rooms for find in board.lying_in(party, room)]
    # What was buried a moment ago stays buried.
    fresh = [c.id for act in draft.state.sabotage[-1:] for c in act.clues]
    needed = [clue.id for clue in allowances.needed_clues(party.game) if clue.id not in fresh]
    assert draft.state.roles
    kept = [it for it in missed if it == draft.state.roles.kept_back and it not in fresh]
    find = next(iter(kept + needed + [it for it in missed if it not in fresh] + missed), None)
    _scatter_papers(draft, scene)
    if find is None:
        draft.announce("lights-up-bare")
        draft.enact(scene)
        return
    draft.do(Spotlight("find", phrase("spotlight-blackout"), cards=(find,)))
    draft.announce("lights-up")
    searching.produce(draft, find, scene)
    if kept:
        draft.announce("clincher")


def _scatter_papers(draft: PartyDraft, scene: Scene) -> None:
    """The rooms are nearly bare by now, and the showdown will ask for a motive."""
    party, case = draft.so_far(), scene.case
    people = [it for it in draft.lot.shuffled(scene.suspects) if it not in draft.state.crossed_off]
    gossip = (knowledge.urgency(case, who) or knowledge.motive(case, who) for who in people)
    news = [entry for entry in gossip if not scene.knows(entry)]
    rooms = sorted(
        draft.lot.shuffled(case.stage.room), key=lambda it: len(board.lying_in(party, it))
    )
    papers = tuple(
        Clue(f"papers-{room}", title(party.game, entry), entry.text, room, entry.facts)
        for entry, room in zip(news, rooms, strict=False)
    )
    if papers and tampering.allows(scene.so_far(), papers, spare=0):
        scene.quietly(Tampered(papers))


def end(draft: PartyDraft) -> None:
    if draft.state.round < ROUNDS:
        begin(draft, draft.state.round + 1)
        return
    draft.do(PhaseBegun("naming", ROUNDS))
    draft.prompt("naming", guests=len(draft.state.detectives))
