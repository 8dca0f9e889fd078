/** @import { Child } from "../dom.js" */
/** @import { IconName } from "../icons.js" */
/** @import { Viewing } from "./viewing.js" */
import { button, fill, h } from "../dom.js";
import { icon } from "../icons.js";
import { notebook, self } from "../play/desk.js";
import { openTranscript } from "../stage/transcript.js";
import { called } from "../words.js";
import { openReasoning, remarks } from "./reasoning.js";
import { openGuess, openSuggestions } from "./sheets.js";

/**
 * The watcher's side of the fire: what the agent is thinking, and the controls.
 * @param {Viewing} viewing
 * @param {() => void} finish Goes on to the reveal.
 */
export function stalls(viewing, finish) {
  const { sitting } = viewing;
  const mind = h("div", { class: "mind", role: "status", tabindex: -1 });
  const row = h("div", {
    class: "controls",
    role: "group",
    "aria-label": "Controls",
    tabindex: -1,
  });
  let drawn = "";
  viewing.onChange(() => {
    fill(row, controls(viewing));
    // Drawn again only when it reads differently, so that nothing is announced twice.
    const next = h("div", { class: "thinking" }, thinking(viewing, finish));
    if (next.textContent === drawn) return;
    drawn = next.textContent ?? "";
    fill(mind, next);
  });
  return h(
    "div",
    { class: "desk stalls", tabindex: -1 },
    h("div", { class: "hand" }, mind, row),
    self(sitting),
    button("pocket narrow", () => openReasoning(viewing), icon("hint"), h("b", {}, "Reasoning")),
    notebook(sitting),
    button("pocket narrow", () => openTranscript(sitting), icon("story"), h("b", {}, "Story")),
  );
}

/** @param {Viewing} viewing @param {() => void} finish @returns {Child} */
function thinking(viewing, finish) {
  const { sitting, intention } = viewing;
  const { shown, view } = sitting;
  const name = view.you?.called ?? "The Inspector";
  if (shown.reveal) return button("button primary", finish, "Read the morning paper", icon("send"));
  if (viewing.awaitingGuess) {
    return [
      h(
        "p",
        { class: "cue question" },
        h("b", {}, `${name} is ready to name the killer. Are you?`),
      ),
      h(
        "p",
        { class: "row" },
        button("button primary", () => openGuess(viewing), "Make your guess"),
        button("button", () => viewing.decline(), "Just watch"),
      ),
    ];
  }
  if (intention && !viewing.thinking) {
    return h(
      "div",
      { class: "thought paper" },
      h("p", { class: "label" }, `${name} thinks`, remarks(intention)),
      h("p", { class: "reasoning", tabindex: 0 }, intention.reasoning),
      h(
        "p",
        { class: "resolve" },
        icon(intention.kind === "inquire" ? "inquire" : "send"),
        intention.label,
      ),
    );
  }
  if (!sitting.telling) {
    return h("p", { class: "cue" }, viewing.thinking ? `${name} is thinking…` : "Paused.");
  }
  const last = viewing.watch.thoughts.find(({ turn }) => turn === view.turn);
  return (
    last && [
      h("p", { class: "label" }, `${name} thought`, remarks(last)),
      h("p", { class: "cue afterthought" }, last.reasoning),
    ]
  );
}

/** @param {Viewing} viewing */
function controls(viewing) {
  const { sitting, running, watch } = viewing;
  const { view } = sitting;
  const playing = view.status === "playing";
  const live = !sitting.shown.reveal;
  const guess = watch.guess ? `Guess: ${called(view, watch.guess.suspect)}` : "Guess";
  return [
    running
      ? control("run", "pause", "Pause", live, () => viewing.pause())
      : control("run", "play", "Play", live, () => viewing.run()),
    control("step", "next", "Step", live, () => viewing.step()),
    control("suggest", "ask", "Suggest", playing && !viewing.thinking, () =>
      openSuggestions(viewing),
    ),
    control("guess", "accuse", guess, playing, () => openGuess(viewing)),
    control("reasoning", "hint", "Reasoning", true, () => openReasoning(viewing)),
  ];
}

/** @param {string} key @param {IconName} sign @param {string} name @param {boolean} allowed @param {() => void} onclick */
function control(key, sign, name, allowed, onclick) {
  const props = { type: "button", class: `verb control-${key}`, "data-key": key, onclick };
  return h("button", { ...props, disabled: !allowed }, icon(sign), h("b", {}, name));
}
