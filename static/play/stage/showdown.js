/** The accused, alone on the stage, and the three defences that they make. */

/** @import { GameStore } from "../game-store.js" */
/** @import { Line } from "../../shared/sound/playback.js" */
/** @import { DefenceView, GameView } from "../../shared/wire.js" */
import { fill, h } from "../../shared/dom.js";
import { icon } from "../../shared/icons.js";
import { portrait, portraitUrl } from "../../shared/pictures.js";
import { sting } from "../../shared/sound/stings.js";
import { called, capital } from "../../shared/wording.js";
import { entries } from "../notebook/cards.js";

const ROUNDS = ["The motive", "The means", "The alibi"];

/** The face that the accused wears between lines, by how many defences have fallen. */
const RESTING = ["angry", "wary", "afraid", "afraid"];

const DEFENDING = /^defend_/;
const SETTLING = /^(hits_home|last_blow|unbeaten|no_answer)$/;
const SUMMING_UP = /^(sum_up|guess)$/;
/** From these on, the whole room is wanted again. */
const LEAVING = /^(vote|arrest|unmask|missed|confess)/;

/** @param {GameStore} store */
export function showdown(store) {
  const element = h("section", { class: "showdown", "aria-label": "The showdown", hidden: true });
  const rounds = ROUNDS.map(() => h("li"));
  /** @type {HTMLImageElement | undefined} */
  let face;

  /** @param {Line} [line] The one being performed. */
  function update(line) {
    // A guilty player's showdown is told in plain speech, so it moves on when the telling ends.
    const { telling } = store;
    const view = store.view.getaway ? store.shown : store.view;
    const trial = view.showdown ?? view.plea?.showdown;
    if (!trial) return;
    const { accused, defences } = trial;
    const { made, settled, over } = progress(store, defences);
    element.hidden = over;
    face ??= begin(accused);
    for (const [index, round] of rounds.entries()) {
      const defence = index < made ? defences[index] : undefined;
      const state = index < settled ? outcome(defences[index]) : defence ? "open" : "to-come";
      if (round.className === state) continue;
      round.className = state;
      fill(round, plaque(view, index, defence, index < settled));
      if (index >= settled) continue;
      element.dataset.blow = state;
      if (line) sting(state === "broken" ? "hit" : "miss");
    }
    if (line && DEFENDING.test(line.cue)) element.dataset.blow = "";
    const fallen = defences.slice(0, settled).filter(({ beaten }) => beaten).length;
    element.style.setProperty("--fallen", String(fallen));
    const struck = line && element.dataset.blow === "broken" ? "shocked" : undefined;
    const mood = line?.speaker === accused ? line.mood : telling ? struck : RESTING[fallen];
    if (mood) face.src = portraitUrl(view, accused, mood);
  }

  /** @param {string} accused */
  function begin(accused) {
    const { view } = store;
    const made = portrait(view, accused, "shocked");
    const heading = h(
      "h2",
      {},
      h("span", { class: "label" }, "The accused"),
      " ",
      capital(called(view, accused)),
    );
    fill(
      element,
      h("div", { class: "close-up" }, made),
      h("div", { class: "indictment" }, heading, h("ol", { class: "defences" }, rounds)),
    );
    return made;
  }

  store.on("line", update);
  store.on("passed", () => update());
  store.subscribe(() => update());
  return element;
}

/** How each defence fared, for when the room has the stage again. @param {GameView} view */
export function roundByRound({ showdown }) {
  const results = showdown?.defences.map((defence, index) =>
    h(
      "li",
      { class: outcome(defence) },
      icon(defence.beaten ? "check" : "close"),
      `${ROUNDS[index]}: ${defence.beaten ? "answered" : "unanswered"}`,
    ),
  );
  return results && h("ul", { class: "round-by-round" }, results);
}

/**
 * How far the telling has got. The view knows each outcome before the player has heard it.
 * @param {GameStore} store
 * @param {DefenceView[]} defences
 */
function progress({ view, telling, transcript }, defences) {
  const met = defences.filter(({ beaten }) => beaten !== null).length;
  if (!telling || view.getaway)
    return { made: defences.length, settled: met, over: view.status === "over" || !!view.plea };
  const lines = transcript.filter((entry) => "cue" in entry);
  /** @param {RegExp} cues */
  const beats = (cues) =>
    new Set(lines.filter(({ cue }) => cues.test(cue)).map(({ turn, beat }) => `${turn}:${beat}`))
      .size;
  const settled = beats(SUMMING_UP) > 0 ? met : Math.min(beats(SETTLING), met);
  return { made: beats(DEFENDING), settled, over: beats(LEAVING) > 0 };
}

/** @param {DefenceView} defence */
function outcome({ beaten }) {
  return beaten ? "broken" : "stands";
}

/** @param {GameView} view @param {number} index @param {DefenceView | undefined} defence @param {boolean} settled */
function plaque(view, index, defence, settled) {
  const label = h("span", { class: "label" }, ROUNDS[index]);
  if (!defence) return label;
  if (view.getaway) {
    const stamp = defence.beaten ? "It tells" : "Parried";
    return [label, h("q", {}, defence.text), settled && h("span", { class: "stamp" }, stamp)];
  }
  const answer = entries(view, defence.answer).map(({ title }) => title);
  return [
    label,
    h("q", {}, defence.text),
    settled && h("small", {}, answer.join(" · ") || "No answer"),
    settled && h("span", { class: "stamp" }, defence.beaten ? "Broken" : "It stands"),
  ];
}
