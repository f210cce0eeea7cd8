// The console in a day of several rounds: the pairings' sheet, and starting or stopping every table.

import { find, findAll, on } from "./dom.js";
import { queue } from "./outbox.js";
import { get, RequestError } from "./requests.js";
import { whenSure } from "./taps.js";

const dialog = find("#pairings", HTMLDialogElement);
const sheet = find("#pairings-sheet", HTMLElement);
const trouble = find("#pairings-trouble", HTMLElement);
let asked = 0;

/**
 * The sheet as the server draws it. Null if it did not answer, or has been asked again since.
 * @param {string} url
 */
async function drawn(url) {
  const mine = ++asked;
  trouble.hidden = true;
  sheet.setAttribute("aria-busy", "true");
  try {
    const html = String(await get(url));
    return mine === asked ? new DOMParser().parseFromString(html, "text/html").body : null;
  } catch (error) {
    if (!(error instanceof RequestError)) throw error;
    Object.assign(trouble, { hidden: mine !== asked, textContent: error.message });
    return null;
  } finally {
    if (mine === asked) sheet.removeAttribute("aria-busy");
  }
}

/** @param {string} how */
function address(how) {
  const form = find("form", HTMLFormElement, sheet);
  const query = new URLSearchParams([...new FormData(form)].map(([name, value]) => [name, String(value)]));
  return `${form.dataset.url}?how=${how}&${query}`;
}

on("click", "[data-pair]", async (button) => {
  sheet.replaceChildren();
  if (!dialog.open) dialog.showModal();
  const page = await drawn(button.dataset.pair ?? "");
  if (page) sheet.replaceChildren(...page.children);
});

on("click", "#pairings [data-how]", async (button) => {
  const page = await drawn(address(button.dataset.how ?? ""));
  if (!page) return;
  sheet.replaceChildren(...page.children);
  document.getElementById(button.id)?.focus();
});

// Only the preview is replaced, so that the GM can go on to the next menu meanwhile.
on("change", "#pairings select", async () => {
  const menus = findAll("select", HTMLSelectElement, sheet);
  find("#pairings-send", HTMLButtonElement).disabled = menus.every((menu) => !menu.value);
  const preview = (await drawn(address("hand")))?.querySelector("#pairings-preview");
  if (preview) find("#pairings-preview", HTMLElement).replaceChildren(...preview.children);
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
