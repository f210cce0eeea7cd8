// Sending a picture. It is no tap, so it waits in no outbox: the action that names it follows.

import { post } from "./requests.js";

// Twenty megabytes on a hall's Wi-Fi.
const TIMEOUT_MS = 120_000;

/** @typedef {{ picture: string, width: number, height: number }} Uploaded */

/**
 * Sending the same one again does no harm. Throws a RequestError.
 * @param {string} url
 * @param {Blob} picture
 */
export async function upload(url, picture) {
  const form = new FormData();
  form.set("picture", picture, "picture");
  return /** @type {Uploaded} */ (await post(url, form, { timeoutMs: TIMEOUT_MS }));
}

/** @param {string} digest */
export function urlOf(digest) {
  return `/pictures/${digest}.webp`;
}
