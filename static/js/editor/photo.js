// A table's photo and its pins.

import { find } from "../dom.js";
import { PinningBoard } from "../pinning/board.js";
import { announce, draft, named, put } from "./draft.js";
import * as f from "./fields.js";

/** @param {number} index The table's. */
export function tablePhoto(index) {
  const table = draft.tables[index];
  const path = ["tables", index, "photo"];
  const remove = f.button("button", takeAway, f.icon("trash"), "Remove the photo");
  const board = new PinningBoard(find("#editor", HTMLElement).dataset.pictures ?? "", (photo) => {
    // An upload takes time, in which tables may be removed and this form drawn again.
    if (!draft.tables.includes(table)) return;
    put(["tables", draft.tables.indexOf(table), "photo"], photo);
    remove.hidden = false;
    if (!board.element.isConnected) announce("reshaped");
  });

  function takeAway() {
    const earlier = structuredClone(draft);
    f.change(path, undefined);
    announce("removed", { name: "the photo", earlier });
  }

  const things = ["objectives", "places", "wall"].flatMap((list) => table[list] ?? []);
  board.show(table.photo ?? null, /** @type {import("../pinning/board.js").Thing[]} */ (named(things)));
  remove.hidden = !table.photo;
  return f.group(path, "Photo", "A photo or a plan takes the drawn map's place.", board.element, remove);
}
