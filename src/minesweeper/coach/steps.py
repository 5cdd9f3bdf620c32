"""A step of an explanation: a few words that point at marks on the field."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from minesweeper.coach.marks import Group, Marks, Texture
from minesweeper.coach.places import numbers_at, places
from minesweeper.core.position import Position
from minesweeper.words import say

Draft = tuple[str, Marks]


class Step(NamedTuple):
    text: str
    """At most 25 words in English, and no coordinates."""
    spoken: str
    """For a reader who cannot see the marks: where they are, and then the text."""
    marks: Marks


def step(position: Position, text: str, marks: Marks) -> Step:
    return steps(position, [(text, marks)])[0]


def steps(position: Position, drafts: Iterable[Draft]) -> tuple[Step, ...]:
    """Each is spoken with the places of the marks that the one before did not have."""
    told, before = [], Marks()
    for text, marks in drafts:
        told.append(Step(text, " ".join([*_legend(position, marks, before), text]), marks))
        before = marks
    return tuple(told)


def _legend(position: Position, marks: Marks, before: Marks) -> Iterator[str]:
    grid = position.grid
    if marks.clues and marks.clues != before.clues:
        yield say("Ringed: {places}.", places=numbers_at(position, marks.clues))
    if fresh := marks.click & ~before.click:
        yield say("Framed: {places}.", places=places(grid, fresh))
    if fresh := marks.mines & ~before.mines:
        yield say("Mines: {places}.", places=places(grid, fresh))
    earlier = {(group.squares, group.texture) for group in before.groups if not group.waiting}
    for group in marks.groups:
        if not group.waiting and (group.squares, group.texture) not in earlier:
            yield _group_at(group, places(grid, group.squares))
    if fresh := marks.if_mines & ~(before.if_mines | marks.click):
        yield say("Supposed mines: {places}.", places=places(grid, fresh))
    if fresh := marks.if_safe & ~(before.if_safe | marks.click):
        yield say("Supposed safe: {places}.", places=places(grid, fresh))
    if fresh := marks.safe & ~before.safe:
        yield say("Ticked: {places}.", places=places(grid, fresh))
    if fresh := marks.guess & ~before.guess:
        yield say("Diamond: {places}.", places=places(grid, fresh))
    if fresh := marks.wrong & ~before.wrong:
        yield say("Crossed out: {places}.", places=places(grid, fresh))


def _group_at(group: Group, where: str) -> str:
    if group.texture is Texture.STRIPED:
        return say("Striped: {places}.", places=where)
    if group.texture is Texture.DOTTED:
        return say("Dotted: {places}.", places=where)
    return say("Wavy: {places}.", places=where)
