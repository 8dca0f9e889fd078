"""Deletes a game or a player from every collection whose declaration names such an owner."""

import asyncio
from typing import Literal

from campfire.stores.documents import Documents
from campfire.stores.media import Media, game_prefix
from campfire.stores.records import Delete, Key, owned_by


async def erase(
    documents: Documents, media: Media, owner: Literal["game", "player"], id: str
) -> None:
    """If it is cut short, calling it again finishes it."""
    declared = owned_by(owner)
    for each in declared:
        if each.erase:
            await each.erase(documents, media, id)
    if owner == "game":
        await media.delete(game_prefix(id))
    found = await asyncio.gather(*(documents.ids_under(each, id) for each in declared))
    keys = {Key(each.name, it) for each, ids in zip(declared, found, strict=True) for it in ids}
    await documents.commit(*(Delete(key, None) for key in keys))
