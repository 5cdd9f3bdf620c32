/** Keeps the browser's offer to install, which comes once and early, until Settings wants it. */

export const installation = {
  /** @type {(Event & {prompt(): Promise<unknown>}) | null} */
  offer: null,
};

addEventListener("beforeinstallprompt", (event) => {
  event.preventDefault();
  installation.offer = /** @type {any} */ (event);
});
addEventListener("appinstalled", () => {
  installation.offer = null;
});
