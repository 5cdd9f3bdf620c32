/** What Python worked out at build time, for use before it is up. */

import { find } from "./dom.js";

/** @import { Boot, Screen } from "./contract.js" */

/** @type {Boot} */
export const boot = JSON.parse(find("#boot").textContent);

/**
 * The screen as it was left, or a first visit's, in the look of today's date.
 * @param {string | null} stored
 * @returns {Screen}
 */
export function firstScreen(stored) {
  const screen = readScreen(stored) ?? boot.screen;
  const day = new Date(Date.now() + zoneMs()).toISOString().slice(5, 10);
  const season = boot.holidays.find(([first, last]) => first <= day && day <= last);
  return screen.seasonal && season ? { ...screen, look: season[2] } : screen;
}

/** How far the player's clock is ahead of UTC. */
export const zoneMs = () => -60_000 * new Date().getTimezoneOffset();

/** @param {string | null} stored @returns {Screen | undefined} */
function readScreen(stored) {
  try {
    const screen = JSON.parse(stored ?? "");
    const { width, height, cells } = screen.picture;
    const whole = screen.version === boot.version && sameShape(screen, boot.screen);
    if (whole && width > 0 && cells.length === width * height && /^[0-8?F*XW]+$/.test(cells)) {
      return screen;
    }
  } catch {
    // It is only a picture of the save, which Python reads and reports on.
  }
}

/**
 * @param {any} value
 * @param {unknown} model
 * @returns {boolean}
 */
function sameShape(value, model) {
  if (model === null) return true;
  if (typeof model !== "object") return typeof value === typeof model;
  return Object.entries(model).every(([key, part]) => sameShape(value[key], part));
}
