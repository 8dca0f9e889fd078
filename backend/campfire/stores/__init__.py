"""Where everything is kept: typed records in `Documents`, audio and pictures in `Media`."""

from campfire.stores.documents import Documents
from campfire.stores.errors import Conflict, NewerFormat, TooLarge, Unavailable
from campfire.stores.media import Media
from campfire.stores.records import Collection, Counters, Query, Stored, Write

__all__ = [
    "Collection",
    "Conflict",
    "Counters",
    "Documents",
    "Media",
    "NewerFormat",
    "Query",
    "Stored",
    "TooLarge",
    "Unavailable",
    "Write",
]
