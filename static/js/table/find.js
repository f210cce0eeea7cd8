// Narrows the units to those whose name, army or place has every word typed.

const field = document.getElementById("find");

function narrow(typing) {
  const words = field.value.toLowerCase().split(/\s+/).filter(Boolean);
  for (const army of document.querySelectorAll(".army")) {
    for (const unit of army.querySelectorAll(".unit")) {
      const text = `${army.getAttribute("aria-label")} ${unit.querySelector(".unit-face").textContent}`.toLowerCase();
      unit.hidden = !words.every((word) => text.includes(word));
    }
    for (const group of [army, ...army.querySelectorAll("details")]) {
      group.hidden = words.length > 0 && !group.querySelector(".unit:not([hidden])");
    }
    if (typing && words.length) army.querySelector("details").open = true;
  }
  const found = !words.length || document.querySelector(".army:not([hidden])");
  document.getElementById("none-found").hidden = Boolean(found);
}

field.addEventListener("input", () => narrow(true));
document.addEventListener("live:updated", () => narrow(false));
