// Runs before the page's scripts: notes Pyodide's exports, and can play many games quickly.

const { instantiate } = WebAssembly;
WebAssembly.instantiate = async (...parts) => {
  const made = await instantiate(...parts);
  if (made.exports?.hiwire_num_refs) window.pythonExports = made.exports;
  return made;
};

const nextTask = () => scheduler.postTask(() => {});
const phase = () => document.documentElement.dataset.game;

function click(cell) {
  const box = cell.getBoundingClientRect();
  const place = { clientX: box.x + box.width / 2, clientY: box.y + box.height / 2 };
  const details = { bubbles: true, pointerType: "mouse", button: 0, ...place };
  cell.dispatchEvent(new PointerEvent("pointerdown", { ...details, buttons: 1 }));
  cell.dispatchEvent(new PointerEvent("pointerup", { ...details, buttons: 0 }));
}

/** Opens squares in reading order until each game ends, and declines the undo. */
window.playGames = async (count) => {
  for (let game = 0; game < count; game++) {
    document.querySelector("#new-game").click();
    if (phase() !== "new") throw new Error("No new game began");
    for (const cell of document.querySelectorAll("#field [role=gridcell]")) {
      if (phase() !== "new" && phase() !== "playing") break;
      if (cell.ariaLabel.startsWith("covered")) click(cell);
    }
    await nextTask();
    if (phase() === "offer") document.querySelector("#no-undo").click();
    await nextTask();
    if (phase() !== "won" && phase() !== "lost") throw new Error("A game did not end");
    // No player finishes games faster than the history can store them.
    while (Object.keys(localStorage).some((key) => key.includes(":outbox."))) {
      await new Promise((done) => setTimeout(done, 1));
    }
  }
};
