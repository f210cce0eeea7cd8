// The converter: the server works the card out as it is typed, and one tap adds it. See templates/cards/converter.html.

import { explain, mark } from "./complaints.js";
import { addFields } from "./fields.js";
import { post } from "./requests.js";
import { tap } from "./taps.js";

const WORK_AFTER_MS = 200;
const dialog = document.getElementById("converter");
const part = (name) => document.getElementById(`converter-${name}`);
const form = part("form");
const typed = () => JSON.stringify(addFields({}, form));
let army, soon, asking, sent;

function say(element, words) {
  if (element.textContent !== String(words)) element.textContent = words;
}

function draw({ steps = {}, faults = {} }) {
  for (const row of dialog.querySelectorAll("[data-stat]")) {
    const [value, working] = row.querySelectorAll("dd");
    const step = steps[row.dataset.stat];
    const fault = row.dataset.from.split(" ").map((name) => faults[name]).find(Boolean);
    say(value, fault ? "?" : (step?.value ?? "–"));
    say(working, fault ?? step?.working ?? working.dataset.hint ?? "");
    row.hidden = !(fault || step || working.dataset.hint);
    row.className = fault ? "faulty" : step ? "" : "unworked";
  }
  for (const box of form.querySelectorAll('[name^="written."]')) box.setAttribute("aria-invalid", box.name.split(".")[1] in faults);
}

function follow() {
  say(document.getElementById("converted-name"), form.elements["unit.name"].value.trim() || "Unnamed");
  // A hero is one model.
  for (const name of ["unit.models", "unit.frontage"]) form.elements[name].disabled = form.elements["unit.hero"].checked;
  form.elements["unit.models"].required = true;
  form.elements["written.hit_dice"].required = !form.elements["written.hit_points"].value.trim();
}

// Its answer, or nothing if more has been typed since.
async function work() {
  const asked = typed();
  try {
    const answer = await post(dialog.dataset.url, JSON.parse(asked));
    if (asked !== typed()) return;
    draw(answer);
    return answer;
  } catch (fault) {
    say(part("trouble"), fault.message);
  }
}

form.addEventListener("input", () => {
  follow();
  say(part("trouble"), "");
  clearTimeout(soon);
  soon = setTimeout(work, WORK_AFTER_MS);
});

form.addEventListener("submit", async (event) => {
  event.preventDefault();
  if (asking) return;
  const to = army;
  clearTimeout(soon);
  asking = true;
  const answer = await work();
  asking = false;
  if (!answer) return;
  const { sentence, controls } = explain(answer.refusal ?? { error: answer.fault ?? "" }, form, (name) => name.replace(/^unit\./, ""));
  say(part("trouble"), sentence);
  mark(controls);
  if (answer.fault) return form.querySelector('[aria-invalid="true"]')?.focus();
  // The action is in the outbox from here on, which shows a refusal. What was typed stays until it is accepted.
  sent = typed();
  tap({ action: "recruit", army: to, ...answer.unit }, { label: `Add ${answer.unit.name}`, converted: true });
  dialog.close();
});

document.addEventListener("outbox:accepted", ({ detail }) => {
  if (!detail.converted || sent !== typed()) return;
  form.reset();
  follow();
  draw({});
});

document.addEventListener("click", ({ target }) => {
  const button = target.closest("[data-convert]");
  if (!button) return;
  army = button.dataset.convert;
  say(part("title"), `A Battle Card for ${button.dataset.name}`);
  dialog.showModal();
});

follow();
draw({});
