"""The cheapest set of chords, by deciding each number in turn and merging equal states.

A state holds only what the numbers ahead can still feel: its *marks*, which are the mines flagged
and the lone numbers opened, and its *groups*, each as the later numbers that would join it.
A group's left click is paid when it begins, and paid back when it joins another. So a mark or a
group never makes the rest dearer.
"""

from collections import defaultdict
from collections.abc import Callable, Iterator
from functools import cache
from typing import NamedTuple

from minesweeper.core.grid import mask_of, squares_of
from minesweeper.metrics.chord_choices import Choice

Groups = tuple[int, ...]
Layer = dict[Groups, dict[int, int]]
"""For groups and marks, the best *tally*: the clicks so far, above one bit for each choice."""
State = tuple[int, int, int, Groups]
"""Rank, tally, marks and groups."""

RIVALS = 512
GROW = 1.5
WM, WL, WG, WR = 11, 9, 6, 2
STAT = [0]


class Step(NamedTuple):
    """One choice, with numbers counted along the sweep and marks in reusable places."""

    mines: int
    lone: int
    last_chance: int
    """The lone numbers that no later chord opens."""
    kept: int
    beside: int
    new_hubs: Groups


def sweep(
    choices: dict[int, Choice], order: list[int], width: int, progress: Callable[[float], None]
) -> tuple[int, bool]:
    """The best chords found with `width` states, and whether no others can be better."""
    count, exact = len(order), True
    index = {square: at for at, square in enumerate(order)}
    among = mask_of(order)

    def along(squares: int) -> int:
        return mask_of(index[square] for square in squares_of(squares & among))

    linked = [along(choices[square].linked) for square in order]
    layer: Layer = {(): {0: 0}}
    limit = 8
    for at, step in enumerate(_steps([choices[square] for square in order], along)):
        layer = _advance(layer, step, at, count)
        if sum(map(len, layer.values())) > limit:
            states = _unbeaten(_ranked(layer, count), count, linked)
            STAT[0] = max(STAT[0], len(states))
            exact = exact and len(states) <= width
            layer = defaultdict(dict)
            for _, tally, marks, groups in states[:width]:
                layer[groups][marks] = tally
            limit = int(min(len(states), width) * GROW)
        progress((at + 1) / count)
    return mask_of(order[at] for at in squares_of(layer[()][0] % (1 << count))), exact


def _steps(choices: list[Choice], along: Callable[[int], int]) -> Iterator[Step]:
    last, rims = {}, defaultdict[int, int](int)
    for at, choice in enumerate(choices):
        last.update(dict.fromkeys(squares_of(choice.mines | choice.lone), at))
        for hub in squares_of(choice.hubs):
            rims[hub] |= 1 << at
    places: dict[int, int] = {}
    taken = 0
    for at, choice in enumerate(choices):
        touched = squares_of(choice.mines | choice.lone)
        for square in touched:
            if square not in places:
                places[square] = ~taken & taken + 1
                taken |= places[square]
        mines = sum(places[square] for square in squares_of(choice.mines))
        lone = sum(places[square] for square in squares_of(choice.lone))
        ending = sum(places[square] for square in touched if last[square] == at)
        taken ^= ending
        hubs = tuple(rims.pop(hub) for hub in squares_of(choice.hubs) if hub in rims)
        yield Step(mines, lone, lone & ending, taken, along(choice.beside) & -2 << at, hubs)


def _advance(layer: Layer, step: Step, at: int, count: int) -> Layer:
    mines, lone, last_chance, kept, beside, new_hubs = step
    following: Layer = defaultdict(dict)
    bit, made = 1 << at, (mines | lone) & kept
    for groups, tallies in layer.items():
        apart, met, joined = [], [], beside
        for group in groups + new_hubs:
            if group & bit:
                met.append(group ^ bit)
                joined |= group ^ bit
            else:
                apart.append(group)
        skipped = following[tuple(sorted(filter(None, apart + met)))]
        chorded = following[tuple(sorted([*apart, joined] if joined else apart))]
        price = (2 - len(met) << count) + bit
        for marks, tally in tallies.items():
            key, total = marks & kept, tally + ((last_chance & ~marks).bit_count() << count)
            if total <= skipped.get(key, total):
                skipped[key] = total
            key, total = key | made, tally + price + ((mines & ~marks).bit_count() << count)
            if total <= chorded.get(key, total):
                chorded[key] = total
    return following


def _ranked(layer: Layer, count: int) -> list[State]:
    """The most promising first: a mark or a group is worth about half a click."""
    states = []
    for groups, tallies in layer.items():
        reach = 0
        for group in groups:
            reach |= group
        worth = WG * len(groups) + WR * reach.bit_count()
        states += [
            (20 * (tally >> count) - WM * marks.bit_count() - worth, tally, marks, groups)
            for marks, tally in tallies.items()
        ]
    states.sort()
    return states


def _unbeaten(states: list[State], count: int, linked: list[int]) -> list[State]:
    rivals = states[:RIVALS]
    ones = int.from_bytes(b"\1" * len(rivals), "little")
    costs = [state[1] >> count for state in states]
    least = min(costs)
    base = int.from_bytes(bytes(cost - least for cost in costs[:RIVALS]), "little") + 127 * ones
    size = max(state[2] for state in states).bit_length() // 8 + 1
    packed = b"".join([state[2].to_bytes(size, "little") for state in rivals])
    holders: dict[int, int] = defaultdict(int)
    for lane, state in enumerate(rivals):
        for group in state[3]:
            holders[group] |= 1 << 8 * lane
    reaches: dict[int, dict[int, int]] = defaultdict(lambda: defaultdict(int))
    for group, lanes in holders.items():
        row = reaches[group.bit_length() - 1]
        for number in _members(group):
            row[number] |= lanes

    @cache
    def lacking_marks(byte: int, marks: int) -> int:
        return int.from_bytes(packed[byte::size].translate(_lacking(marks)), "little")

    @cache
    def lacking_group(group: int, own: int) -> int:
        rows = [row for top, row in reaches.items() if own >> top & 1]
        total = 0
        while group:
            clique, whole = group, ones
            while clique:
                number = clique.bit_length() - 1
                group ^= 1 << number
                clique &= linked[number] & group
                held = 0
                for row in rows:
                    held |= row[number]
                whole &= held
            total += whole ^ ones
        return total

    @cache
    def lacking_groups(groups: Groups) -> int:
        total, seen = base, 0
        for group in groups:
            total += lacking_group(group, group & ~seen)
            seen |= group
        return total

    @cache
    def lacking_low(marks: int, cost: int) -> int:
        return lacking_marks(0, marks) - (cost - least) * ones

    signs, kept = ones << 7, []
    for lane, state in enumerate(states):
        _, _, marks, groups = state
        total, byte = lacking_groups(groups) + lacking_low(marks & 255, costs[lane]), 0
        while marks := marks >> 8:
            byte += 1
            total += lacking_marks(byte, marks & 255)
        total &= signs
        if total == signs or (lane < RIVALS and not (total ^ signs) & (1 << 8 * lane) - 1):
            kept.append(state)
    return kept


_members = squares_of


@cache
def _lacking(marks: int) -> bytes:
    return bytes((marks & ~held).bit_count() for held in range(256))
