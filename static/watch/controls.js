/** @import { Child } from "../shared/dom.js" */
/** @import { IconName } from "../shared/icons.js" */
/** @import { WatchStore } from "./watch-store.js" */

import { barAround, phoneButton } from "../play/controls.js";
import { button, fill, h } from "../shared/dom.js";
import { icon } from "../shared/icons.js";
import { called } from "../shared/wording.js";
import { openGuess, openSuggestions } from "./dialogs.js";
import { openReasoning, remarks } from "./reasoning.js";

/**
 * The watcher's control bar: what the agent is thinking, and the controls.
 * @param {WatchStore} watchStore
 * @param {() => void} finish Goes on to the reveal.
 */
export function watchControls(watchStore, finish) {
  const { store } = watchStore;
  const status = h("div", { class: "agent-status", role: "status", tabindex: -1 });
  const row = h("div", {
    class: "controls",
    role: "group",
    "aria-label": "Controls",
    tabindex: -1,
  });
  let drawn = "";
  watchStore.onChange(() => {
    fill(row, controls(watchStore));
    // Drawn again only when it reads differently, so that nothing is announced twice.
    const next = h("div", { class: "thinking" }, thinking(watchStore, finish));
    if (next.textContent === drawn) return;
    drawn = next.textContent ?? "";
    fill(status, next);
  });
  const reasoning = phoneButton("hint", "Reasoning", () => openReasoning(watchStore));
  return barAround(store, [status, row], reasoning);
}

/** @param {WatchStore} watchStore @param {() => void} finish @returns {Child} */
function thinking(watchStore, finish) {
  const { store, intention } = watchStore;
  const { shown, view } = store;
  const name = view.you?.called ?? "The Inspector";
  if (shown.reveal) return button("button primary", finish, "Read the morning paper", icon("send"));
  if (watchStore.awaitingGuess) {
    return [
      h(
        "p",
        { class: "cue question" },
        h("b", {}, `${name} is ready to name ${view.crime.culprit}. Are you?`),
      ),
      h(
        "p",
        { class: "row" },
        button("button primary", () => openGuess(watchStore), "Make your guess"),
        button("button", () => watchStore.decline(), "Just watch"),
      ),
    ];
  }
  if (intention && !watchStore.thinking) {
    return h(
      "div",
      { class: "thought paper" },
      h("p", { class: "label" }, `${name} thinks`, remarks(intention)),
      h("p", { class: "reasoning", tabindex: 0 }, intention.reasoning),
      h(
        "p",
        { class: "next-move" },
        icon(intention.kind === "inquire" ? "inquire" : "send"),
        intention.label,
      ),
    );
  }
  if (!store.telling) {
    return h("p", { class: "cue" }, watchStore.thinking ? `${name} is thinking…` : "Paused.");
  }
  const last = watchStore.watch.thoughts.find(({ turn }) => turn === view.turn);
  return (
    last && [
      h("p", { class: "label" }, `${name} thought`, remarks(last)),
      h("p", { class: "cue afterthought" }, last.reasoning),
    ]
  );
}

/** @param {WatchStore} watchStore */
function controls(watchStore) {
  const { store, running, watch } = watchStore;
  const { view } = store;
  const playing = view.status === "playing";
  const live = !store.shown.reveal;
  const guess = watch.guess ? `Guess: ${called(view, watch.guess.suspect)}` : "Guess";
  return [
    running
      ? control("run", "pause", "Pause", live, () => watchStore.pause())
      : control("run", "play", "Play", live, () => watchStore.run()),
    control("step", "next", "Step", live, () => watchStore.step()),
    control("suggest", "ask", "Suggest", playing && !watchStore.thinking, () =>
      openSuggestions(watchStore),
    ),
    control("guess", "accuse", guess, playing && !(view.showdown ?? view.plea), () =>
      openGuess(watchStore),
    ),
    control("reasoning", "hint", "Reasoning", true, () => openReasoning(watchStore)),
  ];
}

/** @param {string} key @param {IconName} sign @param {string} name @param {boolean} allowed @param {() => void} onclick */
function control(key, sign, name, allowed, onclick) {
  const props = { type: "button", class: `move-button control-${key}`, "data-key": key, onclick };
  return h("button", { ...props, disabled: !allowed }, icon(sign), h("b", {}, name));
}
