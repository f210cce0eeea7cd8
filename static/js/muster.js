// The muster: the bar that follows the ticked units, and the editor that opens under a piece of the wall.

const bar = document.getElementById("ticked");
const boxesIn = (root) => [...root.querySelectorAll('input[name="units[]"]')];
// A routed unit can be struck off but not placed, so "Whole army" leaves it out.
const standingIn = (roll) => boxesIn(roll).filter((box) => !("routed" in box.dataset));
const editorOf = (stone) => document.getElementById(stone.getAttribute("aria-controls"));
const stones = () => [...document.querySelectorAll("#strip .stone")];

function refresh() {
  const ticked = boxesIn(document).filter((box) => box.checked).length;
  const tally = document.getElementById("tally");
  const words = `${ticked} ticked`;
  if (tally.textContent !== words) tally.textContent = words;
  // A modal dialog inside a hidden bar would leave the page unclickable.
  if (!ticked) for (const dialog of bar.querySelectorAll("dialog")) dialog.close();
  bar.hidden = !ticked;
  document.getElementById("to-garrison").hidden = !stones().length;
  for (const all of document.querySelectorAll("[data-all]")) {
    const boxes = standingIn(all.closest(".roll"));
    const some = boxes.some((box) => box.checked);
    all.checked = some && boxes.every((box) => box.checked);
    all.indeterminate = some && !all.checked;
  }
  for (const stone of stones()) stone.setAttribute("aria-expanded", Boolean(editorOf(stone)?.open));
}

document.addEventListener("change", ({ target }) => {
  if (target.matches("[data-all]")) {
    const roll = target.closest(".roll");
    for (const box of target.checked ? standingIn(roll) : boxesIn(roll)) box.checked = target.checked;
  }
  refresh();
});

document.addEventListener("click", ({ target }) => {
  const stone = target.closest("#strip .stone");
  if (!stone) return;
  const editor = editorOf(stone);
  const opening = !editor.open;
  for (const other of document.querySelectorAll(".rebuild[open]")) other.close();
  if (opening) {
    editor.querySelector("form").reset();
    // Not show(), which would focus the name and so raise a tablet's keyboard over the wall.
    editor.open = true;
    editor.querySelector('[aria-pressed="true"]').focus();
  }
  refresh();
});

document.addEventListener("keydown", ({ key, target }) => {
  const editor = target.closest(".rebuild");
  if (key !== "Escape" || !editor) return;
  editor.close();
  stones().find((stone) => editorOf(stone) === editor)?.focus();
});

document.addEventListener("reset", ({ target }) => {
  if (target.matches(".recruit")) target.querySelector("input").focus();
  // The event comes before the boxes are cleared.
  setTimeout(refresh);
});
// Editing a refused tap ticks its units again, with no change event.
document.getElementById("toasts").addEventListener("click", () => setTimeout(refresh));
document.addEventListener("close", refresh, true);
document.addEventListener("live:updated", refresh);
refresh();
