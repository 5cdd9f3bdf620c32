"""`puzzle`: positions in which one pattern is the easiest way on."""

import argparse
import re
from collections.abc import Iterator
from itertools import islice
from pathlib import Path

from minesweeper.cli.arguments import Commands, Options, add_count, add_seed
from minesweeper.cli.inputs import blaming
from minesweeper.cli.output import print_json, print_ruled, progress_bar
from minesweeper.cli.serve import DEFAULT_PORT
from minesweeper.cli.sheet import sheet
from minesweeper.cli.terminal import harmless
from minesweeper.core.rng import Rng
from minesweeper.library.games import write
from minesweeper.library.puzzles import PATTERNS, Puzzle, puzzles


def add_commands(commands: Commands) -> None:
    parser = commands.add("puzzle", _puzzle, "make positions that one pattern solves")
    parser.add_argument(
        "--pattern", choices=PATTERNS, required=True, metavar="NAME", help=", ".join(PATTERNS)
    )
    add_count(parser, "puzzles")
    add_seed(parser)
    parser.add_argument("--answers", action="store_true", help="list the answers at the end")
    parser.add_argument(
        "--sheet",
        type=_html_name,
        metavar="FILE",
        help="write an HTML page to print, with the answers at the end",
    )
    parser.add_argument(
        "--url",
        type=_address,
        default=f"http://127.0.0.1:{DEFAULT_PORT}/",
        help="the game's address, for the links (default: that of “minesweeper serve”)",
    )


def _html_name(text: str) -> str:
    if not text.lower().endswith((".html", ".htm")):
        raise argparse.ArgumentTypeError("a sheet is an HTML page, so its name must end in .html")
    return text


def _address(text: str) -> str:
    if not (re.fullmatch(r"https?://[^\s#]+", text) and text.isprintable()):
        raise argparse.ArgumentTypeError(
            f"“{text[:40]}” is not an address such as https://example.org/mines/"
        )
    return text


def _puzzle(options: Options) -> None:
    seed = options.seed
    made: Iterator[Puzzle] = islice(puzzles(options.pattern, Rng(seed)), options.count)
    if options.sheet is not None:
        made = iter(_write_sheet(made, options))
    if options.json:
        for puzzle in made:
            position, pattern, safe = puzzle
            facts = {"pattern": pattern, "safe": safe, "seed": seed, "link": write(puzzle, "link")}
            print_json({"rows": position.rows, "mine_count": position.mines, **facts})
    elif options.sheet is not None:
        print(f"Wrote {harmless(options.sheet)}, with seed {seed}.")
    else:
        _print_puzzles(made, options)


def _write_sheet(made: Iterator[Puzzle], options: Options) -> list[Puzzle]:
    kept = []
    with progress_bar() as progress:
        for puzzle in made:
            kept.append(puzzle)
            progress(len(kept) / options.count)
    page = sheet(kept, [_link(puzzle, options.url) for puzzle in kept], options.seed)
    with blaming(options.sheet):
        Path(options.sheet).write_text(page, encoding="utf-8")
    return kept


def _print_puzzles(made: Iterator[Puzzle], options: Options) -> None:
    answers, seed = [], options.seed
    for number, puzzle in enumerate(made, 1):
        position, pattern, safe = puzzle
        print(f"Pattern {pattern}, {position.mines} mines, seed {seed}, puzzle {number}")
        print_ruled(position.rows, first=0)
        print(_link(puzzle, options.url), end="\n\n")
        answers.append(f"{number}. " + " ".join(f"{x},{y}" for x, y in safe))
    if options.answers:
        print("Answers: the safe squares, as X,Y", *answers, sep="\n")
    else:
        print(f"Find a square that must be safe. For the answers, use --seed {seed} --answers.")


def _link(puzzle: Puzzle, address: str) -> str:
    return f"{address}{'&' if '?' in address else '?'}{write(puzzle, 'link')}"
