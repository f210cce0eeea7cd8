// What has been tapped, but that the screen does not show yet.

import { revision } from "../live.js";
import { taps } from "../outbox.js";

// The total that each tap should bring its target to.
const totals = new Map();

const unseen = (tap) => tap.state === "queued" || (tap.state === "accepted" && tap.answer.entry > revision());

export const unseenActions = () => taps().filter(unseen).map((tap) => tap.action);

export function damageOf(card) {
  const all = taps();
  const onItsWay = all.find((tap) => tap.state === "queued");
  const blows = all.filter((tap) => unseen(tap) && tap.action.action === "damage" && tap.action.target === card.key);
  // A push can outrun the answer to the tap that caused it, and that tap must not show twice.
  const landed = onItsWay && totals.get(onItsWay.key) === card.damage ? blows.indexOf(onItsWay) : -1;
  return blows.slice(landed + 1).reduce((damage, tap) => {
    const total = Math.max(0, damage + tap.action.amount);
    if (!totals.has(tap.key)) totals.set(tap.key, total);
    return total;
  }, card.damage);
}

function mark() {
  const targets = new Set(taps().map((tap) => tap.action.target));
  for (const element of document.querySelectorAll("[data-card]")) {
    const card = targets.has(element.dataset.key) && JSON.parse(element.dataset.card);
    const more = card ? damageOf(card) - card.damage : 0;
    if (more) element.dataset.pendingDamage = more > 0 ? `+${more}` : `−${-more}`;
    else delete element.dataset.pendingDamage;
  }
}

document.addEventListener("outbox:changed", mark);
document.addEventListener("live:updated", mark);
mark();
