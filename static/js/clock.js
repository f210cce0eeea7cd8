// Counts down the absolute times in templates/clock, by the server's clock and never the device's.

import { serverNow } from "./live.js";

const TICK_MS = 200;
const two = (number) => String(number).padStart(2, "0");

function write(element, text) {
  if (element && element.textContent !== text) element.textContent = text;
}

function face(seconds) {
  const whole = Math.abs(Math.ceil(seconds));
  const minutes = Math.floor(whole / 60);
  const large = minutes < 60 ? minutes : `${Math.floor(minutes / 60)}:${two(minutes % 60)}`;
  return `${large}:${two(whole % 60)}`;
}

function show(clock, now) {
  const [ends, due, held] = ["ends", "due", "held"].map((name) => Number(clock.dataset[name]));
  // During a break, a clock shows what it will say when play resumes.
  const at = Math.max(now, held);
  const ahead = Math.trunc((due - Math.max(at, ends)) / 60);
  const pace = ahead > 0 ? "ahead" : "behind";
  const overrun = ends > 0 && ends - at <= -1;
  write(clock.querySelector("[data-left]"), face(ends - at));
  write(clock.querySelector("[data-sense]"), overrun ? "over" : "left");
  write(clock.querySelector("[data-pace]"), ahead ? `${Math.abs(ahead)} min ${pace}` : "On time");
  clock.classList.toggle("behind", ahead < 0);
  clock.classList.toggle("overrun", overrun);
}

function tick() {
  const now = serverNow();
  if (!Number.isFinite(now)) return;
  for (const clock of document.querySelectorAll(".turn-clock")) show(clock, now);
  for (const pause of document.querySelectorAll("[data-until]")) {
    pause.toggleAttribute("hidden", now >= Number(pause.dataset.until));
  }
}

// On the way down, so that the zone is in the form before taps.js reads it.
document.addEventListener(
  "submit",
  (event) => {
    const zone = event.target.querySelector("[data-zone]");
    if (zone) zone.value = -new Date(serverNow() * 1000).getTimezoneOffset();
  },
  true,
);
document.addEventListener("live:updated", tick);
setInterval(tick, TICK_MS);
tick();
