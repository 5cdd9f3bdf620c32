"""Tell an argument by drawing each limit as a group, which stays until it has been used."""

from collections.abc import Generator, Iterator
from typing import NamedTuple

from minesweeper.coach import speech
from minesweeper.coach.bounds import MINE_COUNT, Bound, ringed
from minesweeper.coach.marks import Group, Limit, Marks, Texture
from minesweeper.coach.places import numbers_at, place, where
from minesweeper.coach.steps import Step
from minesweeper.coach.telling.sentences import so_it_holds, spoken_hold, they_hold
from minesweeper.core.grid import Grid
from minesweeper.core.position import Position
from minesweeper.words import plural, say

_TOLD_TOGETHER = 3  # this many plain groups or more make one step
_Line = tuple[str, str]  # a sentence as shown, and as spoken


class _Shown(NamedTuple):
    """What some bounds have shown. One that settles its squares needs no group."""

    groups: tuple[Group, ...] = ()
    mines: int = 0
    safe: int = 0

    def plus(self, other: "_Shown") -> "_Shown":
        return _Shown(self.groups + other.groups, self.mines | other.mines, self.safe | other.safe)


def tell_groups(position: Position, known: int, bound: Bound) -> Iterator[Step]:
    numbers = ringed(link.number for link in bound.in_order())
    yield from _Teller(position, known & position.grid.spread(numbers)).tell(bound, ())


class _Teller:
    def __init__(self, position: Position, known: int) -> None:
        self._position = position
        self._known = known

    def tell(self, bound: Bound, waiting: tuple[Group, ...]) -> Generator[Step, None, _Shown]:
        """`waiting` are the groups that a step after this bound will use."""
        shown = _Shown()
        plain = [reason for reason in bound.because if _is_plain(reason)]
        if len(plain) < _TOLD_TOGETHER:
            plain = []
        for reason in bound.because:
            if reason not in plain:
                shown = shown.plus((yield from self.tell(reason, waiting + shown.groups)))
        if plain:
            shown = shown.plus((yield from self._together(plain, waiting + shown.groups)))

        marks = self._marks([bound], waiting, shown)
        grid, reasons = self._position.grid, list(shown.groups)
        rest = bound.need.squares & ~(shown.mines | shown.safe | sum(g.squares for g in reasons))
        just_named = None if reasons or bound.number == MINE_COUNT else bound.number
        lines = [self._need(bound, shown.mines)]
        if reasons:
            least = not bound.at_least
            lines.append((they_hold(reasons, at_least=least), spoken_hold(grid, reasons, least)))
        if not _settles(bound):
            others = rest & ~bound.squares
            exact = not others and all(group.limit is Limit.EXACTLY for group in reasons)
            group = _group(bound, exact, waiting, shown.groups)
            marks = marks._replace(groups=(*marks.groups, group))
            if others and bound.at_least:
                lines.append(_room(grid, others, just_named))
            if len(lines) > 2:
                yield _step(lines, marks)
                lines = []
            lines.append((so_it_holds(group), spoken_hold(grid, [group], bound.at_least, so=True)))
            yield _step(lines, marks)
            return _Shown((group,))
        spoken = speech.so(grid, rest, just_named, mines=bound.at_least)
        if bound.at_least:
            lines.append((_so_mines(rest.bit_count(), beyond_groups=bool(reasons)), spoken))
            yield _step(lines, marks._replace(mines=marks.mines | rest))
            return _Shown(mines=bound.squares)
        ending = plural(
            "So the ticked square is safe.",
            "So the ticked squares are safe.",
            count=rest.bit_count(),
        )
        last = _step([*lines, (ending, spoken)], marks._replace(safe=rest))
        if just_named is not None and self._position.numbers[just_named]:
            last = last._replace(spoken=speech.satisfied(self._position, just_named, rest))
        yield last
        return _Shown(safe=bound.squares)

    def _together(
        self, bounds: list[Bound], waiting: tuple[Group, ...]
    ) -> Generator[Step, None, _Shown]:
        groups: tuple[Group, ...] = ()
        for bound in bounds:
            groups += (_group(bound, True, waiting + groups, ()),)
        text = say("Each ringed number has its remaining mines in the labelled group beside it.")
        marks = self._marks(bounds, waiting, _Shown(groups))
        named = numbers_at(self._position, marks.clues)
        spoken = say("No two of these numbers can share another mine: {numbers}.", numbers=named)
        yield Step(text, spoken, marks)
        return _Shown(groups)

    def _marks(self, bounds: list[Bound], waiting: tuple[Group, ...], shown: _Shown) -> Marks:
        faded = tuple(group._replace(waiting=True) for group in waiting)
        return Marks(
            clues=ringed(bound.number for bound in bounds),
            safe=shown.safe,
            mines=self._known | shown.mines,
            groups=faded + shown.groups,
        )

    def _need(self, bound: Bound, found: int) -> _Line:
        count = bound.need.mines - found.bit_count()
        if bound.number == MINE_COUNT:
            left = plural(
                "The field has {count} mine left.", "The field has {count} mines left.", count=count
            )
            return (text := left if count else say("The field has no mines left.")), text
        number, at = self._position.numbers[bound.number], place(self._position.grid, bound.number)
        if not number:
            spoken = say("The square at {place} touches no mine.", place=at)
            return say("The ringed square touches no mine."), spoken
        if not count:
            spoken = say("The {number} at {place} needs no more mines.", number=number, place=at)
            return plural(
                "The ringed {count} already touches its mine.",
                "The ringed {count} already touches all its mines.",
                count=number,
            ), spoken
        if count == number:
            return plural(
                "The ringed {number} needs {count} mine.",
                "The ringed {number} needs {count} mines.",
                count=count,
                number=number,
            ), plural(
                "The {number} at {place} needs {count} mine.",
                "The {number} at {place} needs {count} mines.",
                count=count,
                number=number,
                place=at,
            )
        return plural(
            "The ringed {number} needs {count} more mine.",
            "The ringed {number} needs {count} more mines.",
            count=count,
            number=number,
        ), plural(
            "The {number} at {place} needs {count} more mine.",
            "The {number} at {place} needs {count} more mines.",
            count=count,
            number=number,
            place=at,
        )


