/** What a replay draws over the field: the pointer's path, and what each click cost. */

import { stroke, write } from "./mark-shapes.js";

/** @import { Tag, Track } from "../contract.js" */
/** @import { Viewport } from "./viewport.js" */

const ARROW = new Path2D("M0 0V17L4.2 13.2L7 19.5L9.8 18.3L7 12.2H12.4Z");
const PINK = "#e6238c";

/** @param {CanvasRenderingContext2D} context @param {Viewport} viewport @param {Tag} tag */
export function drawTag(context, viewport, { cell, text, good }) {
  const [[x, y], { side }] = [viewport.corner(cell), viewport];
  context.fillStyle = good ? "#0b6b35" : "#b3122b";
  context.fillRect(x + 0.06 * side, y + 0.06 * side, 0.88 * side, 0.88 * side);
  write(context, text, "#fff", side / 2, [x + side / 2, y + side / 2], side);
}

/** @param {CanvasRenderingContext2D} context @param {Viewport} viewport @param {Track} track */
export function drawTrack(context, viewport, { trail, earlier, pauses }) {
  const { side, room } = viewport;
  const seen = (/** @type {number[]} */ point) => viewport.asSeen(point).map((at) => at * side);
  const through = (/** @type {number[][]} */ points) => `M${points.map(seen).join("L")}`;
  context.translate(Math.min(0, viewport.x), Math.min(0, viewport.y));
  // A line of no length is a disc.
  for (const pause of pauses)
    stroke(context, `M${seen(pause)}h.01`, `${PINK}48`, 2 * pause[2] * side);
  if (earlier.length) stroke(context, through(earlier), `${PINK}b0`, room.ratio);
  stroke(context, through(trail), `${PINK}b0`, 2.5 * room.ratio);
  const [x, y] = seen(trail[trail.length - 1]);
  context.transform(room.ratio, 0, 0, room.ratio, x, y);
  context.fillStyle = "#fff";
  context.fill(ARROW);
  stroke(context, ARROW, "#000", 1.25);
  context.resetTransform();
}
