/** Finds a look by name and dresses the page in it. */

import { goWithout, unlessSilent } from "../arrival.js";
import * as modern from "./modern.js";

/** @typedef {import("./pen.js").Pen} Pen */
/** @typedef {"ready" | "pressing" | "won" | "lost" | "paused"} Mood */

/**
 * A look is colours and drawings. Each drawing fills a box 100 units a side.
 * @typedef {object} Look
 * @property {boolean} dark whether the panels are dark
 * @property {Record<PageColour, string>} page each becomes a CSS variable
 * @property {string[]} [backdrop] the layers of the page's CSS background, the nearest first
 * @property {{open: string, grid: string, hit: string, cross: string}} squares
 * @property {{flagMode: string, start: string}} signs the ink of signs on covered squares
 * @property {string[]} numbers the colours of 1 to 8
 * @property {{back: string, lit: string, unlit: string}} [display] the segments of the counter and
 *   the clock; without them these are plain text
 * @property {boolean} [plainNumerals] lighter, and with no foot on the 1
 * @property {boolean} [still] squares open and flags appear at once, with no motion
 * @property {string[]} confetti
 * @property {(pen: Pen, colour: string) => void} [drawOpen] in place of a square with grid lines
 * @property {(pen: Pen) => void} drawCovered
 * @property {(pen: Pen) => void} [drawUnderFlag] in place of the covered square
 * @property {(pen: Pen) => void} [drawOrnament] on a covered square that bears nothing else
 * @property {(pen: Pen) => void} drawFlag
 * @property {(pen: Pen, hit: boolean) => void} drawMine
 * @property {(pen: Pen, mood: Mood) => void} drawFace
 * @property {(pen: Pen, colour: string) => void} drawConfetti
 */

/**
 * @typedef {"page" | "surface" | "raised" | "sunken" | "bevel-light" | "bevel-dark" | "text"
 *   | "muted" | "accent" | "on-accent" | "good" | "bad" | "focus"} PageColour
 */

/** @typedef {{look: Look} | {light: Look, dark: Look}} LookModule */

/** @type {Record<string, () => Promise<LookModule>>} */
const ON_DEMAND = {
  christmas: () => import("./christmas.js"),
  classic: () => import("./classic.js"),
  contrast: () => import("./contrast.js"),
  flowers: () => import("./flowers.js"),
  halloween: () => import("./halloween.js"),
};

export const darkScheme = matchMedia("(prefers-color-scheme: dark)");

/** @type {Record<string, Promise<LookModule | null>>} */
const asked = {};

/** One that hangs is told of, and still welcome if it comes after all. @param {string} id */
function fetchLook(id) {
  const coming = ON_DEMAND[id]();
  unlessSilent(coming).catch(() => goWithout("look"));
  return coming.catch(() => null);
}

/**
 * The look of that name, however long it takes. Modern stands in for one that is unknown or has
 * failed, since a game in the wrong colours is better than none.
 * @param {string} id
 * @param {string} [scheme] "light" or "dark", for a look that has both; else the system's
 * @returns {Promise<Look>}
 */
export async function loadLook(id, scheme) {
  if (Object.hasOwn(ON_DEMAND, id)) asked[id] ??= fetchLook(id);
  const found = Object.hasOwn(asked, id) ? await asked[id] : null;
  if (found && "look" in found) return found.look;
  const dark = scheme === "dark" || (scheme !== "light" && darkScheme.matches);
  return (found ?? modern)[dark ? "dark" : "light"];
}

/** @param {Look} look */
export function applyLook(look) {
  const { style } = document.documentElement;
  for (const [name, value] of Object.entries({
    ...look.page,
    backdrop: look.backdrop?.join() ?? "none",
  })) {
    style.setProperty(`--${name}`, value);
  }
  document.documentElement.classList.toggle("lit-digits", Boolean(look.display));
  style.colorScheme = look.dark ? "dark" : "light";
  document.querySelector("meta[name=theme-color]")?.setAttribute("content", look.page.surface);
}
