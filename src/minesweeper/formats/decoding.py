"""Text and names out of bytes."""

import json

from minesweeper.formats.limits import MAX_NAME_LENGTH

# What `json.detect_encoding` can answer. The page's runtime holds only the codecs named here.
UNICODE = ("utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "utf-32-le", "utf-32-be")
# A name is too short to tell every code page apart, so only the community's are candidates.
_CODE_PAGES = ("utf-8", "gb18030", "cp1252", "cp1251", "cp932", "big5")


def decode_text(data: bytes) -> str:
    """UTF-8, 16 or 32. What is none of them becomes the replacement character."""
    return data.decode(json.detect_encoding(data), "replace")


def decode_name(data: bytes, declared: str = "") -> str:
    """One short line of printable text, in the declared encoding or else the likeliest."""
    data = data[: 12 * MAX_NAME_LENGTH]
    try:
        return printable(data.decode(declared or _detect(data), "replace"))
    except (LookupError, ValueError):  # the file declares an encoding that Python lacks
        return decode_name(data) if declared else ""


def _detect(data: bytes) -> str:
    if data.isascii():
        return "ascii"  # spares most files the loading of the detector
    import chardet

    return chardet.detect(data, include_encodings=_CODE_PAGES)["encoding"] or "utf-8"


def printable(name: str) -> str:
    """Without what could steer a terminal, reorder a line of text or break a file's lines."""
    spaced = " ".join(name[: 8 * MAX_NAME_LENGTH].split())
    return "".join(filter(str.isprintable, spaced))[:MAX_NAME_LENGTH].strip()


def plain_lines(text: str) -> str:
    """With plain newlines. Windows doubles a CR that was there, and DOS ends a file with Ctrl-Z."""
    for ending in ("\r\r\n", "\r\n", "\r"):
        text = text.replace(ending, "\n")
    return text.lstrip("\ufeff").rstrip("\x1a")
