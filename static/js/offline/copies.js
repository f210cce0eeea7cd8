// This browser's copies of its seats' pages, by path. They are in IndexedDB, so that they can never fill the
// localStorage that taps wait in. Where it is blocked or full, there is simply no copy.

import { storeCalled } from "./store.js";

const KEPT_MS = 30 * 24 * 60 * 60 * 1000;

/** @typedef {{ html: string, savedAt: number, serverAhead: number }} Copy `serverAhead` is in seconds. */

const use = storeCalled("pages", (pages) => pages.createIndex("savedAt", "savedAt"));

/** @type {(path: string) => Promise<Copy | undefined>} */
export const copyOf = (path) => use((pages) => pages.get(path));

/** @type {(path: string, copy: Copy) => Promise<unknown>} */
export const save = (path, copy) => use((pages) => pages.put(copy, path));

/**
 * Every page of the game, since one seat opens several.
 * @param {string} path Of any of them.
 */
export function forgetGame(path) {
  const game = `${path.split("/", 3).join("/")}/`;
  return use((pages) => pages.delete(IDBKeyRange.bound(game, `${game}\uffff`)));
}

export async function forgetOld() {
  const old = IDBKeyRange.upperBound(Date.now() - KEPT_MS);
  for (const path of (await use((pages) => pages.index("savedAt").getAllKeys(old))) ?? []) {
    await use((pages) => pages.delete(path));
  }
}
