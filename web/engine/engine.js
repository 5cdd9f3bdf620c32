// Keeps a Python answering the page's calls, in order. A call is synchronous, so that a tap paints
// in the next frame.
//
// The whole runtime takes over from the small one by going through the same steps, so open panels
// and running work carry on. After a fault it starts from the save, and tries the call once more.

import { zoneMs } from "../boot.js";
import { build } from "../build-info.js";
import { showFailure, showWait } from "../trouble.js";
import { say } from "../words.js";
import { explain } from "./failure.js";
import { connect, fetchRuntime, firstSize, wholeArrived } from "./page.js";

/** @import { Python, Step } from "./page.js" */
/** @import { Call, Commands, Memory, Reply } from "../contract.js" */

const HEAD_START_MS = 500; // for the rest of the page, before the whole runtime takes the line
const LULL_MS = 2000;
const MOST_NOTED = 4e6; // characters of steps, beyond which it waits for no lull
const LOOP_MS = 15_000; // three faults in this time, and restarting is no use
/** These serve a view, which does not outlive a fault. @type {Call["name"][]} */
const NOT_REDONE = ["handle", "work", "answered", "failed", "progressed"];
/** @type {Call["name"][]} */
const NEVER_LATE = ["intend", "press", "handle", "receive", "visibility"];

/** @param {Call} call @returns {Step} */
const stamp = (call, at = performance.now()) => ({ ...call, moment: [at, Date.now(), zoneMs()] });

export class Engine {
  /** @type {Python | null} */
  #python;
  #show;
  /** @type {Step[]} */
  #waiting = [];
  /** @type {Step[] | null} every step so far, while on the small runtime */
  #steps = firstSize === "small" ? [] : null;
  /** @type {{start: Commands["start"], step: Step, reply: Reply, memory: Memory} | undefined} */
  #last;
  /** @type {number[]} when it gave up on a call */
  #defeats = [];
  #answering = false;
  #showing = false;
  #hasWhole = false;
  /** @type {Step[]} calls that the small runtime could not answer, and that can wait */
  #parked = [];
  #noted = 0;
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  #lull;
  /** @type {Promise<void> | null} */
  #takingWhole = null;

  /**
   * @param {Python} python
   * @param {(reply: Reply) => Promise<void> | void} show later calls wait for its promise
   */
  constructor(python, show) {
    this.#python = python;
    this.#show = show;
    const fetchWhole = () =>
      fetchRuntime("whole").catch(async (error) => {
        this.call({
          name: "part_missing",
          args: { part: "runtime", reason: await explain(error) },
        });
      });
    setTimeout(fetchWhole, HEAD_START_MS);
    addEventListener("online", fetchWhole);
    wholeArrived.then(() => {
      this.#hasWhole = true;
      this.#awaitLull();
    });
  }

