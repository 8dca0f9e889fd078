"""Ids made up at random would never get past a 404, so schemathesis is given real ones.

Every request goes to a game, a party or a draft that exists. Most also get its true turn and
names, and so reach the rules; the rest keep what was made up.
"""

import atexit
import os
import random
from collections import Counter, defaultdict

import httpx
import schemathesis

from tests.app.playing import hastiest

MENDED = 0.7
CURATOR = {"Authorization": f"Bearer {os.environ['CAMPFIRE_CURATOR_TOKEN']}"}
CASE, PARTY_CASE = "goodnight-pockets", "the-liars-supper"
"""Two, since the studio's may be booked for a day, and so withheld."""
lot = random.Random(1)
player = httpx.Client(base_url=os.environ["FUZZED_URL"], timeout=60, headers=CURATOR)
kept = {}
answered = defaultdict(Counter)


def ask(method, address, **request):
    return player.request(method, address, **request).raise_for_status().json()


def standing(route, order=None, key="id"):
    """The view of something that is neither over nor deleted, made afresh if need be."""
    name = route, str(order)
    view = player.get(f"{route}/{kept.get(name, 'none')}").json()
    if key not in view or view.get("status") == "over":
        view = ask("POST", route, json=order or {})
        kept[name] = view[key]
    return view


def finished():
    if player.get(f"/api/games/{kept.get('over', 'none')}").is_error:
        view = ask("POST", "/api/games", json={})
        while view["status"] == "playing":
            action = {"turn": view["turn"], **hastiest(view)}
            view = ask("POST", f"/api/games/{view['id']}/actions", json=action)
        kept["over"] = view["id"]
    return kept["over"]


def ids(view, *keys):
    return [it["id"] for key in keys for it in view[key]]


def move_on(address, view):
    """Now and then, so that every phase is met."""
    if view["actions"] and lot.random() < 0.15:
        return player.post(address, json=view["actions"][0]["action"]).is_success
    return False


def mystery(path):
    route = "/api/watch" if path.startswith("/api/watch") else "/api/games"
    seats = ("suspect", "inspector", "killer") if path.endswith("/actions") else ("suspect",)
    view = standing(route, {"seat": lot.choice(seats)})
    over = path.endswith(("/score", "/invitation"))
    people, rooms, notes = (ids(view, key) for key in ("cast", "rooms", "notebook"))
    known = {
        "game_id": [finished() if over else view["id"]],
        "turn": [view["turn"]],
        "room": rooms,
        "subject": people + rooms,
        "time": view["times"],
        "entries": [[it] for it in notes],
        "event": [f"{view['turn']}.1"],
    }
    known |= dict.fromkeys(("to", "suspect", "person"), people)
    return known | dict.fromkeys(("entry", "against", "how", "why"), notes)


def mafia(path):
    view = standing("/api/mafia")
    if move_on(f"/api/mafia/{view['id']}/actions", view):
        view = standing("/api/mafia")
    known = {"game_id": [view["id"]], "turn": [view["turn"]]}
    return known | dict.fromkeys(("target", "other", "about"), ids(view, "players"))


def party(path):
    """The player is its television and its one guest."""
    code = standing("/api/parties", {"case": PARTY_CASE}, "code")["code"]
    room = f"/api/parties/{code}"
    view = ask("POST", f"{room}/players", json={"name": "Asha"})
    television = ask("GET", room, params={"screen": "television"})
    if move_on(f"{room}/actions?screen=television", television):
        view = ask("GET", room)
    people, rooms, cards = (ids(view, key) for key in ("cast", "rooms", "cards"))
    return dict.fromkeys(("to", "suspect"), people) | {
        "code": [code],
        "name": ["Asha"],
        "turn": [view["turn"]],
        "spoken": [view["spoken"]] if path.endswith("/actions") else [],
        "room": rooms,
        "subject": people + rooms,
        "choice": people + cards,
        "time": ids(view, "hours"),
        **dict.fromkeys(("entry", "find"), cards),
    }


def studio(path):
    template = lot.choice(("marks", "evening", "catch"))
    draft = standing("/api/studio/drafts", {"source": "template", "value": template})
    if template not in kept:
        kept[template] = (
            draft["text"],
            ask("POST", "/api/studio/cards", json={"text": draft["text"]}),
        )
    text, cards = kept[template]
    return {
        "id": [draft["id"] if "/drafts/" in path else CASE],
        "version": [draft["version"]],
        "text": [text],
        "path": list(paths_in(cards["values"])),
        "token": [os.environ["CAMPFIRE_CURATOR_TOKEN"]],
        "number": [1],
        "case": [CASE],
        **dict.fromkeys(("day", "first"), (ask("GET", "/api/daily")["date"], "2040-01-01")),
    }


def paths_in(value, path=()):
    if isinstance(value, dict | list):
        for step, part in value.items() if isinstance(value, dict) else enumerate(value):
            yield [*path, step]
            yield from paths_in(part, (*path, step))


def real(path):
    """What each parameter, and each field of a body, could truly be."""
    match path.split("/")[2:]:
        case ["mafia", *_]:
            return mafia(path)
        case ["parties", *_]:
            return party(path)
        case ["studio", *_]:
            return studio(path)
        case ["boards", *_]:
            return {"code": [standing("/api/boards", key="code")["code"]]}
        case ["invitations", *_]:
            return {"code": [ask("POST", f"/api/games/{finished()}/invitation")["code"]]}
        case ["player", "recovery"]:
            return {"code": [ask("POST", "/api/player/code")["code"]]}
        case ["messages", _]:
            return {"language": ["en", "hi"]}
        case _:
            return mystery(path)


def mended(made_up, known):
    if isinstance(made_up, list):
        return [mended(each, known) for each in made_up]
    if not isinstance(made_up, dict):
        return made_up
    return {
        name: lot.choice(known[name]) if known.get(name) else mended(value, known)
        for name, value in made_up.items()
    }


@schemathesis.hook
def before_call(context, case, kwargs):
    known = real(case.path)
    if lot.random() < MENDED:
        case.body, case.query = mended(case.body, known), mended(dict(case.query or {}), known)
    if lot.random() < 0.9:
        case.path_parameters = mended(dict(case.path_parameters or {}), known)
    if case.path.startswith("/api/parties") and case.path.endswith(("/events", "/speech")):
        case.query = {**(case.query or {}), "lasting": 0}
    case.headers = {**(case.headers or {}), **CURATOR}
    case.cookies = dict(player.cookies)


@schemathesis.hook
def after_call(context, case, response):
    if case.method.upper() == case.operation.method.upper():
        answered[case.operation.label][response.status_code] += 1


@atexit.register
def report():
    for operation, statuses in sorted(answered.items()):
        print(f"{operation}: {', '.join(f'{n} × {it}' for it, n in sorted(statuses.items()))}")
    reached = sum(min(statuses) < 300 for statuses in answered.values())
    print(f"{reached} of {len(answered)} operations succeeded at least once")
