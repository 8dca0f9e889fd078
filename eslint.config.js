// Holds the page to the browsers in docs/running.md: Safari 16.4, Chrome 120 and Firefox 121.
// They have all of Baseline 2022. Anything newer has to be listed here, under its reason.
import css from "@eslint/css";
import baseline from "eslint-plugin-baseline-js";

const available = 2022;

const scripts = {
  inAllThree: ["abortsignal-timeout", "user-activation", "array-by-copy", "window"],
  testedForBeforeUse: ["audio-session", "screen-wake-lock", "share", "vibration"],
};

const styles = {
  inAllThree: {
    allowAtRules: ["container"],
    allowSelectors: ["has", "selection"],
    allowFunctions: ["color-mix", "oklch", "oklab"],
    allowUnits: ["lh", "cqw", "cqh", "cqi", "cqb", "cqmin", "cqmax"],
  },
  properties: {
    inAllThree: ["accent-color", "container", "container-name", "container-type", "mask", "outline"],
    harmlessIfIgnored: [
      "field-sizing",
      "hyphens",
      "initial-letter",
      "overscroll-behavior",
      "resize",
      "scrollbar-color",
      "scrollbar-width",
      "text-wrap",
    ],
  },
};

// Without types, the plugin cannot see a method of an element.
const newerMethods = [
  "checkVisibility",
  "hidePopover",
  "showPopover",
  "startViewTransition",
  "togglePopover",
];

export default [
  {
    files: ["static/**/*.js"],
    plugins: { baseline },
    rules: {
      "baseline/use-baseline": [
        "error",
        {
          available,
          includeWebApis: { preset: "auto" },
          includeJsBuiltins: { preset: "auto" },
          ignoreFeatures: Object.values(scripts).flat(),
        },
      ],
      "no-restricted-properties": [
        "error",
        ...newerMethods.map((property) => ({ property, message: "Safari 16.4 lacks it." })),
      ],
    },
  },
  {
    files: ["static/**/*.css"],
    language: "css/css",
    plugins: { css },
    rules: {
      "css/use-baseline": [
        "error",
        {
          available,
          ...styles.inAllThree,
          allowProperties: Object.values(styles.properties).flat(),
        },
      ],
    },
  },
];
