import { build } from "../build-info.js";
import { say } from "../words.js";

/** Whether the site now serves another build, so that this one's files may be gone. */
async function hasLeftHost() {
  const asked = fetch("./", { cache: "no-store", signal: AbortSignal.timeout(3000) });
  const page = await asked.then((reply) => reply.text()).catch(() => "");
  return page.includes('id="build"') && !page.includes(build.id);
}

/** Words for a script of ours that could not be imported. */
export const whyMissing = async () =>
  say((await hasLeftHost()) ? "page.start.outdated" : "page.files_missing");

/** @typedef {{message?: string, blanks?: Record<string, string | number>}} Cause */

/** A traceback's last line names the error. @param {Cause} cause */
export const lastLine = (cause) =>
  String(cause.message ?? cause)
    .trim()
    .replace(/.*\n/s, "");

/** Words for whatever stopped Python from starting. @param {Cause} cause */
export async function explain(cause) {
  const { message, blanks } = cause;
  if (blanks?.file && (await hasLeftHost())) return say("page.start.outdated");
  if (blanks) return say(/** @type {import("../contract.js").Word} */ (message), blanks);
  return say("page.start.other", { reason: lastLine(cause) });
}
