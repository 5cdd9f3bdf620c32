"""Playing the real page as a person with a mouse would."""

import json
from pathlib import Path

from minesweeper.app.stored.packing import unpack_field
from tests.browser.hands import cell, centre

AXE = Path(__file__).parents[2] / "node_modules/axe-core/axe.min.js"
SYMBOLS = {
    "covered": "?",
    "flagged": "F",
    "empty": "0",
    "mine": "*",
    "exploded": "X",
    "wrong flag": "W",
}


def click(page, x, y, **options):
    page.mouse.click(*centre(page, x, y), **options)


def state_of(page, x, y):
    return cell(page, x, y).get_attribute("aria-label").split(",")[0]


def picture(page, grid="#field"):
    """A field as its cells describe it, in rows of the picture's characters."""
    cells = page.eval_on_selector_all(
        f"{grid} [role=gridcell]",
        "all => all.map(c => [+c.dataset.y, +c.dataset.x, c.dataset.state])",
    )
    rows = {}
    for y, _, state in sorted(cells):
        rows[y] = rows.get(y, "") + SYMBOLS.get(state, state)
    return list(rows.values())


def wait_for_phase(page, phase):
    page.wait_for_selector(f"html[data-game={phase}]", state="attached")


def stored(page, key):
    return json.loads(
        page.evaluate("key => localStorage.getItem(key)", f"minesweeper:{key}") or "null"
    )


def peek(page):
    """The rows of the field in play, read from its save."""
    return unpack_field(stored(page, "game." + stored(page, "screen")["game"])["field"]).rows()


def squares(page, symbol):
    return [(x, y) for y, row in enumerate(peek(page)) for x, s in enumerate(row) if s == symbol]


def win(page, press=click):
    """Open every safe square of a field that has been laid."""
    seen = picture(page)
    for x, y in squares(page, "."):
        if seen[y][x] == "?":
            press(page, x, y)
            seen = picture(page)
    wait_for_phase(page, "won")


def hit_a_mine(page):
    seen = picture(page)
    click(page, *next((x, y) for x, y in squares(page, "*") if seen[y][x] == "?"))


def lose(page):
    hit_a_mine(page)
    page.keyboard.press("Escape")
    wait_for_phase(page, "lost")


def choose(page, *names):
    """Open the menu and follow these items."""
    page.click("#menu")
    wait_for_drawing(page)
    for name in names:
        press(page, name)
        if name == "New game":
            top_panel(page).get_by_text("More kinds").evaluate("it => it.parentNode.open = true")
    return top_panel(page)


def press(page, name):
    """A button of the top panel."""
    top_panel(page).get_by_role("button", name=name).first.click()
    wait_for_drawing(page)


def wait_for_drawing(page):
    """A panel is drawn in a task after the press, and until then the old one is on top."""
    page.evaluate("scheduler.postTask(() => {})")


def top_panel(page):
    return page.locator("dialog[open]:not(.beneath)")


def axe_violations(page, only=None):
    # `evaluate` is not subject to the page's Content-Security-Policy.
    if not page.evaluate("() => Boolean(window.axe)"):
        page.evaluate(AXE.read_text(encoding="utf-8"))
    found = page.evaluate(
        """async only => {
          const options = {resultTypes: ['violations'], preload: false};
          if (only) options.runOnly = [only];
          const scope = only ? {exclude: ['[role=grid]']} : document; // its cells hold no text
          return (await axe.run(scope, options)).violations;
        }""",
        only,
    )
    return [
        (rule["id"], node["target"], node["failureSummary"])
        for rule in found
        for node in rule["nodes"]
    ]


def small_targets(page):
    """The controls in view, outside the field, that are under 44 px either way."""
    return page.evaluate(
        """() => {
          const scope = [...document.querySelectorAll('dialog[open]')].at(-1) ?? document;
          const controls = 'button, a, input:not(.unseen), .file, select, summary';
          return [...scope.querySelectorAll(controls)]
            .map(control => [control, control.getBoundingClientRect()])
            .filter(([, box]) => box.width > 0 && Math.min(box.width, box.height) < 43.5)
            .map(([control]) => control.outerHTML.slice(0, 100));
        }"""
    )
