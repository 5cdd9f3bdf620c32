"""Fields with the fewest clicks that two other searches found: a plain sweep, and annealing."""

import json
from pathlib import Path

from minesweeper.core.field import Field

_LINES = Path(__file__).with_name("fewest.jsonl").read_text("utf-8").splitlines()
KNOWN = [(Field.from_rows(case["rows"]), case["fewest"]) for case in map(json.loads, _LINES)]
