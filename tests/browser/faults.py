"""A host on which files are slow, hung or failing, and a way to make the time pass."""

import time
from pathlib import Path
from threading import Event

from tests.browser.chromium import PATIENCE_MS
from tests.browser.host import Host, Reply

HURRY = Path(__file__).with_name("hurry.js").read_text("utf-8")
ROUND_MS = 60


class FaultyHost(Host):
    """`timed` starts the names of the workers' scripts that are to hear of `hurry`.

    That changes them, so with a service worker, which checks all the others, name only its own.
    """

    def __init__(self, folder: Path, timed: str = "assets/worker-"):
        super().__init__(folder)
        self.hold, self.tamper = self._hold, self._tamper
        self._timed = timed
        self._asked, self._arrived, self._stopped = Event(), Event(), Event()
        self._serving = []
        self.spoil("failing")

    def spoil(self, fault: str, *paths: str):
        self._fault, self._paths = fault, paths
        self._asked.clear()

    def mend(self):
        """What is slow arrives. What has hung stays so, and only a new request is answered."""
        self._paths = ()
        self._arrived.set()

    def stop(self):
        self._arrived.set()
        self._stopped.set()
        super().stop()

    def hurry(self, page, until, up_to_ms=60_000):
        """Once a faulty file is asked for, end the timers that wait for it, shortest first."""
        message = {"faulty": self._paths[0], "upToMs": up_to_ms}
        deadline = time.monotonic() + PATIENCE_MS / 1000
        while not (self._asked.is_set() and until()):
            assert time.monotonic() < deadline, (self._paths, page.inner_text("body"))
            # The page cannot tell that a script or a stylesheet is on its way.
            alone = set(self._serving) <= set(self._paths)
            if self._asked.is_set() and self._fault != "failing" and alone:
                page.evaluate("data => new BroadcastChannel('hurry').postMessage(data)", message)
            page.wait_for_timeout(ROUND_MS)

    def reply_to(self, target):
        self._serving.append(path := target.partition("?")[0].removeprefix("/"))
        try:
            return super().reply_to(target)
        finally:
            self._serving.remove(path)

    def _hold(self, path):
        if path in self._paths:
            self._asked.set()
            if self._fault != "failing":
                (self._arrived if self._fault == "slow" else self._stopped).wait()

    def _tamper(self, path, reply):
        if path in self._paths and self._fault == "failing":
            return Reply(503, b"Busy", {"Content-Type": "text/plain", "Cache-Control": "no-store"})
        if path.startswith(self._timed):
            return reply._replace(body=HURRY.encode() + reply.body)
        return reply
