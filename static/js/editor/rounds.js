// The timetable, and each table's place in the day.

import { draft, named, put } from "./draft.js";
import * as f from "./fields.js";
import { otherFields } from "./other-fields.js";
import { fieldsOf, part } from "./shapes.js";

/** @typedef {{id: string, name?: string, round?: number}} Table */

/** @param {Table} table */
const roundOf = (table) => table.round ?? 1;

/** @param {number} round */
function tablesIn(round) {
  /** @type {Table[]} */
  const tables = draft.tables;
  const names = tables.filter((table) => roundOf(table) === round).map((table) => table.name);
  return names.length
    ? `Played at ${names.join(", ")}.`
    : "No table is in this round yet. Add one under Tables, and give it this round.";
}

export const timetable = () => [
  f.hint(
    "For a day of several games, name each round in order. The GM opens them one by one. Victory says how the whole day is won.",
  ),
  f.each(
    ["rounds"],
    (/** @type {unknown} */ _, /** @type {(...steps: string[]) => (string | number)[]} */ to) => {
      const number = Number(to().at(-1)) + 1;
      return f.item(
        to(),
        `Round ${number}`,
        "card",
        f.row(
          f.input(to("title"), `Round ${number}'s title`),
          f.input(to("at"), "Starts at", { type: "time" }),
          f.input(to("until"), "Ends at", { type: "time" }),
          f.remover(to(), `round ${number}`),
        ),
        f.hint(tablesIn(number)),
        f.prose(to("text"), "Read aloud as it opens"),
        f.tick(to("fresh"), "Armies come fresh", true),
      );
    },
  ),
  f.adder(["rounds"], "round", (/** @type {string} */ title) => ({ title })),
];

export const roundCount = () => Math.max(draft.rounds?.length ?? 0, ...draft.tables.map(roundOf));

/** The format ends a day of rounds with its last table, so the form must say so too. */
function playToTheLastRound() {
  const deciding = draft.tables.find((/** @type {Table} */ each) => each.id === draft.victory.table);
  if (deciding && roundOf(deciding) < Math.max(...draft.tables.map(roundOf))) {
    put(["victory", "ends"], "all_tables");
  }
}

/** @param {number} index */
export function roundField(index) {
  const [table, path] = [draft.tables[index], ["tables", index, "round"]];
  const rounds = Array.from({ length: roundCount() + 1 }, (_, n) => [
    n ? n + 1 : undefined,
    [`Round ${n + 1}`, draft.rounds?.[n]?.title].filter(Boolean).join(": "),
  ]);
  const chosen = (/** @type {number | undefined} */ round) => {
    put(path, round);
    playToTheLastRound();
  };
  return f.chooser(path, "Played in", rounds, roundOf(table) > 1 ? table.round : undefined, chosen);
}

/** @param {number} index */
export function placeInTheDay(index) {
  const table = draft.tables[index];
  const earlier = draft.tables.filter((/** @type {Table} */ each) => roundOf(each) < roundOf(table));
  const allButIf = fieldsOf(part("TableSpec"))
    .map(([key]) => key)
    .filter((key) => key !== "if");
  return f.fold(
    "Its round",
    f.row(
      roundField(index),
      f.choice(["tables", index, "follows"], "Takes the place of", named(earlier), { none: "No table" }),
    ),
    f.hint(
      "A table that takes another's place keeps its tablet and QR code. To branch, let two take one place, each with a condition.",
    ),
    otherFields(part("TableSpec"), ["tables", index], allButIf),
  );
}
