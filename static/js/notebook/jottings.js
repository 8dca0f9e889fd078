/** The player's own marks and notes. */

/** @import { Sitting } from "../sitting.js" */
/** @import { Jottings } from "../wire.js" */
import { api, messageOf } from "../api.js";
import { h } from "../dom.js";
import { notify } from "../sheet.js";

/** In any script, this many characters fit within the server's 16 KB. */
const LONGEST_NOTE = 2400;
const PAUSE_MS = 400;

let saving = 0;

/** @param {Sitting} sitting @param {Partial<Jottings>} changed */
export function jot(sitting, changed, wait = 0) {
  const notes = Object.assign(sitting.jottings, changed);
  clearTimeout(saving);
  saving = setTimeout(() => {
    api("PUT", `${sitting.path}/notes`, { notes }, { keepalive: true }).catch((error) =>
      notify(`Your notes were not saved. ${messageOf(error)}`),
    );
  }, wait);
}

/** @param {Sitting} sitting */
export function ownNotes(sitting) {
  const pad = h(
    "textarea",
    {
      class: "pad",
      "aria-label": "Your own notes",
      placeholder: "Hunches, half-thoughts, things to come back to. They are kept with the game.",
      maxlength: LONGEST_NOTE,
      "data-key": "pad",
      oninput: () => jot(sitting, { text: pad.value }, PAUSE_MS),
      onchange: () => jot(sitting, { text: pad.value }),
    },
    sitting.jottings.text,
  );
  return pad;
}
