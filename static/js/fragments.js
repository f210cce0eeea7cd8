// HTML that the server draws on request, which htmx puts in the page. Its source says how long to wait, in
// hx-config. With hx-sync="this:replace" there, an answer that has been overtaken is never shown.

import { NO_ANSWER, RequestError, whyRefused } from "./requests.js";

/** @typedef {import("./complaints.js").Refusal} Refusal */

const { htmx } = /** @type {any} */ (window);
const WHOLE_PAGE = /<(!doctype|html|head|body)\b/i;

/**
 * It ends when the request does, however that went.
 * @param {Element} source
 * @param {string} url
 * @param {{ target?: Element, select?: string }} [options] The target is the source, unless given.
 * @returns {Promise<void>}
 */
export const fill = (source, url, options) => htmx.ajax("GET", url, { source, ...options });

/** @param {Element} source */
export const abandon = (source) => htmx.trigger(source, "htmx:abort");

/**
 * Hears of each request, from inside what matches, that brought no fragment. The page is left as it was.
 * @param {string} selector
 * @param {(error: RequestError, refusal?: Refusal) => void} handle
 */
export function whenFailed(selector, handle) {
  document.addEventListener("fragment:failed", (event) => {
    const { target, detail } = /** @type {CustomEvent} */ (event);
    if (target instanceof Element && target.closest(selector)) handle(detail.error, detail.refusal);
  });
}

/** @param {string} text */
function refusalIn(text) {
  try {
    const answer = JSON.parse(text);
    return answer.error ? answer : undefined;
  } catch {
    return undefined;
  }
}

// htmx would swap in any answer: an error's page, or the Wi-Fi's sign-in page. A form with faults comes as a 400.
document.addEventListener("htmx:after:request", (event) => {
  const { request, response, text } = /** @type {CustomEvent} */ (event).detail.ctx;
  if (request.signal.aborted && request.signal.reason !== "timeout") return event.preventDefault();
  const isHtml = response.headers.get("Content-Type")?.includes("html");
  if (response.status <= 400 && isHtml && !WHOLE_PAGE.test(text)) return;
  event.preventDefault();
  const refusal = refusalIn(text);
  const error = response.raw.ok
    ? new RequestError(NO_ANSWER, 0)
    : new RequestError(whyRefused(response.status, refusal), response.status);
  tell(event, { error, refusal });
});

document.addEventListener("htmx:error", (event) => tell(event, { error: new RequestError(NO_ANSWER, 0) }));

/**
 * @param {Event} event
 * @param {{ error: RequestError, refusal?: Refusal }} detail
 */
function tell({ target }, detail) {
  target?.dispatchEvent(new CustomEvent("fragment:failed", { bubbles: true, detail }));
}
