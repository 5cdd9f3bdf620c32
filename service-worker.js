// Keeps a whole build for offline play. The build puts `const BUILD = ...` above this line.
//
// The page travels inside this file and names every other file by its contents, so a page can
// only ever load the shim and engine that it was built with. That makes it safe to take over
// at once: a tab of an older build plays on from the older files, and reloads between games.

/**
 * @typedef {object} Build
 * @property {string} id
 * @property {string} page index.html
 * @property {Record<string, string>} checksums the start of each file's SHA-256, by path
 * @property {Record<string, string>} types by extension
 * @property {string[]} extras the files that only surveys and pictures need
 */

// @ts-expect-error: defined by the build
const build = /** @type {Build} */ (BUILD);
const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const scope = worker.registration.scope;
// The page fills this cache too (web/engine/download.js). Other apps may share the origin.
const cacheName = `minesweeper ${scope}`;
const SILENCE_LIMIT_MS = 30_000;
// The game plays without these, so a build does not wait long for them.
const TRIMMINGS = /\.(png|svg|txt|webmanifest)$|\/google-/;
const TRIMMINGS_MS = 1000;
const openCache = () => caches.open(cacheName);

/** Where a file is kept. The few whose names never change get their checksum added.
 * @param {string} path */
function keyOf(path) {
  return scope + (path.startsWith("assets/") ? path : `${path}?${build.checksums[path]}`);
}

let silence = new AbortController();
let silenceTimer = 0;

/** Downloads are given up only when none of them moves: on a slow link, files wait their turn. */
function listen() {
  clearTimeout(silenceTimer);
  silenceTimer = setTimeout(() => {
    silence.abort();
    silence = new AbortController();
  }, SILENCE_LIMIT_MS);
}

/** The whole reply, unless the host falls silent. @param {string} path @param {RequestCache} cache */
async function receive(path, cache) {
  listen();
  const reply = await fetch(scope + path, { cache, signal: silence.signal });
  const reader = reply.body?.getReader();
  const parts = [];
  for (let part = await reader?.read(); part?.value; part = await reader?.read()) {
    listen();
    parts.push(part.value);
  }
  const bytes = await new Blob(parts).arrayBuffer();
  return { bytes, reply };
}

/** @param {string} path @param {ArrayBuffer} bytes @returns {Promise<Response | null>} */
async function checked(path, bytes) {
  const hash = new Uint8Array(await crypto.subtle.digest("SHA-256", bytes));
  const hex = Array.from(hash, (byte) => byte.toString(16).padStart(2, "0")).join("");
  if (!hex.startsWith(build.checksums[path])) return null;
  const type = build.types[path.slice(path.lastIndexOf("."))] ?? "application/octet-stream";
  return new Response(bytes, { headers: { "Content-Type": type } });
}

/** Fetches a file and keeps it if it is the right one. A wrong reply is passed on, not kept.
 * @param {string} path @returns {Promise<{reply: Response, kept: boolean}>} */
async function download(path) {
  // The browser's own cache has what the page has just loaded, but may hold a bad reply too.
  let good = await checked(path, (await receive(path, "force-cache")).bytes);
  if (!good) {
    const { bytes, reply } = await receive(path, "reload");
    good = await checked(path, bytes);
    if (!good) return { reply: new Response(bytes, reply), kept: false };
  }
  const copy = good.clone();
  const stored = openCache().then((cache) => cache.put(keyOf(path), copy));
  return { reply: good, kept: await stored.then(() => true).catch(() => false) };
}

/** @type {Map<string, ReturnType<typeof download>>} */
const underWay = new Map();

/** @param {string} path */
function downloadOnce(path) {
  const result = underWay.get(path) ?? download(path).finally(() => underWay.delete(path));
  underWay.set(path, result);
  return result;
}

/** Rejects unless every one of the files ends up in the cache. @param {string[]} paths */
async function keep(paths) {
  const present = new Set((await (await openCache()).keys()).map((request) => request.url));
  const missing = paths.filter((path) => !present.has(keyOf(path)));
  // Wait for all, so that the next try has less to fetch.
  const results = await Promise.allSettled(missing.map(downloadOnce));
  const lost = results.findIndex((result) => result.status === "rejected" || !result.value.kept);
  if (lost >= 0) throw new Error(`Could not keep ${missing[lost]}`);
}

const essentials = Object.keys(build.checksums).filter((path) => !build.extras.includes(path));

/** Drops the files of other builds, unless another tab or a newer build may want them. */
async function tidy() {
  const cache = await openCache();
  const wanted = new Set(Object.keys(build.checksums).map(keyOf));
  const stale = (await cache.keys()).filter((request) => !wanted.has(request.url));
  const tabs = await worker.clients.matchAll({ type: "window" });
  const { installing, waiting } = worker.registration;
  if (tabs.length > 1 || installing || waiting) return;
  await Promise.all(stale.map((request) => cache.delete(request)));
}

/** @param {string} path @param {Request} request */
async function answer(path, request) {
  const kept = await caches.match(keyOf(path), { cacheName }).catch(() => null);
  if (kept) return kept;
  return path in build.checksums ? (await downloadOnce(path)).reply.clone() : fetch(request);
}

async function install() {
  await keep(essentials.filter((path) => !TRIMMINGS.test(path)));
  const brief = new Promise((resolve) => setTimeout(resolve, TRIMMINGS_MS));
  await Promise.race([keep(essentials).catch(() => {}), brief]);
  // What worked offline before an update should do so after it.
  const extras = build.extras.map((path) => caches.match(keyOf(path), { cacheName }));
  if ((await Promise.all(extras)).some(Boolean)) await keep(build.extras).catch(() => {});
  await worker.skipWaiting();
}

worker.addEventListener("install", (event) => event.waitUntil(install()));

worker.addEventListener("activate", (event) => event.waitUntil(worker.clients.claim()));

// A page whose game is ready says which build it is, and is told which build is current.
worker.addEventListener("message", (event) => {
  event.source?.postMessage({ build: build.id });
  if (event.data.build !== build.id) return;
  const wanted = event.data.saveData ? essentials : Object.keys(build.checksums);
  event.waitUntil(Promise.allSettled([tidy(), keep(wanted)]));
});

/** Keeps a shared picture until the page takes it (web/shell/drop.js). @param {Request} request */
async function receiveShared(request) {
  const cache = await caches.open(`minesweeper shared ${scope}`);
  await cache.put("share", new Response(await request.formData()));
  return Response.redirect(`${scope}?shared`, 303);
}

worker.addEventListener("fetch", (event) => {
  const { request } = event;
  if (request.method === "POST" && request.url === `${scope}share`) {
    return event.respondWith(receiveShared(request));
  }
  if (request.method !== "GET" || !request.url.startsWith(scope)) return;
  const [path] = request.url.slice(scope.length).split(/[?#]/);
  if (path === "" || path === "index.html") {
    const headers = { "Content-Type": "text/html; charset=utf-8" };
    event.respondWith(new Response(build.page, { headers }));
  } else if (path.startsWith("assets/") || Object.hasOwn(build.checksums, path)) {
    event.respondWith(answer(path, request));
  }
});
