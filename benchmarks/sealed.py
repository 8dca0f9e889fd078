"""Plays games with marked secrets and a coaxing player, and counts markers in the wrong prompt.

The real SDK and ADK talk to the Gemini stand-in. Usage: python -m benchmarks.sealed [GAMES]
"""

import asyncio
import sys

from tests.agents.marked import Audit, audit_game
from tests.stand_ins.gemini import GeminiStandIn


async def main(games):
    audit = Audit()
    with GeminiStandIn() as gemini:
        models = gemini.models(beat_deadline=60)
        for seed in range(games):
            await audit_game(gemini, models, seed, audit)
    print(f"{games} games, {audit.requests} requests by suspects and the teller")
    print(f"markers that had been earned: {audit.earned}")
    print(f"leaks: {len(audit.leaks)}", *audit.leaks[:20], sep="\n")
    print(f"requests that the stand-in refused: {len(gemini.refused)}")
    return bool(audit.leaks or gemini.refused)


if __name__ == "__main__":
    sys.exit(asyncio.run(main(int(sys.argv[1]) if sys.argv[1:] else 200)))
