"""The plotter: a proved case from a setting and a seed, the same on every platform."""

from collections import Counter
from collections.abc import Collection

from campfire_engine.core.recency import NOTHING_MET, Recency
from campfire_engine.core.rng import Rng
from campfire_engine.deduction.proof import Survey, Unfair, claims_of, solves
from campfire_engine.generator import nights, novelty, stories
from campfire_engine.generator.cast_and_crime import (
    Company,
    Draw,
    draw,
    draw_company,
    draw_techniques,
    themed,
)
from campfire_engine.generator.evidence import PlottedEvidence
from campfire_engine.generator.parts import Misfit
from campfire_engine.generator.planter import Planter
from campfire_engine.generator.setting import Setting
from campfire_engine.generator.stage_builder import set_stage
from campfire_engine.generator.timeline import lay_out
from campfire_engine.mystery import knowledge
from campfire_engine.mystery.case import Case, Crime, Ending, Event, Grudge, Mark, Secret
from campfire_engine.mystery.defaults import ARRESTED
from campfire_engine.mystery.derive import derive
from campfire_engine.mystery.stage import Stage
from campfire_engine.mystery.traits import Difficulty, EndingName, Theme, TwistKind
from campfire_engine.text.grammar import fill, slug, spoken

__all__ = ["Unplottable", "plot"]

_DRAWS, _DRAWS_A_SET = 1500, 40
_FRESH_DRAWS = 240
"""After these, a case may be made of parts that the player has met."""
_URGENT = (3, 4)
"""How many suspects have a reason why it had to be tonight."""
_PARS = {"easy": range(7, 9), "normal": range(7, 10), "hard": range(8, 11)}
"""From 7, so that no proof is complete before act two."""
_LONGEST_CATCH = 12


class Unplottable(Exception):
    """The setting yields no fair case. The message says why."""


def plot(
    setting_id: str,
    setting: Setting,
    seed: int | str,
    *,
    themes: Collection[Theme] = (),
    twist: TwistKind | None = None,
    difficulty: Difficulty = "normal",
    killer: str | None = None,
    player: str | None = None,
    night: int | None = None,
    met: Recency = NOTHING_MET,
) -> Case:
    """`killer` and `player` are names in the setting's cast, and `night` 0 is the setting's own.

    By default all three are drawn by lot. Whatever the player has `met` is avoided if it can be.
    """
    if night is None:
        victims = nights.victims(setting)
        night = victims.index(
            novelty.newest(met, "victim", victims, Rng(setting_id, seed, "night"))
        )
    setting = nights.on_night(setting, night)
    rng = Rng(setting_id, seed)
    try:
        company = draw_company(setting, rng, twist, killer, player, met)
    except Misfit as misfit:
        raise Unplottable(f"{setting.setting} yields no case: {misfit}.") from None
    if company.twist == "place" and (movable := [it for it in setting.methods if not it.fixed]):
        setting = setting.model_copy(update={"methods": tuple(movable)})
    part = company.names[company.player]
    fresh = novelty.narrowed(setting_id, setting, met, themes, part) if met else setting
    stage = set_stage(setting_id, fresh, list(company.names.values()))
    misfits = Counter[str]()
    techniques: tuple[str, ...] = ()
    for n in range(_DRAWS):
        # They are kept for many draws, or those that are easiest to plant would be met most.
        if n % _DRAWS_A_SET == 0:
            techniques = draw_techniques(setting, company, rng, difficulty, met)
        stock = fresh if n < _FRESH_DRAWS else setting
        try:
            drawn = draw(stock, company, rng, themes, difficulty, techniques)
            return _accept(_assemble(stock, stage, drawn, rng, themes), drawn)
        except Misfit as misfit:
            misfits[str(misfit)] += 1
    reason = misfits.most_common(1)[0][0]
    raise Unplottable(f"{setting.setting} yields no fair {difficulty} case: most often, {reason}.")


def _accept(case: Case, drawn: Draw) -> Case:
    """A fair case is not yet a good one. The cheap tests come first."""
    if not any(_catchable(case, who) for who in case.stage.suspects(case.player)):
        raise Misfit("no suspect can catch another out")
    survey = Survey(case)
    if survey.plan is None:
        raise Misfit("it has no proof")
    if drawn.techniques and drawn.level != "easy":
        _check_the_catch(survey, drawn)
    else:
        _check_the_elimination(survey, drawn)
    if survey.difficulty != drawn.level:
        raise Misfit(f"its proof is not {drawn.level}")
    try:
        proved = survey.proved()
    except Unfair as unfair:
        raise Misfit(f"it is unfair ({unfair.problems[0].code})") from None
    assert proved.solution
    if drawn.level != "easy" and not set(drawn.techniques).issubset(proved.solution.techniques):
        raise Misfit("its route does without one of its techniques")
    return proved


