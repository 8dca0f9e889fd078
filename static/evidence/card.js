/** The evidence board, as an MCP App. It talks to its host in JSON-RPC, over `postMessage`. */

import { button, fill, h } from "../shared/dom.js";

/**
 * These follow `campfire/assistant/board.py`.
 * @typedef {{room: string, by: string, denied: boolean, given_up: boolean}} Claim
 * @typedef {{name: string, role: string, came_clean: boolean, claims: Claim[][]}} Suspect
 * @typedef {{name: string, moment: string, open: boolean}} Hour
 * @typedef {{title: string, text: string}} Card
 * @typedef {{title: string, question: string, candles: number, candles_left: number, hours: Hour[],
 *   suspects: Suspect[], clues: Card[], deductions: Card[], statements: Card[]}} Board
 */

const INITIALIZE = "initialize";
const main = /** @type {HTMLElement} */ (document.querySelector("main"));
let asked = 0;
let canMessage = false;

/** @param {object} message */
const send = (message) => parent.postMessage({ jsonrpc: "2.0", ...message }, "*");

addEventListener("message", ({ source, data }) => {
  if (source !== parent) return;
  if (data.id === INITIALIZE && data.result) {
    canMessage = Boolean(data.result.hostCapabilities?.message);
    send({ method: "ui/notifications/initialized" });
    new ResizeObserver(reportHeight).observe(main);
  } else if (data.method === "ui/notifications/tool-result") {
    const { structuredContent, content } = data.params;
    fill(main, structuredContent ? board(structuredContent) : h("p", {}, content[0]?.text));
    scrollToTheHour();
  } else if (data.method === "ui/resource-teardown" || data.method === "ping") {
    send({ id: data.id, result: {} });
  }
});

send({
  id: INITIALIZE,
  method: "ui/initialize",
  params: {
    protocolVersion: "2026-01-26",
    appInfo: { name: "Campfire Mysteries evidence board", version: "1" },
    appCapabilities: { availableDisplayModes: ["inline"] },
  },
});

function reportHeight() {
  const height = Math.ceil(main.getBoundingClientRect().height);
  send({ method: "ui/notifications/size-changed", params: { height } });
}

/** On a narrow card, it would be out of sight. */
function scrollToTheHour() {
  const [names, hour] = ["tbody th", "th.open"].map((it) => main.querySelector(it));
  if (!(names && hour)) return;
  const left = hour.getBoundingClientRect().left - names.getBoundingClientRect().right;
  main.querySelector(".grid")?.scrollTo({ left });
}

/** Puts words in the person's mouth, for the assistant to pass on. @param {string} text */
function say(text) {
  const params = { role: "user", content: [{ type: "text", text }] };
  send({ id: ++asked, method: "ui/message", params });
}

/** @param {Board} it */
function board(it) {
  const candles = Array.from({ length: it.candles }, (_, n) =>
    h("i", { class: n < it.candles_left ? "lit" : null }),
  );
  const left = `${it.candles_left} of ${it.candles} candles left`;
  return [
    h(
      "header",
      {},
      h("div", {}, h("h1", {}, it.title), h("p", {}, it.question)),
      h("div", { class: "candles", role: "img", "aria-label": left, title: left }, candles),
    ),
    it.hours.length > 0 && whereabouts(it),
    pinned("Worked out", it.deductions, "deductions"),
    pinned("Clues", it.clues, "clues"),
    it.statements.length > 0 &&
      h(
        "details",
        {},
        h("summary", {}, `Statements (${it.statements.length})`),
        cards(it.statements, "statements"),
      ),
  ];
}

/** @param {Board} board */
function whereabouts({ hours, suspects }) {
  const heads = hours.map(({ name, moment, open }) =>
    h(
      "th",
      { scope: "col", class: open ? "open" : null },
      name,
      open && " †",
      h("small", {}, moment),
    ),
  );
  const rows = suspects.map((who) =>
    h(
      "tr",
      {},
      h("th", { scope: "row" }, nameplate(who)),
      who.claims.map((claims, n) =>
        h("td", { class: hours[n].open ? "open" : null }, claims.map(claim)),
      ),
    ),
  );
  return h(
    "section",
    { class: "grid", tabindex: 0, "aria-label": "Who was where" },
    h(
      "table",
      {},
      h("caption", {}, "† It could have been done then."),
      h("thead", {}, h("tr", {}, h("td"), heads)),
      h("tbody", {}, rows),
    ),
  );
}

/** @param {Suspect} who */
function nameplate({ name, role, came_clean }) {
  return [
    canMessage ? button("", () => say(`Remind me what ${name} said.`), name) : name,
    h("small", {}, role, came_clean && ", come clean"),
  ];
}

/** @param {Claim} claim */
function claim({ room, by, denied, given_up }) {
  return h(
    given_up ? "s" : "span",
    { class: denied ? "claim denied" : "claim" },
    denied && "Not: ",
    room,
    h("small", {}, by),
  );
}

/** @param {string} heading @param {Card[]} entries @param {string} style */
function pinned(heading, entries, style) {
  return entries.length > 0 && h("section", {}, h("h2", {}, heading), cards(entries, style));
}

/** @param {Card[]} entries @param {string} style */
function cards(entries, style) {
  const items = entries.map(({ title, text }) => h("li", {}, h("b", {}, title), text));
  return h("ul", { class: style }, items);
}
