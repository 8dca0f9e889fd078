"""The room's evidence as cards, and the suspects as the cards leave them."""

from campfire_engine.deduction import insights
from campfire_engine.deduction.face_value import apparent
from campfire_engine.mystery.game import Game
from campfire_engine.mystery.view.notebook import note, withdrawn
from campfire_engine.party import board
from campfire_engine.party.log import Sabotage
from campfire_engine.party.phrases import Phrase, phrase
from campfire_engine.party.state import Party
from campfire_engine.party.view.schema import EvidenceCard, PartySuspect
from campfire_engine.text.grammar import capital, spoken


def on_the_table(party: Party) -> tuple[EvidenceCard, ...]:
    game, state = party.game, party.state
    shown = [act for act in state.sabotage if act.trace in state.traces]
    forged = board.forgeries(state)
    given_up, nagging = withdrawn(game), _nagging(game) if party.round > 1 else set()
    cards = [_trace_card(party, act) for act in shown]
    for name in reversed(game.notebook):
        it = note(game, name, name in given_up, {})
        cards.append(
            EvidenceCard(
                *(name, it.kind, it.title, it.text, it.about),
                stamp="forged" if name in forged else "given_up" if it.withdrawn else None,
                nagging=name in nagging,
                facts=it.facts,
            )
        )
    return tuple(cards)


def find_card(party: Party, find: str, *, as_first_seen: bool = False) -> EvidenceCard:
    """As it looks to whoever comes upon it. One that is remembered does not show a later move."""
    if act := board.act_behind(party.state, find):
        return _trace_card(party, act)
    clue, first = party.game.case.clue[find], party.evening.case.clue.get(find)
    text: Phrase | str = clue.text
    if first and first.room != clue.room and not as_first_seen:
        room = party.game.case.stage.room[str(first.room)].the
        text = phrase("card-buried", room=room, text=clue.text)
    facts = apparent(clue.entry, party.game.seat).facts
    return EvidenceCard(find, "clue", capital(clue.name), text, (), facts=facts)


def _trace_card(party: Party, act: Sabotage) -> EvidenceCard:
    title, text = board.trace_title(party, act), board.trace_text(party, act)
    return EvidenceCard(act.trace, "trace", title, text, (), board.lineup(party.state, act))


def _nagging(game: Game) -> set[str]:
    """One card of each pair, and for choice the clue, so that the other is left to be spotted."""
    if not board.is_helped(game):
        return set()
    pairs = (insights.move_for(game, it).entries for it in insights.undrawn(game) if it.thing)
    found = [[it for it in pair if game.state.records[game.notebook[it]].turn] for pair in pairs]
    return {max(pair, key=lambda it: bool(game.notebook[it].clue)) for pair in found if pair}


def suspects(party: Party) -> tuple[PartySuspect, ...]:
    game, case, hours = party.game, party.game.case, party.game.surmise.open_times()
    cleared = board.ruled_out(game, party.state.crossed_off)
    cleared = {who: why for who, why in cleared.items() if who in party.state.crossed_off}
    stories: dict[str, Phrase] = {}
    for story in board.standing_stories(game):
        if [story.time] == hours:
            room = case.stage.room[story.room].name
            told = phrase(
                "story-chip", room=room, company=len(story.company), time=spoken(hours[0])
            )
            stories.setdefault(story.person, told)
    lies, lied = board.lies(game), board.lied_about(game)
    lied |= {(it.suspect, it.time) for it in party.state.rulings if it.sustained}

    def lied_about(who: str) -> Phrase | None:
        times = tuple(spoken(time) for time in case.stage.times if (who, time) in lied)
        return phrase("lied-about", times=times) if times else None

    return tuple(
        PartySuspect(
            who.id,
            who.called,
            who.role,
            who.about,
            who.pronoun,
            board.why_cleared(game, who.id, cleared[who.id]) if who.id in cleared else None,
            lies[who.id],
            stories.get(who.id),
            lied_about(who.id),
        )
        for who in case.stage.cast
    )
