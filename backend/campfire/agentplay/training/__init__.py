"""Training a small detective with PPO, and playing what was learned. Only `ppo` needs torch."""
