import pytest

from campfire.authoring.studio.drafts import Drafts
from campfire.errors import Stale


async def test_a_save_with_another_drafts_version_is_stale_and_no_outage(documents, clock):
    drafts = Drafts(documents, clock)
    first, later = await drafts.create("title: First"), await drafts.create("title: Later")
    with pytest.raises(Stale):
        await drafts.save(first.id, later.version, "title: Changed")
    assert await drafts.get(first.id) == first
