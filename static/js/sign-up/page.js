// Every page of sign-up: it keeps up with the server, and tells deadlines by this device's clock.

import { findAll } from "../dom.js";
import "./details.js";
import "./follow.js";

function dress() {
  for (const words of findAll("span[data-moment]", HTMLElement)) {
    const moment = new Date(Number(words.dataset.moment) * 1000);
    words.textContent = moment.toLocaleString("en-GB", { dateStyle: "full", timeStyle: "short" });
  }
  document.body.toggleAttribute("data-seated", Boolean(document.getElementById("seat")));
}

dress();
document.addEventListener("followed", dress);
