"""`coach`: where the seconds of some games went, and what to practise."""

from minesweeper.cli.arguments import Commands, Options
from minesweeper.cli.inputs import AlreadyReported, Replays
from minesweeper.cli.output import print_json, print_table, progress_bar
from minesweeper.cli.review import add_replays
from minesweeper.coach.habits import Habits, mistake_name, pooled
from minesweeper.library.reviews import coaching_of, habits_in, played
from minesweeper.words import seconds


def add_commands(commands: Commands) -> None:
    parser = commands.add(
        "coach", _coach, "say where some games' seconds went, and what to practise"
    )
    add_replays(parser)
    parser.add_argument("--touch", action="store_true", help="they were played on a touch screen")


def _coach(options: Options) -> None:
    batch, games = Replays(options.files, played), list[Habits]()
    try:
        with progress_bar() as progress:
            for _, replay in batch:
                games += habits_in([replay], options.touch)
                progress(batch.done)
    except AlreadyReported:
        if games:
            _report(games, options)
        raise
    _report(games, options)


def _report(games: list[Habits], options: Options) -> None:
    found, tallies = coaching_of(games), pooled(games)
    if options.json:
        advice = [{"kind": kind, "seconds": to_win} for kind, to_win in found.advice]
        print_json(found._asdict() | {"advice": advice})
        return
    rows = [
        (kind.label, seconds(tally.ms / len(games), 1), tally.waits, seconds(tally.typical_ms, 2))
        for kind, tally in sorted(tallies.items(), key=lambda item: -item[1].ms)
        if tally.waits
    ]
    print_table([("Wait", "A game", "Steps", "Typical"), *rows], "<>>>")
    if ended := [(mistake_name(ending), count) for ending, count in found.mistakes.items()]:
        print()
        print_table([("Mistake", "Games lost"), *ended], "<>")
    print(f"\n{found.text}")
