// The worker's Python. It takes one request at a time from jobs.js.

import { download, downloadPacked } from "./download.js";
import { fetchPython, putPacks } from "./runtime.js";

/**
 * @typedef {object} Request
 * @property {import("../build-info.js").Runtime} runtime
 * @property {import("../build-info.js").Extras} [extras] in the first request, if numpy is wanted
 * @property {boolean} detector whether chardet is wanted
 * @property {string} [job] without one, the worker only gets ready
 * @property {{file: File, width: number, height: number} | null} [pixels] a picture for the job
 */

const PROGRESS_INTERVAL_MS = 50;

/** @type {Promise<(job: string, progress: typeof report, pixels?: unknown) => string> | undefined} */
let ready;
/** @type {import("pyodide").PyodideAPI} */
let python;
/** @type {Promise<void> | undefined} */
let detector;
let reportedAt = 0;

/** @param {Request} request */
async function start({ runtime, extras }) {
  const [begin, wheel] = await Promise.all([
    fetchPython(runtime, "whole", { morePacks: extras ? [extras.pack] : [] }),
    extras && download(extras.wheel),
  ]);
  python = await begin({ lean: !extras });
  if (extras && wheel) {
    const path = `/tmp/${extras.wheel.name}`;
    python.FS.writeFile(path, wheel);
    await python.pyimport("micropip").install(`emfs:${path}`);
    python.FS.unlink(path);
    python.pyimport("numpy");
  }
  return python.pyimport("minesweeper.app.worker").run.copy();
}

/** @param {import("../build-info.js").Extras} detector */
async function addDetector({ pack, wheel }) {
  const [bytes, modules] = await Promise.all([download(wheel), downloadPacked(pack)]);
  putPacks(python.FS, [modules]);
  python.pyimport("sitecustomize").read_packs();
  python.FS.writeFile("/tmp/chardet.zip", bytes);
  python.pyimport("sys").path.append("/tmp/chardet.zip");
}

/** @param {NonNullable<Request["pixels"]>} wanted */
async function decode({ file, width, height }) {
  const context = /** @type {OffscreenCanvasRenderingContext2D} */ (
    new OffscreenCanvas(width, height).getContext("2d", { willReadFrequently: true })
  );
  context.imageSmoothingQuality = "high";
  context.drawImage(await createImageBitmap(file), 0, 0, width, height);
  return python.toPy(context.getImageData(0, 0, width, height).data);
}

/** @param {number} progress */
function report(progress) {
  if (progress < 1 && performance.now() - reportedAt < PROGRESS_INTERVAL_MS) return;
  reportedAt = performance.now();
  postMessage({ progress });
}

/** @param {Request} request */
async function serve(request) {
  ready ??= start(request);
  const run = await ready;
  if (request.detector) detector ??= addDetector(request.runtime.detector);
  await detector;
  const pixels = request.pixels ? [await decode(request.pixels)] : [];
  const reply = request.job && run(request.job, report, ...pixels);
  pixels[0]?.destroy();
  return reply;
}

addEventListener("message", ({ data }) => {
  serve(data).then(
    (reply) => postMessage({ reply }),
    ({ message, blanks }) => postMessage({ failure: { message, blanks } }),
  );
});

postMessage({}); // the script has arrived
