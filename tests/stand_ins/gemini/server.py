"""The stand-in's HTTP server. It is the standard library's, so that a test can cut a connection."""

import base64
import json
import os
import re
import socket
import threading
import time
from contextlib import suppress
from dataclasses import dataclass
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from unittest.mock import patch

from campfire_agents.config import AgentConfig
from campfire_agents.llm.models import Models
from tests.stand_ins.gemini import live, replies
from tests.stand_ins.gemini.faults import Delays, Fault
from tests.stand_ins.gemini.replies import tokens
from tests.stand_ins.gemini.request import KEY, Refusal, known, read, read_openai
from tests.stand_ins.gemini.tiers import Meter, over_quota

_ROUTE = re.compile(
    r"/v1beta/models/([^/:]+)(?::(generateContent|streamGenerateContent\?alt=sse))?"
)
"""Not /v1, which has fewer models."""
_CHUNK = 32
"""Characters in each piece of a stream."""
_PICTURE_TOKENS = 1120
_TLS_HELLO = b"\x16"


@dataclass
class _Rule:
    fault: Fault
    kind: str | None
    model: str | None
    left: float
    holding: str


class GeminiStandIn:
    def __init__(self, delays=None, reply=None, tier=None):
        self.delays = delays or Delays()
        self.reply = reply
        """A function from a `Request` to its text or JSON, or to None for the default.

        For "tools", the JSON is a list of calls, each a `name` and `args`, and of strings to say.
        """
        self.requests = []
        self.refused = []
        """Why each malformed request was refused."""
        self._now, self.skipped = time.monotonic, 0.0
        """Add to `skipped` to pass time, for the tier's limits and for `models()` alike."""
        self.meter = Meter(tier, self.clock)
        self.sessions = []
        self.closing = threading.Event()
        self._rules = []
        self._lock = threading.Lock()
        self._server = _Server(("127.0.0.1", 0), _Handler)
        self._server.stand_in = self
        self.url = f"http://127.0.0.1:{self._server.server_port}"
        self.env = {"GOOGLE_API_KEY": KEY, "GOOGLE_GEMINI_BASE_URL": self.url}
        self.env["SSL_CERT_FILE"] = live.roots()

    def clock(self):
        return self._now() + self.skipped

    def stop_clock(self):
        """Then only `skipped` passes time, so that a slow machine earns no fresh quota."""
        self._now = lambda: 0.0

    def __enter__(self):
        threading.Thread(target=self._server.serve_forever, args=(0.01,), daemon=True).start()
        return self

    def __exit__(self, *_):
        self.closing.set()
        self._server.shutdown()
        self._server.server_close()

    def models(self, **settings):
        """The game's models, pointed here. Few tests need the fact check, which is a download."""
        ours = {"google_key": KEY, "google_url": self.url, "vertex": False, "fact_check": False}
        # A client reads its roots three times, and the usual ones take a tenth of a second.
        with patch.dict(os.environ, SSL_CERT_FILE=live.roots(alone=True)):
            return Models(AgentConfig(**ours | settings), self.clock)

    def fail(self, fault, *, kind=None, model=None, times=None, holding=""):
        """Meet the next `times` matching requests with a fault, or all of them."""
        self._rules.append(_Rule(fault, kind, model, times or float("inf"), holding))

    def mend(self):
        self._rules.clear()

    def asked(self, words):
        """The requests that hold these words. Beats are worded side by side, in no set order."""
        return [request for request in self.requests if words in request.prompt]

    def receive(self, request):
        with self._lock:
            self.requests.append(request)
            for rule in self._rules:
                matches = rule.kind in (None, request.kind) and rule.model in (None, request.model)
                if matches and rule.left and rule.holding in request.prompt:
                    rule.left -= 1
                    return rule.fault
        return None

    def words(self, request):
        chosen = self.reply(request) if self.reply else None
        return replies.words(request) if chosen is None else chosen


class _Server(ThreadingHTTPServer):
    request_queue_size = 256


