"""From what each square looks like to a position, with the rules settling what is in doubt."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

import numpy as np

from minesweeper.pictures.blanks import leanings, on_ground, ornaments, regions
from minesweeper.pictures.conflicts import COVERED, Counts, Mask, around, conflicts, plain_mines
from minesweeper.pictures.flags import checked_flags, faint_flags, odd_mines
from minesweeper.pictures.network import BLANK, EMBLEM, FLAG, MINE, NO_SQUARE, Floats
from minesweeper.pictures.squares import distances

_LIKELY, _SURE = 0.6, 0.8
_SURE_ODDS = 1.5
_MOST_TRIES = 40
_WITNESSES = 6


class Interpretation(NamedTuple):
    numbers: Counts
    """0 to 8, or COVERED."""
    flags: Mask
    unsure: Mask
    groups: tuple[int, ...]
    cut: list[bool]
    trust: float
    """1 if all is legible and keeps the rules, and 0 or less if this is no position."""


def read_squares(looks: Floats, chances: Floats, cut: Sequence[bool]) -> Interpretation:
    """Both arrays are by row and then column. `cut` is for left, top, right and bottom."""
    chances = np.where(ornaments(looks, chances)[..., None], np.eye(NO_SQUARE + 1)[BLANK], chances)
    groups = _groups(looks, chances[..., :NO_SQUARE].argmax(axis=2))
    totals = np.zeros((groups.max() + 1, chances.shape[2]))
    np.add.at(totals, groups, chances)
    chances = totals[groups] / totals[groups].sum(axis=2, keepdims=True)
    kinds, illegible = chances[..., :NO_SQUARE].argmax(axis=2), chances[..., NO_SQUARE] > 0.5
    numbers = np.where((kinds > BLANK) & (kinds < FLAG), kinds, COVERED)
    as_flag = chances[..., FLAG] + chances[..., EMBLEM]
    as_other = chances[..., FLAG:NO_SQUARE].sum(axis=2) - as_flag
    flags = (kinds >= FLAG) & (as_flag > as_other)
    marked = (kinds >= FLAG) & (as_flag + as_other > _SURE)

    # One misread number could make a whole opening seem covered, so doubtful ones have no say.
    clear = np.where(chances.max(axis=2) > _LIKELY, numbers, COVERED)
    blanks = regions(kinds == BLANK, on_ground(looks, clear > 0))
    odds = leanings(blanks, clear, marked, looks, cut).tolist() if blanks else []
    firmness = np.full(kinds.shape, np.inf)
    for region, leaning in zip(blanks, odds, strict=True):
        numbers[region], firmness[region] = COVERED if leaning > 0 else 0, abs(leaning)
    as_covered = as_other + chances[..., BLANK]
    sure = np.where(flags, as_flag, np.where(numbers == COVERED, as_covered, chances.max(axis=2)))
    unsure = (sure < _SURE) | (firmness < _SURE_ODDS)

    def other_readings(near: Mask) -> Iterator[tuple[float, Mask, int]]:
        """Each with how much less likely it looks, its squares and their value."""
        for region, leaning in zip(blanks, odds, strict=True):
            if abs(leaning) < 4 and (region & near).any():
                yield abs(leaning), region, 0 if leaning > 0 else COVERED
        for group in set(groups[near].tolist()):
            members = groups == group
            chance = chances[members][0, :NO_SQUARE]
            for kind in np.flatnonzero(chance > chance.max() / 100).tolist():
                for value in (0, COVERED) if kind == BLANK else (kind if kind < FLAG else COVERED,):
                    if chance[kind] < chance.max():
                        yield np.log(chance.max() / chance[kind]), members, value

    broken = conflicts(numbers, cut)
    tries = sorted(other_readings(around(around(broken)) > 0), key=lambda other: other[0])
    for _, members, value in tries[:_MOST_TRIES]:
        changed = np.where(members, value, numbers)
        # A number that is taken away has no conflict, which is no credit to that reading.
        if (still := conflicts(changed, cut)).sum() < (broken & ~(members & (value < 0))).sum():
            numbers, broken, unsure = changed, still, unsure | members
    for region in blanks if not broken.any() else ():
        if unsure[region].all() and _is_needed(region, numbers, cut):
            unsure[region] = sure[region] < _SURE
    cut = list(cut)
    for side in range(4):  # numbers that need mines beyond a side show that the field goes on
        wider = [*cut[:side], True, *cut[side + 1 :]]
        if (still := conflicts(numbers, wider)).sum() < broken.sum():
            cut, broken = wider, still
    # Far from every number, a doubtful flag is more often a button that lies over the field.
    flags &= (numbers == COVERED) & ~(unsure & (around(numbers > 0) == 0))
    bare, known = (numbers == COVERED) & ~flags, plain_mines(numbers, cut)
    faint = faint_flags(as_flag, bare & known, bare & ~known)
    flags, unsure = flags | faint, unsure | faint | odd_mines(looks, bare & known, bare & ~known)
    crowded = (numbers > 0) & (around(flags) > numbers)
    flags, doubted = checked_flags(flags, (kinds == MINE) & (numbers == COVERED), numbers, groups)
    unsure |= doubted | _strays(numbers, groups)

    shared: dict[object, int] = {}  # one correction must not join different readings
    labels = zip(groups.flat, numbers.flat, flags.flat, strict=True)
    final = tuple(shared.setdefault(label, len(shared)) for label in labels)
    clues, covered = (numbers > 0) & ~illegible, (numbers == COVERED) & ~illegible
    like_open = covered & ~marked & on_ground(looks, clues)
    # In a page of text or a table, what would have to be covered is the paper itself.
    plausible = clues.any() and like_open.sum() < covered.sum() / 2
    faults = 2 * (broken & (numbers > 0)).sum() + illegible.sum() + crowded.sum() / 2
    trust = 1 - faults / ((clues | marked).sum() + illegible.sum()) if plausible else 0
    if faults:  # where something is known to be amiss, smaller doubts count too
        unsure |= (around(broken | illegible) > 0) & ((sure < 0.97) | (firmness < 4))
    return Interpretation(numbers, flags, unsure | broken | like_open, final, cut, float(trust))


def _is_needed(covered: Mask, numbers: Counts, cut: Sequence[bool]) -> bool:
    """However much they look like open squares, several numbers would break if they were."""
    broken = conflicts(np.where(covered, 0, numbers), cut) & (numbers > 0)
    return int(broken.sum()) >= _WITNESSES


def _strays(numbers: Counts, groups: Counts) -> Mask:
    """Numbers that stand alone and look like no other, as a stroke of a pen may."""
    shown = numbers > 0
    lone = shown & (around(numbers >= 0) == 1) & (np.bincount(groups.ravel())[groups] == 1)
    strays: Mask = lone & ((shown & ~lone).sum() >= _WITNESSES)
    return strays


def _groups(looks: Floats, kinds: Counts) -> Counts:
    """A number for each square, shared by those of one kind that look alike."""
    groups, each = np.full(kinds.size, -1), looks.reshape(kinds.size, -1, 3)
    contrast = each.std(axis=1).max(axis=1)
    for first in range(kinds.size):
        if groups[first] < 0:
            rest = np.flatnonzero((groups < 0) & (kinds.ravel() == kinds.flat[first]))
            apart = distances(each[rest], each[first : first + 1])[:, 0]
            groups[rest[apart < 4 + contrast[first] / 4]] = first
    return groups.reshape(kinds.shape)
