"""What a line is meant to do, whoever and whatever it names.

Kernel ridge regression over the line's words and its embedding, fitted to examples.yaml.
Fitting takes seconds, so the result is kept on disk under a hash of what made it.
"""

import hashlib
import itertools
import logging
import random
import zlib
from collections.abc import Iterator, Sequence
from importlib.resources import files
from pathlib import Path
from tempfile import NamedTemporaryFile
from typing import NamedTuple
from zipfile import BadZipFile

import numpy as np

from campfire.understanding.meaning import MODEL, Meaning, Vector
from campfire.understanding.spelling import STOPS, familiar, stem, words
from campfire.understanding.tokens import Kind, Mention, Token, word_at
from campfire.understanding.vocabulary import examples, vocabulary

log = logging.getLogger(__name__)

_PLACEHOLDERS: dict[str, Kind] = {
    "P": "person",
    "V": "victim",
    "R": "room",
    "I": "item",
    "T": "time",
    "X": "stranger",
}
_STAND_INS: dict[Kind, str] = {
    "person": "john",
    "victim": "the victim",
    "room": "the room",
    "item": "the object",
    "time": "ten o'clock",
    "stranger": "the butler",
}
"""What the embedding model reads in place of a mention."""
_SOURCES = ("examples.yaml", "vocabulary.yaml", "intents.py", "spelling.py")
_BUCKETS = 4096
_RIDGE = 0.3
_SHARPNESS = 10.0
"""Turns the regression's scores into odds."""
_WITH_COURTESIES = 0.3


class _Learned(NamedTuple):
    by_word: Vector
    """A row for each bucket of word features, and a column for each intent."""
    examples: Vector
    """Their embeddings. It has no columns if there is no model."""
    by_example: Vector


class Intents:
    def __init__(self, meaning: Meaning | None, cache: Path) -> None:
        self._meaning = meaning
        self._names = tuple(examples())
        made_from = b"".join((files(__package__) / name).read_bytes() for name in _SOURCES)
        digest = hashlib.sha256(made_from + (MODEL.encode() if meaning else b"")).hexdigest()
        kept = cache / f"intents-{digest[:16]}.npz"
        try:
            with kept.open("rb") as file:
                self._learned = _Learned(**np.load(file))
        except (OSError, ValueError, EOFError, BadZipFile):
            log.info("Learning to read questions. This is done once.")
            self._learned = self._fit()
            _keep(self._learned, kept)

    def odds(self, line: Sequence[Token]) -> dict[str, float]:
        """How likely each intent is. They add up to one."""
        by_word, known, by_example = self._learned
        worded = _worded(line)
        used = worded.nonzero()
        embedded = self._meaning.of(_readable(line)) if self._meaning else np.zeros(0, np.float32)
        # Products this small are slower for being shared among BLAS's threads.
        nearness = _nearness(np.einsum("ij,j", known, embedded))
        scores = worded[used] @ by_word[used] + np.einsum("i,ij", nearness, by_example)
        odds = np.exp(_SHARPNESS * scores)
        return dict(zip(self._names, (odds / odds.sum()).tolist(), strict=True))

    def _fit(self) -> _Learned:
        intents, lines = zip(*_lessons(), strict=True)
        embedded = np.zeros((len(lines), 0), np.float32)
        if self._meaning:
            embedded = self._meaning.of_many([_readable(line) for line in lines])
        worded = np.array([_worded(line) for line in lines])
        alike = worded @ worded.T
        alike += _nearness(embedded @ embedded.T)
        alike[np.diag_indices_from(alike)] += _RIDGE
        wanted = np.equal.outer(intents, self._names).astype(np.float32)
        weights = np.linalg.solve(alike, wanted).astype(np.float32)
        return _Learned(worded.T @ weights, embedded, weights)


def _readable(line: Sequence[Token]) -> str:
    return " ".join(t if isinstance(t, str) else _STAND_INS[t.kind] for t in line if t not in STOPS)


def _nearness(cosines: Vector) -> Vector:
    """Squared, so that a close example counts for much more than many distant ones."""
    return 2 * np.square(cosines)


def _worded(line: Sequence[Token]) -> Vector:
    vector = np.zeros(_BUCKETS, np.float32)
    for feature, weight in _word_features(line):
        vector[zlib.crc32(feature.encode()) % _BUCKETS] = weight
    return vector / np.linalg.norm(vector)


def _word_features(line: Sequence[Token]) -> Iterator[tuple[str, float]]:
    spoken = [token for token in line if token not in STOPS]
    stems = [_feature(word_at(spoken, n)) for n in range(len(spoken))]
    kinds = sorted({token.kind for token in line if isinstance(token, Mention)})
    yield from ((word, 1.0) for word in stems)
    yield from ((f"{a} {b}", 0.8) for a, b in itertools.pairwise(["^", *stems, "$"]))
    yield from ((f"{a} _ {b}", 0.4) for a, b in zip(stems, stems[2:], strict=False))
    denied = stems[stems.index("not") + 1 :][:4] if "not" in stems else []
    yield from ((f"not {word}", 0.7) for word in denied)
    yield f"names {kinds}", 1.3


def _feature(word: str) -> str:
    if word.startswith("<"):
        return word
    return stem(word) if word in familiar() or stem(word) in familiar() else "<other>"


def _lessons() -> Iterator[tuple[str, list[Token]]]:
    lot, known = random.Random(0), vocabulary()
    for intent, phrasings in examples().items():
        for phrasing in phrasings:
            parts = [phrasing]
            if len(phrasing.split()) > 3 and lot.random() < _WITH_COURTESIES:
                before, after = lot.choice(known.before), lot.choice(known.after)
                parts = lot.choice([[before, *parts], [before, *parts, after], [*parts, after]])
            yield intent, _line(" ".join(parts))


def _line(phrasing: str) -> list[Token]:
    line: list[Token] = []
    for part in phrasing.replace(",", " ").replace(".", " ").split():
        if part in _PLACEHOLDERS:
            line.append(Mention(_PLACEHOLDERS[part]))
        else:
            line += [part] if part == "'s" else words(part)
    return line


def _keep(learned: _Learned, path: Path) -> None:
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        # Two servers may start together, and neither must read half a file.
        with NamedTemporaryFile(dir=path.parent, delete=False) as file:
            np.savez(file, allow_pickle=False, **learned._asdict())
        # The server may run as another user than the one who built its image.
        Path(file.name).chmod(0o644)
        Path(file.name).replace(path)
    except OSError as error:
        log.warning("The reader will have to learn its examples at every start: %s", error)
