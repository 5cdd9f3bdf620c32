"""`bot`: the solver plays seeded games on every core."""

import os
import signal
from collections.abc import Iterator
from functools import partial

from minesweeper.cli.arguments import Commands, Options, add_seed, add_size, whole_number
from minesweeper.cli.output import print_json, progress_bar
from minesweeper.core.size import Size
from minesweeper.library.fields import fresh_seed
from minesweeper.solver.bot import game_seed, play, wilson_interval

_LARGEST_BATCH = 25


def add_commands(commands: Commands) -> None:
    parser = commands.add("bot", _bot, "let the solver play, and report its win rate")
    add_size(parser)
    parser.add_argument(
        "--games",
        type=whole_number(1),
        required=True,
        metavar="N",
        help="how many games to play",
    )
    add_seed(parser)
    parser.add_argument(
        "--jobs",
        type=whole_number(1, 1024),
        metavar="N",
        help="how many cores to use (default all); the result is the same",
    )


def _bot(options: Options) -> None:
    seed = fresh_seed() if options.seed is None else options.seed
    size, games = options.size, options.games
    wins = 0
    with progress_bar() as progress:
        for done, won in enumerate(_outcomes(size, seed, games, options.jobs or _cores()), 1):
            wins += won
            progress(done / games)
    low, high = wilson_interval(wins, games)
    if options.json:
        facts = {"interval": (low, high), "size": str(size), "seed": seed}
        print_json({"games": games, "wins": wins, **facts})
    else:
        print(f"{size}, seed {seed}")
        confidence = f"95% confidence: {low:.2%} to {high:.2%}"
        print(f"Won {wins:,} of {games:,}: {wins / games:.2%} ({confidence}).")


def _outcomes(size: Size, seed: int, games: int, jobs: int) -> Iterator[bool]:
    """Each game has a seed of its own, so sharing them out cannot change a result."""
    play_game = partial(_play, size, seed)
    jobs = min(jobs, games)
    if jobs == 1:
        yield from map(play_game, range(games))
        return
    import multiprocessing  # slow to import, and no other command needs it

    batch = max(1, min(_LARGEST_BATCH, games // (20 * jobs)))
    # Ctrl-C is for this process, which then ends the others quietly.
    with multiprocessing.Pool(jobs, signal.signal, (signal.SIGINT, signal.SIG_IGN)) as pool:
        yield from pool.imap_unordered(play_game, range(games), batch)


def _play(size: Size, seed: int, index: int) -> bool:
    return play(size, game_seed(seed, index))


def _cores() -> int:
    if hasattr(os, "sched_getaffinity"):
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1
