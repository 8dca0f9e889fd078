"""Compiles insights and their pieces. What a piece needs is asked of its technique."""

from collections.abc import Iterable, Iterator
from typing import get_args

from campfire.authoring.casefile.edits import ReadyMend, RemovePart, SetValue, remedy
from campfire.authoring.casefile.findings import Located, quoted, suggest
from campfire.authoring.casefile.format import CaseFile, Clock, FileInsight, FilePiece, Name
from campfire.authoring.casefile.names import Index, name_key
from campfire.authoring.casefile.stage_builder import StageBuilder
from campfire_engine.mystery import knowledge
from campfire_engine.mystery.case import Case, Clue, Detail, Testimony, Wording
from campfire_engine.mystery.describe import describe_fact
from campfire_engine.mystery.facts import Claim, Died, DiedIn, Fact, Lied, Piece, Placed, Present
from campfire_engine.techniques import TECHNIQUES, Inference, inferences
from campfire_engine.techniques.base import Holder, PieceField, PieceRole
from campfire_engine.text.grammar import listed, slug

HOLDERS: dict[Holder, str] = {
    "clue": "a clue",
    "testimony": "testimony",
    "detail": "the detail of a story",
}


def declared(file: CaseFile) -> dict[Name, FileInsight]:
    """The insights and the decoys."""
    return file.insights | {name: FileInsight(technique=it) for name, it in file.decoys.items()}


def things(file: CaseFile) -> dict[Name, str]:
    """The id of each: that of its name, unless its technique has it go by one of its clues."""
    ids = {}
    for name, insight in declared(file).items():
        roles, usual = TECHNIQUES[insight.technique].roles, usual_role(insight.technique, "clue")
        holding = (
            slug(clue)
            for clue, it in file.clues.items()
            if it.piece and name_key(it.piece.of) == name_key(name)
            if (role := roles.get(slug(it.piece.role or usual or ""))) and role.is_the_thing
        )
        ids[name] = next(holding, slug(name))
    return ids


def usual_role(technique: str, holder: Holder) -> str | None:
    """The role that is meant when none is given: the only one that fits, or the teller's own."""
    roles = {name: it for name, it in TECHNIQUES[technique].roles.items() if holder in it.holders}
    fitting = [name for name, it in roles.items() if it.of_its_teller] or list(roles)
    return fitting[0] if len(fitting) == 1 else None


def role_of(piece: Piece) -> PieceRole:
    return TECHNIQUES[piece.technique].roles[piece.role]


def is_unshared(facts: Iterable[Fact]) -> bool:
    return any(isinstance(fact, Piece) and role_of(fact).unshared for fact in facts)


def every_piece(case: Case) -> list[Piece]:
    holders: list[Clue | Detail | Testimony] = [*case.clues, *case.details, *case.testimony]
    return [fact for it in holders for fact in it.facts if isinstance(fact, Piece)]


def every_inference(case: Case) -> list[Inference]:
    """What would follow from all that anybody could ever say or find."""
    return inferences(_every_claim(case), case.stage.times)


def _every_claim(case: Case) -> Iterator[Claim]:
    entries = [clue.entry for clue in case.clues]
    entries += map(knowledge.testimony_entry, case.testimony)
    for who in case.stage.person:
        entries.append(knowledge.admission(case, who))
        for time in case.stage.times:
            entries.append(knowledge.story_entry(case, knowledge.account(case, who, time)))
            entries += filter(None, [knowledge.second_story(case, who, time)])
    if case.crime.found == case.crime.scene:
        yield Claim(None, DiedIn(case.crime.scene))
    yield from (claim for entry in entries for claim in entry.claims)


