"""How well pictures are read: those of a folder with `labels.jsonl`, or else drawn ones."""

import argparse
import json
from collections import defaultdict
from collections.abc import Iterator, Sequence
from pathlib import Path
from random import Random
from typing import NamedTuple

import numpy as np
from PIL import Image

from minesweeper.core.errors import InputError
from minesweeper.library.decoding import pixels_in
from minesweeper.pictures.reader import read_picture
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
    box: Sequence[int] | None = None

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


def drawn_scene(seed: int, fonts: Sequence[str | None]) -> scenes.Scene:
    rng = Random(_UNTRAINED_SEEDS + seed)
    skin, rows = Skin(rng, fonts), scenes.played(rng, rng.randint(8, 16), rng.randint(8, 16))
    return scenes.screenshot(rng, skin, rows, fonts, partial=seed % 4 == 0)


def drawn(seeds: range) -> Iterator[Case]:
    for seed in seeds:
        scene = drawn_scene(seed, [None])
        yield Case(f"skin {seed}", scene.pixels, scene.position())


def labelled(folder: Path) -> Iterator[Case]:
    """Each picture that is there."""
    for label in map(json.loads, (folder / "labels.jsonl").read_text().splitlines()):
        if (path := folder / label["file"]).exists():
            yield Case(path.name, pixels_in(path.read_bytes()), label["rows"] or (), label["box"])


def varied(case: Case) -> Iterator[Case]:
    image = Image.fromarray(case.pixels).convert("RGBA")
    opaque = Image.alpha_composite(Image.new("RGBA", image.size, "white"), image).convert("RGB")
    for name, variant, rows in variants(opaque, case.rows, case.box):
        yield Case(f"{case.name}, {name}", np.asarray(variant), rows)


def compare(pixels: np.ndarray, rows: Sequence[str]) -> Outcome:
    try:
        scan = read_picture(pixels)
    except InputError:
        return Outcome(exact=not rows, refused=True)
    if list(map(len, scan.rows)) != list(map(len, rows)):
        return Outcome(exact=False, wrong_size=True, unsure=len(scan.unsure))
    wrong = {
        (x, y)
        for y, row in enumerate(rows)
        for x, mark in enumerate(row)
        if scan.rows[y][x] != mark
    }
    return Outcome(exact=not wrong, silent=len(wrong - set(scan.unsure)), unsure=len(scan.unsure))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", nargs="?", type=Path)
    parser.add_argument("--variants", action="store_true", help="scaled, compressed and cropped")
    options = parser.parse_args()
    cases = labelled(options.folder) if options.folder else drawn(range(1000, 1100))
    if options.variants:
        cases = (variant for case in cases for variant in varied(case))
    sets = defaultdict(list)
    for case in cases:
        outcome = compare(case.pixels, case.rows)
        sets[case.set if options.folder else "drawn"].append(outcome)
        if not outcome.exact and case.set != "held out":  # whose failures must not guide changes
            print(case.name, outcome, flush=True)
    for name, outcomes in sets.items():
        totals = dict(zip(Outcome._fields, np.sum(outcomes, axis=0).tolist(), strict=True))
        print(f"{name}, {len(outcomes)} pictures: {totals}")


if __name__ == "__main__":
    main()
