"""Talk is answered in character, and gives no fact."""

import re

from campfire_engine.core.rng import Rng
from campfire_engine.core.roles import Mood
from campfire_engine.mystery.beats import Question
from campfire_engine.mystery.cues import Cue
from campfire_engine.mystery.facts import VICTIM
from campfire_engine.mystery.moves import Talk, Tone
from campfire_engine.mystery.rules import (
    deals,
    feelings,
    follow_ups,
    mentions,
    musing,
    pacts,
    reminders,
    thread,
)
from campfire_engine.mystery.rules.scene import Scene
from campfire_engine.text.grammar import capital

_ANSWERS: dict[Tone, tuple[Cue, Mood]] = {
    "greet": (Cue.GREET, "calm"),
    "thank": (Cue.THANKED, "calm"),
    "feeling": (Cue.FEELING, "sad"),
    "promise": (Cue.PROMISED, "wary"),
    "plead": (Cue.PLEADED, "wary"),
    "urge": (Cue.URGED, "wary"),
    "agree": (Cue.ACKNOWLEDGED, "calm"),
    "decline": (Cue.DECLINED, "wary"),
    "joke": (Cue.JOKED, "amused"),
    "exclaim": (Cue.EXCLAIMED, "sad"),
    "acknowledge": (Cue.ACKNOWLEDGED, "calm"),
    "insist": (Cue.INSISTED, "wary"),
    "theory": (Cue.MUSE, "calm"),
    "protest": (Cue.REBUKED, "wary"),
    "soothe": (Cue.SOOTHED, "calm"),
    "afraid": (Cue.STEADY, "calm"),
    "mourn": (Cue.MOURNED, "sad"),
    "reminisce": (Cue.SYMPATHY, "sad"),
    "police": (Cue.POLICE, "wary"),
    "leave": (Cue.LEAVING, "wary"),
    "refresh": (Cue.REFRESHMENT, "calm"),
    "weather": (Cue.WEATHER, "calm"),
    "nonsense": (Cue.PUZZLED, "wary"),
    "stranger": (Cue.STRANGER, "wary"),
    "impossible": (Cue.REFUSE, "amused"),
    "confess": (Cue.JOKED, "amused"),
    "charge": (Cue.DENY, "angry"),
    "declare": (Cue.UNMOVED, "wary"),
    "unknown": (Cue.UNKNOWN, "calm"),
    "chat": (Cue.CHAT, "calm"),
}
"""For the tones that a line alone can answer."""
_PRYING: tuple[Tone, ...] = ("why", "more", "unknown", "wonder", "past", "brought_up")
_REMARKING: tuple[Tone, ...] = ("chat", "declare", "theory", "exclaim", "protest", "flatter")
_ECHO = re.compile(r"[^\W\d_][\w'’-]{0,19}(?: [\w'’-]{1,20}){0,3}")
"""The player's own words are said back only if they are few, and only words."""
_NO_TOPIC = re.compile(
    r"\b(?:i|me|my|you|your|he|him|his|she|her|it|we|us|our|they|them|their|that|this|there|here"
    r"|(?:any|some|every|no)(?:thing|one|body)|\w+sel(?:f|ves)|else)\b",
    re.IGNORECASE,
)
"""Said back, these would point at the wrong person, or at nothing."""


