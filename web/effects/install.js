import { installation } from "../install.js";

/** @type {import("../shell/app.js").Perform<import("../contract.js").Install>} */
export default function install(_, app) {
  installation.offer?.prompt();
  installation.offer = null;
  app.call("installable", { possible: false });
}
