"""The odds of each intent for a masked clause, by a linear model over its words and embedding.

scikit-learn fits the model, once. The weights are then kept on disk, under a hash of what made
them, so that a later start neither learns nor loads scikit-learn.
"""

import hashlib
import logging
import random
from collections.abc import Callable, Iterable, Iterator
from importlib.resources import files
from importlib.resources.abc import Traversable
from itertools import pairwise
from pathlib import Path
from tempfile import NamedTemporaryFile
from typing import NamedTuple
from zipfile import BadZipFile

import numpy as np
from numpy.typing import NDArray

from campfire.parser.data import intents, sources, vocabulary
from campfire.parser.embedding import MODEL, Embedder, Vector
from campfire.parser.line import is_a_question
from campfire.parser.spelling import STOPS, stem, words

log = logging.getLogger(__name__)

Odds = dict[str, float]
"""For each intent, likeliest first. They add up to one."""
Lesson = tuple[str, int, str]
"""An intent, the number of one of its examples, and a variant of that as masked text."""

_STAND_INS = {
    "P": "john",
    "V": "the victim",
    "R": "the room",
    "I": "the object",
    "T": "ten o'clock",
    "X": "the butler",
}
"""What the embedding model reads in place of a mention."""
_MADE_WITH = ("vocabulary.yaml", "classifier.py", "spelling.py", "line.py")
_MOST_VARIANTS = 12
"""Of one example's alternatives, but for any that has a word which the others lack."""
_WITH_COURTESIES = 0.25
_AXES = 64


class _Weights(NamedTuple):
    intents: NDArray[np.str_]
    features: NDArray[np.str_]
    matrix: Vector
    """A column for each intent. A row for each feature, then for the embedding, then the bias."""


class Syllabus(NamedTuple):
    """What a classifier is to learn."""

    name: str
    sources: Iterable[Traversable]
    """The files that its lessons are made from. If one changes, they are learned again."""
    lessons: Callable[[], Iterable[Lesson]]
    features: Callable[[str], dict[str, float]]


class Classifier:
    def __init__(
        self, embedder: Embedder | None, cache: Path, syllabus: Syllabus | None = None
    ) -> None:
        """With no `syllabus`, it learns the mystery's intents."""
        self.embedder = embedder
        syllabus = syllabus or Syllabus("intents", sources(), _lessons, _features)
        code = (files(__package__) / name for name in _MADE_WITH)
        made_from = b"".join(file.read_bytes() for file in (*syllabus.sources, *code))
        digest = hashlib.sha256(made_from + (MODEL.encode() if embedder else b"")).hexdigest()
        kept = cache / f"{syllabus.name}-{digest[:16]}.npz"
        try:
            with kept.open("rb") as file:
                weights = _Weights(**np.load(file))
        except (OSError, ValueError, EOFError, BadZipFile):
            log.info("Learning to read typed lines (%s). This is done once.", syllabus.name)
            weights = _fit(embedder, syllabus)
            _keep(weights, kept)
        self._intents: list[str] = weights.intents.tolist()
        self._rows = {feature: row for row, feature in enumerate(weights.features.tolist())}
        self._matrix = weights.matrix
        self._features = syllabus.features

    def odds(self, text: str) -> Odds:
        found = self._features(text)
        known = {self._rows[f]: value for f, value in found.items() if f in self._rows}
        scores = np.array([*known.values(), 1]) @ self._matrix[[*known, -1]]
        if self.embedder:
            # Products this small are slower for being shared among BLAS's threads.
            by_meaning = self._matrix[len(self._rows) : -1]
            scores += np.einsum("i,ij", self.embedder.of(_readable(text)), by_meaning)
        odds = np.exp(scores - scores.max())
        return {self._intents[n]: float(odds[n] / odds.sum()) for n in np.argsort(-odds)}


