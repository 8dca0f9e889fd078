/** The published formula, in words. docs/rules.md has the same. */

import { sheet } from "../shared/dialogs.js";
/** @import { Item } from "../shared/wire.js" */
import { h } from "../shared/dom.js";

/** @type {Record<Item["kind"], {name: string, rule: string}>} */
export const ITEMS = {
  named: { name: "Naming the culprit", rule: "150." },
  proved: {
    name: "Proving it",
    rule: "400, if your notebook leaves nobody else. Short of that, the right name earns a share of 200 for each innocent ruled out, or of 100 where motive and method are scored.",
  },
  motive: {
    name: "The motive",
    rule: "50, for showing why it had to be tonight. In a case that has one to find, par is worth that much less.",
  },
  method: {
    name: "The method",
    rule: "25, for showing how it was managed. In a case that has one to find, speed is worth that much less.",
  },
  escaped: { name: "Escaping the blame", rule: "100." },
  kept: { name: "Keeping the secret", rule: "100." },
  clues: { name: "Key clues", rule: "Up to 100, by the share that you found." },
  par: { name: "Candles against par", rule: "100 for a proof at par, less 10 for each one over." },
  time: {
    name: "Speed",
    rule: "50 for a proof in the time that the story takes to tell, plus five minutes. 1 off for every 15 seconds more.",
  },
  wrong_turns: {
    name: "Wrong turns",
    rule: "5 off for each question, search or showing that brought nothing new.",
  },
  missteps: {
    name: "False conclusions",
    rule: "20 off for each that did not follow. The same one again is free.",
  },
  hints: { name: "Hints", rule: "25 off for each. Hearing one again is free." },
};

export function openScoring() {
  sheet(
    "How a game is scored",
    "",
    h(
      "dl",
      { class: "formula" },
      Object.values(ITEMS).map(({ name, rule }) => [h("dt", {}, name), h("dd", {}, rule)]),
    ),
    h(
      "p",
      {},
      "False conclusions aside, a proof never scores less than 650, and nothing short of one scores as much.",
    ),
    h(
      "p",
      {},
      "Listening is free. The time that the voices take is not counted, whether you hear them " +
        "out or skip them, and nor is any wait for the server.",
    ),
    h(
      "p",
      { class: "fine" },
      "Only your first attempt at tonight’s case is ranked. It must end within three hours " +
        "of the next case’s arrival, which is at midnight, UTC, for everyone.",
    ),
  );
}
