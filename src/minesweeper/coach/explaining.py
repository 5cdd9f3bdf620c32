"""Show the reasons for a verdict: first the square that was played, then what was better."""

from collections.abc import Iterator
from typing import NamedTuple

from minesweeper.coach.hint import tell_square, unsettled
from minesweeper.coach.marks import Marks, odds_of
from minesweeper.coach.places import place, where
from minesweeper.coach.review import missed_proof
from minesweeper.coach.steps import Step, step
from minesweeper.coach.telling import tell
from minesweeper.coach.verdicts import Judge, Judgement, Reason, Verdict
from minesweeper.core.game import Game
from minesweeper.core.grid import squares_of
from minesweeper.core.move import Action, Move
from minesweeper.core.position import Position
from minesweeper.core.replay import Replay
from minesweeper.solver.analysis import Analysis, analyse
from minesweeper.solver.errors import TooHard
from minesweeper.solver.fifty_fifty import fifty_fifties
from minesweeper.solver.guess import best_guess
from minesweeper.words import chance, plural, say


class Explanation(NamedTuple):
    position: Position
    """As it stood before the move."""
    steps: tuple[Step, ...]
    """None for a move that involved no choice, such as a wasted click."""


def explain_move(replay: Replay, index: int) -> Explanation:
    """It follows the move's judgement, and so never says anything else."""
    game, move = replay.game(index), replay.moves[index]
    judgement = Judge(fair=replay.fair).judge(game, move)
    try:
        steps = tuple(_steps(game, move, judgement, fair=replay.fair))
    except TooHard as error:
        steps = (step(game.position(), str(error), Marks(click=1 << move.square)),)
    return Explanation(game.position(), steps)


def _steps(game: Game, move: Move, judgement: Judgement, *, fair: bool) -> Iterator[Step]:
    assert game.field is not None
    if judgement.verdict in (Verdict.WASTED, Verdict.NO_CLICK):
        return
    position = game.position()
    marks = Marks(click=1 << move.square, focus=game.grid.block(move.square))
    if judgement.verdict is Verdict.UNKNOWN or judgement.reason is Reason.START:
        yield step(position, judgement.text, marks)
        return
    if judgement.reason is Reason.MISSED_START:
        yield unsettled(game.grid, judgement.risk, marks)
        yield _start(game)
        return

    analysis = analyse(position)
    if move.action is Action.FLAG:
        yield from tell_square(analysis, move.square)
        return
    targets = game.targets(move.action, move.square)
    hit = targets & game.field.mines
    if move.action is Action.CHORD and hit:
        yield _fatal_chord(game, move.square, hit)
    square = max(squares_of(hit or targets), key=analysis.weight)
    marks = Marks(click=1 << square, focus=game.grid.block(square))
    if not fair or not analysis.undecided >> square & 1:
        yield from tell_square(analysis, square)
    elif analysis.safe:
        text = say("The framed square was a guess. In a Fair game, a needless guess loses.")
        heard = say("That was a guess. In a Fair game, a needless guess loses.")
        yield step(position, text, marks, heard)
    elif not hit:
        yield step(position, judgement.text, marks)
    yield from _what_else(game, analysis, judgement, marks._replace(odds=odds_of(analysis)))


def _what_else(game: Game, analysis: Analysis, judgement: Judgement, marks: Marks) -> list[Step]:
    match judgement.reason:
        case Reason.MISSED_SAFE:
            _, proof = missed_proof(game, analysis)
            (text, spoken, first), *rest = tell(analysis.position, proof)
            # The explanation turns to another square. A step about known mines has no room for it.
            turn = "" if first.mines else say("There was a safe move.") + " "
            return [Step(turn + text, spoken, first), *rest]
        case Reason.FIFTY_FIFTY:
            text = say("It was a true 50/50: no other move could ever have settled it.")
            return [
                Step(text, text, marks._replace(area=game.grid.spread(fifty_fifties(analysis))))
            ]
        case Reason.SAFEST:
            text = say("No square could be proved safe, and none had better odds.")
            return [Step(text, text, marks)]
        case Reason.MOST_PROMISING:
            text = say(
                "Another square’s risk was lower ({least}), "
                "but this one was more likely to lead to a win.",
                least=chance(analysis.least_risk),
            )
            return [Step(text, text, marks)]
        case Reason.SAFER_GUESS:
            square = _safest(analysis)
            text = say(
                "No square could be proved safe, but the diamond’s risk was lower ({least}).",
                least=chance(analysis.least_risk),
            )
            spoken = say(
                "No square could be proved safe, but the one {where} had a lower risk ({least}).",
                where=where(game.grid, 1 << square),
                least=chance(analysis.least_risk),
            )
            marks = marks._replace(guess=1 << square, focus=game.grid.block(square))
            return [Step(text, spoken, marks)]
    return []


def _safest(analysis: Analysis) -> int:
    """The square that a hint would give, if it has the lowest risk."""
    guess = best_guess(analysis.position, analysis)
    if chance(guess.risk) == chance(analysis.least_risk):
        return guess.square
    return squares_of(analysis.classes[0][1])[0]


def _start(game: Game) -> Step:
    assert game.field is not None
    assert game.field.start is not None
    start = game.field.start
    text = say("The ticked square was the marked start, which is always safe.")
    spoken = say("The start, at {place}, is always safe.", place=place(game.grid, start))
    return Step(text, spoken, Marks(safe=1 << start, focus=game.grid.block(start)))


def _fatal_chord(game: Game, number: int, hit: int) -> Step:
    assert game.field is not None
    around = game.grid.block(number)
    wrong = around & game.flags & game.field.safe
    text = plural(
        "The crossed flag was on a safe square, so the chord on the ringed {number} hit a mine.",
        "The crossed flags were on safe squares, so the chord on the ringed {number} hit a mine.",
        count=wrong.bit_count(),
        number=game.field.numbers[number],
    )
    marks = Marks(around, 1 << number, wrong=wrong, click=hit, focus=around)
    return step(game.position(), text, marks, say("A wrong flag made this chord hit a mine."))
