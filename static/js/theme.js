// Remembers the night or bright-hall variant. Loaded before the first paint, so the page never flashes.
(() => {
  const root = document.documentElement;
  const KEY = "megabattle-theme";

  try {
    root.dataset.theme = localStorage.getItem(KEY) === "bright" ? "bright" : "night";
  } catch {
    root.dataset.theme = "night";
  }

  document.addEventListener("click", (event) => {
    if (!event.target.closest("[data-theme-switch]")) return;
    root.dataset.theme = root.dataset.theme === "bright" ? "night" : "bright";
    try {
      localStorage.setItem(KEY, root.dataset.theme);
    } catch {
      // Storage is blocked: the choice lasts until the page is reloaded.
    }
  });
})();
