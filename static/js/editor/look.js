// The scenario's logo, its colours and its genre. The editor itself wears the colours, so they can be judged.

import { find, make } from "../dom.js";
import { upload, urlOf } from "../pictures.js";
import { RequestError } from "../requests.js";
import { announce, at, draft, given, put } from "./draft.js";
import * as f from "./fields.js";

/** @typedef {import("./shapes.js").Path} Path */

const GENRES = { fantasy: "Fantasy", modern: "Modern, or Second World War", "sci-fi": "Science fiction" };

// Counts the logos that have been chosen or removed, so that a slow upload cannot overtake a later wish.
let wishes = 0;
// It outlasts the form, which may be drawn again during an upload.
const status = make("p", { className: "small" });
status.setAttribute("role", "status");

/** @param {string} [digest] */
function setLogo(digest) {
  wishes += 1;
  status.textContent = "";
  f.change(["logo"], digest);
}

/** @param {File} file */
async function sendLogo(file) {
  const wish = ++wishes;
  status.textContent = "Sending…";
  try {
    const { picture } = await upload(find("#editor", HTMLElement).dataset.pictures ?? "", file);
    if (wish === wishes) setLogo(picture);
  } catch (error) {
    if (!(error instanceof RequestError)) throw error;
    if (wish === wishes) status.textContent = `“${file.name}” was not added. ${error.message}`;
  }
}

function logo() {
  const input = make("input", { type: "file", accept: "image/*", className: "visually-hidden" });
  input.onchange = () => {
    const file = input.files?.[0];
    if (file) sendLogo(file);
    input.value = "";
  };
  const controls = make(
    "div",
    { className: "cluster" },
    draft.logo && make("img", { className: "logo", src: urlOf(draft.logo), alt: "The logo" }),
    make("label", { className: "button" }, draft.logo ? "Replace the logo" : "Choose a logo", input),
    draft.logo && f.iconButton("trash", "Remove the logo", () => setLogo()),
  );
  const about = "It is shown on the scoreboard, the briefing, the QR sheet and the report.";
  return f.group(["logo"], "Logo", about, controls, status);
}

/**
 * Takes out whatever that leaves empty, so that the draft is as it was.
 * @param {Path} path
 */
function forget(path) {
  put(path, undefined);
  const holder = path.slice(0, -1);
  if (holder.length && !Object.keys(at(holder)).length) forget(holder);
}

/**
 * @param {Path} path
 * @param {string} label
 * @param {string} usual The theme's name for the colour that it replaces.
 */
function colour(path, label, usual) {
  const reset = f.button(
    "button quiet",
    () => {
      forget(path);
      announce("reshaped");
    },
    "Use the usual",
  );
  reset.setAttribute("aria-label", `Use the usual colour for ${label}`);
  reset.hidden = !at(path);
  const usuals = given.usualColours[draft.genre ?? given.words["Scenario.genre"].usual];
  const input = make("input", { type: "color", value: at(path) ?? usuals?.[usual] });
  input.oninput = () => {
    put(path, input.value);
    reset.hidden = false;
  };
  const field = make("label", { className: "own-colour" }, input, label);
  return f.marked(make("div", { className: "cluster spread" }, field, reset), path, label);
}

/** Sides that share a colour share what replaces it. */
function sideColours() {
  /** @type {Map<string, string[]>} */
  const wearers = new Map();
  for (const { colour: worn = given.words["SideSpec.colour"].usual, name } of draft.sides) {
    wearers.set(worn, [...(wearers.get(worn) ?? []), name ?? "Side"]);
  }
  return [...wearers].map(([worn, names]) => colour(["colours", "sides", worn], names.join(", "), worn));
}

export const look = () => [
  make(
    "div",
    { className: "card stack tight" },
    f.word(["genre"], "Genre", "Scenario.genre", GENRES),
    f.hint("How the map, the emblems and the headings are drawn."),
  ),
  logo(),
  f.group(
    ["colours"],
    "Colours",
    "Each is made lighter or darker until text is legible in both themes. This page shows the result.",
    colour(["colours", "accent"], "Accent", "accent"),
    colour(["colours", "background"], "Background", "glow"),
    sideColours(),
  ),
];
