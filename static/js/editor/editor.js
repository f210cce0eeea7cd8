// The editor's page: which part is shown, and what the server made of the last save.
// A part is named by the path of what it edits, and the address remembers it.

import { draft, given, restore } from "./draft.js";
import { fieldFor, listFaults, markFields } from "./faults.js";
import { button, icon, make } from "./fields.js";
import { useGenreStyles } from "./genre.js";
import { look } from "./look.js";
import { timetable } from "./rounds.js";
import { armies, basics, links, sides, victory } from "./parts.js";
import { recipes } from "./recipes.js";
import { powers, tracks } from "./rules.js";
import "./saving.js";
import { table, tables, wallKinds } from "./tables.js";
import { timeline } from "./timeline.js";

const byId = (id) => document.getElementById(id);
const on = (what, listener) => document.addEventListener(`draft:${what}`, ({ detail }) => listener(detail));
const CONTROLS = "input, select, textarea, button";
let shown = location.hash.slice(1);
let faults = [];

const parts = () => [
  { key: "basics", name: "Basics", symbol: "scroll", draw: basics },
  { key: "look", name: "Look", symbol: "sun", draw: look },
  ...["genre", "logo", "colours"].map((key) => ({ key, name: "Look", draw: look, under: "look" })),
  { key: "sides", name: "Sides", symbol: "shield", draw: sides },
  { key: "tables", name: "Tables", symbol: "square", draw: tables },
  ...draft.tables.map(({ name }, n) => ({ key: `tables.${n}`, name: name ?? "Table", draw: () => table(n) })),
  { key: "rounds", name: "Timetable", symbol: "scroll", draw: timetable },
  { key: "structure_kinds", name: "Wall kinds", symbol: "tower", draw: wallKinds },
  { key: "links", name: "Links", symbol: "link", draw: links },
  ...draft.tables.map((_, n) => ({ key: `tables.${n}.events`, name: "Timeline", symbol: "clock", draw: () => timeline(n), under: "tables.0.events" })),
  { key: "events", name: "Timeline", draw: () => timeline(), under: "tables.0.events" },
  { key: "tracks", name: "Tracks", symbol: "flag", draw: tracks },
  { key: "powers", name: "Powers", symbol: "storm", draw: powers },
  { key: "recipes", name: "Recipes", symbol: "star", draw: recipes },
  { key: "armies", name: "Armies", symbol: "users", draw: armies },
  { key: "victory", name: "Victory", symbol: "crown", draw: victory },
];

const partAt = (path) => parts().findLast(({ key }) => `${path}.`.startsWith(`${key}.`)) ?? parts()[0];
const entryOf = (part) => part.under ?? part.key;

function drawContents() {
  const faulty = faults.map(({ path }) => entryOf(partAt(path.join("."))));
  const focused = [...byId("contents").children].indexOf(document.activeElement);
  const entries = parts().filter((part) => entryOf(part) === part.key).map(({ key, name, symbol }) => {
    const count = faulty.filter((each) => each === key).length;
    const entry = button(`button quiet ${symbol ? "" : "under"}`, () => go(key), symbol && icon(symbol), make("span", "truncate", name), count && make("span", "badge danger", String(count)));
    if (key === entryOf(partAt(shown))) entry.setAttribute("aria-current", "page");
    return entry;
  });
  // A save may be answered in the middle of a click, which replacing the buttons would swallow.
  if (entries.map((entry) => entry.outerHTML).join("") === byId("contents").innerHTML) return;
  byId("contents").replaceChildren(...entries);
  entries[focused]?.focus();
}

function draw() {
  const part = partAt(shown);
  const heading = Object.assign(make("h2", "", part.name), { tabIndex: -1 });
  byId("part").replaceChildren(...make("div", "", heading, part.draw()).children);
  drawContents();
  markFields(faults);
  return heading;
}

// Draws the same part again, keeping the focus, the scroll and the open folds.
function redraw() {
  const home = document.activeElement.closest("#part [data-path]") ?? byId("part");
  const index = [...home.querySelectorAll(CONTROLS)].indexOf(document.activeElement);
  const folds = () => [...byId("part").querySelectorAll("details:not(.event)")];
  const nameOf = (fold) => `${fold.closest("[data-path]")?.dataset.path} ${fold.firstElementChild.textContent}`;
  const open = folds().filter((fold) => fold.open).map(nameOf);
  const top = scrollY;
  draw();
  for (const fold of folds()) fold.open ||= open.includes(nameOf(fold));
  scrollTo({ top, behavior: "instant" });
  const again = home.dataset.path ? fieldFor(home.dataset.path.split(".")).element : home;
  again?.querySelectorAll(CONTROLS)[index]?.focus({ preventScroll: true });
}

function go(key) {
  shown = key;
  history.replaceState(null, "", `#${key}`);
  draw().focus({ preventScroll: true });
  scrollTo(0, 0);
}

function visit(path) {
  const { key } = partAt(path.join("."));
  if (key !== shown) go(key);
  const { element } = fieldFor(path);
  for (let fold = element?.closest("details"); fold; fold = fold.parentElement.closest("details")) fold.open = true;
  if (element?.matches("details")) element.open = true;
  element?.querySelector(CONTROLS)?.focus();
}

// Clicking a button leaves a field, which is a change. So a click waits for the save, and the button stays alive.
let unsaved = false;
let waiting = null;

function offer({ saved }) {
  const clicked = waiting;
  [unsaved, waiting] = [!saved, null];
  for (const control of document.querySelectorAll("[data-when-sound]")) control.disabled = faults.length > 0;
  if (saved) clicked?.click();
}

document.addEventListener("click", (event) => {
  const control = event.target.closest("[data-when-saved], [data-when-sound]");
  if (!control || !unsaved) return;
  event.preventDefault();
  waiting = control;
});

function review(answer) {
  ({ faults } = answer);
  // While there are faults, the last sound map stays, in grey.
  if (answer.map) {
    byId("preview").innerHTML = answer.map;
    useGenreStyles(answer.styles);
  }
  byId("preview").classList.toggle("stale", !answer.map);
  byId("preview").hidden = !byId("preview").firstChild;
  byId("sound").hidden = faults.length + answer.warnings.length > 0;
  offer({ saved: true });
  listFaults("faults", "danger", faults, visit);
  listFaults("warnings", "warning", answer.warnings, visit);
  markFields(faults);
  drawContents();
}

on("go", go);
on("visit", visit);
on("reshaped", redraw);
on("reviewed", review);
on("changed", () => {
  byId("title").textContent = draft.title ?? "Untitled";
  byId("removed").hidden = true;
  offer({ saved: false });
});
on("removed", ({ name, earlier }) => {
  const toast = byId("removed");
  toast.hidden = false;
  toast.firstElementChild.textContent = `Removed ${name}, and whatever needed it.`;
  toast.lastElementChild.onclick = () => restore(earlier);
});

draw();
review(given);
