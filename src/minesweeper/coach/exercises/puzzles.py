"""Puzzles without end: play small random fields, and stop where a topic is the easiest way on."""

from enum import IntEnum

from minesweeper.coach.exercises.exercise import Exercise, answers_to
from minesweeper.coach.exercises.plain import begun, by_single_numbers, lucky_guess
from minesweeper.coach.exercises.shapes import SHAPES, plant
from minesweeper.coach.exercises.topics import Guessing, Topic
from minesweeper.coach.patterns import NAMED_BY_NUMBERS, Pattern, pair_pattern
from minesweeper.coach.proof import easiest_proof
from minesweeper.core.field import Field
from minesweeper.core.grid import any_of
from minesweeper.core.position import Position
from minesweeper.core.rng import Rng
from minesweeper.core.size import Size
from minesweeper.solver.analysis import Analysis, analyse
from minesweeper.solver.border import read_border
from minesweeper.solver.deduce import by_two_numbers, deduce, needs_of
from minesweeper.solver.fifty_fifty import fifty_fifties


class Level(IntEnum):
    """A higher one hides the pattern in a bigger field."""

    EASY = 0
    MEDIUM = 1
    HARD = 2


_RANK = {pattern: rank for rank, pattern in enumerate(Pattern)}
_SIDE = 7  # at the easy level, and one more at each level above
_LARGE_SHAPES = Pattern.ONE_TWO_TWO_ONE, Pattern.CASES  # need one more, to leave room for chance
_PLAIN_GAMES = 4  # after these, a rare pattern is planted
_USUAL_DENSITY = 0.2
# These arise oftener among more mines.
_DENSITY: dict[Topic, float] = {
    Pattern.OVERLAP: 0.26,
    Pattern.CHAIN: 0.24,
    Pattern.COUNT: 0.24,
    Guessing.FIFTY_FIFTY: 0.28,
}
_LONGEST_PROOF = 4  # numbers at the easy level, and one more at each level above
_MOST_TO_COUNT = 10  # squares, and two more at each level above
_CLEARLY_SAFER = 0.1
_LEAST_OPEN = 0.25  # of the safe squares, so that it looks like a game under way


def puzzle(topic: Topic, seed: int, level: Level = Level.MEDIUM) -> Exercise:
    """The same arguments give the same puzzle on every device."""
    rng = Rng(seed)
    side = _SIDE + level + (topic in _LARGE_SHAPES)
    size = Size(side, side, round(side * side * _DENSITY.get(topic, _USUAL_DENSITY)))
    games = 0
    while True:
        games += 1
        if games > _PLAIN_GAMES and topic in SHAPES:
            field, opened, kept = plant(SHAPES[topic], size, rng)
        else:
            (field, opened), kept = begun(size, rng), 0
        if found := _Playthrough(topic, level, field, kept, rng).search(opened):
            return found


