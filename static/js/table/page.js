// The small behaviours of a table's screen.

import { arm } from "./card.js";
import "./find.js";
import "./wayfinding.js";

// The amount that one target took, where its dice were rolled on the table.
let owing;

function armAmounts() {
  document.getElementById("amount-title").textContent = `Damage to ${owing.label}`;
  for (const button of document.querySelectorAll("#amount .pad button")) {
    arm(button, { ...owing.action, amount: Number(button.value) }, `${owing.label} takes ${button.value}`);
  }
}

function askAmount(button) {
  const action = JSON.parse(button.parentElement.querySelector("[data-act]").dataset.act);
  owing = { label: button.dataset.amountFor, action };
  armAmounts();
  document.getElementById("amount").showModal();
}

// A push turns End phase into the next phase's button faster than a double tap lands, so it rests a moment.
const REST_MS = 600;
let resting = false;

function rest(now) {
  resting = now;
  for (const button of document.querySelectorAll("[data-once]")) button.disabled = resting;
}

document.addEventListener("click", ({ target }) => {
  const button = target.closest("button");
  if (!button) return;
  if ("amountFor" in button.dataset) askAmount(button);
  // A report starts from the present count.
  if (button.matches(".objective")) {
    for (const input of button.parentElement.querySelectorAll("[data-now]")) input.value = input.dataset.now;
  }
  if ("step" in button.dataset) {
    const input = button.parentElement.querySelector("input");
    input.value = Math.max(0, Number(input.value) + Number(button.dataset.step));
  }
  if ("once" in button.dataset) {
    rest(true);
    setTimeout(rest, REST_MS, false);
  }
});

document.addEventListener("focusin", ({ target }) => {
  if (target.matches(".tally input")) target.select();
});

document.addEventListener("live:updated", () => {
  rest(resting);
  if (document.getElementById("amount").open) armAmounts();
});
