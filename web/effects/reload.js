/** @param {import("../contract.js").Reload} _ */
export default function reload(_) {
  location.reload();
}
