"""A safe square with its proof, or else the best guess. A hint sees a position, never a field."""

from collections.abc import Iterator
from contextlib import suppress
from typing import Literal, NamedTuple

from minesweeper.coach.marks import Marks, odds_of
from minesweeper.coach.patterns import Pattern
from minesweeper.coach.places import where
from minesweeper.coach.proof import Proof, easiest_proof, proof_of
from minesweeper.coach.steps import Step, step
from minesweeper.coach.telling import tell
from minesweeper.core.errors import InputError
from minesweeper.core.grid import Grid, squares_of
from minesweeper.core.position import Position
from minesweeper.solver.analysis import USUAL_ODDS, Analysis, analyse
from minesweeper.solver.deduce import deduce, needs_of
from minesweeper.solver.errors import TooHard
from minesweeper.solver.guess import Guess, best_guess
from minesweeper.words import chance, plural, say


class Hint(NamedTuple):
    """What was found. Its steps are told anew from the flags, so that it can follow them."""

    position: Position
    square: int
    proof: Proof | None = None
    safe: int = 0
    """Every square that is known to be safe."""
    guess: Guess | None = None
    """None, with no proof either, if the square's chance is not known."""
    least_risk: float = 0.0
    counted: bool = True

    @property
    def kind(self) -> Literal["safe", "guess"]:
        return "safe" if self.proof else "guess"

    @property
    def clues(self) -> int:
        """Open numbers that prove the square by themselves, with none to spare."""
        return self.proof.clues if self.proof else 0

    @property
    def uses_mine_count(self) -> bool:
        return self.proof is not None and self.proof.uses_mine_count

    @property
    def pattern(self) -> Pattern | None:
        return self.proof.pattern if self.proof else None

    @property
    def risk(self) -> float | None:
        """The chance of a mine on the square. None if that cannot be counted."""
        return 0.0 if self.proof else self.guess.risk if self.guess else None

    @property
    def fifty_fifty(self) -> bool:
        return self.guess is not None and self.guess.fifty_fifty

    @property
    def wrong_flags(self) -> int:
        return self.safe & self.position.flags

    @property
    def steps(self) -> tuple[Step, ...]:
        """Each gives away more than the one before."""
        *first, last = self._told()
        x, y = self.position.grid.xy(self.square)
        advice = say("Open column {column}, row {row}.", column=x + 1, row=y + 1)
        return *first, last._replace(spoken=f"{last.spoken} {advice}")

    @property
    def text(self) -> str:
        return " ".join(step.spoken for step in self.steps)

    def with_flags(self, flags: int) -> "Hint":
        return self._replace(position=self.position._replace(flags=flags))

    def _told(self) -> Iterator[Step]:
        position, target = self.position, 1 << self.square
        if not self.proof:
            marks = Marks(guess=target, focus=position.grid.block(self.square))
            yield from _tell_guess(self, marks)
            if position.flags & target:
                yield step(position, say("To open it, first take your flag off."), marks)
            return
        yield from (told := tell(position, self.proof))
        if wrong := self.wrong_flags:
            text = plural(
                "The crossed flag is on a safe square: take it off.",
                "The crossed flags are on safe squares: take them off.",
                count=wrong.bit_count(),
            )
            spoken = plural(
                "The flag {where} is on a safe square: take it off.",
                "The flags {where} are on safe squares: take them off.",
                count=wrong.bit_count(),
                where=where(position.grid, wrong),
            )
            last = told[-1].marks
            marks = Marks(safe=last.safe & ~wrong, wrong=wrong, focus=last.focus | wrong)
            yield Step(text, spoken, marks)


def hint(position: Position, last_square: int | None = None) -> Hint:
    """The easiest move to understand. Among equally easy ones, the nearest to `last_square`.

    Raises InputError if the position is impossible or has nothing left to open.
    """
    analysis = None
    with suppress(TooHard):
        analysis = analyse(position)
    if analysis and not analysis.safe | analysis.undecided:
        raise InputError(say("Every safe square is already open."))
    with suppress(TooHard):
        if proof := easiest_proof(position, analysis, last_square):
            safe = (analysis or deduce(position)).safe & ~position.grid.beyond
            return Hint(position, proof.square, proof, safe)
        if analysis and position.mine_count is None:
            square = squares_of(analysis.classes[0][1])[0]
            risk = analysis.risk(square)
            return Hint(position, square, guess=None if risk is None else Guess(square, risk))
        if analysis:
            guess = best_guess(position, analysis)
            return Hint(position, guess.square, guess=guess, least_risk=analysis.least_risk)
    return Hint(position, _roughly_safest(position), counted=False)


