"""The game clock, driven by the page's monotonic time."""


class Clock:
    __slots__ = ("_banked", "_since")

    def __init__(self, elapsed_ms: int = 0) -> None:
        self._banked = elapsed_ms
        self._since: float | None = None

    @property
    def running(self) -> bool:
        return self._since is not None

    def read(self, now: float) -> int:
        # An event can be stamped before the moment at which the clock started.
        return self._banked + (0 if self._since is None else max(0, int(now - self._since)))

    def start(self, now: float) -> None:
        if self._since is None:
            self._since = now

    def stop(self, at_ms: int) -> None:
        self._banked, self._since = at_ms, None
