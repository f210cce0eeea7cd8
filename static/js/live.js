// Keeps a screen's socket honest, and knows the server's revision and clock.
// A frozen socket still reads OPEN, so silence is the only sign that it has died.

import "./anchor.js";
import "./awake.js";
import { recall, remember } from "./memory.js";
import { exchange } from "./requests.js";
import "./typing.js";

const SILENCE_MS = 8000;
const MOST_EXTRA_MS = 4000;
const SEAT_GONE = 4403;
const GAME_GONE = 4404;
const WORDS = { connecting: "Connecting", live: "Live", offline: "Offline", seatless: "Seat withdrawn" };

const socket = () => document.getElementById("socket");
let state = "connecting";
let heardAt = Date.now();
// Each try that hears nothing waits longer, and by chance, so that a hall's screens do not come back in step.
let tries = 0;
let extraMs = 0;
// Server time less this device's, from recent messages. Delay only ever lowers one, so the largest is best.
let offsets = [Number(socket().dataset.now) - Date.now() / 1000];

export const revision = () => Number(document.getElementById("revision").dataset.revision);
export const serverNow = () => Date.now() / 1000 + Math.max(...offsets);

function become(next, gameGone = false) {
  const changed = next !== state;
  state = document.documentElement.dataset.connection = next;
  const badge = document.getElementById("connection");
  const words = gameGone ? "Game deleted" : (badge?.dataset[next] ?? WORDS[next]);
  if (badge && (badge.dataset.state !== next || badge.textContent !== words)) {
    badge.dataset.state = next;
    badge.textContent = words;
  }
  document.getElementById("game-gone")?.toggleAttribute("hidden", !gameGone);
  if (changed) document.dispatchEvent(new CustomEvent(`live:${next}`));
}

function retitle(title) {
  const was = socket().dataset.title;
  if (!title || !was || title === was) return;
  socket().dataset.title = title;
  if (document.title.endsWith(was)) document.title = document.title.slice(0, -was.length) + title;
  for (const each of document.querySelectorAll("[data-game-title]")) each.textContent = title;
}

function deviceName() {
  if (!recall("device")) {
    const bytes = crypto.getRandomValues(new Uint8Array(8));
    remember("device", Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join(""));
  }
  return recall("device");
}

// The server cannot tell a sleeping tablet's socket from a live one, so a seat's screen says that it is here.
function answer({ socket: line }) {
  if ("seated" in socket().dataset && line?.readyState === WebSocket.OPEN) line.send(`here ${deviceName()}`);
}

document.addEventListener("htmx:ws:before:message:incoming", ({ detail: { message } }) => {
  if (message.data.startsWith("{")) return;
  delete socket().dataset.shown;
  document.dispatchEvent(new CustomEvent("live:updating"));
});

// The page says what it shows, and is then not sent it all again. Each push ends by naming that.
document.addEventListener("htmx:ws:before:connection", ({ detail: { connection } }) => {
  const { shown } = socket().dataset;
  connection.url = connection.url.split("?")[0] + (shown ? `?shown=${shown}` : "");
});

document.addEventListener("htmx:ws:after:message:incoming", ({ detail: { connection, message } }) => {
  const isBeat = message.data.startsWith("{");
  heardAt = Date.now();
  tries = extraMs = 0;
  // The server is there, but has yet to say what this screen should show.
  if (isBeat && JSON.parse(message.data).revision === null) return become("connecting");
  if (isBeat || state !== "live") answer(connection);
  become("live");
  if (!isBeat) {
    socket().dataset.shown = message.data.slice(-200).match(/<!--shown (\w+)--><i [^>]*><\/i>$/)?.[1] ?? "";
    document.dispatchEvent(new CustomEvent("live:updated"));
    return;
  }
  retitle(JSON.parse(message.data).title);
  const offset = JSON.parse(message.data).now - Date.now() / 1000;
  // A big step means that somebody has set a clock, so the earlier readings are void.
  offsets = [...offsets.filter((earlier) => Math.abs(earlier - offset) < 5).slice(-4), offset];
});

document.addEventListener("htmx:ws:close", ({ detail }) => {
  if (detail.code === GAME_GONE) become("seatless", true);
  else if (state !== "seatless") become(detail.code === SEAT_GONE ? "seatless" : "offline");
});

async function reconnect() {
  heardAt = Date.now();
  extraMs = Math.random() * Math.min(1000 * 2 ** tries++, MOST_EXTRA_MS);
  if (state !== "seatless") become("offline");
  // Swapping the element makes htmx drop its socket and open another.
  const fresh = socket().cloneNode();
  fresh.removeAttribute("data-htmx-powered");
  await htmx.swap({ sourceElement: socket(), target: socket(), swap: "outerHTML", text: fresh.outerHTML });
  // A socket is never told why it was refused, but a page is.
  // Left to hang, these would take all six of the browser's connections and leave none for taps.
  const page = await exchange(location.pathname, { method: "HEAD", cache: "no-store" }, SILENCE_MS / 2);
  if (state !== "live" && [403, 404].includes(page?.status)) become("seatless", page.headers.has("Game-Gone"));
}

function watch() {
  if (Math.abs(Date.now() - heardAt) > SILENCE_MS + extraMs) reconnect();
}

if ("copy" in socket().dataset) become("offline");
setInterval(watch, 1000);
document.addEventListener("visibilitychange", watch);
addEventListener("online", reconnect);
addEventListener("offline", () => become("offline"));
addEventListener("pageshow", (event) => event.persisted && reconnect());
