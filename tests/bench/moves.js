/** Plays moves in the real page, twenty a second, and times the main thread's work for each. */

// As fast as two hands go. Any faster, and a move shares its core with drawing the one before.
const PACE_MS = 50;
const nextTurn = () => new Promise((done) => setTimeout(done, PACE_MS));

/** Also counts what the browser would put off until the frame: style, layout and rasterising. */
function timed(work) {
  const context = document.querySelector(".field-canvas").getContext("2d");
  const start = performance.mark("move").startTime;
  work();
  document.body.getBoundingClientRect();
  context.getImageData(0, 0, 1, 1);
  return performance.mark("move").startTime - start;
}

/** Each click is [x, y, button]. Its time covers both the press and the release. */
export async function play(clicks) {
  const times = [];
  for (const [x, y, button] of clicks) {
    await nextTurn();
    const cell = document.querySelector(`[data-x="${x}"][data-y="${y}"]`);
    const box = cell.getBoundingClientRect();
    const place = { clientX: box.x + box.width / 2, clientY: box.y + box.height / 2 };
    const send = (type, buttons) => {
      const details = { bubbles: true, pointerType: "mouse", button, buttons, ...place };
      cell.dispatchEvent(new PointerEvent(type, details));
    };
    times.push(
      timed(() => {
        send("pointerdown", button || 1);
        send("pointerup", 0);
      }),
    );
  }
  return times;
}

/** The least that any page must do for a move: paint a square, label it and store something. */
export async function bare(count) {
  const context = document.querySelector(".field-canvas").getContext("2d");
  const cell = document.querySelector("[role=gridcell]");
  const times = [];
  for (let move = 0; move < count; move++) {
    await nextTurn();
    times.push(
      timed(() => {
        context.fillRect(0, 0, 32, 32);
        cell.ariaLabel = `${move}`;
        localStorage.setItem("bare", `${move}`.padEnd(480, "?"));
      }),
    );
  }
  return times;
}

/** From the first tap of a new game until its opening is in the page, whoever lays the field. */
export async function firstTaps(places) {
  const root = document.documentElement;
  const times = [];
  for (const [x, y, thinkingMs] of places) {
    document.querySelector("#new-game").click();
    await new Promise((done) => setTimeout(done, thinkingMs));
    const opened = new Promise((done) => {
      new MutationObserver(done).observe(root, { attributeFilter: ["data-game"] });
    });
    const [work] = await play([[x, y, 0]]);
    const waitingFrom = performance.now();
    await opened;
    times.push(work + performance.now() - waitingFrom);
  }
  return times;
}