class _Playthrough:
    """One game, played by the easiest moves there are and with luck in every guess."""

    def __init__(self, topic: Topic, level: Level, field: Field, kept: int, rng: Rng) -> None:
        self._topic, self._level, self._field, self._rng = topic, level, field, rng
        self._kept = kept

    def search(self, opened: int) -> Exercise | None:
        """None if the game ends first, or opens a square that was to be kept covered."""
        field, mines = self._field, 0
        opened = field.opening(opened)
        if not opened & field.zeros:
            return None
        while opened != field.safe and not opened & self._kept:
            position = Position.of(field, opened)
            safe, mines, _ = read_border(position, mines)
            if opened.bit_count() < _LEAST_OPEN * field.safe.bit_count():
                safe = safe or self._lucky_guess(position)
            elif self._topic is Pattern.SINGLE:
                if safe and (found := self._single(position)):
                    return found
                safe = any_of(safe, self._rng) if safe else self._lucky_guess(position)
            elif not safe:
                step = self._when_stuck(position._replace(flags=mines))
                if isinstance(step, Exercise):
                    return step
                safe = step
            opened |= field.opening(safe, opened)
        return None

    def _single(self, position: Position) -> Exercise | None:
        """At the easy level the flags are there; above it, the player finds the mine too."""
        safe, mines = by_single_numbers(position)
        if not safe:
            return None
        if self._level is Level.EASY:
            position = position._replace(flags=mines)
        found = self._proved(analyse(position))
        return found if isinstance(found, Exercise) else None

    def _when_stuck(self, position: Position) -> Exercise | int:
        """A puzzle, or squares to open. The flags are on all that single numbers prove."""
        topic, flags = self._topic, position.flags
        wanted = _RANK[topic] if isinstance(topic, Pattern) else len(_RANK)
        by_rank: dict[int, int] = {}
        for step in by_two_numbers(position.grid, needs_of(position, flags)):
            if step.safe:
                rank = _RANK[pair_pattern(position, flags, *step.numbers)]
                by_rank[rank] = by_rank.get(rank, 0) | step.safe
        if by_rank and min(by_rank) != wanted:
            return by_rank[min(by_rank)]
        if not by_rank and wanted < _RANK[Pattern.CHAIN]:
            return self._lucky_guess(position)
        # One pair may find a mine that lets another find a safe square.
        if not by_rank and (safe := deduce(position).safe):
            return safe
        analysis = analyse(position, known_mines=flags)
        if not analysis.safe:
            return self._guess(analysis) or self._lucky_guess(position)
        local = sum(stretch.safe for stretch in analysis.stretches)
        if isinstance(topic, Guessing) or bool(local) == (topic is Pattern.COUNT):
            return local or analysis.safe
        return self._proved(analysis)

    def _proved(self, analysis: Analysis) -> Exercise | int:
        position = analysis.position
        choices = (position.covered & ~position.flags).bit_count()
        counting = self._topic is Pattern.COUNT
        if counting and choices > _MOST_TO_COUNT + 2 * self._level:
            return analysis.safe
        # A tap at random should usually be wrong.
        if 2 * analysis.safe.bit_count() > choices:
            return any_of(analysis.safe, self._rng)
        proof = easiest_proof(position, analysis)
        assert proof is not None
        if proof.pattern is self._topic and self._suits_level(position, proof.told):
            return Exercise(position, self._topic, analysis.safe, self._field)
        return 1 << proof.square

    def _suits_level(self, position: Position, told: int) -> bool:
        """At the easy level a named pattern stands as it is named, with no flag to subtract."""
        if self._level is Level.EASY and self._topic in NAMED_BY_NUMBERS:
            return told.bit_count() == 2 and not position.grid.spread(told) & position.flags
        return told.bit_count() <= _LONGEST_PROOF + self._level

    def _guess(self, analysis: Analysis) -> Exercise | None:
        if not isinstance(self._topic, Guessing):
            return None
        answers = answers_to(self._topic, analysis)
        if not 0 < 2 * answers.bit_count() <= analysis.undecided.bit_count():
            return None
        fits = _has_clear_odds if self._topic is Guessing.ODDS else _has_clear_fifty_fifty
        if not fits(analysis, answers):
            return None
        # No field: a good guess is right whether or not it would have been lucky.
        return Exercise(analysis.position._replace(flags=analysis.mines), self._topic, answers)

    def _lucky_guess(self, position: Position) -> int:
        return lucky_guess(self._field, position.opened, self._rng, self._kept)


def _has_clear_odds(analysis: Analysis, answers: int) -> bool:
    """The safest squares lead by enough to be found without exact counting."""
    least = analysis.classes[0][0]
    runner_up = next(weight for weight, part in analysis.classes if not part & answers)
    return runner_up - least >= _CLEARLY_SAFER * analysis.total and not fifty_fifties(analysis)


def _has_clear_fifty_fifty(analysis: Analysis, answers: int) -> bool:
    """Any other square at even odds lies beside unexplored ground, which may yet settle it."""
    even = sum(part for weight, part in analysis.classes if 2 * weight == analysis.total)
    explorable = analysis.position.grid.spread(analysis.inland & ~even & analysis.undecided)
    return not even & ~answers & ~explorable
