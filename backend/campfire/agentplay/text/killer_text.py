"""How the killer stands, and what they might do, as text."""

from collections.abc import Callable, Iterable, Iterator

from campfire_engine.mystery.moves import Listen, Move
from campfire_engine.mystery.view.schema import View
from campfire_engine.mystery.view.schema.getaway import Aftermath, Predicament
from campfire_engine.mystery.view.schema.offers import Remedy


def sections(
    view: View, it: Predicament, write: Callable[[Move], str]
) -> Iterator[tuple[str, Iterable[str]]]:
    def ways(remedies: Iterable[Remedy]) -> list[str]:
        return [
            f"- {write(way.offer.action)}: {way.offer.label}"
            f" ({'a tick' if way.offer.ticks else 'free'})."
            f" {way.outlook}".rstrip()
            for way in remedies
        ]

    name = {who.id: who.called for who in view.cast}
    rivals = (
        f"{name[r.person]} {'is cleared' if r.cleared else r.weight}"
        + " and is tied to the deed" * r.tied
        for r in it.rivals
    )
    yield (
        "The case against you",
        (
            f"{it.summary} It weighs {it.weight}, and is brought at {it.convicts_at}.",
            *(f"- {point.text} ({point.weight:+})" for point in it.points),
            f"The others: {', '.join(rivals)}.",
        ),
    )
    if it.aftermath and view.reveal:
        yield "The reveal", (view.reveal.headline, *_aftermath(it.aftermath))
        return
    yield (
        "The sleuth",
        (
            it.manner,
            *(f"- After {e.due_in} more of your ticks: will {e.text}." for e in it.errands),
        ),
    )
    ends = ([f"{e.title} ({e.status}): {e.text}", *ways(e.remedies)] for e in it.loose_ends)
    yield "Loose ends", (line for lines in ends for line in lines)
    clock = f"Ticks left: {view.clock.ticks_left} of {view.clock.ticks}."
    if view.question:
        asked = f"{name[view.question.asker]} is waiting: {view.question.text} {it.caution}"
        yield "Your move", (clock, asked, *ways(it.answers))
    else:
        yield "Your move", (clock, f"Tie up a loose end, try another trick, or {write(Listen())}.")


def _aftermath(it: Aftermath) -> Iterator[str]:
    yield f"{it.title}. {it.nearness}"
    if it.slip:
        yield f"What told most against you: {it.slip} {it.lesson}"
    yield from it.unfound
