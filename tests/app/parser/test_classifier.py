import pytest

from campfire.parser import classifier, data
from campfire.parser.classifier import Classifier

FEW = {name: data.intents()[name] for name in ("hint", "listen", "search")}


@pytest.fixture(autouse=True)
def few_examples(monkeypatch):
    monkeypatch.setattr(classifier, "intents", lambda: FEW)


def test_what_was_learned_is_kept_for_the_next_start(tmp_path, monkeypatch):
    first = Classifier(None, tmp_path).odds("hint")
    monkeypatch.delattr(classifier, "_fit")
    assert Classifier(None, tmp_path).odds("hint") == first


def test_a_damaged_cache_is_learned_again(tmp_path):
    first = Classifier(None, tmp_path).odds("hint")
    (kept,) = tmp_path.iterdir()
    kept.write_bytes(kept.read_bytes()[:200])
    assert Classifier(None, tmp_path).odds("hint") == first


def test_it_still_reads_where_nothing_can_be_kept(tmp_path):
    (tmp_path / "file").touch()
    odds = Classifier(None, tmp_path / "file" / "cache").odds("hint")
    assert odds["hint"] > odds["listen"]
    assert sum(odds.values()) == pytest.approx(1)
