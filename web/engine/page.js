// The engine in the page, where a call is synchronous and a tap paints in the next frame.

import { build } from "../build-info.js";
import { explain } from "./failure.js";
import { fetchPython } from "./runtime.js";

/**
 * @typedef {{call(name: string, args: object): import("../contract.js").Reply}} Engine
 *
 * @typedef {object} TextStorage
 * @property {(key: string) => unknown} get
 * @property {(key: string, text: string) => unknown} set
 * @property {(key: string) => unknown} remove
 */

/**
 * @param {{storage: TextStorage, onProgress?: (fraction: number) => void}} options
 * @returns {Promise<Engine>} or rejects with an Error whose message is fit to show
 */
export async function startEngine({ storage, onProgress }) {
  try {
    const python = await (await fetchPython(build.runtime, "whole", { onProgress }))();
    const call = python.pyimport("minesweeper.app.page").connect(storage);
    return { call: (name, args = {}) => JSON.parse(call(name, JSON.stringify(args))) };
  } catch (error) {
    throw explain(/** @type {Error} */ (error));
  }
}
