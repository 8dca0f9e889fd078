/** @import { Sitting } from "../sitting.js" */
/** @import { Line } from "../wire.js" */
import { h } from "../dom.js";
import { cameo } from "../pictures.js";
import { preferences } from "../preferences.js";

/** A long speech goes on in a new passage, so that its speaker's name stays in sight. */
const LONGEST_PASSAGE = 170;

/**
 * This turn's words, a sentence at a time as they are spoken. Earlier passages fade upwards.
 * @param {Sitting} sitting
 */
export function captions(sitting) {
  const roll = h("div", { class: "captions", role: "log", "aria-label": "The scene", tabindex: 0 });
  let turn = -1;
  /** @type {{line: Line, words: HTMLElement} | undefined} */
  let last;

  /** @param {number} next */
  function turnTo(next) {
    if (next === turn) return;
    turn = next;
    last = undefined;
    roll.replaceChildren();
  }

  /** @param {Line} line */
  function show(line) {
    turnTo(line.turn);
    if (last?.line === line) return;
    const length = (last?.words.textContent?.length ?? 0) + line.text.length;
    const runsOn = last?.line.speaker === line.speaker && last.line.aside === line.aside;
    const words = last && runsOn && length <= LONGEST_PASSAGE ? last.words : passage(line);
    words.append(h("span", { class: "sentence" }, line.text), " ");
    last = { line, words };
    keepInSight();
  }

  /** @param {Line} line */
  function passage({ speaker, name, aside }) {
    const words = h("span", { class: "words" });
    const narrated = speaker === "narrator";
    const byline = h(
      "span",
      { class: "byline" },
      narrated && cameo(sitting.view, speaker),
      h("span", { class: narrated ? "unseen" : "" }, name),
      aside && !narrated && h("em", {}, "for your ears only"),
    );
    roll.append(h("p", { class: narrated ? "passage narrated" : "passage" }, byline, words));
    return words;
  }

  function keepInSight() {
    if (!preferences.textOnly) roll.scrollTop = roll.scrollHeight;
  }

  sitting.on("line", show);
  sitting.on("passed", show);
  sitting.on("move", (move) => {
    turnTo(move.turn);
    roll.append(h("p", { class: "passage own" }, move.said ? `“${move.said}”` : move.label));
  });
  const resizing = new ResizeObserver(keepInSight);
  resizing.observe(roll);
  sitting.signal.addEventListener("abort", () => resizing.disconnect());
  return roll;
}