def _fit(embedder: Embedder | None, syllabus: Syllabus) -> _Weights:
    from scipy.sparse import hstack
    from sklearn.calibration import CalibratedClassifierCV
    from sklearn.decomposition import TruncatedSVD
    from sklearn.feature_extraction import DictVectorizer
    from sklearn.svm import LinearSVC

    labels, examples, texts = zip(*syllabus.lessons(), strict=True)
    vectorizer = DictVectorizer()
    worded = vectorizer.fit_transform(map(syllabus.features, texts))
    embedded, axes = np.zeros((len(texts), 0)), np.zeros((0, 0))
    if embedder:
        # A few of its axes serve as well as all of them, and are learned three times as fast.
        svd = TruncatedSVD(_AXES, random_state=0)
        embedded = svd.fit_transform(embedder.of_many([_readable(text) for text in texts]))
        axes = svd.components_
    inputs = hstack([worded, embedded], "csr")
    # The solver takes no wider indices.
    inputs.indices, inputs.indptr = inputs.indices.astype("int32"), inputs.indptr.astype("int32")
    # Odds are calibrated on examples of which no variant was learned from.
    unseen = np.array(examples) % 6 == 5
    split = [(np.flatnonzero(~unseen), np.flatnonzero(unseen))]
    svm = LinearSVC(C=1, tol=0.1, dual=True, random_state=0)
    calibrated = CalibratedClassifierCV(svm, method="temperature", cv=split).fit(inputs, labels)
    sharpness = calibrated.calibrated_classifiers_[0].calibrators[0].beta_
    svm.fit(inputs, labels)
    features = np.array(vectorizer.feature_names_)
    by_word, by_axis = np.split(svm.coef_.T, [len(features)])
    matrix = sharpness * np.vstack([by_word, *(axes.T @ by_axis), svm.intercept_])
    return _Weights(np.array(svm.classes_, str), features, matrix.astype(np.float32))


def _lessons() -> Iterator[Lesson]:
    known = vocabulary()
    for name, intent in intents().items():
        for number, variants in enumerate(intent.phrasings()):
            # Seeded by the example, so that a new one changes no other.
            rng = random.Random(variants[0])
            seen: set[str] = set()
            for taken, text in enumerate(rng.sample(variants, len(variants))):
                if taken >= _MOST_VARIANTS and seen.issuperset(text.split()):
                    continue
                seen.update(text.split())
                if len(text.split()) > 3 and rng.random() < _WITH_COURTESIES:
                    before, after = rng.choice(known.before), rng.choice(known.after)
                    text = rng.choice([f"{before}, {text}", f"{text}, {after}"])
                parts = text.replace(",", " ,").replace(".", " .").replace("?", " ?").split()
                spelled = ([p] if p in (*_STAND_INS, "'s") else words(p) for p in parts)
                yield name, number, " ".join(word for part in spelled for word in part)


def _features(text: str) -> dict[str, float]:
    """Words, pairs and triples of them, and which are denied, scaled to a length of one."""
    stems = [word if word in _STAND_INS else stem(word) for word in text.split()]
    spoken = [word for word in stems if word not in STOPS]
    found = {*spoken, *(f"{a} {b}" for a, b in pairwise(["^", *spoken, "$"]))}
    found |= {f"{a} _ {b}" for a, b in zip(spoken, spoken[2:], strict=False)}
    denied = False
    for word in stems:
        found |= {f"denied {word}"} if denied else set()
        denied = word not in (*STOPS, "but") and denied != (word in ("not", "no", "never"))
    found |= {f"names {sorted(_STAND_INS.keys() & spoken)}", f"asks {is_a_question(text)}"}
    return dict.fromkeys(sorted(found), len(found) ** -0.5)


def _readable(text: str) -> str:
    return " ".join(_STAND_INS.get(word, word) for word in text.split() if word not in STOPS)


def _keep(weights: _Weights, path: Path) -> None:
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        # Two servers may start together, and neither must read half a file.
        with NamedTemporaryFile(dir=path.parent, delete=False) as file:
            np.savez(file, allow_pickle=False, **weights._asdict())
        # The server may run as another user than the one who built its image.
        Path(file.name).chmod(0o644)
        Path(file.name).replace(path)
    except OSError as error:
        log.warning("The reader will have to learn its examples at every start: %s", error)
