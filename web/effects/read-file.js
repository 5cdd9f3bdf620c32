import { files } from "../ui/files.js";

/** @param {import("../contract.js").ReadFile} effect */
export default function readFile({ file, start, end, answer }) {
  const reader = new FileReader();
  reader.onload = () => answer(String(reader.result).split(",")[1] ?? "");
  reader.onerror = () => answer(null);
  reader.readAsDataURL(/** @type {File} */ (files[file]).slice(start, end));
}
