"""How a feature declares what it keeps, and how it asks for it.

    NOTES = Collection("notes", Note, indexed=("author", "written"), owner="nobody")
    BY_AUTHOR = Query(NOTES, equal=("author",), order="written", descending=True)

Declare both at the top of a module: Firestore's index file is worked out from them, and deleting a
game or a player goes through every collection that names such an `owner`.
"""

import json
import random
import re
from collections.abc import Awaitable, Callable, Mapping
from dataclasses import KW_ONLY, dataclass, field
from datetime import datetime
from functools import cached_property
from typing import TYPE_CHECKING, Any, Generic, Literal, TypeVar

from pydantic import TypeAdapter

from campfire.stores.errors import NewerFormat, TooLarge

if TYPE_CHECKING:
    from campfire.stores.documents import Documents
    from campfire.stores.media import Media

R = TypeVar("R")
Owner = Literal["game", "player", "nobody"]
Eraser = Callable[["Documents", "Media", str], Awaitable[None]]
Scalar = str | int | float | bool

MAX_RECORD_BYTES = 1_000_000
"""Just under what a Firestore document holds."""

_ID = re.compile(r"[^\W_][\w.:@+-]{0,199}")


def is_id(text: str) -> bool:
    """Whether every store takes this as the id of a record."""
    return _ID.fullmatch(text) is not None


@dataclass(frozen=True, slots=True)
class Key:
    collection: str
    id: str

    def __post_init__(self) -> None:
        if not is_id(self.id):
            raise ValueError(f"{self.id!r} cannot be the id of a record")


@dataclass(frozen=True, slots=True)
class Content:
    """A record as a store holds it. Only `indexed` can be searched."""

    format: int
    body: str
    indexed: Mapping[str, Scalar]
    expires: datetime | None


@dataclass(frozen=True, slots=True)
class Create:
    key: Key
    content: Content


@dataclass(frozen=True, slots=True)
class Put:
    key: Key
    content: Content
    if_version: str | None


@dataclass(frozen=True, slots=True)
class Delete:
    key: Key
    if_version: str | None


@dataclass(frozen=True, slots=True)
class Add:
    key: Key
    amounts: Mapping[str, int]
    expires: datetime | None


Write = Create | Put | Delete | Add


@dataclass(frozen=True, slots=True)
class Row:
    """What a store hands back, before it is parsed."""

    id: str
    version: str
    format: int
    body: str


@dataclass(frozen=True)
class Stored(Generic[R]):
    id: str
    record: R
    version: str
    """Opaque. Pass it as `if_version` to write only if nobody else has since."""


@dataclass(frozen=True, eq=False)
class Declaration:
    """What collections and counters share: a name, and whom their records belong to."""

    name: str
    _: KW_ONLY
    owner: Owner
    """A record whose id is its owner's, or begins with that and a dot, is deleted with its owner.
    Only what is nobody's may have an `expires`."""
    erase: Eraser | None = None
    """Given an owner's id, deletes what is theirs and has no such id. It runs while the records
    that do have one can still be read."""

    def __post_init__(self) -> None:
        _DECLARED.append(self)

    def _expiry(self, expires: datetime | None) -> datetime | None:
        if expires and self.owner != "nobody":
            raise ValueError(f"A record of {self.name} lasts as long as its {self.owner}")
        return expires


_DECLARED: list[Declaration] = []


def owned_by(owner: Owner) -> list[Declaration]:
    return [each for each in _DECLARED if each.owner == owner]