def _check_the_catch(survey: Survey, drawn: Draw) -> None:
    assert survey.plan
    if len(survey.field) not in (2, 3):
        raise Misfit("alibis and marks do not leave two or three")
    if not {it.technique for it in survey.plan.inferences}.issuperset(drawn.techniques):
        raise Misfit("its proof does without one of its techniques")
    if len(survey.plan.moves) > _LONGEST_CATCH:
        raise Misfit("its proof is too long")


def _check_the_elimination(survey: Survey, drawn: Draw) -> None:
    assert survey.plan
    unasked = claims_of(way for way in survey.ways if way.gate not in ("asked", "insight"))
    if len(survey.field) != 1 or solves(survey.start, unasked):
        raise Misfit("nobody need be asked anything, or somebody cannot be ruled out")
    if not drawn.techniques and len(survey.plan.moves) not in _PARS[drawn.level]:
        raise Misfit("its proof is too short or too long")


def _catchable(case: Case, person: str) -> bool:
    time = str(case.secrets[person].time)
    witnesses = knowledge.knows_better(case, knowledge.account(case, person, time))
    return any(who != case.player for who in witnesses)


def _assemble(
    setting: Setting, stage: Stage, drawn: Draw, rng: Rng, themes: Collection[Theme]
) -> Case:
    evening = lay_out(setting, stage, drawn, rng)
    planter = Planter(setting, stage, drawn, evening, rng)
    fallbacks, evidence = stories.plant(planter), PlottedEvidence(planter)
    urgent = {drawn.company.killer, *rng.shuffled(drawn.roles)[: rng.pick(_URGENT) - 1]}
    killer, twist = drawn.company.killer, drawn.twist
    events = [[event for event in setting.events if event.act == act] for act in (1, 2, 3)]
    return Case(
        title=rng.pick(setting.titles),
        stage=planter.set_stage(),
        player=drawn.company.player,
        crime=Crime(
            killer=killer,
            found=drawn.found,
            scene=drawn.scene,
            method=drawn.method.summary,
            opening=drawn.method.opening,
            confession=fill(_confession(setting, drawn), evidence.twist_slots),
            time=drawn.time,
            window=drawn.window,
            alibi=evening.alibi,
            twist=twist.kind,
            payoff=fill(twist.payoff, evidence.twist_slots),
            reason=fill(drawn.grudges[killer].confession, evidence.twist_slots),
            defence=drawn.method.defence,
            delayed=drawn.delayed,
        ),
        secrets={
            who: derive(
                Secret,
                secret,
                time=(time := evening.secret_times[who]),
                cover=evening.covers[who],
                dossier=fill(secret.dossier, {"time": spoken(time)}),
            )
            for who, secret in drawn.secrets.items()
        },
        grudges={
            who: derive(Grudge, it, tonight=it.tonight * (who in urgent))
            for who, it in drawn.grudges.items()
        },
        clues=evidence.clues(),
        evening=evening.rows,
        sounds=tuple(evening.sounds),
        marks={slug(mark.trait): derive(Mark, mark) for mark in drawn.marks},
        testimony=tuple(evidence.testimony()),
        events=tuple(
            Event(event.act, event.text)
            for choices in events
            if choices
            for event in dict.fromkeys(themed(choices, rng, themes) for _ in range(2))
        ),
        endings=_endings(setting, drawn.company),
        lot=rng.below(2**31),
        plotted=True,
        details=tuple(planter.details.values()),
        fallbacks=fallbacks,
        wordings=planter.wordings,
        covering=planter.covering,
    )


def _confession(setting: Setting, drawn: Draw) -> str:
    """The deed and the trick, in the killer's own words wherever the setting has them."""
    name = drawn.company.names[drawn.company.killer]
    own = drawn.method.confessions.get(name)
    if drawn.delayed:
        return own or f"{drawn.method.confession} {drawn.twist.confession}"
    trick = setting.cast[name].tricks.get(drawn.twist.kind, drawn.twist.confession)
    return f"{own or drawn.method.confession} {trick}"


def _endings(setting: Setting, company: Company) -> dict[EndingName, Ending]:
    """The setting's own, each closing on what the player wanted."""
    you = setting.cast[company.names[company.player]]

    def ending(outcome: EndingName, headline: str, text: str) -> Ending:
        last = you.want_lost if outcome in ARRESTED else you.want_met
        return Ending(headline, f"{text} {last}" if last else text)

    return {key: ending(key, it.headline, it.text) for key, it in setting.endings.items()}
