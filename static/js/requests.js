// Requests for data. A tap goes through outbox.js, which queues it, and HTML through fragments.js.
// `get` and `post` give the answer's JSON, or else its text, or throw a RequestError.

import { explain } from "./complaints.js";

const TIMEOUT_MS = 20_000;
export const NO_ANSWER = "The server did not answer. Check the connection, and try again.";

/** Its message is a sentence to show. Its status is 0 if no whole answer came. */
export class RequestError extends Error {
  /**
   * @param {string} message
   * @param {number} status
   */
  constructor(message, status) {
    super(message);
    this.status = status;
  }
}

/**
 * @param {string} url
 * @param {{ timeoutMs?: number }} [options]
 * @returns {Promise<unknown>}
 */
export function get(url, { timeoutMs = TIMEOUT_MS } = {}) {
  return send(url, {}, timeoutMs);
}

/**
 * The page must have been drawn with a CSRF token, which sets the cookie.
 * @param {string} url
 * @param {FormData | Blob | object} body A form or a blob goes as it is, and anything else as JSON.
 * @param {{ timeoutMs?: number }} [options]
 * @returns {Promise<unknown>}
 */
export function post(url, body, { timeoutMs = TIMEOUT_MS } = {}) {
  // Read each time, since opening a seat's link in another tab may replace the cookie.
  const headers = new Headers({ "X-CSRFToken": document.cookie.match(/(?:^|; )csrftoken=(\w+)/)?.[1] ?? "" });
  if (body instanceof FormData || body instanceof Blob) {
    return send(url, { method: "POST", headers, body }, timeoutMs);
  }
  headers.set("Content-Type", "application/json");
  return send(url, { method: "POST", headers, body: JSON.stringify(body) }, timeoutMs);
}

/**
 * @param {string} url
 * @param {RequestInit} request
 * @param {number} timeoutMs
 * @returns {Promise<unknown>}
 */
async function send(url, request, timeoutMs) {
  const response = await exchange(url, request, timeoutMs);
  const isJson = response?.headers.get("Content-Type")?.includes("json");
  const answer = await (isJson ? response?.json() : response?.text())?.catch(() => undefined);
  if (!response || answer === undefined) throw new RequestError(NO_ANSWER, 0);
  if (response.ok) return answer;
  throw new RequestError(whyRefused(response.status, answer), response.status);
}

/**
 * For those who need the response itself, whatever its status. Null if the whole of it did not come in time.
 * @param {string | URL} url
 * @param {RequestInit} [request]
 */
export async function exchange(url, request = {}, timeoutMs = TIMEOUT_MS) {
  // Safari 15 has no AbortSignal.timeout.
  const controller = new AbortController();
  const timer = setTimeout(() => controller.abort(), timeoutMs);
  try {
    // biome-ignore lint/style/noRestrictedGlobals: this is the one place that may.
    const response = await fetch(url, { ...request, signal: controller.signal });
    await response.clone().arrayBuffer();
    return response;
  } catch {
    return null;
  } finally {
    clearTimeout(timer);
  }
}

/**
 * @param {number} status
 * @param {Partial<import("./complaints.js").Refusal> | null} answer It may be a whole page, or a proxy's.
 */
export function whyRefused(status, answer) {
  if (answer?.error) return explain({ ...answer, error: answer.error }, null).sentence;
  if (status === 401 || status === 403)
    return "This device may no longer do that. Open its link or QR code again.";
  if (status === 404) return "That is no longer there. Reload the page.";
  if (status === 413) return "That is too large to send.";
  return "The server could not do that just now. Try again in a moment.";
}
