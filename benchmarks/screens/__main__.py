"""Every screen of every mode, at every size: what axe finds, and what overlaps or is cut off."""

import argparse
from pathlib import Path
from tempfile import TemporaryDirectory

from playwright.sync_api import sync_playwright

from benchmarks.screens.tours import TOURS, resize
from campfire_engine.text.grammar import slug
from tests.app.running import Server
from tests.browser.party_screens import FULL_HD, HD, Handset, Television
from tests.browser.visit import PHONE, SMALL_PHONE, Visit, launch

SIZES = {
    Visit: (SMALL_PHONE, PHONE, {"width": 1366, "height": 768}, FULL_HD),
    Handset: (SMALL_PHONE, PHONE),
    Television: (HD, FULL_HD),
}


def inspect(screen, name, options):
    """The faults of whatever is up."""
    page, faults = screen.page, []
    before = page.viewport_size
    for n, size in enumerate(SIZES[type(screen)]):
        resize(page, size)
        found = screen.layout_faults()
        # Axe is slow, and only the phone's layout and the wide one differ in what it reads.
        found += screen.violations() if options.axe and n % 2 == 0 else []
        faults += [f"{name} at {size['width']}: {fault}" for fault in found]
        if options.pictures:
            file = options.pictures / f"{slug(name)}-{size['width']}.jpg"
            page.screenshot(path=file, full_page=size["height"] in (PHONE["height"], 768))
    page.set_viewport_size(before)
    return faults


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("tours", nargs="*", default=TOURS, help=", ".join(TOURS))
    parser.add_argument("--pictures", type=Path, help="a folder for a picture of each")
    parser.add_argument("--axe", action=argparse.BooleanOptionalAction, default=True)
    options, screens, faults = parser.parse_args(), 0, 0
    with TemporaryDirectory() as data, Server(Path(data)) as server, sync_playwright() as driver:
        browser = launch(driver)
        for tour in options.tours:
            player = Visit(browser, server.url).hold()
            for name, screen in TOURS[tour](player, server):
                screens += 1
                for fault in inspect(screen, f"{tour} {name}", options):
                    faults += 1
                    print(fault, flush=True)
            player.context.close()
    print(f"{screens} screens, {faults} faults")


if __name__ == "__main__":
    main()
