/** @import { RunReport } from "../shared/wire.js" */

import { h } from "../shared/dom.js";
import { capital } from "../shared/wording.js";
import { percent, signed, thousands } from "./numbers.js";

/** @type {Record<string, string>} */
const MANNERS = {
  trained: "This run",
  random: "Takes any move that is offered",
  routine: "Follows a checklist, and reasons by rule",
  careful: "Reads every clue perfectly",
};

/** @param {RunReport} report */
export function scorecards({ scorecards: cards, unseen_cases: cases }) {
  const rows = cards.map(({ player, named_killer: named, interval, reward }) =>
    h(
      "tr",
      {},
      h("th", { scope: "row" }, capital(player), h("span", { class: "fine" }, MANNERS[player])),
      h("td", {}, percent(named), h("span", { class: "fine" }, interval.map(percent).join(" to "))),
      h("td", {}, signed(reward)),
    ),
  );
  const headings = ["Player", "Names the killer", "Reward"].map((text) =>
    h("th", { scope: "col", class: "label" }, text),
  );
  return h(
    "div",
    { class: "paper" },
    h("table", {}, h("thead", {}, h("tr", {}, headings)), h("tbody", {}, rows)),
    h("p", { class: "fine" }, `All played the same ${thousands(cases)} cases. Intervals are 95%.`),
  );
}
