/** The few shapes that stay in JavaScript, and short names for Python's. No code lives here. */

/** @typedef {import("./contract.js").Picture} Picture */
/** @typedef {Pick<import("./contract.js").ReplayWidget, "track" | "tags">} ReplayMarks */
/** @typedef {import("./contract.js").Marks & Partial<ReplayMarks>} Marks */

/** @typedef {number} Cell a square's place in a picture: y * width + x */

/**
 * What the player did. The engine decides what it means in the present mode.
 * @typedef {object} Intent
 * @property {import("./contract.js").IntentKind} kind
 * @property {Cell | null} cell null for a click that counts but ended off the field
 * @property {number} at the event's timestamp, on the clock of `performance.now()`
 */

export {};
