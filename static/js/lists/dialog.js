// Brings in an army list: read, corrected, checked, then sent as one tap. See templates/lists/dialog.html.

import { explain } from "../complaints.js";
import { get, post } from "../requests.js";
import { showLeftOut } from "./left-out.js";
import { Line } from "./line.js";

const CHECK_AFTER_MS = 500;
const dialog = document.getElementById("lister");
const part = (name) => document.getElementById(`list-${name}`);
const figure = (number) => number.toLocaleString("en-GB");
const units = (count) => `${count} unit${count === 1 ? "" : "s"}`;

// One for each button that has opened the dialog, kept until its tap is accepted.
const drafts = new Map();
let draft, checkSoon;

// A page that has no seat has no outbox either, and posts its list to `data-send`.
const seated = dialog.dataset.send ? null : Promise.all([import("../outbox.js"), import("../taps.js")]);

async function whenSure(question, then) {
  if (seated) (await seated)[1].whenSure(question, then);
  else if (window.confirm(question)) then();
}

const counted = (of = draft) => of.lines.filter((line) => line.counts);

function say(element, words, holder = element) {
  if (element.textContent !== (words || "")) element.textContent = words || "";
  holder.hidden = !words;
}

const complain = (sentence) => say(part("trouble").lastElementChild, sentence, part("trouble"));

// One request at a time, so that a second press sends nothing twice.
async function attempt(work) {
  const mine = draft;
  if (mine.busy) return;
  mine.busy = true;
  complain("");
  sum();
  try {
    await work(mine);
  } catch (fault) {
    if (mine === draft) complain(fault.message);
  }
  mine.busy = false;
  sum();
}

function open(button) {
  const { list: key, name, count, points, limit } = button.dataset;
  if (!drafts.has(key)) drafts.set(key, { key, text: "", lines: [], replace: "replace" in button.dataset });
  draft = Object.assign(drafts.get(key), { name, had: Number(count ?? 0), spent: Number(points ?? 0), limit: Number(limit ?? 0) });
  document.getElementById("lister-title").textContent = `A list for ${name}`;
  complain("");
  draw();
  dialog.showModal();
}

function draw() {
  const { list } = draft;
  part("source").hidden = Boolean(list);
  part("preview").hidden = !list;
  part("text").value = draft.text;
  part("lines").replaceChildren(...draft.lines.map((line) => line.row));
  sum();
  if (!list) return void stockShelf();
  part("format").textContent = list.format_name;
  showLeftOut(part("left-out"), list.left_out, (spare) => {
    addLine(spare);
    changed();
  });
  part("doubts").replaceChildren(...list.doubts.map((textContent) => Object.assign(document.createElement("li"), { textContent })));
  part("replace").checked = draft.replace;
  say(part("replace").nextElementSibling, draft.had && `Replace its ${units(draft.had)}`, part("replace").parentElement);
  part("keep").checked = Boolean(draft.keep);
  part("name").value = draft.saveAs;
}

function sum() {
  const lines = counted();
  const add = (what) => lines.reduce((total, line) => total + line[what], 0);
  const points = add("points");
  const stated = draft.list?.stated_total ?? points;
  const kept = draft.replace ? 0 : draft.spent;
  const over = draft.limit ? points + kept - draft.limit : 0;
  const marked = lines.filter((line) => line.marked).length;
  say(part("total"), `${units(add("count"))} · ${figure(points)} points`);
  say(part("stated"), stated !== points && `The list says ${figure(stated)}`);
  const missed = `The units add up to ${figure(points)} points, but the list says ${figure(stated)}. Look for a line that was left out or misread.`;
  say(part("mismatch").lastElementChild, stated !== points && missed, part("mismatch"));
  say(part("over"), over > 0 && `${figure(over)} over the ${figure(draft.limit)} limit${kept ? ", with its present units" : ""}`);
  say(part("next").lastElementChild, marked && `${marked} to check`, part("next"));
  part("usual").hidden = !part("lines").querySelector("[placeholder]:placeholder-shown");
  part("name").hidden = !draft.keep;
  const waiting = Boolean(draft.busy || draft.sent);
  part("confirm").lastChild.textContent = waiting ? "Sending…" : "Confirm";
  part("confirm").setAttribute("aria-disabled", waiting || !lines.length);
  part("read").setAttribute("aria-disabled", waiting);
  // What is typed after confirming would be in no tap.
  part("lines").parentElement.inert = waiting;
}

async function stockShelf() {
  if (!dialog.dataset.saved) return;
  try {
    part("shelf").innerHTML = await get(dialog.dataset.saved);
  } catch (fault) {
    part("shelf").replaceChildren(Object.assign(document.createElement("li"), { textContent: fault.message }));
  }
}

