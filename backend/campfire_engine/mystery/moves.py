"""What a seat can do. Each move but `Talk` is also the body of an action in the web API."""

from dataclasses import dataclass
from typing import Annotated, Literal

from pydantic import Discriminator

from campfire_engine.core.ruleset import IllegalMove as IllegalMove
from campfire_engine.mystery.traits import InquiryKind

Topic = Literal["whereabouts", "person", "room", "item", "victim", "motive"]
Stance = Literal["truth", "evade", "lie"]
Tone = Literal[
    "greet",
    "thank",
    "console",  # Sympathy.
    "apologise",
    "feeling",  # "How are you holding up?"
    "vouch",  # Believing or defending the subject, who by default is the hearer.
    "promise",  # "You can trust me."
    "plead",  # Begging for silence, a vote or a lie.
    "urge",  # "Out with it." "Tell the truth."
    "agree",  # To a pact that is offered, or struck.
    "decline",  # To the same, which ends it.
    "threaten",  # A threat or an insult.
    "flatter",
    "joke",
    "exclaim",  # "Good heavens!" "How dreadful."
    "acknowledge",  # "I see." "Fair enough."
    "doubt",  # "I don't believe you."
    "insist",  # "I didn't do it", or anything else of oneself that is no answer.
    "theory",  # Thinking aloud. The subject is the person, room or clue that it names, if any.
    "wonder",  # A question about tonight that nobody can answer. Its subject is as a theory's.
    "reminisce",  # Something of the player's own life.
    "gesture",  # An action that is no move: "I pour myself a drink."
    "protest",  # "How dare you!" "That is a rotten thing to say."
    "soothe",  # "Calm down, everybody."
    "afraid",  # The player is frightened, or worn out.
    "mourn",  # A remark on the victim, kind or not, or on how the room is taking it.
    "police",  # "Has anybody sent for help?"
    "leave",  # "Can we go?" "Good night."
    "refresh",  # Offering or asking for food or drink.
    "weather",  # Or the cold, or the heat.
    "nonsense",
    "stranger",  # About somebody or something that is not in the case.
    "impossible",  # A test that cannot be run, the answer, or orders to the machine.
    "confess",  # "I did it", which only the killer's seat takes seriously.
    "charge",  # "Did you kill him?"
    "declare",  # A statement of fact, with nothing to show for it. Its subject is as a theory's.
    "hunch",  # "Who do you think did it?"
    "past",  # A personal question.
    "unknown",  # A question on which they have nothing. The subject may name it: "chess".
    "brought_up",  # About something mentioned in passing. The subject is words that were heard.
    "chat",  # A remark about nothing in the case.
    # These follow up what the hearer last said.
    "why",
    "when",
    "where",
    "who_else",
    "sure",
    "more",
]
Matter = Literal[
    "rules",  # The subject is a `Rule`, or nothing for the game in brief.
    "repeat",  # The waiting question, or else what was last said. "question" wants only that.
    "recap",  # What is known: of a suspect, time or room, "cleared" or "goings_on", or all.
    "who",  # A person, the victim or the player, or else everyone.
    "story",  # The player's own: "cover", "secret", "grudge", "told" or a time, or else in brief.
    "clock",  # The candles left, and the act.
    "body",  # "how", "where" or "when", or else all three.
    "clue",  # A clue that has been found, or else the list of them.
    "room",  # A room and its doors, or else all the rooms and which are searched.
    "place",  # Where and when the story is set.
    "standing",  # What a suspect thinks of the player, or else what the room does.
    "options",  # What can be done now.
    "wait",  # "Hang on."
    "declined",  # "No hints, please." The subject is the kind of move, if it is clear.
    "interface",  # The subject is a `Control`.
]
Rule = Literal[
    "goal",
    "lying",  # What happens if I lie?
    "truth",  # What happens if I tell the truth?
    "dodging",
    "retracting",
    "secret",
    "candles",  # What costs time, and what happens when it runs out.
    "asking",
    "asides",
    "searching",
    "showing",
    "pointing",
    "listening",
    "following",  # Or "where is she off to?", while somebody is out of the room.
    "schemes",  # Whispers, and clues that are tampered with.
    "evidence",  # How somebody is ruled out.
    "liars",  # Do the innocent lie?
    "hour",  # How is the time of death found?
    "two_lies",  # How is the killer caught?
    "insights",
    "showdown",
    "motive",  # And the method.
    "killer",  # Is there only one? Could it be me?
    "pacts",
    "confiding",
    "hints",
    "accusing",
    "vote",
    "case_against",  # What is being built against the player, and what can be done.
    "bluffing",
    "plea",
    "score",
    "inquiries",
]
Finding = Literal[
    "lied",  # The person lied about the time.
    "placed",  # The person was really in the room at the time.
    "hour",  # It was done at the time.
    "not_hour",  # It was not.
    "innocent",  # The person cannot be the killer.
    "guilty",  # The person is the killer.
]
Ground = Literal["token", "witness", "clue"]
"""What a point against the player rests on."""
Tactic = Literal["hide", "explain", "pin", "call"]
PleaKind = Literal["notebook", "ally", "secret", "mercy", "nothing"]
Control = Literal["help", "notebook", "map", "undo", "save", "quit", "restart", "sound"]


