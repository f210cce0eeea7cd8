// The journal's times, by the reader's clock: a hosted server may be in another time zone.

for (const time of document.querySelectorAll("time[data-at]")) {
  const at = new Date(time.dataset.at * 1000);
  time.dateTime = at.toISOString();
  time.title = at.toLocaleString();
  time.textContent = at.toLocaleTimeString([], { hour: "2-digit", minute: "2-digit" });
}
