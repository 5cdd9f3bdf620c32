import assert from "node:assert/strict";
import { test } from "node:test";
import * as christmas from "../../web/looks/christmas.js";
import * as classic from "../../web/looks/classic.js";
import { look as contrast } from "../../web/looks/contrast.js";
import * as flowers from "../../web/looks/flowers.js";
import { look as halloween } from "../../web/looks/halloween.js";
import * as modern from "../../web/looks/modern.js";

const AA = 4.5;
const AAA = 7;
const AA_SHAPES = 3;

function luminance(colour) {
  assert.match(colour, /^#[0-9a-f]{6}$/);
  const [red, green, blue] = [1, 3, 5].map((at) => {
    const value = Number.parseInt(colour.slice(at, at + 2), 16) / 255;
    return value <= 0.04045 ? value / 12.92 : ((value + 0.055) / 1.055) ** 2.4;
  });
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue;
}

function ratio(...pair) {
  const [dim, bright] = pair.map(luminance).sort((a, b) => a - b);
  return (bright + 0.05) / (dim + 0.05);
}

function assertReadable(ink, ground, least) {
  const found = ratio(ink, ground);
  assert.ok(found >= least, `${ink} on ${ground} is ${found.toFixed(2)}:1, under ${least}:1`);
}

test("the contrast formula gives WCAG's known figures", () => {
  assert.equal(ratio("#000000", "#ffffff").toFixed(2), "21.00");
  assert.equal(ratio("#ffffff", "#777777").toFixed(2), "4.48");
});

const LOOKS = { halloween, contrast };
for (const [name, { light, dark }] of Object.entries({ modern, classic, christmas, flowers })) {
  Object.assign(LOOKS, { [name]: light, [`dark ${name}`]: dark });
}
for (const [name, look] of Object.entries(LOOKS)) {
  const least = look === contrast ? AAA : AA;

  test(`${name}: eight different numbers, each readable on an open square`, () => {
    assert.equal(new Set(look.numbers).size, 8);
    for (const colour of look.numbers) assertReadable(colour, look.squares.open, least);
  });

  if (look.display) {
    test(`${name}: lit segments are readable and unlit ones barely show`, () => {
      assertReadable(look.display.lit, look.display.back, least);
      assert.ok(ratio(look.display.unlit, look.display.back) < 1.08);
    });
  }

  test(`${name}: text and the focus ring show on every surface`, () => {
    const { page } = look;
    for (const ground of [page.surface, page.raised, page.sunken]) {
      for (const ink of [page.text, page.muted, page.good, page.bad, page.accent]) {
        assertReadable(ink, ground, least);
      }
      assertReadable(page.focus, ground, AA_SHAPES);
    }
    assertReadable(page["on-accent"], page.accent, least);
  });
}
