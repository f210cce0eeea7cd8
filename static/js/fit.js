// Sets a box's words smaller until all of them are inside it, so that no name need be cut.
// The box has data-fit and a limit to its height, and its styles multiply a font's size by --fit.

import { findAll } from "./dom.js";

const SMALLEST = 0.3;
const STEP = 0.93;

/** @param {HTMLElement} box */
export function fit(box) {
  box.style.removeProperty("--fit");
  for (let scale = STEP; scale > SMALLEST && box.scrollHeight > box.clientHeight + 1; scale *= STEP)
    box.style.setProperty("--fit", scale.toFixed(2));
}

const fitAll = () => findAll("[data-fit]", HTMLElement).forEach(fit);

// A frame later, since fitting changes the sizes that are being observed.
const sizes = new ResizeObserver(() => requestAnimationFrame(fitAll));
for (const each of findAll("[data-fit], [data-fit] > *", Element)) sizes.observe(each);
document.addEventListener("live:updated", fitAll);
document.fonts.addEventListener("loadingdone", fitAll);
fitAll();
