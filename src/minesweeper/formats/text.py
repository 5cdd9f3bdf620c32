"""Typed and pasted text: a few named forms, and otherwise rows of squares."""

import re

from minesweeper.core.errors import InputError
from minesweeper.core.field import Field
from minesweeper.core.grid import MAX_SIDE
from minesweeper.core.replay import Replay
from minesweeper.formats import EXPORT_NAME, board, mbf
from minesweeper.formats.contents import Contents
from minesweeper.formats.decoding import plain_lines
from minesweeper.formats.jsminesweeper import read_analysis_link
from minesweeper.formats.link import link_warning, read_link
from minesweeper.formats.position_link import read_position_link
from minesweeper.formats.refusals import several_games
from minesweeper.formats.rows import read_pasted_rows
from minesweeper.formats.tatham import read_game_id
from minesweeper.words import say

_LONGEST_TEXT = 100 * MAX_SIDE**2  # ample for any spacing, and quick to go through
_MOST_LINES = 20 * MAX_SIDE
_MOST_SYMBOLS = 30 * MAX_SIDE**2  # a square can be as long as ||:white_large_square:||
_LINK_ON_A_LINE = r"\b(b=[0-9]++&(?:amp;)?m=[\w&;=,-]*\w).*+"
_ADDRESS = r"\bhttps?://|\bwww\.|\A\S{0,200}\?[a-z]{2}"


def read_text(text: str) -> Contents:
    text = plain_lines(text)
    whole = text[: len(text.rstrip(" ")) + MAX_SIDE]  # the first and last rows keep their blanks
    text = whole.strip()
    if f'"{EXPORT_NAME}"' in text:  # before the links, of which it may hold some
        raise InputError(
            say("This is an export of your data. Import the file in the game, as it was saved.")
        )
    if "b=" in text and (replay := read_link(text)):
        if len({*re.findall(_LINK_ON_A_LINE, text)}) > 1:
            raise several_games()
        return Contents(replay, warning=link_warning(text))
    if _is_too_long(whole):
        raise InputError(
            say("There is far more text than {limit} rows of {limit} squares.", limit=MAX_SIDE)
        )
    if position := read_position_link(text) or read_analysis_link(text):
        return Contents(position=position)
    if board.is_board(text):
        return board.read_board(text)
    if field := read_game_id(text):
        return Contents(Replay(field))
    if mbf.is_hex_mbf(text):
        return Contents(Replay(mbf.read_hex_mbf(text)))
    if not text:
        raise InputError(say("There are no rows of squares."))
    try:
        return read_pasted_rows(whole)
    except InputError:
        if "\n" not in text and is_address(text):
            raise InputError(
                say(
                    "This address holds no field that can be read here. Save the game as a file, "
                    "or copy its rows."
                )
            ) from None
        raise


def _is_too_long(text: str) -> bool:
    spaces, lines = text.count(" "), text.count("\n")
    return len(text) > _LONGEST_TEXT or len(text) - spaces > _MOST_SYMBOLS or lines > _MOST_LINES


def is_address(text: str) -> bool:
    return re.search(_ADDRESS, text) is not None


def write_text_field(field: Field) -> bytes:
    return f"{field}\n".encode()


def heading(title: str, start: tuple[int, int]) -> str:
    """A line to go above a field's rows, from which its start can be read back."""
    return "{}, start {},{}".format(title, *start)
