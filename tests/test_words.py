"""The PO files agree with the code, and each language's numbers and plurals are its own."""

import json
import re
from datetime import date
from functools import cache
from string import Formatter

import pytest
from babel.messages.plurals import get_plural
from babel.messages.pofile import read_po

from minesweeper import words
from minesweeper.core.rng import Rng
from minesweeper.site.languages import compile_po, po_files
from minesweeper.words.catalogue import Catalogue
from minesweeper.words.regions import localised
from tests.app.player import veteran
from tests.app.trees import find_all, text_of
from tests.languages import english_in, in_english, regions, write_made_up_po
from tests.pyodide import WORKSPACE

LANGUAGES = {path.stem: path for path in po_files(WORKSPACE)}
UNIT = r"(s|ms|h|min|px|MB|3BV/s|с|мс|ч|мин|пкс|МБ)\b"


def in_the_code():
    return {(entry.context, entry.id) for entry in in_english() if entry.id}


@cache
def entries_of(code):
    with LANGUAGES[code].open("rb") as file:
        return [entry for entry in read_po(file) if entry.id]


def blanks(text):
    return {(name, spec) for _, name, spec, _ in Formatter().parse(text) if name is not None}


@cache
def compiled(code):
    return Catalogue(**compile_po(LANGUAGES[code])["catalogue"])


def speak(code):
    words.speak(compiled(code))
    return words.spoken()


@pytest.mark.parametrize("code", LANGUAGES)
def test_every_text_is_translated_and_none_is_left_over(code):
    entries = entries_of(code)
    assert {(entry.context, entry.id) for entry in entries} == in_the_code()
    assert [entry.id for entry in entries if entry.fuzzy or not all(entry.string or [""])] == []


@pytest.mark.parametrize("code", LANGUAGES)
def test_every_entry_has_its_blanks_and_its_plural_forms(code):
    forms = speak(code).plural_forms
    for entry in entries_of(code):
        if not entry.pluralizable:
            assert blanks(entry.string) == blanks(entry.id), entry.id
            continue
        assert len(entry.string) == get_plural(code).num_plurals, entry.id
        one, many = map(blanks, entry.id)
        for number, text in enumerate(entry.string):
            # A form that serves a single count may leave out what the English singular does.
            least = one & many if forms.count(str(number)) <= 2 else many
            assert least <= blanks(text) <= one | many | {("count", "")}, entry.id


@pytest.mark.parametrize("code", LANGUAGES)
def test_no_line_breaks_between_a_figure_and_its_unit(code):
    for entry in entries_of(code):
        if not entry.pluralizable and re.search(rf"\}}\s{UNIT}", entry.id):
            assert not re.search(rf"\}} {UNIT}", entry.string), entry.id


def test_japanese_has_one_word_for_a_chord():
    for entry in entries_of("ja"):
        assert ("chord" in str(entry.id).lower()) == ("まとめ開き" in str(entry.string)), entry.id


def test_russian_plurals():
    russian = speak("ru")
    counts = (0, 1, 2, 5, 11, 21, 22, 101, 111, 1001, 1012, -1)
    assert [russian.form_for(count) for count in counts] == [2, 0, 1, 2, 2, 0, 1, 0, 2, 0, 2, 0]


@pytest.mark.parametrize(
    ("code", "figures"),
    [
        ("de", ["1.234,50", "33\xa0%", "5. Dez. 2026", "Dezember 2026"]),
        ("ja", ["1,234.50", "33%", "2026年12月5日", "2026年12月"]),
    ],
)
def test_figures_and_dates_follow_the_language(code, figures):
    speak(code)
    day = date(2026, 12, 5)
    assert [
        words.decimal(1234.5, 2),
        words.percent(0.33),
        words.day(day),
        words.month(day),
    ] == figures


