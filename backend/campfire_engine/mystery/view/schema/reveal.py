"""What is shown only once the game is over."""

from dataclasses import dataclass

from campfire_engine.mystery.traits import Outcome, TwistKind


@dataclass(frozen=True, slots=True)
class Vote:
    voter: str
    suspect: str
    reason: str


@dataclass(frozen=True, slots=True)
class ProofEvidence:
    text: str
    found: bool


@dataclass(frozen=True, slots=True)
class ProofStep:
    text: str
    evidence: tuple[ProofEvidence, ...]
    clears: str | None
    technique: str | None = None
    """For an insight, its kind: "An impossible detail"."""
    drawn: bool | None = None
    """For an insight, whether the player had it."""


@dataclass(frozen=True, slots=True)
class SecretView:
    person: str
    text: str
    time: str | None
    room: str | None
    found: bool
    public: bool
    """Whether the whole room heard it."""


@dataclass(frozen=True, slots=True)
class Lie:
    text: str
    seen_through: tuple[str, ...]


@dataclass(frozen=True, slots=True)
class Domino:
    """One deed, brought about by the one before it."""

    person: str
    text: str
    hidden: bool
    """Whether it was done out of the room's sight or hearing."""


@dataclass(frozen=True, slots=True)
class Agenda:
    person: str
    text: str
    """What they wanted, and what they did tonight."""


@dataclass(frozen=True, slots=True)
class Tally:
    ticks: int
    par: int
    hints: int
    wrong_turns: int
    """Searches, questions and confrontations that brought nothing new."""
    keys_found: int
    keys: int
    cleared: int
    """How many of the innocent suspects the notebook ruled out."""
    innocents: int
    missteps: int = 0
    """Conclusions that did not follow."""


@dataclass(frozen=True, slots=True)
class Reveal:
    killer: str
    accused: str
    blamed: str | None
    named: bool
    proved: bool
    uncleared: tuple[str, ...]
    """The innocent suspects whom the notebook did not rule out."""
    escaped: bool
    kept: bool
    outcome: Outcome
    headline: str
    ending: str
    summary: str
    """The crime in a sentence."""
    time: str | None
    room: str
    confession: str
    twist: TwistKind | None
    payoff: str
    votes: tuple[Vote, ...]
    proof: tuple[ProofStep, ...]
    evening: dict[str, tuple[str, ...]]
    """Each person's true room at each time. "victim" has a row too, which ends with the death."""
    secrets: tuple[SecretView, ...]
    lies: tuple[Lie, ...]
    tally: Tally
    dominoes: tuple[tuple[Domino, ...], ...] = ()
    """Each chain of deeds, in the order in which they began."""
    agendas: tuple[Agenda, ...] = ()
    motive: ProofEvidence | None = None
    """Why it had to be tonight, and whether the charge showed it."""
    method: ProofEvidence | None = None
    prosecutor: str | None = None
    """Why somebody built a case against the player: to frame them, or in good faith."""
    cornered: bool = False
    """Whether the killer's last defence was broken, with or without a proof."""
    spared: bool = False
    """Whether the room agreed to say nothing."""