def talk(scene: Scene, move: Talk) -> None:
    lot = Rng(scene.case.lot, "talk", scene.state.turn)
    named = move.subject if move.subject in scene.suspects else None
    # Whoever is spoken of before the room speaks up, unless it was said to somebody else.
    spoken_of = named in scene.present and move.tone in ("vouch", "theory", "declare")
    overhears = named if spoken_of else None
    checking = move.tone in ("sure", "when", "where", "who_else", "doubt")
    to = (
        move.to
        or overhears
        or thread.partner(scene.game, checking=checking)
        or lot.pick(scene.present)
    )
    question = scene.state.question
    match move.tone:
        case _ if question and question.asker == to and _may_be_an_answer(move, question):
            reminders.ask_which(scene, question)
            return
        case "unknown" if question and question.asker == to and not move.subject:
            # A question is no answer to a question.
            reminders.remind(scene, question)
            return
        case _ if _is_about_them(move, to) and thread.just_came_clean(scene.game, to):
            _after_confession(scene, to, move.tone)
        case "why" | "sure" | "more" if not move.to and (thought := follow_ups.last_thought(scene)):
            scene.listeners = ()
            scene.tell(Cue.TELL, text=thought)
        case "brought_up":
            mentions.take_up(scene, to, move.subject or "")
        case tone if tone in follow_ups.TONES:
            follow_ups.follow_up(scene, to, tone)
        case "doubt":
            follow_ups.stand_by(scene, to, move.subject)
        case "vouch":
            feelings.vouch(scene, to, named or to)
        case "console":
            feelings.console(scene, to)
        case "apologise":
            feelings.apologise(scene, to)
        case "flatter":
            feelings.flatter(scene, to)
        case "threaten":
            feelings.threaten(scene, to)
        case "agree" if pacts.on_foot(scene, to):
            deals.agree(scene, to)
        case "decline" if pacts.on_foot(scene, to):
            deals.decline(scene, to)
        case "hunch":
            others = lot.shuffled(who for who in scene.suspects if who != to)
            suspect = max(others, key=lambda who: scene.state.suspicion.get((to, who), 0))
            scene.say(to, Cue.HUNCH, about=suspect, mood="wary")
        case "past":
            _from_life(scene, to, move.subject or "")
        case "police" if scene.game.inspecting:
            scene.tell(Cue.TELL, text="You are the police, and no other help is coming tonight.")
        case "gesture":
            scene.tell(Cue.GESTURE)
        case "declare" if not named:
            scene.say(to, Cue.UNMOVED)
        case "theory" | "declare" | "chat":
            musing.muse(scene, to, move.subject or "", _ANSWERS[move.tone][0])
        case "wonder":
            musing.wonder(scene, to, move.subject or "")
        case "unknown" if _can_echo(move.subject or ""):
            scene.say(to, Cue.UNKNOWN_TOPIC, topic=move.subject)
        case tone:
            cue, mood = _ANSWERS[tone]
            scene.say(to, cue, mood=mood)
    reminders.remind_if_due(scene)


def _may_be_an_answer(move: Talk, question: Question) -> bool:
    """Almost any statement might explain a clue or a secret."""
    open_ended = question.topic in ("clue", "secret")
    vague = move.tone == "chat" and move.subject is None
    return move.tone == "insist" or vague or (open_ended and move.tone in ("chat", "declare"))


def _is_about_them(move: Talk, to: str) -> bool:
    """What is said to somebody who has just come clean is about that, unless plainly not."""
    if move.tone in _PRYING:
        return move.subject in (None, to, VICTIM) or move.tone == "brought_up"
    return move.tone in _REMARKING and move.subject in (None, to)


def _after_confession(scene: Scene, to: str, tone: Tone) -> None:
    cue = Cue.SAID_ENOUGH if tone in _PRYING else Cue.LAID_BARE
    if tone == "protest" or not feelings.open_up(scene, to, cue):
        # The rest of the room may not know that there was anything to confess.
        scene.listeners = (to,)
        scene.say(to, cue, mood="sad")


def _can_echo(words: str) -> bool:
    return bool(_ECHO.fullmatch(words)) and not _NO_TOPIC.search(words)


def _from_life(scene: Scene, person: str, subject: str) -> None:
    """An answer from their past, from what they want, or from what they think of somebody."""
    persona, tie = scene.stage.person[person], scene.stage.tie(person, subject)
    views = tie and (tie.aside if subject == scene.seat else tie.thinks)
    if subject in persona.past:
        scene.say(person, Cue.SPEAK, text=persona.past[subject])
    elif subject == "want" and persona.pursuit:
        scene.say(person, Cue.SPEAK, text=persona.pursuit[0])
    elif subject in ("about", person):
        scene.say(person, Cue.INFORM, text=f"I am {persona.name}, {persona.role}.")
        scene.tell(Cue.TELL, text=persona.about)
    elif tie and views:
        scene.say(person, Cue.SPEAK, text=views[tie.between.index(person)])
    elif subject == scene.seat:
        scene.say(person, Cue.OF_YOU, mood="wary")
    elif tie:
        scene.tell(Cue.TELL, text=f"{capital(persona.called)} hardly needs to say. {tie.summary}")
    elif subject in scene.suspects:
        scene.say(person, Cue.OPINION, about=subject)
    else:
        scene.say(person, Cue.PRIVATE)
