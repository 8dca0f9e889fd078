"""What the host asks after a scene. It stands in for the page's buttons, and is kept short."""

from collections.abc import Sequence
from dataclasses import replace

from campfire.assistant import recall
from campfire.assistant.conversation import Awaited, HostSpeech
from campfire_agents.sentence_splitter import split
from campfire_engine.mystery.host.phrases import called, counted
from campfire_engine.mystery.moves import (
    Accuse,
    Canvass,
    Consult,
    Follow,
    Hint,
    Insight,
    Move,
    Parry,
    Pry,
    Rebut,
    Reply,
    Show,
    Talk,
)
from campfire_engine.mystery.view.schema import Dossier, QuestionView, View
from campfire_engine.mystery.view.schema.offers import Offer
from campfire_engine.mystery.view.schema.showdown import Showdown
from campfire_engine.text.grammar import capital, listed, spoken, uncapital

WHAT_NEXT = "What next?"
_MOST_CHOICES = 3
_GUIDED_TICKS = 2
"""Until so many candles have burned, every scene ends with suggestions."""
_CANDLES_CALLED = (12, 6, 3, 2, 1)
_ROOMS_CALLED = (12, 6, 3)
_ASKS = {
    "why": "What was the motive, and why tonight?",
    "how": "How was it done?",
    "where": "What breaks that story?",
}


def asking(words: str, awaits: Awaited = "anything", choices: Sequence[Move] = ()) -> HostSpeech:
    return HostSpeech((words,), awaits, tuple(choices))


def after(view: View, then: Offer | None, *, burned: int, questioned: bool) -> HostSpeech:
    """`then` is a second move from the same line, `burned` the turn's candles, and `questioned`
    whether it put the waiting question."""
    if view.plea or view.showdown or (view.question and questioned):
        return pending(view)
    move = view.history[-1].move if view.history else None
    if isinstance(move, Insight) and not move.aloud and (show := _confrontation(view)):
        return asking(f"Do you put that to {called(view, show.to)}?", "idea", [show])
    if isinstance(move, Talk | Consult | Hint | Pry) and not then:
        # In a conversation, the other's last word is cue enough.
        return asking("")
    left = view.clock.ticks_left
    called_out = any(left <= mark < left + burned for mark in _CANDLES_CALLED) and left
    clock = f"{capital(counted(left, 'candle'))} left. " if called_out else ""
    prompt = _pressing(view) or (_second_move(view, then) if then else _opportunity(view))
    if called_out and left in _ROOMS_CALLED and prompt.parts == (WHAT_NEXT,):
        clock += f"{recall.unsearched(view)} "
    return asking(clock + prompt.parts[0], prompt.awaits, prompt.choices)


def pending(view: View) -> HostSpeech:
    """Whatever waits for the player, or else some things that they might do."""
    if view.plea:
        ways = [way.offer for way in view.plea.remedies]
        return _menu(view, f"{split(view.plea.text)[-1]} Do you", ways, "choice", "?")
    if view.showdown:
        return asking(_ASKS[view.showdown.defences[-1].defence])
    if view.question and view.you:
        return asking(_how_to_answer(view, view.you, view.question))
    return _pressing(view) or ideas(view)


def ideas(view: View, most: int = 2) -> HostSpeech:
    offers = [it for it in view.actions if not isinstance(it.action, Reply | Accuse | Hint)]
    return _menu(view, "You could", offers[:most], "idea")


def options(view: View) -> HostSpeech:
    """For somebody who asks."""
    if view.showdown:
        return _in_hand(view, view.showdown)
    if view.question:
        asker = capital(called(view, view.question.asker))
        return asking(f"{asker} wants an answer. {view.question.text} {pending(view).parts[0]}")
    return pending(view) if view.plea else _pressing(view) or ideas(view, _MOST_CHOICES)


def put_back(view: View, offers: Sequence[Offer]) -> HostSpeech:
    """A line that might mean several things, or one thing that costs dear."""
    if len(offers) > 1:
        return _menu(view, "Do you want to", offers[:_MOST_CHOICES], "choice", "?")
    (offer,) = offers
    move, phrase = offer.action, _phrase(view, offer)
    if offer.warning:
        # The question itself has just been heard.
        words = f"{offer.warning.partition(', which is still')[0].rstrip('.')}. Are you sure?"
    elif offer.ticks > 1:
        words = f"That burns {counted(offer.ticks, 'candle')}. Shall I go ahead?"
    elif isinstance(move, Insight):
        words = f"So you {phrase}. Is that right?"
    else:
        words = f"Do you want to {phrase}?"
    return asking(words, "choice", [move])


def which(view: View, offers: Sequence[Offer]) -> HostSpeech:
    """After a yes to several."""
    return _menu(view, "Which? You can name it, or its number:", offers, "choice")


def held_move(view: View, offer: Offer) -> HostSpeech:
    return asking(f"Now, did you want to {_phrase(view, offer)}?", "idea", [offer.action])


def instead(view: View) -> HostSpeech:
    """After a no."""
    waits = view.plea or view.showdown or view.question
    return pending(view) if waits else asking("Then what would you like to do?")


def charge_so_far(view: View, showdown: Showdown) -> str:
    name = called(view, showdown.accused)
    return f"You have accused {name}, whose defence is, “{showdown.defences[-1].text}”"


def phrases(view: View, offers: Sequence[Offer]) -> list[str]:
    return [_phrase(view, offer) for offer in offers]


