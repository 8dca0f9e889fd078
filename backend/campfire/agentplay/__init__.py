"""The player's seat, opened to agents: simulated, trained, driven over MCP, or watched."""

from campfire.agentplay.deck import Deck, Role

__all__ = ["Deck", "Role"]
