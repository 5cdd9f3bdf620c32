"""The many ways to write a square, brought down to `0` to `8`, `.`, `*`, `?` and `F`."""

import re

PLAIN = "012345678.*?F"

_NUMBERS = ("zero", "one", "two", "three", "four", "five", "six", "seven", "eight")
_EMOJI_NAMES = {
    **{name: str(number) for number, name in enumerate(_NUMBERS)},
    **dict.fromkeys(("bomb", "boom", "collision"), "*"),
    **dict.fromkeys(("white_large_square", "question", "grey_question"), "?"),
    "triangular_flag_on_post": "F",
}
_SYMBOLS = str.maketrans(
    {
        **dict.fromkeys("Mm@💣💥", "*"),
        **dict.fromkeys("xXHhUu#⬜❓❔", "?"),
        **dict.fromkeys("f!🚩❌", "F"),
        **{chr(ord("０") + number): str(number) for number in range(9)},
        "…": "...",  # a word processor's doing
        **dict.fromkeys("\ufe0f\u20e3\u200b\u200d\ufeff"),  # what makes a digit a keycap, or hides
    }
)
_SEPARATORS = r"""[\s,;>|\[\](){}"'`“”‘’]+"""
_ARRAY_VALUES = {
    **{str(number): str(number) for number in range(9)},
    "-1": "*",
    "10": "?",
    "11": "F",
}


def pieces(line: str) -> list[str]:
    """What stands between a line's separators, with emoji names replaced by symbols."""
    named = re.sub(r":([a-z_]{3,30}):", lambda name: _EMOJI_NAMES.get(name[1], name[0]), line)
    found = [piece for piece in re.split(_SEPARATORS, named.replace("−", "-")) if piece]
    if len(found) > 1 and all(re.fullmatch(r"-?[0-9]{1,2}\.0*", piece) for piece in found):
        return [piece.partition(".")[0] for piece in found]  # an array of floats
    return found


def is_array(rows: list[list[str]]) -> bool:
    """Whether each piece is one square as a number, in which -1, 10 and 11 have their meanings."""
    values = {piece for row in rows for piece in row}
    spaced = any(len(row) > 1 for row in rows)
    return "-1" in values or (spaced and values <= _ARRAY_VALUES.keys())


def squares(row: list[str], *, array: bool = False) -> str:
    """A symbol a square. One that is not known stays as it is, to be named in a refusal."""
    if array:
        row = [_ARRAY_VALUES.get(piece, piece) for piece in row]
    return "".join(row).translate(_SYMBOLS)
