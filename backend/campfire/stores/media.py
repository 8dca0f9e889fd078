"""Audio and pictures. No route takes their names: a game serves what its player has earned."""

import re
from abc import ABC, abstractmethod
from datetime import datetime, timedelta

LASTING = "kept/"
"""Names that begin with this never expire. All others are a cache, and can be made again."""
LIFETIME = timedelta(days=30)

_NAME = re.compile(r"([a-z]+/)?[A-Za-z0-9][\w.-]{0,150}", re.ASCII)


class Media(ABC):
    """A name is a hash of the content or of what makes it, optionally after one `folder/`.

    Any method may raise `Unavailable`.
    """

    async def get(self, name: str) -> bytes | None:
        return await self._get(name) if _NAME.fullmatch(name) else None

    async def put(self, name: str, data: bytes, mime: str) -> None:
        if not _NAME.fullmatch(name):
            raise ValueError(f"{name!r} cannot be the name of a media file")
        await self._put(name, data, mime)

    @abstractmethod
    async def sweep(self, now: datetime) -> None:
        """Remove what is older than `LIFETIME`, unless the store does that itself."""

    @abstractmethod
    async def _get(self, name: str) -> bytes | None: ...

    @abstractmethod
    async def _put(self, name: str, data: bytes, mime: str) -> None: ...
