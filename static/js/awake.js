// Keeps the screen on where the browser allows it. Plain HTTP does not, so a dialog names the device's setting.

async function hold() {
  if (document.hidden) return;
  const lock = await navigator.wakeLock?.request("screen").catch(() => null);
  for (const button of document.querySelectorAll("[data-awake]")) button.hidden = Boolean(lock);
}

document.addEventListener("click", ({ target }) => {
  if (target.closest("[data-awake]")) document.getElementById("awake").showModal();
});
// A browser lets go of the lock whenever the page is hidden.
document.addEventListener("visibilitychange", hold);
hold();
