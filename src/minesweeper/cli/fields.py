"""`generate` and `daily`: making fields."""

import argparse
import sys
from collections.abc import Callable
from datetime import date

from minesweeper.cli.arguments import (
    Commands,
    Options,
    add_count,
    add_seed,
    add_size,
    add_start,
)
from minesweeper.cli.output import print_json, print_rows, progress_bar
from minesweeper.core.field import Field
from minesweeper.core.rng import Rng
from minesweeper.fields import no_guess
from minesweeper.fields.daily import daily_field
from minesweeper.formats.link import field_query
from minesweeper.formats.text import heading

_GRADES = {"single": "single numbers only", "pairs": "two-number patterns", "deep": "deeper logic"}


def add_commands(commands: Commands) -> None:
    parser = commands.add("generate", _generate, "make fields")
    add_size(parser)
    add_start(parser, required=True)
    add_seed(parser)
    add_count(parser, "fields")
    parser.add_argument(
        "--no-guess", action="store_true", help="only fields that logic alone can clear"
    )

    parser = commands.add("daily", _daily, "show the daily field")
    parser.add_argument(
        "dates", type=_date, nargs="*", metavar="DATE", help="YYYY-MM-DD (default today)"
    )


def _generate(options: Options) -> None:
    seed, rng = options.seed, Rng(options.seed)
    # On a terminal the fields themselves show the run's progress, and a bar would break them up.
    shows_run = options.count > 1 and not sys.stdout.isatty()
    with progress_bar() as run_progress:
        for index in range(options.count):
            with progress_bar() as progress:
                field, facts = _lay(options, rng, None if shows_run else progress)
            title = f"{options.size}, seed {seed}"
            if options.count > 1:
                title += f", field {index + 1}"
            if options.no_guess:
                title += f", no-guess ({_GRADES[str(facts['grade'])]})"
            _show(options, index, field, title, {"seed": seed, **facts})
            if shows_run:
                run_progress((index + 1) / options.count)


def _lay(
    options: Options, rng: Rng, progress: Callable[[float], None] | None
) -> tuple[Field, dict[str, object]]:
    start = options.size.grid.square(*options.start)
    if not options.no_guess:
        return Field.random(options.size, start, rng), {}
    field, grade = no_guess.generate(options.size, start, rng, progress=progress)
    return field, {"grade": grade}


def _daily(options: Options) -> None:
    for index, day in enumerate(options.dates or [date.today()]):
        _show(options, index, daily_field(day), day.isoformat(), {"date": day.isoformat()})


def _show(options: Options, index: int, field: Field, title: str, facts: dict[str, object]) -> None:
    assert field.start is not None
    start = field.grid.xy(field.start)
    if options.json:
        print_json({**facts, "rows": field.rows(), "start": start, "link": field_query(field)})
        return
    if index:
        print()
    print(heading(title, start))
    print_rows(field.rows())


def _date(text: str) -> date:
    try:
        return date.fromisoformat(text)
    except ValueError:
        raise argparse.ArgumentTypeError(
            f"“{text[:40]}” is not a date such as 2026-12-25"
        ) from None
