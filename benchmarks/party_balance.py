"""Whole parties played by rule: whether sabotage ever spoils a case, and who wins.

Careful detectives, who cannot talk to each other, play against a skilled accomplice. After each
act Z3 is asked whether all that can still be found leaves only the culprit. The first few are
also put into words, to see how long the television talks.
"""

import argparse
from collections import Counter, defaultdict
from statistics import median

from campfire.agentplay.seeded_cases import SeededCases
from campfire.party.messages import ENGLISH, messages
from campfire.party.storytelling import PartyLines
from campfire.translation.interpreter import Interpreters
from campfire_engine.bots.party_simulation import simulate
from campfire_engine.deduction import planner, solver
from campfire_engine.deduction.proof import claims_of
from campfire_engine.party import allowances, outcome
from campfire_engine.party.evening import ROUNDS, Evening

SIZES = (6, 5, 4, 3, 2)
WORDS_A_MINUTE = 170
"""Piper's 142, at the television's pace."""


def spoiled(before, after):
    """Whether the act left no proof, or made one that fitted the evening too long for it."""
    game, act = after.game, after.state.sabotage[-1]
    premises = claims_of(way for way in planner.ways(game) if not way.inference)
    killers = {story.killer for story in solver.stories(game.case.stage, game.suspects, premises)}
    needed, left = allowances.needed(game), allowances.left(before)
    if killers != {game.case.crime.killer} or needed is None:
        return True
    wasted = (act.act == "bury", act.act == "coach")
    was = allowances.needed(before.game)
    return any(a <= most < b + w for a, b, w, most in zip(was, needed, wasted, left, strict=True))


def play(evening, guests, tally):
    before = None
    for party in simulate(evening, guests):
        if before and len(party.state.sabotage) > len(before.state.sabotage):
            tally["acts"] += 1
            tally["spoiled"] += spoiled(before, party)
        if before and before.round < party.round == ROUNDS:
            tally["early"] += bool(before.game.reasoning.catches)
        before = party
    helped = party.state.accomplice is not None
    tally.update(
        parties=1,
        helped=helped,
        caught=outcome.caught(party),
        proved=outcome.truth(party).proved,
        won=outcome.winner(party) == "accomplice",
        wronged=not helped and party.state.pointed_at is not None,
    )
    return party


def minutes(party):
    lines = PartyLines(Interpreters(None))
    said = (it for turn in range(len(party.log)) for it in lines.rest(party, turn, ()))
    return sum(len(sentence.text.split()) for sentence in said) / WORDS_A_MINUTE


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--parties", type=int, default=1000)
    parser.add_argument("--seed", type=int, default=10_000)
    parser.add_argument("--sizes", type=int, nargs="+", default=SIZES)
    parser.add_argument("--spoken", type=int, default=30, help="how many to put into words")
    options = parser.parse_args()
    tallies, talk, forgeries = defaultdict(Counter), [], messages(ENGLISH).forgeries()
    for n in range(options.parties):
        seed, guests = options.seed + n, options.sizes[n % len(options.sizes)]
        case = SeededCases().deal(seed)
        if not allowances.suits_a_party(case):
            tallies[guests]["unsuited"] += 1
            continue
        party = play(Evening(case, seed, forgeries), guests, tallies[guests])
        talk += [minutes(party)] if n < options.spoken else []
        if (n + 1) % 100 == 0 or n + 1 == options.parties:
            report(tallies, talk)


def report(tallies, talk):
    for name, it in (*tallies.items(), ("all", sum(tallies.values(), Counter()))):
        print(
            f"{name} guests: {it['parties']} parties ({it['unsuited']} cases passed over), "
            f"{it['spoiled']} of {it['acts']} acts spoiled the case; culprit named in "
            f"{it['caught'] / it['parties']:.0%}, proved in {it['proved'] / it['parties']:.0%}; "
            f"caught out before round three in {it['early'] / it['parties']:.0%}; "
            f"the accomplice won {it['won']} of {it['helped']} "
            f"({it['won'] / max(it['helped'], 1):.0%}); {it['wronged']} pointed at a friend "
            "when there was none"
        )
    if talk:
        print(f"The television talks for {median(talk):.1f} minutes, and {max(talk):.1f} at most")
    print(flush=True)


if __name__ == "__main__":
    main()
