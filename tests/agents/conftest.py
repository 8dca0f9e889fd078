import pytest

from tests.stand_ins.gemini import GeminiStandIn


@pytest.fixture
def gemini():
    with GeminiStandIn() as stand_in:
        yield stand_in
    assert not stand_in.refused


@pytest.fixture
def models(gemini):
    # A busy machine must not be taken for a slow model.
    return gemini.models(beat_deadline=30)
