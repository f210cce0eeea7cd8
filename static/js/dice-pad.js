// The dice pad. It knows no rules: it collects as many faces as it is asked for.

const pad = document.getElementById("dice-pad");
const part = (name) => document.getElementById(`dice-${name}`);
let roll = null;

// Calls `done({dice, roll_rest})`, unless it is cancelled. `dice` are the faces that were given already.
export function collect({ title, why = "", sides = 6, dice = [], more }, done) {
  roll = { why, dice: [...dice], wanted: dice.length + more, done };
  part("title").textContent = title;
  part("faces").hidden = sides !== 6;
  part("numbers").hidden = sides === 6;
  part("numbers").replaceChildren(...Array.from({ length: sides === 6 ? 0 : sides }, (_, n) => numbered(n + 1)));
  prompt();
  if (!pad.open) pad.showModal();
}

export const isRolling = () => pad.open;

function numbered(face) {
  const button = Object.assign(document.createElement("button"), { className: "button", textContent: face });
  button.dataset.face = face;
  return button;
}

function prompt() {
  const left = roll.wanted - roll.dice.length;
  const asked = roll.why ? `Roll for ${roll.why}.` : `Tap ${left === 1 ? "the die" : `${left} dice`} as rolled.`;
  part("prompt").textContent = roll.dice.length ? `So far: ${roll.dice.slice(-12).join(", ")}. ${asked}` : asked;
}

function finish(extra) {
  pad.close();
  roll.done({ dice: roll.dice, ...extra });
}

function take(face) {
  roll.dice.push(face);
  if (roll.dice.length < roll.wanted) prompt();
  else finish({});
}

pad.addEventListener("click", ({ target }) => {
  const face = target.closest("[data-face]");
  if (face) take(Number(face.dataset.face));
  else if (target.closest("#dice-auto")) finish({ roll_rest: true });
});

pad.addEventListener("keydown", ({ key }) => {
  if (!part("faces").hidden && /^[1-6]$/.test(key)) take(Number(key));
});
