/** What a guilty player is told: their part of the dossier, and their rules. */
/** @import { GameView, GetawayView } from "../../shared/wire.js" */
import { h } from "../../shared/dom.js";

export const AIMS = ["Get away with it", "Let another take the blame", "Keep the envelope"];

const RULES = [
  [
    "One move each.",
    "For every candle that you burn, the sleuth runs one errand, and says what is coming two candles ahead.",
  ],
  [
    "The sleuth knows only what is found or said.",
    "Each point has a weight, and is put to you. Make an excuse, own to it or bluster: the sleuth has a weakness for two of those, once each.",
  ],
  [
    "There are three ways out.",
    "Keep the case against you too light to bring. Or tie somebody else to the deed, and make theirs the heavier. Or make friends, be charged, and win the vote.",
  ],
  [
    "Every trick has its price.",
    "A clue that you take leaves a sign, and must be hidden or planted before pockets are turned out. Threats and accusations make enemies, and enemies vote.",
  ],
  [
    "Keep your story straight.",
    "Look a room over before you claim it, since one detail of it is false. You will be asked again.",
  ],
  [
    "Mind your tongue.",
    "Talk is free, and kind words make friends. But speak of something that the room has not heard of, and it is noticed.",
  ],
  [
    "If you are charged, answer three times, and have the last word.",
    "Then two votes convict. A proof cannot be answered: a second story broken, knowing what only you saw, or everybody else cleared.",
  ],
];

export function guiltyRules() {
  const rules = RULES.map(([gist, rest]) => h("li", {}, h("b", {}, gist), ` ${rest}`));
  return h("ol", { class: "numbered" }, rules);
}

/** @param {GetawayView} it */
export function theDeed({ deed, motive, unspeakable }) {
  return [
    h("div", { class: "confidence" }, h("h3", { class: "stamp" }, "You did it"), h("p", {}, deed)),
    h("h3", { class: "label" }, "Why it could not wait, as they would tell it"),
    h("p", {}, motive),
    h("h3", { class: "label" }, "Only you know what a closer look would show. Never speak of it"),
    h("p", {}, unspeakable),
  ];
}

/** @param {GameView} view @param {GetawayView} it */
export function theFears(view, it) {
  const fears = it.loose_ends.map(({ title, text }) => h("li", {}, h("b", {}, `${title}. `), text));
  return [
    h("h3", { class: "label" }, "What you are afraid of"),
    h("ul", { class: "fears" }, fears),
    h("h3", { class: "label" }, "Who will come after you"),
    h("p", {}, it.manner),
    h("h3", { class: "label" }, "Your lesser secret"),
    h("p", {}, view.you?.secret),
  ];
}
