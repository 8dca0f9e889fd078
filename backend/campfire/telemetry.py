"""Logs and metrics. In production each is a line of JSON, from which Cloud Logging makes charts."""

import json
import logging
import sys
import traceback

_metrics = logging.getLogger("campfire.metrics")
_TRUSTED = ("campfire", "uvicorn")


def measure(name: str, **figures: float | str) -> None:
    """Strings must be labels from a fixed set: never an id, a line or anything a player typed."""
    _metrics.info(name, extra={"figures": figures})


class JsonLines(logging.Formatter):
    """Says where things happened, and leaves out what might quote a prompt or a player.

    That is the messages of exceptions, and whatever a library chooses to say.
    """

    def format(self, record: logging.LogRecord) -> str:
        trusted = record.name.startswith(_TRUSTED)
        line = {
            "severity": record.levelname,
            "logger": record.name,
            "message": record.getMessage() if trusted else f"{record.module}:{record.lineno}",
            **getattr(record, "figures", {}),
        }
        if record.exc_info and (error := record.exc_info[1]):
            line["error"] = type(error).__name__
            line["stack"] = "".join(traceback.format_tb(error.__traceback__))
        return json.dumps(line)


def start_logging(*, structured: bool) -> None:
    handler = logging.StreamHandler(sys.stdout if structured else sys.stderr)
    handler.setFormatter(JsonLines() if structured else logging.Formatter("%(message)s"))
    logging.basicConfig(level=logging.WARNING, handlers=[handler], force=True)
    _metrics.setLevel(logging.INFO if structured else logging.WARNING)
