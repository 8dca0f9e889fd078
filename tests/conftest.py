"""No test may reach a real model, or send a Google client looking for credentials."""

import os

from hypothesis import settings

for name in list(os.environ):
    if name.startswith(("CAMPFIRE_", "GOOGLE_", "GEMINI_", "OPENAI_")):
        del os.environ[name]
os.environ["NO_GCE_CHECK"] = "true"

settings.register_profile("seeded", derandomize=True, deadline=None, max_examples=25, database=None)
settings.load_profile("seeded")
