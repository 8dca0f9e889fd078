/** @import { Viewing } from "./viewing.js" */
/** @import { Thought } from "./wire.js" */
import { h } from "../dom.js";
import { sheet } from "../sheet.js";
import { count } from "../words.js";

/** Every move so far with the thought behind it, and what each inquiry found. @param {Viewing} viewing */
export function openReasoning({ sitting, watch }) {
  const { notebook, turn } = sitting.view;
  const steps = watch.thoughts.map((thought) => {
    const told = thought.turn < turn || !sitting.telling;
    const found = notebook.find((note) => note.turn === thought.turn && note.kind === "seen");
    return h(
      "li",
      {},
      h("b", {}, thought.label),
      h("span", { class: "label" }, remarks(thought)),
      h("p", { class: "reasoning" }, thought.reasoning),
      thought.points && told && h("p", {}, found?.text ?? "It turned up nothing new."),
    );
  });
  sheet(
    "The agent's reasoning",
    "reasons",
    steps.length > 0 ? h("ol", { class: "numbered" }, steps) : h("p", {}, "It has yet to move."),
  );
}

/** What sets a move apart, to follow its heading. @param {Thought} thought */
export function remarks({ points, heeded }) {
  return [
    points && ` · Inquiry, ${count(points, "point")}`,
    heeded !== null && (heeded ? " · your suggestion" : " · against your advice"),
  ];
}