def _step(lines: list[_Line], marks: Marks) -> Step:
    text, spoken = map(" ".join, zip(*lines, strict=True))
    return Step(text, spoken, marks)


def _settles(bound: Bound) -> bool:
    return bound.mines == (bound.squares.bit_count() if bound.at_least else 0)


def _is_plain(bound: Bound) -> bool:
    """It only says what its number needs."""
    whole = bound.squares == bound.need.squares
    return whole and bound.number != MINE_COUNT and not _settles(bound)


def _group(bound: Bound, exact: bool, waiting: tuple[Group, ...], used: tuple[Group, ...]) -> Group:
    """With a texture that no other group has, or failing that none that this step names."""

    def taken(texture: Texture) -> tuple[int, int]:
        return sum(g.texture is texture for g in used), sum(g.texture is texture for g in waiting)

    limit = Limit.EXACTLY if exact else Limit.AT_LEAST if bound.at_least else Limit.AT_MOST
    return Group(bound.squares, limit, bound.mines, min(Texture, key=taken))


def _room(grid: Grid, others: int, number: int | None) -> _Line:
    count = others.bit_count()
    return plural(
        "Its unmarked square can hold only {count} mine.",
        "Its unmarked squares can hold only {count} mines.",
        count=count,
    ), plural(
        "The square {where} can hold only {count} mine.",
        "The squares {where} can hold only {count} mines.",
        count=count,
        where=where(grid, others, number),
    )


def _so_mines(count: int, *, beyond_groups: bool) -> str:
    if beyond_groups:
        return plural(
            "So its other square is a mine.", "So its other squares are mines.", count=count
        )
    return plural(
        "It has only {count} square left, so that is a mine.",
        "It has only {count} squares left, so they are mines.",
        count=count,
    )
