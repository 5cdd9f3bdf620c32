// Writes a file as gzip with Zopfli, which takes seconds and saves a twentieth.

import { readFileSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";

const { home, source, out } = JSON.parse(process.argv[2]);
const { gzipAsync } = createRequire(join(home, "package.json"))("@gfx/zopfli");

writeFileSync(out, await gzipAsync(readFileSync(source), { numiterations: 1 }));
