import threading
from contextlib import suppress

from tests.stand_ins.drafts import mars
from tests.stand_ins.gemini import REALISTIC, GeminiStandIn

with GeminiStandIn(REALISTIC, mars) as gemini, suppress(KeyboardInterrupt):
    print(*(f"{name}={value}" for name, value in gemini.env.items()), flush=True)
    threading.Event().wait()
