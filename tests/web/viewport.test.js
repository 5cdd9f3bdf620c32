import assert from "node:assert/strict";
import { test } from "node:test";
import { forEachCell, Viewport } from "../../web/view/viewport.js";

const room = (width, height, more = {}) => ({
  width,
  height,
  ratio: 1,
  touch: true,
  interactive: true,
  asked: 0,
  ...more,
});

test("the squares are the largest whole ones that fit, and the field is centred", () => {
  const viewport = new Viewport(9, 9, room(313, 500));
  assert.deepEqual(viewport.pane, { left: 3, top: 97, width: 306, height: 306 });
});

test("Large fits even where its squares are tiny, but Expert pans there", () => {
  assert.equal(new Viewport(14, 20, room(400, 180)).pannable, false);
  assert.equal(new Viewport(30, 16, room(400, 180)).pannable, true);
});

test("the view turns only on a touch screen, and only for clearly larger squares", () => {
  assert.equal(new Viewport(14, 20, room(800, 300)).turned, true);
  assert.equal(new Viewport(14, 20, room(800, 300, { touch: false })).turned, false);
  assert.equal(new Viewport(14, 20, room(800, 300, { turned: false })).turned, false);
  assert.equal(new Viewport(14, 20, room(440, 400)).turned, false);
});

test("a square size is exact, and pans only if it must", () => {
  const enlarged = new Viewport(9, 9, room(600, 600, { ratio: 2, asked: 44 }));
  assert.deepEqual([enlarged.side, enlarged.pannable], [88, true]);
  const shrunk = new Viewport(30, 16, room(500, 900, { asked: 16 }));
  assert.deepEqual([shrunk.side, shrunk.pannable, shrunk.turned], [16, false, false]);
});

test("with a mouse the squares stop at 40 px, except in a panel", () => {
  const side = (more) => new Viewport(9, 9, room(900, 900, more)).side;
  assert.equal(side({ touch: false }), 40);
  assert.equal(side({ touch: false, ratio: 1.5 }), 60);
  assert.equal(side({ touch: false, asked: null }), 100);
  assert.equal(side({ touch: true }), 100);
});

test("Expert fits down to 16 px, where it can be pinched, and is cramped below that", () => {
  const on = (height) => {
    const { side, pannable, cramped } = new Viewport(30, 16, room(380, height));
    return [side, pannable, cramped];
  };
  assert.deepEqual(on(540), [18, false, false]);
  assert.deepEqual(on(480), [16, true, false]);
  assert.deepEqual(on(479), [32, true, true]);
});

test("a field that is only looked at fits down to 7 px", () => {
  const viewport = new Viewport(30, 16, room(300, 200, { overview: true, asked: null }));
  assert.deepEqual([viewport.side, viewport.cramped, viewport.pannable], [10, false, true]);
});

test("the middle survives a turn", () => {
  const upright = new Viewport(100, 60, room(500, 300));
  upright.panBy(200, -100);
  const turned = new Viewport(100, 60, room(300, 500));
  turned.middle = upright.middle;
  assert.deepEqual([turned.turned, turned.cellAt(150, 250)], [true, upright.cellAt(250, 150)]);
});

test("a close-up shows its squares legibly, and leaves the field as it was", () => {
  const viewport = new Viewport(
    30,
    16,
    room(300, 200, { interactive: false, turned: false, asked: null }),
  );
  const before = viewport.pane;
  viewport.closeInOn([27, 28, 59]);
  const { left, top, right } = viewport.visible;
  assert.deepEqual([viewport.side, left <= 27, top, right], [36, true, 0, 30]);
  viewport.closeInOn([0, 12]);
  assert.deepEqual([viewport.side, viewport.visible.left], [20, 0]);
  viewport.closeInOn([]);
  assert.deepEqual([viewport.side, viewport.pane, viewport.pannable], [10, before, false]);
});

test("a close-up leaves alone a field in play that is legible, or no bigger than Large", () => {
  for (const viewport of [
    new Viewport(16, 16, room(400, 400)),
    new Viewport(14, 20, room(300, 360)),
  ]) {
    const { side, x, y } = viewport;
    viewport.closeInOn([0, 1]);
    assert.deepEqual([viewport.side, viewport.x, viewport.y], [side, x, y]);
  }
});

test("a picture in a panel always fits", () => {
  const viewport = new Viewport(100, 100, room(300, 300, { interactive: false }));
  assert.deepEqual([viewport.side, viewport.pannable], [3, false]);
});

for (const [width, height] of [
  [60, 20],
  [20, 60],
]) {
  test(`every point of a panned ${width} x ${height} field hits the square drawn there`, () => {
    const viewport = new Viewport(width, height, room(300, 500));
    assert.equal(viewport.turned, width > height);
    viewport.panBy(37.5, -211);
    const hit = new Set();
    for (let y = 0; y < 500; y++) {
      for (let x = 0; x < 300; x++) {
        const cell = viewport.cellAt(x, y);
        const [left, top] = viewport.corner(cell);
        assert.ok(x >= left && x < left + viewport.side && y >= top && y < top + viewport.side);
        hit.add(cell);
      }
    }
    const visible = new Set();
    forEachCell(viewport.visible, width, (cell) => visible.add(cell));
    assert.deepEqual(visible, hit);
  });
}

test("panning stops at the edges", () => {
  const viewport = new Viewport(100, 100, room(300, 500));
  viewport.panBy(1e6, -1e6);
  assert.deepEqual([viewport.cellAt(0, 499), viewport.corner(9900)], [9900, [0, 468]]);
});

test("a pinch keeps the square between the fingers, and can always be pinched back", () => {
  const viewport = new Viewport(30, 30, room(450, 450));
  const cell = viewport.cellAt(110, 300);
  for (let step = 0; step < 70; step++) viewport.zoomBy(1.01, 110, 300);
  assert.deepEqual([viewport.side, viewport.cellAt(110, 300)], [64, cell]);
  viewport.zoomBy(0.01, 110, 300);
  assert.deepEqual([viewport.side, viewport.x, viewport.pannable], [15, 0, true]);
});
