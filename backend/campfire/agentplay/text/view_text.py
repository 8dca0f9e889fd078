"""The view as text. Nothing here is handed a case, so nothing unearned can be written."""

from collections.abc import Callable, Iterable, Iterator
from itertools import groupby

from campfire.agentplay.text import killer_text
from campfire.agentplay.text.move_text import write_move
from campfire_agents.scripted import written
from campfire_agents.transcript import NARRATOR
from campfire_engine.mystery.beats import DEFENCES
from campfire_engine.mystery.facts import VICTIM
from campfire_engine.mystery.moves import Accuse, Hint, Move, Rebut
from campfire_engine.mystery.script import Script
from campfire_engine.mystery.stage import INSPECTOR
from campfire_engine.mystery.view.schema import Dossier, Note, Sign, SuspectView, View
from campfire_engine.mystery.view.schema.defence import Threat
from campfire_engine.mystery.view.schema.offers import Offer, Remedy
from campfire_engine.mystery.view.schema.reveal import Domino, Reveal
from campfire_engine.mystery.view.schema.showdown import Showdown
from campfire_engine.text.grammar import capital, listed, spoken

_STRESS = ("composed", "ruffled", "rattled", "shaken")

Notation = Callable[[Move], str]


def observation(view: View, script: Script, write: Notation = write_move) -> str:
    """Everything needed to choose the next move, for an agent that remembers nothing."""
    parts = dossier(view), notebook(view), _history(view), _scene(view, script), _next(view, write)
    return script.stage.retell(_page(*parts))


def latest(view: View, script: Script, write: Notation = write_move) -> str:
    """What the last move changed, for an agent that remembers the rest."""
    news = (_note(view, note) for note in view.notebook if note.turn == view.turn)
    parts = _scene(view, script), _section("New in your notebook", news), _next(view, write)
    return script.stage.retell(_page(*parts))


def dossier(view: View) -> str:
    """The place, the victim, the seat and the suspects."""
    setting, victim = view.setting, view.victim
    found = next(room.the for room in view.rooms if room.id == victim.found)
    opening = (
        f"{setting.place}, {setting.period}. {setting.blurb}",
        f"The victim is {victim.name} ({victim.called}), {victim.role}. {victim.about}",
        f"{victim.called if view.crime.cozy else 'The body'} was found in {found}.",
    )
    rooms = (
        f"- [{room.id}] {room.name}{' (searched)' * room.searched}. Doors: {', '.join(room.doors)}."
        for room in view.rooms
    )
    inquiries = (f"- [{each.id}] {each.name}. Points: {each.points}." for each in view.inquiries)
    return _page(
        _section(view.title, opening),
        _section("You", _you(view, view.you)) if view.you else "",
        _section("Suspects", (_suspect(who) for who in view.cast)),
        _section("Ties", _ties(view)),
        _section("Rooms", rooms),
        _section("Times", _times(view)),
        _section("Inquiries", inquiries),
    )


def notebook(view: View) -> str:
    return _page(
        _section("Notebook", (_note(view, note) for note in view.notebook)),
        _section("Goings-on", map(_sign, view.goings_on)),
    )


def _scene(view: View, script: Script) -> str:
    """What was just said, in the written lines."""
    sentences = written.perform(script, view.turn)
    lines = [f"You: {view.history[-1].label}."] if view.history else []
    for speaker, run in groupby(sentences, lambda sentence: sentence.speaker):
        words = " ".join(sentence.text for sentence in run)
        lines.append(words if speaker == NARRATOR else f"{_called(view, speaker)}: “{words}”")
    return _section("Just now", lines)


def _next(view: View, write: Notation) -> str:
    if view.getaway:
        return _page(*(_section(*each) for each in killer_text.sections(view, view.getaway, write)))
    if view.reveal:
        return _section("The reveal", _reveal(view, view.reveal))
    if view.plea:
        return _section("Your plea", [view.plea.text, *_remedies(view.plea.remedies, write)])
    if view.showdown:
        return _section("The showdown", _showdown(view, view.showdown, write))
    against = _section("The case against you", _threat(view.threat, write) if view.threat else ())
    return _page(against, _section("Your move", _prompting(view, write)))


