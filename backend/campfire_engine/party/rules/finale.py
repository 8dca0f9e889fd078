"""The room names somebody, meets their three defences, and then turns on itself."""

from collections import Counter

from campfire_engine.deduction import insights
from campfire_engine.mystery import defences
from campfire_engine.mystery.describe import named_in
from campfire_engine.mystery.facts import Lied, Motive, Urgent
from campfire_engine.mystery.legality import MOST_TOGETHER
from campfire_engine.mystery.moves import Charge, Rebut
from campfire_engine.party import board, outcome
from campfire_engine.party.evening import ROUNDS
from campfire_engine.party.log import FingerPointed, PhaseBegun, Spotlight, TraceShown
from campfire_engine.party.moves import NOBODY
from campfire_engine.party.phrases import phrase
from campfire_engine.party.rules.draft import PartyDraft

_HAND = 4
"""How many cards a defence is met from."""
_CORNERED = 2
"""With this many defences beaten, the culprit gives up a trace that the room has missed."""


def charge(draft: PartyDraft) -> None:
    """A tie goes to whoever the audience and the evening's hunches have favoured."""
    state = draft.state
    tied = draft.leaders("naming") or list(draft.game.suspects)
    polls = ("guess", *(f"hunch.{round}" for round in range(1, ROUNDS + 1)))
    leanings = Counter(choice for poll in polls for choice in state.votes(poll).values())
    accused = max(draft.lot.shuffled(tied), key=leanings.__getitem__)
    voters = [seat for seat, choice in state.votes("naming").items() if choice != accused]
    name = draft.stage.called(accused)
    draft.announce("named" if len(tied) == 1 else "named-on-a-tie", suspect=name)
    if voters and len(tied) == 1:
        draft.announce("dissent", guests=draft.names(voters), count=len(voters))
    draft.play(Charge(accused))
    _deal_hand(draft)


def answer_defence(draft: PartyDraft) -> None:
    game, defence = draft.game, draft.game.state.defence
    assert defence and game.state.charge
    cards = tuple(draft.leaders(f"defence.{defence}")[:MOST_TOGETHER])
    # Of an alibi this would tell whether the accused is guilty, which the verdict is about to.
    answer = defences.best_answer(game, game.state.charge.accused, defence, game.notebook)
    if defence != "where" and answer is None:
        draft.announce("never-found")
    draft.play(Rebut(cards))
    if draft.game.over:
        draft.do(PhaseBegun("verdict", ROUNDS))
    else:
        _deal_hand(draft)
    if cards:
        draft.do(Spotlight("answer", phrase("spotlight-answer"), cards=cards))


def _deal_hand(draft: PartyDraft) -> None:
    """One card that would do, if the room has any, among others of the same sort."""
    game, defence = draft.game, draft.game.state.defence
    assert defence and game.state.charge
    accused, cards = game.state.charge.accused, draft.lot.shuffled(game.notebook)

    def tells(card: str) -> bool:
        breaks = defence == "where" and insights.against(game, accused, [game.notebook[card]])
        drawn = [breaks] if breaks else []
        return bool(defences.beaten_by(game, accused, defence, [*drawn, game.notebook[card]]))

    def likeness(card: str) -> tuple[bool, bool]:
        entry = game.notebook[card]
        motive = any(isinstance(fact, Motive | Urgent) for fact in entry.facts)
        sorts = {"why": motive, "how": bool(entry.clue), "where": entry.is_insight}
        return sorts[defence], bool(entry.clue) or accused in named_in(entry)

    def aptness(card: str) -> tuple[bool, bool]:
        """What breaks the story that has just been told, before what broke an earlier one."""
        entry = game.notebook[card]
        lies = (fact for fact in entry.facts if isinstance(fact, Lied))
        return not any(defences.is_given_up(game, lie) for lie in lies), entry.is_insight

    answers = [card for card in cards if tells(card)]
    answers.sort(key=aptness, reverse=True)
    decoys = sorted((card for card in cards if card not in answers), key=likeness, reverse=True)
    hand = draft.lot.shuffled([*answers[:1], *decoys][:_HAND])
    draft.do(PhaseBegun("showdown", ROUNDS, choices=tuple(hand)))
    draft.prompt(f"defence-{defence}", suspect=draft.stage.called(accused))


def turn_on_each_other(draft: PartyDraft) -> None:
    state, played = draft.state, draft.game.state
    if not (state.roles and state.roles.lineups):
        reveal(draft)
        return
    draft.do(PhaseBegun("unmasking", ROUNDS))
    missed = [act for act in state.sabotage if not board.is_taken(draft.so_far(), act.trace)]
    cornered = sum(it.beaten for it in played.rebuttals) >= _CORNERED
    if cornered and not missed:
        draft.announce("no-parting-shot")
    elif cornered:
        culprit = draft.game.case.crime.killer
        draft.say(
            culprit, "angry", "parting-shot", in_room=draft.stage.room[missed[0].trace_room].at
        )
        draft.do(TraceShown(missed[0].trace))
        draft.read_out(board.trace_text(draft.so_far(), missed[0]), mood="wary")
    draft.announce("unmasking", traces=len(state.traces))
    for act in (act for act in state.sabotage if act.trace in state.traces):
        guests = draft.names(board.lineup(state, act))
        tell = board.tell(draft.so_far(), act)
        draft.prompt("trace-recap", tell=tell, fits=guests)
    draft.prompt("unmasking-vote")


def reveal(draft: PartyDraft) -> None:
    """The accomplice's own vote is not counted, or in a party of two it would always be a tie."""
    leaders = draft.leaders("unmasking", without=draft.state.accomplice)
    draft.do(FingerPointed(leaders[0] if len(leaders) == 1 and leaders != [NOBODY] else None))
    draft.do(PhaseBegun("over", ROUNDS))
    for words in outcome.speech(draft.so_far()):
        draft.read_out(words)
