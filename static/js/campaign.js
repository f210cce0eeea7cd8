// The running total under a choice's ticks, and the open tab kept in sight on a phone.

function tally() {
  for (const form of document.querySelectorAll("form[data-tally]")) {
    const { fewest, most, budget = Infinity } = form.dataset;
    const ticked = [...form.querySelectorAll(":checked")];
    const cost = ticked.reduce((sum, box) => sum + Number(box.dataset.cost), 0);
    const output = form.querySelector("output");
    const worth = "costed" in output.dataset ? `, worth ${cost}` : "";
    const text = `${ticked.length} picked${worth}${cost > budget ? `: ${cost - budget} too much` : ""}`;
    if (output.textContent !== text) output.textContent = text;
    const tooMuch = ticked.length > most || cost > budget;
    output.classList.toggle("too-much", tooMuch);
    for (const button of form.querySelectorAll("button")) button.disabled = tooMuch || ticked.length < fewest;
  }
}

document.addEventListener("change", tally);
document.addEventListener("live:updated", tally);
tally();
document.querySelector(".campaign-tabs [aria-current]")?.scrollIntoView({ block: "nearest", inline: "center" });
