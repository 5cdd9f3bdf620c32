/** The celebration and the blast. They move on the compositor, take no input and clear up. */

import { contextOf } from "../canvas.js";
import { h } from "../dom.js";
import { oval, Pen } from "../looks/pen.js";

/** @typedef {import("../looks/index.js").Look} Look */

const CONFETTI = 40;
const SHARDS = 14;
const PATH_STEPS = 10;
const GOLD = /** @type {const} */ (["#ffe98f", "#f5a80f"]);
const GOLD_RIM = "#a86400";

/** @type {Animation[]} */
const running = [];

export function clearEffect() {
  for (const animation of running.splice(0)) animation.cancel();
}

/** @param {Pen} pen */
function drawStar(pen) {
  const star = "M50 8l12 27 29 3-22 20 6 29-25-15-25 15 6-29L9 38l29-3z";
  pen.shape(pen.fade(...GOLD), GOLD_RIM, 2, star);
}

/** @param {Pen} pen */
function drawTrophy(pen) {
  pen.line(GOLD_RIM, 5, "M29 21H13q0 23 20 26M71 21h16q0 23-20 26");
  const cup = "M28 11h44v25q0 20-17 24v14h12l4 14H29l4-14h12V60Q28 56 28 36z";
  pen.shape(pen.fade(...GOLD), GOLD_RIM, 2, cup);
  pen.line("#ffffffb0", 4, "M37 20v16q0 7 4 11");
}

/**
 * Throw the look's confetti up from `origin`, behind a prize if there is one.
 * @param {Look} look @param {DOMRect} origin @param {string} event
 */
export function celebrate(look, origin, event) {
  const reach = Math.min(innerWidth, innerHeight, 900);
  const add = stage(origin);
  for (let piece = 0; piece < CONFETTI; piece++) {
    const colour = look.confetti[piece % look.confetti.length];
    const angle = -Math.PI / 2 + between(-1.2, 1.2);
    const frames = flight(angle, reach * between(0.25, 0.9), reach * 0.5);
    const side = Math.max(16, reach * between(0.045, 0.08));
    add(side, (pen) => look.drawConfetti(pen, colour), frames, between(1000, 1500));
  }
  const drawPrize = { record: drawStar, milestone: drawTrophy }[event];
  if (!drawPrize) return;
  const rays = (/** @type {Pen} */ pen) =>
    pen.around(12, () => pen.fill(pen.fade("#ffd45200", "#ffd452"), "M50 50L44 1h12z"));
  const turn = { rotate: ["0deg", "50deg"], scale: [0.3, 1, 1.1], opacity: [0, 1, 1, 0] };
  add(reach * 0.9, rays, turn, 1500);
  const rise = { scale: [0, 1.15, 1, 1, 1, 0.8], opacity: [1, 1, 1, 1, 1, 0] };
  add(reach * 0.38, drawPrize, { ...rise, easing: "ease-out" }, 1500);
}

/** A shock wave, and pieces of the square that was hit. @param {Look} look @param {DOMRect} origin */
export function blast(look, origin) {
  const square = Math.min(Math.max(origin.width, 24), 64);
  const add = stage(origin);
  const swell = { scale: [0.1, 1], opacity: [1, 0], easing: "ease-out" };
  add(square * 4, (pen) => pen.fill("#ffd873", oval(50, 50, 48)), swell, 280);
  add(square * 6, (pen) => pen.line(look.squares.hit, 5, oval(50, 50, 46)), swell, 450);
  for (let piece = 0; piece < SHARDS; piece++) {
    const angle = ((piece + Math.random()) / SHARDS) * 2 * Math.PI;
    const frames = flight(angle, square * between(1.6, 3.4), square);
    add(square * between(0.4, 0.7), (pen) => drawShard(pen, look), frames, between(450, 650));
  }
}

/** @param {Pen} pen @param {Look} look */
function drawShard(pen, look) {
  pen.context.clip(new Path2D(`M0 0H${between(60, 100)}L${between(10, 70)} 100z`));
  look.drawCovered(pen);
}

/**
 * Lay a clear sheet over the page until every piece put on it has stopped or been cancelled.
 * @param {DOMRect} origin
 * @returns {(side: number, draw: (pen: Pen) => void, frames: Keyframe[] | PropertyIndexedKeyframes, ms: number) => void}
 */
function stage({ x, y, width, height }) {
  const sheet = document.body.appendChild(h("div", { class: "effect", "aria-hidden": "true" }));
  sheet.style.cssText = "position:fixed;inset:0;z-index:9;overflow:hidden;pointer-events:none";
  return (side, draw, frames, ms) => {
    const size = Math.ceil(side * devicePixelRatio);
    const piece = sheet.appendChild(h("canvas", { width: size, height: size }));
    draw(new Pen(contextOf(piece), size));
    const [left, top] = [x + (width - side) / 2, y + (height - side) / 2];
    piece.style.cssText = `position:absolute;left:${left}px;top:${top}px;width:${side}px;opacity:0`;
    const animation = piece.animate(frames, ms);
    running.push(animation);
    animation.onfinish = animation.oncancel = () => {
      piece.width = 0; // iOS counts a dropped canvas against a cap until it is collected
      (sheet.children.length > 1 ? piece : sheet).remove();
    };
  };
}

/**
 * The path of something thrown: quick at first, slowed by the air, then falling and fading.
 * @param {number} angle @param {number} distance @param {number} fall
 * @returns {Keyframe[]}
 */
function flight(angle, distance, fall) {
  const spin = between(-400, 400);
  return Array.from({ length: PATH_STEPS + 1 }, (_, step) => {
    const time = step / PATH_STEPS;
    const gone = distance * (1 - (1 - time) ** 3);
    const x = gone * Math.cos(angle);
    const y = gone * Math.sin(angle) + fall * time ** 2;
    return {
      transform: `translate(${x}px, ${y}px) rotate(${spin * time}deg)`,
      opacity: Math.min(1, 3 * (1 - time)),
    };
  });
}

/** @param {number} low @param {number} high */
function between(low, high) {
  return low + Math.random() * (high - low);
}
