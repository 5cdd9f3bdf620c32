/** @type {Blob[]} the browser may keep these on disk */
export const draft = [];

/** @param {import("../contract.js").DraftFile} effect */
export default function draftFile({ text, goesOn, answer }) {
  if (!goesOn) draft.length = 0;
  draft.push(new Blob([text]));
  answer();
}
