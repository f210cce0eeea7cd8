// A Battle Card and its orders, in a card's dialog.

import { make } from "../dom.js";
import { aim } from "./aim.js";
import { arm, write } from "./card.js";
import "./house-rules.js";

const byId = (id) => document.getElementById(id);
const count = (number, thing) => `${number} ${thing}${number === 1 ? "" : "s"}`;
let showing = null;

function state({ in_play, facts }) {
  const models = `${facts.left} of ${count(facts.models, "model")}`;
  if (!facts.open || !in_play) return models;
  const spent = [facts.fought && "melee started", facts.replied && "no reply left"];
  const left = [`${count(facts.actions, "action")} left`, facts.shoots && count(facts.volleys, "volley")];
  return [models, ...left, ...spent].filter(Boolean).join(" · ");
}

function figure([name, value]) {
  const pair = make("div");
  pair.append(make("dt", { textContent: name }), make("dd", { textContent: value }));
  return pair;
}

// An order that the rules forbid just now stays on offer: the refusal says why, and the GM may force it.
function fillOrders({ key, label, in_play, facts }) {
  const able = Boolean(facts.open && in_play);
  const only = { shoot: facts.shoots, stand_and_fire: facts.charger, cast: facts.heals, heal: facts.heals, join: facts.hero && !facts.host };
  for (const button of byId("card").querySelectorAll("[data-order]")) {
    button.hidden = !able || (button.dataset.order in only && !only[button.dataset.order]);
  }
  byId("sh-orders").hidden = !able;
  arm(byId("sh-march"), { action: "march", unit: key }, `${label} moves`);
  arm(byId("sh-leave"), { action: "join", unit: key }, `${label} leaves ${facts.host}`);
  byId("sh-leave").hidden = !facts.host;
  byId("sh-prepare").hidden = !byId("sh-plan")?.querySelector(`[name="caster"] [value="${CSS.escape(key)}"]`);
  byId("sh-facings").hidden = Boolean(facts.host);
  for (const button of byId("sh-facings").querySelectorAll("button")) {
    button.setAttribute("aria-pressed", button.value === facts.facing);
    arm(button, { action: "face", unit: key, facing: button.value }, `${label} faces ${button.value}`);
  }
}

function fillCorrections({ key, label, facts }) {
  const parting = (facts.contacts ?? []).map((enemy) => {
    const button = make("button", { className: "button", textContent: `Clear of ${enemy.label}` });
    arm(button, { action: "set_contact", unit: key, target: enemy.key, on: false }, `${label} is clear of ${enemy.label}`);
    return button;
  });
  byId("sh-parting").replaceChildren(...parting);
  if (byId("sh-models")) arm(byId("sh-models"), { action: "set_models", unit: key }, `Models left to ${label}`);
}

document.addEventListener("card:shown", ({ detail: { card, opened } }) => {
  const ours = Boolean(byId("sh-card"));
  const closed = ours && card.kind === "unit" && !card.facts.open;
  byId("card").classList.toggle("closed", closed);
  if (!ours) return;
  showing = card;
  if (card.kind === "unit") write(byId("sh-state"), state(card));
  write(byId("sh-notes"), closed ? "An enemy’s Battle Card is hidden from you." : (card.fields?.notes ?? ""));
  byId("sh-figures").replaceChildren(...(card.facts.figures ?? []).map(figure));
  if (opened) byId("sh-corrections").open = card.kind !== "unit" || !card.in_play;
  fillOrders(card);
  fillCorrections(card);
});

document.addEventListener("click", ({ target }) => {
  const kind = target.closest("#card [data-order]")?.dataset.order;
  if (kind) aim(showing.key, kind);
  if (!target.closest("#sh-prepare")) return;
  const { side, caster } = byId("sh-plan-form").elements;
  [side.value, caster.value] = [showing.facts.side, showing.key];
});
