// A table's pinning page. The browser keeps the changes until the scoreboard shows them.

import { find, findAll } from "../dom.js";
import { recall, remember } from "../memory.js";
import { queue, taps } from "../outbox.js";
import { whenSure } from "../taps.js";
import { PinningBoard } from "./board.js";

/** @typedef {import("./board.js").Photo} Photo */

const UNSAVED = `pins-${location.pathname}`;
const { table, pictures = "" } = find("#pinning", HTMLElement).dataset;
const [save, discard, remove] = ["#save", "#discard", "#remove"].map((id) => find(id, HTMLButtonElement));
const standing = find("#standing", HTMLElement);
const board = new PinningBoard(pictures, keep);

/** @returns {{ photo: Photo | null, things: import("./board.js").Thing[] }} */
const onShow = () => JSON.parse(find("#on_show", HTMLElement).dataset.shown ?? "");

/**
 * Without the pins of wall pieces that have gone, and in one order, so that two can be compared.
 * @param {Photo | null} photo
 * @returns {Photo | null}
 */
function tidied(photo) {
  if (!photo) return null;
  const pinned = new Map(Object.entries(photo.pins ?? {}));
  const pins = onShow().things.flatMap(([id]) => {
    const spot = pinned.get(id);
    return spot ? [[id, { x: spot.x, y: spot.y }]] : [];
  });
  return { picture: photo.picture, width: photo.width, height: photo.height, pins: Object.fromEntries(pins) };
}

/** @param {Photo | null} one @param {Photo | null} other */
const same = (one, other) => JSON.stringify(tidied(one)) === JSON.stringify(tidied(other));

/** @param {Photo | null} unsaved */
function keep(unsaved) {
  remember(UNSAVED, unsaved);
  draw();
}

function draw() {
  const { photo, things } = onShow();
  const sent = taps()
    .filter(
      ({ state, action }) => state !== "refused" && action.action === "set_photo" && action.table === table,
    )
    .at(-1);
  if (!sent && recall(UNSAVED) && same(recall(UNSAVED), photo)) remember(UNSAVED, null);
  const coming = sent ? sent.action.photo : photo;
  const wanted = recall(UNSAVED) ?? coming;
  const isUnsaved = !same(wanted, coming);
  if (!board.isDragging) board.show(tidied(wanted), things);

  for (const part of findAll("[data-with-photo]", HTMLElement)) part.hidden = !wanted && !sent;
  save.disabled = discard.disabled = !isUnsaved;
  remove.disabled = !coming;
  const words = isUnsaved ? "Not on the scoreboard yet." : sent ? "Sending…" : "This is on the scoreboard.";
  if (standing.textContent !== words) standing.textContent = words;
}

save.addEventListener("click", () => {
  queue({ action: "set_photo", table, photo: tidied(recall(UNSAVED)) }, { label: "Show the photo" });
  draw();
});
discard.addEventListener("click", () => whenSure("Discard your changes?", () => keep(null)));
remove.addEventListener("click", () =>
  whenSure("Remove the photo, and draw this table's map again?", () => {
    queue({ action: "set_photo", table, photo: null }, { label: "Remove the photo" });
    keep(null);
  }),
);
document.addEventListener("live:updated", draw);
document.addEventListener("outbox:changed", draw);

find("#board", HTMLElement).replaceChildren(board.element);
draw();
