// A form's fields as part of an action. See taps.js for the markup.

const isChoice = (field) => field.type === "checkbox" || field.type === "radio";
// Not form.elements, which a field called "elements" would hide.
const named = (form) => [...Reflect.get(HTMLFormElement.prototype, "elements", form)].filter((field) => field.name && !field.matches(":disabled, button"));

function valueOf(field) {
  if (field.type === "checkbox" && !field.name.endsWith("[]")) return field.checked;
  if (isChoice(field) && !field.checked) return undefined;
  if (field.value.trim() === "") return "blank" in field.dataset ? "" : undefined;
  if ("json" in field.dataset) return JSON.parse(field.value);
  const numeric = field.type === "number" || "number" in field.dataset;
  // What is not a number goes as typed, for the server to name.
  return numeric && Number.isFinite(Number(field.value)) ? Number(field.value) : field.value;
}

export function addFields(action, form) {
  const rows = {};
  const within = (outer, step) => {
    const [name, row] = step.split("#");
    if (row && !rows[step]) (outer[name] ??= []).push((rows[step] = {}));
    return row ? rows[step] : (outer[name] ??= {});
  };
  for (const field of named(form)) {
    const path = field.name.replace(/\[\]$/, "").split(".");
    const last = path.pop();
    const value = valueOf(field);
    if (value === undefined && !field.name.endsWith("[]")) continue;
    const holder = path.reduce(within, action);
    if (!field.name.endsWith("[]")) holder[last] = value;
    else holder[last] = [...(holder[last] ?? []), ...(value === undefined ? [] : [value])];
  }
  return action;
}

// What was typed, so that a refusal loses none of it.
export const typedIn = (form) => named(form).map((field) => [field.name, field.value, field.checked]);

export function retype(form, typed) {
  for (const field of named(form)) {
    const was = typed.find(([name, value]) => name === field.name && (!isChoice(field) || value === field.value));
    if (was && isChoice(field)) field.checked = was[2];
    else if (was) field.value = was[1];
  }
}

// The server names a field as the API does: “us”, or “damage_table.3.percent”. The form has its own words for it.
export function inFormsWords(form, sentence) {
  return sentence.replace(/“([\w.-]+)”(?= is | should )/g, (quoted, path) => {
    const [name, row, cell] = path.split(".");
    const list = form.querySelector(`[data-rows="${name}"]`);
    if (list) return `“${[list.getAttribute("aria-label"), row && `row ${Number(row) + 1}`, cell].filter(Boolean).join(", ")}”`;
    const field = named(form).find((each) => each.name === path);
    const label = field?.getAttribute("aria-label") ?? field?.closest(".field")?.querySelector("span")?.textContent;
    return label ? `“${label}”` : quoted;
  });
}