@pytest.mark.parametrize(
    ("code", "tags", "figures"),
    [
        ("en", ["en-US"], "1,234,567.5 | 12.345 s | Dec 5, 2026 | 7"),
        ("en", ["en-GB", "en-US"], "1,234,567.5 | 12.345 s | 5 Dec 2026 | 1"),
        ("en", ["en-IN"], "12,34,567.5 | 12.345 s | 5 Dec 2026 | 7"),
        ("en", ["de-DE", "de", "en-US"], "1.234.567,5 | 12,345 s | 5 Dec 2026 | 1"),
        ("en", ["ar-EG", "en-GB"], "1,234,567.5 | 12.345 s | 5 Dec 2026 | 6"),
        ("en", ["en-US@posix"], "1,234,567.5 | 12.345 s | Dec 5, 2026 | 7"),
        ("en", [], "1,234,567.5 | 12.345 s | Dec 5, 2026 | 7"),
        ("es", ["es"], "1.234.567,5 | 12,345 s | 5 dic 2026 | 1"),
        ("es", ["es", "es-mx"], "1,234,567.5 | 12.345 s | 5 dic 2026 | 7"),
        ("es", ["es-419"], "1,234,567.5 | 12.345 s | 5 dic 2026 | 1"),
        ("de", ["de-CH"], "1'234'567.5 | 12.345 s | 5. Dez. 2026 | 1"),
        ("de", ["de", "en-US"], "1.234.567,5 | 12,345 s | 5. Dez. 2026 | 1"),
        ("pt_BR", ["pt-PT"], "1 234 567,5 | 12,345 s | 5/12/2026 | 7"),
        ("zh_CN", ["zh-Hant-TW"], "1,234,567.5 | 12.345秒 | 2026年12月5日 | 7"),
    ],
)
def test_figures_dates_and_the_week_follow_the_region(code, tags, figures):
    language = Catalogue() if code == "en" else speak(code)
    words.speak(localised(language, json.loads(regions()), tags))
    written = words.decimal(1234567.5, 1), words.seconds(12345), words.day(date(2026, 12, 5))
    week = str(words.spoken().first_weekday)
    assert " | ".join((*written, week)).replace("\xa0", " ") == figures


def test_india_groups_its_thousands_in_pairs():
    words.speak(Catalogue(groups_in_pairs=True))
    figures = [words.decimal(value) for value in (0, -999, 1000, -123456, 123456789)]
    assert figures == ["0", "-999", "1,000", "-1,23,456", "12,34,56,789"]


@pytest.mark.parametrize(
    ("probability", "text"),
    [(0, "0%"), (0.004, "<1%"), (0.125, "13%"), (0.996, ">99%"), (1, "100%")],
)
def test_only_a_certainty_reads_as_one(probability, text):
    assert words.chance(probability) == text


def test_a_walk_through_the_screens_meets_no_english(tmp_path):
    catalogue = json.dumps(compile_po(write_made_up_po(tmp_path))["catalogue"])
    language = {"code": "he", "name": "עברית", "direction": "rtl", "page": "", "catalogue": ""}
    player = veteran().another_page(catalogue=catalogue, languages=[language])
    rng, titles = Rng(1), set()
    for _ in range(700):
        nodes = [node for view in player.views.values() for node in find_all(view["root"])]
        labels = [node["attributes"].get("aria-label") or "" for node in nodes]
        texts = [text_of(view["root"]) for view in player.views.values()]
        assert english_in(" ".join(labels + texts + player.said + player.notices)) == []
        player.said, player.notices = [], []
        titles.add(player.title)
        presses = [node["on"].get("click") for node in find_all(player.view()) if "on" in node]
        presses = [press for press in presses if press]
        if presses and rng.below(12):
            player.fire(presses[rng.below(len(presses))])
        elif player.title or player.phase in ("won", "lost"):
            player.press("new-game" if rng.below(3) == 0 else "menu")
        else:
            player.begin()
            (player.lose, lambda: player.press("hint"))[rng.below(2)]()
    assert len(titles) > 15
