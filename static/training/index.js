/** @import { RunNames, RunReport } from "../shared/wire.js" */

import { api, messageOf } from "../shared/api.js";
import { notify } from "../shared/dialogs.js";
import { button, h, stylesheet } from "../shared/dom.js";
import { go } from "../shared/router.js";
import { curves } from "./curves.js";
import { milestones } from "./milestones.js";
import { percent, thousands } from "./numbers.js";
import { scorecards } from "./scorecards.js";

const EXAMPLE = "example";

/** A training run: how it learned, how it compares, and a way to see it play. @param {string} id */
export async function trainingScreen(id) {
  /** @type {[RunNames, unknown]} */
  const [{ runs }] = await Promise.all([
    api("GET", "/api/training"),
    stylesheet("/static/training/training.css"),
  ]);
  const path = id || encodeURIComponent(runs[0]);
  const run = runs.find((name) => encodeURIComponent(name) === path) ?? path;
  // One run that cannot be read must not hide the way to the others.
  const shown = await api("GET", `/api/training/${path}`).then(
    (report) => learning(run, report),
    (error) => [h("p", { class: "lede", role: "alert" }, messageOf(error))],
  );
  return h(
    "div",
    { class: "training" },
    h("h1", {}, "A detective learns"),
    runs.length > 1 && runList(runs, run),
    shown,
    h(
      "p",
      { class: "fine" },
      run === EXAMPLE && "This run comes with the game. ",
      "To train a detective of your own, run ",
      h("code", {}, "make train"),
      " in the game's folder. It will appear on this page.",
    ),
    h("a", { class: "text-link", href: "/" }, "Back to the fire"),
  );
}

/** @param {string} run @param {RunReport} report */
function learning(run, report) {
  const games = report.curve.reduce((sum, point) => sum + point.games, 0);
  return [
    h(
      "p",
      { class: "lede" },
      `A small network played ${thousands(games)} easy games, with nothing to go on but its notebook and its score. `,
      `It was then given ${thousands(report.unseen_cases)} cases that it had never met, and named the killer in `,
      h("b", {}, percent(report.scorecards[0].named_killer)),
      " of them, where a guess gets 20%.",
    ),
    watchButton(run),
    part("How it learned", curves(report)),
    part("Beside the other players", scorecards(report)),
    part("One case, three times", milestones(report)),
  ];
}

/** @param {string} heading @param {Node} content */
function part(heading, content) {
  return h("section", {}, h("h2", { class: "ruled" }, heading), content);
}

/** @param {string[]} runs @param {string} current */
function runList(runs, current) {
  const link = (/** @type {string} */ run) =>
    h(
      "a",
      {
        class: "tile",
        href: `/training/${encodeURIComponent(run)}`,
        "aria-current": run === current ? "page" : null,
      },
      run,
    );
  return h("nav", { class: "row centred", "aria-label": "Runs" }, runs.map(link));
}

/** @param {string} run */
function watchButton(run) {
  const watch = button(
    "button primary",
    async () => {
      watch.disabled = true;
      try {
        go(`/watch/${(await api("POST", "/api/watch", { run, difficulty: "easy" })).id}`);
      } catch (error) {
        notify(messageOf(error));
        watch.disabled = false;
      }
    },
    "Watch it play a new case",
  );
  return watch;
}
