"""What a file, link or pasted text turned out to hold."""

from typing import NamedTuple

from minesweeper.core.errors import InputError
from minesweeper.core.position import Position
from minesweeper.core.replay import Replay
from minesweeper.words import say


class MissingTotal(InputError):
    """A position whose text does not say how many mines there are."""


class Contents(NamedTuple):
    """A game or field, a position, or both."""

    replay: Replay | None = None
    position: Position | None = None
    total_missing: bool = False
    """Then the position's `mine_count` means nothing."""
    warning: str = ""
    """A doubt about the reading, which whoever asked for it should be told."""

    def as_replay(self) -> Replay:
        if self.replay is None:
            raise InputError(
                say("This is a position. A field is rows of * and . that show every mine.")
            )
        return self.replay

    def as_position(self, mines: int | None = None) -> Position:
        """`mines` is needed only where the text states no total."""
        position = self.position
        if position is None:
            raise InputError(say("This is a field. A position is rows of 0 to 8, ? and F."))
        if self.total_missing:
            if mines is None:
                raise MissingTotal(say("The position does not say how many mines there are."))
            return position._replace(mine_count=mines)
        if mines not in (None, position.mine_count):
            raise wrong_total(position.mine_count, mines)
        return position


def wrong_total(stated: int, found: int | None) -> InputError:
    return InputError(
        say(
            "The mine total is stated as {stated}, but here it is {found}.",
            stated=stated,
            found=found,
        )
    )
