// Writes each <time data-at="SECONDS"> in this device's own zone, which the server cannot know.
function write() {
  for (const time of document.querySelectorAll("time[data-at]")) {
    const at = new Date(time.dataset.at * 1000);
    time.dateTime = at.toISOString();
    time.textContent = `${at.toLocaleTimeString([], { hour: "2-digit", minute: "2-digit" })} ·`;
  }
}

document.addEventListener("live:updated", write);
write();
