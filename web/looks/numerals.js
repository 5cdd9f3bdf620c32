/** The numerals 1 to 8, as centre lines in a box 10 wide and 14 tall. */
const STROKES = [
  "M1.5,3 L5,0 L5,14 M1,14 L9,14",
  "M0,3 C0.5,0.5 2.5,0 5,0 C8,0 10,1.2 10,3.8 C10,8 0,9 0,14 L10,14",
  "M0.3,1.6 C1.5,0 3,0 5,0 C8,0 9.6,1 9.6,3.4 C9.6,6 7.5,7 4.4,7 " +
    "C8,7 10,8 10,10.4 C10,13 8,14 5,14 C3,14 1.2,14 0,12.4",
  "M8,14 L8,0 L6.6,0 L0,9 L0,10 L10.4,10",
  "M9,0 L1,0 L0.6,6 L5,6 C8,6 10,7.2 10,10 C10,12.8 8,14 5,14 C3,14 1.2,14 0,12.6",
  "M8.4,0 L6,0 C2,0 0,3 0,8.4 C0,12.4 1.6,14 5,14 C8,14 10,12.6 10,10 " +
    "C10,7.4 8,6 5,6 C3,6 1,6.6 0,8.4",
  "M0,0 L10,0 C7,4 4.4,8 4,14",
  "M5,7 C2,7 0.6,5.6 0.6,3.4 C0.6,1 2.4,0 5,0 C7.6,0 9.4,1 9.4,3.4 C9.4,5.6 8,7 5,7 " +
    "C2,7 0,8 0,10.4 C0,13 2,14 5,14 C8,14 10,13 10,10.4 C10,8 8,7 5,7",
];
const PLAIN_ONE = "M1.5,3.4 L6.4,0 L6.4,14";

/**
 * Draw a numeral with every point moved to the pixel grid, as a hinted font would, so that its
 * stems and bars are sharp at any size.
 * @param {import("./pen.js").Pen} pen @param {number} numeral @param {string} colour
 */
export function drawNumeral(pen, numeral, colour, plain = false) {
  const { context, size } = pen;
  const bar = Math.max(1, Math.round(size * (plain ? 0.095 : 0.125)));
  const stem = Math.max(bar, Math.round(size * (plain ? 0.105 : 0.157)));
  const width = 2 * Math.round(size * (plain ? 0.135 : 0.175));
  const height = 2 * Math.round(size * (plain ? 0.21 : 0.25));
  const inside = size + (plain ? 0 : pen.hairline / pen.pixel);
  const left = Math.floor((inside - width - stem) / 2);
  const top = Math.floor((inside - height - bar) / 2);
  // The nib is one unit wide in a space stretched to stem by bar pixels.
  const strokes = plain && numeral === 1 ? PLAIN_ONE : STROKES[numeral - 1];
  const path = strokes.replace(/([\d.]+),([\d.]+)/g, (_, x, y) => {
    const across = left + Math.round((x * width) / 10);
    const down = top + Math.round((y * height) / 14);
    return `${across / stem + 0.5},${down / bar + 0.5}`;
  });
  context.scale(stem * pen.pixel, bar * pen.pixel);
  pen.line(colour, 1, path);
}
