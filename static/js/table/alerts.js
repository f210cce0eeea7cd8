// Flashes for an announcement that this device has not shown before, and lets a player put one away.

import { recall, remember } from "../memory.js";
import { chime } from "./chime.js";

const FLASH_MS = 3000;
// Several days' worth.
const MOST_REMEMBERED = 500;
const flash = document.getElementById("flash");
let fading;

const known = (list) => recall(list) ?? [];
const add = (list, names) => remember(list, [...known(list), ...names].slice(-MOST_REMEMBERED));
const waiting = () => [...document.querySelectorAll("#todo [data-alert]")];

function raise() {
  flash.hidden = false;
  clearTimeout(fading);
  fading = setTimeout(() => (flash.hidden = true), FLASH_MS);
  chime();
}

function notice({ loading = false } = {}) {
  const seen = known("news-seen");
  const fresh = waiting().map((item) => item.dataset.alert).filter((name) => !seen.includes(name));
  if (!fresh.length) return;
  // A browser that cannot remember would take every reload for news.
  if (add("news-seen", fresh) || !loading) raise();
}

function tidy() {
  const away = known("news-away");
  for (const item of waiting()) item.hidden = Boolean(item.querySelector("[data-away]")) && away.includes(item.dataset.alert);
  for (const copy of document.querySelectorAll("#todo [data-copy-of]")) copy.hidden = !away.includes(copy.dataset.copyOf);
}

document.addEventListener("click", ({ target }) => {
  const item = target.closest("[data-away]")?.closest("[data-alert]");
  if (!item) return;
  add("news-away", [item.dataset.alert]);
  tidy();
  document.querySelector("#earlier-news summary").focus({ preventScroll: true });
});

document.addEventListener("live:updated", () => {
  tidy();
  notice();
});
tidy();
notice({ loading: true });
