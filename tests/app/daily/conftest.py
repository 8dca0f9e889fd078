import pytest


@pytest.fixture(autouse=True)
def _same_cases_every_run(monkeypatch):
    monkeypatch.setenv("CAMPFIRE_SECRET", "the tests' own secret")
