/** Files that the player has handed over. Python knows them by number. */

/** @type {File[]} */
export const files = [];

/**
 * @param {Iterable<File>} chosen
 * @returns {import("../contract.js").ChosenFile[]}
 */
export function choose(chosen) {
  return [...chosen].map((file) => ({
    number: files.push(file) - 1,
    name: file.name,
    size: file.size,
    modified: file.lastModified,
  }));
}
