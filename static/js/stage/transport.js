/** @import { Sitting } from "../sitting.js" */
import { button, fill, h } from "../dom.js";
import { icon } from "../icons.js";

/** Pause, next line and skip, for while a turn is being told. @param {Sitting} sitting */
export function transport(sitting) {
  const pause = button("quiet", () => (sitting.paused ? sitting.play() : sitting.pause()));
  const update = () =>
    fill(pause, sitting.paused ? [icon("play"), "Go on"] : [icon("pause"), "Pause"]);
  sitting.on("change", update);
  update();
  return h(
    "div",
    { class: "transport" },
    pause,
    button("quiet", () => sitting.nextLine(), icon("next"), "Next line", key("→")),
    button("quiet", () => sitting.skip(), icon("skip"), "Skip", key("Esc")),
  );
}

/** @param {string} name */
function key(name) {
  return h("kbd", { "aria-hidden": true }, name);
}
