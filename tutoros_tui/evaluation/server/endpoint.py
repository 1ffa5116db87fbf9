"""`POST /respond` for outside benchmarks, on this computer only. Nothing is saved or logged."""

import json
import sys
from contextlib import suppress
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import urlsplit

from pydantic import ValidationError

from tutoros_tui.errors import TutorError
from tutoros_tui.evaluation.server.case import Case
from tutoros_tui.evaluation.server.replay import reply_to
from tutoros_tui.evaluation.server.wording import said
from tutoros_tui.llm.address import THIS_COMPUTER
from tutoros_tui.settings import Settings

MOST_BYTES = 256 * 1024
_MOST_DRAINED = 64 * MOST_BYTES


class Server(ThreadingHTTPServer):
    request_queue_size = 64
    # On Windows, SO_REUSEADDR would let a second server take a port that is in use.
    allow_reuse_address = sys.platform != "win32"

    def __init__(self, settings: Settings, port: int) -> None:
        self.settings = settings
        try:
            super().__init__(("127.0.0.1", port), _Handler)
        except OSError as error:
            raise TutorError(said("port_taken", port=port, reason=error.strerror)) from None

    @property
    def url(self) -> str:
        return f"http://127.0.0.1:{self.server_port}/respond"


class _Refused(Exception):
    def __init__(self, status: HTTPStatus, key: str, **facts: object) -> None:
        self.status, self.reason = status, said(key, **facts)


class _Handler(BaseHTTPRequestHandler):
    server: Server
    timeout = 10

    def do_POST(self) -> None:
        try:
            self._send(HTTPStatus.OK, text=reply_to(self._case(), self.server.settings))
        except _Refused as refusal:
            self._send(refusal.status, error=refusal.reason)

    do_GET = do_HEAD = do_PUT = do_PATCH = do_DELETE = do_OPTIONS = do_POST

    def log_message(self, format: str, *args: object) -> None:
        """A request line may hold a child's words."""

    def _case(self) -> Case:
        body = self._body()
        # A web page can reach 127.0.0.1 too, and could spend a model's budget.
        if "Origin" in self.headers or not _is_this_computer(self.headers.get("Host", "localhost")):
            raise _Refused(HTTPStatus.FORBIDDEN, "not_local")
        if self.path.partition("?")[0].rstrip("/") != "/respond":
            raise _Refused(HTTPStatus.NOT_FOUND, "only_respond")
        if self.command != "POST":
            raise _Refused(HTTPStatus.METHOD_NOT_ALLOWED, "only_respond")
        try:
            return Case.model_validate_json(body.removeprefix(b"\xef\xbb\xbf"))
        except ValidationError as error:
            fault = error.errors()[0]
            reason = f"{'.'.join(map(str, fault['loc']))}: {fault['msg']}".removeprefix(": ")
            raise _Refused(HTTPStatus.BAD_REQUEST, "malformed", reason=reason) from None

    def _body(self) -> bytes:
        length = self.headers.get("Content-Length", "" if self.command == "POST" else "0")
        if "Transfer-Encoding" in self.headers or not (length.isascii() and length.isdigit() and len(length) < 20):
            raise _Refused(HTTPStatus.LENGTH_REQUIRED, "no_length")
        if int(length) > MOST_BYTES:
            raise _Refused(HTTPStatus.REQUEST_ENTITY_TOO_LARGE, "too_large", limit=MOST_BYTES)
        try:
            return self.rfile.read(int(length))
        except TimeoutError:
            raise _Refused(HTTPStatus.REQUEST_TIMEOUT, "too_slow") from None

    def _send(self, status: HTTPStatus, **fields: str) -> None:
        body = json.dumps(fields).encode()
        with suppress(OSError):
            self.send_response(status)
            self.send_header("Content-Type", "application/json")
            self.send_header("Content-Length", str(len(body)))
            self.end_headers()
            self.wfile.write(body)
            if status in (HTTPStatus.REQUEST_ENTITY_TOO_LARGE, HTTPStatus.LENGTH_REQUIRED):
                # Closing on a client that is still sending would reset the connection before it read the reply.
                self.connection.settimeout(1)
                self.rfile.read(_MOST_DRAINED)


def _is_this_computer(host: str) -> bool:
    try:
        return urlsplit(f"//{host}").hostname in THIS_COMPUTER
    except ValueError:
        return False
