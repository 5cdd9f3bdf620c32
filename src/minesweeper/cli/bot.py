"""`bot`: the solver plays seeded games on every core, alone or beside someone's own bot."""

import argparse
import os
import re
from collections import Counter
from collections.abc import Iterator
from functools import partial

from minesweeper.cli import player
from minesweeper.cli.arguments import Commands, Options, add_seed, add_size, whole_number
from minesweeper.cli.output import print_json, progress_bar
from minesweeper.core.errors import InputError
from minesweeper.core.size import Size
from minesweeper.solver.bot import game_seed, lead_interval, play, wilson_interval

_Outcome = tuple[bool, bool]
"""Whether the player won a game, and whether the solver did. Without a player, both are its."""


def add_commands(commands: Commands) -> None:
    parser = commands.add(
        "bot", _bot, "let the solver or your own bot play, and report the win rate"
    )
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
    parser.add_argument(
        "--player",
        type=_player_name,
        metavar="MODULE:FUNCTION",
        help="your function from a Position to the square to open, to compare with the solver",
    )


def _player_name(text: str) -> str:
    found = re.fullmatch(r"([\w-][\w.-]*?)(?:\.py)?(:\w+)", text)
    if found is None:
        raise argparse.ArgumentTypeError(
            f"“{text[:40]}” is not MODULE:FUNCTION, such as mybot:choose for ./mybot.py"
        )
    return found[1] + found[2]


def _bot(options: Options) -> None:
    size, games, name, seed = options.size, options.games, options.player, options.seed
    tally = Counter[_Outcome]()
    with progress_bar() as progress:
        for outcome in _outcomes(name, size, seed, games, options.jobs or _cores()):
            tally[outcome] += 1
            progress(tally.total() / games)
    both, won_alone, lost_alone = tally[True, True], tally[True, False], tally[False, True]
    wins, solver_wins = both + won_alone, both + lost_alone
    lead, (low, high) = (wins - solver_wins) / games, lead_interval(won_alone, lost_alone, games)
    if options.json:
        facts = {"games": games, **_record(wins, games), "size": str(size), "seed": seed}
        compared = {"solver": _record(solver_wins, games), "difference": lead}
        compared |= {"difference_interval": (low, high), "player": name}
        print_json(facts | compared if name else facts)
        return
    print(f"{size}, seed {seed}")
    if not name:
        print(f"Won {_rate(wins, games)}.")
        return
    print(f"{name} won {_rate(wins, games)}.")
    print(f"The solver won {_rate(solver_wins, games)}.")
    confidence = f"95% confidence: {100 * low:+.2f} to {100 * high:+.2f}"
    print(f"Difference on the same fields: {100 * lead:+.2f} points ({confidence}).")
    if low <= 0 <= high:
        print("These games do not show which is stronger.")


def _record(wins: int, games: int) -> dict[str, object]:
    return {"wins": wins, "interval": wilson_interval(wins, games)}


def _rate(wins: int, games: int) -> str:
    low, high = wilson_interval(wins, games)
    return f"{wins:,} of {games:,}: {wins / games:.2%} (95% confidence: {low:.2%} to {high:.2%})"


def _outcomes(name: str | None, size: Size, seed: int, games: int, jobs: int) -> Iterator[_Outcome]:
    """Each game has a seed of its own, so sharing them out cannot change a result."""
    play_game = partial(_play, name, size, seed)
    jobs = min(jobs, games)
    if jobs == 1 and not name:  # a player's code never runs in the process that prints
        yield from map(play_game, range(games))
        return
    # These are slow to import, and no other command needs them.
    from concurrent.futures import BrokenExecutor

    from minesweeper.cli.workers import shared_out

    try:
        yield from shared_out(play_game, games, jobs)
    except BrokenExecutor:
        raise InputError(
            f"The process that ran {name or 'the solver'} crashed or was ended, with seed {seed}."
        ) from None


def _play(name: str | None, size: Size, seed: int, index: int) -> _Outcome:
    won = player.play(name, size, seed, index) if name else None
    solver_won = play(size, game_seed(seed, index))
    return solver_won if won is None else won, solver_won


def _cores() -> int:
    if hasattr(os, "sched_getaffinity"):
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1
