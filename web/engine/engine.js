// Keeps a Python answering the page's calls, in order. A call is synchronous, so that a tap paints
// in the next frame, unless Python is being replaced: then it waits its turn.
//
// The whole runtime takes over from the small one by going through the same steps, so open panels
// and running work carry on. After a fault it starts from the save, and tries the call once more.

import { build } from "../build-info.js";
import { showFailure, showWait, warn } from "../trouble.js";
import { say } from "../words.js";
import { explain, whyMissing } from "./failure.js";
import { connect, fetchRuntime, firstSize, wholeArrived } from "./page.js";

/** @import { Python, Step } from "./page.js" */
/** @import { Reply } from "../contract.js" */

const HEAD_START_MS = 500; // for the rest of the page, before the whole runtime takes the line
const LULL_MS = 2000;
const MOST_NOTED = 4e6; // characters of steps, beyond which it waits for no lull
const LOOP_MS = 15_000; // three faults in this time, and restarting is no use
// These serve a view, which does not outlive a fault.
const NOT_REDONE = ["handle", "work", "worker_progressed", "worker_answered", "worker_failed"];

export class Engine {
  /** @type {Python | null} */
  #python;
  #show;
  /** @type {Step[]} */
  #waiting = [];
  /** @type {Step[] | null} every step so far, while on the small runtime */
  #steps = firstSize === "small" ? [] : null;
  /** @type {{start: Step, step: Step, reply: Reply} | undefined} */
  #last;
  /** @type {number[]} when it gave up on a call */
  #defeats = [];
  #answering = false;
  #hasWhole = false;
  #noted = 0;
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  #lull;

  /** @param {Python} python @param {(reply: Reply) => void} show */
  constructor(python, show) {
    this.#python = python;
    this.#show = show;
    const fetchWhole = () => fetchRuntime("whole").catch(warnOfSmallRuntime);
    setTimeout(fetchWhole, HEAD_START_MS);
    addEventListener("online", fetchWhole);
    wholeArrived.then(() => {
      this.#hasWhole = true;
      this.#awaitLull();
    });
  }

  /** @param {string} name @param {Step["args"]} args */
  call(name, args) {
    this.#waiting.push({ name, args });
    this.#answer();
  }

  #answer() {
    if (this.#answering) return;
    this.#answering = true;
    try {
      while (this.#python && this.#waiting.length) {
        const [step] = this.#waiting;
        let reply;
        try {
          reply = JSON.parse(this.#python(step));
        } catch (error) {
          return void this.#replace(/** @type {Error} */ (error));
        }
        this.#waiting.shift();
        this.#steps?.push(step);
        this.#last = { start: this.#last?.start ?? step, step, reply };
        if (this.#steps) this.#awaitLull();
        this.#show(reply);
        if (this.#steps) this.#noted += JSON.stringify(step).length;
        if (this.#steps && this.#hasWhole && this.#noted > MOST_NOTED) this.#replace();
      }
    } finally {
      this.#answering = false;
    }
  }

  /** Starting a Python holds up the page, so it waits until nobody is playing or about to. */
  #awaitLull() {
    clearTimeout(this.#lull);
    const { phase, concealed } = this.#last?.reply.screen ?? {};
    if (this.#hasWhole && (concealed || phase === "won" || phase === "lost")) {
      this.#lull = setTimeout(() => this.#steps && this.#python && this.#replace(), LULL_MS);
    }
  }

  /** @param {Error} [fault] of the first waiting call */
  async #replace(fault) {
    const steps = this.#steps;
    const moment = (this.#waiting[0] ?? this.#last?.step)?.args.moment;
    this.#python = null;
    showWait(Boolean(fault));
    // On the small runtime, a fault most likely means only that something was cut.
    if (fault && !steps && !this.#mayGoOn(fault)) return;
    try {
      const whole = await fetchRuntime("whole").catch((error) => {
        if (!this.#last) throw error;
        this.#waiting.shift();
        warnOfSmallRuntime();
      });
      const python = await connect(whole ?? (await fetchRuntime("small")));
      if (whole) this.#steps = null;
      if (!steps?.every((step) => python(step) === step.reply)) this.#startFromSave(moment);
      this.#python = python;
    } catch (error) {
      return showFailure(await explain(/** @type {Error} */ (error)));
    }
    showWait(false);
    this.#answer();
  }

  /** Gives up on the first waiting call if it has had its second try. @param {Error} fault */
  #mayGoOn(fault) {
    const [step] = this.#waiting;
    console.warn(fault);
    if (!step.retried && !NOT_REDONE.includes(step.name)) {
      step.retried = true;
      return true;
    }
    this.#waiting.shift();
    const recent = this.#defeats.filter((at) => at > performance.now() - LOOP_MS);
    this.#defeats = [...recent, performance.now()];
    const fatal = step.name === "start" || recent.length === 2;
    const details = [`${step.name}, build ${build.id}`, navigator.userAgent, fault].join("\n");
    showFailure(say(fatal ? "page.fault.fatal" : "page.fault"), details, fatal);
    return !fatal;
  }

  /** @param {unknown} moment */
  #startFromSave(moment) {
    if (!this.#last || this.#waiting[0]?.name === "start") return;
    const { start, reply } = this.#last;
    // A seed of its own, or it would deal the same games under the same names again.
    const surroundings = { ...Object(start.args.surroundings), seed: newSeed() };
    const args = { surroundings, query: "", resume: reply.resume, moment };
    this.#waiting.unshift({ name: "start", args });
  }
}

export const newSeed = () => crypto.getRandomValues(new BigUint64Array(1))[0].toString(16);

const warnOfSmallRuntime = async () => warn(`${await whyMissing()} ${say("page.start.partial")}`);
