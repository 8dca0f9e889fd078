"""Logs and metrics. In production each is a line of JSON, from which Cloud Logging makes charts."""

import json
import logging
import sys
import traceback

from campfire_agents import metrics

_TRUSTED = ("campfire", "uvicorn")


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
    metrics.log.setLevel(logging.INFO if structured else logging.WARNING)
