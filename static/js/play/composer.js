/** @import { Sitting } from "../sitting.js" */
/** @import { Child } from "../dom.js" */
/** @import { Action, Offer } from "../wire.js" */
import { ApiError, api } from "../api.js";
import { button, h, unseen } from "../dom.js";
import { icon } from "../icons.js";
import { make } from "../moves/making.js";
import { slip } from "../moves/slips.js";
import { called } from "../words.js";
import { holdToTalk } from "./dictation.js";

const TYPING_PAUSE_MS = 140;
const LONGEST_SAYING = 400;

/**
 * The text box. It shows how the words will be taken before they count.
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
  let timer = 0;
  let reading = new AbortController();

  function stopReading() {
    clearTimeout(timer);
    reading.abort();
    reading = new AbortController();
  }

  function typed() {
    stopReading();
    if (saying().text) timer = setTimeout(read, TYPING_PAUSE_MS);
    else suggest(null);
  }

  async function read() {
    const { signal } = reading;
    // A reading is only a preview: if the server is in trouble, sending will say so.
    const answer = await api("POST", `${sitting.path}/readings`, saying(), { signal }).catch(
      () => null,
    );
    if (answer && !signal.aborted) offer(answer.readings, answer.sure);
  }

  /** @param {Offer[]} readings @param {boolean} sure */
  function offer(readings, sure) {
    const talk = button(
      "text-link",
      () => send({ kind: "say", ...saying(), talk: true }),
      "Just say it",
    );
    const slips = readings
      .slice(0, sure ? 1 : 3)
      .map((one) => slip(one, () => send({ ...one.action, said: saying().text }, one.warning)));
    const cue =
      readings.length === 0
        ? ["That is just talk, which is free."]
        : [
            sure ? `That will be taken as this${evading(readings[0])}. ` : "Which do you mean? ",
            talk,
          ];
    suggest([
      h("p", { class: "cue", role: "status" }, cue),
      h("div", { class: "slips readings" }, slips),
    ]);
  }

  /** @param {Offer} reading */
  function evading({ ticks }) {
    const { view } = sitting;
    return view.question && ticks > 0
      ? `, and as evading ${called(view, view.question.asker)}`
      : "";
  }

  /** @param {Action} action @param {string | null} [warning] */
  async function send(action, warning) {
    stopReading();
    const sent = box.value;
    try {
      if (!(await make(sitting, action, warning))) return;
      if (box.value === sent) box.value = "";
      typed();
    } catch (error) {
      if (!(error instanceof ApiError)) throw error;
      offer(error.readings, false);
      const first = document.querySelector(".readings .slip");
      if (first instanceof HTMLElement) first.focus();
    }
  }

  /** @param {Event} event */
  function onsubmit(event) {
    event.preventDefault();
    if (saying().text) send({ kind: "say", ...saying() });
  }

  /** @param {string} transcript */
  function heard(transcript) {
    box.value = transcript.slice(0, LONGEST_SAYING);
    typed();
  }

  function update() {
    box.placeholder = sitting.shown.question ? "Or in your own words…" : "Say anything…";
  }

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
