"""Remakes the README's pictures, in docs/pictures, from the game as it is.

Name some to remake only those.
"""

import sys
from io import BytesIO
from pathlib import Path
from tempfile import TemporaryDirectory

from PIL import Image
from playwright.sync_api import sync_playwright

from benchmarks.screens.tours import TOURS, resize
from tests.app.running import Server
from tests.browser.visit import PHONE, Visit, launch

FOLDER = Path(__file__).parents[2] / "docs" / "pictures"
WIDE = {"width": 1600, "height": 900}
PICTURES = {
    "scene": [("solo", "scene", WIDE)],
    "deduction": [("proof", "insight", WIDE)],
    "party": [("party", "tv questions objection", WIDE), ("party", "phone questions", PHONE)],
    "phones": [
        ("front", "newcomer", PHONE),
        ("killer", "dossier", PHONE),
        ("proof", "showdown", PHONE),
        ("killer", "ending", PHONE),
    ],
}
"""Each is some screens side by side: a tour, the name of one of its screens, and a size."""
HEIGHT, GAP = 640, 12


def take(browser, server, pictures):
    wanted = {(tour, name): size for row in pictures.values() for tour, name, size in row}
    taken = {}
    for tour in dict.fromkeys(tour for tour, _ in wanted):
        player = Visit(browser, server.url).hold()
        for name, screen in TOURS[tour](player, server):
            if size := wanted.pop((tour, name), None):
                before = screen.page.viewport_size
                resize(screen.page, size)
                taken[tour, name] = Image.open(BytesIO(screen.page.screenshot()))
                resize(screen.page, before)
            if all(other != tour for other, _ in wanted):
                break
        player.context.close()
    return taken


def side_by_side(screens):
    screens = [it.resize((it.width * HEIGHT // it.height, HEIGHT)) for it in screens]
    row = Image.new("RGB", (sum(it.width + GAP for it in screens) - GAP, HEIGHT), "#3a1c15")
    left = 0
    for screen in screens:
        row.paste(screen, (left, 0))
        left += screen.width + GAP
    return row


def main():
    pictures = {name: PICTURES[name] for name in sys.argv[1:] or PICTURES}
    with TemporaryDirectory() as data, Server(Path(data)) as server, sync_playwright() as driver:
        taken = take(launch(driver), server, pictures)
    FOLDER.mkdir(exist_ok=True)
    for picture, row in pictures.items():
        screens = [taken[tour, name] for tour, name, _ in row]
        side_by_side(screens).save(FOLDER / f"{picture}.jpg", quality=80, optimize=True)


if __name__ == "__main__":
    main()