class PieceCompiler:
    def __init__(self, staging: StageBuilder) -> None:
        self._staging, self._margin = staging, staging.margin
        self._index = Index("insight", staging.margin)
        self._insights: dict[str, FileInsight] = {}
        self._written: dict[Piece, Located] = {}
        ids = things(staging.file)
        for name, insight in declared(staging.file).items():
            repeated = name in staging.file.insights and name in staging.file.decoys
            if repeated or not (id := ids[name]) or id in self._insights or id in staging.parts:
                message = f"{quoted(name)} cannot be told from another insight, or from a person."
                self._margin.refuse(name, "clash", message, "Give it a name of its own.")
            self._index.add(ids[name], name)
            self._insights[ids[name]] = insight

    @property
    def wordings(self) -> dict[str, Wording]:
        words = {id: Wording(it.text, it.slip) for id, it in self._insights.items()}
        for who, part in self._staging.parts.items():
            if part.devoted:
                words[who] = Wording(part.devoted.insight, part.devoted.slip)
        return {id: it for id, it in words.items() if it != Wording()}

    @property
    def delayed(self) -> bool:
        return any(TECHNIQUES[it.technique].delays for it in self._staging.file.insights.values())

    def read(
        self,
        part: FilePiece | None,
        holder: Holder,
        teller: str | None = None,
        time: str | None = None,
        room: str | None = None,
    ) -> tuple[Piece, ...]:
        """The piece, if there is one and it is sound. The time and the room are a story's."""
        if not (part and (thing := self._index.find(part.of))):
            return ()
        technique = TECHNIQUES[self._insights[thing].technique]
        name = self._role(part, technique.name, holder)
        if not (name and self._has_its_fields(part, name, role := technique.roles[name])):
            return ()
        staging, own = self._staging, role.of_its_teller
        piece = technique.piece(
            name,
            thing,
            teller if "person" in own else staging.living(part.person),
            time if "time" in own else staging.time(part.time),
            room if "room" in own else staging.rooms.find(part.room),
            part.steps or 0,
        )
        self._written.setdefault(piece, part.of)
        return (piece,)

    def check_truth(self, case: Case) -> None:
        """Whatever a player can put together must be so."""
        for inference in every_inference(case):
            facts = (claim.fact for claim in inference.premises)
            written = [self._written[fact] for fact in facts if isinstance(fact, Piece)]
            if written and (fault := _fault(case, inference.follows[0])):
                name = self._index.names[inference.thing]
                among = "insights" if name in self._staging.file.insights else "decoys"
                dropping = remedy(f"Remove {name}, and keep the words", RemovePart((among, name)))
                handing = self._handing_over(case, inference.follows[0])
                self._margin.refuse(written[0], "false", *fault, *handing, dropping)

    def _handing_over(self, case: Case, conclusion: Fact) -> Iterator[ReadyMend]:
        """For a flaw that has been left with an innocent, as when the killer is changed."""
        staging, killer = self._staging, case.stage.person[case.crime.killer]
        if not (isinstance(conclusion, Lied) and conclusion.time == case.crime.time):
            return
        for name, it in staging.file.details.get(Clock(conclusion.time), {}).items():
            if it.piece and staging.living(name) == conclusion.person:
                teller, time = case.stage.person[conclusion.person], conclusion.time
                detail = {"text": it.text, "piece": {"of": it.piece.of, "role": "said"}}
                yield remedy(
                    f"Give this detail to {killer.called}, and write {teller.called} another",
                    SetValue(("details", time, killer.name), detail),
                    SetValue(("details", time, teller.name), {"text": None}),
                )

    def _role(self, part: FilePiece, technique: str, holder: Holder) -> str | None:
        roles = TECHNIQUES[technique].roles
        name = slug(part.role) if part.role else usual_role(technique, holder)
        fitting = [f"`role: {name}`" for name, it in roles.items() if holder in it.holders]
        if name and name in roles and holder in roles[name].holders:
            return name
        if part.role and name not in roles:
            message = f"{quoted(part.role)} is not one of the roles in `{technique}`."
            self._margin.refuse(part.role, "invalid", message, suggest(part.role, roles))
        elif part.role or not fitting:
            meant = [roles[name]] if name else roles.values()
            places = dict.fromkeys(HOLDERS[place] for it in meant for place in it.holders)
            message = f"This piece of {part.of} cannot be in {HOLDERS[holder]}."
            self._margin.refuse(
                part.of, "invalid", message, f"Move it to {listed([*places], 'or')}."
            )
        else:
            message = f"Which piece of {part.of} is this?"
            self._margin.refuse(part.of, "missing", message, f"Add {listed(fitting, 'or')}.")
        return None

    def _has_its_fields(self, part: FilePiece, name: str, role: PieceRole) -> bool:
        given = [field for field in get_args(PieceField) if getattr(part, field)]
        gist = f"This piece {role.does}"
        if missing := [field for field in role.needs if field not in given]:
            fields = "".join(f", {field}: ..." for field in role.needs)
            mend = f"Write `piece: {{of: {part.of}, role: {name}{fields}}}`."
            self._margin.refuse(
                part.of, "missing", f"{gist}, so it needs its {listed(missing)}.", mend
            )
        elif spare := [f"`{field}`" for field in given if field not in role.needs]:
            message = f"{gist}, and takes no {listed(spare, 'or')}."
            self._margin.refuse(part.of, "unused", message, "Remove it, or give another `role`.")
        return not missing


def _fault(case: Case, conclusion: Fact) -> tuple[str, str] | None:
    """What is wrong with it, and the mend."""
    stage, crime = case.stage, case.crime
    proves = f"With its other half this proves that {describe_fact(case, conclusion)}"
    match conclusion:
        case Lied(who, time, room) if knowledge.stay(case, who, time).room == room:
            name, at = stage.called(who), stage.room[room].at
            message = f"This puts a flaw in a true story: {name} really was {at} at {time}."
            return message, "Give the detail to a liar, or let the other half show another time."
        case Present(who) if who != crime.killer:
            return f"{proves}, which only the killer was.", "Give it to the killer."
        case Placed(who, time, room) if knowledge.stay(case, who, time).room != room:
            return f"{proves}, but the evening says otherwise.", "Change one or the other."
        case Died(times) if crime.time not in times:
            return f"{proves}, but the crime was at {crime.time}.", "Change one or the other."
        case _:
            return None
