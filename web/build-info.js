// What the build says about itself. It is in the page, so that the scripts' names do not
// change when only the engine does.

/**
 * @typedef {{url: string, size: number}} Download a file whose name ends in its checksum
 *
 * @typedef {object} Runtime
 * @property {Download} loader
 * @property {Download} glue Pyodide's JavaScript half
 * @property {Download} boot the zip that Python starts from
 * @property {{wasm: Download, packs: Download[]}} whole
 * @property {{wasm: Download, packs: Download[]}} small enough for the main screen
 * @property {Extras} detector chardet
 * @property {object} platform the `info` of Pyodide's lock file
 *
 * @typedef {{pack: Download, wheel: Download & {name: string}}} Extras a package, and its needs
 *
 * @typedef {object} Build
 * @property {string} id
 * @property {string} panelsCss
 * @property {string} worker
 * @property {{provider: "house" | "google" | "none", client?: string}} ads
 * @property {import("./contract.js").Language[]} languages
 * @property {Runtime} runtime
 * @property {Extras} extras micropip and numpy
 * @property {Record<string, {lowest: number, counts: number[]}>} surveys 3BV tables, by size
 */

/** @type {Build} */
export const build = JSON.parse(document.getElementById("build")?.textContent ?? "");
