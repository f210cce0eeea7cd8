// The running total under a choice's ticks, and the open tab kept in sight on a phone.

function tally() {
  for (const form of document.querySelectorAll("form[data-tally]")) {
    const ticked = [...form.querySelectorAll(":checked")];
    const cost = ticked.reduce((sum, box) => sum + Number(box.dataset.cost), 0);
    const output = form.querySelector("output");
    const text = `${ticked.length} picked${"costed" in output.dataset ? `, worth ${cost}` : ""}`;
    if (output.textContent !== text) output.textContent = text;
  }
}

document.addEventListener("change", tally);
document.addEventListener("live:updated", tally);
tally();
document.querySelector(".campaign-tabs [aria-current]").scrollIntoView({ block: "nearest", inline: "center" });
