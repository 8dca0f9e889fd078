"""The rules and the controls, as the host explains them."""

from campfire_engine.mystery.host import part
from campfire_engine.mystery.moves import Control, Rule
from campfire_engine.mystery.score import MISSTEP
from campfire_engine.mystery.view import View
from campfire_engine.text.grammar import capital

_IN_BRIEF = (
    "Everyone tells one lie, and the killer tells two. Question the others, search the rooms, and "
    "when two things cannot both be true, say so. Each question or search burns a candle, and "
    "talk is free. You may accuse once, from act two."
)
_RULES: dict[Rule, str] = {
    "goal": (
        "You want three things: to name the killer, to escape the blame, and to keep your secret. "
        "Catch the killer in a lie about the murder, or rule out everyone else, and then accuse."
    ),
    "lying": (
        "A lie is safe unless somebody knows better, or you tell it differently later. "
        "If you are caught, the room will suspect you far more, and the room has a vote."
    ),
    "truth": (
        "The truth can never be caught out, and somebody may even bear you out. "
        "It costs you only where it touches your secret, and you will be warned first."
    ),
    "dodging": (
        "You may refuse to answer. Everyone will suspect you a little more, "
        "though far less than for a lie that is caught. Burning a candle instead counts as a dodge."
    ),
    "retracting": (
        "You may take back a lie, once for each question, and you will be asked again. "
        "It costs more trust than a dodge, and half as much as being caught."
    ),
    "secret": (
        "Your secret is not murder, but you lose it if anybody learns it. "
        "A clue to it lies where it happened, and somebody will be looking for it."
    ),
    "candles": (
        "The candles are your time. "
        "Asking, searching, following, showing, pointing, confiding, offering a pact and listening "
        "each burn a candle. Talk and replies are free. When the last is out, you must accuse."
    ),
    "asking": (
        "Ask anyone where they were at a given time, or about a person, a room, a clue or their "
        "grudge. It burns a candle, unless it brings you nothing new. "
        "Asking everyone about one time burns up to three."
    ),
    "asides": (
        "Take somebody aside, and nobody else hears. They will thank you for sparing them, "
        "but nobody can contradict what they tell you, or bear it out."
    ),
    "searching": "Name a room, and you will find all that is in it, for one candle.",
    "showing": (
        "Only evidence breaks a lie. Show somebody what exposes them, or what contradicts their "
        "story, and they come clean. Done before everyone, they will resent it."
    ),
    "pointing": (
        "Pointing at somebody burns a candle, and turns some of the room against them. "
        "It is not an accusation, and it can turn their friends against you."
    ),
    "listening": "Listening burns a candle, and lets the others talk among themselves.",
    "following": (
        "When somebody slips out, you may follow at once, for a candle. "
        "You will see what they are about, and search that room besides."
    ),
    "schemes": (
        "The innocent scheme as much as the killer does. Whoever heard a whisper may tell you what "
        "it was, and asking is free. A clue may be spoilt or moved, but there is always a trace, "
        "and the case can always be proved."
    ),
    "evidence": (
        "Somebody is ruled out if they lack what a clue shows the killer had, or if they were "
        "elsewhere at every time when it could have been done. That takes another person's word, "
        "unless they have come clean, and the word of somebody devoted to them is no alibi. "
        "A grudge proves nothing, for everybody has one."
    ),
    "liars": (
        "Everyone lies about one time, to hide a secret or to shield somebody dear. Otherwise the "
        "innocent tell the truth. So one lie does not make a murderer, but two do."
    ),
    "hour": (
        "Clues fix the hour, and one is often where it happened, so search there first. Whoever "
        "last saw the victim narrows it too. A clue that gives the very time may have been staged."
    ),
    "two_lies": (
        "Everyone tells one lie. The killer tells two. Break two of one person's stories, or the "
        "story that they fall back on, and you have them. The innocent change their stories too, "
        "but their second is true."
    ),
    "insights": (
        "When two things will not go together, say what follows, and name your evidence. It burns "
        "no candle. If it holds, it goes in your notebook, and said to a liar's face it breaks "
        f"their story. If not, it costs {MISSTEP} points, and said aloud some standing too."
    ),
    "showdown": (
        "Whoever you charge makes three defences: why would I, I could not have, and I was "
        "elsewhere. Answer each by naming something in your notebook, or say that you have no "
        "answer. You get one try at each. An innocent's last defence cannot be beaten."
    ),
    "motive": (
        "Everybody has a grudge, but few had a reason why it had to be tonight. Ask them about one "
        "another for that, and search for how it was managed. Both count in the showdown, and in "
        "your score."
    ),
    "killer": "One of the others did it, alone. It was not you, and I will not say who it was.",
    "pacts": (
        "In a pact, each keeps the other's name out of it. They suspect you less, and let your "
        "lies pass, until you turn on them. Offering one burns a candle, and taking one is free. "
        "Some come at a price, which is to cast suspicion on somebody."
    ),
    "confiding": (
        "Confide your secret, and that person stops suspecting you and tells you anything they "
        "were holding back. It burns a candle, and your secret is lost for good."
    ),
    "hints": "A hint points to your next step. It burns no candle, but it lowers your score.",
    "accusing": (
        "You may accuse once, from act two on, and you must when the candles are out. "
        "Say who, and how and why if you can. They fight back three times, and then, right or "
        "wrong, the room votes and the truth comes out."
    ),
    "vote": (
        "After the showdown, all but the accused vote. A proof carries the room. Without one they "
        "vote for whom they most suspect, which may be you. Beforehand a pact will turn a vote, "
        "and so will pointing at somebody else, or confiding."
    ),
    "case_against": (
        "Somebody is building a case against you, a point at a time. Each point that stands turns "
        "the room, and two leads give away your secret. You can get rid of one thing beforehand, "
        "for a candle. As a point is put, it is free to explain it, pin it on another or call it. "
        "If it comes to a show of hands and you lose, you are shut away for two candles."
    ),
    "bluffing": (
        "A witness can have heard you only from next door, so find out where they say they were. "
        "Once a night you may claim to know somebody's secret. It works if they are badly shaken, "
        "or if you hold the evidence. Otherwise they will call it, before everyone."
    ),
    "plea": (
        "If the vote is about to go against you, you may plead once each from your notebook, "
        "through a friend, and with your secret. The secret tells most, and is lost for good. "
        "Once the killer has confessed, you may plead for them. That changes only the ending."
    ),
    "score": (
        "Most of the score is for naming the killer with a proof. There is more for the motive "
        "and the method, escaping the blame, keeping your secret and being quick. Hints, wrong "
        "turns and conclusions that do not follow each take a little off."
    ),
    "inquiries": "Inquiries are police work, and only the inspector can make them.",
}
_ANSWERING = (
    "You may say yes or no, and neither burns a candle. A yes makes a pact, in which each keeps "
    "the other's name out of it."
)
_NEVER_ASKED = "Nobody questions the inspector, so you will have no need to lie or to dodge."
_NOTHING_TO_HIDE = "The inspector has no secret, and makes no bargains."
_FOR_THE_INSPECTOR: dict[Rule, str] = {
    "goal": (
        "You are here to name the killer. "
        "Catch them in a lie about the murder, or rule out everyone else, and then accuse."
    ),
    "lying": _NEVER_ASKED,
    "truth": _NEVER_ASKED,
    "dodging": _NEVER_ASKED,
    "retracting": _NEVER_ASKED,
    "secret": _NOTHING_TO_HIDE,
    "pacts": _NOTHING_TO_HIDE,
    "confiding": _NOTHING_TO_HIDE,
    "vote": "Nobody votes on the inspector's charge, which stands or falls on its own.",
    "case_against": "Nobody suspects the inspector.",
    "plea": "Nobody suspects the inspector.",
    "bluffing": "The inspector goes by evidence.",
    "score": (
        "Most of the score is for naming the killer with a proof. There is more for the motive, "
        "the method and being quick. Hints, wrong turns and conclusions that do not follow each "
        "take a little off."
    ),
    "inquiries": (
        "You can have the body examined, trace somebody, check the watch on a room, follow up a "
        "clue or call a witness. Each burns a candle, and costs some of your points."
    ),
}
_CONTROLS: dict[Control, str] = {
    "help": (
        "Say what you would say in the room. Ask somebody where they were, or search a room, and "
        "it burns a candle. Talk is free, and so is asking me for the rules, a recap or who is who."
    ),
    "notebook": (
        "Your notebook keeps every clue and statement, and opening it costs nothing. "
        "Or ask me what you know so far."
    ),
    "map": "The floor plan is in your notebook. Or ask me about any room, and its doors.",
    "undo": "What is done is done, and no candle can be lit again.",
    "save": "The game is saved after every move. You can leave, and find it as you left it.",
    "quit": "You may leave whenever you like. The game is saved, and will wait for you.",
    "restart": "This night cannot be wound back, but you can begin another from the front door.",
    "sound": "The volume, the speed and the size of the words are under Sound and text.",
}
_NOT_DONE = {
    "hint": "No hints, then, unless you ask for one.",
    "search": "Nothing is searched until you say so, and no candle burns.",
    "follow": "You stay where you are, and no candle burns.",
    "ask": "The question can keep, and no candle burns.",
    "show": "You keep it to yourself, for now.",
    "point": "You point no finger, for now.",
    "bargain": "No pact is offered, and none is made.",
    "confide": "Your secret stays with you.",
    "accuse": "Nobody is accused until you say so.",
}


