"""Which statement in the notebook a line puts to somebody."""

from campfire.understanding.spelling import gist
from campfire.understanding.tokens import Kind, as_typed
from campfire.understanding.utterance import Utterance
from campfire_engine.view.shape import Note, View


def statements_for(said: Utterance, hearer: str | None, view: View) -> tuple[list[str], float]:
    """Notebook ids, best first, and how likely the first is."""

    def named(kind: Kind) -> set[str]:
        return {mention.ids[0] for mention in said.named(kind) if mention.ids}

    people, rooms, times = named("person"), named("room"), named("time")
    own = not people and said.has("you", "your", "own")
    typed = gist(as_typed([token for token in said.line if isinstance(token, str)]))

    def fit(note: Note) -> float:
        return (
            3 * (note.source in people or (own and note.source == hearer))
            + 2 * (note.source is None and bool(note.places) and said.has("i", "my"))
            + 1.0 * bool(people & set(note.about))
            + 1.0 * (hearer in note.about and note.source != hearer)
            + 1.0 * any(place.room in rooms for place in note.places)
            + 1.0 * any(place.time in times for place in note.places)
            + 0.5 * len(typed & gist(f"{note.title} {note.text}"))
        )

    fits = {
        note.id: fit(note) for note in reversed(view.notebook) if not (note.item or note.private)
    }
    ranked = sorted((name for name in fits if fits[name] >= 3), key=lambda name: -fits[name])
    clear = len(ranked) < 2 or fits[ranked[0]] - fits[ranked[1]] >= 1
    return ranked, 0.9 if clear else 0.5
