// Draws the eye to whatever a push has changed: a ring spreads from it, and a number says by how much.
// An element takes part with data-watch, a name that outlasts pushes, and data-shows, its present value.
// What comes with a new data-view, such as a table's photo, is drawn another way but has not changed.

// More at once is a reconnection or a whole army moving, and rings would only hide the map.
const MOST_AT_ONCE = 8;
const still = matchMedia("(prefers-reduced-motion: reduce)");
const layer = document.getElementById("ripples");

const watched = () => [...document.querySelectorAll("[data-watch]")];
const values = () => new Map(watched().map(({ dataset }) => [dataset.watch, dataset.shows]));
const views = () => new Set([...document.querySelectorAll("[data-view]")].map(({ dataset }) => dataset.view));
let before = values();
let viewsBefore = views();

function hasChanged(element) {
  const view = element.closest("[data-view]")?.dataset.view;
  return (!view || viewsBefore.has(view)) && element.dataset.shows !== (before.get(element.dataset.watch) ?? "0");
}

function ripple(element) {
  const { left, top, width, height } = element.getBoundingClientRect();
  if (!width || getComputedStyle(element).visibility === "hidden") return;
  const change = Number((element.dataset.shows - (before.get(element.dataset.watch) ?? 0)).toFixed(2));
  const ring = layer.appendChild(document.createElement("b"));
  ring.className = [...(element.closest("[class*=side-]")?.classList ?? [])].find((name) => name.startsWith("side-")) ?? "side-ember";
  if (change) ring.textContent = change > 0 ? `+${change}` : `−${-change}`;
  Object.assign(ring.style, { left: `${left + width / 2}px`, top: `${top + height / 2}px` });
  ring.addEventListener("animationend", () => ring.remove());
}

document.addEventListener("live:updated", () => {
  const changed = watched().filter(hasChanged);
  if (!still.matches && !document.hidden && changed.length <= MOST_AT_ONCE) changed.forEach(ripple);
  before = values();
  viewsBefore = views();
});
