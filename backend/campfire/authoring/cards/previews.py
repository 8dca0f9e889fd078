"""What a new name or a removal would touch, to be shown before it is made."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from typing import Literal

from campfire.authoring.cards.editing import checked_name, goes_with, is_hiding_place
from campfire.authoring.cards.forms import Named
from campfire.authoring.cards.reading import CardFile
from campfire.authoring.cards.references import (
    VICTIMS_NAME,
    defined,
    defined_at,
    entries,
    get,
    keys_at,
    leaves,
    uses,
    words_at,
)
from campfire.authoring.casefile.defaults import is_title, usual_name
from campfire.authoring.casefile.edits import Edit, Path, RemovePart, RenamePart, SetValue
from campfire_engine.text.grammar import capital, spoken


@dataclass(frozen=True, slots=True)
class Rewording:
    where: str
    before: str
    after: str
    edit: Edit


@dataclass(frozen=True, slots=True)
class RenamePreview:
    references: int
    prose: tuple[Rewording, ...]
    """To be made in this order, and before the renaming itself."""


@dataclass(frozen=True, slots=True)
class Dependant:
    where: str
    fate: Literal["goes", "moves", "changes", "mentions"]
    words: str
    also: RemovePart | None = None
    """For evidence that would be left showing nothing, and may as well go."""


def renaming(file: CardFile, path: Path, name: str) -> RenamePreview:
    """Raises `Invalid` for a name that will not do."""
    if not (named := defined_at(file.values, path)):
        return RenamePreview(0, ())
    name = checked_name(
        file.values, path if path == VICTIMS_NAME else path[:-1], name, was=named[1]
    )
    found = list(_reworded(file, path, _spellings(file, *named, name)))
    found.sort(key=lambda it: isinstance(it.edit, RenamePart))
    return RenamePreview(len(uses(file.values, file.form, *named)), tuple(found))


def removal(file: CardFile, path: Path) -> list[Dependant]:
    if not (named := defined_at(file.values, path)):
        return []
    found: dict[Path, Dependant] = {}
    for use in uses(file.values, file.form, *named):
        gone = goes_with(use, file.form)
        if gone[:2] == path or gone[0] == "plan":
            continue
        if is_hiding_place(use):
            found[gone] = Dependant(place_of(file, gone[:2]), "moves", _gist(file, gone[:2]))
        elif len(gone) == 2 and gone[0] != "crime":
            found[gone] = Dependant(place_of(file, gone), "goes", _gist(file, gone))
        else:
            card = use.path[: 3 if use.path[0] in ("cast", "details") else 2]
            idle = card[0] in ("clues", "testimony") and _shows_only(file, use.path)
            also = RemovePart(card) if idle else None
            fate: Literal["goes", "changes"] = (
                "goes" if gone == card[:3] and card[2:] else "changes"
            )
            found[card] = Dependant(place_of(file, card), fate, _gist(file, card), also)
    for it in _reworded(file, path, _spellings(file, *named, "")):
        at = it.edit.path if isinstance(it.edit, SetValue | RenamePart) else ()
        if at[:2] != path and at[:2] not in found:
            found[at] = Dependant(it.where, "mentions", it.before)
    return [*found.values()]


def place_of(file: CardFile, path: Path) -> str:
    """In a writer's words: "Ada Finch › Secret › Summary"."""
    steps = []
    for n, step in enumerate(path):
        holder = file.form.at(path[:n])
        if isinstance(step, int):
            if holder.within(step).kind == "record":
                steps.append(_title(get(file.values, *path[: n + 1])) or str(step + 1))
        else:
            steps.append(holder.fields[step].label if step in holder.fields else capital(step))
    return " › ".join(steps[1:] if path[:1] in (("cast",), ("clues",)) and path[1:] else steps)


def _title(part: object) -> str:
    pair = " and ".join(filter(None, (words_at(part, "between", n) for n in range(2))))
    return pair or next(filter(None, (words_at(part, it) for it in ("who", "name", "night"))), "")


def _gist(file: CardFile, path: Path) -> str:
    return words_at(file.values, *path, "text") or words_at(file.values, *path, "summary")


def _shows_only(file: CardFile, use: Path) -> bool:
    facts = {*keys_at(file.values, *use[:2])} - {"text", "room", "also", "who", "when", "about"}
    return facts == {use[2]} and (use[2] == "piece" or len(entries(get(file.values, *use[:3]))) < 2)


def _reworded(file: CardFile, path: Path, spellings: Mapping[str, str]) -> Iterator[Rewording]:
    if all(old == new for old, new in spellings.items()):
        return
    choices = "|".join(map(re.escape, sorted(spellings, key=len, reverse=True)))
    pattern = re.compile(rf"(?<![\w{{])(?:{choices})(?![\w}}])")
    for it in leaves(file.values, file.form):
        is_prose = it.form.kind == "words" or (
            it.is_key and it.path[0] == "clues" and len(it.path) == 2
        )
        if not is_prose or (it.path == path and (it.is_key or path == VICTIMS_NAME)):
            continue
        if (after := pattern.sub(lambda found: spellings[found[0]], it.words)) != it.words:
            edit = RenamePart(it.path, after) if it.is_key else SetValue(it.path, after)
            yield Rewording(place_of(file, it.path), it.words, after, edit)


def _spellings(file: CardFile, kind: Named, old: str, new: str) -> dict[str, str]:
    """Each way that prose may have the old name, with what it becomes."""
    match kind:
        case "person" | "victim" if old:
            names = defined(file.values)
            others = [it for it in names["person"] + names["victim"] if it != old]
            return _of_a_person(old, new or "?", others)
        case "room" | "clue":
            old, new = (re.sub("^[Tt]he ", "", it) for it in (old, new))
            pairs = [(old.lower(), new.lower()), (old.capitalize(), new.capitalize()), (old, new)]
            return dict(pairs)
        case "time" if re.fullmatch(r"\d\d:\d\d", old):
            said = spoken(old), new and spoken(new)
            return {old: new, said[0]: said[1], capital(said[0]): capital(said[1])}
        case _:
            return {}


def _of_a_person(old: str, new: str, others: list[str]) -> dict[str, str]:
    """Other people's names are there too, unchanged, so that no part of one is taken for this."""
    (title, own), (_, new_own) = _parts(old), _parts(new)
    shared = {part for it in others for part in it.split()}
    spellings = {own[0]: new_own[0], own[-1]: new_own[-1 if title or own[1:] else 0]}
    spellings = {was: now for was, now in spellings.items() if was not in shared}
    spellings[" ".join(own)] = " ".join(new_own) if own[1:] else spellings.get(own[0], own[0])
    if title:
        spellings[f"{title} {own[-1]}"] = usual_name(new)
        if title not in shared and title.lower() not in ("mr", "mrs", "miss", "ms", "dr", "sir"):
            for the in ("the", "The"):
                spellings[f"{the} {title}"] = usual_name(new)
    spellings |= {
        usual_name(old): usual_name(new),
        old: new if old != usual_name(old) else usual_name(new),
    }
    return {it: it for name in others for it in (name, usual_name(name))} | spellings


def _parts(name: str) -> tuple[str, list[str]]:
    first, *rest = name.split()
    return (first, rest) if rest and is_title(first) else ("", [first, *rest])
