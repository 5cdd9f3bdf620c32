/** The ad that buys an undo, behind one interface. The build chooses the provider. */

import { houseProvider } from "./house.js";

/**
 * @typedef {object} Ad
 * @property {() => Promise<boolean>} show true if it was watched to the end; call it in the gesture
 * @property {() => void} discard the offer is over, whether or not the ad was shown
 */

/**
 * @typedef {object} AdProvider
 * @property {() => Promise<Ad | null>} request null, promptly, when there is no ad
 * @property {(on: boolean) => void} [setSound] tell it whether the game's sound is on
 */

/**
 * @typedef {object} Lesson
 * @property {string} title
 * @property {string} text
 * @property {string} label says what the picture shows
 * @property {import("../types.js").Picture} picture
 * @property {import("../types.js").Marks} marks
 */

/**
 * @typedef {object} HouseSources
 * @property {() => import("../looks/index.js").Look} look
 * @property {() => Lesson} nextLesson
 */

/** @type {AdProvider} */
const NO_ADS = { request: async () => null };

/**
 * @param {{provider: string, client?: string}} ads
 * @param {HouseSources} sources
 * @returns {AdProvider}
 */
export function createAdProvider({ provider, client }, sources) {
  if (provider === "house") return houseProvider(sources);
  if (provider !== "google" || !client) return NO_ADS;
  // Fetched now, so that an ad can be ready by the fatal move. Only such a build has the file.
  let google = NO_ADS;
  const arrival = import("./google.js").then(
    ({ googleProvider }) => {
      google = googleProvider(client);
    },
    () => {},
  );
  return {
    request: () => google.request(),
    setSound: (on) => arrival.then(() => google.setSound?.(on)),
  };
}