def _threat(threat: Threat, write: Notation) -> Iterator[str]:
    yield threat.summary
    for point in threat.points if threat.live else ():
        due = f" It is put in {point.due_in} ticks." if point.due_in else ""
        yield f"- {point.text}{due}{' It is a lead to your secret.' * point.lead}"
        yield from (f"  {line}" for line in _remedies(point.remedies, write))
    yield from _remedies(threat.remedies, write)


def _remedies(remedies: Iterable[Remedy], write: Notation) -> Iterator[str]:
    for way in remedies:
        price = "a tick" if way.offer.ticks else "free"
        yield f"- {write(way.offer.action)}: {way.offer.label} ({price}). {way.outlook}"


def _you(view: View, you: Dossier) -> Iterator[str]:
    yield f"You are {you.name} ({you.called}), {you.role}. {you.about}"
    if it := view.getaway:
        yield from (it.deed, f"Why tonight: {it.motive}", f"Only you saw this: {it.unspeakable}")
    yield f"What you want: {you.want}"
    yield f"Your grudge: {you.grudge}"
    yield f"Your secret: {you.secret}"
    yield f"Your cover story: {you.cover}"
    knowing = listed([_called(view, who) for who in you.known_to])
    yield f"Your secret is known to {knowing or 'nobody'}."
    if you.evening:
        yield "Your real evening:"
    yield from (f"- {s.time}: {s.text}{' This is your secret.' * s.secret}" for s in you.evening)
    if you.story:
        yield "What you have told them:"
    for said in you.story:
        fate = " You were caught." * said.caught + " You took it back." * said.retracted
        yield f"- {said.text}{fate}"


def _suspect(who: SuspectView) -> str:
    line = f"- [{who.id}] {who.name} ({who.called}), {who.role}. {who.about}"
    line += f" Seems {_STRESS[who.stress]}.{' Has come clean.' * who.came_clean}"
    line += " Has an understanding with you." * who.pact + " Is out of the room." * who.away
    if who.reasons:
        reasons = "; ".join(f"{reason.text} ({reason.weight:+})" for reason in who.reasons)
        line += f" Suspicion of you: {who.suspicion}, for these reasons: {reasons}."
    return line


def _ties(view: View) -> Iterable[str]:
    return dict.fromkeys(f"- {tie.summary}" for who in view.cast for tie in who.ties)


def _times(view: View) -> Iterator[str]:
    moments = dict(zip(view.times, view.moments, strict=False))
    for time in view.times:
        yield f"- {time}: {', '.join(filter(None, (spoken(time), moments.get(time))))}."
    if view.window:
        yield f"The state of the body allows {listed(view.window, 'or')}."


def _note(view: View, note: Note) -> str:
    remarks = {
        "clue": note.kind == "clue",
        "your insight": note.kind == "insight",
        "came clean": note.kind == "admission",
        "a cover story, since given up": note.withdrawn,
        "gives away your secret, so it cannot be shown or cited": note.private,
    }
    source = [f"from {_called(view, note.source)}"] if note.source else []
    witness = [f"on {_called(view, note.rests_on)}'s word"] if note.rests_on else []
    tags = "; ".join(source + [remark for remark, applies in remarks.items() if applies] + witness)
    title = f"{note.title}: " if note.kind == "clue" else ""
    return f"- [{note.id}] {f'({tags}) ' if tags else ''}{title}{note.text}"


def _sign(sign: Sign) -> str:
    return f"- After move {sign.turn}: {sign.text}"


def _history(view: View) -> str:
    return _section("Your moves so far", (f"{past.turn}. {past.label}" for past in view.history))


def _prompting(view: View, write: Notation) -> Iterator[str]:
    clock = view.clock
    yield f"Act {clock.act}. Ticks left: {clock.ticks_left} of {clock.ticks}."
    if clock.points is not None:
        yield f"Points left for inquiries: {clock.points}."
    if not clock.ticks_left:
        yield "Time is up: you must charge somebody. You may still draw an insight first."
    else:
        yield "You may charge somebody." if clock.may_accuse else "It is too soon for a charge."
    if wary := [f"{who.called} {who.suspicion}" for who in view.cast if who.suspicion]:
        yield f"Suspicion of you, where 4 is a likely vote: {', '.join(wary)}."
    if question := view.question:
        danger = " The truth would give away your secret." * question.touches_secret
        yield f"{_called(view, question.asker)} is waiting for your reply: {question.text}{danger}"
    yield from (f"{capital(who.called)} is out of the room." for who in view.cast if who.away)
    yield from (each.terms for each in view.proposals)
    for clash in view.clashes:
        yield f"There is an insight to be had from {listed([f'[{name}]' for name in clash])}."
    if offers := _offers(view):
        yield "Some of the moves open to you:"
        yield from (f"- {_priced(offer)}: {write(offer.action)}" for offer in offers)


