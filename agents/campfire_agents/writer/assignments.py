"""Each of the writer's assignments, and so everything that each is allowed to know.

Only `reveal` is told who did it. What a character may say freely is written from the world
alone, so it cannot give away a secret or a clue.
"""

from collections.abc import Mapping, Sequence
from functools import cache, partial

from campfire_agents.commission import Commission
from campfire_agents.data_files import read_yaml
from campfire_agents.llm.prompting import bullets, quoted, render
from campfire_agents.writer import checks, layout, schemas
from campfire_agents.writer.layout import Lots, Whereabouts
from campfire_agents.writer.revision import Assignment
from campfire_agents.writer.schemas import CrimeSheet, MotiveSheet, PartSheet, PersonSheet, World
from campfire_engine.core.rng import Rng
from campfire_engine.text.grammar import spoken

_INITIALS = "ABCDEFGHIJKLMNOPRSTVWY"
_TONES = (("hostile", "fond"), ("loyal", "hostile"))
"""For each batch of ties. Only one may write of love, since neither sees the other."""


@cache
def notes() -> Mapping[str, Mapping[str, str]]:
    """The editor's notes that go into some prompts and not others."""
    return read_yaml("campfire_agents", "prompts/writer/notes.yaml", dict[str, dict[str, str]])


def wishes(commission: Commission) -> str:
    themes = ", ".join(map(quoted, commission.themes)) or notes()["wishes"]["no_themes"]
    return f"Location: {quoted(commission.location)}\nThemes: {themes}"


def world(commission: Commission, lots: Lots) -> Assignment[World]:
    wished = wishes(commission)
    if lots.twist is None:
        wished += f"\n{notes()['wishes']['twist']} {quoted(commission.twist or '')}"
    # Left to itself, a model casts the same few names every night.
    initials = Rng("initials", commission.seed).shuffled(_INITIALS)[: schemas.PEOPLE + 1]
    message = render("writer/world", wishes=wished, initials=", ".join(initials))
    return Assignment("world", message, World, checks.of_world)


