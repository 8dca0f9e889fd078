/** @import { RunReport } from "../shared/wire.js" */

import { h, svg } from "../shared/dom.js";
import { percent, signed, thousands } from "./numbers.js";

const [WIDTH, HEIGHT] = [400, 240];
const [LEFT, RIGHT, TOP, BOTTOM] = [44, 326, 12, 210];
const LINE_HEIGHT = 15;
const REWARD_GRID = 5;

/** @param {RunReport} report */
export function curves(report) {
  const rewards = [...report.curve, ...report.scorecards].map((it) => it.reward / REWARD_GRID);
  const low = Math.floor(Math.min(...rewards, 0));
  const length = Math.ceil(Math.max(...rewards, 1)) - low + 1;
  const grid = Array.from({ length }, (_, n) => (low + n) * REWARD_GRID);
  return h(
    "div",
    { class: "paper" },
    h(
      "div",
      { class: "spread" },
      chart(report, "Names the killer", "named_killer", [0, 0.25, 0.5, 0.75, 1], percent),
      chart(report, "Reward for a game", "reward", grid, signed),
    ),
    h(
      "p",
      { class: "fine" },
      "The red line is its training games, in which it still tries moves at random. The dot is its best play on the unseen cases, and the dashed lines are rule-based players on the same ones.",
    ),
  );
}

/**
 * @param {RunReport} report
 * @param {string} title
 * @param {"named_killer" | "reward"} field
 * @param {number[]} grid From the lowest value to the highest.
 * @param {(value: number) => string} write
 */
function chart({ curve, steps, scorecards }, title, field, grid, write) {
  const [low, high] = [grid[0], grid[grid.length - 1]];
  const x = (/** @type {number} */ step) => LEFT + ((RIGHT - LEFT) * step) / steps;
  const y = (/** @type {number} */ value) =>
    BOTTOM - ((BOTTOM - TOP) * (value - low)) / (high - low);
  const rule = (/** @type {string} */ style, /** @type {number} */ value) =>
    svg("line", { class: style, x1: LEFT, x2: RIGHT, y1: y(value), y2: y(value) });

  const [trained, ...rivals] = scorecards;
  // From the top down, each name keeps clear of the one above it.
  let above = -Infinity;
  const names = [...scorecards]
    .sort((one, other) => other[field] - one[field])
    .map((it) => {
      above = Math.max(y(it[field]), above + LINE_HEIGHT);
      return svg("text", { class: it === trained ? "own" : "", x: RIGHT + 9, y: above }, it.player);
    });
  const [first, last] = [curve[0], curve[curve.length - 1]].map((it) => write(it[field]));
  const description = `From ${first} to ${last}, over ${thousands(steps)} moves`;
  return h(
    "figure",
    {},
    h("figcaption", { class: "label" }, title),
    svg(
      "svg",
      { viewBox: `0 0 ${WIDTH} ${HEIGHT}`, role: "img", "aria-label": description },
      grid.map((value) => [
        rule("gridline", value),
        svg("text", { x: LEFT - 6, y: y(value), "text-anchor": "end" }, write(value)),
      ]),
      svg("text", { x: LEFT, y: BOTTOM + 18 }, "0"),
      svg("text", { x: RIGHT, y: BOTTOM + 18, "text-anchor": "end" }, `${thousands(steps)} moves`),
      rivals.map((it) => rule("rival", it[field])),
      svg("polyline", { points: curve.map((it) => `${x(it.steps)},${y(it[field])}`).join(" ") }),
      svg("circle", { cx: RIGHT, cy: y(trained[field]), r: 4.5 }),
      names,
    ),
  );
}
