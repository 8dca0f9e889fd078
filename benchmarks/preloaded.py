"""Loads what is slow to load, so that a server forked afterwards starts at once."""

import asyncio
import os
import sys

from campfire import content
from campfire.cli.serve import serve
from campfire.web import server  # noqa: F401
from campfire_agents.narrator import Narrator

for setting_id in content.setting_ids():
    content.setting(setting_id)
for case_id in content.case_ids():
    content.case(case_id)
asyncio.run(Narrator(None, None).prepare())


def run(port, data, env):
    for name in [name for name in os.environ if name.startswith(("CAMPFIRE", "GOOGLE", "GEMINI"))]:
        del os.environ[name]
    os.environ.update(env)
    with (data / "log").open("w") as sys.stdout:
        serve(port=port, host="127.0.0.1", data=data)
