/** @import { Child } from "../shared/dom.js" */
import { api, messageOf } from "../shared/api.js";
import { notify } from "../shared/dialogs.js";
import { button } from "../shared/dom.js";
import { go } from "../shared/router.js";

/**
 * Starts a game and goes to it.
 * @param {object} options The body of `POST /api/games`.
 * @param {{unsealing: boolean}} [arrival] Whether the dossier's envelope opens by itself.
 */
export async function startGame(options, arrival) {
  const { id } = await api("POST", "/api/games", options);
  go(`/play/${id}`, arrival);
}

/**
 * A button that starts one game, however often it is pressed. It fires `refused` if it cannot.
 * @param {string} style
 * @param {() => object} options
 * @param {...Child} label
 */
export function startButton(style, options, ...label) {
  const made = button(
    style,
    async () => {
      if (made.ariaBusy) return;
      made.ariaBusy = "true";
      await startGame(options()).catch((error) => {
        made.ariaBusy = null;
        notify(messageOf(error));
        made.dispatchEvent(new Event("refused"));
      });
    },
    ...label,
  );
  return made;
}
