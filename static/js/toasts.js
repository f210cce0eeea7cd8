// Keeps the toasts in reach, and off the buttons: above a bar at the foot of the page, or above an open dialog.

export const toasts = document.getElementById("toasts");
const root = document.documentElement;
const FOOT_BARS = ".onward, .ticked";
const GAP = 8;
// How far the open dialog has been moved down. It never moves back, or it would move under a finger.
let room = 0;
let lastDialog;

export function arrange() {
  // An open dialog covers the page and makes it inert, so the toasts move into it.
  const dialog = [...document.querySelectorAll("dialog[open]")].pop();
  const home = dialog ?? document.body;
  if (toasts.parentNode !== home) home.append(toasts);
  if (dialog !== lastDialog) makeRoom(0);
  lastDialog = dialog;
  if (!toasts.firstChild) return;

  if (!dialog) {
    const bars = [...document.querySelectorAll(FOOT_BARS)].map((bar) => bar.offsetHeight);
    root.style.setProperty("--toast-floor", `${Math.max(0, ...bars)}px`);
  } else if (toasts.querySelector(".toast:not(.passing)")) {
    const foot = toasts.getBoundingClientRect().bottom + GAP;
    if (foot > dialog.getBoundingClientRect().top) makeRoom(Math.max(room, foot));
  }
}

function makeRoom(pixels) {
  room = pixels;
  root.toggleAttribute("data-toast-room", room > 0);
  root.style.setProperty("--toast-room", `${room}px`);
}

// A push may morph away the dialog that they were in.
document.addEventListener("live:updated", arrange);
addEventListener("resize", arrange);
new MutationObserver(arrange).observe(document.body, { subtree: true, attributeFilter: ["open"] });
