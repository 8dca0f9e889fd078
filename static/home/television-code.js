/** Where a game that is being played by voice is opened, with the code that the assistant gave. */

import { api } from "../shared/api.js";
import { whileBusy } from "../shared/busy.js";
import { fill, h } from "../shared/dom.js";
import { messageScreen } from "../shared/loading-screen.js";
import { go } from "../shared/router.js";

export function televisionCodeScreen() {
  const code = h("input", {
    class: "television-code",
    "aria-label": "The six digits",
    inputmode: "numeric",
    autocomplete: "off",
    size: 7,
    required: true,
    autofocus: true,
  });
  const submit = h("button", { class: "button primary" }, "Open the game");
  const trouble = h("p", { role: "alert" });

  /** @param {SubmitEvent} event */
  function onsubmit(event) {
    event.preventDefault();
    const open = async () => {
      const game = await api("POST", "/api/games/claims", { code: code.value });
      go(`/play/${game.id}`, { following: true });
    };
    whileBusy(submit, open, (message) => fill(trouble, message));
  }

  return messageScreen(
    "Bring it to this screen",
    h("p", {}, "Tell your assistant, “Send it to the television”, and enter the code."),
    h("form", { class: "television-form", onsubmit }, code, submit),
    trouble,
    h("a", { class: "quiet", href: "/" }, "Back to the fire"),
  );
}
