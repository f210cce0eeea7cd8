// Draws a shot or a gift across the map, for as long as its news has the screen.

import { find } from "./dom.js";

// How high an arc rises, as a share of its length.
const RISE = 0.3;
const layer = find("#shots", SVGSVGElement);

/** @typedef {{ x: number, y: number }} Point */

/**
 * @param {string} tag
 * @param {Record<string, string | number>} attributes
 */
function shape(tag, attributes) {
  const element = document.createElementNS(layer.namespaceURI, tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, String(value));
  return element;
}

/**
 * Null for a table that is on another page of the map.
 * @param {string} table
 * @returns {Point | null}
 */
function middleOf(table) {
  const drawn = document.getElementById(`map-table-${table}`);
  const box = (drawn?.querySelector(".photo-picture") ?? drawn)?.getBoundingClientRect();
  const corner = layer.getBoundingClientRect();
  if (!box?.width) return null;
  return { x: box.left + box.width / 2 - corner.left, y: box.top + box.height * 0.6 - corner.top };
}

/**
 * @param {Point} from
 * @param {Point} to
 */
function arc(from, to) {
  const [across, down] = [to.x - from.x, to.y - from.y];
  const rise = across > 0 ? RISE : -RISE;
  const bend = { x: from.x + across / 2 + down * rise, y: from.y + down / 2 - across * rise };
  const d = `M${from.x} ${from.y}Q${bend.x} ${bend.y} ${to.x} ${to.y}`;
  return [
    ...["shot-halo", "shot-trail", "shot-head"].map((name) =>
      shape("path", { class: name, d, pathLength: 1 }),
    ),
    shape("circle", { class: "shot-burst", cx: to.x, cy: to.y, r: "2.6em" }),
  ];
}

/** @param {HTMLElement | undefined} line Of the feed. Without one, the map is cleared. */
export function cross(line) {
  layer.replaceChildren();
  if (!line?.dataset.origin) return;
  const origin = middleOf(line.dataset.origin);
  const goals = (line.dataset.goals ?? "").split(" ").flatMap((table) => middleOf(table) ?? []);
  // What is on another page lies beyond the map's edge.
  if (origin && !goals.length) goals.push({ x: -200, y: origin.y });
  const colour = [...line.classList].find((name) => name.startsWith("side-")) ?? "side-ember";
  const shot = shape("g", { class: `shot ${line.dataset.sort} ${colour}` });
  shot.append(...goals.flatMap((goal) => arc(origin ?? { x: 0, y: goal.y }, goal)));
  layer.append(shot);
}
