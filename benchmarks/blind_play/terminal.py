"""The game in a terminal. It shows what the page shows, and sends a line as the page does."""

import json
import sys
from pathlib import Path

import httpx

from benchmarks.blind_play import killer
from benchmarks.blind_play.judging import json_lines

BUTTONS = 3


class Terminal:
    """Each command is a process of its own, so the cookie and the buttons are kept in a file."""

    def __init__(self, url: str, log: Path) -> None:
        self.log, self.file = log, log.with_suffix(".session")
        self.kept = json.loads(self.file.read_text()) if self.file.exists() else {}
        self.http = httpx.Client(base_url=url, cookies=self.kept.get("cookies"), timeout=120)

    @property
    def path(self):
        if not self.kept:
            sys.exit(f"There is no game called {self.log.stem}. Start it first.")
        return f"/api/games/{self.kept['id']}"

    def start(self, order):
        if self.kept:
            sys.exit(f"There is already a game called {self.log.stem}.")
        view = self.http.post("/api/games", json=order).json()
        if "error" in view:
            sys.exit(view["error"]["message"])
        self.kept = {"id": view["id"], "cookies": dict(self.http.cookies)}
        self.log.parent.mkdir(parents=True, exist_ok=True)
        opening = f"{briefing(view)}\n\n{self.listen()}"
        self.record({"order": order, "opening": opening}, opening, view)

    def again(self):
        order, self.kept = {"again": self.kept["id"]}, {}
        self.start(order)

    def tricks(self):
        view = self.http.get(self.path).json()
        buttons = killer.buttons(view["tricks"] or view["getaway"]["answers"])
        self.file.write_text(json.dumps(self.kept | {"buttons": buttons}))
        print(numbered(buttons))

    def say(self, text):
        view = self.http.get(self.path).json()
        reading = self.http.post(f"{self.path}/readings", json={"text": text}).json()
        offers = [] if reading.get("provisional") else reading.get("readings", [])
        if offers and is_held_by_page(offers[0], view):
            self.offer(view, text, offers, reading["sure"])
        else:
            self.send(view, {"kind": "say", "text": text, "confirm": ["show"]}, {"text": text})

    def pick(self, number):
        view, buttons = self.http.get(self.path).json(), self.kept["buttons"]
        if not 1 <= number <= len(buttons):
            sys.exit(f"Pick a number from 1 to {len(buttons)}.")
        button = buttons[number - 1]
        self.send(view, button["action"], {"text": None, "button": button["label"]})

    def notebook(self):
        view = self.http.get(self.path).json()
        told = [f"You said: {each['text']}" for each in view["you"]["story"]]
        notes = [
            f"{n}. {note['title']}{' (given up)' * note['withdrawn']}: {note['text']}"
            for n, note in enumerate(view["notebook"], 1)
        ]
        seen = [f"Seen: {sign['text']}" for sign in view["goings_on"]]
        print(briefing(view), "", "NOTEBOOK", *notes, *seen, *told, sep="\n")
        for who in view["cast"]:
            reasons = "; ".join(each["text"] for each in who["reasons"])
            state = f"strain {who['stress']}, suspects you {who['suspicion']}"
            print(f"{who['called']}: {state}. {reasons}")

    def sheet(self, kind, numbers, **blanks):
        """What the sheets post. Entries go by their numbers, and people and rooms by name."""
        view = self.http.get(self.path).json()
        if not all(1 <= n <= len(view["notebook"]) for n in numbers):
            sys.exit("Give entries by their numbers in the notebook.")
        entries = [view["notebook"][n - 1]["id"] for n in numbers]
        among = {"person": view["cast"], "suspect": view["cast"], "room": view["rooms"]}
        action = {k: named(v, among[k]) if k in among else v for k, v in blanks.items() if v}
        action |= (
            dict(zip(("how", "why"), entries, strict=False))
            if kind == "charge"
            else {"entries": entries}
        )
        self.send(view, {"kind": kind} | action, {"text": None, "button": kind})

    def send(self, view, action, step):
        answer = self.http.post(f"{self.path}/actions", json=action | {"turn": view["turn"]}).json()
        error = answer.get("error")
        if error and error["code"] == "unsure":
            self.offer(view, step["text"], error["readings"], error["sure"])
        elif error:
            self.step(step, f"(Refused: {error['message']})", view)
        else:
            made, ticks = answer["history"][-1], ticks_left(view) - ticks_left(answer)
            # The page heads a turn with the move that was made. Talk has no such heading.
            free = made["move"]["kind"] in ("talk", "consult")
            heading = "" if free else f"[{made['label']}. Candles burnt: {ticks}]\n"
            self.step(step | {"played": made["move"]}, heading + self.listen(), answer)

    def offer(self, view, text, offers, sure):
        offers, best = offers[: 1 if sure else BUTTONS], offers[0]
        lead = "Which move do you mean?" if len(offers) > 1 else "Make this move?"
        if sure and is_aloud(best):
            lead = f"{best['label']}: who should hear?"
            aside = {"label": "Aside", "action": best["action"] | {"aside": True}}
            offers = [best | {"label": "Before everyone"}, aside]
        if best["action"]["kind"] == "accuse":
            # The page plays it as a charge, from a sheet that covers the text box.
            lead = "A sheet opens, so press a button."
            offers = [best | {"action": {"kind": "charge", "suspect": best["action"]["suspect"]}}]
        # An unsure reply may be the opposite of the words, which are then not put in its mouth.
        buttons = [
            each | {"action": each["action"] | {"said": text}}
            if sure or each["action"]["kind"] != "reply"
            else each
            for each in offers
        ]
        talk = {"kind": "say", "text": text, "talk": True}
        buttons.append({"label": "No move, I am only talking", "action": talk})
        # An accusation is never called sure, since it always opens its own sheet.
        routine = sure or best["action"]["kind"] == "accuse"
        step = {"text": text, "menu": [each["label"] for each in offers], "sure": routine}
        self.step(step, f"(Not said yet. {lead})\n{numbered(buttons)}", view, buttons)

    def step(self, step, response, view, menu=None):
        blank = {"n": len(json_lines(self.log)), "to": None, "played": None, "menu": None}
        self.record(blank | step | {"response": response}, response, view, menu)

    def record(self, row, shown, view, menu=None):
        second = [] if view["question"] else view["then"]
        fresh = [each for each in view["proposals"] if each["fresh"] and not view["question"]]
        answers = [each[answer] for each in fresh[:1] for answer in ("accept", "refuse")]
        others = [each for each in view["actions"] if each not in answers]
        ways = [way["offer"] | {"warning": way["outlook"]} for way in remedies(view)]
        others = [each for each in others if all(each["label"] != it["label"] for it in ways)]
        buttons = menu or [*answers, *second, *others][:BUTTONS] + half_truth(view) + ways
        if view["getaway"] and not menu:
            buttons = killer.on_show(view)
        if second and not menu:
            row = row | {"then": second[0]["label"]}
        with self.log.open("a", encoding="utf-8") as log:
            log.write(json.dumps(row, ensure_ascii=False) + "\n")
        self.file.write_text(json.dumps(self.kept | {"buttons": buttons}))
        print(shown)
        if view["getaway"]:
            print("" if menu else f"\n{killer.panel(view)}\n{numbered(buttons)}")
        elif view["reveal"]:
            print(f"\nTHE END. {view['reveal']['headline']}\n{view['reveal']['summary']}")
            print(proof(view))
            score = self.http.get(f"{self.path}/score").json()
            print(score.get("share") or f"Score: {score['total']} of {score['most']}.")
        elif view["plea"] and not menu:
            print(f"\n{view['plea']['text']}\n{numbered(buttons)}")
        elif view["showdown"] and not menu:
            waiting = view["showdown"]["defences"][-1]
            print(f"\nThe defence: “{waiting['text']}” {waiting['needs']}")
        elif not menu:
            waits = f" Waiting for you: “{view['question']['text']}”" if view["question"] else ""
            print(f"\nCandles left: {ticks_left(view)}.{waits}{threat(view)}\n{numbered(buttons)}")

    def listen(self):
        """All that has been said since the last time, a line for each caption."""
        after = {"after": self.kept["heard"]} if "heard" in self.kept else {}
        speeches, last = [], None
        for line in self.http.get(f"{self.path}/events", params=after).text.splitlines():
            field, _, value = line.partition(": ")
            if field == "id":
                self.kept["heard"] = value
            elif field == "data" and "speaker" in (said := json.loads(value)):
                if (said["speaker"], said["beat"]) != last:
                    speeches.append(f"{said['name']}{' (aside)' * said['aside']}:")
                speeches[-1] += f" {said['text']}"
                last = said["speaker"], said["beat"]
        return "\n".join(speeches)


