/** @import { WatchedGame } from "../shared/wire.js" */

import { GameStore } from "../play/game-store.js";
import { openAsk } from "../play/moves/ask.js";
import { stage } from "../play/stage/index.js";
import { api } from "../shared/api.js";
import { button, h, stylesheet } from "../shared/dom.js";
import { messageScreen } from "../shared/loading-screen.js";
import { backdrop, portrait, sceneUrl } from "../shared/pictures.js";
import { present, presentFailure } from "../shared/router.js";
import { watchControls } from "./controls.js";
import { endingScreen } from "./ending.js";
import { setupScreen } from "./setup.js";
import { WatchStore } from "./watch-store.js";

/** @param {string} id A game's, or "new". @param {AbortSignal} signal */
export async function watchScreen(id, signal) {
  await stylesheet("/static/watch/watch.css");
  if (id === "new") return setupScreen();
  /** @type {WatchedGame} */
  const show = await api("GET", `/api/watch/${id}`);
  const store = new GameStore(show, signal);
  const watchStore = new WatchStore(store, show);
  if (show.reveal) {
    store.skip();
    return endingScreen(watchStore);
  }

  const finish = () =>
    watchStore.catchUp().then(() => present(endingScreen(watchStore)), presentFailure);
  const scene = stage(store, {
    choose: (person) => openAsk(store, person),
    controlBar: watchControls(watchStore, finish),
  });
  return introScreen(show, () => {
    present(scene);
    watchStore.run();
  });
}

/** Its button is also the tap without which a browser makes no sound. @param {WatchedGame} show @param {() => void} begin */
function introScreen(show, begin) {
  const { you, crime, watch } = show;
  const start = button("button primary", begin, show.turn ? "Go on watching" : "Raise the curtain");
  start.autofocus = true;
  return messageScreen(
    show.title,
    backdrop(sceneUrl(show)),
    h(
      "div",
      { class: "watch-intro paper" },
      portrait(show, show.seat),
      h(
        "div",
        {},
        h(
          "p",
          { class: "label" },
          `Tonight ${watch.run ? "a trained detective" : "an agent"} plays`,
        ),
        h("h2", {}, you ? `${you.name}, ${you.role}` : "The Inspector"),
        h(
          "p",
          {},
          you
            ? `It must solve ${crime.charge}, escape the blame, and keep this to itself:`
            : `It has ${show.clock.points} points to spend on inquiries into ${crime.charge}.`,
        ),
        you && h("blockquote", {}, you.secret),
        h("p", { class: "fine" }, "You will know all that it knows. Can you get there first?"),
      ),
    ),
    start,
  );
}