  /** @param {Call} call @param {number} [at] when the player acted, if not now */
  call(call, at) {
    // With no Python to show it, a tap would be played late and unseen.
    if (call.name === "intend" && !this.#python) return;
    if (call.name === "work" && this.#parked.some(({ name }) => name === "work")) return;
    this.#waiting.push(stamp(call, at));
    this.#answer();
  }

  /** The small runtime goes on answering until the whole one is ready. It rejects with words. */
  async takeWhole() {
    if (this.#steps) {
      this.#takingWhole ??= fetchRuntime("whole")
        .then((start) => connect(start, "whole"))
        .then((python) => this.#takeOver(python, true))
        .catch(async (error) => {
          this.#takingWhole = null;
          throw await explain(error);
        });
    }
    await this.#takingWhole;
    return null;
  }

  #answer() {
    if (this.#answering || this.#showing) return;
    this.#answering = true;
    try {
      while (this.#python && this.#waiting.length && !this.#showing) {
        const [step] = this.#waiting;
        let reply;
        try {
          reply = JSON.parse(this.#python(step));
        } catch (error) {
          return void this.#restart(/** @type {Error} */ (error));
        }
        this.#waiting.shift();
        this.#note(step, reply);
        const rest = this.#show(reply);
        this.#showing = Boolean(rest);
        rest?.finally(() => {
          this.#showing = false;
          this.#answer();
        });
      }
    } finally {
      this.#answering = false;
    }
  }

  /** @param {Step} step @param {Reply} reply */
  #note(step, reply) {
    const start = step.name === "start" ? step.args : this.#last?.start;
    const memory = reply.memory ?? this.#last?.memory;
    if (start && memory) this.#last = { start, step, reply, memory };
    if (!this.#steps) return;
    this.#steps.push(step);
    this.#noted += JSON.stringify(step).length;
    this.#awaitLull();
  }

  /** Starting a Python holds up the page, so it waits until nobody is playing or about to. */
  #awaitLull() {
    clearTimeout(this.#lull);
    const { phase, concealed } = this.#last?.reply.screen ?? {};
    const full = this.#noted > MOST_NOTED;
    if (this.#hasWhole && (full || concealed || phase === "won" || phase === "lost")) {
      this.#lull = setTimeout(() => this.takeWhole().catch(console.warn), full ? 0 : LULL_MS);
    }
  }

  /** @param {Error} fault of the first waiting call */
  async #restart(fault) {
    const small = Boolean(this.#steps);
    this.#python = null;
    showWait(true);
    try {
      // On the small runtime, a fault most likely means only that something was cut.
      if (small && (this.#hasWhole || !this.#last || !this.#putOff())) await this.takeWhole();
      else if (small || this.#mayGoOn(fault)) {
        const size = small ? "small" : "whole";
        const python = await connect(await fetchRuntime(size), size);
        if (small === Boolean(this.#steps)) this.#takeOver(python, !small);
      }
    } catch (error) {
      showFailure(typeof error === "string" ? error : await explain(/** @type {Error} */ (error)));
    }
  }

  /** Sets aside a call that needs the whole runtime, so that play goes on. False if that is no use. */
  #putOff() {
    if (this.#defeated()) return false;
    const args = /** @type {const} */ ({ part: "runtime", reason: "" });
    if (!NEVER_LATE.includes(this.#waiting[0].name))
      this.#parked.push(...this.#waiting.splice(0, 1));
    else this.#waiting[0] = stamp({ name: "part_missing", args });
    return true;
  }

  /** Gives up on the first waiting call if it has had its second try. @param {Error} fault */
  #mayGoOn(fault) {
    const [step] = this.#waiting;
    console.warn(fault);
    if (!step.retried && !NOT_REDONE.includes(step.name)) {
      step.retried = true;
      return true;
    }
    const details = [`${step.name}, build ${build.id}`, navigator.userAgent, fault].join("\n");
    const fatal = step.name === "start" || this.#defeated();
    if (fatal) showFailure(say("page.fault.fatal"), details);
    this.#waiting[0] = stamp({ name: "faulted", args: { details } });
    return !fatal;
  }

  #defeated() {
    const now = performance.now();
    this.#defeats = [...this.#defeats.filter((at) => at > now - LOOP_MS), now];
    return this.#defeats.length > 2;
  }

  /** @param {Python} python @param {boolean} whole */
  #takeOver(python, whole) {
    const steps = this.#steps;
    const same = steps?.every((step) => python(step) === step.reply);
    this.#steps = whole ? null : same ? steps : [];
    if (!same) this.#startFromSave(whole);
    if (whole && steps) {
      const arrived = stamp({ name: "runtime_is_whole", args: {} });
      this.#waiting.push(arrived, ...this.#parked.splice(0).map((step) => stamp(step)));
    }
    this.#python = python;
    showWait(false);
    this.#answer();
  }

  /** @param {boolean} wholeRuntime */
  #startFromSave(wholeRuntime) {
    if (!this.#last || this.#waiting[0]?.name === "start") return;
    const { start, step, reply, memory } = this.#last;
    // A seed of its own, or it would deal the same games under the same names again.
    const surroundings = { ...start.surroundings, wholeRuntime, seed: newSeed() };
    const args = { surroundings, query: "", restart: { unsaved: reply.unsaved, memory } };
    this.#waiting.unshift({ name: "start", args, moment: step.moment });
  }
}

export const newSeed = () => crypto.getRandomValues(new BigUint64Array(1))[0].toString(16);
