// The editor takes on the genre and the colours of the scenario that is being written.

/** @type {HTMLLinkElement[]} */
let links = [];

/** @param {string[]} addresses */
export function useGenreStyles(addresses) {
  if (addresses.join() === links.map((link) => link.getAttribute("href")).join()) return;
  for (const link of links) link.remove();
  links = addresses.map((href) => Object.assign(document.createElement("link"), { rel: "stylesheet", href }));
  document.head.append(...links);
}
