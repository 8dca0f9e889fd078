import pytest
from playwright.sync_api import expect, sync_playwright

from tests.app.running import Server
from tests.browser.visit import Visit, launch

expect.set_options(timeout=20_000)


@pytest.fixture(scope="session")
def site(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("site")) as server:
        yield server


# Playwright keeps an event loop running, which must be gone before any async test starts.
@pytest.fixture(scope="module")
def browser():
    with sync_playwright() as playwright:
        yield launch(playwright)


@pytest.fixture
def visit(browser, site):
    """Opens browsers. In none may a script fail, or a request go to another host."""
    visits = []

    def arrive(**options):
        visits.append(Visit(browser, site.url, **options))
        return visits[-1]

    yield arrive
    for each in visits:
        each.page.unroute_all(behavior="ignoreErrors")
        each.context.close()
        assert each.faults == []
        assert [sent.url for sent in each.requests if not sent.url.startswith(f"{site.url}/")] == []
