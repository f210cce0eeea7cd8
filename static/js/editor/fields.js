// The pieces that the editor's forms are made of. Each carries its path, by which a fault finds it.

import { add, all, announce, at, given, put } from "./draft.js";
import { remove } from "./removal.js";

export function make(tag, className, ...children) {
  const element = document.createElement(tag);
  if (className) element.className = className;
  element.append(...children.flat(Infinity).filter(Boolean));
  return element;
}

export function icon(name, className = "icon") {
  const [svg, use] = ["svg", "use"].map((tag) => document.createElementNS("http://www.w3.org/2000/svg", tag));
  svg.setAttribute("class", className);
  svg.setAttribute("aria-hidden", "true");
  use.setAttribute("href", `#i-${name}`);
  svg.append(use);
  return svg;
}

export function marked(element, path, label) {
  Object.assign(element.dataset, { path: path.join("."), label });
  return element;
}

export function labelled(element, label) {
  element.setAttribute("aria-label", label);
  return element;
}

export const capital = (word) => word[0].toUpperCase() + word.slice(1).replaceAll(/[_-]/g, " ");
export const row = (...children) => make("div", "fields", children);
export const hint = (text) => make("p", "muted small", text);
export const fold = (title, ...children) => make("details", "fold", make("summary", "", title), make("div", "stack", children));
export const button = (className, onclick, ...children) => Object.assign(make("button", className, children), { type: "button", onclick });
export const iconButton = (name, label, onclick) => labelled(button("button quiet square", onclick, icon(name)), label);
export const remover = (path, name) => iconButton("trash", `Remove ${name}`, () => remove(path, name));

export function group(path, title, about, ...children) {
  const section = make("section", "card stack", make("div", "", make("h3", "", title), about && hint(about)), children);
  return labelled(marked(section, path, title), title);
}

export const item = (path, name, className, ...children) =>
  labelled(marked(make("fieldset", `item stack ${className}`, children), path, name), name);

function field(path, label, control, className = "") {
  return marked(make("label", `field ${className}`, make("span", "", label), labelled(control, label)), path, label);
}

export function input(path, label, { type = "text", usual, then } = {}) {
  if (type === "checkbox") return tick(path, label, usual);
  const control = type === "prose" ? Object.assign(make("textarea"), { rows: 3 }) : Object.assign(make("input"), { type });
  Object.assign(control, { value: at(path) ?? "", placeholder: usual ?? "" });
  control.oninput = () => {
    // An entry of a list stays, blank, so that the list keeps its numbering.
    const blank = typeof path.at(-1) === "number" ? "" : undefined;
    put(path, control.value === "" ? blank : type === "number" ? Number(control.value) : control.value);
    then?.(control.value);
  };
  return field(path, label, control, type);
}

export const number = (path, label, usual) => input(path, label, { type: "number", usual });
export const prose = (path, label) => input(path, label, { type: "prose" });

export function tick(path, label, usual = false) {
  const box = Object.assign(make("input"), { type: "checkbox", checked: Boolean(at(path) ?? usual) });
  box.onchange = () => put(path, box.checked === Boolean(usual) ? undefined : box.checked);
  return marked(make("label", "check", box, label), path, label);
}

// A choice whose effect on the draft is up to `chosen`. Other fields may depend on it, so all are drawn again.
export function chooser(path, label, pairs, value, chosen) {
  const control = make("select", "", pairs.map(([, name]) => new Option(name)));
  control.selectedIndex = pairs.findIndex(([key]) => key === value);
  control.onchange = () => {
    chosen(pairs[control.selectedIndex][0]);
    announce("reshaped");
  };
  return field(path, label, control);
}

export function choice(path, label, pairs, { none, usual, then } = {}) {
  return chooser(path, label, none ? [[undefined, none], ...pairs] : pairs, at(path) ?? usual ?? undefined, (key) => {
    put(path, key);
    then?.(key);
  });
}

// One of the format's own words, such as "ObjectiveSpec.icon".
export function word(path, label, of, wordings = {}, then = undefined) {
  const { all: words, usual } = given.words[of];
  const none = usual === null && !at(path) ? "Automatic" : undefined;
  return choice(path, label, words.map((each) => [each, wordings[each] ?? capital(each)]), { usual, none, then });
}

export function ticks(path, label, pairs) {
  const boxes = pairs.map(([value]) => Object.assign(make("input"), { type: "checkbox", value, checked: all(path).includes(value) }));
  const chips = make("div", "cluster tight", boxes.map((box, index) => make("label", "chip", box, pairs[index][1])));
  chips.onchange = () => put(path, boxes.filter((box) => box.checked).map((box) => box.value));
  return marked(make("fieldset", "", make("legend", "", label), chips), path, label);
}

// Asks for the name first, since the id is made from it.
export function adder(path, what, build) {
  const name = labelled(Object.assign(make("input", "grow"), { required: true, maxLength: 120, placeholder: `New ${what}'s name` }), `New ${what}`);
  const form = make("form", "cluster tight", name, make("button", "button", icon("plus"), `Add ${what}`));
  form.onsubmit = (event) => {
    event.preventDefault();
    add(path, build(name.value.trim()));
  };
  return marked(form, [...path, "new"], what);
}

export const plus = (label, onclick) => button("button", onclick, icon("plus"), label);

export function earlier(path, name, then) {
  const [list, index] = [path.slice(0, -1), path.at(-1)];
  const control = iconButton("back", `Move ${name} earlier`, () => {
    const things = [...at(list)];
    things.splice(index - 1, 0, ...things.splice(index, 1));
    then?.(index);
    put(list, things);
    announce("reshaped");
  });
  return Object.assign(control, { disabled: index === 0 });
}

export const each = (path, draw) => all(path).map((thing, index) => draw(thing, (...steps) => [...path, index, ...steps]));

export function change(path, value) {
  put(path, value);
  announce("reshaped");
}
