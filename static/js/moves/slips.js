/** @import { Sitting } from "../sitting.js" */
/** @import { Action, Offer } from "../wire.js" */
/** @import { Child } from "../dom.js" */
import { button, h, unseen } from "../dom.js";
import { icon } from "../icons.js";
import { openAccusation } from "./accuse.js";
import { make } from "./making.js";

/** One candle: what most moves cost. */
export function cost() {
  return h("span", { class: "cost", title: "Burns a candle" }, h("i"), unseen(" (burns a candle)"));
}

/**
 * A move that the server has put forward, as a slip of paper.
 * @param {Offer} offer
 * @param {() => void} choose
 */
export function slip({ label, ticks, warning, action }, choose) {
  return button(
    `slip slip-${action.kind}`,
    choose,
    h("span", {}, label),
    warning &&
      h("span", { class: "risk", title: warning }, icon("warning"), unseen(` (${warning})`)),
    ticks > 0 && cost(),
  );
}

/**
 * Makes an offered move. An accusation goes by way of its sheet, where evidence is cited.
 * @param {Sitting} sitting
 * @param {Offer} offer
 * @param {string} [said] The words that it is a reading of.
 */
export async function takeUp(sitting, { action, warning }, said) {
  if (action.kind !== "accuse") return make(sitting, { ...action, said }, warning);
  openAccusation(sitting, action.suspect);
  return false;
}

/** @param {Sitting} sitting @param {Action} action @param {...Child} label */
export function moveChip(sitting, action, ...label) {
  return button("chip", () => make(sitting, action), ...label);
}

/** A heading and the moves under it, or nothing if there are none. @param {Child} heading @param {Child[]} moves */
export function moveGroup(heading, moves) {
  if (moves.length === 0) return null;
  return h(
    "fieldset",
    { class: "move-group" },
    h("legend", {}, heading),
    h("div", { class: "row" }, ...moves),
  );
}
