"""Playing without sight: only keys, the live region and the name of what has the focus."""

import re

from tests.app.player import link_to
from tests.browser.playing import wait_for_drawing

HEARD = """() => {
  const region = [...document.querySelectorAll('dialog[open] .live')].at(-1);
  const focus = document.activeElement;
  const said = (region ?? document.querySelector('#live')).textContent;
  return [focus.ariaLabel ?? focus.textContent, said];
}"""


class Listener:
    def __init__(self, page):
        self.page = page

    def press(self, *keys):
        for key in keys:
            self.page.keyboard.press(key)
        wait_for_drawing(self.page)
        self.name, self.said = self.page.evaluate(HEARD)

    def wait_for(self, words):
        self.page.wait_for_function(f"words => ({HEARD})().join().includes(words)", arg=words)
        self.press()

    def tab_to(self, name):
        for _ in range(30):
            self.press("Tab")
            if self.name.startswith(name):
                return
        raise AssertionError(f"Tab never reaches {name}")

    def walk_to(self, words):
        """To the last square that the words name."""
        (x, y), (to_x, to_y) = (
            map(int, re.findall(r"column (\d+), row (\d+)", text)[-1])
            for text in (self.name, words)
        )
        self.press(*["ArrowRight"] * (to_x - x), *["ArrowLeft"] * (x - to_x))
        self.press(*["ArrowDown"] * (to_y - y), *["ArrowUp"] * (y - to_y))

    def go_on(self, name):
        assert self.name == name
        self.press("Shift", "Enter")  # or it would be a double Enter
        self.wait_for("column")


def test_the_first_lesson_and_a_no_guess_small_by_ear(open_game):
    ear = Listener(open_game())
    ear.tab_to("Teach me")
    ear.press("Enter")
    ear.wait_for("covered, column")
    assert "Open any one" in ear.said
    ear.press("?")
    assert ear.name == "Keys"
    ear.press("Escape", "Enter")
    ear.go_on("Next")

    assert ear.name.startswith("1, column 3, row 2")
    task = ear.said
    ear.press("ArrowLeft", "g")
    assert ear.name.startswith("1, column 3, row 2")
    ear.walk_to(task)
    ear.press("Enter")
    ear.go_on("Next")

    assert "above it to the left. Flag that mine" in ear.said
    ear.press("ArrowUp", "ArrowLeft", "ArrowRight", "ArrowDown", "r")
    assert "Above left: covered" in ear.said
    ear.press("ArrowUp", "ArrowLeft", "f")
    ear.go_on("Next")

    assert "Open the 1" in ear.said
    ear.press("Shift", "Enter")
    ear.go_on("Next")

    ear.press("j")
    assert ear.said.startswith("Covered: ")
    ear.press("h", "h")
    assert "just enough covered squares" in ear.said
    ear.press("a", "Shift", "Enter")
    ear.go_on("Play")

    assert "Small: 9 columns" in ear.said
    ear.press("Shift", "Enter", "m")
    assert ear.said.startswith("10 mines left.")
    ear.press("a")
    assert "sets no record" in ear.said
    while "Open column" not in ear.said:  # the cost takes a second to hear
        ear.press("a")
    ear.press("Enter")
    for move in range(81):
        if re.search("You cleared|You won|points", ear.said):
            return
        if move % 2:
            ear.press("a")
        else:
            while "Open column" not in ear.said:
                ear.press("h")
            ear.walk_to(ear.said)
        assert not re.search("ringed|framed|outlined|striped", ear.name + ear.said)
        ear.press("Enter")
    raise AssertionError("The game never ends")


def test_a_loss_is_heard_and_h_steps_through_its_reasons(open_game):
    ear = Listener(open_game(link_to(["*....", ".....", ".....", "...**", "...*."], (4, 0))))
    ear.press("ArrowLeft", "Enter", "k")
    assert ear.said.startswith("Covered: ")
    ear.press("Control+Home", "Enter")
    ear.wait_for("Press U")
    ear.press("Escape")
    ear.wait_for("Press H to hear why.")
    ear.press("g")
    assert ear.name == "1, column 2, row 1, clue"
    ear.press("h")
    ear.wait_for("The square at column 1, row 1 is a mine.")
    ear.page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")  # a silent redraw
    ear.press()
    assert "is a mine" in ear.said
    ear.press("h")
    assert ear.said.endswith("So the square to its left is a mine.")
