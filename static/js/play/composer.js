/** @import { Sitting } from "../sitting.js" */
/** @import { Child } from "../dom.js" */
/** @import { Offer } from "../wire.js" */
import { ApiError, api } from "../api.js";
import { button, h, unseen } from "../dom.js";
import { icon } from "../icons.js";
import { make } from "../moves/making.js";
import { slip, takeUp } from "../moves/slips.js";
import { called, capital } from "../words.js";
import { holdToTalk } from "./dictation.js";

const TYPING_PAUSE_MS = 140;
const LONGEST_SAYING = 400;

/** @typedef {{text: string, to: string | null}} Words */

/**
 * The text box. It shows how the words will be taken before they count.
 * Readings belong to one text at one turn, so any edit or move withdraws them.
 * @param {Sitting} sitting
 * @param {(readings: Child) => void} suggest
 */
export function composer(sitting, suggest) {
  const to = h(
    "select",
    { "aria-label": "Speak to", onchange: typed },
    h("option", { value: "" }, "To all"),
    sitting.view.cast.map(({ id, called }) => h("option", { value: id }, `To ${called}`)),
  );
  const box = h("input", {
    type: "text",
    "aria-label": "Say anything",
    maxlength: LONGEST_SAYING,
    autocomplete: "off",
    enterkeyhint: "send",
    oninput: typed,
  });
  const saying = () => ({ text: box.value.trim(), to: to.value || null });
  // It holds the readings' place, or the suggested moves would flash back between keys.
  const pondering = h("p", { class: "cue", "aria-hidden": true }, "…");
  let timer = 0;
  let reading = new AbortController();

  /** Takes down the readings, and disowns any that are on their way. @param {Child} [instead] */
  function withdraw(instead = null) {
    clearTimeout(timer);
    reading.abort();
    reading = new AbortController();
    suggest(instead);
  }

  function typed() {
    const words = saying();
    withdraw(words.text ? pondering : null);
    if (words.text) timer = setTimeout(() => read(words), TYPING_PAUSE_MS);
  }

  /**
   * @param {Words} words
   * @returns {Promise<{readings: Offer[], sure: boolean} | null>} Null if withdrawn meanwhile.
   */
  async function read(words) {
    const { signal } = reading;
    // A reading is only a preview: if the server is in trouble, sending will say so.
    const answer = await api("POST", `${sitting.path}/readings`, words, { signal }).catch(
      () => null,
    );
    if (signal.aborted) return null;
    if (answer) offer(words, answer.readings, answer.sure);
    else suggest(null);
    return answer ?? { readings: [], sure: false };
  }

  /** @param {Words} words @param {Offer[]} readings @param {boolean} sure */
  function offer(words, readings, sure) {
    const shown = readings.slice(0, sure ? 1 : 3);
    const talk = button("text-link", () => say(words, true), "Just say it");
    const asking = shown.length > 1 ? "Which do you mean? " : "Do you mean this? ";
    const cue =
      shown.length === 0
        ? ["That is just talk, which is free."]
        : [dodging(shown), sure ? "That will be taken as this. " : asking, talk];
    suggest([
      h("p", { class: "cue question", role: "status" }, cue),
      h(
        "div",
        { class: "slips readings" },
        shown.map((one) => slip(one, () => pick(words, one, sure))),
      ),
    ]);
  }

  /** @param {Offer[]} readings */
  function dodging(readings) {
    const { view } = sitting;
    if (!view.question || !readings.some(({ ticks }) => ticks > 0)) return null;
    const asker = capital(called(view, view.question.asker));
    return h("b", { class: "dodging" }, `${asker} is waiting: another move dodges the question.`);
  }

  /** @param {Words} words @param {Offer} one @param {boolean} sure */
  async function pick(words, one, sure) {
    // While a question is open the replies are offered for any unclear words, however unrelated.
    const said = sure || one.action.kind !== "reply" ? words.text : undefined;
    if (await takeUp(sitting, one, said)) spent(words);
    // Whoever has thought better of dodging wants the replies back.
    else if (dodging([one])) withdraw();
  }

  /** @param {Words} words @param {boolean} [talk] */
  async function say(words, talk = false) {
    try {
      if (await make(sitting, { kind: "say", ...words, talk })) spent(words);
    } catch (error) {
      if (!(error instanceof ApiError)) throw error;
      if (saying().text !== words.text) return;
      offer(words, error.readings, false);
      choose(words, error.readings);
    }
  }

  /** The accusation's sheet is a choice in itself. @param {Words} words @param {Offer[]} readings */
  function choose(words, [best]) {
    const first = document.querySelector(".readings .slip");
    if (first instanceof HTMLElement) first.focus();
    if (best?.action.kind === "accuse") pick(words, best, false);
  }

  /** @param {Words} words */
  function spent(words) {
    if (saying().text === words.text) box.value = "";
    typed();
  }

  /** @param {Event} event */
  async function onsubmit(event) {
    event.preventDefault();
    const words = saying();
    if (!words.text) return;
    if (!sitting.view.question || sitting.hasDodged) return say(words);
    // Only a reading tells whether these words would dodge the question, which must be confirmed.
    withdraw(pondering);
    const answer = await read(words);
    if (!answer) return;
    const [best] = answer.readings;
    if (best && answer.sure) pick(words, best, true);
    else if (best?.ticks) choose(words, answer.readings);
    else say(words);
  }

  /** @param {string} transcript */
  function heard(transcript) {
    box.value = transcript.slice(0, LONGEST_SAYING);
    typed();
  }

  function update() {
    box.placeholder = sitting.shown.question ? "Or in your own words…" : "Say anything…";
  }

  sitting.on("moving", () => withdraw());
  sitting.on("change", update);
  update();
  return h(
    "form",
    { class: "composer", onsubmit },
    to,
    box,
    holdToTalk(sitting, heard),
    h("button", { class: "tool send", type: "submit" }, icon("send"), unseen("Say it")),
  );
}
