/** The closing plea, for the player before a vote, or for the killer after a confession. */

/** @import { GameStore } from "../game-store.js" */
/** @import { PleaView } from "../../shared/wire.js" */
import { sheet } from "../../shared/dialogs.js";
import { button, h } from "../../shared/dom.js";
import { cameo } from "../../shared/pictures.js";
import { capital } from "../../shared/wording.js";
import { moveChip, moveGroup } from "./offer-buttons.js";
import { remedyButtons } from "./threat.js";

/** For the panel under the stage. @param {GameStore} store @param {PleaView} plea */
export function pleas(store, plea) {
  const inPeril = plea.against.length > 0;
  const choices = inPeril && !(plea.made.includes("notebook") && plea.made.includes("ally"));
  return [
    h(
      "p",
      { class: inPeril ? "cue question peril" : "cue question" },
      h("b", {}, plea.text),
      " ",
      choices && button("text-link", () => openPleas(store, plea), "Make another plea"),
    ),
    h("div", { class: "offer-buttons dealt" }, remedyButtons(store, plea.remedies)),
  ];
}

/** @param {GameStore} store @param {PleaView} plea */
function openPleas(store, { made }) {
  const { shown } = store;
  const people = shown.cast.map(({ id, called }) =>
    moveChip(store, { kind: "plea", on: "ally", person: id }, cameo(shown, id), called),
  );
  const entries = shown.notebook
    .filter((note) => !note.private)
    .map(({ id, title }) =>
      moveChip(store, { kind: "plea", on: "notebook", entry: id }, capital(title)),
    );
  sheet(
    "Your plea",
    "questions",
    !made.includes("ally") && moveGroup("“You know me. Tell them…”", people),
    !made.includes("notebook") && moveGroup("“Think of…”", entries),
  );
}
