/** The ad that buys an undo, behind one interface. The build chooses the provider. */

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

export {};
