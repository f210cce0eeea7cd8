// Asks the server whether it can still save, and tells the GM if it cannot.

const EVERY_MS = 3000;
const PATIENCE_MS = 8000;
const notice = document.getElementById("saving");

function show(warnings) {
  const words = notice.querySelector("strong");
  const text = warnings.join("\n");
  notice.hidden = !text;
  if (words.textContent !== text) words.textContent = text;
}

async function ask() {
  const asking = new AbortController();
  const timer = setTimeout(() => asking.abort(), PATIENCE_MS);
  try {
    const answer = await fetch(notice.dataset.url, { signal: asking.signal });
    if (answer.ok) show((await answer.json()).warnings);
    else if (answer.status >= 500) show(["The server is in trouble, and may not be saving taps."]);
  } catch {
    // The connection's own light tells of a server that is out of reach.
  }
  clearTimeout(timer);
  setTimeout(ask, EVERY_MS);
}

setTimeout(ask, EVERY_MS);
