"""Fixtures for anything that needs the application. `tests.app.playing` has the verbs."""

import os
import random
import secrets
from contextlib import AsyncExitStack

import httpx
import pytest

from campfire.config import Config
from campfire.services import Services
from campfire.stores.factory import open_documents
from campfire.stores.folder import FolderMedia
from campfire.voice import Voices
from campfire.web.app import create_app
from tests import emulators
from tests.app.playing import App, FakeClock


@pytest.fixture(autouse=True)
def _same_surprises(monkeypatch):
    """A game with no seed is dealt the same on every run, so that no test can fail by chance."""
    monkeypatch.setattr(secrets, "randbits", random.Random(0).getrandbits)


@pytest.fixture
def clock():
    """Stands still until a test sets `.now` or calls `.advance(seconds=...)`."""
    return FakeClock()


@pytest.fixture
async def start_app(tmp_path, clock):
    """Starts the application in this process. Call it twice for two instances on one store.

    Keywords replace parts of `Services`, and `config` is a dictionary of settings.
    """
    async with AsyncExitStack() as stack:

        async def start(config=None, **parts):
            settings = {"data": tmp_path, "rate_limits": False} | (config or {})
            parts.setdefault("clock", clock)
            parts.setdefault("voices", Voices([], FolderMedia(tmp_path / "media"), "", muted=True))
            services = Services(Config(**settings), **parts)
            await stack.enter_async_context(services.running(warm=False))
            transport = httpx.ASGITransport(create_app(services))
            app = App(services, transport)
            stack.push_async_callback(app.close)
            return app

        yield start


@pytest.fixture
async def app(start_app):
    """`.services`, and `.visitor()` for a client with cookies of its own."""
    return await start_app()


@pytest.fixture
def client(app):
    return app.visitor()


def _emulated(emulator):
    try:
        with emulator() as running:
            yield running
    except emulators.Missing as advice:
        (pytest.fail if os.environ.get("CI") else pytest.skip)(str(advice))


@pytest.fixture(scope="session")
def firestore_emulator():
    yield from _emulated(emulators.firestore)


@pytest.fixture(scope="session")
def storage_emulator():
    yield from _emulated(emulators.storage)


@pytest.fixture
def on_firestore(firestore_emulator, monkeypatch):
    """Points this test's applications and servers at an empty Firestore. Gives the environment."""
    env = firestore_emulator.env | {"GOOGLE_CLOUD_PROJECT": f"demo-{secrets.token_hex(6)}"}
    for name, value in env.items():
        monkeypatch.setenv(name, value)
    return env


@pytest.fixture(params=["sqlite", "firestore"])
def each_store(request):
    """Runs a test on both stores. Ask for it before `app`. Gives the environment for a server."""
    return request.getfixturevalue("on_firestore") if request.param == "firestore" else {}


@pytest.fixture
async def documents(each_store, tmp_path):
    """Each store in turn, empty."""
    documents = open_documents(Config(data=tmp_path))
    yield documents
    await documents.close()
