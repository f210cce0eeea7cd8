// A Stronghold order that needs a target: its choices, its odds, and its d20.

import { explain } from "../complaints.js";
import { addFields } from "../fields.js";
import { abandon, fill, whenFailed } from "../fragments.js";
import { arm, cardOf, write } from "./card.js";
import { unseenActions } from "./pending.js";

const byId = (id) => document.getElementById(id);
const enemy = (unit, other) => other.facts.side !== unit.facts.side && !other.facts.host;
const friend = (unit, other) => other.facts.side === unit.facts.side;
const ORDERS = {
  march: { verb: "Charge", fits: enemy, backToCard: true },
  set_contact: { verb: "Set contact", fits: enemy, backToCard: true },
  melee: { verb: "Melee", fits: enemy, rolls: true, adds: { needs_contact: true } },
  shoot: { verb: "Shoot", fits: enemy, rolls: true },
  stand_and_fire: { verb: "Stand and fire", fits: (unit, other) => other.key === unit.facts.charger, rolls: true },
  cast: { verb: "Cast", fits: (unit, other) => friend(unit, other) || enemy(unit, other), untargeted: true },
  heal: { verb: "Heal", fits: friend, adds: { action: "cast", heal: true, spell: "Cure Light Wounds" } },
  join: { verb: "Join", fits: (unit, other) => friend(unit, other) && !other.facts.hero },
};
let aiming = null;

function targets(unit, order) {
  const cards = [...document.querySelectorAll(".battle-card")].map((element) => JSON.parse(element.dataset.card));
  const fitting = cards.filter((other) => other.in_play && order.fits(unit, other));
  return fitting.sort((a, b) => friend(unit, a) - friend(unit, b));
}

function chip(value, words, checked) {
  const label = Object.assign(document.createElement("label"), { className: "chip" });
  label.append(Object.assign(document.createElement("input"), { type: "radio", name: "target", value, checked }), words);
  return label;
}

export function aim(key, kind, at) {
  const [unit, order, form] = [cardOf(key), ORDERS[kind], byId("sh-choices")];
  aiming = { key, kind };
  form.reset();
  const fitting = targets(unit, order);
  const chips = fitting.map((other) => chip(other.key, other.label, fitting.length === 1 || other.key === at));
  byId("sh-targets").replaceChildren(...chips, ...(order.untargeted ? [chip("", "No target", false)] : []));
  if (!byId("sh-targets").children.length) byId("sh-targets").append("No unit here can be its target.");
  for (const part of form.querySelectorAll("[data-with]")) {
    part.hidden = part.disabled = !part.dataset.with.split(" ").includes(kind);
  }
  if (!unit.facts.moving_casts) byId("sh-moving").hidden = byId("sh-moving").disabled = true;
  if (byId("sh-eligible")) {
    write(byId("sh-eligible"), kind === "cast" ? "Models under it" : "Models that count");
    form.elements.eligible.placeholder = kind === "cast" ? "1" : "As its card";
  }
  write(byId("sh-aim-title"), `${unit.label}: ${order.verb.toLowerCase()}`);
  write(byId("sh-die"), kind === "stand_and_fire" ? "The d20 for morale; the volley’s comes next" : "The d20");
  byId("sh-odds").replaceChildren();
  pickArc();
  pickContact();
  refresh();
  byId("card").close();
  if (!byId("sh-aim").open) byId("sh-aim").showModal();
}

// The charge that made the contact may be confirmed only after the melee's dialog has opened.
function pickContact() {
  const touching = aiming.kind === "melee" && cardOf(aiming.key)?.facts.contacts[0]?.key;
  const option = touching && byId("sh-targets").querySelector(`[value="${CSS.escape(touching)}"]`);
  if (!option || chosen().target) return;
  option.checked = true;
  pickArc();
}

function pickArc() {
  const { elements } = byId("sh-choices");
  const contacts = cardOf(chosen().target ?? "")?.facts.contacts ?? [];
  const { host } = cardOf(aiming.key).facts;
  elements.arc.value = contacts.find(({ key, label }) => key === aiming.key || label === host)?.arc ?? "front";
}

function chosen() {
  const form = byId("sh-choices");
  const action = addFields({ action: aiming.kind, unit: aiming.key, ...ORDERS[aiming.kind].adds }, form);
  const terms = [...form.querySelectorAll("[data-term]:enabled")].filter((term) => (term.type === "checkbox" ? term.checked : Number(term.value)));
  if (terms.length) action.modifiers = terms.map((term) => ({ name: term.dataset.term, value: Number(term.value) }));
  return action;
}

