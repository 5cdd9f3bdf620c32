"""Random use of the whole page. The long run: SOAK_ACTIONS=10000 SOAK_SEED=1 pytest THIS_FILE."""

import os
from collections import Counter

from minesweeper.app.stored.saves import FORMAT, parse_save
from minesweeper.core.grid import squares_of
from minesweeper.core.picture import picture_rows
from minesweeper.core.rng import Rng
from tests.browser.chromium import MOVING, wait_until_cached, wait_until_ready
from tests.browser.hands import Hands
from tests.browser.playing import SYMBOLS

ACTIONS = int(os.environ.get("SOAK_ACTIONS", "150"))
SEED = int(os.environ.get("SOAK_SEED", "1"))
SCREENS = [(390, 844), (844, 390), (320, 568), (568, 320), (820, 1180), (1180, 820)]
KEYS = [
    "ArrowUp",
    "ArrowRight",
    "ArrowDown",
    "End",
    "f",
    "r",
    "h",
    "p",
    "u",
    "?",
    "n",
    " ",
    "+",
    "-",
    "0",
]

# One call, so that no timer can fire between reading the page and reading the save.
LOOK = """async () => {
  await scheduler.postTask(() => {}); // after any panel that is on its way
  const text = id => document.getElementById(id).textContent;
  // Hiding the page saves the moves that were waiting for the clock's next second.
  Object.defineProperty(document, 'hidden', {value: true, configurable: true});
  document.dispatchEvent(new Event('visibilitychange'));
  delete document.hidden;
  dispatchEvent(new PageTransitionEvent('pageshow', {persisted: true}));
  const game = JSON.parse(localStorage['minesweeper:screen']).game;
  return {
    save: localStorage['minesweeper:game.' + game],
    phase: document.documentElement.dataset.game,
    numbers: [+text('counter'), +text('score')],
    panel: document.querySelector('dialog.panel:not(.beneath)')?.classList[1] ?? '',
    dialog: Boolean(document.querySelector('dialog[open]')),
    cells: [...document.querySelectorAll('#field [role=gridcell]')]
      .map(c => [c.dataset.x, c.dataset.y, c.ariaLabel.split(',')[0]].join()).join(';'),
  };
}"""

CENTRE = """([x, y]) => {
  const cell = document.querySelector(`#field [data-x="${x}"][data-y="${y}"]`);
  const box = cell?.getBoundingClientRect();
  const point = box && [box.x + box.width / 2, box.y + box.height / 2];
  return point && document.elementFromPoint(...point)?.closest('#field') ? point : null;
}"""

# Any control that a player could reach now, but for those that open the system's file picker.
USE_A_CONTROL = """([pick, value]) => {
  const scope = [...document.querySelectorAll('dialog[open]')].at(-1) ?? document;
  const all = [...scope.querySelectorAll('button, select, summary, input:not([type=file])')]
    .filter(control => control.checkVisibility({visibilityProperty: true}) && !control.disabled)
    .filter(control => !control.closest('.language')); // which would reload the page
  const control = all[pick % all.length];
  if (!control) return;
  if (control.matches('select')) control.selectedIndex = value % control.length;
  else if (control.matches('input:not([type=checkbox], [type=radio])')) control.value = value % 40;
  else return control.click();
  for (const type of ['input', 'change']) control.dispatchEvent(new Event(type, {bubbles: true}));
}"""

# A panel can open under a click that was aimed at the field, and some of its links lead away.
STAY_HERE = """for (const type of ['click', 'auxclick']) {
  addEventListener(type, event => event.target.closest?.('a') && event.preventDefault(), true);
}"""


class Soak:
    def __init__(self, page, seed):
        self.page, self.rng, self.hands = page, Rng(seed), Hands(page)
        self.offline = False
        self.check()

    def check(self):
        """The page must show what the rules, run here in CPython, make of its save."""
        self.seen = seen = self.page.evaluate(LOOK)
        session = parse_save(FORMAT.read(seen["save"]))
        self.game = game = session.game
        self.kind = session.kind.id
        assert (seen["phase"], seen["numbers"]) == (session.phase, [game.counter, game.score])
        rows = picture_rows(game, show_mines=session.settled)
        concealed = session.paused or (seen["panel"] and session.under_way)
        for cell in seen["cells"].split(";"):
            x, y, state = cell.split(",")
            assert SYMBOLS.get(state, state) == ("?" if concealed else rows[int(y)][int(x)]), seen

    def pick(self, choices):
        return choices[self.rng.below(len(choices))]

    def point(self, among=0):
        square = self.pick(squares_of(among or self.game.grid.all))
        return self.page.evaluate(CENTRE, list(self.game.grid.xy(square)))

    def tap(self, among=0, ms=60):
        if point := self.point(among):
            self.hands.press(point, ms)

    def safe_tap(self):
        self.tap(self.game.field.safe & ~self.game.opened if self.game.field else 0)

    def hold(self):
        self.tap(ms=700)

    def two_fingers(self):
        first, second = self.point(), self.point()
        if first and second and first != second:
            self.hands.land(1, first)
            self.hands.press(second)
            self.hands.lift(1)

    def mouse(self):
        if point := self.point():
            self.page.mouse.click(*point, button=self.pick(["left", "right", "middle"]))

    def key(self):
        self.page.keyboard.press(self.pick(KEYS))

    def escape(self):
        self.page.keyboard.press("Escape")

    def control(self):
        self.page.evaluate(USE_A_CONTROL, [self.rng.below(10**6), self.rng.below(10**6)])

    def menu(self):
        self.page.eval_on_selector("#menu", "menu => menu.click()")

    def rotate(self):
        width, height = self.pick(SCREENS)
        self.page.set_viewport_size({"width": width, "height": height})

    def connection(self):
        self.offline = not self.offline
        self.page.context.set_offline(self.offline)

    def reload(self):
        self.page.reload()
        wait_until_ready(self.page)

    def step(self):
        weights = {"rotate": 2, "connection": 1, "reload": 1}
        if self.seen["dialog"]:
            weights |= {"control": 80, "escape": 14, "key": 2}
        elif self.game.over:
            weights |= {"control": 50, "key": 20, "tap": 5, "menu": 10}
        else:
            weights |= {"safe_tap": 50, "tap": 8, "hold": 8, "two_fingers": 4, "mouse": 6}
            weights |= {"key": 8, "escape": 1, "control": 5, "menu": 4}
        name = self.pick([name for name, weight in weights.items() for _ in range(weight)])
        getattr(self, name)()
        self.check()
        return name


def test_the_page_always_agrees_with_the_engine(new_page, site_url, problems):
    page = new_page(touch=True, service_workers="allow", device_scale_factor=1, seed=SEED, **MOVING)
    page.add_init_script(STAY_HERE)
    page.goto(site_url)
    wait_until_ready(page)
    wait_until_cached(page)
    soak, done = Soak(page, SEED), Counter()
    for number in range(ACTIONS):
        done[soak.step()] += 1
        done[f"in {soak.seen['phase']}"] += 1
        done[f"in {soak.kind}"] += 1
        done[f"in {soak.seen['panel']}"] += 1
        assert not problems, f"after action {number}"
    print(dict(done))
