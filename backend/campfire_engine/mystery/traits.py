"""The closed vocabularies that settings and cases share."""

from typing import Literal

Difficulty = Literal["easy", "normal", "hard"]
Theme = Literal["love", "money", "revenge", "ambition", "family", "betrayal"]
TwistKind = Literal["time", "place", "frame", "identity"]
Bond = Literal["feud", "rivalry", "debt", "love", "loyalty", "kin"]
Act = Literal[1, 2, 3]
Backdrop = Literal[
    "campfire",
    "manor",
    "polar",
    "train",
    "launch",
    "steamer",
    "gallery",
    "fete",
    "galleon",
    "haveli",
]
InquiryKind = Literal["trace", "watch", "lab", "prints", "witness"]

Temper = Literal["fiery", "sly", "anxious", "stern", "kind"]
"""What a character does unprompted: quarrel, deflect, bargain, interrogate or defend."""

Predicament = Literal["fled", "took", "shielding", "tryst", "impostor", "plotted", "spied"]
"""Found something dreadful and fled; took something; is shielding someone; had a forbidden
meeting to keep; is not who they say; meant the victim some other harm; was spying."""

Outcome = Literal[
    "triumph",  # Named the killer, escaped the blame, kept the secret.
    "exposed",  # Named the killer, escaped the blame, lost the secret.
    "martyr",  # Named the killer, was arrested, kept the secret.
    "ruined",  # Named the killer, was arrested, lost the secret.
    "unsolved",  # Named an innocent, escaped the blame, kept the secret.
    "wasted",  # Named an innocent, escaped the blame, lost the secret.
    "scapegoat",  # Named an innocent, was arrested, kept the secret.
    "disaster",  # Named an innocent, was arrested, lost the secret.
]
EndingName = Literal[Outcome, "mercy"]
"""Mercy takes the place of a triumph, or of an exposure, if the room lets the killer go."""

HOSTILE: frozenset[Bond] = frozenset({"feud", "rivalry", "debt"})
