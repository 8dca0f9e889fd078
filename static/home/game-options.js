/** @import { Catalogue } from "../shared/wire.js" */
/** @import { Child } from "../shared/dom.js" */

import { ApiError, messageOf } from "../shared/api.js";
import { busyButton } from "../shared/busy.js";
import { choices } from "../shared/choices.js";
import { sheet } from "../shared/dialogs.js";
import { fill, h } from "../shared/dom.js";
import { backdropUrl } from "../shared/pictures.js";
import { capital } from "../shared/wording.js";
import { startButton, startGame } from "./start-game.js";

const MOST_THEMES = 3;

/** @type {Record<string, string>} */
const TWISTS = {
  time: "A trick of time",
  place: "A trick of place",
  frame: "A frame-up",
  identity: "A false identity",
};

/** A new mystery in three choices, any of which can be left to chance. @param {Catalogue} offered */
export function openGameOptions({ settings, themes, twists, difficulties, features }) {
  /** @type {{setting?: string, twist?: string, difficulty?: string, seat?: string, themes: string[]}} */
  const options = { themes: [] };
  /** @param {"setting" | "twist" | "difficulty" | "seat"} name */
  const wish = (name) => (/** @type {string} */ value) => {
    options[name] = value || undefined;
  };
  const location = h("input", {
    type: "text",
    maxlength: 120,
    placeholder: "A lighthouse in the Hebrides, 1908",
  });
  const errorMessage = h("div", { class: "error-message", role: "alert" });
  const begin = busyButton(
    "button danger",
    async () => {
      const typed = location.value.trim();
      const asked = typed ? { ...options, setting: undefined, location: typed } : options;
      await startGame(asked).catch(explain);
    },
    "Light the fire",
  );

  /** @param {unknown} error */
  function explain(error) {
    const nearest = settings.find(({ id }) => error instanceof ApiError && id === error.nearest);
    const keyless = error instanceof ApiError && error.code === "needs_key";
    fill(
      errorMessage,
      h("p", {}, keyless ? "The storyteller cannot invent new places here." : messageOf(error)),
      nearest &&
        startButton(
          "chip",
          () => ({ ...options, setting: nearest.id }),
          `Play ${nearest.name} instead`,
        ),
      keyless &&
        h(
          "small",
          { class: "fine" },
          "If you run this server: new places need a model, such as Gemini with GOOGLE_API_KEY.",
        ),
    );
  }

  /** @type {[string, Child][]} */
  const places = settings.map(({ id, name, place, period, backdrop, cozy }) => [
    id,
    [
      h("img", { src: backdropUrl(backdrop, false), alt: "" }),
      h("b", {}, name),
      h("small", { title: place }, cozy ? "Cozy: nobody is hurt" : period),
    ],
  ]);
  /** @param {string[]} ids @param {(id: string) => string} name @returns {[string, string][]} */
  const named = (ids, name) => ids.map((id) => [id, name(id)]);
  sheet(
    "Shape a mystery",
    "wide game-options",
    choices("1. Where?", places, "", wish("setting"), "places"),
    h(
      "label",
      { class: "field" },
      h(
        "span",
        {},
        "Or anywhere you like",
        !features.writer &&
          h("span", { class: "fine" }, " (here, you will be offered the nearest ready setting)"),
      ),
      location,
    ),
    h(
      "div",
      { class: "spread" },
      themePicker(themes, options.themes),
      choices(
        "3. With what twist?",
        [["", "Surprise me"], ...named(twists, (id) => TWISTS[id] ?? capital(id))],
        "",
        wish("twist"),
      ),
      choices("How hard", named(difficulties, capital), "normal", wish("difficulty"), "minor"),
      choices(
        "Your part",
        [
          ["suspect", "A suspect"],
          ["inspector", "The inspector"],
          ["killer", "I did it"],
        ],
        "suspect",
        wish("seat"),
        "minor",
      ),
    ),
    h("div", { class: "sheet-foot" }, errorMessage, begin),
  );
}

/** @param {string[]} themes @param {string[]} chosen Kept up to date. */
function themePicker(themes, chosen) {
  const boxes = themes.map((value) => h("input", { type: "checkbox", value }));
  function onchange() {
    chosen.splice(0, chosen.length, ...boxes.filter((box) => box.checked).map((box) => box.value));
    for (const box of boxes) box.disabled = !box.checked && chosen.length >= MOST_THEMES;
  }
  return h(
    "fieldset",
    { class: "choices", onchange },
    h("legend", {}, "2. Over what? ", h("span", { class: "fine" }, "Up to three")),
    boxes.map((box) => h("label", { class: "choice" }, box, capital(box.value))),
  );
}
