// A second click would abandon the answer to the first, which carries the GM's new cookie.
document.addEventListener("submit", ({ submitter }) => {
  if (submitter) submitter.disabled = true;
});
