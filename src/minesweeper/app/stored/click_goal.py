"""Whether any game has beaten its click goal. An entry cannot say, so the replay is needed."""

from contextlib import suppress

from minesweeper.app.bridge.waits import Steps
from minesweeper.app.session.kinds import table_size
from minesweeper.app.stored import database, lines
from minesweeper.app.stored.history import read_replay
from minesweeper.app.stored.lines import BBBV, CLICKS, ENDED_AT, WHOLE, Line, Lines
from minesweeper.app.stored.records import RECORDS
from minesweeper.app.stored.store import Store
from minesweeper.core.errors import InputError
from minesweeper.core.replay import Replay
from minesweeper.core.size import PRESETS
from minesweeper.metrics.summary import summarise

_MOST_OVER_3BV = 10  # in 5,000 fields of each size, no goal lay more than 6 above its 3BV
_REPLAYS_AT_ONCE = 2  # so that a move made meanwhile does not miss its frame


def contenders(games: Lines) -> list[Line]:
    """The unaided wins with so few clicks that they may have. A custom field can be trivial."""
    return [
        line
        for table, played in games.tables.items()
        if lines.sets_records(table) and table_size(table) in PRESETS
        for line in lines.unaided_wins(played) + lines.untimed_wins(played)
        if _excess(line) < _MOST_OVER_3BV
    ]


def is_beaten(replay: Replay) -> bool:
    summary = summarise(replay)
    return summary.clicks.total < summary.goal


def judge_history(store: Store, games: list[Line], *, anew: bool) -> Steps[None]:
    """Each game is judged at one start only, unless `anew`: an import brings older ones."""
    records = RECORDS.load(store)
    since = -1 if anew else records.clicks_judged_until
    games = sorted((line for line in games if int(line[ENDED_AT]) > since), key=_excess)
    if records.under_goal or not games:
        return
    beaten = False
    for at in range(0, len(games), _REPLAYS_AT_ONCE):
        ids = [lines.id_in(line[WHOLE]) for line in games[at : at + _REPLAYS_AT_ONCE]]
        for text in (yield from database.read_replays(ids)):
            with suppress(InputError):
                beaten |= is_beaten(read_replay(text))
        if beaten:
            break
    records = RECORDS.load(store)
    records.under_goal |= beaten
    records.clicks_judged_until = max(int(line[ENDED_AT]) for line in games)
    RECORDS.save(store, records)


def _excess(line: Line) -> int:
    return int(line[CLICKS]) - int(line[BBBV])
