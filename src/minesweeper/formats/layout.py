"""Which lines of a text are the board's rows.

A line is a row unless it shows that it is not: it is empty, a rule, words, or numbers that the
rows bear out as their size or total. So an unknown sign or a wrong width ends in a refusal, never
in a dropped line. A line that could be either gives a layout for each.
"""

import re
from collections import Counter
from collections.abc import Iterator
from enum import Enum, auto
from itertools import pairwise, product
from typing import NamedTuple

from minesweeper.formats.cells import Table, TextLine, as_drawn, cut, needs_no_blank, tables
from minesweeper.formats.refusals import unknown_format
from minesweeper.formats.rulers import is_ruled, without_rulers
from minesweeper.formats.stated import Stated, bare_numbers, stated_in
from minesweeper.formats.symbols import BLANK, DASHES, SIGNS, meaning
from minesweeper.formats.unwrapping import unwrapped_lines

_RULE = r"[-=_+~:|—─-╿\s]+"
_MOST_WORDS = 300


class TextLayout(NamedTuple):
    cells: Table
    stated: list[Stated]
    left_out: str
    """What another layout takes for squares."""
    breaks_after: int
    """The row after which something else stands between the rows, or 0."""


class _Role(Enum):
    EMPTY = auto()
    RULE = auto()
    WORDS = auto()
    ROW = auto()


_Rows = dict[int, TextLine]  # by line number


def layouts(text: str) -> Iterator[TextLayout]:
    """At least one, and the likeliest first."""
    lines = [cut(line) for line in unwrapped_lines(text)]
    roles = [_role(line) for line in lines]
    said = [
        stated_in(line.text) for line, role in zip(lines, roles, strict=True) if role is _Role.WORDS
    ]
    sure, doubtful = _find_rows(lines, roles)
    if len(sure) == 1 and _is_run_together(lines[at := min(sure)]):
        texts = [line.text for line in lines]
        yield from layouts("\n".join([*texts[:at], *lines[at].pieces, *texts[at + 1 :]]))
    for taken in _choices(sure, doubtful):
        dropped = [line.text.strip() for at, line in doubtful.items() if at not in taken]
        for rows, numbers, first_line in _without_numbers(dict(sorted((sure | taken).items()))):
            for bare, labels in without_rulers(list(rows.values())):
                places = list(rows)[len(bare) < len(rows) :][: len(bare)]
                left_out = " ".join(filter(None, [*dropped, first_line, labels]))
                for table in tables(bare):
                    yield TextLayout(table, said + numbers, left_out, _break(places, roles))


def _is_run_together(line: TextLine) -> bool:
    """Rows of which a chat or a one-line box has made words."""
    return not line.spaced and len(line.pieces) > 1 and len(set(map(len, line.pieces))) == 1


def _role(line: TextLine) -> _Role:
    """What a line is, taken by itself."""
    if re.fullmatch(_RULE, line.text) and line.text.strip("| \t"):
        return _Role.RULE
    if set(line.cells) <= {BLANK} and not line.framed:
        return _Role.EMPTY
    runs = re.findall(r"[^\W\d_]{2,}", line.text)
    if words := [run for run in runs if len(set(run)) > 1 and not set(run) <= SIGNS]:
        # A row with a few stray letters, or a stray cell, is refused and not passed over.
        is_stray = (line.spaced or max(map(len, words)) < 4) and stated_in(line.text) == Stated()
        return _Role.ROW if is_stray and _is_mostly_signs(line.cells, "!?.") else _Role.WORDS
    is_statement = not set(line.cells) <= SIGNS | {":"} and stated_in(line.text) != Stated()
    return _Role.WORDS if is_statement else _Role.ROW


def _is_mostly_signs(cells: list[str], ending: str = "") -> bool:
    filled = [cell for cell in cells if cell != BLANK]
    while filled and filled[-1] in ending and filled[0].isalpha():
        filled.pop()
    return sum(cell in SIGNS for cell in filled) >= max(3, 0.6 * len(filled))


