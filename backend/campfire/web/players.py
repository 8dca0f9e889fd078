"""The player behind the cookie: their name and record, carrying them over, and deleting them."""

from dataclasses import dataclass

from fastapi import APIRouter, Response

from campfire.daily.merging import merge
from campfire.players.profiles import Profile
from campfire.players.sessions import Session
from campfire.players.streaks import DailyRecord
from campfire.services import Services
from campfire.web.dependencies import COOKIE, Enrolled, Player, Served, SignedIn, remember
from campfire.web.request_models import Body

router = APIRouter(prefix="/api/player", tags=["players"])


class Naming(Body):
    name: str | None


class Recovery(Body):
    code: str


@dataclass(frozen=True, slots=True)
class PlayerView:
    name: str | None
    shown_as: str | None
    name_hidden: bool
    has_code: bool
    streak: int
    longest_streak: int
    played: int
    named: int
    proved: int
    escaped: int
    kept: int
    best: int | None


@dataclass(frozen=True, slots=True)
class IssuedCode:
    code: str


@router.get("")
async def see_player(services: Served, session: SignedIn, response: Response) -> PlayerView:
    if session and not session.browser:
        # Named now, so that it can be spared when it signs the others out.
        remember(response, services.config, session)
    return await _player(services, session.player if session else None)


@router.post("", status_code=204)
async def enrol(you: Enrolled) -> None:
    """Sets the cookie, so that a request whose answer is lost is known when it is sent again."""


@router.put("/name")
async def rename(services: Served, you: Enrolled, naming: Naming) -> PlayerView:
    challenge = services.challenge
    await challenge.profiles.rename(you.player, naming.name, challenge.daily_schedule.today())
    return await _player(services, you.player)


@router.post("/code", status_code=201)
async def issue_code(services: Served, you: Enrolled) -> IssuedCode:
    return IssuedCode(await services.challenge.profiles.new_code(you.player, you.browser))


@router.post("/recovery")
async def recover(
    services: Served, before: Player, recovery: Recovery, response: Response
) -> PlayerView:
    profiles = services.challenge.profiles
    player = await profiles.recover(recovery.code)
    session = Session(player, (await profiles.profile(player)).sign_outs)
    if before and before != player:
        await services.boards.carry(before, player)
        await merge(services.documents, services.challenge, services.games, before, player)
    remember(response, services.config, session)
    return await _player(services, player)


@router.delete("/browsers", status_code=204)
async def sign_out_others(services: Served, session: SignedIn, response: Response) -> None:
    if session:
        you = remember(response, services.config, session)
        await services.challenge.profiles.sign_out_others(you.player, you.browser)


@router.delete("", status_code=204)
async def delete_player(services: Served, player: Player, response: Response) -> None:
    if player:
        await services.games.forget(player)
    response.delete_cookie(COOKIE, secure=services.config.production, httponly=True)


async def _player(services: Services, player: str | None) -> PlayerView:
    profiles = services.challenge.profiles
    profile = await profiles.profile(player) if player else Profile()
    record = await profiles.record(player) if player else DailyRecord()
    results = record.results
    return PlayerView(
        name=profile.name,
        shown_as=profile.shown(player) if player else None,
        name_hidden=profile.name_hidden,
        has_code=profile.recovery is not None,
        streak=await services.challenge.streak(player, record),
        longest_streak=record.longest_streak,
        played=len(results),
        named=sum(result.named for result in results),
        proved=sum(result.proved for result in results),
        escaped=sum(result.escaped for result in results),
        kept=sum(result.kept for result in results),
        best=max((result.score for result in results), default=None),
    )
