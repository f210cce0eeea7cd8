// Autosave: one request at a time, each naming the revision that it replaces.

import { announce, draft, given } from "./draft.js";

const PAUSE_MS = 350;
const RETRY_MS = 3000;
const PATIENCE_MS = 15000;
const url = document.getElementById("editor").dataset.save;
const status = document.getElementById("saved");
const overtaken = document.getElementById("overtaken");
const page = crypto.getRandomValues(new Uint32Array(3)).join("-");
let { revision } = given;
let [edits, saved, busy, timer] = [0, 0, false, 0];

async function send(to) {
  const response = await fetch(to, {
    method: "POST",
    headers: { "Content-Type": "application/json", "X-CSRFToken": document.querySelector("[name=csrfmiddlewaretoken]").value },
    body: JSON.stringify({ written: draft, revision, page }),
    signal: AbortSignal.timeout(PATIENCE_MS),
  });
  return { code: response.status, ...(await response.json()) };
}

function later(wait) {
  clearTimeout(timer);
  timer = setTimeout(save, wait);
}

async function save() {
  if (busy) return;
  busy = true;
  const sent = edits;
  const answer = await send(url).catch(() => ({ error: "The server is not answering. Trying again…" }));
  busy = false;
  if (answer.error) {
    status.textContent = `Not saved. ${answer.error}`;
    if (answer.code !== 409) return later(RETRY_MS);
    overtaken.querySelector("p").textContent = answer.error;
    return overtaken.open || overtaken.showModal();
  }
  [revision, saved] = [answer.revision, sent];
  if (saved < edits) return later(0);
  status.textContent = "Saved";
  announce("reviewed", answer);
}

document.addEventListener("draft:changed", () => {
  edits += 1;
  status.textContent = "Saving…";
  later(PAUSE_MS);
});

overtaken.addEventListener("click", async ({ target }) => {
  const wish = target.closest("button")?.value;
  if (!wish) return;
  const copy = wish === "copy" ? await send(`${url}?copy`).catch(() => ({ error: "The server is not answering. Try again." })) : {};
  if (copy.error) return void (overtaken.querySelector("p").textContent = copy.error);
  saved = edits;
  if (copy.name) location.assign(`../../${copy.name}/edit/`);
  else location.reload();
});

addEventListener("beforeunload", (event) => saved < edits && event.preventDefault());
