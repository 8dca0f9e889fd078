"""Drawn portraits."""

from campfire.art.portraits import portrait

__all__ = ["portrait"]
