"""Sharing numbered tasks out among processes."""

import multiprocessing
import signal
from collections import deque
from collections.abc import Callable, Iterator
from concurrent.futures import Future, ProcessPoolExecutor
from typing import TypeVar

_LARGEST_BATCH = 25
_BATCHES_AHEAD = 8  # for each process, so that one slow task leaves no core idle
_Result = TypeVar("_Result")


def shared_out(task: Callable[[int], _Result], count: int, jobs: int) -> Iterator[_Result]:
    """The results in order, so that the first error is the same on any number of cores.

    Raises BrokenExecutor if a process dies, where multiprocessing's Pool would wait for ever.
    """
    batch = max(1, min(_LARGEST_BATCH, count // (20 * jobs)))
    context = multiprocessing.get_context("spawn")  # the one way that every system has
    others = set(multiprocessing.active_children())
    waiting: deque[Future[list[_Result]]] = deque()
    # Ctrl-C is for this process, which then ends the others quietly.
    with ProcessPoolExecutor(jobs, context, signal.signal, (signal.SIGINT, signal.SIG_IGN)) as pool:
        try:
            for first in range(0, count, batch):
                waiting.append(pool.submit(_each, task, range(first, min(first + batch, count))))
                if len(waiting) > _BATCHES_AHEAD * jobs:
                    yield from waiting.popleft().result()
            while waiting:
                yield from waiting.popleft().result()
        except BaseException:
            for worker in set(multiprocessing.active_children()) - others:
                worker.kill()  # its task may never end
            raise


def _each(task: Callable[[int], _Result], numbers: range) -> list[_Result]:
    return list(map(task, numbers))
