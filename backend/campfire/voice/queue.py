"""One line of waiting sentences, with whatever someone is listening for at the front."""

import asyncio
from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from itertools import count

from pydub import AudioSegment


@dataclass(slots=True)
class Ticket:
    """A sentence's place in line. A prefetched sentence turns urgent when it is asked for."""

    number: int
    urgent: bool

    @property
    def rank(self) -> tuple[bool, int]:
        return not self.urgent, self.number


@dataclass(eq=False, slots=True)
class _Job:
    ticket: Ticket
    work: Callable[[], Awaitable[AudioSegment]]
    result: asyncio.Future[AudioSegment]
    attempt: asyncio.Task[None] | None = None


_numbers = count()


def next_ticket(*, urgent: bool) -> Ticket:
    return Ticket(next(_numbers), urgent)


class SpeechQueue:
    """Runs the best-ranked jobs, so many at a time.

    With a single lane, a prefetch gives way to an urgent job and starts again later. With
    more, the work is remote and already paid for, so it is left to finish.
    """

    def __init__(self, lanes: int) -> None:
        self._lanes = lanes
        self._jobs: list[_Job] = []

    async def run(
        self, ticket: Ticket, work: Callable[[], Awaitable[AudioSegment]]
    ) -> AudioSegment:
        job = _Job(ticket, work, asyncio.get_running_loop().create_future())
        self._jobs.append(job)
        self.reorder()
        try:
            return await job.result
        finally:
            self._jobs.remove(job)
            if job.attempt:
                job.attempt.cancel()
            self.reorder()

    def reorder(self) -> None:
        """Fill the lanes. Call it after changing a ticket."""
        jobs = sorted((j for j in self._jobs if not j.result.done()), key=lambda j: j.ticket.rank)
        if self._lanes == 1 and jobs and jobs[0].ticket.urgent:
            for job in jobs:
                if job.attempt and not job.ticket.urgent:
                    job.attempt.cancel()
                    job.attempt = None
        waiting = [job for job in jobs if job.attempt is None]
        free = self._lanes - (len(jobs) - len(waiting))
        for job in waiting[:free]:
            job.attempt = asyncio.create_task(_attempt(job))


async def _attempt(job: _Job) -> None:
    try:
        speech = await job.work()
    except Exception as error:
        if not job.result.done():
            job.result.set_exception(error)
    else:
        if not job.result.done():
            job.result.set_result(speech)