def accusation(view: View, offer: Offer, suspect: str) -> str:
    name = next(who.name for who in view.cast if who.id == suspect)
    has_motive = any(it.kind == "motive" and suspect in it.about for it in view.notebook)
    lacking = "" if has_motive or not view.clock.ticks_left else " You know of no motive yet."
    return f"{offer.warning}{lacking} Do you accuse {name} of {view.crime.charge}?"


def _pressing(view: View) -> HostSpeech | None:
    if not view.clock.ticks_left:
        return asking("You may still go over the evidence, and think aloud. Whom do you accuse?")
    for point in view.threat.points if view.threat and view.threat.live else ():
        free = [way.offer for way in point.remedies if not way.offer.ticks]
        if point.fresh and free:
            menu = _menu(view, "Do you", free, "idea", ", or let it pass?")
            # It has only just been named.
            token = view.you.token if view.you and point.step == "token" else "it"
            return replace(menu, parts=(menu.parts[0].replace(token, "it"),))
    for proposal in view.proposals:
        if proposal.fresh:
            return asking(f"{proposal.terms} Deal, or no deal?", "idea", [proposal.accept.action])
    return None


def _second_move(view: View, offer: Offer) -> HostSpeech:
    return asking(f"Do you also want to {_phrase(view, offer)}?", "idea", [offer.action])


def _confrontation(view: View) -> Show | None:
    """With what has just been worked out."""
    drawn = {note.id for note in view.notebook if note.turn == view.turn}
    moves = (offer.action for offer in view.actions)
    return next((it for it in moves if isinstance(it, Show) and it.entry in drawn), None)


def _opportunity(view: View) -> HostSpeech:
    for offer in view.actions:
        if isinstance(offer.action, Follow):
            return asking(f"Do you {uncapital(offer.label)}?", "idea", [offer.action])
    guided = view.clock.ticks - view.clock.ticks_left < _GUIDED_TICKS
    return ideas(view) if guided else asking(WHAT_NEXT)


def _how_to_answer(view: View, you: Dossier, question: QuestionView) -> str:
    """With the facts that the page would have on its buttons."""
    at = {room.id: room.at for room in view.rooms}
    stop = next((stop for stop in you.evening if stop.time == question.time), None)
    if stop and not question.touches_secret:
        company = listed([called(view, who) for who in stop.company])
        truth = f"You were {at[stop.room]}, {f'with {company}' if company else 'alone'}"
        return f"{truth}, and have no need to hide it. What do you say?"
    if stop and you.cover_room:
        cover = f"Your cover story is that you were {at[you.cover_room]}."
        half = any(offer.action == Reply("evade", stop.room) for offer in view.actions)
        otherwise = f" Or you could admit to being {at[stop.room]}, and not say why." * half
        return f"That is the hour of your secret. {cover}{otherwise} What do you say?"
    if question.touches_secret:
        return "The truth would give away your secret. Do you lie, refuse to say, or confess?"
    return "You can own up, deny it, or refuse to say."


def _in_hand(view: View, showdown: Showdown) -> HostSpeech:
    """The entries of the kind that a defence calls for. Which will do is for the player to say."""
    defence, accused = showdown.defences[-1].defence, showdown.accused
    theirs = [it for it in reversed(view.notebook) if accused in it.about and not it.private]
    names = listed([uncapital(note.title) for note in recall.clues(view)]) or "no clues"
    clues = f"You have {names}. Name one, or say that you have no answer."
    if defence == "how":
        return asking(clues)
    if defence == "why":
        notes = [note for note in theirs if note.kind == "motive"]
    else:
        notes = [it for it in theirs if it.kind == "insight"]
        notes += [it for it in theirs if it.kind == "testimony" and it.source != accused]
    if not (notes := notes[:_MOST_CHOICES]):
        lacking = "heard of no motive for" if defence == "why" else "worked out nothing against"
        return asking(f"You have {lacking} {called(view, accused)}. {clues}")
    numbers = ("First:", "Second:", "Third:") if notes[1:] else ("You have this.",)
    read = [f"{n} {recall.sentence(view, it)}" for n, it in zip(numbers, notes, strict=False)]
    question = "Which do you use?" if notes[1:] else "Do you use it?"
    return asking(" ".join([*read, question]), "choice", [Rebut((note.id,)) for note in notes])


def _menu(
    view: View, lead: str, offers: Sequence[Offer], awaits: Awaited, stop: str = "."
) -> HostSpeech:
    first, *others = phrases(view, offers)
    # "Ask everyone where they were at nine, or ten", and not the whole of it again.
    shared = "".join(first.rpartition(" at ")[:2])
    ways = ", or ".join([first, *(it.removeprefix(shared) for it in others)])
    return asking(f"{lead} {ways}{stop}", awaits, [offer.action for offer in offers])


def _phrase(view: View, offer: Offer) -> str:
    """A move as it follows "you could"."""

    def cited(names: Sequence[str]) -> str:
        return listed([recall.in_brief(note) for note in view.notebook if note.id in names])

    match offer.action:
        case Canvass(time):
            return f"ask everyone where they were at {spoken(time)}"
        case Insight(entries):
            return f"{uncapital(offer.label)}, going by {cited(entries)}"
        case Rebut(entries) if entries:
            return f"answer with {cited(entries)}"
        case Parry("witness") | Reply():
            return uncapital(offer.label).replace(": let", ", and let").replace(": ", ", and say ")
        case _:
            return uncapital(offer.label)
