// Puts each fault beside its field, and lists them all by the preview.

import { at } from "./draft.js";
import { button, capital, make } from "./fields.js";

// The field at that path, or else the nearest thing around it.
export function fieldFor(path) {
  for (let length = path.length; length > 0; length--) {
    const found = document.querySelector(`#part [data-path="${CSS.escape(path.slice(0, length).join("."))}"]`);
    if (found) return { element: found, exact: length === path.length };
  }
  return {};
}

const lastWord = (path) => capital(path.findLast((step) => typeof step === "string" && step) ?? "scenario");

export function markFields(faults) {
  for (const old of document.querySelectorAll("#part .error")) old.remove();
  for (const old of document.querySelectorAll("#part [aria-invalid]")) {
    old.removeAttribute("aria-invalid");
    old.removeAttribute("aria-describedby");
  }
  faults.forEach(({ path, problem }, number) => {
    const { element, exact } = fieldFor(path);
    if (!element) return;
    const name = exact ? element.dataset.label : lastWord(path);
    const note = make("small", "error", `${name} ${problem}.`);
    element.append(Object.assign(note, { id: `fault-${number}` }));
    const control = element.matches("label") && element.control;
    if (!control) return;
    control.setAttribute("aria-invalid", "true");
    control.setAttribute("aria-describedby", note.id);
  });
}

export function listFaults(id, tone, faults, visit) {
  const list = document.getElementById(id);
  list.hidden = !faults.length;
  list.lastElementChild.replaceChildren(...faults.slice(0, 30).map(({ path, problem }) => {
    const around = path.map((_, index) => at(path.slice(0, index + 1))).map((part) => part?.name ?? part?.title);
    const where = around.filter((name) => typeof name === "string").join(" › ") || capital(String(path[0] ?? "scenario"));
    const what = typeof path.at(-1) === "number" ? "this" : lastWord(path).toLowerCase();
    return button(`notice ${tone}`, () => visit(path), make("span", "", make("strong", "", `${where}: `), `${what} ${problem}.`));
  }));
}
