// The forms for the tables, and for the kinds of wall piece that they share.

import { add, announce, draft, idFor, named, placesOf, rulesetOf } from "./draft.js";
import * as f from "./fields.js";
import { rulesets } from "./parts.js";
import { otherFields } from "./other-fields.js";
import { tablePhoto } from "./photo.js";
import { placeInTheDay, roundCount, roundField } from "./rounds.js";
import { part } from "./shapes.js";
import { turnsField } from "./timeline.js";

const CAPTURES = { count: "Most strength in it", sack: "Sacked for good", hold: "Held until taken" };
const TABLE_FIELDS = ["name", "turns", "size", "scenery", "photo", "ruleset", "opening", "phases", "places", "deploy", "objectives", "wall", "events", "round", "follows", "if"];
const thing = (more) => (name) => ({ id: idFor(name), name, ...more });

export const tables = () => [
  f.each(["tables"], (table, to) =>
    f.item(to(), table.name ?? "Table", "card",
      f.row(
        f.input(to("name"), "Name"),
        turnsField(to()),
        f.labelled(f.button("button", () => announce("go", to().join(".")), f.icon("edit"), "Lay out"), `Lay out ${table.name}`),
        draft.tables.length > 1 && f.remover(to(), table.name ?? "the table")),
      roundCount() > 1 && roundField(to().at(-1)))),
  f.adder(["tables"], "table", (name) => thing({ turns: 6, phases: draft.sides.map(({ id }) => ({ side: id })) })(name)),
];

function phases(table, path) {
  const idle = draft.sides.find(({ id }) => !table.phases.some((phase) => phase.side === id));
  // An event keeps to its side's phase when two phases change places.
  const swap = (index) => {
    for (const event of (table.events ?? []).filter((each) => !each.when)) {
      event.phase = { [index]: index + 1, [index + 1]: index }[event.phase ?? 1] ?? event.phase;
    }
  };
  return f.group(path, "Phases", "Who goes in each turn, in order.",
    f.each(path, (_, to) => {
      const name = `Phase ${to().at(-1) + 1}`;
      return f.item(to(), name, "",
        f.row(f.choice(to("side"), "Side", named(draft.sides)), f.number(to("from_turn"), "From turn", 1),
          f.tick(to("only_if_present"), "Only if here"), f.earlier(to(), name, swap), f.remover(to(), name)));
    }),
    idle && f.plus("Add phase", () => add(path, { side: idle.id })));
}

function objective(table, spec, to) {
  const bonus = spec.bonus
    ? f.fold("Its holder's bonus",
        f.row(f.input(to("bonus", "name"), "Bonus's name"), f.iconButton("close", "Remove the bonus", () => f.change(to("bonus"), undefined))),
        f.prose(to("bonus", "text"), "What the bonus says"),
        otherFields(part("RuleSpec"), to("bonus"), ["name", "text"], { tables: [table.id] }))
    : f.plus("Add a bonus for its holder", () => {
        f.change(to("bonus"), { name: spec.name });
        announce("visit", to("bonus", "name"));
      });
  return f.item(to(), spec.name ?? "Objective", "",
    f.row(f.input(to("name"), "Name"), f.word(to("icon"), "Drawn as", "ObjectiveSpec.icon"), f.number(to("points"), "Points a turn", 0), f.remover(to(), spec.name ?? "the objective")),
    f.row(f.word(to("capture"), "How it is won", "ObjectiveSpec.capture", CAPTURES),
      f.choice(to("holder"), "Held at first by", named(draft.sides), { none: "Nobody" }), f.tick(to("inside"), "Inside the walls")),
    otherFields(part("ObjectiveSpec"), to(), ["name", "icon", "points", "capture", "holder", "inside", "bonus"]),
    bonus);
}

export function table(index) {
  const spec = draft.tables[index];
  const on = (...steps) => ["tables", index, ...steps];
  const kinds = named(draft.structure_kinds);
  return [
    f.make("div", "card stack",
      f.row(f.input(on("name"), "Table's name"), turnsField(on()), f.input(on("size"), "Size", { usual: "6x4" })),
      f.row(f.word(on("scenery"), "Scenery", "TableSpec.scenery"), f.choice(on("ruleset"), "Ruleset", rulesets, { none: "The scenario's" })),
      f.fold("Words to read aloud", f.prose(on("opening"), "Before turn 1")),
      placeInTheDay(index),
      f.fold("More ways to play it", otherFields(part("TableSpec"), on(), TABLE_FIELDS, { home: spec.id, tables: [spec.id] }))),
    phases(spec, on("phases")),
    f.group(on("places"), "Places", "The areas where units stand, deploy and arrive.",
      f.each(on("places"), (place, to) => f.item(to(), place.name ?? "Place", "",
        f.row(f.input(to("name"), "Name"), f.tick(to("inside"), "Inside the walls"), f.remover(to(), place.name ?? "the place")),
        otherFields(part("PlaceSpec"), to(), ["name", "inside"]))),
      f.adder(on("places"), "place", thing()),
      placesOf(spec).length > 1 && f.fold("Where each side deploys",
        f.row(draft.sides.map((side) => f.choice(on("deploy", side.id), side.name ?? "Side", named(placesOf(spec)), { none: "The first place" }))))),
    f.group(on("objectives"), "Objectives", "Places worth having.",
      f.each(on("objectives"), (each, to) => objective(spec, each, to)),
      f.adder(on("objectives"), "objective", thing())),
    f.group(on("wall"), "Wall", "Its pieces, from west to east.",
      f.each(on("wall"), (piece, to) => f.item(to(), piece.name ?? "Piece", "",
        f.row(f.input(to("name"), "Name"), f.choice(to("kind"), "Kind", kinds), f.earlier(to(), piece.name), f.remover(to(), piece.name ?? "the piece")))),
      kinds.length
        ? f.adder(on("wall"), "piece", thing({ kind: kinds[0][0] }))
        : f.button("button", () => announce("go", "structure_kinds"), "First, describe a kind of wall piece")),
    tablePhoto(index),
  ];
}

export function wallKinds() {
  const { structure } = rulesetOf(draft.tables.find((each) => each.wall?.length));
  const strays = (kind) => Object.keys(kind).filter((key) => !["id", "name", "shape", ...structure.map(([stat]) => stat)].includes(key));
  return [
    f.hint("Describe each sort of wall, gate or tower once, then build with them on any table."),
    f.each(["structure_kinds"], (kind, to) => f.item(to(), kind.name ?? "Kind", "card",
      f.row(f.input(to("name"), "Name"), f.word(to("shape"), "Drawn as", "StructureKind.shape"), f.remover(to(), kind.name ?? "the kind")),
      f.row(structure.map(([key, name, type, usual]) => f.input(to(key), name, { type, usual }))),
      strays(kind).length > 0 && f.make("div", "cluster tight", f.hint("Kept as written:"),
        strays(kind).map((key) => f.button("chip", () => f.change(to(key), undefined), f.icon("close"), `Drop ${key}`))))),
    f.adder(["structure_kinds"], "kind", thing({ shape: "wall" })),
  ];
}