// The d20 that is likely to follow the first. A closed card does not say whether it has replied.
function dieAhead(unit, { action, target: key }) {
  const target = cardOf(key ?? "");
  if (!target) return null;
  if (action === "stand_and_fire") return { on: unit.facts.stands_on, roll: "d20", why: `${unit.label} shoots ${target.label}` };
  const spent = unseenActions().some((sent) => (sent.action === "melee" ? sent.target === key && !cardOf(sent.unit)?.facts.host : sent.action === "stand_and_fire" && sent.unit === key));
  const replies = action === "melee" && target.facts.open && !target.facts.replied && !unit.facts.host && !spent;
  return replies ? { roll: "d20", why: `${target.label} replies to ${unit.label}` } : null;
}

// A charge that is still in the outbox counts, and so does that of a joined hero's unit.
function touches(unit, target) {
  const ours = (key) => key === unit.key || (unit.facts.host && cardOf(key ?? "")?.label === unit.facts.host);
  const joins = (sent) => (ours(sent.unit) && sent.target === target.key) || (sent.unit === target.key && ours(sent.target));
  const closing = unseenActions().some((sent) => ["march", "set_contact"].includes(sent.action) && sent.on !== false && joins(sent));
  return closing || unit.facts.contacts.some(({ key }) => key === target.key);
}

function refresh() {
  const [unit, order, action] = [cardOf(aiming.key), ORDERS[aiming.kind], chosen()];
  if (!unit) return byId("sh-aim").close();
  const rolls = Boolean(order.rolls || action.damage);
  const ready = Boolean(action.target || (order.untargeted && !rolls));
  const label = `${unit.label}: ${order.verb.toLowerCase()}`;
  const ahead = dieAhead(unit, action);
  byId("sh-roll").hidden = !rolls;
  for (const button of byId("sh-roll").querySelectorAll("button")) {
    arm(button, { ...action, dice: button.value ? [Number(button.value)] : [], roll_rest: !button.value }, label);
    button.dataset.ahead = ahead ? JSON.stringify(ahead) : "";
    button.disabled = !ready;
  }
  const go = Object.assign(byId("sh-go"), { hidden: rolls, disabled: !ready });
  write(go, aiming.kind === "heal" ? `Heal up to ${unit.facts.heals}` : order.verb);
  arm(go, action, label);
  go.dataset.show = order.backToCard ? unit.key : "";
  const target = cardOf(action.target ?? "");
  byId("sh-charge").hidden = aiming.kind !== "melee" || !target || touches(unit, target);
  byId("sh-stand").hidden = aiming.kind !== "melee" || target?.facts.charger !== unit.key;
  write(byId("sh-stand"), `First, ${target?.label} may stand and fire`);
  showOdds(rolls && ready && action);
}

function showOdds(action) {
  const [{ odds }, place] = [byId("sh-aim").dataset, byId("sh-odds")];
  if (action && odds) return fill(place, `${odds}?${new URLSearchParams({ order: JSON.stringify({ id: "odds", ...action }) })}`);
  abandon(place);
  place.textContent = action ? "The odds would give away the enemy’s card. You see the whole sum after the roll." : "";
}

whenFailed("#sh-odds", (_, refusal) => {
  byId("sh-odds").textContent = refusal ? explain(refusal, byId("sh-aim")).sentence : "The odds are out of reach. You can still roll.";
});
document.addEventListener("input", ({ target }) => {
  if (!target.closest("#sh-choices")) return;
  if (target.name === "target") pickArc();
  refresh();
});
document.addEventListener("submit", (event) => event.target.closest("#sh-aim") && event.preventDefault());
document.addEventListener("click", ({ target }) => target.closest("#sh-stand") && aim(chosen().target, "stand_and_fire"));
document.addEventListener("click", ({ target }) => target.closest("#sh-charge") && aim(aiming.key, "march", chosen().target));
document.addEventListener("live:updated", () => {
  if (!byId("sh-aim")?.open) return;
  // A push that redraws the dialogs empties the list of targets.
  if (!byId("sh-targets").hasChildNodes() && cardOf(aiming.key)) return aim(aiming.key, aiming.kind);
  pickContact();
  refresh();
});
