"""Many games with one player, and what they add up to."""
