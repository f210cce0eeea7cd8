// The sound of an announcement, and its switch.

import { recall, remember } from "../memory.js";

const NOTES_HZ = [587, 880];
const wanted = () => recall("sound") === true;
let audio;

// A browser lets sound start only from a touch or a key, so each one keeps it ready.
function wake() {
  if (!wanted()) return null;
  audio ??= new AudioContext();
  return audio.resume();
}

export function chime() {
  // Notes given to a suspended context would play at the next touch, long after the news.
  if (!wanted() || audio?.state !== "running") return;
  for (const [index, frequency] of NOTES_HZ.entries()) {
    const at = audio.currentTime + index * 0.22;
    const note = new OscillatorNode(audio, { type: "triangle", frequency });
    const volume = new GainNode(audio);
    volume.gain.setValueAtTime(0.5, at).exponentialRampToValueAtTime(0.001, at + 1);
    note.connect(volume).connect(audio.destination);
    note.start(at);
    note.stop(at + 1);
  }
}

const show = () => document.getElementById("sound").setAttribute("aria-checked", wanted());

document.addEventListener("click", ({ target }) => {
  const switched = target.closest("#sound");
  if (switched) remember("sound", !wanted());
  show();
  wake()?.then(() => switched && chime());
});
document.addEventListener("keydown", wake);
document.addEventListener("live:updated", show);
show();
