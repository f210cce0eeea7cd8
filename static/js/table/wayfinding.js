// Ways round a long screen: back to the to-do list when it has scrolled out of sight, and straight to an army.

const bar = document.querySelector(".topbar");
const FIRST_JOB = "#todo .todo:not(.calm, [hidden])";
const beacon = document.getElementById("to-todo");

new ResizeObserver(() => document.documentElement.style.setProperty("--bar-height", `${bar.offsetHeight}px`)).observe(bar);

function look() {
  const first = document.querySelector(FIRST_JOB);
  beacon.hidden = !first || first.getBoundingClientRect().bottom > bar.offsetHeight;
}

beacon.addEventListener("click", () => {
  scrollTo(0, 0);
  document.querySelector(`${FIRST_JOB} button`)?.focus({ preventScroll: true });
});

document.addEventListener("click", ({ target }) => {
  const army = document.getElementById(target.closest("[data-go]")?.dataset.go);
  if (!army) return;
  army.querySelector("details").open = true;
  army.querySelector("summary").focus({ preventScroll: true });
  const list = army.closest(".board-main");
  const distance = army.getBoundingClientRect().top - bar.offsetHeight - target.closest("nav").offsetHeight;
  // Scrolling both would take the to-do list out of sight.
  (list.scrollHeight > list.clientHeight ? list : window).scrollBy(0, distance);
});

addEventListener("scroll", look, { passive: true });
document.addEventListener("live:updated", look);
