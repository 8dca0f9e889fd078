"""A view in a cozy case's vocabulary. It is walked whole, so a new field needs no thought."""

import re
from dataclasses import fields, replace
from typing import Any

from campfire_engine.mystery.view import schema
from campfire_engine.mystery.view.schema import View
from campfire_engine.text.cozy import Theft

_ID = re.compile(r"[a-z0-9_-]*")
_PLAYERS_OWN = "said"


def retold(view: View, theft: Theft) -> View:
    return View(*(_walked(getattr(view, part.name), theft) for part in fields(View)))


def _walked(part: Any, theft: Theft) -> Any:
    if isinstance(part, str):
        return part if _ID.fullmatch(part) else theft.retell(part)
    if isinstance(part, tuple):
        return tuple([_walked(each, theft) for each in part])
    if isinstance(part, dict):
        return {key: _walked(each, theft) for key, each in part.items()}
    # Moves and facts are defined elsewhere, and must go back as they came.
    if not type(part).__module__.startswith(schema.__name__):
        return part
    names = (each.name for each in fields(part) if each.name != _PLAYERS_OWN)
    return replace(part, **{name: _walked(getattr(part, name), theft) for name in names})
