/**
 * Makes an element show one of Python's trees. What stays in the tree keeps its element, and with
 * it the focus, the scroll and whatever was typed.
 */

import { nextTask } from "../dom.js";
import { keyName } from "../input/key-name.js";
import { choose } from "./files.js";
import field from "./live/field.js";
import look from "./live/look.js";
import replay from "./live/replay.js";
import scrubber from "./live/scrubber.js";

/** @import { Element as Tree, Handlers, LiveWidget } from "../contract.js" */
/** @import { App } from "../shell/app.js" */

/**
 * What a module of live/ exports.
 * @template Widget
 * @typedef {(element: HTMLElement, widget: Widget, app: App) =>
 *   {update(widget: Widget): void, destroy?(): void}} Mount
 */

/** @type {WeakMap<Node, Tree>} */
const shown = new WeakMap();
/** @type {WeakMap<Node, string>} */
const keys = new WeakMap();
/** @type {Map<Element, ReturnType<Mount<LiveWidget>> | null>} null until it is in the page */
const mounted = new Map();
/** @type {import("../contract.js").Mounts} */
const MOUNTS = { field, look, replay, scrubber };

/** @param {Node} element @returns {Handlers} */
export const handlersOf = (element) => shown.get(element)?.on ?? {};

/** @param {HTMLInputElement} input */
const valueIn = (input) => (input.type !== "checkbox" ? input.value : input.checked ? "on" : "");

/** Each handler's listener, and where it goes. @type {Record<string, [string, (on: Handlers, element: any, event: any) => void]>} */
const LISTENERS = {
  click: ["onclick", (on) => on.click?.()],
  change: ["onchange", (on, input) => on.change?.(valueIn(input))],
  input: ["oninput", (on, input) => on.input?.(valueIn(input))],
  submit: ["onsubmit", submit],
  files: ["onchange", chooseFiles],
  keys: ["onkeydown", pressKey],
};

/** @param {Handlers} on @param {HTMLFormElement} form @param {Event} event */
function submit(on, form, event) {
  event.preventDefault();
  on.submit?.(/** @type {Record<string, string>} */ (Object.fromEntries(new FormData(form))));
}

/** @param {Handlers} on @param {HTMLInputElement} input */
function chooseFiles(on, input) {
  const files = choose(input.files ?? []);
  input.value = ""; // so that the same file can be chosen again
  if (files.length) on.files?.(files);
}

/** @param {Handlers} on @param {Element} _ @param {KeyboardEvent} event */
function pressKey(on, _, event) {
  const { target, defaultPrevented, ctrlKey, metaKey, altKey } = event;
  const key = event.key.length === 1 ? keyName(event) : event.key;
  // Space presses what has the focus, unless a click merely left it there.
  const presses =
    key === "Enter" || (key === " " && !document.querySelector("[data-input=pointer]"));
  const owners = `input, select, textarea${presses ? ", button, summary" : ""}`;
  const taken = defaultPrevented || (target instanceof Element && target.matches(owners));
  if (taken || ctrlKey || metaKey || altKey || !on.keys?.[key]) return;
  event.preventDefault();
  on.keys[key]();
}

/** A live region keeps its words. @param {Element} element @param {Tree} tree @param {App} app */
export function render(element, tree, app) {
  const before = shown.get(element);
  shown.set(element, tree);
  for (const name of Object.keys({ ...before?.attributes, ...tree.attributes })) {
    const value = tree.attributes[name] ?? false;
    if (name === "checked" || name === "selected") Object.assign(element, { [name]: value });
    else if (value !== (before?.attributes[name] ?? false)) setAttribute(element, name, value);
  }
  for (const name of Object.keys({ ...before?.on, ...tree.on })) {
    const [property, listen] = LISTENERS[name] ?? [];
    const listener = (/** @type {Event} */ event) => listen(handlersOf(element), element, event);
    if (property) Reflect.set(element, property, name in handlersOf(element) ? listener : null);
  }
  if (tree.live) showLive(/** @type {HTMLElement} */ (element), tree.live, app);
  else if (tree.children.length || !element.matches(".live")) renderChildren(element, tree, app);
}

/** @param {Element} element @param {string} name @param {string | number | boolean} value */
function setAttribute(element, name, value) {
  const text = typeof value === "boolean" ? "" : String(value);
  // The page's security policy allows styles only through this property.
  if (name === "style") /** @type {HTMLElement} */ (element).style.cssText = text;
  else if (name === "value" && element.matches("input, textarea"))
    Object.assign(element, { value: text });
  else if (value === false) element.removeAttribute(name);
  else element.setAttribute(name, text);
}

/** @param {Element} parent @param {Tree} tree @param {App} app */
function renderChildren(parent, { children }, app) {
  const old = new Map([...parent.childNodes].map((node) => [keys.get(node), node]));
  /** @type {Record<string, number>} */
  const counts = {};
  const nodes = children.map((child) => {
    const kind = typeof child === "string" ? "" : `${child.tag} ${child.key} ${child.live?.widget}`;
    counts[kind] = (counts[kind] ?? 0) + 1;
    const key = `${kind} ${counts[kind]}`;
    const node = old.get(key) ?? create(parent, child);
    keys.set(node, key);
    if (typeof child !== "string") render(/** @type {Element} */ (node), child, app);
    else if (node.nodeValue !== child) node.nodeValue = child;
    return node;
  });
  const kept = new Set(nodes);
  for (const node of [...parent.childNodes]) if (!kept.has(node)) node.remove();
  let next = parent.firstChild;
  for (const node of nodes) {
    if (node === next) next = next.nextSibling;
    else parent.insertBefore(node, next);
  }
}

/** @param {Element} parent @param {Tree | string} child @returns {ChildNode} */
function create(parent, child) {
  if (typeof child === "string") return new Text();
  const space = child.tag === "svg" ? "http://www.w3.org/2000/svg" : parent.namespaceURI;
  return document.createElementNS(space, child.tag);
}

/** @param {HTMLElement} element @param {LiveWidget} widget @param {App} app */
function showLive(element, widget, app) {
  if (mounted.has(element)) return mounted.get(element)?.update(widget);
  mounted.set(element, null);
  // It may measure itself, so the tree round it comes first. `ready` promises that a link is showing.
  const ready = document.documentElement.dataset.engine === "ready";
  (ready ? nextTask() : Promise.resolve()).then(() => {
    if (!mounted.has(element)) return;
    const latest = /** @type {LiveWidget} */ (shown.get(element)?.live);
    const live = /** @type {Mount<any>} */ (MOUNTS[latest.widget])(element, latest, app);
    mounted.set(element, live);
    live.update(latest);
  });
}

/** Ends the live widgets that have left the page. */
export function sweep() {
  for (const [element, live] of mounted) {
    if (element.isConnected) continue;
    mounted.delete(element);
    live?.destroy?.();
  }
}
