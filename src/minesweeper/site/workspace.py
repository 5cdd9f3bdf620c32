"""Where a build finds its sources, and the cache that spares it from repeating work."""

import hashlib
import os
import shutil
import sys
import tempfile
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple

from minesweeper.core.errors import MinesweeperError

HERE = Path(__file__).resolve().parent
KEPT_RESULTS = 12


class BuildError(MinesweeperError):
    """The site cannot be built or served. The message says what to do about it."""


class Workspace(NamedTuple):
    root: Path  # holds web/, service-worker.js, the manifest and package.json
    package: Path  # the engine's source
    cache: Path
    node_home: Path  # holds node_modules

    @classmethod
    def locate(cls) -> "Workspace":
        """The checkout that this module is in, or else the copy that a wheel carries."""
        carried = HERE / "carried"
        if carried.is_dir():
            cache = user_cache() / "minesweeper"
            return cls(carried, HERE.parent, cache, cache)
        root = HERE.parents[2]
        return cls(root, HERE.parent, root / ".cache", root)

    def cached(self, step: str, key: str, doing: str, make: Callable[[Path], object]) -> Path:
        """The folder that `make` fills. It is made once for each key, and appears whole."""
        results = self.cache / step
        result = results / key
        if not result.is_dir():
            with locked(self.cache / f"{step}.lock"):
                if not result.is_dir():
                    report(doing)
                    results.mkdir(exist_ok=True)
                    with tempfile.TemporaryDirectory(dir=self.cache) as scratch:
                        draft = Path(scratch, key)
                        draft.mkdir()
                        make(draft)
                        draft.rename(result)
                    for old in sorted(results.iterdir(), key=os.path.getmtime)[:-KEPT_RESULTS]:
                        shutil.rmtree(old, ignore_errors=True)
        os.utime(result)
        return result


def user_cache() -> Path:
    if chosen := os.environ.get("XDG_CACHE_HOME") or os.environ.get("LOCALAPPDATA"):
        return Path(chosen)
    return Path.home() / ("Library/Caches" if sys.platform == "darwin" else ".cache")


@contextmanager
def locked(path: Path) -> Iterator[None]:
    """Wait until no other build holds `path`. On Windows, run one build at a time."""
    path.parent.mkdir(parents=True, exist_ok=True)
    with path.open("w") as handle:
        if sys.platform != "win32":
            import fcntl

            fcntl.flock(handle, fcntl.LOCK_EX)
        yield


def digest(*parts: bytes | str | Path) -> str:
    """A short name for some contents. A path stands for the bytes of its file."""
    total = hashlib.sha256()
    for part in parts:
        data = part.read_bytes() if isinstance(part, Path) else part
        total.update(hashlib.sha256(data.encode() if isinstance(data, str) else data).digest())
    return total.hexdigest()[:16]


def report(doing: str) -> None:
    print(f"{doing}...", file=sys.stderr, flush=True)
