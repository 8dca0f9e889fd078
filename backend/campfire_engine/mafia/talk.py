"""What a speech means. Words are free, but the table argues over the points that they make."""

from dataclasses import dataclass
from typing import Literal, get_args

from campfire_engine.mafia.deal import Part

Charge = Literal[
    "confessed",  # They said that they were Mafia.
    "false_cop",  # They claimed the badge, and `other` died with it.
    "false_report",  # Their report on `other` was disproved by that player's death.
    "slandered",  # They reported the speaker as Mafia.
    "reported",  # `other`, claiming to be the Cop, found them to be Mafia.
    "rival",  # They and `other` claim the same part.
    "lost_wager",  # They staked their neck on `other`, who was of the town.
    "spared_mafia",
    "defended_mafia",
    "led_innocent",  # They led the case against `other`, who was of the town.
    "victim_named",  # `other` accused them, and was killed that night.
    "shielded",  # `other`, who was Mafia, spoke up for them.
    "flipped",  # They nominated `other`, and then voted to spare.
    "betrayed",  # They spoke up for `other`, and then voted guilty.
    "misquoted",  # They said something of `other` that the record contradicts.
    "unclaimed",  # They claimed a part, and took it back.
    "habit",  # They have falsely claimed the badge in earlier games.
    "forced_claim",  # They claimed a part only when they were cornered.
    "dodged",  # They let a question from `other` go unanswered.
    "pursued_cop",  # They nominated `other`, who proved to be the Cop.
    "ran_with",  # They nominated the same player as `other`, who was Mafia.
    "ousted_innocent",
    "survived",  # They claimed the badge, and the Mafia killed `other` instead.
    "close",  # They and `other` have each spoken up for the other.
    "scattered",  # They have accused four or more today.
    "retaliated",  # They accused `other` only once `other` had accused them.
    "echoed",  # They repeated an accusation by `other`, and added nothing.
    "baseless",  # They accused `other`, and gave no reason.
    "snobbish",  # They accused `other` for their calling.
    "grudging",  # They accused `other` out of an old quarrel.
    "fanciful",  # They accused `other` for a look.
    "backed_down",  # They accused `other`, and gave way at a bare denial.
    "partial",  # They spoke up for `other` out of friendship.
    "sheltered",  # They spoke up for `other`, who was under suspicion.
    "abstained",
    "fishing",  # They urged the Cop to come out, with no need.
    "hedged",  # Asked for a view, they gave none.
    "swerved",  # They accused `other`, and moved on to somebody else.
    "trailed",  # They joined an accusation that `other` had begun.
    "quiet",
    "eager",  # They made the game's first accusation, against `other`.
    "elimination",
    "feud",
    "trade",  # Their calling suits a liar.
    "manner",
    "hunch",
]
Credit = Literal[
    "cleared",  # `other`, claiming to be the Cop, found them to be of the town.
    "proved",  # They reported `other` as Mafia, and were right.
    "led_mafia",
    "sole_claim",
    "first_claim",  # They claimed their part before `other` did, with nobody forcing them.
    "volunteered",  # They contested a claim, though nobody was after them.
    "cop_trusted",  # `other`, who proved to be the Cop, spoke up for them.
    "hunted",  # `other`, who was Mafia, accused them.
    "ousted_mafia",
    "spared_innocent",
    "fond",
    "thin",  # Nothing solid has been said against them.
    "outranked",  # `other` looks worse.
    "answered",  # They defended themselves well enough.
]
Cited = Literal["spared", "ousted", "defended", "accused"]
"""What somebody says was done to `other`, before it is checked."""
Impression = Literal[
    "lurking",
    "following",
    "hasty",
    "evasive",
    "hypocrite",
    "touchy",
    "smooth",
    "steering",
    "unfounded",
    "paired",
    "inconsistent",
    "handy_report",  # What they say that they found cannot be tested, or came too late.
    "impostor",  # Their claim is false.
    "twisting",
    "certain",  # They know more than the town could.
    "argued",
]
"""How somebody has struck the speaker, before it is checked. `argued` is any that has no name."""
IMPRESSIONS = frozenset[str](get_args(Impression))
Excuse = Literal[
    "double_bluff",  # The Mafia would not have done it.
    "record",
    "only_asking",
    "mistaken",
    "listening",
    "warning",
    "overnight",  # Leave both claimants alive, and let the night tell.
    "not_alone",
    "misheard",
    "explained",
]
"""What somebody says for themselves."""
EXCUSES = frozenset[str](get_args(Excuse))
Reason = Charge | Credit | Cited | Impression | Excuse

Topic = Literal[
    "suspect",
    "trust",
    "opinion",
    "history",  # What lies between them and somebody.
    "believe",  # Whether they believe the asker.
    "join",  # Whether they will vote against somebody.
    "either",  # Which of two they suspect more.
    "rather",  # Which of two they believe.
    "mercy",  # Whether they will spare the asker.
    "intend",  # How they mean to vote.
    "why",
    "proof",  # Their reason is a poor one, and have they a better?
    "switch",
    "vote",
    "meant",
    "side",  # Whether what they said was an accusation.
    "part",
    "claimed",  # Why they claimed it.
    "checked",  # Why they investigated somebody.
    "results",
    "strategy",  # Whether the Cop should speak up.
    "night",
    "answer",
    "guilt",  # Whether they are Mafia.
    "motive",  # Why the Mafia chose their victim.
    "plan",  # What the town should do today.
    "doubts",  # What would change their mind.
    "pair",  # Whether two players are the Mafia together.
    "partner",  # Who else is Mafia, if somebody is.
    "fallback",  # Who it is, if somebody is not.
    "stand",  # Any other question.
]
PERSONAL: frozenset[str] = frozenset(
    {"why", "proof", "switch", "vote", "meant", "claimed", "checked", "results", "history"}
    | {"guilt", "answer", "doubts", "fallback", "stand"}
)
"""Topics on which only one player can answer."""

