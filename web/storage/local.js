/** localStorage as opaque text, under our own prefix. What it will not take is kept in memory. */

const PREFIX = "minesweeper:";

/** @type {Map<string, string>} */
const unsaved = new Map();

/**
 * Even naming `localStorage` throws where it is blocked.
 * @template Result
 * @param {() => Result} use
 * @param {Result} otherwise
 */
export function attempt(use, otherwise) {
  try {
    return use();
  } catch {
    return otherwise;
  }
}

/** Any change may have made room for what is waiting. */
function saveWaiting() {
  for (const [key, text] of unsaved) {
    attempt(() => localStorage.setItem(PREFIX + key, text) ?? unsaved.delete(key), false);
  }
}

export const storage = {
  /** @param {string} key */
  get: (key) => unsaved.get(key) ?? attempt(() => localStorage.getItem(PREFIX + key), null),

  /**
   * @param {string} key
   * @param {string} text
   */
  set(key, text) {
    unsaved.set(key, text);
    saveWaiting();
    return !unsaved.has(key);
  },

  /** @param {string} key */
  remove(key) {
    unsaved.delete(key);
    attempt(() => localStorage.removeItem(PREFIX + key), undefined);
    saveWaiting();
  },

  names() {
    const ours = attempt(() => Object.keys(localStorage), []).filter(isOurs);
    return [...ours.map((key) => key.slice(PREFIX.length)), ...unsaved.keys()];
  },
};

/** Whether a reload would lose something. */
export const hasUnsaved = () => unsaved.size > 0;

/** @param {string | null} key null when all of storage was cleared */
export function isOurs(key) {
  return key?.startsWith(PREFIX) ?? true;
}
