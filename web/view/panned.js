/** Remembers where each game was panned to. */

import { storage } from "../storage/local.js";

/** @import { Viewport } from "./viewport.js" */
/** @typedef {{game: string, x: number, y: number, side: number, asked: number | null}} Place */

const KEY = "panned";
const GAMES_KEPT = 8;

/** @param {string} game @param {Viewport} viewport */
export function remember(game, { middle: [x, y], side, room }) {
  const place = { game, x, y, side: side / room.ratio, asked: room.asked };
  const places = [place, ...storedPlaces().filter((each) => each.game !== game)];
  storage.set(KEY, JSON.stringify({ version: 1, places: places.slice(0, GAMES_KEPT) }));
}

/** @param {string} game @param {Viewport} viewport @returns whether the game had a place */
export function comeBack(game, viewport) {
  const place = viewport.pannable && storedPlaces().find((each) => each.game === game);
  if (!place) return false;
  const { ratio, asked } = viewport.room;
  if (place.asked === asked) viewport.zoomBy((place.side * ratio) / viewport.side, 0, 0);
  viewport.middle = [place.x, place.y];
  return true;
}

/** They are only a convenience, so damage reads as none. @returns {Place[]} */
function storedPlaces() {
  try {
    const { version, places } = JSON.parse(storage.get(KEY) ?? "");
    const whole = (/** @type {Place} */ { x, y, side }) => [x, y, side].every(Number.isFinite);
    return version === 1 ? places.filter(whole) : [];
  } catch {
    return [];
  }
}
