/** Making and finding elements. Strings always become text, never markup. */

/**
 * `onclick` and the like become listeners, and all else attributes; false and null are left out.
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Record<string, unknown>} [attributes]
 * @param {(Node | string)[]} children
 * @returns {HTMLElementTagNameMap[Tag]}
 */
export function h(tag, attributes = {}, ...children) {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") {
      element.addEventListener(name.slice(2), /** @type {EventListener} */ (value));
    } else if (value !== false && value != null) {
      element.setAttribute(name, value === true ? "" : String(value));
    }
  }
  element.append(...children);
  return element;
}

/**
 * Changing the text node in place spares the browser rebuilding the element's boxes.
 * @param {Element} element one that holds only text
 * @param {string} text
 */
export function setText(element, text) {
  if (element.firstChild instanceof Text) element.firstChild.data = text;
  else element.textContent = text;
}

/**
 * An element that index.html is known to hold.
 * @template {HTMLElement} [Found=HTMLElement]
 * @param {string} selector
 * @returns {Found}
 */
export function find(selector) {
  return /** @type {Found} */ (document.querySelector(selector));
}

/** The main screen's buttons. Each names what it asks of Python. @returns {NodeListOf<HTMLElement>} */
export const controls = () => document.querySelectorAll("[data-control]");

/** The panel in front, if any is open. */
export const topDialog = () => [...document.querySelectorAll("dialog[open]")].at(-1);

/** Whether the game is in a frame of another page. */
export const framed = parent !== window;

/** A frame must not take the keys from its host's reader. */
export const mayTakeFocus = () => !framed || document.hasFocus();

/** Settles in a task of its own, so that a slow phone can take input between two pieces of work. */
export const nextTask = () =>
  globalThis.scheduler?.postTask(() => {}, { priority: "user-blocking" }) ??
  new Promise((done) => setTimeout(done));

/** Lets what has just changed reach the screen first. @param {() => unknown} work */
export function afterPaint(work) {
  requestAnimationFrame(() => setTimeout(work));
}

/** Safari has no idle callback. @param {() => unknown} work */
export const whenIdle = (work) => (globalThis.requestIdleCallback ?? setTimeout)(work);
