"""What a line is meant to do, whoever and whatever it names.

A linear model over the line's words and its embedding, fitted to examples.yaml by ridge
regression. Fitting takes seconds, so the weights are kept on disk under a hash of what made them.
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
_BUCKETS = 8192
_RIDGE = 0.3
_SHARPNESS = 9.0
"""Turns the regression's scores into odds."""
_EMBEDDING_WEIGHT = 1.0
_WITH_COURTESIES = 0.35


class Intents:
    def __init__(self, meaning: Meaning | None, cache: Path) -> None:
        self._meaning = meaning
        self._names = tuple(examples())
        made_from = b"".join((files(__package__) / name).read_bytes() for name in _SOURCES)
        digest = hashlib.sha256(made_from + (MODEL.encode() if meaning else b"")).hexdigest()
        kept = cache / f"intents-{digest[:16]}.npy"
        try:
            self._weights: Vector = np.load(kept)
        except (OSError, ValueError, EOFError):
            self._weights = self._fit()
            _keep(self._weights, kept)

    def odds(self, line: Sequence[Token]) -> dict[str, float]:
        """How likely each intent is. They add up to one."""
        odds = np.exp(_SHARPNESS * (self._features(line) @ self._weights))
        return dict(zip(self._names, (odds / odds.sum()).tolist(), strict=True))

    def _features(self, line: Sequence[Token]) -> Vector:
        vector = np.zeros(_BUCKETS, np.float32)
        for feature, weight in _word_features(line):
            vector[zlib.crc32(feature.encode()) % _BUCKETS] = weight
        vector /= np.linalg.norm(vector)
        if self._meaning is None:
            return vector
        said = (t if isinstance(t, str) else _STAND_INS[t.kind] for t in line if t not in STOPS)
        return np.concatenate([vector, _EMBEDDING_WEIGHT * self._meaning.of(" ".join(said))])

    def _fit(self) -> Vector:
        lessons = list(_lessons())
        seen = np.empty((len(lessons), len(self._features([]))), np.float32)
        wanted = np.zeros((len(lessons), len(self._names)), np.float32)
        for row, (intent, line) in enumerate(lessons):
            seen[row] = self._features(line)
            wanted[row, self._names.index(intent)] = 1
        # There are fewer examples than features, so the dual form is the smaller one to solve.
        alike = seen @ seen.T
        alike[np.diag_indices_from(alike)] += _RIDGE
        weights: Vector = seen.T @ np.linalg.solve(alike, wanted)
        return weights


def _word_features(line: Sequence[Token]) -> Iterator[tuple[str, float]]:
    spoken = [token for token in line if token not in STOPS]
    stems = [_feature(word_at(spoken, n)) for n in range(len(spoken))]
    kinds = sorted({token.kind for token in line if isinstance(token, Mention)})
    yield from ((word, 1.0) for word in stems)
    yield from ((f"{a} {b}", 0.8) for a, b in itertools.pairwise(["^", *stems, "$"]))
    yield from ((f"{a} _ {b}", 0.4) for a, b in zip(stems, stems[2:], strict=False))
    yield f"names {kinds}", 1.3


def _feature(word: str) -> str:
    if word.startswith("<"):
        return word
    return stem(word) if word in familiar() or stem(word) in familiar() else "<other>"


def _lessons() -> Iterator[tuple[str, list[Token]]]:
    lot, known = random.Random(0), vocabulary()
    for intent, phrasings in examples().items():
        for phrasing in phrasings:
            yield intent, _line(phrasing)
            if len(phrasing.split()) > 2 and lot.random() < _WITH_COURTESIES:
                before, after = lot.choice(known.before), lot.choice(known.after)
                padded = (
                    f"{before} {phrasing}",
                    f"{before} {phrasing} {after}",
                    f"{phrasing} {after}",
                )
                yield intent, _line(lot.choice(padded))


def _line(phrasing: str) -> list[Token]:
    line: list[Token] = []
    for part in phrasing.replace(",", " ").replace(".", " ").split():
        if part in _PLACEHOLDERS:
            line.append(Mention(_PLACEHOLDERS[part]))
        else:
            line += [part] if part == "'s" else words(part)
    return line


def _keep(weights: Vector, path: Path) -> None:
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        # Two servers may start together, and neither must read half a file.
        with NamedTemporaryFile(dir=path.parent, delete=False) as file:
            np.save(file, weights)
        Path(file.name).replace(path)
    except OSError as error:
        log.warning("The reader will have to learn its examples at every start: %s", error)
