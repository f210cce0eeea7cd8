// Shows what has become of each tap: pending, accepted with its story, or refused with the reason.

import { collect, isRolling } from "./dice-pad.js";
import { retype } from "./fields.js";
import * as outbox from "./outbox.js";

const PASSING_MS = 6000;
const toasts = document.getElementById("toasts");
const isGm = "gm" in document.getElementById("outbox").dataset;
const standing = new Map();
// The element behind each pending tap.
export const sources = new Map();

function toast(label, text, tone, buttons = {}) {
  const element = document.getElementById("toast").content.firstElementChild.cloneNode(true);
  const part = (name) => element.querySelector(`[data-part="${name}"]`);
  element.classList.add(...tone.split(" "));
  part("label").textContent = label;
  part("text").textContent = text;
  part("dismiss").hidden = true;
  for (const [name, button] of Object.entries(buttons)) {
    if (!button) continue;
    part(name).hidden = false;
    part(name).addEventListener("click", button.act);
    if (button.words) part(name).textContent = button.words;
  }
  toasts.append(element);
  raise();
  return element;
}

// An open dialog covers the page and makes it inert, so the toasts move into it.
export function raise() {
  const home = [...document.querySelectorAll("dialog[open]")].pop() ?? document.body;
  if (toasts.parentNode !== home) home.append(toasts);
}

export function note(text, tone = "good") {
  toasts.querySelector(".passing")?.remove();
  const element = toast("", text, `${tone} passing`);
  setTimeout(() => element.remove(), PASSING_MS);
}

function again(tap, changes) {
  outbox.forget(tap);
  outbox.queue({ ...tap.action, ...changes }, { label: tap.label, form: tap.form, typed: tap.typed });
}

function rollMore(tap) {
  const { need } = tap.answer;
  const roll = { title: tap.label, why: need.for, sides: need.sides, dice: tap.action.dice ?? [], more: 1 };
  collect(roll, (dice) => again(tap, dice));
}

function edit(tap) {
  const form = document.getElementById(tap.form);
  outbox.forget(tap);
  retype(form, tap.typed);
  const dialog = form.closest("dialog");
  if (dialog && !dialog.open) dialog.showModal();
  form.scrollIntoView({ block: "nearest" });
}

function refusal(tap) {
  const { error, need, overrulable, retry } = tap.answer;
  const insist = retry ?? (isGm && overrulable && { words: "Force it", with: { force: true } });
  return toast(`${tap.label}:`, error, need ? "warn" : "danger", {
    dice: need && { act: () => rollMore(tap) },
    edit: !need && document.getElementById(tap.form) && { act: () => edit(tap) },
    insist: insist && { words: insist.words, act: () => again(tap, insist.with) },
    dismiss: { act: () => outbox.forget(tap) },
  });
}

function show() {
  const taps = outbox.taps();
  const pending = taps.filter((tap) => tap.state !== "refused");
  const badge = document.getElementById("unconfirmed");
  if (badge) {
    badge.hidden = !pending.length;
    badge.textContent = `${pending.length} pending`;
    badge.title = pending.map((tap) => tap.label).join("\n");
  }
  document.documentElement.dataset.unconfirmed = pending.length;

  for (const [key, source] of sources) {
    if (pending.some((tap) => tap.key === key)) continue;
    sources.delete(key);
    source.removeAttribute("data-pending");
  }
  for (const source of sources.values()) source.setAttribute("data-pending", "");

  const wanted = new Map(taps.filter((tap) => tap.state === "refused").map((tap) => [tap.key, () => refusal(tap)]));
  if (outbox.trouble) wanted.set(outbox.trouble, () => toast("Taps are waiting.", outbox.trouble, "danger"));
  for (const [key, element] of standing) {
    if (wanted.has(key)) continue;
    element.remove();
    standing.delete(key);
  }
  for (const [key, make] of wanted) if (!standing.has(key)) standing.set(key, make());
}

document.addEventListener("outbox:changed", () => queueMicrotask(show));
document.addEventListener("outbox:accepted", ({ detail: { answer } }) => answer.dice.length && note(answer.story));
document.addEventListener("outbox:refused", ({ detail: tap }) => tap.answer.need && !isRolling() && rollMore(tap));
// A push may morph away the dialog that they were in.
document.addEventListener("live:updated", raise);
new MutationObserver(raise).observe(document.body, { subtree: true, attributeFilter: ["open"] });
show();
