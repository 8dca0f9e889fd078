"""A clue to the very hour was staged. Its material is the setting's own time twists."""

from collections.abc import Iterator, Mapping, Sequence
from typing import TYPE_CHECKING, ClassVar

from campfire_engine.generator.parts import Part
from campfire_engine.mystery.facts import Died, Piece, Staged
from campfire_engine.techniques.base import Inference, PieceRole, Premises, Technique, Terms
from campfire_engine.text.grammar import slug

if TYPE_CHECKING:
    from campfire_engine.generator.cast_and_crime import Company
    from campfire_engine.generator.planter import Planter


class FalseHour(Technique[Part]):
    """The thing is the id of the clue that shows the hour."""

    name = "false_hour"
    title = "The false hour"
    level = "easy"
    purpose = "hour"
    hint = "One clue gives the very hour. Has anybody been at it?"
    says = "Somebody went to trouble to say {time}, and nobody stages the truth. It was not then."
    roles: ClassVar[Mapping[str, PieceRole]] = {
        "shown": PieceRole(
            "gives that time for the death", ("clue",), ("time",), is_the_thing=True
        ),
        "staged": PieceRole("shows that the other was staged", ("clue", "testimony")),
    }

    understood = ("shown",)

    def infer(self, premises: Premises) -> Iterator[Inference]:
        for lure, shown in premises.pieces(self.name, "shown"):
            for turn, staged in premises.pieces(self.name, "staged"):
                if shown.thing == staged.thing:
                    others = Died(tuple(time for time in premises.times if time != shown.time))
                    yield Inference(
                        self.name, shown.thing, (lure, turn), (others, Staged(shown.thing))
                    )

    def axiom(self, piece: Piece, terms: Terms) -> str:
        staged = terms.flag(piece.thing)
        if piece.role == "staged":
            return staged
        return f"(=> {staged} (not {terms.hour_is(str(piece.time))}))"

    def suits(self, stock: Sequence[Part], company: "Company") -> bool:
        return company.twist == "time"

    def plant(self, stock: Sequence[Part], planter: "Planter") -> None:
        thing = slug(planter.drawn.twist.lure.name)
        shown = self.piece("shown", thing, time=planter.drawn.staged_time)
        planter.twist_pieces = shown, self.piece("staged", thing)
