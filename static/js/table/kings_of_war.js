// The nerve test in a card's dialog. The server judges the dice; this only says what to hope for.

import { tap } from "../taps.js";
import { arm, write } from "./card.js";

const byId = (id) => document.getElementById(id);
// Double 1 always holds, and double 6 wavers whatever can waver.
const LEAST = 3;
const MOST = 12;

let card;
let firstDie = 0;

function needs({ kind, damage, facts: { waver, rout, inspired } }) {
  if (rout === null) return "No nerve value: tap the outcome you rolled.";
  const [wavers, routs] = kind === "unit" ? ["wavers", "routs"] : ["crumbles", "falls"];
  const routsOn = Math.max(LEAST, rout - damage);
  const waversOn = waver === null ? Infinity : Math.min(MOST, Math.max(LEAST, waver - damage));
  const clauses = [];
  if (waversOn < routsOn) clauses.push(`${wavers} on ${waversOn}`);
  if (routsOn <= MOST) clauses.push(`${routs} on ${routsOn}`);
  let text = clauses.join(", ") || "holds on any roll";
  if (inspired && routsOn <= MOST) text += " (inspired: re-roll a rout)";
  return text[0].toUpperCase() + text.slice(1);
}

function showDice() {
  write(byId("nerve-prompt"), firstDie ? `${firstDie} and…? Tap the second die.` : "Or tap both dice.");
}

document.addEventListener("card:shown", ({ detail }) => {
  if (!byId("nerve")) return;
  card = detail.card;
  if (detail.opened) firstDie = 0;
  const { waver, rout, reasons } = card.facts;
  write(byId("nerve-needs"), needs(card));
  byId("nerve-dice").hidden = !card.in_play || rout === null;
  arm(byId("nerve-roll"), { action: "nerve", target: card.key }, `Nerve of ${card.label}`);
  showDice();

  // A passed test does not mend a wall, so Standing is only ever a correction for one that is crumbling.
  const mend = `${card.label} stays crumbling when it passes a test: tap the dice for that. Is it sound after all?`;
  byId("nerve").querySelector('[data-status="standing"]').dataset.confirm = card.status === "crumbling" ? mend : "";

  byId("nerve-why").hidden = !card.in_play || !reasons.length;
  write(byId("nerve-now"), rout === null ? "What counts for its nerve" : `Why nerve is ${waver ?? "-"}/${rout}`);
  const item = (textContent) => Object.assign(document.createElement("li"), { textContent });
  byId("nerve-reasons").replaceChildren(...reasons.map(item));
});

document.addEventListener("click", ({ target }) => {
  const face = Number(target.closest("#nerve-dice .faces button")?.value);
  if (!face) return;
  if (firstDie) {
    byId("card").close();
    tap({ action: "nerve", target: card.key, dice: [firstDie, face] }, { label: `Nerve of ${card.label}` });
  }
  firstDie = firstDie ? 0 : face;
  showDice();
});
