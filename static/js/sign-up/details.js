// A form that the browser sent by itself would end on its own error page when the Wi-Fi is down.

import { post, RequestError } from "../requests.js";

const form = document.querySelector("form[data-details]");
const trouble = document.getElementById("unsent");

if (form instanceof HTMLFormElement && trouble) {
  form.addEventListener("submit", async (event) => {
    event.preventDefault();
    trouble.hidden = true;
    try {
      await post(form.action, new FormData(form));
      location.replace(location.pathname);
    } catch (error) {
      if (!(error instanceof RequestError)) throw error;
      // A refusal comes as a whole page, which only the browser can show.
      if (error.status) form.submit();
      else trouble.hidden = false;
    }
  });
}
