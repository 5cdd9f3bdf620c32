"""How well pictures are read: those of a folder with `labels.jsonl`, or else drawn ones."""

import argparse
import json
import math
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path
from random import Random
from typing import NamedTuple

import numpy as np
from PIL import Image

from minesweeper.core.cut import SIDES, with_cut
from minesweeper.core.errors import InputError
from minesweeper.core.grid import grid_of, squares_of
from minesweeper.core.position import Position
from minesweeper.library.decoding import pixels_in
from minesweeper.library.screenshots import cautious, position_of
from minesweeper.pictures.reader import read_picture
from minesweeper.pictures.scan import Scan
from minesweeper.solver.analysis import analyse
from minesweeper.solver.errors import ImpossiblePosition, TooHard
from tests.pictures import scenes
from tests.pictures.skins import Skin
from tests.pictures.variants import variants

_UNTRAINED_SEEDS = 5_000_000
_HELD_OUT = ("libremines", "microsoft")


class Case(NamedTuple):
    name: str
    pixels: np.ndarray
    rows: Sequence[str]
    """Empty if the picture holds no position."""
    box: Sequence[float] | None = None
    """Where `field` lies, in pixels. It may reach past the picture."""
    field: Position | None = None
    """All that is known of the game, with what the picture hides."""

    @property
    def set(self) -> str:
        if not self.rows:
            return "no position"
        return "held out" if self.name.startswith(_HELD_OUT) else "tuned on"


class Outcome(NamedTuple):
    exact: bool
    refused: bool = False
    wrong_size: bool = False
    silent: int = 0
    """Wrong squares that were not marked as unsure."""
    unsure: int = 0
    false_claims: int = 0
    """Squares called safe or a mine, which the true position does not prove."""
    misleading: bool = False
    whole: bool = False
    """Read exactly, and all of the field is in the picture."""
    needless_cut: bool = False


def drawn_scene(seed: int, fonts: Sequence[str | None]) -> scenes.Scene:
    rng = Random(_UNTRAINED_SEEDS + seed)
    skin, rows = Skin(rng, fonts), scenes.played(rng, rng.randint(8, 16), rng.randint(8, 16))
    return scenes.screenshot(rng, skin, rows, fonts, partial=seed % 4 == 0)


def drawn(seeds: Iterable[int]) -> Iterator[Case]:
    for seed in seeds:
        scene = drawn_scene(seed, [None])
        field = Position.from_rows(scene.rows, None)
        right, bottom = scene.across.at(field.grid.width), scene.down.at(field.grid.height)
        box = (scene.across.start, scene.down.start, right, bottom)
        yield Case(f"skin {seed}", scene.pixels, scene.position(), box, field)


def labelled(folder: Path) -> Iterator[Case]:
    """Each picture that is there."""
    for label in map(json.loads, (folder / "labels.jsonl").read_text().splitlines()):
        if (path := folder / label["file"]).exists():
            rows = label["rows"] or ()
            cut = SIDES if label["partial"] else ()  # a label does not say which sides
            field = with_cut(Position.from_rows(rows, None), cut) if rows else None
            yield Case(path.name, pixels_in(path.read_bytes()), rows, label["box"], field)


def varied(case: Case) -> Iterator[Case]:
    image = Image.fromarray(case.pixels).convert("RGBA")
    opaque = Image.alpha_composite(Image.new("RGBA", image.size, "white"), image).convert("RGB")
    for name, variant, rows, box in variants(opaque, case.rows, case.box):
        yield Case(f"{case.name}, {name}", np.asarray(variant), rows, box, case.field)


def certain(position: Position) -> set[tuple[int, int, bool]]:
    """Each covered square that is proved, as x, y and whether it is a mine."""
    analysis = analyse(position)
    proved = squares_of(analysis.safe | analysis.mines)
    return {(*position.grid.xy(square), bool(analysis.mines >> square & 1)) for square in proved}


def false_claims(scan: Scan, case: Case) -> set[tuple[int, int, bool]]:
    """What `solve` is certain of and the true position does not prove, even off the field."""
    try:
        claims = certain(cautious(position_of(scan, None), scan))
    except (ImpossiblePosition, TooHard):
        return set()
    if not (field := case.field):
        return claims
    true = certain(field) | {(*field.grid.xy(square), False) for square in squares_of(field.opened)}
    read, sides = (len(scan.rows[0]), len(scan.rows)), (field.grid.width, field.grid.height)

    def line(at: int, axis: int) -> int:
        (start, end), (first, last) = scan.box[axis::2], case.box[axis::2]
        middle = start + (at + 0.5) * (end - start) / read[axis]
        return math.floor((middle - first) / (last - first) * sides[axis])

    return {(x, y, mine) for x, y, mine in claims if (line(x, 0), line(y, 1), mine) not in true}


def compare(case: Case) -> Outcome:
    try:
        return judged(read_picture(case.pixels), case)
    except InputError:
        return Outcome(exact=not case.rows, refused=True)


def judged(scan: Scan, case: Case) -> Outcome:
    rows, false = case.rows, len(false_claims(scan, case))
    found = Outcome(False, unsure=len(scan.unsure), false_claims=false, misleading=bool(false))
    if list(map(len, scan.rows)) != list(map(len, rows)):
        return found._replace(wrong_size=True)
    wrong = {
        (x, y)
        for y, row in enumerate(rows)
        for x, mark in enumerate(row)
        if scan.rows[y][x] != mark
    }
    whole = not wrong and case.field.grid == grid_of(len(rows[0]), len(rows))
    found = found._replace(exact=not wrong, silent=len(wrong - set(scan.unsure)))
    return found._replace(whole=whole, needless_cut=whole and bool(scan.cut))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", nargs="?", type=Path)
    parser.add_argument("--variants", action="store_true", help="scaled, compressed and cropped")
    parser.add_argument("--seeds", nargs="+", type=int, default=(1000, 1100), help="from, to, step")
    options = parser.parse_args()
    cases = labelled(options.folder) if options.folder else drawn(range(*options.seeds))
    if options.variants:
        cases = (variant for case in cases for variant in varied(case))
    sets = defaultdict(list)
    for case in cases:
        outcome = compare(case)
        sets[case.set if options.folder else "drawn"].append(outcome)
        # The failures of what is held out must not guide changes.
        if (outcome.misleading or not outcome.exact) and case.set != "held out":
            print(case.name, outcome, flush=True)
    for name, outcomes in sets.items():
        totals = dict(zip(Outcome._fields, np.sum(outcomes, axis=0).tolist(), strict=True))
        print(f"{name}, {len(outcomes)} pictures: {totals}")


if __name__ == "__main__":
    main()
