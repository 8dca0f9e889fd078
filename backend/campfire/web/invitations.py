"""Sending a finished case to friends, taking one up, and seeing how everybody did."""

from dataclasses import dataclass
from datetime import date

from fastapi import APIRouter, Request

from campfire.daily.challenge import Scorecard
from campfire.friends.invitations import Contest, Entrant
from campfire.games.records import Status
from campfire.players.aliases import alias
from campfire.players.profiles import Profile
from campfire.services import Services
from campfire.web.dependencies import Enrolled, OwnGame, Player, Served, Visitor, site_of
from campfire_engine.mystery.case import Case
from campfire_engine.mystery.score import Item
from campfire_engine.mystery.stage import INSPECTOR
from campfire_engine.mystery.traits import Difficulty

router = APIRouter(prefix="/api", tags=["friends"])


@dataclass(frozen=True, slots=True)
class FriendResult:
    accused: str | None
    """Their name. None in a game that version 0.1.0 scored, and so for `squares`."""
    squares: str | None
    items: tuple[Item, ...]


@dataclass(frozen=True, slots=True)
class FriendRow:
    name: str
    you: bool
    sender: bool
    agent: bool
    """An agent made the moves, while this player watched."""
    score: int | None
    """None while they play."""
    result: FriendResult | None
    """None, too, until the caller has finished the case."""


@dataclass(frozen=True, slots=True)
class InvitedGame:
    id: str
    status: Status


@dataclass(frozen=True, slots=True)
class InvitationView:
    code: str
    link: str
    title: str
    setting: str
    blurb: str
    backdrop: str
    difficulty: Difficulty | None
    inspector: bool
    daily: date | None
    game: InvitedGame | None
    """The caller's own."""
    aliases: bool
    """Whether somebody's name has been held back."""
    players: list[FriendRow]


@dataclass(frozen=True, slots=True)
class InvitationViews:
    invitations: list[InvitationView]


@router.post("/games/{game_id}/invitation", status_code=201)
async def send_case(
    http: Request, services: Served, loaded: OwnGame, player: Player
) -> InvitationView:
    return await _view(http, services, await services.invitations.send(loaded.record), player)


@router.delete("/games/{game_id}/invitation", status_code=204)
async def withdraw_invitation(services: Served, loaded: OwnGame) -> None:
    await services.invitations.withdraw(loaded.record)


@router.get("/games/{game_id}/invitations")
async def list_games_invitations(
    http: Request, services: Served, loaded: OwnGame, player: Player
) -> InvitationViews:
    contests = await services.invitations.of_game(loaded.record)
    return InvitationViews([await _view(http, services, it, player) for it in contests])


@router.get("/invitations")
async def list_sent(http: Request, services: Served, player: Player) -> InvitationViews:
    contests = await services.invitations.sent_by(player) if player else []
    return InvitationViews([await _view(http, services, it, player) for it in contests])


@router.get("/invitations/{code}")
async def see_invitation(
    http: Request, services: Served, player: Player, code: str
) -> InvitationView:
    return await _view(http, services, await services.invitations.contest(code), player)


@router.post("/invitations/{code}/players", status_code=201)
async def accept_invitation(
    http: Request, services: Served, you: Enrolled, visitor: Visitor, code: str
) -> InvitationView:
    services.admit_game(visitor)
    contest = await services.invitations.accept(code, you.player)
    return await _view(http, services, contest, you.player)


async def _view(
    http: Request, services: Services, contest: Contest, player: str | None
) -> InvitationView:
    """Until the caller has finished the case: its poster, and scores under aliases."""
    case, own = await services.invitations.case(contest), contest.entrant(player)
    finished = bool(own and own.card)
    challenge, sent = services.challenge, contest.sender.game
    entrants = contest.entrants
    profiles = await challenge.profiles.profiles([it.game.player for it in entrants])
    unspoilt_before = await challenge.names_safe_before(player) if finished else date.min

    def name(who: str, profile: Profile) -> str:
        safe = who == player or (profile.named_on or date.min) < unspoilt_before
        return profile.shown(who) if safe else alias(who)

    def row(entrant: Entrant) -> FriendRow:
        who, card = entrant.game.player, entrant.card
        return FriendRow(
            name=name(who, profiles[who]),
            you=entrant is own,
            sender=entrant is contest.sender,
            agent=entrant.game.watched,
            score=card.score.total if card else None,
            result=_result(case, card) if card and finished else None,
        )

    return InvitationView(
        code=contest.code,
        link=f"{site_of(http)}/friend/{contest.code}",
        title=case.title,
        setting=case.stage.name,
        blurb=case.stage.blurb,
        backdrop=case.stage.backdrop,
        difficulty=case.solution.difficulty if case.solution else None,
        inspector=sent.seat == INSPECTOR,
        daily=sent.daily,
        game=InvitedGame(own.game.id, own.game.status) if own else None,
        aliases=any(name(who, it) != it.shown(who) for who, it in profiles.items()),
        players=sorted(map(row, entrants), key=lambda it: (it.score is None, -(it.score or 0))),
    )


def _result(case: Case, card: Scorecard) -> FriendResult:
    accused = case.stage.called(card.accused) if card.accused else None
    return FriendResult(accused, card.squares, card.score.items)