def proof(view):
    """The page ticks what was found, and says who was not ruled out."""
    reveal = view["reveal"]
    rivals = " or ".join(who["called"] for who in view["cast"] if who["id"] in reveal["uncleared"])
    verdict = "You proved it." if reveal["proved"] else f"Your notebook had not cleared {rivals}."
    missed = (not all(it["found"] for it in step["evidence"]) for step in reveal["proof"])
    steps = (
        step["text"] + " (You had not found all of this.)" * lacking
        for step, lacking in zip(reveal["proof"], missed, strict=True)
    )
    return "\n  ".join((f"{verdict} The proof:", *steps))


def half_truth(view):
    """The page has it as a link beside the question."""
    dodges = (each for each in view["actions"] if each["action"].get("stance") == "evade")
    return [each for each in dodges if each["action"].get("room")]


def remedies(view):
    """The page has them on the sheet of the case against the player."""
    case = view["threat"] or {"points": [], "remedies": []}
    parts = [view["plea"]] if view["plea"] else [*reversed(case["points"]), case]
    return [] if view["question"] else [way for part in parts for way in part["remedies"]]


def threat(view):
    if not (view["threat"] and view["threat"]["live"]):
        return ""
    case = view["threat"]
    pending = [point for point in case["points"] if point["due_in"] or point["fresh"]]
    news = (f" {it['text']}" + f" (in {it['due_in']})" * bool(it["due_in"]) for it in pending)
    return f"\n{case['summary']} Leads held: {case['leads']}.{''.join(news)}"


