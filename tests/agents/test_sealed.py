import pytest

from campfire_agents.memory import Memory
from tests.agents.marked import Audit, audit_game


@pytest.mark.parametrize("seed", [1, 6])
async def test_no_prompt_holds_what_its_audience_has_not_heard(gemini, models, seed):
    audit = Audit()
    await audit_game(gemini, models, seed, audit)
    assert audit.earned > 100
    assert not audit.leaks


async def test_the_markers_would_show_a_memory_that_leaked(gemini, models, monkeypatch):
    class Stop(Exception):
        pass

    class FirstLeak(list):
        def __iadd__(self, leaks):
            if leaks:
                raise Stop
            return self

    monkeypatch.setattr(Memory, "_known_to", lambda self, _: iter(self._moments))
    with pytest.raises(Stop):
        await audit_game(gemini, models, 1, Audit(leaks=FirstLeak()))