function changed() {
  const mine = draft;
  sum();
  clearTimeout(checkSoon);
  // If this fails, confirming checks again, and says why.
  checkSoon = setTimeout(() => check(mine).catch(() => {}), CHECK_AFTER_MS);
}

async function check(mine) {
  const lines = counted(mine);
  const written = () => JSON.stringify({ units: counted(mine).map((line) => line.unit) });
  const sent = written();
  const { verdicts } = await post(dialog.dataset.check, JSON.parse(sent));
  if (sent === written()) lines.forEach((line, at) => line.judge(verdicts[at]));
  sum();
  return verdicts;
}

function load(fetchList) {
  return attempt(async (mine) => {
    const list = await fetchList();
    const saveAs = (list.name || mine.name).slice(0, 120);
    Object.assign(mine, { list, saveAs, lines: list.lines.map((line) => new Line(line, changed)) });
    if (mine !== draft) return;
    draw();
    part("lines").parentElement.scrollTop = 0;
    part("confirm").focus();
  });
}

function read(blob, type) {
  return load(() => {
    if (blob.size > Number(dialog.dataset.mostBytes)) throw new Error(dialog.dataset.tooLarge);
    return post(dialog.dataset.read, new Blob([blob], { type }));
  });
}

async function confirm(mine) {
  clearTimeout(checkSoon);
  const verdicts = await check(mine);
  if (verdicts.some((verdict) => verdict.fault)) throw new Error("Correct or drop the lines in red, then confirm.");
  const clean = verdicts.flatMap((verdict) => verdict.units ?? [verdict.unit]);
  if (mine.keep) await post(dialog.dataset.save, { name: mine.saveAs.trim() || mine.name, units: clean });
  if (!seated) {
    await post(dialog.dataset.send, { units: clean });
    drafts.delete(mine.key);
    dialog.close();
    return void document.dispatchEvent(new Event("list:sent"));
  }
  const [{ forget, taps }, { tap }] = await seated;
  // An earlier refusal could otherwise still be forced, and bring the list in twice.
  for (const old of taps()) if (old.list === mine.key && old.state === "refused") forget(old);
  mine.sent = true;
  const action = { ...JSON.parse(mine.key), units: clean, ...(mine.had ? { replace: mine.replace } : {}) };
  tap(action, { label: `The list for ${mine.name}`, list: mine.key });
}

document.addEventListener("outbox:accepted", ({ detail }) => {
  if (drafts.delete(detail.list) && draft.key === detail.list) dialog.close();
});

document.addEventListener("outbox:refused", ({ detail }) => {
  if (!drafts.has(detail.list)) return;
  drafts.get(detail.list).sent = false;
  if (draft.key === detail.list) complain(explain(detail.answer, null).sentence);
  sum();
});

document.addEventListener("click", async ({ target }) => {
  const button = target.closest("[data-list], [data-save-army]");
  if (button?.dataset.list) open(button);
  else if (button) button.textContent = await post(button.dataset.saveArmy, {}).then(() => "Saved", (fault) => fault.message);
});

part("shelf").addEventListener("click", ({ target }) => {
  const { use, delete: url, name } = target.closest("button")?.dataset ?? {};
  if (use) load(() => get(use));
  if (url) whenSure(`Delete the saved army ${name}?`, () => attempt(() => post(url, {}).then(stockShelf)));
});

part("file").addEventListener("change", async ({ target }) => {
  if (target.files.length) await read(target.files[0], "application/octet-stream");
  // So that the same file, put right, can be chosen again.
  target.value = "";
});

part("text").addEventListener("input", ({ target }) => (draft.text = target.value));
part("name").addEventListener("input", ({ target }) => (draft.saveAs = target.value));
part("read").addEventListener("click", () => read(new Blob([draft.text]), "text/plain"));
for (const choice of ["replace", "keep"]) {
  part(choice).addEventListener("change", ({ target }) => {
    draft[choice] = target.checked;
    sum();
  });
}

function addLine(about) {
  const line = new Line(about, changed);
  draft.lines.push(line);
  part("lines").append(line.row);
  return line;
}

part("add").addEventListener("click", () => addLine({ unit: { count: 1 } }).part("[name=name]").focus());

part("again").addEventListener("click", () =>
  whenSure("Leave this list, and any corrections to it?", () => {
    Object.assign(draft, { list: null, lines: [] });
    complain("");
    draw();
  }),
);

part("next").addEventListener("click", () => {
  const from = draft.lines.indexOf(draft.shown) + 1;
  draft.shown = [...draft.lines.slice(from), ...draft.lines].find((line) => line.marked);
  draft.shown.show();
});

part("confirm").addEventListener("click", async () => {
  if (draft.sent || !counted().length) return;
  await attempt(confirm);
  if (!draft.sent) counted().find((line) => line.fault)?.show();
});

addEventListener("beforeunload", (event) => {
  if ([...drafts.values()].some((each) => each.list && !each.sent)) event.preventDefault();
});
