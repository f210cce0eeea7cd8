// Gives each new line of the feed the whole screen for a moment.
import { serverNow } from "./live.js";
import "./ripples.js";
import { cross } from "./shots.js";

const ALONE_MS = 5000;
const MS_PER_LETTER = 20;
const LONGEST_MS = 10000;
const HURRIED_MS = 2500;
const MOST_WAITING = 3;
// News that a screen missed while it was away for longer than this is only history.
const FRESH_SECONDS = 20;

const takeover = document.getElementById("takeover");
const headline = document.getElementById("headline");

const lines = () => [...document.querySelectorAll("#feed [data-news]")].reverse();
const nameOf = (line) => `${line.dataset.news} ${line.dataset.at}`;

const seen = new Set(lines().map(nameOf));
let waiting = [];
let showing = null;
let timer;

function showNext() {
  const line = waiting.shift();
  showing = line ? { line, since: performance.now() } : null;
  takeover.hidden = !line;
  takeover.replaceChildren();
  headline.textContent = line?.textContent ?? "";
  cross(line);
  if (line) {
    const banner = document.createElement("div");
    banner.className = line.className;
    banner.append(...line.cloneNode(true).childNodes);
    takeover.append(banner);
  }
  schedule();
}

function schedule() {
  clearTimeout(timer);
  if (!showing) return;
  const toRead = Math.min(LONGEST_MS, ALONE_MS + MS_PER_LETTER * showing.line.textContent.length);
  timer = setTimeout(showNext, showing.since + (waiting.length ? HURRIED_MS : toRead) - performance.now());
}

function catchUp() {
  for (const line of lines()) {
    const fresh = serverNow() - Number(line.dataset.at) < FRESH_SECONDS;
    // A copy, since the next push rewrites the feed's own lines in place.
    if (fresh && !seen.has(nameOf(line))) queue(line.cloneNode(true));
    seen.add(nameOf(line));
  }
  advance();
}

// A photo waits its turn only once it has loaded, so other news never waits for it.
function queue(line) {
  const photo = line.querySelector("img");
  if (!photo) return waiting.push(line);
  const loading = new Image();
  loading.onload = () => {
    waiting.push(line);
    advance();
  };
  loading.src = photo.src;
}

function advance() {
  const current = new Set(lines().map(nameOf));
  waiting = waiting.filter((line) => current.has(nameOf(line)));
  // In a burst, arrivals and photos give way first: a whole army may come up at once.
  while (waiting.length > MOST_WAITING) {
    waiting.splice(Math.max(0, waiting.findIndex((line) => ["arrival", "photo"].includes(line.dataset.sort))), 1);
  }
  // The GM may have removed it for a reason.
  if (showing?.line.dataset.sort === "photo" && !current.has(nameOf(showing.line))) showNext();
  else if (showing) schedule();
  else if (waiting.length) showNext();
}

function dismiss() {
  waiting = [];
  showNext();
}

document.addEventListener("live:updated", catchUp);
takeover.addEventListener("click", dismiss);
document.addEventListener("keydown", (event) => event.key === "Escape" && dismiss());

const fullscreen = document.querySelector("[data-fullscreen]");
fullscreen.hidden = !document.fullscreenEnabled;
fullscreen.addEventListener("click", () =>
  document.fullscreenElement ? document.exitFullscreen() : document.documentElement.requestFullscreen(),
);
