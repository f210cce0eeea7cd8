// Gives the scoreboard to an award as the GM reveals it, and never to one that this screen has missed or seen.

import { find } from "./dom.js";
import { fit } from "./fit.js";
import { serverNow } from "./live.js";

const FRESH_SECONDS = 20;
// While the battle goes on, the hall needs its scoreboard back.
const MID_BATTLE_MS = 20000;

const stage = find("#ceremony-stage", HTMLElement);
const pushed = () => find("#ceremony", HTMLElement);

let seen = pushed().dataset.shownAt;
let timer = 0;

function dismiss() {
  clearTimeout(timer);
  stage.hidden = true;
  stage.replaceChildren();
}

function catchUp() {
  const { shownAt, lasts } = pushed().dataset;
  if (shownAt === seen) return;
  seen = shownAt;
  dismiss();
  if (!shownAt || serverNow() - Number(shownAt) > FRESH_SECONDS) return;
  stage.append(...pushed().cloneNode(true).childNodes);
  stage.hidden = false;
  const words = find(".laureates", HTMLElement, stage);
  fit(words);
  find("#headline", HTMLElement).textContent = words.textContent;
  if (lasts === undefined) timer = setTimeout(dismiss, MID_BATTLE_MS);
}

document.addEventListener("live:updated", catchUp);
stage.addEventListener("click", dismiss);
document.addEventListener("keydown", (event) => event.key === "Escape" && dismiss());