def rule(view: View, subject: str | None) -> str:
    rules = _RULES if view.you else _RULES | _FOR_THE_INSPECTOR
    words = next((text for name, text in rules.items() if name == subject), _IN_BRIEF)
    if subject in ("truth", "secret") and view.question:
        would = "would" if view.question.touches_secret else "would not"
        return f"This time, the truth {would} give your secret away. {words}"
    if subject == "case_against" and view.threat:
        return part.threat(view.threat) or words
    if subject == "following":
        return _absence(view) or f"Nobody is out of the room just now. {words}"
    if view.proposals and (subject == "pacts" or (subject == "dodging" and not view.question)):
        return " ".join([*(each.terms for each in view.proposals), _ANSWERING])
    return words


def _absence(view: View) -> str | None:
    if (who := next((who for who in view.cast if who.away), None)) is None:
        return None
    gone = f"{capital(who.called)} has slipped out, and there is only one way to learn where to."
    if not view.clock.ticks_left:
        return f"{gone} But you have no candle left to follow by."
    return f"{gone} Follow now, for a candle, and you will search that room besides."


def control(view: View, subject: str | None) -> str:
    words = next((text for name, text in _CONTROLS.items() if name == subject), _CONTROLS["help"])
    if subject == "undo" and view.you:
        lie = any(told.retractable for told in view.you.story)
        return words + " But you can take back your lie, if you say so." * lie
    return f"{words} {part.waiting(view)}".strip() if words is _CONTROLS["help"] else words


def declined(subject: str | None) -> str:
    return _NOT_DONE.get(subject or "", "As you wish. Nothing is done, and no candle burns.")
