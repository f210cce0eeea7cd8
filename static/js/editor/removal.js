// Removing a part also removes what made sense only with it.

import { all, announce, draft, objectives } from "./draft.js";
import { everyId, tieLooseEnds } from "./loose-ends.js";

function keep(holder, list, wanted) {
  if (holder[list]) holder[list] = holder[list].filter(wanted);
}

function forget(holder, key, id) {
  if (holder?.[key] === id) delete holder[key];
}

// An empty filter means "all", so whatever loses its last choice must go rather than widen.
function survives(holder, list, id) {
  if (!holder?.[list]?.includes(id)) return true;
  keep(holder, list, (each) => each !== id);
  return holder[list].length > 0;
}

function keepEffects(tables, wanted) {
  for (const event of tables.flatMap((table) => table.events ?? [])) keep(event, "effects", wanted);
}

function keepArmies(wanted) {
  const gone = (draft.armies ?? []).filter((each) => !wanted(each));
  keep(draft, "armies", wanted);
  gone.forEach(army);
}

function army({ id }) {
  keepEffects(draft.tables, (effect) => (forget(effect, "army", id), true));
}

function side({ id }) {
  for (const each of draft.tables) {
    const order = each.phases.map((phase) => phase.side);
    keep(each, "phases", (phase) => phase.side !== id);
    if (order.includes(id)) phaseGone(each, order.indexOf(id));
    keep(each, "events", (event) => event.when?.side !== id);
    delete each.deploy?.[id];
  }
  for (const each of objectives()) forget(each, "holder", id);
  keep(draft, "links", (link) => survives(link, "sides", id));
  keepEffects(draft.tables, (effect) => effect.side !== id && survives(effect.targets, "sides", id));
  keepArmies((each) => each.side !== id);
}

// Events count phases from 1.
function phaseGone(on, index) {
  for (const event of on.events ?? []) {
    if (event.phase > index + 1 || event.phase > Math.max(on.phases.length, 1)) event.phase -= 1;
  }
}

function place({ id }, on) {
  delete on.photo?.pins?.[id];
  for (const key of Object.keys(on.deploy ?? {})) forget(on.deploy, key, id);
  keepEffects([on], (effect) => (forget(effect.unit, "place", id), survives(effect.targets, "places", id)));
  for (const each of (draft.armies ?? []).filter((one) => one.table === on.id)) {
    for (const unit of each.sample_units ?? []) forget(unit, "place", id);
  }
  for (const link of (draft.links ?? []).filter((one) => one.destination === on.id && one.arrive_at?.includes(id))) {
    const instead = link.arrive_at.find((each) => each !== id);
    link.arrive_at = instead ? link.arrive_at.map((each) => (each === id ? instead : each)) : [];
  }
}

function objective(gone, on) {
  place(gone, on);
  forget(draft.victory, "objective", gone.id);
  for (const each of draft.tables) keep(each, "events", (event) => event.when?.objective !== gone.id);
}

function table(gone) {
  for (const each of gone.objectives ?? []) objective(each, gone);
  keep(draft, "links", (link) => link.origin !== gone.id && link.destination !== gone.id);
  keepArmies((each) => each.table !== gone.id);
  for (const each of draft.tables.filter((one) => one.follows === gone.id)) {
    if (gone.follows) each.follows = gone.follows;
    else delete each.follows;
  }
  if (draft.victory.table === gone.id) draft.victory.table = draft.tables[0].id;
}

function kind({ id }) {
  for (const each of draft.tables) {
    const pieces = (each.wall ?? []).filter((piece) => piece.kind === id);
    keep(each, "wall", (piece) => piece.kind !== id);
    for (const piece of pieces) place(piece, each);
  }
  keepEffects(draft.tables, (effect) => survives(effect.targets, "kinds", id));
}

const AFTER = {
  sides: side,
  tables: table,
  armies: army,
  structure_kinds: kind,
  places: place,
  wall: place,
  objectives: objective,
  phases: (_, on, index) => phaseGone(on, index),
};

export function remove(path, name) {
  const earlier = structuredClone(draft);
  const ids = everyId();
  const [gone] = all(path.slice(0, -1)).splice(path.at(-1), 1);
  AFTER[path.at(-2)]?.(gone, draft.tables[path[1]], path.at(-1));
  tieLooseEnds(ids);
  announce("changed");
  announce("reshaped");
  announce("removed", { name, earlier });
}