def _showdown(view: View, showdown: Showdown, write: Notation) -> Iterator[str]:
    """The view offers every entry as an answer, which here would only repeat the notebook."""
    *met, waiting = showdown.defences
    yield f"You have charged {_called(view, showdown.accused)}."
    yield from (f"- “{it.text}” {'Beaten' if it.beaten else 'It stands'}." for it in met)
    yield f"Defence {len(showdown.defences)} of {len(DEFENCES)}: “{waiting.text}” {waiting.needs}"
    yield f"Answer from your notebook, as in {write(Rebut(('ENTRY',)))}, or else:"
    yield f"- Let the defence stand: {write(Rebut())}"


def _offers(view: View) -> list[Offer]:
    """The suggested moves, and those that a person would find beside an offer or a sign."""
    refusals = (each.refuse for each in view.proposals)
    follow_ups = filter(None, (sign.follow_up for sign in view.goings_on))
    offers = dict.fromkeys((*view.actions, *refusals, *follow_ups))
    return [offer for offer in offers if not isinstance(offer.action, Accuse | Hint)]


def _priced(offer: Offer) -> str:
    return offer.label + f" ({offer.ticks} ticks)" * (offer.ticks > 1)


def _reveal(view: View, reveal: Reveal) -> Iterator[str]:
    yield f"{reveal.headline}. {reveal.summary}"
    accused, tally = _called(view, reveal.accused), reveal.tally
    if not reveal.named:
        yield f"You accused {accused}, who was innocent."
    else:
        near = f"but had ruled out only {tally.cleared} of the {tally.innocents} others"
        how = "and your notebook proved it" if reveal.proved else near
        yield f"You named {accused} rightly, {how}."
    if view.you:
        yield "You escaped the blame." if reveal.escaped else "The room blamed you."
        yield "You kept your secret." if reveal.kept else "You lost your secret."
    for vote in reveal.votes:
        if vote.suspect == view.seat:
            yield f"{_called(view, vote.voter)} voted for you, and {vote.reason}."
    yield from filter(None, [reveal.prosecutor])
    for what, it in (("motive", reveal.motive), ("method", reveal.method)):
        if it:
            yield f"You {'showed' if it.found else 'did not show'} the {what}: {it.text}"
    yield f"Ticks spent: {tally.ticks}. Par: {tally.par}. Hints: {tally.hints}."
    yield f"Conclusions that did not follow: {tally.missteps}."
    yield "The proof:"
    for step in reveal.proof:
        had = f"({step.technique}, which you {'saw' if step.drawn else 'missed'}) "
        yield f"- {had if step.technique else ''}{step.text}"
        yield from (f"  - {'Found' if e.found else 'Missed'}: {e.text}" for e in step.evidence)
    yield "Everybody's secret:"
    yield from (f"- {_called(view, each.person)}: {each.text}" for each in reveal.secrets)
    if reveal.dominoes:
        yield "How one thing led to another:"
        yield from (f"- {' → '.join(map(_domino, chain))}" for chain in reveal.dominoes)
        yield "What they were up to:"
        yield from (f"- {agenda.text}" for agenda in reveal.agendas)


def _domino(domino: Domino) -> str:
    return "(In secret) " * domino.hidden + domino.text


def _called(view: View, person: str) -> str:
    names = {who.id: who.called for who in view.cast}
    names |= {VICTIM: view.victim.called, view.seat: view.you.called if view.you else INSPECTOR}
    return names[person]


def _section(heading: str, lines: Iterable[str]) -> str:
    body = "\n".join(lines)
    return f"# {heading}\n\n{body}" if body else ""


def _page(*sections: str) -> str:
    return "\n\n".join(filter(None, sections))
