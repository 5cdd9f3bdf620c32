import assert from "node:assert/strict";
import { test } from "node:test";
import { LEFT, MIDDLE, Mouse, RIGHT } from "../../web/input/mouse.js";

const BUTTONS = { l: LEFT, r: RIGHT, m: MIDDLE };
const PLACES = { covered: 0, open: 1, off: null };

/** A script's words move to a place, press a button (L, R, M) or release it (l, r, m). */
function run(script) {
  const acts = [];
  const nameOf = (cell) => Object.keys(PLACES).find((name) => PLACES[name] === cell);
  const mouse = new Mouse(
    ({ kind, cell }) => acts.push(`${kind} ${nameOf(cell)}`),
    (cell) => cell === PLACES.open,
  );
  let cell = null;
  let buttons = 0;
  for (const word of script.split(" ")) {
    if (word in PLACES) cell = PLACES[word];
    else buttons ^= BUTTONS[word.toLowerCase()];
    mouse.update(buttons, cell, 0);
  }
  return { mouse, acts: acts.join(", ") };
}

for (const [script, acts] of Object.entries({
  "covered L": "",
  "covered L l": "click covered",
  "covered L open l": "click open",
  "covered L off l": "click off",
  "covered R": "secondary covered",
  "covered R open r": "secondary covered",
  "open R": "",
  "open R covered r": "secondary open",
  "open L R l r": "chord open",
  "open L R r l": "chord open",
  "open R L l r": "chord open",
  "open R L r l": "chord open",
  "covered L R r l": "chord covered",
  "covered R open L l r": "secondary covered, chord open",
  "open R L l L l r": "chord open, chord open",
  "open L R r R r l": "chord open, chord open",
  "open L R r covered l L l": "chord open, click covered",
  "open R L off l r": "",
  "open M m": "chord open",
})) {
  test(`${script} gives: ${acts || "nothing"}`, () => assert.equal(run(script).acts, acts));
}

for (const [script, press] of Object.entries({
  "open L covered": { cell: 0, block: false },
  "covered L off": null,
  "covered R": null,
  "covered L R": { cell: 0, block: true },
  "covered M open": { cell: 1, block: true },
  "covered L R r": null,
})) {
  test(`what ${script} shows pressed`, () => assert.deepEqual(run(script).mouse.press, press));
}
