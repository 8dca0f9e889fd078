"""The sleuth draws what follows, reasons aloud, and says what is coming."""

from campfire_engine.deduction import insights
from campfire_engine.mystery.beats import Noted
from campfire_engine.mystery.cues import Cue
from campfire_engine.mystery.getaway import agenda, defending, explaining, wording
from campfire_engine.mystery.getaway.casebook import TIES, Casebook, Reproach, Strike
from campfire_engine.mystery.getaway.steps import CANDLES, Errand, Intended
from campfire_engine.mystery.rules.getaway.night import KillerScene
from campfire_engine.text.grammar import listed

UNREMARKED: frozenset[Reproach] = frozenset(
    {*explaining.SORES, "unvouched", "lied", "overreached", "looked_in", "borne_out", "outfaced"}
)
"""These are put as questions, or have had a scene of their own."""

_READ_OUT = 2
_THEORIES_AT = (5, 9)


def take_stock(scene: KillerScene, before: Casebook) -> None:
    """Says whatever has newly come to count."""
    sleuth, you = scene.trail.sleuth, scene.seat
    if scene.book is before:
        return
    while inference := next(iter(scene.book.insights()), None):
        entry = insights.entry(scene.case, inference)
        glimpse = inference.witness == scene.trail.plot.witness and not inference.thing
        if glimpse and insights.subject(inference.follows[0]) == you:
            scene.quietly(Noted(entry, (you, *scene.suspects)))
        else:
            scene.say(sleuth, Cue.SPEAK, Noted(entry), text=entry.text, mood="shocked")
    book = scene.book
    if cleared := [scene.stage.called(who) for who in before.left if who not in book.left]:
        scene.muse("cleared", about=listed(cleared), mood="calm")
    fresh = (it for it in book.strikes[you] if it not in before.strikes[you])
    remarked = {it.reproach: it for it in fresh if it.reproach not in UNREMARKED}
    for it in sorted(remarked.values(), key=lambda it: it.weight)[-_READ_OUT:]:
        scene.muse(f"noticed_{it.reproach}", about=it.about)


def think_aloud(scene: KillerScene, before: Casebook) -> None:
    book, trail = scene.book, scene.trail
    if trail.posed or not (book.hour and trail.story):
        return
    if scene.state.ticks in _THEORIES_AT:
        scene.turn_on_you()
        _theorise(scene)
    elif (now := defending.accused(trail, book)) and now != defending.accused(trail, before):
        give_an_opinion(scene)


def give_an_opinion(scene: KillerScene) -> None:
    accused, weight = defending.accused(scene.trail, scene.book), scene.book.weight(scene.seat)
    if accused in scene.trail.others:
        scene.muse("rival", accused)
    else:
        scene.muse("hot" if accused else "warm" if weight > 1 else "cold")


def weigh_up(scene: KillerScene, person: str) -> None:
    """What the sleuth makes of one of the others, and what is lacking."""
    book = scene.book
    worst = max(book.strikes[person], key=lambda it: it.weight, default=None)
    if person not in book.left:
        scene.muse("not_them", person)
    elif worst is None:
        scene.muse("nothing_on", person)
    else:
        scene.muse("there_is", person, text=wording.strike_text(scene.trail, person, worst))
        scene.muse("rival" if book.holds(person, *TIES) else "untied", person)


def argue(scene: KillerScene, strikes: list[Strike]) -> None:
    """Puts them to the killer's face, one of each kind."""
    for it in {it.reproach: it for it in strikes}.values():
        scene.muse(f"argue_{it.reproach}", about=wording.subject(scene.trail, it))


def plan(scene: KillerScene) -> None:
    announced = scene.trail.queue
    queue = agenda.topped_up(scene.book, announced, CANDLES - scene.state.ticks)
    scene.step(Intended(queue))
    for errand in queue:
        if errand not in announced:
            _announce(scene, errand)


def _announce(scene: KillerScene, errand: Errand) -> None:
    tips = [it.about for it in scene.book.observed if it.tell == "tipped"]
    if errand.what == "interview":
        scene.muse("interview", errand.subject)
    elif errand.what == "marks":
        scene.muse("marks", about=scene.book.marks[-1])
    elif errand.what != "search":
        scene.muse(errand.what)
    elif errand.subject in tips:
        scene.muse("search_tipped", about=str(errand.subject))
    else:
        yours = errand.subject == scene.book.story(scene.seat)
        scene.muse("search_yours" if yours else "search", about=str(errand.subject))


def _theorise(scene: KillerScene) -> None:
    """First of the likeliest rival. The second time, or with no rival, of the killer."""
    book, you = scene.book, scene.seat
    rival = next((who for who in book.ranked if who != you), None)
    if rival and scene.state.ticks == _THEORIES_AT[0] and book.weight(rival) > book.weight(you):
        weigh_up(scene, rival)
        scene.muse("warm" if book.weight(you) > 1 else "cold")
        return
    parts = {part: defending.alleged(book, part) for part in defending.ROUNDS}
    scene.muse("suppose")
    argue(scene, [strikes[0] for strikes in parts.values() if strikes])
    if excuses := explaining.excuses_made(scene.trail):
        scene.muse("recall", about=wording.EXCUSES[excuses[-1]])
    if gap := next((part for part, strikes in parts.items() if not strikes), None):
        scene.muse(f"lack_{gap}")
    elif not book.holds(you, "seen", "glimpsed", "looked_in"):
        scene.muse("lack_witness")
    else:
        scene.muse("hot")
