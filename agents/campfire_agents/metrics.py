"""Figures for an operator's charts. They are log records, which the application formats."""

import logging

log = logging.getLogger("campfire.metrics")


def measure(name: str, **figures: float | str) -> None:
    """Strings must be labels from a fixed set: never an id, a line or anything a player typed."""
    log.info(name, extra={"figures": figures})
