// “Can I attack that?” It changes nothing, so it goes straight to the server and not through the outbox.

import { find, findAll, make, on } from "../dom.js";
import { abandon, fill, whenFailed } from "../fragments.js";

/** @typedef {{ key: string, kind: string, label: string, in_play: boolean }} Card */

/** @type {Card} */
let shown;
const answer = () => find("#attack-answer", HTMLElement);
const menus = () => findAll("#attack select", HTMLSelectElement);

/**
 * @param {string} words
 * @param {...Node} more
 */
const say = (words, ...more) => answer().replaceChildren(make("p", { className: "needs" }, words), ...more);

function ask() {
  const [attacker = "", target = ""] = menus().map((menu) => menu.value);
  abandon(answer());
  if (!attacker || !target) return say("Pick an attacker and a target.");
  say("Asking…");
  fill(
    answer(),
    `${find("#attack-plan", HTMLElement).dataset.url}?${new URLSearchParams({ attacker, target })}`,
  );
}

/**
 * @param {HTMLSelectElement} menu
 * @param {(card: Card) => boolean} wanted
 * @param {string} chosen
 */
function offer(menu, wanted, chosen) {
  const groups = new Map();
  for (const element of findAll("[data-card]", HTMLElement)) {
    const card = JSON.parse(element.dataset.card ?? "");
    if (!card.in_play || !wanted(card)) continue;
    const label = element.closest(".army")?.querySelector("h2, h3")?.textContent.trim() ?? "The wall";
    if (!groups.has(label)) groups.set(label, make("optgroup", { label }));
    groups.get(label).append(new Option(card.label, card.key, false, card.key === chosen));
  }
  menu.replaceChildren(new Option("Choose…", ""), ...groups.values());
  menu.value = chosen;
}

on("click", "#card-attack", () => {
  if (!document.getElementById("attack")) {
    document.body.append(find("#attack-plan template", HTMLTemplateElement).content.cloneNode(true));
  }
  const [attackers, targets] = menus();
  const attacks = shown.kind === "unit";
  offer(attackers, ({ kind }) => kind === "unit", attacks ? shown.key : "");
  offer(targets, () => true, attacks ? "" : shown.key);
  find("#card", HTMLDialogElement).close();
  find("#attack", HTMLDialogElement).showModal();
  ask();
});
on("change", "#attack", ask);
whenFailed("#attack", (error, refusal) => {
  if (refusal) return say(error.message);
  const again = make("button", { className: "button", onclick: ask }, "Ask again");
  say(error.status ? error.message : "No connection, and this question needs the server.", again);
});
document.addEventListener("card:shown", (event) => {
  shown = /** @type {CustomEvent} */ (event).detail.card;
});
