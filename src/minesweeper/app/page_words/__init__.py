"""The few words that JavaScript needs by itself. The build puts them in the page."""

from minesweeper.app.page_words import field, main_screen, marks, start


def page_words() -> dict[str, str]:
    return field.words() | main_screen.words() | marks.words() | start.words()
