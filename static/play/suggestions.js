/** @import { GameStore } from "./game-store.js" */
/** @import { Child } from "../shared/dom.js" */
/** @import { ProposalView, QuestionView } from "../shared/wire.js" */
import { button, fill, h } from "../shared/dom.js";
import { icon } from "../shared/icons.js";
import { called, capital, roomName } from "../shared/wording.js";
import { promptings } from "./getaway/tricks.js";
import { openCharge } from "./moves/charge.js";
import { grounds, openInsight } from "./moves/insight.js";
import { offerButton } from "./moves/offer-buttons.js";
import { pleas } from "./moves/plea.js";
import { answers, terms } from "./moves/proposals.js";
import { rebuttals } from "./moves/rebut.js";
import { openLies } from "./moves/reply.js";
import { peril } from "./moves/standing.js";
import { takeUp } from "./moves/take-up.js";
import { freshPoint, parries } from "./moves/threat.js";
import { playbackControls } from "./stage/playback-controls.js";
import { roundByRound } from "./stage/showdown.js";
import { tip } from "./tips.js";

const SUGGESTED = 3;

/**
 * What the player might do next: three moves, the replies to a question, or what their words mean.
 * @param {GameStore} store
 * @param {() => void} finish
 */
export function suggestionPanel(store, finish) {
  const element = h("div", {
    class: "suggestions",
    tabindex: -1,
    role: "group",
    "aria-label": "Your move",
  });
  const controls = playbackControls(store);
  /** @type {Child} */
  let readings = null;
  /** @type {unknown} */
  let drawn;

  function update() {
    const subject = readings ?? (store.telling ? controls : store.shown);
    if (subject === drawn) return;
    drawn = subject;
    fill(element, readings ?? (store.telling ? controls : suggestions(store, finish)));
  }

  store.subscribe(update);
  return {
    element,
    /** Puts readings in place of the suggestions, until given null. @param {Child} shown */
    suggest(shown) {
      readings = shown;
      update();
    },
  };
}

/** @param {GameStore} store @param {() => void} finish @returns {Child} */
function suggestions(store, finish) {
  const { shown } = store;
  if (shown.reveal) {
    const paper = button("button primary", finish, "Read the morning paper", icon("send"));
    return [!shown.getaway && roundByRound(shown), paper];
  }
  if (shown.getaway) return promptings(store, shown.getaway);
  if (shown.plea) return pleas(store, shown.plea);
  if (store.defence) return rebuttals(store, store.defence);
  if (shown.question) return [asked(store, shown.question), offers(store)];
  const point = freshPoint(shown);
  if (point) return parries(store, point);
  const proposal = shown.proposals.find(({ fresh }) => fresh);
  if (proposal) return proposed(store, proposal);
  if (shown.clock.ticks_left === 0) {
    return [
      h(
        "p",
        { class: "cue" },
        "The last candle is out. You may still deduce, and then you must name somebody.",
      ),
      button("button danger", () => openCharge(store), icon("accuse"), "Make your accusation"),
    ];
  }
  return [warning(store) ?? h("p", { class: "cue" }, tip(shown)), offers(store)];
}

/** Yes, no, and a move with which to leave it open. @param {GameStore} store @param {ProposalView} proposal */
function proposed(store, proposal) {
  const other = store.shown.actions.find(({ action }) => action.kind !== "bargain");
  return [
    h("p", { class: "cue question proposal" }, terms(proposal)),
    h(
      "div",
      { class: "offer-buttons dealt" },
      answers(store, proposal),
      other && offerButton(other, () => takeUp(store, other)),
    ),
  ];
}

/** Given for one turn of a game, while there is still time to act on it. @param {GameStore} store */
function warning(store) {
  const risk = peril(store.shown);
  if (!risk) return null;
  store.warnedOn ??= store.shown.turn;
  if (store.warnedOn !== store.shown.turn) return null;
  return h("p", { class: "cue question peril" }, h("b", {}, risk.danger), ` ${risk.remedy}`);
}

/** @param {GameStore} store @param {QuestionView} question */
function asked(store, { asker, text, time }) {
  const { shown, transcript } = store;
  const last = transcript.at(-1);
  const halfTruth = shown.actions.find(
    ({ action }) => action.kind === "reply" && action.stance === "evade" && action.room,
  );
  const inSight = last && "speaker" in last && last.speaker === asker;
  const claimed = shown.you?.story.findLast(
    (told) => told.time === time && told.room && !told.retracted,
  )?.room;
  return h(
    "p",
    { class: "cue question" },
    h("b", {}, inSight ? `${capital(called(shown, asker))} is waiting.` : text),
    claimed
      ? ` Last time you said: ${roomName(shown, claimed)}. `
      : shown.you?.story.length === 0
        ? " A lie is safe unless somebody knows better. "
        : " ",
    time && button("text-link", () => openLies(store, time), "Choose another lie"),
    halfTruth && [
      " · ",
      button("text-link", () => takeUp(store, halfTruth), "Say where, and not why"),
    ],
  );
}

/** @param {GameStore} store */
function offers(store) {
  const { actions, question, then, clashes } = store.shown;
  // The second half of the player's last line comes first, unless they owe an answer.
  const second = question ? [] : then;
  const others = actions.filter(({ label }) => label !== second[0]?.label);
  const nagging = question ? undefined : clashes[0];
  const buttons = [...second, ...others].slice(0, SUGGESTED - (nagging ? 1 : 0)).map((offer) => {
    const { action } = offer;
    const also = second.includes(offer) ? "You also said this." : null;
    const gloss = action.kind === "insight" ? grounds(store.shown, action.entries) : also;
    return offerButton(offer, () => takeUp(store, offer), gloss);
  });
  return h("div", { class: "offer-buttons dealt" }, nagging && nag(store, nagging), buttons);
}

/** On easy, the way to an insight is laid before the player. @param {GameStore} store @param {string[]} ids */
function nag(store, ids) {
  const words = h("span", { class: "wording" }, "Something nags at you. What follows?");
  return button("offer-button offer-insight", () => openInsight(store, ids), icon("deduce"), words);
}
