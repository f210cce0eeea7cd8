// Asks the server for an address's stand-in (scenarios/web/stand_in.py), to cache it or to see if it is there.

import { make } from "../dom.js";
import { exchange } from "../requests.js";
import { forgetGame } from "./copies.js";

const HEADER = "Megabattle-Stand-In";
const TIMEOUT_MS = 4000;
const RETRY_MS = 1000;

/**
 * @param {string} address
 * @param {RequestCache} cache
 * @returns {Promise<"open" | "closed" | "away">} Closed means that the seat or the game has gone.
 */
async function ask(address, cache) {
  const answer = await exchange(address, { cache, headers: { [HEADER]: "1" } }, TIMEOUT_MS);
  if (answer && [403, 404].includes(answer.status)) return "closed";
  // Anything else may be a proxy's, or the Wi-Fi's sign-in page.
  return answer?.headers.has(HEADER) ? "open" : "away";
}

export const pause = () => new Promise((resolve) => setTimeout(resolve, RETRY_MS));

/** @param {string} address */
export async function cacheStandIn(address) {
  while ((await ask(address, "reload")) === "away") await pause();
  if (navigator.vendor.startsWith("Apple")) loadInFrame(address);
}

/**
 * WebKit opens a page from its cache only if it was loaded as a page. A frame can send no header, so it asks by
 * its referrer. Chromium caches frames apart from pages, and gains nothing from this.
 * @param {string} address
 */
function loadInFrame(address) {
  const frame = make("iframe", { src: address, hidden: true, onload: () => frame.remove() });
  const here = location.href;
  history.replaceState(history.state, "", "?stand-in");
  document.body.append(frame);
  history.replaceState(history.state, "", here);
}

/**
 * Waits until the server answers. If the page is no longer this browser's to see, its copies go.
 * @param {string} page
 * @param {() => void} [onSilence] Called each time that it does not.
 */
export async function reach(page, onSilence) {
  for (;;) {
    const found = await ask(page, "no-store");
    if (found === "closed") await forgetGame(page);
    if (found !== "away") return found;
    onSilence?.();
    await pause();
  }
}
