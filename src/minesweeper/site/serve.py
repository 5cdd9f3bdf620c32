"""Serving a built site on this computer."""

import errno
from contextlib import suppress
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

from minesweeper.site.assemble import TYPES, build_site
from minesweeper.site.page import Ads
from minesweeper.site.workspace import BuildError, Workspace

LOOPBACK = "127.0.0.1"


class Handler(SimpleHTTPRequestHandler):
    extensions_map = TYPES

    def end_headers(self) -> None:
        self.send_header("Cache-Control", "no-cache")
        super().end_headers()

    def handle(self) -> None:
        # A closed tab drops its downloads.
        with suppress(ConnectionError):
            super().handle()

    def log_message(self, format: str, *args: object) -> None:
        """Requests are not worth a line each."""


class Server(ThreadingHTTPServer):
    request_queue_size = 64


def serve(workspace: Workspace, out: Path, port: int, ads: Ads) -> None:
    """Build into `out`, and serve it until interrupted. Port 0 takes any free port."""
    if not 0 <= port <= 65535:
        raise BuildError(f"A port is a number from 0 to 65535, not {port}.")
    try:
        server = Server((LOOPBACK, port), partial(Handler, directory=str(out)))
    except OSError as error:
        cause = "is in use" if error.errno == errno.EADDRINUSE else f"is closed ({error.strerror})"
        raise BuildError(f"Port {port} {cause}: choose another with --port.") from None
    with server, suppress(KeyboardInterrupt):
        build_site(workspace, out, ads)
        print(f"Play at http://{LOOPBACK}:{server.server_port}/ (Ctrl+C stops)", flush=True)
        server.serve_forever()


def serve_installed(port: int) -> None:
    """Build into the cache, which is the user's own for an installed package, and serve."""
    workspace = Workspace.locate()
    serve(workspace, workspace.cache / "site", port, Ads())
