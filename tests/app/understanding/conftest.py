import pytest

from campfire.understanding.reader import UnderstandingSettings, load
from campfire_engine.legality import is_legal
from campfire_engine.view import view
from campfire_engine.view.notebook import words_for


@pytest.fixture(params=["model", "words"])
def mode(request):
    return request.param


@pytest.fixture
def read(mode):
    """Reads a line in a game, with and without the model, keeping the moves that are legal."""
    ranker, notice = load(UnderstandingSettings(understanding=mode))
    if notice:
        pytest.skip("The embedding model cannot be downloaded.")

    def read(game, text, to=None):
        reading = ranker.read(text, to, view(game), game.case.stage, words_for(game))
        legal = tuple(move for move in reading.moves if is_legal(game, move))
        return type(reading)(legal, reading.sure, reading.talk)

    return read
