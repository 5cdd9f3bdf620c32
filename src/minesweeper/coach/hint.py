"""A safe square with its proof, or else the best guess. A hint sees a position, never a field."""

from contextlib import suppress
from typing import Literal, NamedTuple

from minesweeper.coach.patterns import Pattern
from minesweeper.coach.places import percent, place, places
from minesweeper.coach.proof import Proof, easiest_proof
from minesweeper.coach.telling import Step, tell
from minesweeper.core.errors import InputError
from minesweeper.core.grid import Grid, squares_of
from minesweeper.core.position import Position
from minesweeper.solver.analysis import Analysis, analyse
from minesweeper.solver.deduce import deduce, needs_of
from minesweeper.solver.errors import TooHard
from minesweeper.solver.guess import best_guess
from minesweeper.words import plural, say


class Hint(NamedTuple):
    kind: Literal["safe", "guess"]
    square: int
    steps: tuple[Step, ...]
    """Each gives away more than the one before."""
    clues: int = 0
    """Open numbers that prove the square by themselves, with none to spare."""
    uses_mine_count: bool = False
    pattern: Pattern | None = None
    risk: float | None = 0.0
    """The chance of a mine on the square. None if the position is too hard to count."""
    fifty_fifty: bool = False
    wrong_flags: int = 0

    @property
    def text(self) -> str:
        return " ".join(step.text for step in self.steps)

    def as_json(self, grid: Grid) -> dict[str, object]:
        """Ready for `json.dumps`, with each square as [x, y] from 0."""

        def listed(squares: int) -> list[list[int]]:
            return [list(grid.xy(square)) for square in squares_of(squares)]

        return {
            "kind": self.kind,
            "square": list(grid.xy(self.square)),
            "clues": listed(self.clues),
            "uses_mine_count": self.uses_mine_count,
            "text": self.text,
            "pattern": self.pattern,
            "risk": self.risk,
            "fifty_fifty": self.fifty_fifty,
            "wrong_flags": listed(self.wrong_flags),
            "steps": [
                {"text": step.text} | {name: listed(mask) for name, mask in step.marks().items()}
                for step in self.steps
            ],
        }


def hint(position: Position, last_square: int | None = None) -> Hint:
    """The easiest move to understand. Among equally easy ones, the nearest to `last_square`.

    Raises InputError if the position is impossible or has nothing left to open.
    """
    analysis = None
    with suppress(TooHard):
        analysis = analyse(position)
    if analysis and analysis.mines == position.covered:
        raise InputError(say("Every safe square is already open."))
    with suppress(TooHard):
        if proof := easiest_proof(position, analysis, last_square):
            return _proved(position, proof, analysis.safe if analysis else deduce(position).safe)
        if analysis:
            return _guess(position, analysis)
    return _uncounted(position)


def _proved(position: Position, proof: Proof, safe: int) -> Hint:
    grid, square = position.grid, proof.square
    steps = tell(position, proof)
    wrong = safe & position.flags
    own = wrong & 1 << square
    advice = say("hint.unflag" if own else "hint.open", place=place(grid, square))
    steps[-1] = steps[-1]._replace(text=f"{steps[-1].text} {advice}", wrong=own)
    if others := wrong ^ own:
        text = plural(
            "Also, the flag at {places} is wrong: that square is provably safe.",
            "Also, the flags at {places} are wrong: those squares are provably safe.",
            count=others.bit_count(),
            places=places(grid, others),
        )
        steps.append(Step(text, safe=steps[-1].safe, wrong=wrong))
    return Hint(
        "safe",
        square,
        tuple(steps),
        proof.clues,
        proof.uses_mine_count,
        proof.pattern,
        wrong_flags=wrong,
    )


def _guess(position: Position, analysis: Analysis) -> Hint:
    grid = position.grid
    square, risk, fifty_fifty, win_chance = best_guess(position, analysis)
    where = place(grid, square)
    if not position.opened:
        step = Step(
            say(
                "Nothing is open yet, so there is nothing to reason from. A good place to "
                "start is {place}.",
                place=where,
            ),
            guess=1 << square,
        )
        return Hint("guess", square, (step,), risk=risk)
    if fifty_fifty:
        text = [
            say(
                "The square at {place} is a true 50/50: nothing you open elsewhere can "
                "settle it, so it is best to take it now.",
                place=where,
            )
        ]
    else:
        text = [
            say(
                "The best guess is {place}, where the chance of a mine is {risk}.",
                place=where,
                risk=percent(risk),
            )
        ]
        least = percent(analysis.classes[0][0] / analysis.total)
        if least != percent(risk):
            text.append(
                say(
                    "Another square has only {least}, but this one is more likely to lead to a "
                    "win.",
                    least=least,
                )
            )
    if win_chance is not None:
        text.append(
            say(
                "With perfect play, the chance of winning from here is {chance}.",
                chance=percent(win_chance),
            )
        )
    if position.flags >> square & 1:
        text.append(say("Your flag on it is not proved, so take that off first."))
    steps = (
        Step(
            say(
                "No square can be proved safe, even by counting the remaining mines. You "
                "have to guess."
            )
        ),
        Step(" ".join(text), guess=1 << square),
    )
    return Hint("guess", square, steps, risk=risk, fifty_fifty=fifty_fifty)


def _uncounted(position: Position) -> Hint:
    """The square whose most demanding number asks least of it, offered as no more than that."""
    mines = deduce(position).mines
    undecided = position.covered & ~mines
    density = (position.mine_count - mines.bit_count()) / undecided.bit_count()
    demand: dict[int, float] = {}
    for squares, needed in needs_of(position, mines).values():
        for square in squares_of(squares):
            demand[square] = max(demand.get(square, 0), needed / squares.bit_count())
    square = min(squares_of(undecided), key=lambda square: demand.get(square, density))
    rough = Step(
        say(
            "By a rough estimate, {place} is among the least risky squares.",
            place=place(position.grid, square),
        ),
        guess=1 << square,
    )
    return Hint(
        "guess",
        square,
        (
            Step(
                say(
                    "No simple pattern gives a safe square, and this position is too tangled to "
                    "work out exactly. There may still be one."
                )
            ),
            rough,
        ),
        risk=None,
    )
