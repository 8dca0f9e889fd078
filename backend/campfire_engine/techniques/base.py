"""What every technique has: its material, its piece of plot, its human step and its rule for Z3."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, ClassVar, Generic, Literal, Protocol, TypeVar

from campfire_engine.generator.parts import Part
from campfire_engine.mystery.facts import Admission, Claim, Fact, Piece
from campfire_engine.mystery.traits import Difficulty

if TYPE_CHECKING:
    from campfire_engine.generator.cast_and_crime import Company, Draw
    from campfire_engine.generator.planter import Planter

F = TypeVar("F")
M = TypeVar("M", bound=Part)

Purpose = Literal["catch", "hour", "alibi"]
"""It breaks the killer's story, or finds the time of the deed, or clears an innocent."""


Holder = Literal["clue", "testimony", "detail"]
PieceField = Literal["person", "time", "room", "steps"]


@dataclass(frozen=True, slots=True)
class PieceRole:
    """One kind of piece, as the writer of a case file meets it."""

    does: str
    """Follows "a piece that"."""
    holders: tuple[Holder, ...]
    needs: tuple[PieceField, ...] = ()
    """What the writer must give."""
    of_its_teller: tuple[PieceField, ...] = ()
    """What it takes from whoever says it, and from their story."""
    is_the_thing: bool = False
    """Whether the insight goes by the id of the clue that holds this piece."""
    unshared: bool = False
    """Whether only the killer and its finder know of the clue that holds it."""


@dataclass(frozen=True, slots=True)
class AllowedSlots:
    """Of one text in a setting. `name`, `time` and `room` each stand for their whole family."""

    may: str = ""
    must: str = ""


@dataclass(frozen=True, slots=True)
class Inference:
    """What follows from some claims, once somebody thinks of it."""

    technique: str
    thing: str
    premises: tuple[Claim, ...]
    follows: tuple[Fact, ...]
    """The conclusion comes first."""

    @property
    def claim(self) -> Claim:
        """The conclusion, as the notebook holds it once it is drawn."""
        return Claim(self.witness, self.follows[0])

    @property
    def witness(self) -> str | None:
        """Whose word it rests on. Somebody's own words can always be held against them."""
        subject = getattr(self.follows[0], "person", None)
        sources = (c.source for c in self.premises if not isinstance(c.fact, Admission))
        return next((source for source in sources if source and source != subject), None)


class Premises:
    """Claims, sorted for a technique to look through."""

    def __init__(self, claims: Iterable[Claim], times: Sequence[str]) -> None:
        self.times = times
        self._by_type: dict[type, list[tuple[Claim, Any]]] = defaultdict(list)
        for claim in dict.fromkeys(claims):
            self._by_type[type(claim.fact)].append((claim, claim.fact))

    def of(self, kind: type[F]) -> list[tuple[Claim, F]]:
        return self._by_type[kind].copy()

    def pieces(self, technique: str, role: str) -> list[tuple[Claim, Piece]]:
        return [(c, it) for c, it in self.of(Piece) if (it.technique, it.role) == (technique, role)]


class Terms(Protocol):
    """The solver's vocabulary. Each method gives a Boolean term in SMT-LIB."""

    @property
    def suspects(self) -> Sequence[str]: ...
    @property
    def times(self) -> Sequence[str]: ...
    def flag(self, *key: object) -> str: ...
    def guilty(self, person: str) -> str: ...
    def inside(self, person: str, time: str, room: str) -> str: ...
    def hour_is(self, time: str) -> str: ...
    def scene_is(self, room: str) -> str: ...


def each(terms: Iterable[str]) -> str:
    return f"(and true {' '.join(terms)})"


class Technique(Generic[M]):
    name: ClassVar[str]
    """Its key in a setting, and its name in a solution."""
    title: ClassVar[str]
    level: ClassVar[Difficulty] = "normal"
    purpose: ClassVar[Purpose]
    hint: ClassVar[str]
    """The first hint, which names nothing."""
    says: ClassVar[str]
    """The insight in stock words, with its conclusion's slots. {evidence} is its last premise."""
    roles: ClassVar[Mapping[str, PieceRole]] = {}
    """Its kinds of piece. An insight takes one of each."""
    slots: ClassVar[Mapping[str, AllowedSlots]] = {}
    """For each field of its material, what is filled in besides {victim}."""
    delays: ClassVar[bool] = False
    """Whether the victim dies some time after the deed."""
    understood: ClassVar[tuple[str, ...]] = ()
    """Roles that a player who has them in the notebook need not cite."""
    excludes: ClassVar[tuple[str, ...]] = ()
    """Techniques whose material would make no sense beside its own."""
    material: type[M] | None = None
    """What a setting supplies for one use of it."""

    def infer(self, premises: Premises) -> Iterator[Inference]:
        """The step that a person takes."""
        raise NotImplementedError

    def axiom(self, piece: Piece, terms: Terms) -> str:
        """What a piece means to the solver, which is never told what follows."""
        return "true"

    def suits(self, stock: Sequence[M], company: "Company") -> bool:
        return bool(stock)

    def prepare(self, stock: Sequence[M], drawn: "Draw") -> "Draw":
        """Whatever must be settled before anybody is put anywhere."""
        return drawn

    def plant(self, stock: Sequence[M], planter: "Planter") -> None:
        """Lay its pieces in a plotted evening, or raise `Misfit`."""
        raise NotImplementedError

    def mislead(self, stock: Sequence[M], planter: "Planter") -> None:
        """Lay something of its kind that does not lead to the killer, so that it is no sign."""

    def piece(
        self,
        role: str,
        thing: str,
        person: str | None = None,
        time: str | None = None,
        room: str | None = None,
        steps: int = 0,
    ) -> Piece:
        return Piece(self.name, role, thing, person, time, room, steps)