@dataclass(frozen=True, eq=False)
class Collection(Declaration, Generic[R]):
    """Records of one type, which is anything that pydantic can serialise.

    Its methods only describe writes, and `Documents.commit` makes them. A record may be removed
    at any time after its `expires`, and can be read until then.
    """

    type: type[R]
    indexed: tuple[str, ...] = ()
    """The attributes or properties that queries use. Each is a string, number or boolean."""
    upgrades: tuple[Callable[[Any], Any], ...] = ()
    """The first turns the JSON of format 1 into format 2, and so on. A new field that has a
    default needs none."""
    merge: Callable[[R, R], R] | None = field(default=None, kw_only=True)
    """For a player's records, when two players become one. Given that of the player who is going
    and that of the one who stays, what to keep."""

    @property
    def format(self) -> int:
        return len(self.upgrades) + 1

    def create(self, id: str, record: R, *, expires: datetime | None = None) -> Write:
        """Conflicts if the id is taken."""
        return Create(Key(self.name, id), self._content(record, expires))

    def put(
        self, id: str, record: R, *, if_version: str | None = None, expires: datetime | None = None
    ) -> Write:
        """With `if_version`, conflicts if the record has changed or gone."""
        return Put(Key(self.name, id), self._content(record, expires), if_version)

    def save(self, id: str, record: R, *, over: str | None) -> Write:
        """Conflicts unless the store is as it was read: at version `over`, or with None empty."""
        return self.create(id, record) if over is None else self.put(id, record, if_version=over)

    def delete(self, id: str, *, if_version: str | None = None) -> Write:
        return Delete(Key(self.name, id), if_version)

    def parse(self, row: Row) -> Stored[R]:
        if row.format > self.format:
            raise NewerFormat(f"A later release wrote this record of {self.name}.")
        body = row.body
        for upgrade in self.upgrades[row.format - 1 :]:
            body = json.dumps(upgrade(json.loads(body)))
        return Stored(row.id, self._adapter.validate_json(body), row.version)

    @cached_property
    def _adapter(self) -> TypeAdapter[R]:
        return TypeAdapter(self.type)

    def _content(self, record: R, expires: datetime | None) -> Content:
        body = self._adapter.dump_json(record)
        if len(body) > MAX_RECORD_BYTES:
            raise TooLarge(f"A record holds {MAX_RECORD_BYTES:,} bytes, and this is {len(body):,}.")
        indexed = {name: getattr(record, name) for name in self.indexed}
        return Content(self.format, body.decode(), indexed, self._expiry(expires))


@dataclass(frozen=True, eq=False)
class Counters(Declaration):
    """Sets of named totals that are added to without being read, so adding never conflicts.

    Firestore sustains about one write a second to one id. Spread a busy total: add to `any_shard`,
    and pass `every_shard` to `Documents.totals`.
    """

    shards: int = 16

    def any_shard(self, id: str) -> str:
        return random.choice(self.every_shard(id))

    def every_shard(self, id: str) -> list[str]:
        return [f"{id}.{shard}" for shard in range(self.shards)]

    def add(self, id: str, amounts: Mapping[str, int], *, expires: datetime | None = None) -> Write:
        return Add(Key(self.name, id), amounts, self._expiry(expires))


@dataclass(frozen=True)
class Query(Generic[R]):
    """Records whose `equal` fields have given values, by `order` and then by id."""

    collection: Collection[R]
    equal: tuple[str, ...] = ()
    order: str | None = None
    descending: bool = False

    def __post_init__(self) -> None:
        if missing := set(self.fields) - set(self.collection.indexed):
            raise ValueError(f"{self.collection.name} does not index {sorted(missing)}")
        if self.descending and self.order is None:
            raise ValueError("A descending query needs an order")

    @property
    def fields(self) -> tuple[str, ...]:
        return (*self.equal, self.order) if self.order else self.equal


@dataclass(frozen=True, slots=True)
class Selection:
    """A query with its values filled in."""

    query: Query[Any]
    values: tuple[Scalar, ...]
    low: Scalar | None
    high: Scalar | None
    after: tuple[Scalar, ...] | None
    """The order field's value, if there is one, and then an id."""

    def __post_init__(self) -> None:
        if len(self.values) != len(self.query.equal):
            raise ValueError(f"The query takes a value for each of {self.query.equal}")
        if self.query.order is None and (self.low, self.high) != (None, None):
            raise ValueError("Only a query with an order takes a range")
