"""The Live API: a WebSocket, which the SDK opens over TLS whatever the base URL's scheme."""

import base64
import json
import os
import re
import ssl
import tempfile
from contextlib import suppress
from functools import cache
from pathlib import Path

import certifi
import trustme
from websockets.exceptions import ConnectionClosed
from websockets.protocol import State
from websockets.server import ServerProtocol
from websockets.sync.server import ServerConnection

from tests.stand_ins.gemini import replies
from tests.stand_ins.gemini.faults import Fault
from tests.stand_ins.gemini.request import KEY, Refusal, read_live
from tests.stand_ins.gemini.tiers import SPENT

_PATH = "/ws/google.ai.generativelanguage.v1beta.GenerativeService.BidiGenerateContent"
_INVALID, _POLICY, _INTERNAL = 1007, 1008, 1011
_CLOSINGS = {
    Fault.RATE_LIMIT: (_INTERNAL, SPENT),
    Fault.DAILY_QUOTA: (_INTERNAL, SPENT),
    Fault.NO_CREDIT: (_INTERNAL, "Your prepayment credits are depleted."),
    Fault.WRONG_REGION: (_INVALID, "User location is not supported for the API use."),
    Fault.OVERLOADED: (_INTERNAL, "The service is currently unavailable."),
    Fault.SERVER_ERROR: (_INTERNAL, "Internal error encountered."),
}
_WORDS_A_PIECE = 2


@cache
def tls():
    """The server's context, and a folder of files that trust it, with the usual roots or alone."""
    authority, context = trustme.CA(), ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    authority.issue_cert("127.0.0.1").configure_cert(context)
    folder = tempfile.TemporaryDirectory()
    usual = Path(os.environ.get("SSL_CERT_FILE") or certifi.where()).read_bytes()
    Path(folder.name, "roots.pem").write_bytes(usual + b"\n" + authority.cert_pem.bytes())
    authority.cert_pem.write_to_path(Path(folder.name, "own.pem"))
    return context, folder


def roots(*, alone=False):
    return str(Path(tls()[1].name, "own.pem" if alone else "roots.pem"))


def serve(gemini, socket):
    connection = ServerConnection(tls()[0].wrap_socket(socket, True), ServerProtocol())
    with suppress(ConnectionClosed, EOFError), connection:
        connection.handshake()
        try:
            _Session(gemini, connection).run()
        except Refusal as refusal:
            gemini.refused.append(str(refusal))
            connection.close(_POLICY if refusal.code == 404 else _INVALID, str(refusal)[:120])


class _Session:
    def __init__(self, gemini, connection):
        self._gemini, self._connection = gemini, connection

    def run(self):
        gemini, connection = self._gemini, self._connection
        if connection.request.path != _PATH:
            raise Refusal(f"{connection.request.path} is not a route.", 404)
        if connection.request.headers.get("x-goog-api-key") != KEY:
            raise Refusal("API key not valid. Please pass a valid API key.")
        turn = read_live(json.loads(connection.recv()))
        gemini.closing.wait(gemini.delays.connect)
        self._send(setupComplete={})
        for message in connection:
            self._speak(turn(json.loads(message)))

    def _speak(self, request):
        gemini, fault = self._gemini, self._gemini.receive(request)
        words = _words(request, fault)
        asked, spoken = replies.tokens(request.prompt), replies.audio_tokens(len(words))
        gemini.sessions.append(self._connection)
        sessions = sum(each.state is State.OPEN for each in list(gemini.sessions))
        if not gemini.meter.admits_live(sessions, asked + spoken):
            fault = Fault.RATE_LIMIT
        if fault in _CLOSINGS:
            return self._connection.close(*_CLOSINGS[fault])
        if fault is Fault.HANG:
            return None
        gemini.closing.wait(gemini.delays.speech)
        for start in range(0, len(words), _WORDS_A_PIECE):
            if fault is Fault.STALL and start > len(words) / 2:
                return None
            if fault is Fault.CUT_STREAM and start > len(words) / 2:
                return self._connection.close(*_CLOSINGS[Fault.SERVER_ERROR])
            self._say(request.voice, words[start : start + _WORDS_A_PIECE], first=not start)
            gemini.closing.wait(gemini.delays.speech_per_word * _WORDS_A_PIECE)
        usage = {"promptTokenCount": asked, "responseTokenCount": spoken}
        # Counted out now, since a busy machine may be slow to see the session close.
        gemini.sessions.remove(self._connection)
        self._send(serverContent={"generationComplete": True})
        # The turn ends only when the listener would have heard it all, by the server's reckoning.
        if gemini.delays.speech:
            with suppress(TimeoutError):
                self._connection.recv(len(words) * replies.SECONDS_A_WORD)
        return self._send(serverContent={"turnComplete": True}, usageMetadata=usage)

    def _say(self, voice, words, first):
        data = base64.b64encode(replies.samples(voice, len(words))).decode()
        sound = {"inlineData": {"mimeType": "audio/pcm;rate=24000", "data": data}}
        self._send(serverContent={"modelTurn": {"parts": [sound]}})
        heard = " " * (not first) + " ".join(words)
        self._send(serverContent={"outputTranscription": {"text": heard}})

    def _send(self, **message):
        self._connection.send(json.dumps(message).encode())


def _words(request, fault):
    words = re.sub(r"</?line>", "", request.message).split()
    match fault:
        case Fault.EMPTY | Fault.EMPTY_AUDIO | Fault.BLOCKED_PROMPT | Fault.BLOCKED_REPLY:
            return []
        case Fault.TRUNCATED:
            return words[: len(words) // 2]
        case Fault.ANSWERS_BACK:
            return "Certainly! I would be glad to read that for you.".split()  # noqa: SIM905
        case Fault.AD_LIB:
            return [*words, "Is", "there", "anything", "else", "to", "read?"]
    return words
