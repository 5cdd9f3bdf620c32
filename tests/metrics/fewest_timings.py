"""Searches for the benchmark. This source runs in Pyodide too, so it imports only the package."""

from time import process_time
from zlib import crc32

from minesweeper.core.field import Field
from minesweeper.core.move import write_moves
from minesweeper.metrics.fewest import fewest_clicks
from minesweeper.metrics.zini import eight_way_zini


def search(rows):
    field = Field.from_rows(rows)
    began = process_time()
    zini = eight_way_zini(field)
    between = process_time()
    found = fewest_clicks(field)
    return {
        "seconds": process_time() - between,
        "clicks": found.clicks,
        "proved": found.proved,
        "path": crc32(write_moves(found.path, field.grid).encode()),
        "zini": zini.clicks,
        "zini_seconds": between - began,
    }
