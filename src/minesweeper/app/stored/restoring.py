"""The history is the truth: records and dailies follow from it, and are mended from it.

localStorage can reach the disk a minute after IndexedDB does, and tabs that write one of its
documents at the same moment overwrite each other.
"""

from collections.abc import Container

from minesweeper.app.bridge.contract.effects.history import PutGame
from minesweeper.app.bridge.waits import Steps
from minesweeper.app.session.kinds import DAILY, table_kind, table_size
from minesweeper.app.stored import click_goal, database, lines
from minesweeper.app.stored.dailies import DAILIES, Dailies, DailyResult
from minesweeper.app.stored.entries import Entry, entry_or_none
from minesweeper.app.stored.history import with_flags
from minesweeper.app.stored.lines import COUNTED, ENDING, TIME, WHOLE, Line, Lines
from minesweeper.app.stored.records import RECORDS, Records, wins_key
from minesweeper.app.stored.store import Store

_REPLAYS_AT_ONCE = 40  # so that a move made meanwhile does not miss its frame
_WINS_REMEMBERED = 100  # at each size, which is more than any goal asks


class Results:
    """What some games have achieved. Taking a game in twice changes nothing."""

    def __init__(self) -> None:
        self.records = Records()
        self._dailies = Dailies()
        self._won: dict[str, set[str]] = {}  # ids, by `wins_key`

    def take_in(self, games: Lines) -> None:
        found = Records()
        for table, played in games.tables.items():
            if not lines.sets_records(table):
                continue
            found.best_score = max(found.best_score, *[int(line[COUNTED] or 0) for line in played])
            if wins := [line for line in played if line[ENDING][0] == "w"][:_WINS_REMEMBERED]:
                won = self._won.setdefault(size := wins_key(table_size(table)), set())
                if len(won) < _WINS_REMEMBERED:
                    won.update(lines.id_in(line[WHOLE]) for line in wins)
                found.wins[size] = len(won)
            if bests := lines.bests_of(played):
                found.tables[table] = bests
            if bests := lines.bests_of(lines.without_flags(played)):
                found.no_flag[table] = bests
            if table_kind(table) is DAILY:
                self._dailies.merge(_dailies_in(played))
        self.records.merge(found)

    def mend(self, store: Store, *, anew: bool = False, displaced: Records | None = None) -> None:
        """Write only what differs, or two tabs would answer each other for ever.

        `anew`, which needs the whole history taken in, can also lower a record: one that cannot
        be, or that came from games (`displaced` has their records) that may no longer stand.
        """
        records, dailies = RECORDS.load(store), DAILIES.load(store)
        records_before, dailies_before = records.document(), dailies.document()
        dailies.merge(self._dailies)
        records.merge(self.records)
        merged = records.document()
        if anew:
            records.drop_those_of(displaced or Records())
            records.drop_impossible(dailies.unaided_times())
            records.merge(self.records)
        lowered = records.document() != merged
        if records.document() != records_before:
            records.reckonings += lowered
            RECORDS.save(store, records)
        if dailies.document() != dailies_before:
            DAILIES.save(store, dailies)


class Survey:
    """One reading of the whole history, into `results`."""

    def __init__(self, results: Results, asked_about: Container[str]) -> None:
        self.results, self._asked_about = results, asked_about
        self.ended: set[str] = set()  # of the games asked about
        self.abandoned: dict[str, int] = {}  # the same, with the clock at which each was left
        self.without_flag_count: list[str] = []
        self.thrifty: list[Line] = []  # those that may have beaten their click goal

    def take_in(self, text: str) -> None:
        games = Lines(text)
        self.results.take_in(games)
        self.thrifty += click_goal.contenders(games)
        for played in games.tables.values():
            self.without_flag_count += [line[WHOLE] for line in lines.flags_unknown(played)]
            for line in played:
                if (game_id := lines.id_in(line[WHOLE])) not in self._asked_about:
                    continue
                if line[ENDING][0] == "a":
                    self.abandoned[game_id] = int(line[TIME])
                else:
                    self.ended.add(game_id)


def count_flags(results: Results, old_lines: list[str]) -> Steps[None]:
    """Bring entries up to date from their replays, so that older wins set no-flag records."""
    for at in range(0, len(old_lines), _REPLAYS_AT_ONCE):
        batch = old_lines[at : at + _REPLAYS_AT_ONCE]
        replays = yield from database.read_replays(list(map(lines.id_in, batch)))
        rows: list[PutGame] = []
        for old, replay in zip(batch, replays, strict=True):
            if (entry := entry_or_none(old)) and (new := with_flags(entry, replay).line()) != old:
                rows.append({"id": entry.id, "entry": new, "replay": "", "over": old})
        results.take_in(Lines("\n".join(row["entry"] for row in rows)))
        yield from database.put(rows)


def _dailies_in(played: list[Line]) -> Dailies:
    dailies = Dailies()
    for line in played:
        entry = entry_or_none(line[WHOLE])
        if entry and entry.daily:
            dailies.results[entry.daily] = DailyResult(
                won=entry.outcome == "won",
                on_the_day=_begun_on(entry) <= entry.daily,
                helped=bool(entry.help),
                time_ms=entry.time_ms,
                score=entry.score,
                ended_at=entry.ended_at,
            )
    return dailies


def _begun_on(entry: Entry) -> str:
    """Version 1 does not say, but a daily that ended on its day was begun on it."""
    return entry.begun_on or entry.ended.date().isoformat()
