"""Checks the typed text that goes further than the player's own game: locations and names."""

import re
import unicodedata
from pathlib import Path

from campfire.errors import Invalid

LONGEST_SAID = 500
"""Of any line typed in play."""

_LINK = re.compile(r"://|www\.|\w\.(com|net|org|io|gg)\b", re.IGNORECASE)
_JOINERS = "\u200c\u200d"
"""Invisible, but Persian, the Indic scripts and emoji are misspelt without them."""
_BLANKS = "\u115f\u1160\u2800\u3164\uffa0"
"""Letters and signs, by Unicode's account, that are drawn as nothing."""
_WORDS = Path(__file__).with_name("blocked_words.txt").read_text("utf-8").splitlines()
_ABUSE = re.compile(rf"\b({'|'.join(word for word in _WORDS if not word.startswith('#'))})\b")
_DISGUISES = str.maketrans("013457@$_", "oieastas ")


def screened(text: str, what: str, longest: int) -> str:
    """The text tidied to one line, or `Invalid`, whose message calls it `what`."""
    tidy = unicodedata.normalize("NFC", " ".join(text.split()))
    if len(tidy) > longest:
        raise Invalid("too_long", f"The {what} may have {longest} characters at most.")
    if any(unicodedata.category(c) in ("Cc", "Cf", "Cs") and c not in _JOINERS for c in tidy):
        raise Invalid("screened", f"The {what} has characters that cannot be shown.")
    if not any(unicodedata.category(c)[0] in "LNS" and c not in _BLANKS for c in tidy):
        raise Invalid("screened", f"The {what} is empty.")
    # Full-width, styled and accented letters are read as plain ones.
    letters = unicodedata.normalize("NFKD", tidy)
    plain = "".join(c for c in letters if unicodedata.category(c) not in ("Mn", "Cf"))
    if _LINK.search(plain):
        raise Invalid("screened", f"The {what} may not hold a web address.")
    if _ABUSE.search(plain.casefold().translate(_DISGUISES)):
        raise Invalid("screened", f"That {what} is not one for the campfire. Try another.")
    return tidy