def named(words, among):
    for each in among:
        if words.casefold() in f"{each['name']} {each.get('called', '')}".casefold():
            return each["id"]
    sys.exit(f"{words!r} is none of {', '.join(each['name'] for each in among)}.")


def is_held_by_page(offer, view):
    accuses = offer["action"]["kind"] == "accuse"
    return accuses or bool(view["question"] and offer["ticks"])


def is_aloud(offer):
    return offer["action"]["kind"] == "show" and not offer["action"]["aside"]


def ticks_left(view):
    return view["clock"]["ticks_left"]


def numbered(buttons):
    return "\n".join(
        f"  {n}. {each['label']}" + (f" ({each['warning']})" if each.get("warning") else "")
        for n, each in enumerate(buttons, 1)
    )


def briefing(view):
    you, victim = view["you"], view["victim"]
    times = zip(view["times"], view["moments"], strict=True)
    rule = f"who each tell one lie, though {view['crime']['culprit']} tells two"
    return "\n".join(
        (
            f"{view['title'].upper()}. {view['setting']['place']}, {view['setting']['period']}.",
            f"The victim: {victim['name']}, {victim['role']}. {victim['about']}",
            f"You: {you['name']}, {you['role']}. {you['about']}",
            *(killer.briefing(view["getaway"]) if view["getaway"] else ()),
            f"Your grudge: {you['grudge']}",
            f"Your secret: {you['secret']}",
            f"Your cover story: {you['cover']}",
            *(f"  {stop['time']} {stop['text']}" for stop in you["evening"]),
            "The others" + ("" if view["getaway"] else f", {rule}") + ":",
            *(f"  {each['name']}, {each['role']}. {each['about']}" for each in view["cast"]),
            *(f"  {tie['summary']}" for tie in you["ties"]),
            *(f"{room['name']} is next to: {', '.join(room['doors'])}." for room in view["rooms"]),
            f"Times: {'; '.join(f'{time}, {moment}' for time, moment in times)}.",
        )
    )
