"""How many model-labelled lines the keyless reader hears as they were meant."""

import json
from dataclasses import replace
from pathlib import Path
from statistics import fmean

from campfire.config import Config
from campfire.mafia.dealing import TableOrder, gather
from campfire.mafia.reading.meanings import load
from campfire.mafia.reading.reader import read
from campfire_engine.mafia.deal import MafiaDeal, shuffle
from campfire_engine.mafia.events import Floor, Judged, PhaseBegan, PlayerOut, Spoke
from campfire_engine.mafia.table import MafiaTable
from campfire_engine.mafia.talk import TalkingPoint

DATA = Path(__file__).parents[1] / "data" / "mafia"
_LABELS = {"found_mafia": "guilty", "found_town": "clear"}
_TOPICS = {"proof": "why", "either": "opinion", "rather": "believe"}
"""Those that the labels do not tell apart."""
_BINDING = ("accuse", "defend", "claim", "guilty", "clear")


def scene():
    """The table for which the lines were written: the second day, and Bev has accused Danny."""
    company = gather(TableOrder(9, setting="polar"), 1)
    company = replace(company, players=tuple(it for it in company.players if it.called != "Amos"))
    ids = {who.called.lower(): who.id for who in company.players}
    you = ids["danny"]
    table = MafiaTable(MafiaDeal(company, shuffle(company, 1), you), you)
    for event in (
        PhaseBegan("talk", 1),
        Judged(ids["kees"], {}, True),
        PlayerOut(ids["kees"], "villager", "vote"),
        PhaseBegan("talk", 2),
        PlayerOut(ids["odile"], "villager", "night"),
        Spoke(ids["bev"], (TalkingPoint("accuse", you),)),
        Floor("reply", (you,), 1, prompt=0),
    ):
        table.announce(event)
    return table


def labels(table, text):
    """Each with its reason or topic after a stroke, as the reader gave it."""
    move, found = read(load(Config()), table, table.person, text), set()
    if move.kind != "speak":
        return {"host" if move.kind == "ask_host" else "chat"}
    for point in move.points:
        who = table.deal.company.person[point.target].called.lower() if point.target else "all"
        detail = point.topic or (point.ground.kind if point.ground else "")
        if point.act in ("accuse", "defend", "ask", *_LABELS):
            found.add(f"{_LABELS.get(point.act, point.act)}:{who}/{_TOPICS.get(detail, detail)}")
        elif point.act == "deny" or point.part == "villager":
            found.add("deny")
        elif point.act in ("claim", "skip", "wager", "advise", "retract"):
            found.add(f"claim:{point.part}" if point.act == "claim" else point.act)
    if any(it.startswith(("guilty", "clear")) for it in found):
        found.add("claim:cop")
    return found or {"chat"}


def _bare(found):
    """A report is an accusation or a defence too, whether or not it was labelled as both."""
    bare = {it.partition("/")[0] for it in found}
    reports = (it for it in bare if it.startswith(("guilty", "clear")))
    return bare - {it.replace("guilty", "accuse").replace("clear", "defend") for it in reports}


def measure(name, *, show=False):
    table, exact, partly, wrong, details = scene(), 0, 0, 0, []
    lines = [json.loads(it) for it in (DATA / f"{name}.jsonl").read_text("utf-8").splitlines()]
    for line in lines:
        fine = labels(table, line["text"])
        meant, heard = _bare(line["means"]), _bare(fine)
        exact += heard == meant
        partly += bool(heard & meant)
        wrong += any(it.startswith(_BINDING) for it in heard - meant)
        details += [it in fine for it in line["means"] if "/" in it]
        missed = {it for it in line["means"] if "/" in it} - fine
        if show and (heard != meant or missed):
            print(f"{line['text']}\n    meant {sorted(line['means'])}, heard {sorted(fine)}")
    print(
        f"{name}, {len(lines)} lines: {exact / len(lines):.0%} heard exactly, "
        f"{partly / len(lines):.0%} at least in part, "
        f"{wrong / len(lines):.0%} with a side or a claim that was not meant."
        + (f" Of {len(details)} reasons and topics, {fmean(details):.0%}." if details else "")
    )


if __name__ == "__main__":
    measure("tuning", show=True)
