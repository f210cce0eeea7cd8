// Photos wait here, in IndexedDB, until the server has answered them. It is not the outbox, so no tap is ever
// behind one, and Undo does not know of them. Each keeps its id, so however often it is sent it counts once.

import { find } from "../dom.js";
import { storeCalled } from "../offline/store.js";
import { isWaiting, taps } from "../outbox.js";
import { upload } from "../pictures.js";
import { post, RequestError } from "../requests.js";

/**
 * @typedef {object} Photo
 * @property {string} id They sort as they were taken.
 * @property {string} image A JPEG's data URL, since Safari stores no Blob in a private tab.
 * @property {string} line
 * @property {{ table?: string, round: number, turn: number }} taken
 * @property {"waiting" | "sent" | "refused"} state
 * @property {string} [said] What the server made of it, or why it has not gone yet.
 * @property {string} [picture] Its digest, once it is uploaded.
 * @property {boolean} [unsaved] It lasts only as long as the page.
 */

const GIVE_WAY_MS = 300;
const LONGEST_WAIT_MS = 10_000;
const NO_VERDICT = [401, 408, 429];
const NO_ANSWER = "Waiting for the Wi-Fi. It will go by itself.";

const { seat, url = "" } = find("#outbox", HTMLElement).dataset;
const { upload: uploadUrl = "" } = find("#camera", HTMLElement).dataset;
const use = storeCalled("photos");
/** @param {string} id */
const keyOf = (id) => `${seat}:${id}`;

/** @type {Map<string, Photo>} */
const held = new Map();
let sending = false;
let wake = () => {};

export const photos = () => [...held.values()];

/** Plain HTTP has no crypto.randomUUID. */
export const newId = () => [Date.now(), ...crypto.getRandomValues(new Uint32Array(3))].join("-");

function changed() {
  document.dispatchEvent(new CustomEvent("photos:changed"));
}

/** @param {Photo} photo */
async function keep(photo) {
  held.set(photo.id, photo);
  photo.unsaved = !(await use((store) => store.put({ ...photo, unsaved: false }, keyOf(photo.id))));
  changed();
}

/** @param {Pick<Photo, "id" | "image" | "line" | "taken">} photo */
export async function queue({ id, image, line, taken }) {
  await keep({ id, image, line, taken, state: "waiting" });
  send();
}

/** @param {Photo} photo */
export async function discard(photo) {
  await use((store) => store.delete(keyOf(photo.id)));
  held.delete(photo.id);
  changed();
}

/** @param {string} image */
function fileOf(image) {
  const bytes = atob(image.slice(image.indexOf(",") + 1));
  return new Blob([Uint8Array.from(bytes, (byte) => byte.charCodeAt(0))]);
}

/**
 * Whether the server has given its verdict. What is not our JSON is none: it may be the Wi-Fi's sign-in page.
 * @param {Photo} photo
 */
async function attempt(photo) {
  try {
    photo.picture ??= (await upload(uploadUrl, fileOf(photo.image))).picture;
    const { id, picture, line, taken } = photo;
    const answer = picture && (await post(url, { action: "add_moment", id, picture, line, ...taken }));
    const { entry, story } = /** @type {{ entry?: number, story?: string }} */ (answer || {});
    if (!entry) throw new RequestError(NO_ANSWER, 0);
    await use((store) => store.delete(keyOf(id)));
    Object.assign(photo, { state: "sent", said: story });
  } catch (error) {
    if (!(error instanceof RequestError)) throw error;
    photo.said = error.status ? error.message : NO_ANSWER;
    if (error.status >= 400 && error.status < 500 && !NO_VERDICT.includes(error.status)) {
      await keep({ ...photo, state: "refused" });
      return true;
    }
  }
  changed();
  return photo.state === "sent";
}

/** @param {number} wait */
function pause(wait) {
  return new Promise((resolve) => {
    wake = () => resolve(null);
    setTimeout(wake, wait);
  });
}

const next = () => photos().find(({ state }) => state === "waiting");

async function send() {
  wake();
  if (sending) return;
  sending = true;
  let failures = 0;
  for (let photo = next(); photo; photo = next()) {
    // Taps have the Wi-Fi first.
    if (taps().find(isWaiting)?.state === "queued") await pause(GIVE_WAY_MS);
    else if (await attempt(photo)) failures = 0;
    else await pause(Math.min(LONGEST_WAIT_MS, 500 * 2 ** failures++));
  }
  sending = false;
}

async function resume() {
  const own = IDBKeyRange.bound(keyOf(""), keyOf("\uffff"));
  for (const photo of (await use((store) => store.getAll(own))) ?? []) {
    if (!held.has(photo.id)) held.set(photo.id, photo);
  }
  changed();
  send();
}

document.addEventListener("live:live", send);
addEventListener("online", send);
addEventListener("beforeunload", (event) => {
  if (photos().some(({ unsaved, state }) => unsaved && state === "waiting")) event.preventDefault();
});
resume();
