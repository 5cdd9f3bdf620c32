import assert from "node:assert/strict";
import { test } from "node:test";
import { Fingers } from "../../web/input/fingers.js";

const SIDE = 40;

/** Fingers on one row of squares, with a clock that ticks every 16 ms as the page's does. */
function hand(terms = {}) {
  const acts = [];
  const drags = [];
  const places = new Map();
  let now = 0;
  const fingers = new Fingers({
    emit: ({ kind, cell }) => acts.push(`${kind} ${cell}`),
    drag: (drag) => drags.push(drag),
    dragEnd: () => drags.push("end"),
  });
  const contact = (id, x = places.get(id), at = now) => {
    places.set(id, x);
    return { id, x, y: 20, at };
  };
  const usual = { holdMs: 250, onContact: false, pannable: false, side: SIDE };
  return {
    acts,
    drags,
    fingers,
    land: (id, x) =>
      fingers.land(contact(id, x), { cell: Math.floor(x / SIDE), ...usual, ...terms }),
    move: (id, x) => fingers.move(contact(id, x)),
    lift: (id, x, at) => fingers.lift(contact(id, x, at)),
    cancel: (id) => fingers.cancel(id, now),
    menu: () => fingers.longPress(now),
    stall(ms) {
      now += ms;
    },
    wait(ms) {
      for (const end = now + ms; now < end; fingers.tick(now)) now = Math.min(end, now + 16);
    },
  };
}

test("a tap acts on lift", () => {
  const h = hand();
  h.land(1, 60);
  h.wait(249);
  assert.deepEqual(h.acts, []);
  h.lift(1);
  assert.deepEqual(h.acts, ["tap 1"]);
});

for (const ms of [300, 700, 3000]) {
  test(`a hold of ${ms} ms acts once, before the finger lifts`, () => {
    const h = hand();
    h.land(1, 60);
    h.wait(ms);
    assert.deepEqual(h.acts, ["hold 1"]);
    assert.deepEqual(h.fingers.pressing, []);
    h.lift(1);
    assert.deepEqual(h.acts, ["hold 1"]);
  });
}

for (const ms of [200, 400]) {
  for (const order of ["menu lift", "menu cancel", "cancel menu", "menu rest lift"]) {
    test(`Android's long press at ${ms} ms holds once: ${order}`, () => {
      const h = hand();
      h.land(1, 60);
      h.wait(ms);
      for (const step of order.split(" ")) step === "rest" ? h.wait(500) : h[step](1);
      h.wait(500);
      assert.deepEqual(h.acts, ["hold 1"]);
    });
  }
}

test("the system's long press does not shorten a hold that would open a square", () => {
  for (const [end, acts] of [
    ["lift", ["tap 1"]],
    ["cancel", []],
  ]) {
    const h = hand({ holdMs: 450 });
    h.land(1, 60);
    h.wait(400);
    h.menu();
    h[end](1);
    assert.deepEqual(h.acts, acts);
  }
});

test("a cancelled finger does nothing, and a much later menu does not revive it", () => {
  const h = hand();
  h.land(1, 60);
  h.wait(100);
  h.cancel(1);
  h.wait(1000);
  h.menu();
  assert.deepEqual([h.acts, h.fingers.pressing], [[], []]);
});

test("a late timer does not turn a tap into a hold", () => {
  const h = hand();
  h.land(1, 60);
  h.stall(400);
  h.wait(48);
  h.lift(1, 60, 80);
  assert.deepEqual(h.acts, ["tap 1"]);
});

test("a hold outlasts a stall, whether the timer or the lift comes first", () => {
  for (const finish of [(h) => h.wait(150), (h) => h.lift(1)]) {
    const h = hand();
    h.land(1, 60);
    h.stall(400);
    finish(h);
    assert.deepEqual(h.acts, ["hold 1"]);
  }
});

test("the landing square acts, or nothing does", () => {
  for (const [to, acts] of [
    [85, ["tap 1"]],
    [140, []],
  ]) {
    const h = hand();
    h.land(1, 75);
    h.lift(1, to);
    assert.deepEqual(h.acts, acts);
  }
});

test("ten fingers act by themselves, even when they close in on each other", () => {
  const h = hand();
  const ids = [3, 0, 9, 1, 8, 2, 7, 4, 6, 5];
  for (const id of ids.toSorted()) h.land(id, id * SIDE + 20);
  for (const id of ids) h.lift(id, id * SIDE + (id < 5 ? 45 : -5));
  assert.deepEqual(
    h.acts,
    ids.map((id) => `tap ${id}`),
  );
  assert.deepEqual([h.fingers.pressing, h.drags], [[], []]);
});

for (const pannable of [false, true]) {
  test(`a hold beside a tap counts as both (pannable: ${pannable})`, () => {
    const h = hand({ pannable });
    h.land(1, 20);
    h.wait(100);
    h.land(2, 100);
    h.wait(60);
    h.lift(2);
    h.wait(120);
    assert.deepEqual(h.acts, ["tap 2", "hold 0"]);
  });
}

test("with holding off, a long press is a tap", () => {
  const h = hand({ holdMs: 0 });
  h.land(1, 60);
  h.wait(3000);
  h.menu();
  assert.deepEqual(h.fingers.holding, []);
  h.lift(1);
  assert.deepEqual(h.acts, ["tap 1"]);
});

test("acting on contact acts at once and never holds", () => {
  const h = hand({ onContact: true });
  h.land(1, 60);
  assert.deepEqual(h.acts, ["tap 1"]);
  h.wait(1000);
  h.lift(1);
  assert.deepEqual(h.acts, ["tap 1"]);
});

test("acting on contact is suspended while the field can pan", () => {
  const h = hand({ onContact: true, pannable: true });
  h.land(1, 60);
  assert.deepEqual(h.acts, []);
  h.lift(1, 64);
  assert.deepEqual(h.acts, ["tap 1"]);
});

test("a pan opens nothing, even if it comes back or another finger taps meanwhile", () => {
  const h = hand({ pannable: true });
  h.land(1, 60);
  h.move(1, 90);
  h.land(2, 200);
  h.lift(2);
  h.move(1, 60);
  h.wait(400);
  h.lift(1);
  assert.deepEqual(h.acts, []);
  assert.deepEqual(
    h.drags.map((drag) => drag.dx ?? drag),
    [30, -30, "end"],
  );
});

test("a pinch that starts slowly, with one finger still, opens nothing", () => {
  const h = hand({ pannable: true });
  h.land(1, 100);
  h.land(2, 200);
  h.wait(600);
  h.move(2, 300);
  h.lift(1);
  h.lift(2);
  assert.deepEqual(h.acts, []);
  assert.deepEqual([h.drags[0].zoom, h.drags[0].x], [2, 200]);
});

test("two fingers that rest on a pannable field and leave do nothing", () => {
  const h = hand({ pannable: true });
  h.land(1, 100);
  h.land(2, 200);
  h.wait(600);
  h.lift(1);
  h.wait(50);
  h.lift(2);
  assert.deepEqual(h.acts, []);
});

test("after a reset, as on rotation, nothing acts or stays pressed", () => {
  const h = hand();
  h.land(1, 60);
  h.fingers.reset();
  h.wait(400);
  h.lift(1);
  assert.deepEqual([h.acts, h.fingers.pressing], [[], []]);
});
