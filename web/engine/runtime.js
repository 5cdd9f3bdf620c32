// Fetches and starts Pyodide on the trimmed library, in the page or in a worker.

import {
  download,
  downloadPacked,
  importScript,
  isServed,
  StartFailure,
  urlOf,
} from "./download.js";

/** @typedef {import("../build-info.js").Download} Download */
/** @typedef {import("pyodide").PyodideAPI} Pyodide */
/** @typedef {(options?: {lean?: boolean, onAbort?: () => void}) => Promise<Pyodide>} Starter */

// A finalizer would call into a Python that has died. Only text crosses, so none is needed.
const NO_FINALIZERS = {
  finalizationRegistry: { get: () => ({ register() {}, unregister() {} }), set() {} },
};

/**
 * Downloads a runtime, and gives a function that starts a new Python on it at each call.
 * @param {import("../build-info.js").Runtime} runtime
 * @param {"small" | "whole"} size
 * @param {{onProgress?: (fraction: number) => void, morePacks?: Download[]}} [options]
 * @returns {Promise<Starter>}
 */
export async function fetchPython(runtime, size, { onProgress = () => {}, morePacks = [] } = {}) {
  if (!globalThis.WebAssembly) throw new StartFailure("page.start.no_wasm");
  if (!globalThis.DecompressionStream) throw new StartFailure("page.start.browser");
  const { wasm } = runtime[size];
  const packed = [runtime.boot, ...runtime[size].packs, ...morePacks];
  const counter = progressOver([wasm, ...packed], onProgress);
  const [module, glue, loader, bootZip, ...packs] = await Promise.all([
    compile(wasm, counter(wasm)),
    importScript(runtime.glue),
    importScript(runtime.loader),
    ...packed.map((file) => downloadPacked(file, counter(file))),
  ]);
  return ({ lean = true, onAbort } = {}) =>
    new Promise((resolve, reject) => {
      /** @param {any} settings Emscripten's */
      function createPyodideModule(settings) {
        settings.printErr = console.info;
        settings.onAbort = () => {
          // It is how the small runtime bows out, and no bug to report to Pyodide's makers.
          settings.API.fatal_error = (/** @type {unknown} */ error) => {
            throw error;
          };
          onAbort?.();
          reject(new Error("Python aborted."));
        };
        return glue.default(Object.defineProperties(settings, NO_FINALIZERS));
      }
      const options = {
        indexURL: "./",
        packageBaseUrl: "./",
        lockFileContents: { info: runtime.platform, packages: {} },
        // So that the same calls give the same replies in another Python.
        env: { PYTHONHASHSEED: "0" },
        createPyodideModule,
        fsInit: (/** @type {Pyodide["FS"]} */ FS) => putPacks(FS, packs),
        // These three work as the build has changed Pyodide (site/patches.py).
        lean,
        stdLibURL: bootZip,
        instantiate: (/** @type {WebAssembly.Imports} */ imports) =>
          WebAssembly.instantiate(module, imports).then(
            (instance) => ({ instance, module }),
            reject,
          ),
      };
      loader.loadPyodide(options).then(resolve, reject);
    });
}

/** @param {Pyodide["FS"]} FS @param {Uint8Array[]} packs */
export function putPacks(FS, packs) {
  FS.mkdirTree("/packs");
  for (const [index, pack] of packs.entries()) FS.writeFile(`/packs/${index}`, pack);
}

/** @param {Download} file @param {(bytes: number) => void} onBytes */
async function compile(file, onBytes) {
  const isPlain = file.url.endsWith(".wasm");
  // The service worker has checked its copy, and streaming lets the browser reuse compiled code.
  if (isPlain && isServed()) {
    /** @type {Promise<WebAssembly.Module | null> | undefined} see HEAD_START in site/page.py */
    const begun = Reflect.get(globalThis, "compiling");
    const module = await (begun ??
      WebAssembly.compileStreaming(fetch(urlOf(file))).catch(() => null));
    if (module) {
      onBytes(file.size);
      return module;
    }
  }
  const bytes = await (isPlain ? download : downloadPacked)(file, onBytes);
  return WebAssembly.compile(bytes).catch(() => {
    // The bytes are right, so the browser lacks something that they use.
    throw new StartFailure("page.start.browser");
  });
}

/** It tells of each whole percent. @param {Download[]} files @param {(fraction: number) => void} onProgress */
function progressOver(files, onProgress) {
  const total = files.reduce((sum, file) => sum + file.size, 0);
  const received = new Map(files.map((file) => [file, 0]));
  const percent = () => Math.ceil((100 * [...received.values()].reduce((a, b) => a + b)) / total);
  return (/** @type {Download} */ file) => (/** @type {number} */ bytes) => {
    const before = percent();
    received.set(file, bytes);
    if (percent() !== before) onProgress(percent() / 100);
  };
}
