/** @import { Sitting } from "../sitting.js" */
/** @import { View } from "../wire.js" */
/** @import { IconName } from "../icons.js" */
import { button, fill, h, unseen } from "../dom.js";
import { icon } from "../icons.js";
import { onPreference, prefer, preferences } from "../preferences.js";
import { count } from "../words.js";
import { openComfort } from "./comfort.js";
import { openRules } from "./rules.js";
import { openTranscript } from "./transcript.js";

const ACTS = ["One", "Two", "Three"];

/** @param {Sitting} sitting */
export function topBar(sitting) {
  const { title, setting } = sitting.view;
  const clock = h("div", { class: "clock" });
  const link = h("p", { class: "link", role: "status" });
  const curtain = h("p", { class: "curtain", "aria-hidden": true });
  const mute = button("tool", () => prefer({ muted: !preferences.muted }));
  let act = sitting.shown.clock.act;

  function update() {
    const { shown } = sitting;
    fill(clock, candles(shown.clock));
    link.textContent = sitting.connected ? "" : "The line has gone quiet. Reconnecting…";
    if (shown.clock.act > act && !shown.reveal)
      fill(curtain, h("span", {}, `Act ${ACTS[shown.clock.act - 1]}`));
    act = shown.clock.act;
  }

  function updateMute() {
    fill(mute, icon(preferences.muted ? "muted" : "sound"), unseen("Mute"));
    mute.setAttribute("aria-pressed", String(preferences.muted));
  }

  sitting.on("change", update);
  onPreference(updateMute, sitting.signal);
  update();
  updateMute();
  return h(
    "div",
    { class: "top-bar" },
    h(
      "div",
      { class: "billing" },
      h("a", { class: "tool", href: "/" }, icon("flame"), unseen("Back to the fire")),
      h("div", {}, h("h1", {}, title), h("p", {}, setting.period)),
    ),
    clock,
    h(
      "div",
      { class: "tools" },
      tool("story", "The story so far", () => openTranscript(sitting)),
      tool("rules", "Rules of evidence", () => openRules(sitting.view)),
      mute,
      tool("comfort", "Sound and text", openComfort),
    ),
    link,
    curtain,
  );
}

/** @param {IconName} name @param {string} label @param {() => void} open */
function tool(name, label, open) {
  const made = button(`tool tool-${name}`, open, icon(name), unseen(label));
  made.title = label;
  return made;
}

/** A candle for each tick, snuffed as it is spent. @param {View["clock"]} clock */
function candles({ act, ticks, ticks_left: left, points }) {
  const row = Array.from({ length: ticks }, (_, tick) =>
    h("i", { class: tick < ticks - left ? "out" : "" }),
  );
  return [
    h("span", { class: "candles", "aria-hidden": true }, row),
    h(
      "p",
      {},
      h("b", {}, `Act ${ACTS[act - 1]}`),
      left > 0 ? ` · ${count(left, "candle")} left` : " · Time is up",
      points !== null && ` · ${count(points, "point")}`,
    ),
  ];
}
