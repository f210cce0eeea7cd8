// The console's notice asks for itself. This is for a server that is too broken to draw it.

import { find } from "./dom.js";
import { whenFailed } from "./fragments.js";

const TROUBLE = "The server is in trouble, and may not be saving taps.";

whenFailed("#saving", ({ status }) => {
  // The connection's own light tells of a server that is out of reach.
  if (status < 500) return;
  const words = find("#saving strong", HTMLElement);
  if (words.textContent !== TROUBLE) words.textContent = TROUBLE;
  find("#saving", HTMLElement).hidden = false;
});
