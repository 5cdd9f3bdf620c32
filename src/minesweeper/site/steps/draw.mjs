// Draws each of {name: [SVG, width]} as a PNG file.

import { readFileSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";

const { home, wanted, out } = JSON.parse(process.argv[2]);
const require = createRequire(join(home, "package.json"));
const { initWasm, Resvg } = require("@resvg/resvg-wasm");

await initWasm(readFileSync(require.resolve("@resvg/resvg-wasm/index_bg.wasm")));
for (const [name, [svg, value]] of Object.entries(wanted)) {
  const picture = new Resvg(svg, { fitTo: { mode: "width", value } }).render();
  writeFileSync(join(out, name), picture.asPng());
}