@dataclass(frozen=True, slots=True)
class Ask:
    to: str
    topic: Topic
    subject: str | None = None
    """A person, a room or a clue. Left out for oneself.
    With the topic `victim`, the victim's own id asks only when they were last seen."""
    time: str | None = None
    aside: bool = False
    kind: Literal["ask"] = "ask"


@dataclass(frozen=True, slots=True)
class Canvass:
    """Everyone in turn says where they were. It takes several ticks."""

    time: str
    kind: Literal["canvass"] = "canvass"


@dataclass(frozen=True, slots=True)
class Search:
    room: str
    kind: Literal["search"] = "search"


@dataclass(frozen=True, slots=True)
class Follow:
    """Go after somebody who has left the room, and search wherever they lead."""

    suspect: str
    kind: Literal["follow"] = "follow"


@dataclass(frozen=True, slots=True)
class Pry:
    """Ask somebody, aside, what their whispering or their errand was about. It gives no fact."""

    to: str
    kind: Literal["pry"] = "pry"


@dataclass(frozen=True, slots=True)
class Show:
    to: str
    entry: str
    """A notebook id."""
    against: str | None = None
    """A second notebook id, to lay beside the first."""
    aside: bool = False
    kind: Literal["show"] = "show"


@dataclass(frozen=True, slots=True)
class Point:
    suspect: str
    kind: Literal["point"] = "point"


@dataclass(frozen=True, slots=True)
class Listen:
    kind: Literal["listen"] = "listen"


@dataclass(frozen=True, slots=True)
class Reply:
    stance: Stance
    room: str | None = None
    """For a lie about whereabouts, and by default the cover story's. An evasion may name the room
    of your secret, to say where you were and not why."""
    kind: Literal["reply"] = "reply"


@dataclass(frozen=True, slots=True)
class Retract:
    """Take back a lie that was told to the room, before it is caught."""

    time: str | None = None
    """The time that it was about. By default, the latest lie that still stands."""
    kind: Literal["retract"] = "retract"


@dataclass(frozen=True, slots=True)
class Confide:
    to: str
    kind: Literal["confide"] = "confide"


@dataclass(frozen=True, slots=True)
class Bargain:
    """Offer a pact, or take one that is offered: each keeps the other's name out of it."""

    to: str
    kind: Literal["bargain"] = "bargain"


@dataclass(frozen=True, slots=True)
class Parry:
    """Meet a point of the case against you. It is free just as the point is put, but for `hide`.

    Before it is put, `hide` the token, or the clue that you have pocketed. Afterwards `explain` the
    token or `pin` it on a person, and `call` the witness, or the demand for the clue.
    """

    ground: Ground
    how: Tactic
    person: str | None = None
    kind: Literal["parry"] = "parry"


@dataclass(frozen=True, slots=True)
class Bluff:
    """Tell somebody, aside, that you know their secret. It can be tried once a night."""

    to: str
    kind: Literal["bluff"] = "bluff"


