"""One guest's phone, in a terminal. It shows what the page does, in the page's own words."""

import json
import sys
import time
from pathlib import Path

import httpx

USAGE = """python -m benchmarks.blind_party.phone FOLDER NAME COMMAND

  join             take a seat
  tap N            press button N
  type WORDS       type a question to the suspects
  theory A B       put two cards, by their letters, to the room
  shout WORDS      say something to your friends on the sofa
  wait             watch the television until there is something to do
  cards | suspects | envelope    the phone's other tabs
"""
PATIENCE = 45
LETTERS = [first + second for first in ("", "A", "B") for second in "ABCDEFGHIJKLMNOPQRSTUVWXYZ"]


class Phone:
    def __init__(self, folder, name):
        self.name, self.log, self.file = name, folder / "room.log", folder / f"{name}.json"
        room = json.loads((folder / "room.json").read_text())
        self.kept = json.loads(self.file.read_text()) if self.file.exists() else {"read": 0}
        self.http = httpx.Client(base_url=room["url"], cookies=self.kept.get("cookies"), timeout=60)
        self.path = f"/api/parties/{room['code']}"
        self.words = self.http.get("/api/messages/en").json()["messages"]

    def say(self, id, **values):
        print(self.words[id].format(**values))

    def see(self):
        return self.http.get(self.path).json()

    def post(self, part, body):
        """Whether it was taken."""
        answer = self.http.post(self.path + part, json=body).json()
        if error := answer.get("error"):
            print(f"PHONE: {error['message']}")
            self.buttons(error.get("readings", ()))
        return not (error and error.get("readings"))

    def buttons(self, offers):
        self.kept["buttons"] = [offer["action"] for offer in offers]
        for n, offer in enumerate(offers, 1):
            print(f"  {n}. {offer['label']}" + f" - {offer['detail']}" * bool(offer["detail"]))

    def watch(self):
        ends = time.monotonic() + PATIENCE
        while time.monotonic() < ends:
            time.sleep(1)
            view = self.see()
            if view["status"] == "over" or (not view["telling"] and self.wanted(view)):
                break
        time.sleep(view["status"] == "over")
        text = self.log.read_text()
        print(text[self.kept["read"] :].replace("\n\n", "\n").strip() or "(The room is quiet.)")
        self.kept["read"] = len(text)
        self.play_tab(view)

    def wanted(self, view):
        return next(guest for guest in view["guests"] if guest["name"] == self.name)["awaited"]

    def play_tab(self, view):
        you, names = view["you"], {guest["id"]: guest["name"] for guest in view["guests"]}
        cards = {card["id"]: card for card in view["cards"]}
        print(f"\n--- YOUR PHONE: {self.words['phase-' + view['phase']]} ---")
        if reveal := view["reveal"]:
            print(reveal["front_page"]["headline"], reveal["front_page"]["story"], sep="\n")
            return
        if you["role"] and not self.kept.get("opened"):
            self.kept["opened"] = True
            print(view["setting"]["blurb"])
            print(*(f"  {who['called']}, {who['role']}" for who in view["cast"]), sep="\n")
            self.envelope(view)
        if poll := you["poll"]:
            self.say(f"poll-{poll}")
            self.say(f"poll-{poll}-help")
            shown = {"theory": view["spotlight"] and view["spotlight"]["cards"]}.get(poll, ())
            shown = view["showdown"]["hand"] if poll == "defence" else shown
            for card in shown:
                print(f"  [{cards[card]['title']}] {cards[card]['text']}")
        elif you["search"]:
            self.say("phone-carry-help" if you["search"]["finds"] else "phone-empty")
            for card in (card for card in you["search"]["finds"] if card["stamp"]):
                print(f"  ({card['title']} is stamped {card['stamp']})")
        elif you["searches"]:
            self.say("phone-search-help")
            self.say("phone-search-left", count=you["searches"])
            for room in (room for room in view["rooms"] if room["word"] or room["searchers"]):
                word = room["word"] and self.words[f"page-{room['word']}"]
                there = "".join(f"; {names[it]} went here" for it in room["searchers"])
                print(f"  ({room['name']}: {word or 'not yet reported on'}{there})")
        elif view["phase"] == "questions":
            self.say(
                "phone-ask-left",
                count=next(it["questions"] for it in view["guests"] if it["id"] == you["id"]),
            )
            self.say("phone-objection-help")
            print(f"Text box: {self.words['phone-type']}. Button: {self.words['phone-theory']}.")
        if not self.wanted(view):
            self.say("phone-waiting", names=[it["name"] for it in view["guests"] if it["awaited"]])
        self.buttons([it for it in view["actions"] if it["action"]["kind"] != "next"])

    def envelope(self, view):
        you, cast = view["you"], {who["id"]: who["called"] for who in view["cast"]}
        self.say(f"phone-role-{you['role']}")
        self.say(f"phone-role-{you['role']}-help", culprit=cast.get(you["culprit"]))
        for step in (1, 2, 3):
            self.say(f"phone-how-{step}")
        print(*(deed["text"] for deed in you["deeds"]), sep="\n")

    def cards(self, view):
        self.say("phone-theory-help")
        self.kept["cards"] = [card["id"] for card in view["cards"]]
        for letter, card in zip(LETTERS, view["cards"], strict=False):
            marks = [self.words["phone-nagging"]] * card["nagging"]
            marks += [card["stamp"]] * bool(card["stamp"])
            print(f"  {letter}. {card['title']}: {card['text']}", *(f"<{it}>" for it in marks))
        for card in view["you"]["seen"]:
            print(f"  ({self.words['phone-own-finds']}) {card['title']}: {card['text']}")

    def suspects(self, view):
        hours = [it["label"] for it in view["hours"] if it["id"] in view["open_hours"]]
        self.say("tv-hours", hours=" or ".join(hours))
        for who in view["cast"]:
            lies = who["lies"] and self.words[f"page-lies-{min(who['lies'], 2)}"]
            out = who["ruled_out"] and f"{self.words['page-ruled-out']}: {who['ruled_out']}"
            print(
                f"  {who['called']}, {who['role']}",
                *filter(None, (who["story"], lies, who["lied_about"], out)),
                sep=" | ",
            )

    def run(self, command, words):
        moved = True
        match command:
            case "cards" | "suspects" | "envelope":
                getattr(self, command)(self.see())
                moved = False
            case "join":
                self.post("/players", {"name": self.name})
            case "tap":
                moved = self.post("/actions", self.kept["buttons"][int(words[0]) - 1])
            case "type":
                question = {"kind": "say", "text": " ".join(words), "turn": self.see()["turn"]}
                moved = self.post("/actions", question)
            case "theory":
                pair = [self.kept["cards"][LETTERS.index(it.upper())] for it in words]
                self.post("/actions", {"kind": "theory", "cards": pair, "turn": self.see()["turn"]})
            case "shout":
                with self.log.open("a") as room:
                    room.write(f"\n[SOFA] {self.name}: {' '.join(words)}\n")
                moved = False
        if moved:
            self.watch()
        self.file.write_text(json.dumps(self.kept | {"cookies": dict(self.http.cookies)}))


if __name__ == "__main__":
    if len(sys.argv) < 4:
        raise SystemExit(USAGE)
    Phone(Path(sys.argv[1]), sys.argv[2]).run(sys.argv[3], sys.argv[4:])
