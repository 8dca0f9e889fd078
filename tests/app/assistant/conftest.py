import pytest

from tests.app.assistant.listening import Listener


@pytest.fixture
def you(app):
    return Listener(app.services)