class Assignments:
    """Those that follow from the world."""

    def __init__(self, commission: Commission, world: World) -> None:
        self._commission = commission
        self._world = world
        victim = world.victim
        self.bible = render(
            "writer/bible",
            wishes=wishes(commission),
            place=world.place,
            period=world.period,
            blurb=world.blurb,
            victim=f"{_billed(victim)} {victim.about}",
            cast=bullets(
                f"{_billed(who)} Aged {who.age}. {who.about} Family: {who.family}"
                for who in world.cast
            ),
            rooms=", ".join(world.rooms),
            gathering=world.rooms[0],
        )

    def part(self, n: int) -> Assignment[PartSheet]:
        who = self._world.cast[n]
        diction, temper = notes()["dictions"][who.diction], notes()["tempers"][who.temper]
        message = self._message(
            "part", name=who.name, called=who.called, diction=diction, temper=temper
        )
        return Assignment(f"part_{n + 1}", message, PartSheet)

    def motives(self) -> Assignment[schemas.Motives]:
        cast = [who.name for who in self._world.cast]
        voices = bullets(f"{w.name}: {notes()['dictions'][w.diction]}" for w in self._world.cast)
        check = partial(checks.of_roll, "motives", cast)
        return Assignment(
            "motives", self._message("motives", voices=voices), schemas.Motives, check
        )

    def rooms(self) -> Assignment[schemas.Rooms]:
        check = partial(checks.of_roll, "rooms", self._world.rooms)
        return Assignment("rooms", self._message("rooms"), schemas.Rooms, check)

    def night(self) -> Assignment[schemas.Night]:
        times = ", ".join(map(spoken, layout.times(self._world)))
        return Assignment("night", self._message("night", times=times), schemas.Night)

    def endings(self) -> Assignment[schemas.Endings]:
        return Assignment("endings", self._message("endings"), schemas.Endings, checks.of_endings)

    def crime(self, lots: Lots) -> Assignment[CrimeSheet]:
        twists = notes()["twists"]
        if lots.twist:
            twist = render("writer/drawn_twist", kind=lots.twist, note=twists[lots.twist])
        else:
            wish = quoted(self._commission.twist or "")
            kinds = bullets(f"`{kind}`: {note}" for kind, note in twists.items())
            twist = render("writer/wished_twist", wish=wish, twists=kinds)
        check = partial(checks.of_crime, world=self._world, twist=lots.twist)
        return Assignment("crime", self._message("crime", twist=twist), CrimeSheet, check)

    def secrets(
        self,
        batch: int,
        parts: Mapping[int, PartSheet],
        motives: Sequence[MotiveSheet],
        lots: Lots,
        crime: CrimeSheet,
        where: Whereabouts,
    ) -> Assignment[schemas.Secrets]:
        people = "\n\n".join(
            render(
                "writer/secret_of",
                name=self._world.cast[n].name,
                manner=part.manner,
                past=_past(part),
                grudge=motives[n].summary,
                room=where.secrets[n],
                predicament=notes()["predicaments"][lots.predicaments[n]],
            )
            for n, part in parts.items()
        )
        names = [self._world.cast[n].name for n in parts]
        # The first mark of an identity twist would give the twist away to a dossier's writer.
        marks = crime.marks[1:] if crime.twist == "identity" else crime.marks
        message = self._message("secrets", people=people, traits=bullets(m.trait for m in marks))
        check = partial(checks.of_roll, "secrets", names)
        return Assignment(f"secrets_{batch + 1}", message, schemas.Secrets, check)

    def ties(
        self, batch: int, pairs: Sequence[tuple[int, int]], parts: Sequence[PartSheet]
    ) -> Assignment[schemas.Ties]:
        cast, tones = self._world.cast, [notes()["ties"][tone] for tone in _TONES[batch]]
        names = [(cast[one].name, cast[other].name) for one, other in pairs]
        listed = (f"{one} and {other}: {tones[n % 2]}" for n, (one, other) in enumerate(names))
        message = self._message("ties", voices=self._voices(parts), pairs=bullets(listed))
        check = partial(checks.of_ties, pairs=names, world=self._world)
        return Assignment(f"ties_{batch + 1}", message, schemas.Ties, check)

    def devotions(self, parts: Sequence[PartSheet]) -> Assignment[schemas.Devotions]:
        cast = self._world.cast
        pairs = bullets(f"{cast[who].name}, for {cast[to].name}" for who, to in layout.DEVOTIONS)
        message = self._message("devotions", voices=self._voices(parts), pairs=pairs)
        return Assignment("devotions", message, schemas.Devotions)

    def scene(
        self, crime: CrimeSheet, night: schemas.Night, where: Whereabouts
    ) -> Assignment[schemas.SceneSheet]:
        message = self._message(
            "scene",
            method=crime.method,
            weapon=crime.weapon,
            body=where.body,
            moments=bullets(night.moments),
            lure=crime.lure,
            alive=where.alive,
        )
        check = partial(checks.impartial, world=self._world)
        return Assignment("scene", message, schemas.SceneSheet, check)

    def trick(self, crime: CrimeSheet, where: Whereabouts) -> Assignment[schemas.Lure]:
        turned = crime.twist != "identity"
        message = self._message(
            "trick",
            body=where.body,
            lure=crime.lure,
            lure_note=notes()["lures"][crime.twist],
            turn=render(
                "writer/turn", turn=crime.turn, room=where.turn, note=notes()["turns"][crime.twist]
            )
            if turned
            else "",
        )
        check = partial(checks.of_trick, world=self._world, twist=crime.twist)
        return Assignment("trick", message, schemas.Trick if turned else schemas.Lure, check)

    def marks(self, crime: CrimeSheet, where: Whereabouts) -> Assignment[schemas.Marks]:
        marks = bullets(
            f"The killer {mark.trait}; someone else {mark.lack}. Found in: {room}. {mark.idea}"
            for mark, room in zip(crime.marks, where.marks, strict=True)
        )
        message = self._message("marks", method=crime.method, body=where.body, marks=marks)
        check = partial(checks.of_marks, world=self._world, crime=crime, where=where)
        return Assignment("marks", message, schemas.Marks, check)

    def details(self) -> Assignment[schemas.Details]:
        check = partial(checks.of_flaws, world=self._world)
        return Assignment("details", self._message("details"), schemas.Details, check)

    def disturbances(self) -> Assignment[schemas.Disturbances]:
        check = partial(checks.of_flaws, world=self._world)
        return Assignment(
            "disturbances", self._message("disturbances"), schemas.Disturbances, check
        )

    def insights(self, crime: CrimeSheet, where: Whereabouts) -> Assignment[schemas.Insights]:
        means, coat = layout.spare_rooms(self._world, where)
        message = self._message(
            "insights",
            method=crime.method,
            weapon=crime.weapon,
            body=where.body,
            means=means,
            coat=coat,
        )
        check = partial(checks.impartial, world=self._world)
        return Assignment("insights", message, schemas.Insights, check)

    def reveal(
        self,
        killer: PersonSheet,
        part: PartSheet,
        motive: MotiveSheet,
        crime: CrimeSheet,
        where: Whereabouts,
    ) -> Assignment[schemas.RevealSheet]:
        message = self._message(
            "reveal",
            killer=killer.name,
            manner=part.manner,
            past=_past(part),
            grudge=f"{motive.summary} {quoted(motive.line)} {motive.tonight}",
            method=crime.method,
            body=where.body,
            scene=where.turn if crime.twist == "place" else where.body,
            truth=crime.truth,
            lure=crime.lure,
            turn=crime.marks[0].idea if crime.twist == "identity" else crime.turn,
            marks=bullets(f"The killer {mark.trait}. {mark.idea}" for mark in crime.marks),
            slots=notes()["reveals"][crime.twist],
        )
        check = partial(checks.twist_slots, twist=crime.twist)
        return Assignment("reveal", message, schemas.RevealSheet, check)

    def _voices(self, parts: Sequence[PartSheet]) -> str:
        return "\n\n".join(
            render(
                "writer/tie_of", name=who.name, want=part.want, manner=part.manner, past=_past(part)
            )
            for who, part in zip(self._world.cast, parts, strict=True)
        )

    def _message(self, prompt: str, /, **slots: object) -> str:
        return f"{self.bible}\n\n{render(f'writer/{prompt}', **slots)}"


def _billed(who: PersonSheet | schemas.VictimSheet) -> str:
    return f"{who.name}, called {who.called} ({who.pronoun}), {who.role}."


def _past(part: PartSheet) -> str:
    return bullets(f"Q: {each.question} A: {each.answer}" for each in part.past)
