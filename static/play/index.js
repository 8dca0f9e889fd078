/** @import { GameView, UnwrittenGame } from "../shared/wire.js" */

import { startButton } from "../home/start-game.js";
import { api } from "../shared/api.js";
import { button, h } from "../shared/dom.js";
import { messageScreen } from "../shared/loading-screen.js";
import { backdrop, sceneUrl } from "../shared/pictures.js";
import { preferences } from "../shared/preferences.js";
import { present, redirect } from "../shared/router.js";
import { controlBar } from "./controls.js";
import { sealedDossier } from "./dossier.js";
import { GameStore } from "./game-store.js";
import { openPerson } from "./getaway/tricks.js";
import { openAsk } from "./moves/ask.js";
import { loadPaintings } from "./paintings.js";
import { prepared } from "./preparing.js";
import { stage } from "./stage/index.js";

const SETTLING_MS = 600;
const FOLLOWING_MS = 2000;

/** @param {string} id @param {AbortSignal} signal */
export async function playScreen(id, signal) {
  const path = `/api/games/${id}`;
  /** @type {GameView | UnwrittenGame} */
  let view = await api("GET", path);
  if (view.watched) return redirect(`/watch/${id}`);
  if (view.status === "preparing") view = await prepared(path, signal);
  if (view.title === null) return failed(view); // Still no case: the writing failed.

  // The stream starts now, so that the opening's audio arrives while the dossier is read.
  const store = new GameStore(view, signal);
  if (history.state?.following) follow(store, signal);

  const scene = stage(store, {
    choose: (person) => (store.view.getaway ? openPerson : openAsk)(store, person),
    controlBar: controlBar(store, async () => present(await reveal(store))),
  });
  if (view.painting) loadPaintings(store, scene);
  const enter = () => {
    store.play();
    // The first word should not wait for the scene to be laid out.
    setTimeout(() => present(scene));
  };
  if (view.turn === 0 && view.heard === null) return sealedDossier(view, enter);
  await settling(store);
  if (store.shown.reveal) return reveal(store);
  if (store.telling && needsTap(view)) return resumeScreen(view, enter);
  store.play();
  return scene;
}

/** Moves that are spoken to an assistant reach the store through another process. @param {GameStore} store @param {AbortSignal} signal */
function follow(store, signal) {
  const timer = setInterval(() => store.inPlay && store.refresh(), FOLLOWING_MS);
  signal.addEventListener("abort", () => clearInterval(timer));
}

/** Waits a moment to learn whether anything is left to tell. @param {GameStore} store */
function settling(store) {
  return new Promise((resolve) => {
    store.on("change", resolve);
    setTimeout(resolve, SETTLING_MS);
  });
}

/** @param {GameStore} store */
async function reveal(store) {
  const { reveal, getaway } = store.view;
  if (reveal && getaway?.aftermath) {
    const { aftermathScreen } = await import("./getaway/aftermath.js");
    return aftermathScreen(store, reveal, getaway, getaway.aftermath);
  }
  return (await import("./reveal/index.js")).revealScreen(store);
}

/** After a reload, a browser makes no sound until it is touched. @param {GameView} view */
function needsTap({ voice }) {
  const silent = voice === "off" || preferences.muted || preferences.textOnly;
  return !silent && !navigator.userActivation?.hasBeenActive;
}

/** @param {GameView} view @param {() => void} enter */
function resumeScreen(view, enter) {
  const resume = button("button primary", enter, "Go back in");
  resume.autofocus = true;
  return messageScreen(
    view.title,
    backdrop(sceneUrl(view)),
    h("p", {}, "They are all just where you left them."),
    resume,
  );
}

/** @param {UnwrittenGame} view */
function failed({ failure, nearest }) {
  return messageScreen(
    "That story would not catch",
    h("p", { role: "alert" }, failure),
    h(
      "p",
      { class: "row" },
      nearest &&
        startButton(
          "button primary",
          () => ({ setting: nearest.id }),
          `Play ${nearest.name} instead`,
        ),
      h("a", { class: "button", href: "/" }, "Choose another"),
    ),
  );
}
