// A table's events, by turn.

import { effectList } from "../effect-form.js";
import { add, announce, draft, idFor, named, objectives, placesOf, put, rulesetOf } from "./draft.js";
import * as f from "./fields.js";

const MOST_TURNS = 99;
const opened = new Set();

function effects(table, event, path) {
  const root = f.marked(f.make("div", "stack"), path, "An effect");
  const read = effectList(root, event.effects ?? [], {
    sides: named(draft.sides),
    places: named(placesOf(table)),
    wall: named(table.wall),
    kinds: named(draft.structure_kinds),
    modifiers: rulesetOf(table).modifiers,
  });
  const mark = () => root.querySelectorAll(".effect-form").forEach((form, index) => f.marked(form, [...path, index], "This effect"));
  const write = () => (mark(), put(path, read()));
  root.oninput = root.onchange = write;
  root.onclick = ({ target }) => target.closest("button") && write();
  mark();
  return root;
}

function timing(table, event, to, turns) {
  const triggers = objectives().length ? [["taken", "When an objective is taken"]] : [];
  const when = f.chooser(to("turn"), "When", [...turns, ...triggers], event.when ? "taken" : event.turn, (turn) => {
    put(to("turn"), turn === "taken" ? undefined : turn);
    put(to("when"), turn === "taken" ? { objective: objectives()[0].id } : undefined);
    if (turn === "taken") put(to("phase"), undefined);
  });
  if (event.when) {
    return f.row(when, f.choice(to("when", "objective"), "Objective", named(objectives())),
      f.choice(to("when", "side"), "Taken by", named(draft.sides), { none: "Any side" }));
  }
  const phases = table.phases.map((phase, index) => [index + 1, `${index + 1}. ${draft.sides.find(({ id }) => id === phase.side)?.name}`]);
  return f.row(when, f.choice(to("phase"), "As this phase starts", phases, { usual: 1 }));
}

function eventCard(table, event, to, turns) {
  const summary = f.make("summary", "", event.title ?? "(no title)");
  const card = f.make("details", "card fold event", summary, f.make("div", "stack",
    f.row(f.input(to("title"), "Title", { then: (title) => (summary.textContent = title) }), f.remover(to(), event.title ?? "the event")),
    timing(table, event, to, turns),
    f.prose(to("text"), "Read aloud"),
    effects(table, event, to("effects"))));
  card.open = opened.has(event.id);
  card.ontoggle = () => opened[card.open ? "add" : "delete"](event.id);
  return f.marked(card, to(), event.title ?? "This event");
}

export function timeline(index) {
  const table = draft.tables[index];
  const path = ["tables", index, "events"];
  const last = Math.min(Math.max(Math.trunc(table.turns) || 1, 1), MOST_TURNS);
  const turns = Array.from({ length: last + 1 }, (_, n) => [n + 1, n < last ? `Turn ${n + 1}` : "At the end"]);
  const cards = f.each(path, (event, to) => [event, eventCard(table, event, to, turns)]);

  function line(name, belongs, start) {
    const begin = () => {
      const id = idFor(`${table.id} ${name}`);
      opened.add(id);
      add(path, { id, title: "New event", ...start });
    };
    const here = cards.filter(([event]) => belongs(event)).map(([, card]) => card);
    if (!start && !here.length) return null;
    return f.make("div", "turn", f.make("strong", "", name), f.make("div", "stack tight", here), start && f.iconButton("plus", `Add event: ${name}`, begin));
  }

  const tabs = draft.tables.map((each, n) => {
    const tab = f.button("", () => announce("go", `tables.${n}.events`), each.name ?? "Table");
    tab.setAttribute("aria-pressed", n === index);
    return tab;
  });
  return [
    f.make("div", "tabs", tabs),
    f.make("div", "",
      turns.map(([turn, name]) => line(name, (event) => !event.when && event.turn === turn, { turn })),
      line("Too late", (event) => !event.when && !turns.some(([turn]) => turn === event.turn)),
      line("On a capture", (event) => event.when, objectives().length ? { when: { objective: objectives()[0].id } } : undefined)),
  ];
}
