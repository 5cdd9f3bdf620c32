"""Work that may outlast a frame: the one way to have it done and get its answer.

A job is a module-level function whose first argument is an `Effort`. On its way to the worker and
back it is pickled, which is safe because both ends are this very build.
"""

from collections.abc import Callable
from typing import Any, Concatenate, Generic, Literal, NamedTuple, ParamSpec, TypeVar

from minesweeper.app.bridge.contract.reply import WorkerJob, WorkerOrders
from minesweeper.core.errors import MinesweeperError
from minesweeper.core.grid import Grid
from minesweeper.words import spoken

PAGE_SQUARES = 1000  # the largest field to go through on the page
PAGE_STEPS = 20_000  # of the solver's budget

# `now` is within this call and `page` after the next paint. From either, a job that raises
# NeedsWorker starts again in the worker. `numpy` is the worker with numpy.
Where = Literal["now", "page", "worker", "numpy"]

_T = TypeVar("_T")
_P = ParamSpec("_P")


class NeedsWorker(Exception):
    """A job on the page has found itself too long for it."""


class Effort(NamedTuple):
    on_page: bool
    progress: Callable[[float], None]


class Job(Generic[_T]):
    def __init__(
        self,
        function: Callable[Concatenate[Effort, _P], _T],
        /,
        *args: _P.args,
        **named: _P.kwargs,
    ) -> None:
        self._call: tuple[Callable[..., _T], Any, Any] = function, args, named

    def attempt(self, effort: Effort) -> tuple[_T | None, str]:
        """The result, or why there is none."""
        function, args, named = self._call
        try:
            return function(effort, *args, **named), ""
        except MinesweeperError as error:
            return None, str(error)


class Task(Generic[_T]):
    """A job under way. A view can keep it and draw how it stands."""

    def __init__(
        self, job: Job[_T], where: Where, then: Callable[[_T], object] | None = None
    ) -> None:
        self.job, self.where, self.then = job, where, then
        self.failed: Callable[[str], object] | None = None
        self.number = 0
        self.pending = True
        self.progress = 0.0
        self.result: _T | None = None
        self.error = ""

    def cancel(self) -> None:
        self.pending = False

    def finish(self, result: Any, error: str) -> None:
        self.pending, self.result, self.error = False, result, error
        if error and self.failed:
            self.failed(error)
        elif not error and self.then:
            self.then(result)


def where_for(grid: Grid) -> Where:
    """For work that grows with the field."""
    return "page" if grid.width * grid.height <= PAGE_SQUARES else "worker"


def pack(value: object) -> str:
    import binascii
    import pickle

    return binascii.b2a_base64(pickle.dumps(value), newline=False).decode()


def unpack(text: str) -> Any:
    import binascii
    import pickle

    return pickle.loads(binascii.a2b_base64(text))


class Tasks:
    """The queue. The page and the worker each do one task at a time, in order."""

    def __init__(self, first_number: int) -> None:
        self._tasks: list[Task[Any]] = []
        self._started = first_number
        self._ordered: tuple[bool, int] | None = None

    def start(self, task: Task[_T]) -> Task[_T]:
        self._started += 1
        task.number = self._started
        self._tasks.append(task)
        if task.where == "now":
            self._attempt(task)
        return task

    def after_paint(self, then: Callable[[], object]) -> None:
        self.start(Task(Job(lambda effort: None), "page", lambda _: then()))

    def next_in(self, *places: Where) -> Task[Any] | None:
        if not self._tasks:
            return None
        self._tasks = [task for task in self._tasks if task.pending]
        return next((task for task in self._tasks if task.where in places), None)

    def work_on_page(self) -> bool:
        """Do one task. False if none was waiting."""
        task = self.next_in("page")
        if task:
            self._attempt(task)
        return task is not None

    def find(self, number: int) -> Task[Any] | None:
        return next((task for task in self._tasks if task.number == number and task.pending), None)

    def worker_orders(self, standby: Where | None) -> list[WorkerOrders | None]:
        """The worker's new orders, if they have changed. Idle, it lives only while on standby."""
        task = self.next_in("worker", "numpy")
        numpy = "numpy" in (standby, task and task.where)
        wanted = (numpy, task.number if task else 0) if task or standby else None
        if wanted == self._ordered:
            return []
        self._ordered = wanted
        job = WorkerJob(number=task.number, text=pack((spoken(), task.job))) if task else None
        return [WorkerOrders(numpy=numpy, job=job) if wanted else None]

    def _attempt(self, task: Task[Any]) -> None:
        try:
            outcome = task.job.attempt(Effort(True, lambda fraction: None))
        except NeedsWorker:
            task.where = "worker"
        else:
            task.finish(*outcome)
