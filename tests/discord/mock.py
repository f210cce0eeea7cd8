"""A stand-in for Discord's webhooks on loopback, written from its documentation."""

import json
import re
import threading
from email import message_from_bytes
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from itertools import count
from typing import NamedTuple

NUMBER, TOKEN = "123456789012345678", "made-up_Token" + "x" * 55
# Only ever pasted. Requests go to `settings.DISCORD_ORIGIN`, which in tests is always loopback.
ADDRESS = f"https://discord.com/api/webhooks/{NUMBER}/{TOKEN}"
_PATH = re.compile(r"/api/v10/webhooks/(\d+)/([\w-]+)(?:\?wait=true|/messages/(\d+))")


class Request(NamedTuple):
    method: str
    path: str
    payload: dict
    file: bytes | None
    agent: str


class Reply(NamedTuple):
    """For `Discord.next`. With no status it hangs until the caller gives up."""

    status: int | None
    body: object = ""
    headers: dict = {}
    # The request takes effect all the same.
    saves: bool = False


HANG, HANG_AFTER_SAVING = Reply(None), Reply(None, saves=True)
ERROR = Reply(500, "<html>Internal Server Error</html>")


def too_many(seconds):
    return Reply(429, {"message": "You are being rate limited.", "retry_after": seconds, "global": False})


def shown(content):
    """As a reader sees it, with each piece of live markup but our own bold heading put in «marks»."""
    content = re.sub(r"\A\*\*(.*)\*\*$", r"\1", content, flags=re.MULTILINE)
    live = r"\\([^\w\s]|_)|([*_~|`\[<@\\]|://|^ *[>#+-]|^ *\d+\.)"
    return re.sub(live, lambda found: found[1] or f"«{found[2]}»", content, flags=re.MULTILINE)


class Discord:
    def __init__(self):
        self.requests, self.next, self.messages = [], [], {}
        self.token, self._ids = TOKEN, count(10**18)
        # Called as a request arrives, before it is answered.
        self.meanwhile = lambda: None
        self._server = ThreadingHTTPServer(("127.0.0.1", 0), _Handler, bind_and_activate=False)
        self._server.discord = self
        # Its port is its own from now on, and refuses connections until `start`.
        self._server.server_bind()
        self.origin, self._is_up = f"http://127.0.0.1:{self._server.server_port}", False

    def start(self):
        self._server.server_activate()
        threading.Thread(target=self._server.serve_forever, args=(0.01,), daemon=True).start()
        self._is_up = True
        return self

    def close(self):
        if self._is_up:
            self._server.shutdown()
        self._server.server_close()

    @property
    def channel(self):
        """What it holds after the greeting, as it reads."""
        return [shown(each.payload["content"]) for each in list(self.messages.values())][1:]

    @property
    def headings(self):
        return [text.partition("\n")[0] for text in self.channel]

    def answer(self, request):
        self.requests.append(request)
        self.meanwhile()
        planned = self.next.pop(0) if self.next else None
        usual = self._act(request) if not planned or planned.saves else None
        return planned._replace(body=planned.body or usual.body) if planned and usual else planned or usual

    def _act(self, request):
        found = _PATH.fullmatch(request.path)
        if not found or found.group(1, 2) != (NUMBER, self.token):
            return Reply(404, {"message": "Unknown Webhook", "code": 10015})
        if request.method != "POST" and found[3] not in self.messages:
            return Reply(404, {"message": "Unknown Message", "code": 10008})
        if request.method == "DELETE":
            del self.messages[found[3]]
            return Reply(204)
        if not 0 < len(request.payload["content"].encode("utf-16-le")) <= 4000:
            return Reply(400, {"message": "Invalid Form Body", "code": 50035})
        message = found[3] or str(next(self._ids))
        self.messages[message] = request._replace(file=self.messages.get(message, request).file)
        return Reply(200, {"id": message})


class _Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        reply = self.server.discord.answer(self._request())
        if reply.status is None:
            self.rfile.read()
            return
        body = (reply.body if isinstance(reply.body, str) else json.dumps(reply.body)).encode()
        self.send_response(reply.status)
        for name, value in {"Content-Length": len(body), **reply.headers}.items():
            self.send_header(name, str(value))
        self.end_headers()
        self.wfile.write(body)

    do_PATCH = do_DELETE = do_GET = do_POST

    def _request(self):
        body, file = self.rfile.read(int(self.headers.get("Content-Length", 0))), None
        if (kind := self.headers.get("Content-Type", "")).startswith("multipart/"):
            parts = message_from_bytes(f"Content-Type: {kind}\r\n\r\n".encode() + body).get_payload()
            form = {
                part.get_param("name", header="Content-Disposition"): part.get_payload(decode=True)
                for part in parts
            }
            body, file = form["payload_json"], form["files[0]"]
        return Request(self.command, self.path, json.loads(body or "{}"), file, self.headers["User-Agent"])

    def log_message(self, *_):
        pass