def _find_rows(lines: list[TextLine], roles: list[_Role]) -> tuple[_Rows, _Rows]:
    """The lines that are rows and those that may be, now that each can be held against the rest."""
    plain = {at: line for at, line in enumerate(lines) if roles[at] is _Role.ROW}
    plain = plain or {at: line for at, line in enumerate(lines) if _is_dashes(line)}
    if all(SIGNS.isdisjoint(line.cells) for line in plain.values()):
        raise unknown_format()
    shapes = Counter(line.shape for line in plain.values())
    model = max(plain.values(), key=lambda line: (shapes[line.shape], line.shape))
    dashes_are_signs = any(DASHES.intersection(line.cells) for line in plain.values())
    sure: _Rows = {}
    doubtful: _Rows = {}
    for at, line in enumerate(lines):
        is_alone = at - 1 not in plain and at + 1 not in plain
        if roles[at] is _Role.RULE and _is_dashes(line):
            if line.could_join(model):
                (sure if dashes_are_signs else doubtful)[at] = line
            elif dashes_are_signs and not is_alone and line.shape[1:] == model.shape[1:]:
                sure[at] = line
        elif roles[at] is not _Role.EMPTY and (among_words := _row_among_words(line, model)):
            row, is_announced = among_words
            (sure if is_announced else doubtful)[at] = row
        elif at in plain and _may_be_word(line, plain):
            doubtful[at] = line
        elif at in plain:
            if not is_alone or line.could_join(model) or _is_signs_or_numbers(line):
                sure[at] = line
        elif roles[at] is _Role.WORDS and line.could_join(model) and _looks_drawn(line):
            sure[at] = line
    sure = sure or plain
    return sure | _blank_rows(lines, sure, model), doubtful


def _blank_rows(lines: list[TextLine], rows: _Rows, model: TextLine) -> _Rows:
    """Empty rows among or against the others and as wide as they are, if blanks are squares."""
    if needs_no_blank([row.cells for row in rows.values() if not _is_one_number(row)]):
        return {}
    found, spaces = {}, " " * len(model.text)

    def is_blank(line: TextLine) -> bool:
        return line.pieces == [BLANK] * len(model.parts) or (line.text == spaces and is_bare)

    is_bare = len(model.parts) == 1 and not model.framed
    for start in rows:
        for step in (-1, 1):
            at = start + step
            while 0 <= at < len(lines) and is_blank(lines[at]):
                found[at] = lines[at]
                at += step
    return found


def _is_one_number(line: TextLine) -> bool:
    return re.fullmatch(r"[0-9]+[\s,;]*+", line.text) is not None


def _is_signs_or_numbers(line: TextLine) -> bool:
    return set(line.cells) <= SIGNS or _is_mostly_signs(line.cells) or bool(bare_numbers(line.text))


def _may_be_word(line: TextLine, rows: _Rows) -> bool:
    """Such as `Huh??` or `1-2-1`: it is all signs, but the rows have another for one of them."""
    letters = set("".join(re.findall("[A-Za-z]{2,}", line.text)))
    is_pattern = re.fullmatch(r"[1-4](?:-[1-4])++\??", line.text.strip())
    if not (is_pattern or (len(letters) > 1 and letters <= SIGNS)):
        return False
    used = {cell for row in rows.values() if row is not line for cell in row.cells}
    if is_pattern:
        return bool(used) and "-" not in used
    return letters.isdisjoint(used) and not {*map(meaning, letters)}.isdisjoint(map(meaning, used))


def _is_dashes(line: TextLine) -> bool:
    return set(line.cells) - {BLANK} in [{dash} for dash in DASHES]


def _looks_drawn(line: TextLine) -> bool:
    """Such as `EBEE` or `None, None, 1`, which are rows in signs that we do not know."""
    cells = [cell for cell in line.cells if cell != BLANK]
    is_capitals = line.text.isupper() and len(line.pieces) == 1
    is_repetitive = 2 * len(set(cells)) <= len(cells)
    return is_capitals or is_repetitive or _is_mostly_signs(cells) or line.text.lstrip()[0] in "[{"


