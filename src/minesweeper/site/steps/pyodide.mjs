// Runs a Python file in Pyodide, with folders of the host mounted, and waits for its `awaited`.
// With `shipped`, it is the site's Pyodide: our scripts and a given wasm.

import { readFileSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { basename, join } from "node:path";
import { pathToFileURL } from "node:url";

const { home, script, boot, packs, mounts, install, shipped } = JSON.parse(process.argv[2]);
const stock = createRequire(join(home, "package.json"))("pyodide");

/** What web/engine/runtime.js does in a browser. */
async function loadShipped(options) {
  const load = (path) => import(pathToFileURL(path));
  globalThis.require = createRequire(join(home, "package.json"));
  return (await load(shipped.loader)).loadPyodide({
    ...options,
    indexURL: join(home, "node_modules/pyodide"),
    createPyodideModule: (await load(shipped.glue)).default,
    lean: !install,
    stdLibURL: readFileSync(boot),
    instantiate: (imports) => WebAssembly.instantiate(readFileSync(shipped.wasm), imports),
  });
}

try {
  const pyodide = await (shipped ? loadShipped : stock.loadPyodide)({
    stdLibURL: boot,
    // A fixed hash seed makes compiled sets, and so the files' names, the same in every build.
    // A traceback's columns would be a sixth of each pack.
    env: { PYTHONHASHSEED: "0", PYTHONDONTWRITEBYTECODE: "1", PYTHONNODEBUGRANGES: "1" },
    async fsInit(FS) {
      FS.mkdirTree("/packs");
      for (const pack of packs) FS.writeFile(`/packs/${basename(pack)}`, readFileSync(pack));
    },
  });
  for (const [inside, outside] of Object.entries(mounts)) pyodide.mountNodeFS(inside, outside);
  if (install) {
    const wheel = `/tmp/${basename(install)}`;
    pyodide.FS.writeFile(wheel, readFileSync(install));
    await pyodide.pyimport("micropip").install(`emfs:${wheel}`);
  }
  // The lean runtime has no `runPython`.
  const { compile, exec } = pyodide.pyimport("builtins");
  exec(compile(readFileSync(script, "utf8"), basename(script), "exec"), pyodide.globals);
  await pyodide.globals.get("awaited");
  if (shipped?.memory) writeFileSync(shipped.memory, pyodide._module.HEAPU8);
} catch (error) {
  console.error(error.message);
  process.exitCode = 1;
}
