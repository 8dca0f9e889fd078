import asyncio
import socket

from campfire.stores import Unavailable
from campfire.stores.bucket import BucketMedia


async def test_a_stalled_bucket_holds_up_no_other_work(monkeypatch):
    with socket.create_server(("127.0.0.1", 0)) as deaf:
        monkeypatch.setenv("STORAGE_EMULATOR_HOST", f"http://127.0.0.1:{deaf.getsockname()[1]}")
        media = BucketMedia("demo", "stalled")
        reads = [asyncio.create_task(media.get(f"audio/{n}.mp3")) for n in range(40)]
        await asyncio.sleep(0)
        await asyncio.to_thread(int)
        assert not any(read.done() for read in reads)
    failures = await asyncio.gather(*reads, return_exceptions=True)
    assert {type(failure) for failure in failures} == {Unavailable}
