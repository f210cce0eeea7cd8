// The console in a day of several rounds: the pairings' sheet, and starting or stopping every table.

import { find, findAll, on } from "./dom.js";
import { fill, whenFailed } from "./fragments.js";
import { queue } from "./outbox.js";
import { whenSure } from "./taps.js";

const dialog = find("#pairings", HTMLDialogElement);
const sheet = find("#pairings-sheet", HTMLElement);
const trouble = find("#pairings-trouble", HTMLElement);

/**
 * @param {string} url
 * @param {Parameters<typeof fill>[2]} [part]
 */
function draw(url, part) {
  trouble.hidden = true;
  fill(sheet, url, part);
}

whenFailed("#pairings", (error) => Object.assign(trouble, { hidden: false, textContent: error.message }));

/** @param {string} how */
function address(how) {
  const form = find("form", HTMLFormElement, sheet);
  const query = new URLSearchParams([...new FormData(form)].map(([name, value]) => [name, String(value)]));
  return `${form.dataset.url}?how=${how}&${query}`;
}

on("click", "[data-pair]", (button) => {
  sheet.replaceChildren();
  if (!dialog.open) dialog.showModal();
  draw(button.dataset.pair ?? "");
});

on("click", "#pairings [data-how]", (button) => draw(address(button.dataset.how ?? "")));

// Only the preview is replaced, so that the GM can go on to the next menu meanwhile.
on("change", "#pairings select", () => {
  const menus = findAll("select", HTMLSelectElement, sheet);
  find("#pairings-send", HTMLButtonElement).disabled = menus.every((menu) => !menu.value);
  draw(address("hand"), { target: find("#pairings-preview", HTMLElement), select: "#pairings-preview > *" });
});

/**
 * A tap for each, since any of them may need dice or be refused.
 * @param {string | undefined} tables
 * @param {object} action
 * @param {string} words
 */
function atEach(tables, action, words) {
  for (const table of tables?.split(" ") ?? []) {
    const name = document.getElementById(`gm-name-${table}`)?.textContent;
    queue({ ...action, table }, { label: `${name}: ${words}` });
  }
}

on("click", "[data-start]", ({ dataset }) =>
  atEach(dataset.start, { action: "start_turn", turn: 1 }, "start turn 1"),
);
on("click", "[data-stop]", ({ dataset: { question, stop } }) => {
  whenSure(question, () => atEach(stop, { action: "end_table" }, "end play"));
});

/** The page's fixed menus list every table of the day. */
function offerOnlyThisRound() {
  const open = find("#round", HTMLElement).dataset.tables?.split(" ") ?? [];
  for (const box of findAll("#announce input[name='tables[]']", HTMLInputElement)) {
    box.disabled = !open.includes(box.value);
    box.closest("label")?.toggleAttribute("hidden", box.disabled);
  }
  for (const option of findAll("select[data-open-tables] option", HTMLOptionElement)) {
    option.hidden = option.disabled = !["", ...open].includes(option.value);
    if (option.hidden) option.selected = false;
  }
}

document.addEventListener("live:updated", offerOnlyThisRound);
offerOnlyThisRound();
