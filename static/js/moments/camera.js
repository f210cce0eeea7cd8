// The camera's dialog: choosing a photo, and saying how those that were sent stand.

import { find, make } from "../dom.js";
import { discard, newId, photos, queue } from "./queue.js";
import { shrunk } from "./shrink.js";

/** @typedef {import("./queue.js").Photo} Photo */

const UNREADABLE = "That is not a picture that this device can read. Choose a JPEG or a PNG.";
const TONES = { waiting: "warn", sent: "good", refused: "danger" };

const dialog = find("#camera", HTMLDialogElement);
const file = find("#camera-file", HTMLInputElement);
const line = find("#camera-line", HTMLInputElement);
const preview = find("#camera-preview", HTMLImageElement);
const fault = find("#camera-fault", HTMLElement);
const list = find("#camera-list", HTMLElement);
const count = find("#camera-count", HTMLElement);
const news = find("#camera-news", HTMLElement);

/**
 * What is in the form. Send may be pressed while it is still being read.
 * @type {Promise<Pick<Photo, "id" | "image" | "taken"> | undefined> | undefined}
 */
let chosen;
/** The id of the refused photo that is in the form. Another that is chosen takes its place. */
let edited = "";
/** @type {Map<string, { words: string, row: HTMLElement }>} */
let rows = new Map();

function complain(sentence = "") {
  fault.textContent = sentence;
  fault.hidden = !sentence;
}

/** @param {string} [image] */
function show(image) {
  preview.hidden = !image;
  if (image) preview.src = image;
}

/** @param {File} picked */
async function read(picked) {
  const { table, round, turn } = find("#camera_now", HTMLElement).dataset;
  const taken = { table: table || undefined, round: Number(round), turn: Number(turn) };
  const { mostBytes, tooLarge, longestSide } = dialog.dataset;
  const isTooLarge = picked.size > Number(mostBytes);
  const image = isTooLarge ? "" : await shrunk(picked, Number(longestSide)).catch(() => "");
  complain(image ? "" : isTooLarge ? tooLarge : UNREADABLE);
  show(image);
  return image ? { id: newId(), image, taken } : undefined;
}

file.addEventListener("change", () => {
  const picked = file.files?.[0];
  if (picked) chosen = read(picked);
  // Or choosing the same file again would be no change.
  file.value = "";
});

find("#camera-form", HTMLFormElement).addEventListener("submit", async (event) => {
  event.preventDefault();
  const reading = chosen;
  chosen = undefined;
  const photo = await reading;
  if (!photo) return fault.hidden && complain("Take or choose a photo first.");
  queue({ ...photo, id: edited || photo.id, line: line.value });
  edited = line.value = "";
  complain();
  show();
});

/** @param {Photo} photo It stays in the queue, as refused, until it is sent again under its own id. */
function edit(photo) {
  chosen = Promise.resolve(photo);
  edited = photo.id;
  line.value = photo.line;
  complain();
  show(photo.image);
  line.focus();
}

/** @param {Photo} photo */
function standing({ state, said, unsaved }) {
  if (state === "sent") return `Sent. ${said}`;
  if (state === "refused") return `Not sent. ${said}`;
  const advice = unsaved ? "Keep this page open: the device has no room to store it." : "You can play on.";
  return `${said ?? "On its way."} ${advice}`;
}

/**
 * @param {string} words
 * @param {() => unknown} onclick
 */
const button = (words, onclick) => make("button", { type: "button", className: "button", onclick }, words);

/** @param {Photo} photo */
function rowOf(photo) {
  const title = photo.line && photo.state !== "sent" && make("p", {}, make("strong", {}, photo.line));
  const choices = [button("Edit", () => edit(photo)), button("Discard", () => discard(photo))];
  return make(
    "li",
    { className: `notice ${TONES[photo.state]}` },
    make("img", { src: photo.image, alt: "" }),
    make("div", { className: "grow" }, title, make("p", { className: "small" }, standing(photo))),
    photo.state === "refused" && make("div", { className: "cluster tight" }, ...choices),
  );
}

function drawList() {
  const drawn = rows;
  rows = new Map();
  for (const photo of photos().reverse()) {
    const [words, old] = [standing(photo), drawn.get(photo.id)];
    rows.set(photo.id, old?.words === words ? old : { words, row: rowOf(photo) });
  }
  // A row that is as it was is left alone, so that it keeps the focus and is not read out again.
  for (const [id, old] of drawn) if (rows.get(id) !== old) old.row.remove();
  for (const [place, { row }] of [...rows.values()].entries()) {
    if (!row.isConnected) list.insertBefore(row, list.children[place] ?? null);
  }
}

function drawButton() {
  const waiting = photos().filter(({ state }) => state === "waiting").length;
  const isRefused = photos().some(({ state }) => state === "refused");
  const [tone, mark, words] = isRefused
    ? ["danger", "!", "A photo was not sent."]
    : waiting
      ? ["warn", String(waiting), `Photos on their way: ${waiting}.`]
      : ["good", "✓", "Your photos are sent."];
  count.hidden = !photos().length;
  count.className = `badge ${tone}`;
  count.textContent = mark;
  const said = count.hidden ? "" : words;
  if (news.textContent !== said) news.textContent = said;
}

function draw() {
  drawList();
  drawButton();
}

document.addEventListener("photos:changed", draw);
draw();
