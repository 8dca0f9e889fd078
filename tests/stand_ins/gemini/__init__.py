"""A loopback stand-in for Gemini's HTTP API, with set delays and faults. It is not a model.

    with GeminiStandIn() as gemini:
        models = gemini.models()  # Or put gemini.env in another process's environment.
        gemini.fail(Fault.HANG, kind="text", times=1)
        ...
        assert gemini.requests and not gemini.refused

`python -m tests.stand_ins.gemini` serves it with realistic delays, for playing against.
"""

from tests.stand_ins.gemini.request import Request
from tests.stand_ins.gemini.server import REALISTIC, Delays, Fault, GeminiStandIn

__all__ = ["REALISTIC", "Delays", "Fault", "GeminiStandIn", "Request"]
