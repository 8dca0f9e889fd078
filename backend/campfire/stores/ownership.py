"""Deletes or hands over all that is a game's or a player's, as each collection declares."""

import asyncio
from typing import Any, Literal

from campfire.stores.documents import Documents, retried
from campfire.stores.media import Media, game_prefix
from campfire.stores.records import Collection, Delete, Key, owned_by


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


async def hand_over(documents: Documents, source: str, target: str) -> None:
    """Moves one player's records to another, in every collection that says how they `merge`."""
    for each in owned_by("player"):
        if isinstance(each, Collection) and each.merge:
            for id in await documents.ids_under(each, source):
                await _move(documents, each, id, target + id.removeprefix(source))


@retried
async def _move(documents: Documents, collection: Collection[Any], old: str, new: str) -> None:
    """In one commit, so that doing it again counts nothing twice."""
    found = await documents.get_many(collection, (old, new))
    going, staying = found.get(old), found.get(new)
    if going and collection.merge:
        record = collection.merge(going.record, staying.record) if staying else going.record
        await documents.commit(
            collection.save(new, record, over=staying.version if staying else None),
            collection.delete(old, if_version=going.version),
        )
