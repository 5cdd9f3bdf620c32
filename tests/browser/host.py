"""A static host on loopback that records its requests and can be told to misbehave."""

import gzip
import threading
import time
from collections.abc import Callable
from functools import lru_cache
from http.server import BaseHTTPRequestHandler
from pathlib import Path
from typing import NamedTuple
from urllib.parse import urlsplit

from minesweeper.site.serve import LOOPBACK, TYPES, Server


class Reply(NamedTuple):
    status: int
    body: bytes
    headers: dict[str, str]
    cut: bool = False  # drop the connection halfway through the body


@lru_cache(maxsize=256)
def compressed(body: bytes) -> bytes:
    return gzip.compress(body, 6)


# Stock Pyodide, which the benchmarks serve, has .mjs files.
KINDS = TYPES | {".mjs": "text/javascript"}


class Host:
    """Serves `folder` at `url`. Set `folder` to deploy another, and `tamper` to change replies."""

    latency_s = 0.0

    def __init__(self, folder: Path, prefix: str = "/", *, compress: bool = False):
        self.folder = folder
        self.prefix = prefix
        self.compress = compress
        if compress:  # ahead of the first request, as a real host does
            for file in folder.rglob("*.*"):
                compressed(file.read_bytes())
        self.tamper: Callable[[str, Reply], Reply] = lambda path, reply: reply
        self.hold: Callable[[str], object] = lambda path: None  # may keep a request waiting
        self.sent: list[tuple[str, int]] = []  # each request's path, and the bytes of its reply
        self._server = Server((LOOPBACK, 0), Handler)
        self._server.host = self
        self.origin = f"http://{LOOPBACK}:{self._server.server_port}"
        self.url = self.origin + prefix
        threading.Thread(target=self._server.serve_forever, args=(0.02,), daemon=True).start()

    def stop(self):
        self._server.shutdown()
        self._server.server_close()

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.stop()

    def reply_to(self, target: str) -> Reply:
        time.sleep(self.latency_s)
        path = urlsplit(target).path
        name = path.removeprefix(self.prefix)
        self.hold(name)
        file = self.folder / (name or "index.html")
        reply = Reply(404, b"Not found", {"Content-Type": "text/plain"})
        if path.startswith(self.prefix) and ".." not in name and file.is_file():
            kind = KINDS.get(file.suffix, "application/octet-stream")
            reply = Reply(200, file.read_bytes(), {"Content-Type": kind})
        reply = self.tamper(name, reply)
        if self.compress:
            headers = reply.headers | {"Content-Encoding": "gzip"}
            reply = reply._replace(body=compressed(reply.body), headers=headers)
        self.sent.append((name, len(reply.body)))
        return reply


class Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        status, body, headers, cut = self.server.host.reply_to(self.path)
        # Ten minutes is what GitHub Pages allows.
        usual = {"Cache-Control": "max-age=600", "Content-Length": str(len(body))}
        try:
            self.send_response(status)
            for name, value in (usual | headers).items():
                self.send_header(name, value)
            self.end_headers()
            self.wfile.write(body[: len(body) // 2] if cut else body)
        except ConnectionError:
            self.close_connection = True

    def log_message(self, *_):
        """`Host.sent` is the log."""
