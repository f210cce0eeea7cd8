// The hall check's forms are sent by htmx, which says nothing when it fails.

import { whenFailed } from "./fragments.js";
import { note } from "./receipts.js";

whenFailed("#address, #wifi", (error) => note(error.message, "plain"));
