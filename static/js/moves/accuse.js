/** @import { Sitting } from "../sitting.js" */
import { choices } from "../choices.js";
import { button, h } from "../dom.js";
import { portrait } from "../pictures.js";
import { sheet } from "../sheet.js";
import { called } from "../words.js";
import { citations } from "./citations.js";
import { make } from "./making.js";

/** @param {Sitting} sitting @param {string} [suspect] Who is chosen to begin with. */
export function openAccusation(sitting, suspect = "") {
  if (sitting.telling) sitting.skip();
  const { view } = sitting;
  const evidence = citations(view, sitting.jottings.stars);
  const accuse = button("button danger", () =>
    make(sitting, { kind: "accuse", suspect, cite: evidence.cited() }),
  );

  /** @param {string} id */
  function choose(id) {
    suspect = id;
    accuse.disabled = !id;
    accuse.textContent = id ? `It was ${called(view, id)}` : "Choose whom to accuse";
  }

  choose(suspect);
  sheet(
    `Who killed ${view.victim.called}?`,
    "wide accusation",
    choices(
      "The killer",
      view.cast.map(({ id, called }) => [id, [portrait(view, id), h("b", {}, called)]]),
      suspect,
      choose,
      "bare line-up",
    ),
    evidence.element,
    h("div", { class: "sheet-foot" }, evidence.tally, accuse),
  );
}
