// The forms for the options of each ruleset that the scenario plays.

import { at, draft, given, put } from "./draft.js";
import * as f from "./fields.js";

function names(path, label, usual) {
  const field = f.input(path, `${label}, with commas between`, { usual: usual?.join(", ") });
  const control = field.control;
  control.value = at(path)?.join(", ") ?? "";
  control.oninput = () => {
    const typed = control.value.split(",").map((name) => name.trim()).filter(Boolean);
    put(path, typed.length ? typed : undefined);
  };
  return field;
}

function option(ruleset, { key, type, choices, usual, about }) {
  const [path, label] = [["options", ruleset, key], f.capital(key)];
  const field =
    type === "choice" ? f.choice(path, label, choices.map((each) => [each, f.capital(String(each))]), { usual })
    : type === "names" ? names(path, label, usual)
    : f.input(path, label, { type, usual });
  return f.make("div", "stack tight", field, about && f.hint(about));
}

export function options() {
  const played = new Set(draft.tables.map((table) => table.ruleset ?? draft.ruleset ?? given.usualRuleset));
  return [...played].filter((key) => given.rulesets[key]?.options.length).map((key) =>
    f.group(["options", key], `${given.rulesets[key].name} options`, "", given.rulesets[key].options.map((each) => option(key, each))));
}
