// <time data-ago="SECONDS"> reads "2 min ago", by the server's clock.

import { serverNow } from "./live.js";

function ago(seconds) {
  const minutes = Math.floor(seconds / 60);
  if (minutes < 1) return "just now";
  if (minutes < 120) return `${minutes} min ago`;
  const hours = Math.floor(minutes / 60);
  return hours < 48 ? `${hours} hours ago` : `${Math.floor(hours / 24)} days ago`;
}

function show() {
  for (const time of document.querySelectorAll("time[data-ago]")) {
    const words = ago(serverNow() - time.dataset.ago);
    if (time.textContent !== words) time.textContent = words;
  }
}

document.addEventListener("live:updated", show);
setInterval(show, 5000);
show();
