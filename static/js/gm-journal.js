// Shows the feed of the table that the GM has chosen. Every feed is on the page, so this works offline.

const filter = document.getElementById("journal-filter");

function showChosenFeed() {
  for (const feed of document.querySelectorAll("[data-feed]")) feed.hidden = feed.dataset.feed !== filter.value;
}

filter.addEventListener("change", showChosenFeed);
document.addEventListener("live:updated", showChosenFeed);
showChosenFeed();
