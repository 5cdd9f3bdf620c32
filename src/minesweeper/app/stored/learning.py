"""Progress in Learn: the first lesson, the course and the streak."""

from minesweeper.app.stored.checks import damaged, take, whole
from minesweeper.app.stored.documents import Format, Json
from minesweeper.app.stored.store import Store
from minesweeper.coach.exercises.course import Progress, Rung
from minesweeper.coach.exercises.topics import TOPICS

KEY = "learning"
FORMAT = Format()


def parse(data: Json) -> Progress:
    rungs = {}
    for name, rung in take(data, "rungs", dict).items():
        if name not in TOPICS:
            raise damaged(name)
        rungs[TOPICS[name]] = Rung(*(whole(rung, part) for part in Rung._fields))
    return Progress(
        rungs,
        take(data, "first_lesson_done", bool),
        whole(data, "best_streak"),
        whole(data, "streak"),
        whole(data, "streak_seed"),
    )


def document(progress: Progress) -> Json:
    rungs = {topic.value: rung._asdict() for topic, rung in progress.rungs.items()}
    return progress._asdict() | {"rungs": rungs}


def merged(ours: Progress, theirs: Progress) -> Progress:
    return ours.merged(theirs)


def load(store: Store) -> Progress:
    return store.read(KEY, FORMAT, parse) or Progress()


def save(store: Store, progress: Progress) -> bool:
    return store.write(KEY, FORMAT, document(progress))
