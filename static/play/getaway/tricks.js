/** A guilty player's moves: the toolbar, its sheets, and what is put forward under the stage. */
/** @import { GameStore } from "../game-store.js" */
/** @import { Action } from "../../shared/api.js" */
/** @import { IconName } from "../../shared/icons.js" */
/** @import { GetawayView, RemedyView } from "../../shared/wire.js" */
import { sheet } from "../../shared/dialogs.js";
import { button, h } from "../../shared/dom.js";
import { icon } from "../../shared/icons.js";
import { called, capital } from "../../shared/wording.js";
import { make } from "../moves/submit.js";
import { remedyButtons } from "../moves/threat.js";
import { profile } from "../notebook/people.js";
import { openPursuit } from "./pursuit.js";

const SUGGESTED = 3;
const MOST_CARDS = 4;

/** @type {[IconName, string, string, (action: Action) => boolean][]} */
const KINDS = [
  ["search", "Look", "Slip out, and see what a room holds", ({ kind }) => kind === "search"],
  ["method", "Tamper", "Take a clue, then hide it or plant it", ({ kind }) => kind === "tamper"],
  ["ask", "Sound", "Learn who saw you, and where their secret lies", ({ kind }) => kind === "ask"],
  ["pact", "Coax", "Ask for somebody's silence", ({ kind }) => kind === "bargain"],
  [
    "confide",
    "Lean",
    "Blackmail or expose, once you have found a secret",
    ({ kind }) => kind === "bluff" || kind === "show",
  ],
  [
    "point",
    "Steer",
    "Cast suspicion, or send somebody to a room",
    ({ kind }) => kind === "point" || kind === "misdirect",
  ],
];

/** @param {GameStore} store */
export function trickButtons(store) {
  const { tricks } = store.view;
  const kinds = KINDS.map(([sign, name, gloss, fits]) => {
    const ways = tricks.filter(({ offer }) => fits(offer.action));
    const open = () => sheet(name, "threat", h("p", {}, `${gloss}.`), list(store, ways));
    return tool(sign, name, gloss, ways.length > 0, open);
  });
  return [
    tool("eye", "Fears", "Your loose ends, and the case against you", true, () =>
      openPursuit(store),
    ),
    kinds,
    tool("listen", "Lie low", "Let a candle burn", tricks.length > 0, () =>
      make(store, { kind: "listen" }),
    ),
  ];
}

/** Somebody, and all that can be done about them. @param {GameStore} store @param {string} id */
export function openPerson(store, id) {
  const { shown } = store;
  const person = shown.cast.find((one) => one.id === id);
  if (!person) return;
  const ways = shown.tricks.filter(({ offer }) => Object.values(offer.action).includes(id));
  const manner = id === shown.getaway?.sleuth && h("p", {}, h("b", {}, shown.getaway.manner));
  sheet(capital(person.called), "threat", list(store, ways), profile(shown, person, manner));
}

/** The answers to a question, or else the most pressing tricks. @param {GameStore} store @param {GetawayView} it */
export function promptings(store, it) {
  const { shown } = store;
  if (shown.question) {
    const asker = capital(called(shown, shown.question.asker));
    const many = it.answers.length > MOST_CARDS;
    return [
      h(
        "p",
        { class: "cue question" },
        h("b", {}, `${asker}: “${shown.question.text}”`),
        ` ${it.caution}`,
      ),
      h(
        "div",
        { class: `offer-buttons dealt answers${many ? " many" : ""}` },
        remedyButtons(store, it.answers),
      ),
    ];
  }
  const ways = shown.actions
    .slice(0, SUGGESTED)
    .flatMap(({ label }) => shown.tricks.filter(({ offer }) => offer.label === label));
  const cue =
    shown.turn === 0
      ? "One move of yours for each of theirs. Type what you do, or what you say."
      : it.summary;
  return [
    h(
      "p",
      { class: "cue" },
      `${cue} `,
      button("text-link", () => openPursuit(store), "See your loose ends"),
    ),
    h("div", { class: "offer-buttons dealt" }, remedyButtons(store, ways)),
  ];
}

/** @param {GameStore} store @param {RemedyView[]} ways */
function list(store, ways) {
  const likeliest = ways.toSorted((a, b) => Number(a.works === false) - Number(b.works === false));
  return h("div", { class: "remedies" }, remedyButtons(store, likeliest));
}

/** @param {IconName} sign @param {string} name @param {string} gloss @param {boolean} allowed @param {() => void} onclick */
function tool(sign, name, gloss, allowed, onclick) {
  return h(
    "button",
    {
      type: "button",
      class: "move-button",
      title: gloss,
      disabled: !allowed,
      "data-key": name,
      onclick,
    },
    icon(sign),
    h("b", {}, name),
    h("span", { class: "gloss" }, gloss),
  );
}