def _row_among_words(line: TextLine, model: TextLine) -> tuple[TextLine, bool] | None:
    """A row with words before or after it, and whether a colon announces it."""
    words, count = line.text.replace(":", ": ").split(), len(model.text.split())
    if not count < len(words) <= _MOST_WORDS:
        return None
    for start in range(len(words))[::-1] if count == 1 else (len(words) - count, 0):
        row = cut(" ".join(words[start : start + count]))
        if row.could_join(model) and set(row.cells) <= SIGNS:
            rest = " ".join(words[:start] + words[start + count :])
            keeps_count = stated_in(line.text) in (stated_in(rest), Stated())
            if _role(cut(rest)) is _Role.WORDS and keeps_count:
                return row, start > 0 and words[start - 1].endswith(":") and not row.text.isdigit()
    return None


def _choices(sure: _Rows, doubtful: _Rows) -> Iterator[_Rows]:
    """The doubtful lines above, among and below the rows: all, the nearest, or none of each."""
    above = [at for at in doubtful if at < min(sure)][::-1]
    below = [at for at in doubtful if at > max(sure)]
    among = sorted(doubtful.keys() - {*above, *below})
    options = [
        [side[:count] for count in sorted({len(side), min(len(side), 1), 0}, reverse=True)]
        for side in (above, below)
    ]
    for sides in product(*options, [among, []] if among else [[]]):
        yield {at: doubtful[at] for side in sides for at in side}


def _without_numbers(rows: _Rows) -> Iterator[tuple[_Rows, list[Stated], str]]:
    """Takes off the lines of bare numbers. One that could be a row as well is given both ways."""
    stated: list[Stated] = []
    *body, last = rows
    # Under the rows, numbers count only if set apart: a row that was cut short looks the same.
    is_apart = len(body) > 1 and last - 1 not in rows and body[-1] - 1 in rows
    if is_apart and (below := bare_numbers(rows[last].text)) and not _fits(rows[last], rows):
        stated.append(below)
        del rows[last]
    while len(rows) > 1 and not is_ruled(list(rows.values())):
        (_, first), *others = rows.items()
        numbers, rest = bare_numbers(first.text), dict(others)
        if numbers is None:
            break
        height = len(rest) - 1
        if height in (numbers.sides or ()) and rows[max(rest)].text.split() == ["0", "0"]:
            del rest[max(rest)]  # how programming contests end their input
        if _fits(first, rest) and not _is_named_size(first, numbers, rest):
            yield rows, stated, ""
            if numbers.sides or (numbers.mines or 0) < sum(len(row.cells) for row in rest.values()):
                yield rest, [*stated, numbers], first.text.strip()
            return
        rows, stated = rest, [*stated, numbers]
    yield rows, stated, ""


def _fits(line: TextLine, rows: _Rows) -> bool:
    """Whether a line of numbers could be one more row."""
    others = [row for row in rows.values() if row is not line]
    if BLANK in line.cells and not any(BLANK in row.cells for row in others):
        return False
    # The spaces in a size such as `5 4 3` are no squares where the rows need none.
    may_be_drawn = len(line.pieces) == 1 or not needs_no_blank([row.cells for row in others])
    is_drawn = may_be_drawn and as_drawn([line, *others]) is not None
    return is_drawn or line.could_join(others[len(others) // 2])


def _is_named_size(line: TextLine, numbers: Stated, rows: _Rows) -> bool:
    """Such as `5x4x3` over five columns, where no square is written as x."""
    sides = sorted((len(line.cells), len(rows)))
    only_x = "x" in line.text and not any("x" in row.text for row in rows.values())
    return only_x and sorted(numbers.sides or ()) == sides


def _break(places: list[int], roles: list[_Role]) -> int:
    """Rows may all be set apart, and a table rules off its first, but two groups are two boards."""
    between = [set(roles[above + 1 : below]) for above, below in pairwise(places)]
    if all(gap and gap <= {_Role.EMPTY, _Role.RULE} for gap in between):
        return 0
    breaks = (row for row, gap in enumerate(between, 1) if gap and (row, gap) != (1, {_Role.RULE}))
    return next(breaks, 0)
