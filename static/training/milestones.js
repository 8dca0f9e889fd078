/** @import { Milestone, RunReport, ShownMove } from "../shared/wire.js" */

import { choices } from "../shared/choices.js";
import { fill, h } from "../shared/dom.js";
import { capital, count } from "../shared/wording.js";
import { signed, thousands } from "./numbers.js";

/** The same unseen case, as it was played at each stage of the training. @param {RunReport} report */
export function milestones({ milestones: games }) {
  const transcript = h("div", { class: "milestone" }, played(games[0]));
  return h(
    "div",
    { class: "paper" },
    h("h3", {}, games[0].title),
    h("p", { class: "role" }, games[0].question),
    choices(
      "How far into its training",
      games.map((game) => /** @type {[Milestone, string]} */ ([game, capital(game.name)])),
      games[0],
      (game) => fill(transcript, played(game)),
    ),
    transcript,
  );
}

/** @param {Milestone} game */
function played({ steps, moves, named_killer: named, truth }) {
  return [
    h(
      "p",
      {},
      `After ${thousands(steps)} moves of training, it takes ${count(moves.length, "move")} and `,
      h("b", {}, named ? "names the killer" : "accuses somebody innocent"),
      `, for a reward of ${signed(total(moves))}.`,
    ),
    h("ol", {}, folded(moves).map(shown)),
    h("p", {}, h("b", {}, "The truth: "), truth),
  ];
}

/** A beginner makes one move over and over, which reads better as one line. @param {ShownMove[]} moves */
function folded(moves) {
  /** @type {ShownMove[][]} */
  const repeats = [];
  for (const [n, move] of moves.entries()) {
    if (move.label === moves[n - 1]?.label) repeats[repeats.length - 1].push(move);
    else repeats.push([move]);
  }
  return repeats.map((same) => ({
    label: same.length > 1 ? `${same[0].label} (${same.length} times)` : same[0].label,
    reasoning: same[0].reasoning,
    reward: total(same),
    learned: same.flatMap((move) => move.learned),
  }));
}

/** @param {ShownMove[]} moves */
function total(moves) {
  return moves.reduce((sum, move) => sum + move.reward, 0);
}

/** @param {ShownMove} move @param {number} n @param {ShownMove[]} moves */
function shown({ label, reasoning, reward, learned }, n, moves) {
  const notes = learned.map((text) => h("li", {}, text));
  return h(
    "li",
    {},
    reasoning !== moves[n - 1]?.reasoning && h("p", { class: "role" }, reasoning),
    h("p", { class: "made" }, h("b", {}, label), h("span", { class: "fine" }, signed(reward))),
    notes.length > 0 &&
      h("details", {}, h("summary", {}, count(notes.length, "new note")), h("ul", {}, notes)),
  );
}
