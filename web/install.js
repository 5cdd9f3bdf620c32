/** Keeps the browser's offer to install, which comes once and early, until Settings wants it. */

/** @type {{offer: (Event & {prompt(): Promise<unknown>}) | null, changed(): void}} */
export const installation = { offer: null, changed() {} };

for (const type of ["beforeinstallprompt", "appinstalled"]) {
  addEventListener(type, (event) => {
    event.preventDefault();
    installation.offer = type === "appinstalled" ? null : /** @type {any} */ (event);
    installation.changed();
  });
}
