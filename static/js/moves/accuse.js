/** @import { Sitting } from "../sitting.js" */
import { checkbox, choices } from "../choices.js";
import { button, h } from "../dom.js";
import { portrait } from "../pictures.js";
import { notify, sheet } from "../sheet.js";
import { called, capital, provenance } from "../words.js";
import { make } from "./making.js";

const MOST_CITED = 12;

/** @param {Sitting} sitting */
export function openAccusation(sitting) {
  if (sitting.telling) sitting.skip();
  const { view } = sitting;
  const { stars } = sitting.jottings;
  const citable = view.notebook
    .filter((note) => !note.private && !note.withdrawn && note.kind !== "lead")
    .reverse()
    .sort((one, other) => Number(stars.includes(other.id)) - Number(stars.includes(one.id)));
  /** @type {Set<string>} */
  const cited = new Set();
  let suspect = "";

  const accuse = button(
    "button danger",
    () => {
      if (cited.size > MOST_CITED)
        notify(`The room will sit through ${MOST_CITED} entries at most.`);
      else make(sitting, { kind: "accuse", suspect, cite: [...cited] });
    },
    "Choose whom to accuse",
  );
  accuse.disabled = true;

  /** @param {string} id */
  function choose(id) {
    suspect = id;
    accuse.disabled = false;
    accuse.textContent = `It was ${called(view, id)}`;
  }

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
    h(
      "fieldset",
      { class: "citations" },
      h(
        "legend",
        {},
        h("span", { class: "label" }, "Cite your evidence"),
        h("span", { class: "fine" }, " It is optional, and sways the vote."),
      ),
      citable.map((note) =>
        checkbox(
          [
            h(
              "b",
              {},
              stars.includes(note.id) && "★ ",
              note.kind === "clue" ? capital(note.title) : provenance(view, note),
              ":",
            ),
            ` ${note.text}`,
          ],
          false,
          (on) => (on ? cited.add(note.id) : cited.delete(note.id)),
        ),
      ),
    ),
    h("div", { class: "sheet-foot" }, accuse),
  );
}
