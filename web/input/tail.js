/**
 * Whatever has just appeared under a finger ignores the tail of that gesture. A press is judged by
 * its timestamp, so that a stalled page cannot deliver it too late to tell.
 */

const TAIL_MS = 350;
const NEAR_PX = { mouse: 8, finger: 40 };
const CONTROLS = "button, a, summary, label";

/**
 * What lies at a point. A button with no id is known by its words: Next is still Next when it is
 * drawn again, and no longer so when it reads Give up.
 * @typedef {{control: Element | null, name: unknown, panel: Element | null}} Sight
 * @typedef {Sight & {x: number, y: number, at: number, until: number}} Press
 */

/** @param {Element | null} element @returns {Sight} */
function sightOf(element) {
  const control = element?.closest(`${CONTROLS}, .field`) ?? element;
  const words = control?.matches("button") && (control.ariaLabel ?? control.textContent);
  const name = control?.id || words || control;
  return { control, name, panel: control?.closest("dialog") ?? null };
}

/** @param {{x: number, y: number}} point */
const sightAt = ({ x, y }) => sightOf(document.elementFromPoint(x, y));

/** @type {(one: Sight, other: Sight) => boolean} */
const same = (one, other) => one.name === other.name && one.panel === other.panel;

/** @param {Event} event */
function swallow(event) {
  event.stopImmediatePropagation();
  event.preventDefault();
}

/** A tail lasts from when the player could first see what their press did.
 * @param {{until: number}} press @param {number} [at] when it ended
 */
function beginTail(press, at = 0) {
  press.until = Infinity;
  requestAnimationFrame(() => {
    press.until = Math.max(at, performance.now()) + TAIL_MS;
  });
}

/** Until when some parts ignore every press, by their selector. @type {Map<string, number>} */
export const guarded = new Map();

export function ignoreTails() {
  /** The last press that counted. @type {Press | null} */
  let last = null;
  let ignoring = false;
  let liftedAt = -Infinity;

  /** @param {PointerEvent} event @param {Sight} sight */
  function isTail({ x, y, timeStamp, pointerType }, sight) {
    for (const [parts, until] of guarded) {
      if (timeStamp < until && sight.control?.closest(parts)) return true;
    }
    if (!last || timeStamp >= last.until || same(sight, last)) return false;
    const reach = pointerType === "mouse" ? NEAR_PX.mouse : NEAR_PX.finger;
    if (Math.hypot(x - last.x, y - last.y) > reach) return false;
    // A neighbour that was there all along has been aimed at.
    const there = sightAt(last);
    return there.panel !== last.panel || (!same(there, last) && same(there, sight));
  }

  /** @param {PointerEvent} event */
  function pressed(event) {
    const { x, y } = event;
    const target = /** @type {Element} */ (event.target);
    // A browser bends a touch towards a button, but never on the field, where time is short.
    const sight = target.closest(".field") ? sightOf(target) : sightAt(event);
    ignoring = isTail(event, sight);
    if (ignoring) swallow(event);
    else last = { ...sight, x, y, at: 0, until: 0 };
  }

  /** @param {PointerEvent} event */
  function lifted({ timeStamp }) {
    liftedAt = timeStamp;
    if (ignoring || !last) return;
    last.at = timeStamp;
    if (last.control?.matches(".field")) last.until = timeStamp + TAIL_MS;
    else watch(last);
  }

  /** @param {Press} press */
  function watch(press) {
    beginTail(press, press.at);
    requestAnimationFrame(() => numbNewcomers(press, performance.now() + TAIL_MS));
  }

  /** So that nothing lights up under an ignored finger, and no slider follows it.
   * @param {Press} press
   * @param {number} until
   */
  function numbNewcomers(press, until) {
    const left = until - performance.now();
    if (press !== last || left <= 0) return;
    const there = document.elementFromPoint(press.x, press.y)?.closest(`${CONTROLS}, [data-x]`);
    if (there && !same(sightOf(there), press)) {
      there.animate({ pointerEvents: ["none", "none"] }, left);
    }
    requestAnimationFrame(() => numbNewcomers(press, until));
  }

  /** A tap's click goes to whatever is there when it lifts. @param {MouseEvent} event */
  function clicked(event) {
    // Keys and screen readers click with no press.
    if (!event.detail || event.timeStamp - liftedAt > TAIL_MS) return;
    const changed = last && !last.control?.matches(".field") && !same(sightAt(last), last);
    // A stalled page gets the clicks of several taps together, after all their presses.
    if (ignoring || changed) swallow(event);
    else liftedAt = -Infinity;
  }

  addEventListener("pointerdown", pressed, true);
  addEventListener("pointerup", lifted, true);
  addEventListener("click", clicked, true);
  // A panel can come a frame or two after the press that opened it.
  addEventListener("panel", ({ timeStamp }) => {
    if (last && timeStamp < last.until) watch(last);
  });
}

/** The same for Enter and Space, when the first press has sent the focus somewhere new. */
export function ignoreKeyTails() {
  /** The last press that counted. @type {(Sight & {until: number}) | null} */
  let last = null;
  let ignoring = false;

  /** @param {KeyboardEvent} event */
  function pressed(event) {
    const { key, repeat, timeStamp } = event;
    // Any other key shows that the player has seen where the focus is.
    if (key !== "Enter" && key !== " ") {
      last = null;
      return;
    }
    const sight = sightOf(/** @type {Element} */ (event.target));
    const sent = last && !same(sight, last) && sight.control?.matches(".field, [autofocus]");
    ignoring = Boolean(last && sent && (repeat || timeStamp < last.until));
    if (ignoring) return swallow(event);
    last = { ...sight, until: 0 };
    beginTail(last);
  }

  addEventListener("keydown", pressed, true);
  // Space presses a button as it rises.
  addEventListener("keyup", ({ key }) => key === " " && last && !ignoring && beginTail(last), true);
}
