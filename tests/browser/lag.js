/** With --lag, all that a page is promised for later comes late, as on a busy machine. */
{
  const LAG_MS = 250;
  const { setTimeout: wait, clearTimeout: cancel } = window;
  const late = (work) =>
    function (...args) {
      wait(() => work.apply(this, args), LAG_MS);
    };

  // Frames and what they carry keep their order among themselves.
  const nextFrame = requestAnimationFrame;
  window.requestAnimationFrame = (work) => wait(() => nextFrame(() => nextFrame(work)), LAG_MS);
  window.cancelAnimationFrame = cancel;
  const post = scheduler.postTask.bind(scheduler);
  scheduler.postTask = (...task) =>
    new Promise((done) => wait(done, LAG_MS)).then(() => post(...task));
  window.ResizeObserver = class extends ResizeObserver {
    constructor(onResize) {
      super(late(onResize));
    }
  };

  const listen = EventTarget.prototype.addEventListener;
  EventTarget.prototype.addEventListener = function (type, work, options) {
    const withFrame = type === "resize" || type === "close" || this instanceof MediaQueryList;
    listen.call(this ?? window, type, withFrame ? late(work) : work, options);
  };

  for (const [kind, handler] of [
    [Worker, "onmessage"],
    [FileReader, "onload"],
    [IDBTransaction, "oncomplete"],
  ]) {
    const { set } = Object.getOwnPropertyDescriptor(kind.prototype, handler);
    Object.defineProperty(kind.prototype, handler, {
      set(work) {
        set.call(this, late(work));
      },
    });
  }

  const writeText = navigator.clipboard?.writeText.bind(navigator.clipboard);
  if (writeText) {
    navigator.clipboard.writeText = (text) =>
      new Promise((done) => wait(done, LAG_MS)).then(() => writeText(text));
  }
}
