/** @import { Note, View } from "../wire.js" */
import { button, h } from "../dom.js";
import { capital, provenance } from "../words.js";

const MOST_CITED = 12;

/** Leads and grudges prove nothing, so they have no heading. @type {[string, Note["kind"][]][]} */
const HEADINGS = [
  ["Clues", ["clue"]],
  ["Testimony", ["testimony", "admission"]],
  ["Accounts", ["account"]],
  ["What you saw", ["seen"]],
];
/** What one tap cites, in this order while there is room. @type {Note["kind"][]} */
const WEIGHTIEST = ["clue", "testimony", "admission"];

/**
 * The evidence for an accusation. What was starred starts ticked.
 * @param {View} view
 * @param {string[]} stars
 */
export function citations(view, stars) {
  const entries = view.notebook
    .filter((note) => !note.private && !note.withdrawn)
    .reverse()
    .map((note) => ({ note, box: h("input", { type: "checkbox" }) }));
  /** @param {Note["kind"][]} kinds */
  const only = (kinds) => kinds.flatMap((kind) => entries.filter(({ note }) => note.kind === kind));
  const citable = only(HEADINGS.flatMap(([, kinds]) => kinds));
  const cited = () => citable.filter(({ box }) => box.checked).map(({ note }) => note.id);
  const tally = h("span", { class: "fine", role: "status" });

  function recount() {
    const { length } = cited();
    tally.textContent = `${length} of ${MOST_CITED} cited`;
    for (const { box } of citable) box.disabled = !box.checked && length >= MOST_CITED;
  }

  /** @param {typeof entries} wanted */
  function tick(wanted) {
    for (const { box } of wanted) box.checked ||= cited().length < MOST_CITED;
    recount();
  }

  /** @param {typeof entries[number]} entry */
  function line({ note, box }) {
    const source = note.kind === "clue" ? capital(note.title) : provenance(view, note);
    const lead = h("b", {}, stars.includes(note.id) && "★ ", note.kind !== "seen" && `${source}: `);
    return h("label", { class: "checkbox" }, box, h("span", {}, lead, note.text));
  }

  tick(citable.filter(({ note }) => stars.includes(note.id)));
  const weighty = only(WEIGHTIEST);
  const element = h(
    "div",
    { class: "citing", onchange: recount },
    h("p", {}, "Evidence wins votes when it clears somebody else or marks the killer."),
    weighty.length > 0 && button("chip", () => tick(weighty), "Cite my clues and testimony"),
    HEADINGS.filter(([, kinds]) => only(kinds).length > 0).map(([heading, kinds]) =>
      h(
        "fieldset",
        { class: "citations" },
        h("legend", { class: "label" }, heading),
        only(kinds).map(line),
      ),
    ),
  );
  return { element, tally, cited };
}