@dataclass(frozen=True, slots=True)
class Plea:
    """Before a vote that would go against you: an entry, a friend's word, or your secret.

    After the killer's confession: `mercy`, or `nothing` to have them handed over.
    """

    on: PleaKind
    entry: str | None = None
    person: str | None = None
    kind: Literal["plea"] = "plea"


@dataclass(frozen=True, slots=True)
class Tamper:
    """The killer's. `take` a clue, `hide` all that you carry in a room, or `plant` one clue."""

    how: Literal["take", "hide", "plant"]
    clue: str | None = None
    room: str | None = None
    person: str | None = None
    kind: Literal["tamper"] = "tamper"


@dataclass(frozen=True, slots=True)
class Misdirect:
    """The killer's. Have the sleuth search a room, which puts back whatever was to come.

    With a `person`, send them instead, to the room in which the sleuth says that something lies.
    """

    room: str
    person: str | None = None
    kind: Literal["misdirect"] = "misdirect"


@dataclass(frozen=True, slots=True)
class Respond:
    """The killer's. Answer the sleuth with one of the choices in the view."""

    choice: str
    kind: Literal["respond"] = "respond"


@dataclass(frozen=True, slots=True)
class Hint:
    kind: Literal["hint"] = "hint"


@dataclass(frozen=True, slots=True)
class Insight:
    """Put up to three entries together, and say what follows. A wrong conclusion costs score.

    The person's own statements are understood, and need not be among the entries.
    """

    entries: tuple[str, ...]
    finding: Finding
    person: str | None = None
    time: str | None = None
    room: str | None = None
    aloud: bool = False
    """Said aloud, it confronts a liar for nothing. If it is wrong, it costs standing too."""
    kind: Literal["insight"] = "insight"


@dataclass(frozen=True, slots=True)
class Charge:
    """Begin the showdown. The accused makes three defences, and each is met with `rebut`."""

    suspect: str
    how: str | None = None
    """The notebook entry that shows the method."""
    why: str | None = None
    """The one that shows the motive."""
    kind: Literal["charge"] = "charge"


@dataclass(frozen=True, slots=True)
class Rebut:
    """Answer the accused's defence with an entry or two, or with none to let it stand."""

    entries: tuple[str, ...] = ()
    kind: Literal["rebut"] = "rebut"


@dataclass(frozen=True, slots=True)
class Accuse:
    """The whole showdown in one move, played from the citations."""

    suspect: str
    cite: tuple[str, ...] = ()
    kind: Literal["accuse"] = "accuse"


@dataclass(frozen=True, slots=True)
class Inquire:
    """The inspector's own move.

    The subject is a person for `trace` and `witness` (which also takes a time), a room for
    `watch` and a clue for `prints`. `lab` examines the body, and takes none.
    """

    inquiry: InquiryKind
    subject: str | None = None
    time: str | None = None
    kind: Literal["inquire"] = "inquire"


@dataclass(frozen=True, slots=True)
class Talk:
    """Free text that was read as no other move. It costs nothing and gives no fact."""

    to: str | None
    tone: Tone = "chat"
    subject: str | None = None
    """For `past`: a question in the persona's past, "want", or the id of somebody they know.
    For other tones, see `Tone`."""
    kind: Literal["talk"] = "talk"


@dataclass(frozen=True, slots=True)
class Consult:
    """A question for the Narrator, as host. It is free, and tells only what is already known."""

    topic: Matter
    subject: str | None = None
    to: str | None = None
    """The suspect to whom it was put, who answers if it is common knowledge."""
    kind: Literal["consult"] = "consult"


Move = Annotated[
    Ask
    | Canvass
    | Search
    | Follow
    | Pry
    | Show
    | Point
    | Listen
    | Reply
    | Retract
    | Confide
    | Bargain
    | Parry
    | Bluff
    | Plea
    | Tamper
    | Misdirect
    | Respond
    | Hint
    | Insight
    | Charge
    | Rebut
    | Accuse
    | Inquire
    | Talk
    | Consult,
    Discriminator("kind"),
]

FREE = (Pry, Reply, Retract, Hint, Insight, Charge, Rebut, Plea, Accuse, Respond, Talk, Consult)
"""The moves that cost no tick."""
