/** @import { View } from "../wire.js" */
import { api } from "../api.js";
import { button, h } from "../dom.js";
import { interlude } from "../interlude.js";
import { openAsk } from "../moves/ask.js";
import { backdrop, sceneUrl } from "../pictures.js";
import { preferences } from "../preferences.js";
import { present } from "../router.js";
import { Sitting } from "../sitting.js";
import { stage } from "../stage/index.js";
import { desk } from "./desk.js";
import { sealedDossier } from "./dossier.js";
import { prepared } from "./preparing.js";

/** @param {string} id @param {AbortSignal} signal */
export async function playScreen(id, signal) {
  const path = `/api/games/${id}`;
  /** @type {View} */
  let view = await api("GET", path);
  if (view.status === "preparing") view = await prepared(path, signal);
  if (view.status === "failed") return failed(view);

  // The sitting starts now, so that the opening's audio arrives while the dossier is read.
  const sitting = new Sitting(view, signal);
  if (view.reveal) {
    sitting.skip();
    return reveal(sitting);
  }
  const scene = stage(sitting, {
    choose: (person) => openAsk(sitting, person),
    desk: desk(sitting, async () => present(await reveal(sitting))),
  });
  const enter = () => {
    present(scene);
    sitting.play();
  };
  if (view.turn === 0 && view.heard === null) return sealedDossier(view, enter);
  if (needsTap(view)) return threshold(view, enter);
  sitting.play();
  return scene;
}

/** @param {Sitting} sitting */
async function reveal(sitting) {
  return (await import("../reveal/index.js")).revealScreen(sitting);
}

/** After a reload, a browser makes no sound until it is touched. @param {View} view */
function needsTap({ voice }) {
  const silent = voice === "off" || preferences.muted || preferences.textOnly;
  return !silent && !navigator.userActivation?.hasBeenActive;
}

/** @param {View} view @param {() => void} enter */
function threshold(view, enter) {
  const resume = button("button primary", enter, "Go back in");
  resume.autofocus = true;
  return interlude(
    view.title,
    backdrop(sceneUrl(view)),
    h("p", {}, "They are all just where you left them."),
    resume,
  );
}

/** @param {View} view */
function failed({ failure }) {
  return interlude(
    "That story would not catch",
    h("p", { role: "alert" }, failure),
    h("a", { class: "button primary", href: "/" }, "Choose another"),
  );
}
