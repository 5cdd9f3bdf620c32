"""The cheapest set of chords, by deciding each number in turn and merging equal states.

A state holds only what the numbers ahead can still feel: its *marks*, which are the mines flagged
and the lone numbers opened, and its *groups*, each as its *links*, the later numbers that would
join it. A group's left click is paid when it begins, and paid back when it joins another. So a mark
or a link never makes the rest dearer.
"""

from collections import defaultdict
from collections.abc import Callable, Iterator
from functools import cache
from itertools import islice
from typing import NamedTuple

from minesweeper.core.grid import mask_of, squares_of
from minesweeper.metrics.chord_choices import Choice

Groups = tuple[int, ...]
Layer = dict[Groups, dict[int, int]]
"""For groups and marks, the best *tally*: the clicks so far, above one bit for each choice."""

_RIVALS = 1024  # compared with a state at once


class SweepState(NamedTuple):
    rank: int
    clicks: int
    tally: int
    marks: int
    groups: Groups


class SweepStep(NamedTuple):
    """One choice, with numbers counted along the sweep and marks in reusable places."""

    mines: int
    lone: int
    last_chance: int
    """The lone numbers that no later chord opens."""
    kept: int
    """The marks that a later chord can still touch."""
    beside: int
    new_hubs: Groups


def sweep(
    choices: dict[int, Choice], width: int, budget: int, progress: Callable[[float], None]
) -> tuple[int, bool]:
    """The best chords found, and whether no others can be better.

    At most `width` states outlast a pruning, and fewer as the `budget` of states runs low.
    """
    order, count = list(choices), len(choices)
    index = {square: at for at, square in enumerate(order)}
    among = mask_of(order)

    def along(squares: int) -> int:
        return mask_of(index[square] for square in squares_of(squares & among))

    linked = [along(choices[square].linked) for square in order]
    layer: Layer = {(): {0: 0}}
    crowded, exact = 0, True
    for at, step in enumerate(_steps(list(choices.values()), along)):
        layer = _advance(layer, step, at, count)
        size = sum(map(len, layer.values()))
        budget -= size
        if size > crowded:
            room = max(min(width, 3 * budget // (count - at + 3)), 1)
            states = list(islice(_unbeaten(_ranked(layer, count), linked), room + 1))
            exact = exact and len(states) <= room
            layer = defaultdict(dict)
            for state in states[:room]:
                layer[state.groups][state.marks] = state.tally
            crowded = len(states) * 3 // 2  # pruning costs more than carrying some growth
        progress((at + 1) / count)
    return mask_of(order[at] for at in squares_of(layer[()][0] % (1 << count))), exact


def _steps(choices: list[Choice], along: Callable[[int], int]) -> Iterator[SweepStep]:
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
                places[square] = ~taken & taken + 1  # the lowest free bit
                taken |= places[square]
        mines = sum(places[square] for square in squares_of(choice.mines))
        lone = sum(places[square] for square in squares_of(choice.lone))
        ending = sum(places[square] for square in touched if last[square] == at)
        taken ^= ending
        hubs = tuple(rims.pop(hub) for hub in squares_of(choice.hubs) if hub in rims)
        yield SweepStep(mines, lone, lone & ending, taken, along(choice.beside) & -2 << at, hubs)


def _advance(layer: Layer, step: SweepStep, at: int, count: int) -> Layer:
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
        price = (2 - len(met) << count) + bit  # the chord, and one left click for all it joins
        for marks, tally in tallies.items():
            key, total = marks & kept, tally + ((last_chance & ~marks).bit_count() << count)
            if total <= skipped.get(key, total):
                skipped[key] = total
            key, total = key | made, tally + price + ((mines & ~marks).bit_count() << count)
            if total <= chorded.get(key, total):
                chorded[key] = total
    return following


def _ranked(layer: Layer, count: int) -> list[SweepState]:
    """The most promising first: a mark saves about 0.4 clicks later on, and a link 0.1."""
    states = []
    for groups, tallies in layer.items():
        links = sum(map(int.bit_count, groups))
        for marks, tally in tallies.items():
            clicks = tally >> count
            rank = 10 * clicks - 4 * marks.bit_count() - links
            states.append(SweepState(rank, clicks, tally, marks, groups))
    states.sort()
    return states


def _unbeaten(states: list[SweepState], linked: list[int]) -> Iterator[SweepState]:
    """In order, the states that no earlier one is sure to match, whatever is chorded later."""
    while states:
        rivals, rest = states[:_RIVALS], states[_RIVALS:]
        beaters = _comparison(rivals, states, linked)
        for lane, state in enumerate(rivals):
            if not beaters(state) & (1 << 8 * lane) - 1:
                yield state
        states = [state for state in rest if not beaters(state)]


def _comparison(
    rivals: list[SweepState], states: list[SweepState], linked: list[int]
) -> Callable[[SweepState], int]:
    """A function from one of `states` to the rivals that are sure to match it.

    A rival is sure to if it leads by a click for each mark and each link that it lacks. To ask all
    rivals at once, each has one byte, its *lane*, in a long integer. A lane adds up to 127, plus
    what its rival lacks, less its lead, so its top bit gives the answer.
    """
    ones = int.from_bytes(b"\1" * len(rivals), "little")
    tops = ones << 7
    least, most = min(state.clicks for state in states), max(state.clicks for state in states)
    places = max(state.marks for state in states).bit_length()
    headroom = 127 - (most - least) - places
    if headroom < 0:
        return lambda _: 0
    base = int.from_bytes(bytes(127 + state.clicks - least for state in rivals), "little")
    size = places // 8 + 1
    packed = b"".join([state.marks.to_bytes(size, "little") for state in rivals])
    holders = defaultdict[int, int](int)
    for lane, state in enumerate(rivals):
        for group in state.groups:
            holders[group] |= 1 << 8 * lane
    reaches: dict[int, dict[int, int]] = defaultdict(lambda: defaultdict(int))
    for group, lanes in holders.items():
        reach = reaches[group.bit_length() - 1]
        for number in squares_of(group):
            reach[number] |= lanes

    @cache
    def lacking_marks(byte: int, marks: int, clicks: int) -> int:
        lanes = packed[byte::size].translate(_lacking_bits(marks))
        return int.from_bytes(lanes, "little") - clicks * ones

    @cache
    def lacking_links(group: int, own: int) -> tuple[int, int]:
        """Numbers that are all linked can cost only one click between them."""
        standing_in = [reach for last, reach in reaches.items() if own >> last & 1]
        lacking = cliques = 0
        while group:
            clique, whole = group, ones
            while clique:
                number = clique.bit_length() - 1
                group ^= 1 << number
                clique &= linked[number] & group
                held = 0
                for reach in standing_in:
                    held |= reach[number]
                whole &= held
            lacking += whole ^ ones
            cliques += 1
        return lacking, cliques

    @cache
    def lacking_groups(groups: Groups) -> int | None:
        """A rival's group stands in for one group only: the first that holds its last number."""
        total, seen, spare = base, 0, headroom
        for group in groups:
            lacking, cliques = lacking_links(group, group & ~seen)
            total, seen, spare = total + lacking, seen | group, spare - cliques
        return total if spare >= 0 else None  # a lane might have overflowed

    def beaters(state: SweepState) -> int:
        _, clicks, _, marks, groups = state
        if (total := lacking_groups(groups)) is None:
            return 0
        total += lacking_marks(0, marks & 255, clicks - least)
        byte = 0
        while marks := marks >> 8:
            byte += 1
            total += lacking_marks(byte, marks & 255, 0)
        return total & tops ^ tops

    return beaters


@cache
def _lacking_bits(wanted: int) -> bytes:
    return bytes((wanted & ~held).bit_count() for held in range(256))