def explain_square(position: Position, square: int) -> tuple[Step, ...]:
    return tuple(tell_square(analyse(position), square))


def tell_square(analysis: Analysis, square: int) -> list[Step]:
    """The proof that a covered square is safe or a mine, or else its odds. Raises TooHard."""
    position, target = analysis.position, 1 << square
    marks = Marks(click=target, focus=position.grid.block(square))
    if target & position.seen_mines:
        return [
            step(position, say("This mine has been seen already."), marks._replace(mines=target))
        ]
    if not target & analysis.undecided:
        return tell(position, proof_of(analysis, square), asked=True)
    return [unsettled(position.grid, analysis.risk(square), marks._replace(odds=odds_of(analysis)))]


def none_safe_as_given(position: Position) -> str:
    """For a position without a total."""
    if position.grid.cut:
        return say("This part of the field proves no square safe. The rest of it may.")
    return say("Without the mine total, no square can be proved safe.")


def unsettled(grid: Grid, risk: float | None, marks: Marks) -> Step:
    spoken = say("The numbers do not settle the square {where}.", where=where(grid, marks.click))
    if risk is None:
        text = say("The numbers do not settle the framed square, nor its chance of a mine.")
        return Step(text, spoken, marks)
    text = say(
        "The numbers do not settle the framed square. Its chance of a mine is {risk}.",
        risk=chance(risk),
    )
    odds = say("Its chance of a mine is {risk}.", risk=chance(risk))
    return Step(text, f"{spoken} {odds}", marks)


def _tell_guess(found: Hint, marks: Marks) -> Iterator[Step]:
    position, guess = found.position, found.guess
    at = where(position.grid, marks.guess)
    if guess is None or position.mine_count is None:
        tangled = say(
            "No simple pattern gives a safe square, and this position is too tangled to "
            "work out exactly. There may still be one."
        )
        yield step(position, none_safe_as_given(position) if found.counted else tangled, Marks())
        text = say("By a rough estimate, the diamond is among the least risky squares.")
        spoken = say("By a rough estimate, the square {where} is among the least risky.", where=at)
        yield Step(text, spoken, marks)
        return
    if not position.opened:
        text = say("Nothing is open yet. The diamond is a good place to start.")
        yield Step(text, say("Nothing is open yet."), marks)
        return
    text = say("No square can be proved safe, even by counting mines. You have to guess.")
    yield step(position, text, Marks())
    if guess.fifty_fifty:
        text = say("The diamond is a true 50/50: no other move can settle it. Take it now.")
        yield step(position, text, marks, say("It is a true 50/50: no other move can settle it."))
        return
    risk, least = chance(guess.risk), chance(found.least_risk)
    text = say("The diamond is the best guess. Its chance of a mine is {risk}.", risk=risk)
    spoken = say("The best guess is the square {where}.", where=at)
    spoken += " " + say("Its chance of a mine is {risk}.", risk=risk)
    wins = ""
    if guess.win_chance is not None:
        wins = " " + say(
            "Perfect play wins {chance} of games from here.", chance=chance(guess.win_chance)
        )
    yield Step(text + wins, spoken + wins, marks)
    if least != risk:
        text = say(
            "Another square’s risk is lower ({least}), "
            "but this one is more likely to lead to a win.",
            least=least,
        )
        yield Step(text, text, marks)


def _roughly_safest(position: Position) -> int:
    """The square whose most demanding number asks least of it."""
    mines = deduce(position).mines
    undecided = position.covered & ~(mines | position.grid.beyond)
    density = 1 / (USUAL_ODDS + 1)
    if position.mine_count is not None:
        density = position.mines_besides(mines) / undecided.bit_count()
    demand: dict[int, float] = {}
    for squares, needed in needs_of(position, mines).values():
        for square in squares_of(squares):
            demand[square] = max(demand.get(square, 0), needed / squares.bit_count())
    return min(squares_of(undecided), key=lambda square: demand.get(square, density))
