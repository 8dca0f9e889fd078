"""No test may reach a real model, or send a Google client looking for credentials."""

import gc
import os

import pytest
from hypothesis import settings

from tests.stand_ins.gemini import GeminiStandIn

for name in list(os.environ):
    if name.startswith(("CAMPFIRE_", "GOOGLE_", "GEMINI_", "OPENAI_")):
        del os.environ[name]
os.environ["NO_GCE_CHECK"] = "true"

settings.register_profile("seeded", derandomize=True, deadline=None, max_examples=25, database=None)
settings.load_profile("seeded")


# At the default of 700, a seventh of the suite's time goes on collecting garbage.
gc.set_threshold(50_000)


def pytest_collection_finish():
    gc.freeze()


def pytest_collection_modifyitems(items):
    """Slow files go first, so that no worker is left alone with one. They share one browser."""
    items.sort(key=lambda item: item.path.parent.name != "browser")


@pytest.fixture
def gemini():
    with GeminiStandIn() as stand_in:
        yield stand_in
    assert not stand_in.refused
