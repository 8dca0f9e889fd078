"""`campfire serve` as a real process on loopback, for tests and benchmarks."""

import os
import re
import signal
import subprocess
import sys
import time


class Server:
    """Voice and rate limits are off unless `env` says otherwise. It keeps its port on restart."""

    module = "campfire"

    def __init__(self, data, *arguments, **env):
        self.data = data
        self.log = data / f"server-{id(self)}.log"
        self.port = 0
        self._arguments = arguments
        ours = ("CAMPFIRE_", "GOOGLE_", "GEMINI_", "OPENAI_")
        self._env = {name: value for name, value in os.environ.items() if not name.startswith(ours)}
        self._env |= {"CAMPFIRE_VOICE": "off", "CAMPFIRE_RATE_LIMITS": "off"}
        self._env |= {"NO_GCE_CHECK": "true", **env}

    @property
    def url(self):
        return f"http://127.0.0.1:{self.port}"

    def __enter__(self):
        return self.launch().ready()

    def __exit__(self, *_):
        self.kill()

    def launch(self):
        self.data.mkdir(parents=True, exist_ok=True)
        command = ["-m", self.module, "serve", "--port", str(self.port), "--data", str(self.data)]
        with self.log.open("w") as log:
            self.process = subprocess.Popen(
                [sys.executable, *command, *self._arguments], env=self._env, stdout=log, stderr=log
            )
        return self

    def ready(self, patience=120):
        deadline = time.monotonic() + patience
        while not (said := re.search(r"is at http://\S+:(\d+)\n", self.log.read_text())):
            if self.process.poll() is not None or time.monotonic() > deadline:
                self.kill()
                raise RuntimeError(f"The server did not start:\n{self.log.read_text()}")
            time.sleep(0.05)
        self.port = int(said[1])
        return self

    def kill(self, how=signal.SIGKILL):
        """Returns its exit code."""
        self.process.send_signal(how)
        return self.process.wait(timeout=30)
