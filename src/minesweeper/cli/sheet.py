"""Puzzles as one HTML page to print, with the answers on pages of their own at the end."""

from collections.abc import Sequence
from html import escape

from minesweeper.coach.hint import hint
from minesweeper.coach.marks import Marks
from minesweeper.coach.patterns import Pattern
from minesweeper.core.grid import mask_of
from minesweeper.library.drawing import board
from minesweeper.library.puzzles import Puzzle

_PAGE = """<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width">
<title>{title}</title>
<style>
@page {{ margin: 14mm }}
body {{ font: 11pt/1.35 sans-serif; max-width: 180mm; margin: auto }}
h1, h2 {{ font-size: 16pt; margin: 0 }}
h3 {{ font-size: 11pt; margin: 0 0 1mm }}
h3 a {{ font-weight: normal }}
article {{ break-inside: avoid; margin-bottom: 4mm }}
svg {{ display: block; flex: none; width: auto; height: 62mm }}
#questions {{ display: grid; grid-template-columns: repeat(auto-fill, minmax(75mm, 1fr)) }}
#answers {{ break-before: page }}
#answers article {{ display: flex; gap: 5mm; font-size: 9.5pt }}
#answers svg {{ height: 52mm }}
@media print {{ h3 a {{ display: none }} }}
@media screen {{ body {{ padding: 4mm }} #answers {{ margin-top: 100vh }} }}
</style>
<h1>{title}</h1>
<p>Tick a covered square that must be safe. A number counts the mines around it, and each flag is on
a mine. <small>Seed {seed}.</small></p>
<section id="questions">{questions}</section>
<section id="answers">
<h2>Answers</h2>
<p>Every ticked square is right. The words explain the easiest one, from the ringed numbers.</p>
{answers}
</section>
</html>
"""


def sheet(puzzles: Sequence[Puzzle], links: Sequence[str], seed: int) -> str:
    numbers = range(1, len(puzzles) + 1)
    return _PAGE.format(
        title=escape(f"Minesweeper: {Pattern(puzzles[0].pattern).label}"),
        seed=seed,
        questions="\n".join(map(_question, numbers, puzzles, links)),
        answers="\n".join(map(_answer, numbers, puzzles)),
    )


def _question(number: int, puzzle: Puzzle, link: str) -> str:
    position = puzzle.position._position
    drawn = board(position.grid, position.rows(), first=1).svg(" ".join(position.rows()))
    title = f'Puzzle {number}: {position.mine_count} mines <a href="{escape(link)}">Play it</a>'
    return f"<article><h3>{title}</h3>{drawn}</article>"


def _answer(number: int, puzzle: Puzzle) -> str:
    position = puzzle.position._position
    grid, found = position.grid, hint(position)
    marks = Marks(safe=mask_of(grid.square(*square) for square in puzzle.safe), clues=found.clues)
    drawn = board(grid, position.rows(), marks, first=1).svg(f"The answer to puzzle {number}")
    return f"<article>{drawn}<div><h3>Puzzle {number}</h3>{escape(found.text)}</div></article>"
