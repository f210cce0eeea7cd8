// The forms for the scenario as a whole: basics, sides, links, armies and victory.

import { add, all, draft, given, idFor, named, objectives, placesOf, put, slug } from "./draft.js";
import * as f from "./fields.js";
import { options } from "./options.js";
import { otherFields } from "./other-fields.js";
import { format, part } from "./shapes.js";

// These have forms of their own, here or on another page.
const SCENARIO_FIELDS = ["format", "title", "summary", "ruleset", "points_limit", "credit", "genre", "logo", "pictures", "colours", "options", "house_rulings", "sides", "tables", "structure_kinds", "links", "events", "tracks", "powers", "armies", "rounds", "victory"];

export const rulesets = Object.entries(given.rulesets).map(([key, { name }]) => [key, name]);

export const basics = () => [
  f.make("div", "card stack",
    f.input(["title"], "Title", { then: (title) => put(["id"], slug(title) || "scenario") }),
    f.prose(["summary"], "The story so far"),
    f.row(f.choice(["ruleset"], "Ruleset", rulesets, { usual: given.usualRuleset }), f.number(["points_limit"], "Points limit", "None")),
    f.input(["credit"], "Written by"),
    f.fold("More ways to run it", otherFields(format, [], SCENARIO_FIELDS))),
  options(),
  f.group(["house_rulings"], "House rulings", "Anything that your club plays its own way.",
    f.each(["house_rulings"], (_, to) => f.row(f.prose(to(), `Ruling ${to().at(-1) + 1}`), f.remover(to(), "the ruling"))),
    f.plus("Add ruling", () => add(["house_rulings"], ""))),
];

function swatches(path, label, side, key) {
  const look = { colour: given.words["SideSpec.colour"].usual, emblem: given.words["SideSpec.emblem"].usual, ...side };
  const options = given.words[`SideSpec.${key}`].all.map((word) => {
    const { colour, emblem } = { ...look, [key]: word };
    const radio = Object.assign(f.make("input"), { type: "radio", name: path.join("."), checked: look[key] === word, title: f.capital(word) });
    radio.onchange = () => f.change(path, word);
    return f.make("label", `button square swatch side-${colour}`, f.labelled(radio, f.capital(word)), f.icon(emblem, "emblem"));
  });
  return f.marked(f.make("fieldset", "", f.make("legend", "", label), f.make("div", "cluster tight", options)), path, label);
}

function newSide(name) {
  const unused = (key) => given.words[`SideSpec.${key}`].all.find((word) => !draft.sides.some((side) => side[key] === word));
  return { id: idFor(name), name, colour: unused("colour"), emblem: unused("emblem") };
}

export const sides = () => [
  f.hint("A side takes its turns on the tables where you give it a phase."),
  f.each(["sides"], (side, to) =>
    f.item(to(), side.name ?? "Side", `card sided side-${side.colour ?? "silver"}`,
      f.row(f.input(to("name"), "Name"), draft.sides.length > 1 && f.remover(to(), side.name ?? "the side")),
      swatches(to("colour"), "Colour", side, "colour"),
      swatches(to("emblem"), "Emblem", side, "emblem"),
      f.fold("Secret briefing", f.prose(to("briefing"), "For its commander and players only")),
      otherFields(part("SideSpec"), to(), ["name", "colour", "emblem", "briefing"]))),
  f.adder(["sides"], "side", newSide),
];

function link(way, to) {
  const table = (id) => draft.tables.find((each) => each.id === id);
  const places = named(placesOf(table(way.destination)));
  const arrivals = all(to("arrive_at"));
  const ways = [[0, "Where their side deploys"], ...(places.length ? [[1, "At one place"], [6, "Where a d6 says"]] : [])];
  const spread = (count) => put(to("arrive_at"), Array.from({ length: count }, (_, face) => places[Math.floor((face * places.length) / count)][0]));
  return f.item(to(), `Link ${to().at(-1) + 1}`, "card",
    f.row(
      f.choice(to("origin"), "From", named(draft.tables)),
      f.choice(to("destination"), "To", named(draft.tables), { then: () => put(to("arrive_at"), undefined) }),
      f.remover(to(), "the link")),
    f.row(f.chooser(to("arrive_at"), "Units arrive", ways, arrivals.length, spread), f.number(to("earliest_turn"), "From turn", 1)),
    arrivals.length > 0 && f.row(arrivals.map((_, face) => f.choice(to("arrive_at", face), arrivals.length > 1 ? `On a ${face + 1}` : "Place", places))),
    f.ticks(to("sides"), "Only for these sides (none ticked: everyone)", named(draft.sides)),
    f.fold("Closed, slow or secret", otherFields(part("LinkSpec"), to(), ["origin", "destination", "arrive_at", "earliest_turn", "sides"])));
}

export const links = () => [
  f.hint("A link lets units leave one table for another. It runs one way: add a second for the way back."),
  f.each(["links"], link),
  draft.tables.length > 1
    ? f.plus("Add link", () => add(["links"], { origin: draft.tables.at(-1).id, destination: draft.tables[0].id }))
    : f.make("div", "empty", f.icon("link"), f.make("p", "", "Add a second table first.")),
];

export const armies = () => [
  f.hint("One for each player. Their units come later, from army lists, once the battle is started."),
  f.each(["armies"], (army, to) =>
    f.item(to(), army.name ?? "Army", `card sided side-${draft.sides.find((side) => side.id === army.side)?.colour ?? "silver"}`,
      f.row(
        f.input(to("name"), "Name"),
        f.choice(to("side"), "Side", named(draft.sides)),
        f.choice(to("table"), "Table", named(draft.tables), { none: "In reserve", then: () => army.sample_units?.forEach((unit) => delete unit.place) }),
        f.remover(to(), army.name ?? "the army")),
      f.fold("Sample units",
        f.hint("For rehearsals and practice battles, and for a host who asks for sample armies."),
        otherFields(part("ArmySpec"), to(), ["name", "side", "table"], { tables: [army.table] })))),
  f.adder(["armies"], "army", (name) => ({ id: idFor(name), name, side: draft.sides[0].id, table: draft.tables[0].id })),
];

const WINNERS = {
  strength: "Has most strength in one place",
  objectives: "Holds most objectives",
  points: "Scores most points",
  destroyed: "Destroys most points of the enemy",
  tables: "Wins most tables",
  track: "Has most on a track",
  last_standing: "Is the last with units left",
};

export function victory() {
  const counted = objectives().filter((each) => (each.capture ?? "count") === "count");
  const byStrength = (draft.victory.by ?? "strength") === "strength";
  const endings = [...named(draft.tables), [null, "The last table to finish"]];
  const ending = f.chooser(["victory", "table"], "The battle ends with", endings, draft.victory.ends === "all_tables" ? null : draft.victory.table, (table) => {
    put(["victory", "ends"], table ? undefined : "all_tables");
    if (table) put(["victory", "table"], table);
  });
  return f.make("div", "card stack",
    !["tables", "last_standing"].includes(draft.victory.by) && f.marked(f.make("div", "", ending), ["victory", "ends"], "The ending"),
    f.word(["victory", "by"], "The winner is the side that", "VictorySpec.by", WINNERS, () => ["objective", "track", "per_turn"].forEach((key) => put(["victory", key], undefined))),
    byStrength && f.choice(["victory", "objective"], "The place", named(counted), { none: "Choose an objective" }),
    byStrength && f.hint("Any objective that goes to the side with most strength in it. Add one on its table's page."),
    otherFields(part("VictorySpec"), ["victory"], ["table", "ends", "by", "objective"]));
}