class _Handler(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True

    @property
    def gemini(self):
        return self.server.stand_in

    def log_message(self, *_):
        pass

    def handle(self):
        with suppress(OSError):
            if self.request.recv(1, socket.MSG_PEEK) == _TLS_HELLO:
                live.serve(self.gemini, self.request.dup())
            else:
                super().handle()

    def do_GET(self):
        self._guarded(self._describe)

    def do_POST(self):
        length = int(self.headers["Content-Length"])
        if len(body := self.rfile.read(length)) < length:
            raise ConnectionResetError
        self._guarded(lambda: self._generate(json.loads(body)))

    def _guarded(self, respond):
        try:
            respond()
        except Refusal as refusal:
            if refusal.body["status"] in ("INVALID_ARGUMENT", "NOT_FOUND"):
                self.gemini.refused.append(str(refusal))
            self._send({"error": refusal.body}, refusal.code)

    def _route(self):
        if not (route := _ROUTE.fullmatch(self.path)):
            raise Refusal(f"{self.path} is not a route.", 404, "NOT_FOUND")
        if self.headers["x-goog-api-key"] != KEY:
            raise Refusal("API key not valid. Please pass a valid API key.")
        return route[1], route[2]

    def _describe(self):
        model, _ = self._route()
        known(model)
        self._send({"name": f"models/{model}", "supportedGenerationMethods": ["generateContent"]})

    def _generate(self, body):
        openai = self.path == "/v1/chat/completions"
        if openai:
            request = read_openai(body)
        else:
            model, method = self._route()
            request = read(model, body, stream=method != "generateContent")
        self.gemini.meter.admit(request.model)
        fault = self.gemini.receive(request)
        self._break_down(request, fault)
        if openai:
            pieces = self._openai(request)
        elif fault is Fault.BLOCKED_PROMPT:
            pieces = [{"promptFeedback": {"blockReason": "PROHIBITED_CONTENT"}}]
        elif fault in (Fault.BLOCKED_REPLY, Fault.EMPTY):
            pieces = [_response(request, [], "STOP" if fault is Fault.EMPTY else "SAFETY", 0)]
        elif request.kind == "speech":
            pieces = [self._speech(request, fault)]
        elif request.kind == "image":
            pieces = [self._picture(request, fault)]
        elif request.kind == "tools" and fault is None:
            pieces = [self._calls(request)]
        else:
            pieces = self._text(request, fault)
        if request.stream:
            self._stream(pieces)
        else:
            self._send(*pieces)

    def _break_down(self, request, fault):
        match fault:
            case Fault.RATE_LIMIT | Fault.DAILY_QUOTA:
                period = "Minute" if fault is Fault.RATE_LIMIT else "Day"
                raise over_quota(request.model, {period: None})
            case Fault.NO_CREDIT:
                raise Refusal("Your prepayment credits are depleted.", 402, "RESOURCE_EXHAUSTED")
            case Fault.WRONG_REGION:
                where = "User location is not supported for the API use."
                raise Refusal(where, 400, "FAILED_PRECONDITION")
            case Fault.OVERLOADED:
                raise Refusal("This model is experiencing high demand.", 503, "UNAVAILABLE")
            case Fault.SERVER_ERROR:
                raise Refusal("An internal error has occurred.", 500, "INTERNAL")
            case Fault.HANG:
                self._hang()

    def _hang(self):
        self.gemini.closing.wait()
        raise ConnectionAbortedError

    def _wait(self, seconds):
        if seconds:
            self.gemini.closing.wait(seconds)

    def _pieces(self, request, text):
        """Each piece of the text when it is due, and how many tokens have been sent by then."""
        size = _CHUNK if request.stream else max(len(text), 1)
        self._wait(self.gemini.delays.first_token)
        for start in range(0, max(len(text), 1), size):
            piece = text[start : start + size]
            self._wait(self.gemini.delays.per_token * tokens(piece))
            yield piece, tokens(text[: start + size]), start + size >= len(text)

    def _text(self, request, fault):
        text = self.gemini.words(request)
        endings = {Fault.TRUNCATED: "MAX_TOKENS", Fault.CUT_STREAM: None, Fault.STALL: None}
        if fault in endings:
            text = text[: len(text) * 3 // 4].rstrip(" .!?")
        finish = endings.get(fault, "STOP")
        if finish or request.stream:
            for piece, count, last in self._pieces(request, text):
                yield _response(request, [{"text": piece}], finish if last else None, count)
        if fault is Fault.STALL:
            self._hang()
        if fault is Fault.CUT_STREAM:
            raise ConnectionAbortedError

    def _calls(self, request):
        ((text, count, _),) = self._pieces(request, self.gemini.words(request))
        parts = [
            {"text": each} if isinstance(each, str) else {"functionCall": each}
            for each in json.loads(text)
        ]
        return _response(request, parts, "STOP", count)

    def _openai(self, request):
        """A "thinker" is as Ollama serves one: it thinks until told not to, or out of tokens."""
        effort, body = request.body.get("reasoning_effort"), request.body
        lost = "thinker" in request.model and effort != "none" and body["max_tokens"] < 1000
        for piece, count, last in self._pieces(request, self.gemini.words(request)):
            message = _tool_calls(piece) if request.kind == "tools" else {"content": piece}
            message = {"content": "", "reasoning": "Let me see."} if lost else message
            finish = "length" if lost else "stop"
            said = {"delta" if request.stream else "message": {"role": "assistant", **message}}
            usage = {"prompt_tokens": tokens(request.prompt), "completion_tokens": count}
            yield {
                "id": "stand-in",
                "model": request.model,
                "choices": [{"index": 0, "finish_reason": finish if last else None, **said}],
                "usage": usage | {"total_tokens": sum(usage.values())} if last else None,
            }

    def _speech(self, request, fault):
        delays = self.gemini.delays
        self._wait(delays.speech + delays.speech_per_word * len(request.message.split()))
        audio = replies.speech(request, silent=fault is Fault.EMPTY_AUDIO)
        count = replies.audio_tokens(len(request.message.split()))
        return _response(request, [_inline("audio/wav", audio)], "STOP", count)

    def _picture(self, request, fault):
        self._wait(self.gemini.delays.image)
        if fault is Fault.NO_IMAGE:
            return _response(request, [{"text": "I cannot draw that."}], "NO_IMAGE", 5)
        picture = _inline("image/png", replies.picture(request))
        return _response(request, [picture], "STOP", _PICTURE_TOKENS)

    def _send(self, payload, code=200):
        data = json.dumps(payload).encode()
        self.send_response(code)
        self.send_header("Content-Type", "application/json")
        self.send_header("Content-Length", str(len(data)))
        self.end_headers()
        self.wfile.write(data)

    def _stream(self, pieces):
        self.send_response(200)
        self.send_header("Content-Type", "text/event-stream")
        self.send_header("Transfer-Encoding", "chunked")
        self.end_headers()
        for piece in pieces:
            data = f"data: {json.dumps(piece)}\r\n\r\n".encode()
            self.wfile.write(b"%x\r\n%b\r\n" % (len(data), data))
        self.wfile.write(b"0\r\n\r\n")


def _tool_calls(text):
    functions = [{"name": c["name"], "arguments": json.dumps(c["args"])} for c in json.loads(text)]
    calls = [
        {"id": f"call-{n}", "type": "function", "function": f} for n, f in enumerate(functions)
    ]
    return {"content": None, "tool_calls": calls}


def _inline(mime, data):
    return {"inlineData": {"mimeType": mime, "data": base64.b64encode(data).decode()}}


def _response(request, parts, finish, count):
    candidate = {"index": 0, "content": {"role": "model", **({"parts": parts} if parts else {})}}
    asked = tokens(request.prompt)
    return {
        "candidates": [candidate | ({"finishReason": finish} if finish else {})],
        "usageMetadata": {
            "promptTokenCount": asked,
            "candidatesTokenCount": count,
            "totalTokenCount": asked + count,
        },
        "modelVersion": request.model,
    }