Stroke = Literal[
    # Against the target.
    "accuse",
    "counter",
    "press",
    "doubt",
    "suspect",
    "deflect",
    "agree",
    "swayed",
    "prosecute",
    "explain",
    "dissent",
    # For the target.
    "defend",
    "trust",
    "believe",
    "relent",
    "reassure",
    # Of parts, and of what a Cop has found.
    "claim",
    "contest",
    "unclaim",
    "found_mafia",
    "found_town",
    # In the speaker's own defence. The target is the accuser.
    "deny",
    "weary",
    "likewise",
    "credit",
    "plead",
    "correct",
    # Accounts of what they have said and done, which take no new side.
    "stood",  # Why they accused the target.
    "backed",  # Why they spoke up for the target.
    "pointed",  # Why they nominated the target.
    "voted_guilty",
    "voted_spare",
    "no_vote",
    "followed",  # They did come in behind `about`.
    "switched",  # From `about` to the target.
    "both",  # They suspect `about` as well as the target.
    "softened",
    "hardened",
    "steady",  # They have named the target, and nobody else.
    "no_side",
    "never_said",
    "concede",
    "no_proof",
    "no_proof_for",
    "plainly",
    "plainly_for",
    "plainly_me",
    "why_claimed",
    "no_claim",
    "why_checked",
    "checked_dead",
    "unchecked",
    "why_reported",
    "history",
    # Questions, and other answers.
    "ask",
    "unsure",
    "torn",
    "withhold",
    "alibi",
    "pledge",  # To nominate the target.
    "refuse",
    "will_hang",
    "will_spare",
    "owing",  # The target once stood up for them.
    "partner",  # The target, if `about` is Mafia.
    "fallback",  # The target, if `about` is not.
    "pair_likely",  # The target and `about`.
    "pair_unlikely",
    "cop_should_speak",
    "cop_should_hide",
    "undecided",
    "open_mind",
    "not_mafia",
    "not_followed",
    "no_motive",
    "motive",
    "no_victim",
    "plan_vote",
    "plan_talk",
    # What is put to the table, and what it says back.
    "wager",  # Their own neck, that the target is Mafia.
    "bet_taken",
    "bet_noted",
    "advise",  # That whoever holds `part` should visit `about`.
    "advice_good",
    "advice_poor",
    "advice_heard",
    "advice_idle",
    "stakes",
    "counted",
    "narrow",  # Who is left, if `about`'s reports are true.
    "skip",
    "no_skip",
    "caution",
    "no_time",
    "theory",
    "no_theory",
    "granting",  # The reason is true, and not enough.
    "good_point",  # What was said for the target is true.
    "welcome",  # Somebody has come round to their view of the target.
    "anyone_would",
    "lead",
    # The rest.
    "tell",  # The speech is said to the target.
    "hint",  # It may or may not take a side on the target.
    "retract",
    "no_harm",
    "noted",
    "thank",
    "sorry",
    "mourn",
    "regret",
    "greet",
    "joke",
    "insult",
    "bristle",
    "chat",
    "smalltalk",
    "puzzled",
    "stunned",
    "farewell",
    # Among the Mafia, at night.
    "plan_bluff",
    "plan_quiet",
    "agreed",
    "suggest",
]

HOSTILE = frozenset[Stroke](
    {"accuse", "counter", "press", "doubt", "suspect", "deflect", "agree", "swayed"}
) | frozenset[Stroke]({"prosecute", "explain", "dissent", "pledge", "will_hang"})
FRIENDLY: frozenset[Stroke] = frozenset(
    {"defend", "trust", "believe", "relent", "reassure", "will_spare"}
)
REPORTS: frozenset[Stroke] = frozenset({"found_mafia", "found_town"})
TO_THEIR_FACE: frozenset[Stroke] = frozenset({"accuse", "counter", "doubt", "ask", "found_mafia"})
"""These give their target the right of reply."""
FLIMSY: frozenset[str] = frozenset(
    {"hunch", "manner", "trade", "feud", "fond", "thin", "elimination", "answered"}
)
"""Reasons that cite nothing that anybody did."""


@dataclass(frozen=True, slots=True)
class Ground:
    """A reason for or against somebody."""

    kind: Reason
    other: str | None = None


@dataclass(frozen=True, slots=True)
class TalkingPoint:
    act: Stroke
    target: str | None = None
    """Whom it is about. A question's is whom it is put to, and None puts it to the table."""
    ground: Ground | None = None
    part: Part | None = None
    """What is claimed, or who is advised."""
    topic: Topic | None = None
    about: str | None = None
    """Whom a question concerns."""
    untrue: bool = False
    """The record contradicts its ground. The referee alone sets this."""

    @property
    def claimed(self) -> Part | None:
        return self.part if self.act in ("claim", "contest") else None


@dataclass(frozen=True, slots=True)
class PrivateThought:
    """What a player makes of things in private. A model's is in its own words."""

    kind: Literal[
        "suspects",
        "unsure",
        "trusts",
        "wronged",
        "knows",
        "hiding",
        "declaring",
        "framing",
        "shielding",
        "sacrificing",
        "bluffing",
        "blending",
        "cornered",
        "silencing",
        "checking",
        "guarding",
        "own",
    ]
    target: str | None = None
    odds: int = 0
    """That the target is Mafia, in a hundred."""
    words: str = ""
