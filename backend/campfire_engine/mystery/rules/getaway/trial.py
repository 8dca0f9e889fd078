"""The showdown from the other side: the killer is charged, or watches somebody else be."""

from campfire_engine.mystery.beats import Told, Verdict, Voted
from campfire_engine.mystery.cues import Cue
from campfire_engine.mystery.getaway import defending, endings, wording
from campfire_engine.mystery.getaway.casebook import PROOFS
from campfire_engine.mystery.getaway.defending import ROUNDS
from campfire_engine.mystery.getaway.steps import Indicted, Intended, Posed, Responded
from campfire_engine.mystery.rules import disclosure
from campfire_engine.mystery.rules.getaway import brooding
from campfire_engine.mystery.rules.getaway.night import KillerScene

_PERJURY = 2
"""What the killer's word adds against another, or takes away."""
_CONVICTS_ANOTHER = 7
"""The room is slower to believe it of somebody who is so plainly bewildered."""
_ARGUED = 3


def charge(scene: KillerScene) -> None:
    book, accused = scene.book, defending.accused(scene.trail, scene.book)
    scene.step(Intended(()))
    scene.narrate("gathering")
    if accused is None:
        scene.muse("give_up", mood="sad")
        if book.weight(scene.seat) == scene.trail.convicts_at - 1:
            scene.muse("parting_shot")
        _close(scene, "", None)
        return
    scene.step(Indicted(accused))
    scene.muse("charge", to=accused, mood="angry")
    if accused == scene.seat:
        (_prove if book.is_proved(accused) else _press_on)(scene)
        return
    heaviest = sorted(book.strikes[accused], key=lambda it: -it.weight)[:_ARGUED]
    words = " ".join(wording.strike_text(scene.trail, accused, it) for it in heaviest)
    scene.muse("to_the_room", accused, text=words)
    with scene.to_the_sleuth():
        scene.say(accused, Cue.ACCUSED, mood="shocked")
    scene.muse("witness_box")
    scene.step(Posed("witness_box", ("evade", f"knife:{accused}", f"speak_up:{accused}")))


def answer(scene: KillerScene, choice: str) -> None:
    trail, (kind, _, who) = scene.trail, choice.partition(":")
    assert trail.posed and trail.accused
    if (part := trail.posed.puzzle) not in ("why", "how", "where"):
        scene.step(Responded(choice))
        if part == "last_word":
            deaf = kind == "appeal" and trail.lean(who) > 0
            scene.narrate("deaf" if deaf else "no_answer" if kind == "evade" else kind, who or None)
            _vote(scene, scene.seat, defending.convicting(trail, scene.book, choice))
        else:
            _look_on(scene, trail.accused, kind)
        return
    relief = defending.relief(trail, scene.book, part, choice)
    scene.step(Responded(choice, relief))
    if kind == "evade":
        scene.narrate("no_answer")
    elif kind == "friend":
        room = trail.story.room if trail.story else ""
        scene.reply(who, "swear" if relief else "wont_swear", about=room)
    elif kind == "unmask":
        scene.narrate("expose", who, trail.secret_of(who).id)
        disclosure.come_clean(scene, who)
    elif kind == "furtive":
        own_up(scene)
    if kind != "evade":
        scene.muse("conceded" if relief else f"rebuffed_{kind}", who or None)
    _press_on(scene)


def own_up(scene: KillerScene) -> None:
    secret = scene.case.secrets[scene.seat]
    scene.narrate("own_up")
    words = f"“{secret.admission}”" if secret.admission else secret.dossier or secret.summary
    scene.tell(Cue.TELL, Told(), text=words, mood="sad")


def _prove(scene: KillerScene) -> None:
    """Nothing could be said to a proof, so the killer is not made to try."""
    brooding.argue(scene, [it for it in scene.book.strikes[scene.seat] if it.reproach in PROOFS])
    scene.muse("proof")
    _vote(scene, scene.seat, list(scene.trail.others))


def _press_on(scene: KillerScene) -> None:
    """To the next part of the charge that has anything in it, or else to the last word."""
    for part in ROUNDS:
        trail, book = scene.trail, scene.book
        if part in trail.answers:
            continue
        scene.step(Posed(part, tuple(defending.choices(trail, book, part))))
        if strikes := defending.alleged(book, part):
            scene.muse(f"open_{part}")
            brooding.argue(scene, strikes[:_ARGUED])
            return
        scene.muse(f"bare_{part}")
        scene.step(Responded("evade"))
    scene.muse("last_word")
    hostile = (w for w in defending.convicting(scene.trail, scene.book) if scene.trail.lean(w) <= 0)
    scene.step(Posed("last_word", ("speech", *(f"appeal:{who}" for who in hostile))))


def _look_on(scene: KillerScene, accused: str, kind: str) -> None:
    trail, book = scene.trail, scene.book
    scene.narrate("watch" if kind == "evade" else kind, accused, scene.case.crime.found)
    if kind == "knife" and book.weight(scene.seat) >= trail.convicts_at:
        scene.muse("overreach", mood="shocked")
        scene.observe("overreached", accused)
        scene.step(Indicted(scene.seat))
        _press_on(scene)
        return
    case = book.weight(accused) + _PERJURY * ((kind == "knife") - (kind == "speak_up"))
    guilty = [
        who
        for who in trail.others
        if who != accused
        if case + scene.hostile(who, accused) - scene.fond(who, accused) >= _CONVICTS_ANOTHER
    ]
    _vote(scene, accused, guilty)


def _vote(scene: KillerScene, accused: str, guilty: list[str]) -> None:
    """The sleuth has voted by bringing the charge, so it takes two more."""
    scene.narrate("vote")
    scene.quietly(Voted(scene.trail.sleuth, accused, "argued"))
    for voter in scene.others(accused, scene.trail.sleuth):
        if voter not in guilty:
            friend = accused == scene.seat and scene.trail.is_a_friend(voter)
            scene.reply(voter, "stand_by" if friend else "acquit", mood="calm")
        elif accused == scene.seat:
            scene.say(voter, Cue.VOTE_YOU, Voted(voter, accused, "argued"), mood="angry")
        else:
            scene.say(voter, Cue.VOTE, Voted(voter, accused, "argued"), about=accused, mood="wary")
    _close(scene, accused, accused if len(guilty) >= 2 else None)


def _close(scene: KillerScene, accused: str, blamed: str | None) -> None:
    you, crime = scene.seat, scene.case.crime
    proved, kept = scene.book.is_proved(you), not scene.state.secret_known_to
    verdict = Verdict(accused, blamed, accused == you, proved, blamed != you, kept)
    if blamed == you:
        scene.narrate("undone")
        scene.tell(Cue.TELL, text=f"“{crime.confession} {crime.reason}”", mood="sad")
        scene.muse("victory", mood="calm")
    elif accused == you:
        scene.muse("beaten", mood="sad")
    scene.tell(Cue.TELL, verdict, text=endings.ending(scene.trail, verdict).text)
