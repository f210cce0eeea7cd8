import "./paper.js";

// The browser's own Print counts too. It never says whether paper came out.
const printed = document.getElementById("printed");
if (printed) addEventListener("beforeprint", () => navigator.sendBeacon(printed.action, new FormData(printed)));
