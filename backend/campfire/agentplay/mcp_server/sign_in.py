"""Whose request this is. Over HTTP, a household's key is its bearer token."""

from mcp.server.auth.middleware.auth_context import get_access_token
from mcp.server.auth.provider import AccessToken
from mcp.server.auth.settings import AuthSettings
from pydantic import AnyHttpUrl

from campfire.errors import NotFound
from campfire.players.households import HOME, player_for
from campfire.players.profiles import Profiles

# The SDK insists on an issuer, but with no resource URL it publishes neither.
KEYS_ONLY = AuthSettings(issuer_url=AnyHttpUrl("http://localhost"), resource_server_url=None)


class HouseholdKeys:
    def __init__(self, profiles: Profiles) -> None:
        self._profiles = profiles

    async def verify_token(self, token: str) -> AccessToken | None:
        try:
            return AccessToken(
                token=token, client_id=await self._profiles.recover(token), scopes=[]
            )
        except NotFound:
            return None


def household() -> str:
    token = get_access_token()
    return token.client_id if token else player_for(HOME)


def stranger() -> str:
    """Owns every game on an open server, where a game belongs to whoever has its id."""
    return "mcp"
