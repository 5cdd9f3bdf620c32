"""Progress in Learn: the first lesson, the course and timed practice."""

from minesweeper.app.stored.checks import damaged, optional, take, whole
from minesweeper.app.stored.documents import Format, Json
from minesweeper.app.stored.habits import parse_tally
from minesweeper.app.stored.store import Document
from minesweeper.coach.exercises.course import Practised, Progress, Rung
from minesweeper.coach.exercises.topics import TOPICS
from minesweeper.coach.waits import KINDS, Kind


def _parse(data: Json) -> Progress:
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
        dict(map(_parse_practised, optional(data, "practised", Json()).items())),
    )


def _parse_practised(item: tuple[str, object]) -> tuple[Kind, Practised]:
    name, data = item
    if name not in KINDS:
        raise damaged(name)
    in_games = parse_tally(take(data, "in_games", dict))
    setting = take(data, "size", str), take(data, "by_touch", bool)
    return KINDS[name], Practised(whole(data, "most"), whole(data, "since"), in_games, setting)


def _practised_document(practised: Practised) -> Json:
    most, since, in_games, (size, by_touch) = practised
    document = {"most": most, "since": since, "in_games": in_games._asdict()}
    return document | {"size": size, "by_touch": by_touch}


def _dump(progress: Progress) -> Json:
    rungs = {topic.value: rung._asdict() for topic, rung in progress.rungs.items()}
    practised = {kind.value: _practised_document(one) for kind, one in progress.practised.items()}
    return progress._asdict() | {"rungs": rungs, "practised": practised}


LEARNING = Document("learning", Format(), Progress, _parse, _dump)
