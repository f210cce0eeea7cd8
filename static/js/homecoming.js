// The preview of results that are to come home. It lies outside the pushed panels, so it holds still while read.

import { find, findAll, make, on } from "./dom.js";
import { forget } from "./outbox.js";
import { note } from "./receipts.js";
import { get, RequestError } from "./requests.js";

const sheet = make("dialog", { className: "sheet short-form", id: "homecoming" });
sheet.setAttribute("aria-labelledby", "homecoming-title");
let latest = 0;

/** @param {import("./own-taps.js").Tap} [refused] Why it is shown again. The sheet says so, in place of a toast. */
async function show(refused) {
  const url = document.querySelector("[data-homecoming]")?.getAttribute("data-homecoming");
  if (!url) return;
  latest += 1;
  const mine = latest;
  try {
    const html = String(await get(url));
    if (mine !== latest) return;
    draw(html, refused?.answer.error ?? "");
    if (refused) forget(refused);
  } catch (error) {
    if (!(error instanceof RequestError)) throw error;
    if (mine === latest) note(error.message, "plain");
  }
}

/**
 * @param {string} html
 * @param {string} why
 */
function draw(html, why) {
  const typedIn = findAll("form", HTMLFormElement, sheet);
  sheet.innerHTML = html;
  for (const form of findAll("form", HTMLFormElement, sheet)) {
    // The old form is kept for what was typed in it, and confirms what is shown now.
    const old = typedIn.find((each) => each.id === form.id && each.textContent === form.textContent);
    if (!old) continue;
    old.dataset.act = form.dataset.act;
    form.replaceWith(old);
  }
  Object.assign(find("[data-part=changed]", HTMLElement, sheet), { textContent: why, hidden: !why });
  if (!sheet.isConnected) document.body.append(sheet);
  if (!sheet.open) sheet.showModal();
}

on("click", "[data-homecoming]", () => show());

document.addEventListener("outbox:refused", (event) => {
  const tap = /** @type {CustomEvent} */ (event).detail;
  if (tap.answer?.changed) show(tap);
});

document.addEventListener("outbox:accepted", (event) => {
  const { action } = /** @type {CustomEvent} */ (event).detail;
  if (action.action !== "bring_home") return;
  document.getElementById(`homecoming-${action.engagement}`)?.remove();
});
