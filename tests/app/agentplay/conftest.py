import json
import re
import socket
import subprocess
import sys
import time
from contextlib import contextmanager

import pytest

from tests.stand_ins.gemini import GeminiStandIn


def first_offer(request):
    """A stand-in player that reads the prompt: the first move offered, and then the first name."""
    if offers := re.findall(r"^- .*: (\{.*\})$", request.message, re.MULTILINE):
        return f"That seems worth a try.\n{offers[0]}"
    suspect = re.search(r"# Suspects\n\n- \[(.*?)\]", request.message)[1]
    return f"I must name somebody.\n{json.dumps({'kind': 'accuse', 'suspect': suspect})}"


@pytest.fixture
def gemini():
    with GeminiStandIn(reply=first_offer) as stand_in:
        yield stand_in


@pytest.fixture(scope="session")
def listening():
    """Runs a `campfire` command that serves, and gives its address."""

    @contextmanager
    def run(*arguments):
        with socket.create_server(("127.0.0.1", 0)) as free:
            port = free.getsockname()[1]
        command = [sys.executable, "-m", "campfire", *arguments, "--port", str(port)]
        with subprocess.Popen(command) as server:
            try:
                while server.poll() is None:
                    with socket.socket() as probe:
                        if probe.connect_ex(("127.0.0.1", port)) == 0:
                            break
                    time.sleep(0.05)
                yield f"http://127.0.0.1:{port}"
            finally:
                server.terminate()

    return run
