"""Claims to a part, and a Cop's reports. They bind the speaker, so they need certain words."""

from campfire.mafia.reading.clauses import SpokenClause
from campfire.mafia.reading.cues import cues, plain
from campfire.mafia.reading.features import tone
from campfire_engine.mafia.deal import Part


def part_claimed(clause: SpokenClause, *, jesting: bool) -> Part | None:
    """A confession in a line that has a joke in it is none."""
    text, known = plain(clause.text), cues()
    for part, cue in known.claims.items():
        found = cue.search(text)
        quoted = found and known.quoting.search(text[: found.start()].strip())
        if found and not (quoted or clause.asks or (jesting and part == "mafia")):
            return part
    return None


def is_a_report(clause: SpokenClause, *, badge: bool) -> bool:
    """From somebody who has claimed the `badge`, looser words will do."""
    text, known, kind = plain(clause.text), cues(), clause.act.kind
    found = known.checking.search(text) or (badge and known.checking_too.search(text))
    if not found or clause.asks or known.grammar.supposing.search(text):
        return False
    unsaid = known.grammar.negation.search(text[: found.end()])
    return not unsaid and (kind in ("check", "claim") or (badge and kind != "accuse"))


def result(clause: SpokenClause) -> int:
    """One for Mafia, minus one for innocent, and nothing if it is left to another clause."""
    return tone(plain(clause.text))
