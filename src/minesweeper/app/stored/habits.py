"""The habits of the latest games, so that each is gone through once. Only a cache."""

from typing import NamedTuple

from minesweeper.app.stored.checks import damaged, one_of, rate, take, whole
from minesweeper.app.stored.documents import Format, Json
from minesweeper.app.stored.entries import size_of
from minesweeper.app.stored.store import Document
from minesweeper.coach.habits import ENDINGS, Habits, Tally
from minesweeper.coach.waits import KINDS, Kind

_LONGEST_LOG = 40  # of a wait in milliseconds


class Studied(NamedTuple):
    ended_at: int
    habits: Habits


def _dump(games: dict[str, Studied]) -> Json:
    documents = {
        game_id: habits._asdict() | {"ended_at": ended_at, "tallies": _tallies_document(habits)}
        for game_id, (ended_at, habits) in games.items()
    }
    return {"games": documents}


def _tallies_document(habits: Habits) -> Json:
    return {kind.value: tally._asdict() for kind, tally in habits.tallies.items()}


def parse_tally(data: object) -> Tally:
    tally = Tally(
        whole(data, "waits"), whole(data, "ms"), rate(data, "logs"), rate(data, "squared_logs")
    )
    if tally.logs > _LONGEST_LOG * tally.waits:
        raise damaged("logs")
    return tally


def _parse(data: Json) -> dict[str, Studied]:
    return {
        game_id: Studied(whole(game, "ended_at"), _parse_habits(game))
        for game_id, game in take(data, "games", dict).items()
    }


def _parse_habits(game: object) -> Habits:
    tallies: dict[Kind, Tally] = {
        KINDS[one_of({"kind": kind}, "kind", KINDS)]: parse_tally(tally)
        for kind, tally in take(game, "tallies", dict).items()
    }
    size, ending = str(size_of(take(game, "size", str))), one_of(game, "ending", ENDINGS)
    return Habits(size, rate(game, "cleared"), tallies, ending, take(game, "by_touch", bool))


HABITS = Document("habits", Format(), dict[str, Studied], _parse, _dump)  # by the id of the game
