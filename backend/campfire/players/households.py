"""A household is a player who is known by a key, and not by a cookie: their recovery code."""

from campfire.players.profiles import Profiles
from campfire.players.sessions import new_browser
from campfire_engine.text.grammar import slug

HOME = "home"
"""The household of whoever reaches the MCP server with no key: by stdio, or on loopback."""


def player_for(name: str) -> str:
    return f"household-{slug(name)}"


async def new_key(profiles: Profiles, name: str) -> str:
    """Any earlier key stops working, and the household keeps its games."""
    return await profiles.new_code(player_for(name), new_browser())
