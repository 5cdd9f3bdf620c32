"""A made-up language, 40% longer than English and written from right to left."""

import re
from functools import cache
from string import ascii_letters

from babel.messages.catalog import Catalog
from babel.messages.pofile import write_po

from minesweeper.site.languages import regions_json
from minesweeper.site.translating import english
from tests.pyodide import WORKSPACE

_LETTERS = str.maketrans(ascii_letters, "אבגדהוזחטיכלמנסעפצקרשתךםןף" * 2)
# Names that no language translates, addresses and the names of files.
_NAMES = (
    r"3BV(/s)?|(MH\.|H)?ZiNi|EVFS?|AVF|RMV|RAWVF|MBF|MVF|CSV|English|https?://\S+|\S*\.[a-z]{3,5}\b"
)
_NAMES += r"|STNB|RQP|ZIP|Home|End|Ctrl|Shift|Enter|Esc|LlamaSweeper"


@cache
def in_english():
    return english(WORKSPACE)


def made_up(text):
    def longer(word):
        letters = word[0]
        if letters.startswith("{"):
            return letters
        return (letters + letters[: round(0.4 * len(letters) + 0.3)]).translate(_LETTERS)

    return re.sub(r"\{[^}]*\}|[A-Za-z]+", longer, text)


def write_made_up_po(folder):
    """It passes for Hebrew, whose direction and formats Babel knows."""
    po = Catalog("he", fuzzy=False)
    for entry in in_english():
        if entry.pluralizable:
            one, many = map(made_up, entry.id)
            po.add(entry.id, (one, *[many] * (po.num_plurals - 1)))
        elif entry.id:
            po.add(entry.id, made_up(entry.id), context=entry.context)
    path = folder / "he.po"
    with path.open("wb") as file:
        write_po(file, po)
    return path


@cache
def regions():
    return regions_json(WORKSPACE)


def english_in(text):
    return re.findall(r"[A-Za-z]{2,}", re.sub(_NAMES, "", text))
