// The report's replay. Not a module, since a saved report carries it inline, beside theme.js.
(() => {
  const FRAME_MS = 450;
  const byId = (id) => document.getElementById(id);
  const frames = JSON.parse(byId("replay-frames").textContent);
  const slider = byId("replay-slider");
  const button = byId("replay-play");
  let shown = frames.length;
  let timer = null;

  // Frames count from 1. Each holds what changed since the one before, so going back starts from the first.
  function show(wanted) {
    const parts = new Map();
    for (const frame of frames.slice(wanted < shown ? 0 : shown, wanted)) {
      for (const [id, html] of Object.entries(frame.parts)) {
        // Only a part's newest drawing counts, and it must come after the older parts that it overlaps.
        parts.delete(id);
        parts.set(id, html);
      }
    }
    for (const [id, html] of parts) {
      const part = byId(id);
      if (part) part.outerHTML = html;
    }
    const { turn, caption } = frames[wanted - 1];
    slider.value = shown = wanted;
    slider.setAttribute("aria-valuetext", `${turn}: ${caption}`);
    byId("replay-turn").textContent = turn;
    byId("replay-caption").textContent = caption;
  }

  function play(on) {
    clearInterval(timer);
    timer = on ? setInterval(step, FRAME_MS) : null;
    button.children[0].hidden = on;
    button.children[1].hidden = !on;
  }

  function step() {
    show(shown + 1);
    if (shown === frames.length) play(false);
  }

  slider.addEventListener("input", () => {
    play(false);
    show(slider.valueAsNumber);
  });
  button.addEventListener("click", () => {
    if (!timer && shown === frames.length) show(1);
    play(!timer);
  });
  show(shown);
  byId("replay-controls").hidden = frames.length < 2;

  // The night map would drain a printer.
  const root = document.documentElement;
  let theme;
  addEventListener("beforeprint", () => {
    theme = root.dataset.theme;
    root.dataset.theme = "bright";
    for (const photo of document.images) photo.loading = "eager";
  });
  addEventListener("afterprint", () => (root.dataset.theme = theme));
  document.querySelector("[data-print]").addEventListener("click", () => print());
})();
