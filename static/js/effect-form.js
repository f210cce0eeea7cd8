// A form for an event's effects, which reads and writes their JSON. It needs templates/effect_form.html.
//
//   const read = effectList(element, effects, choices);   read() gives the effects as they now stand
//
// `choices` is from screens/gm/effect_choices.py. No control has a name, so a form around them sends none.
// What the form has no control for, such as an offered unit's stats, is kept as it came.

import { make } from "./dom.js";

const stamp = (id) => document.getElementById(id).content.firstElementChild.cloneNode(true);
export const options = (pairs) => pairs.map(([key, name]) => new Option(name, key));

function labelled(className, ...children) {
  const label = make("label", { className });
  label.append(...children);
  return label;
}

// A hidden control is disabled too, so that it is never the one that fails validation.
function show(element, shown) {
  element.hidden = !shown;
  for (const control of element.querySelectorAll("input, select, textarea")) control.disabled = !shown;
}

function ticks(group, pairs, ticked = []) {
  const boxes = pairs.map(([value]) => make("input", { type: "checkbox", value, checked: ticked.includes(value) }));
  group.lastElementChild.append(...boxes.map((box, index) => labelled("chip", box, pairs[index][1])));
  return () => boxes.filter((box) => box.checked && !box.disabled).map((box) => box.value);
}

function targetsForm(part, targets, choices) {
  const within = { true: "inside", false: "outside" }[targets.inside] ?? "units";
  part("who").value = targets.of === "structures" ? "structures" : within;
  const sides = ticks(part("sides"), choices.sides, targets.sides);
  const kinds = ticks(part("kinds"), choices.kinds, targets.kinds);
  const places = ticks(part("places"), [...choices.places, ...choices.wall], targets.places);
  part("narrow").open = [sides, kinds, places].some((ticked) => ticked().length);
  return () => {
    const who = part("who").value;
    const inside = { inside: true, outside: false }[who];
    return { of: who === "structures" ? who : "units", inside, sides: sides(), kinds: kinds(), places: places() };
  };
}

function modifiersForm(part, given, choices) {
  const kept = { ...given };
  const inputs = choices.modifiers.map(([key, name, type]) => {
    const ticked = type === "checkbox";
    const input = make("input", ticked ? { type, checked: Boolean(given[key]) } : { type, value: given[key] ?? "" });
    const words = make("span", { textContent: name });
    part("modifiers").append(ticked ? labelled("check", input, words) : labelled("field", words, input));
    input.dataset.of = `modifiers.${key}`;
    delete kept[key];
    return () => [key, ticked ? input.checked : Number(input.value)];
  });
  const others = Object.keys(kept).join(", ").replaceAll("_", " ");
  part("kept").textContent = others && `Kept as written: ${others}.`;
  return () => ({ ...kept, ...Object.fromEntries(inputs.map((read) => read()).filter(([, value]) => value)) });
}

function effectForm(effect, choices) {
  const element = stamp("effect-form");
  const part = (name) => element.querySelector(`[data-part="${name}"]`);
  const value = (name) => part(name).value;
  const unit = effect.unit ?? {};

  part("side").append(...options(choices.sides));
  part("place").append(...options([["", "Where its side deploys"], ...choices.places, ...choices.wall]));
  const start = { amount: "d3", side: choices.sides[0][0], ...effect, unit: unit.name, count: unit.count ?? 1, place: unit.place };
  for (const name of ["effect", "amount", "hit_on", "name", "text", "side", "unit", "count", "place"]) {
    part(name).value = start[name] ?? "";
  }
  part("test").checked = Boolean(effect.test);
  const targets = targetsForm(part, effect.targets ?? {}, choices);
  const modifiers = modifiersForm(part, effect.modifiers ?? {}, choices);

  function arrange() {
    for (const group of element.querySelectorAll("[data-for]")) show(group, group.dataset.for.split(" ").includes(value("effect")));
    const walled = choices.wall.length > 0;
    const who = part("who");
    who.querySelector("[value=structures]").disabled = !walled || value("effect") !== "damage";
    if (who.selectedOptions[0].disabled) who.value = "units";
    const structures = who.value === "structures";
    show(part("sides"), !structures);
    show(part("kinds"), structures);
    for (const box of part("places").querySelectorAll("input")) {
      show(box.parentElement, !structures || choices.wall.some(([key]) => key === box.value));
    }
  }
  element.addEventListener("change", arrange);
  part("discard").addEventListener("click", () => element.remove());
  arrange();

  const writers = {
    damage: () => ({ targets: targets(), amount: value("amount"), hit_on: Number(value("hit_on")) || null, test: part("test").checked }),
    remove: () => ({ targets: targets() }),
    rule: () => ({ targets: targets(), name: value("name"), text: value("text"), modifiers: modifiers() }),
    offer: () => ({
      side: value("side"),
      army: value("side") === effect.side ? effect.army : null,
      unit: { ...unit, name: value("unit"), count: Number(value("count")), place: value("place") || null },
    }),
  };
  return { element, read: () => ({ effect: value("effect"), ...writers[value("effect")]() }) };
}

// Tells complaints.js which field each control stands for.
function number(form, index) {
  form.element.setAttribute("aria-label", `Effect ${index + 1}`);
  form.element.dataset.field = `effects.${index}`;
  for (const control of form.element.querySelectorAll("[data-of]")) control.dataset.field = `effects.${index}.${control.dataset.of}`;
  return form;
}

function keptForm(effect, words) {
  const element = stamp("effect-kept");
  element.querySelector("[data-part=words]").textContent = words;
  element.querySelector("button").addEventListener("click", () => element.remove());
  return { element, read: () => effect };
}

// `kept` has the words for each effect that the form cannot show. Such an effect can only stay or go.
export function effectList(root, effects, choices, kept = []) {
  const forms = effects.map((effect, index) => (typeof kept[index] === "string" ? keptForm(effect, kept[index]) : effectForm(effect, choices))).map(number);
  const adder = stamp("effect-adder");
  adder.addEventListener("click", () => {
    const form = effectForm({ effect: "damage" }, choices);
    forms.push(form);
    adder.before(form.element);
    form.element.querySelector("select").focus();
  });
  root.replaceChildren(...forms.map((form) => form.element), adder);
  return () => forms.filter((form) => root.contains(form.element)).map(number).map((form) => form.read());
}
