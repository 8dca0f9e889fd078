/** The middle of the screen: whatever the room should be looking at just now. */

/** @import { Child } from "../shared/dom.js" */
/** @import { PartyShowdown, PartyView, SpotlightView } from "../shared/wire.js" */
/** @import { Speech } from "./speech.js" */
import { t } from "../party/messages.js";
import { byId, coloured, evidence, nameTag, seated, token, wordOn } from "../party/pieces.js";
import { h, unseen } from "../shared/dom.js";
import { icon } from "../shared/icons.js";

/** @typedef {{shows: unknown, draw: () => Child}} Centre It is drawn again when `shows` changes. */

/** By the cue at which each comes down. @type {Record<string, [string, boolean]>} */
const STAMPS = {
  sustained: ["tv-sustained", true],
  overruled: ["tv-overruled", false],
  "theory-holds": ["tv-holds", true],
  "theory-falls": ["tv-falls", false],
};
const SLIPPED = ["slip-card", "tell", "trace-coach"];
const MET = ["hits_home", "last_blow", "unbeaten", "no_answer"];
const SETTLED = ["arrest", "unmask", "missed"];
const DEFENCES = ["why", "how", "where"];

/** @param {PartyView} view @param {Speech} speech @returns {Centre | null} */
export function centre(view, speech) {
  const { phase, spotlight, showdown, telling } = view;
  const duelling = phase === "showdown" || (phase === "verdict" && !speech.reached(...SETTLED));
  if (showdown && duelling) return duel(view, showdown, speech);
  if (phase === "unmasking") return lineups(view);
  if (spotlight && phase !== "verdict" && (telling || spotlight.open)) {
    if (phase !== "search" || !speech.reached("search")) return lit(view, spotlight, speech);
  }
  if (phase === "search") return { shows: view.rooms, draw: () => rooms(view) };
  if (phase === "opening") return sign(view.setting.title);
  if (phase === "naming") return sign(view.setting.question, t("tv-naming"));
  if (phase === "questions") {
    return sign(t(view.guests.some((it) => it.questions) ? "tv-questions" : "tv-last-word"));
  }
  if (phase !== "hunch" || !speech.reached(`round-${view.round}`)) return null;
  return view.round === 3 ? sign(t("tv-blackout"), t("tv-hunch")) : sign(t("tv-hunch"));
}

/** @param {string} words @param {string} [under] @returns {Centre} */
function sign(words, under) {
  const draw = () => h("div", { class: "sign" }, h("h2", {}, words), under && h("p", {}, under));
  return { shows: [words, under], draw };
}

/** @param {PartyView} view @param {SpotlightView} spotlight @param {Speech} speech @returns {Centre} */
function lit(view, spotlight, speech) {
  const stamp = Object.keys(STAMPS).find((cue) => speech.reached(cue) && view.telling);
  const withheld = spotlight.on === "objection" && !speech.reached(...SLIPPED);
  const cards = withheld ? [] : spotlight.cards.map((id) => byId(view.cards, id));
  const guest = spotlight.guest && byId(view.guests, spotlight.guest);
  const headline = spotlight.open && !view.telling ? t("tv-bets") : spotlight.headline;
  const draw = () => [
    h(
      "h2",
      { class: `headline ${spotlight.on}`, vars: guest ? coloured(guest) : {} },
      guest && token(guest),
      h("span", {}, headline),
      stamp &&
        h("span", { class: `upshot ${STAMPS[stamp][1] ? "good" : "bad"}` }, t(STAMPS[stamp][0])),
    ),
    cards.length > 0 &&
      h(
        "div",
        { class: "on-table" },
        cards.map((card) => evidence(view, card)),
      ),
  ];
  return { shows: [headline, cards.map(({ id }) => id), stamp], draw };
}

/** @param {PartyView} view */
function rooms(view) {
  return h(
    "ul",
    { class: "rooms" },
    view.rooms.map((room) =>
      h(
        "li",
        { class: wordOn(view, room) ?? "" },
        h("b", {}, room.name),
        h(
          "span",
          { class: "tags" },
          room.searchers.map((id) => [
            token(byId(view.guests, id)),
            unseen(byId(view.guests, id).name),
          ]),
          room.searchers.length === 0 && wordOn(view, room) && t(`page-${room.word}`),
        ),
      ),
    ),
  );
}

/** @param {PartyView} view @param {PartyShowdown} showdown @param {Speech} speech @returns {Centre} */
function duel(view, showdown, speech) {
  const met = speech.reached(...MET) ? showdown.beaten : showdown.beaten.slice(0, -1);
  const asked = speech.reached(...DEFENCES.map((name) => `defence-${name}`));
  const cards = asked ? showdown.hand : (view.spotlight?.cards ?? []);
  const voters = Object.keys(showdown.votes).filter(
    (id) => showdown.votes[id] === showdown.accused,
  );
  const draw = () => [
    h(
      "ol",
      { class: "defences" },
      DEFENCES.map((name, n) =>
        h(
          "li",
          { class: n < met.length ? (met[n] ? "good" : "bad") : n === met.length ? "now" : "" },
          n < met.length && icon(met[n] ? "check" : "close"),
          t(`tv-${name}`),
        ),
      ),
    ),
    asked && showdown.defence && h("h2", { class: "plea" }, `“${showdown.defence}”`),
    cards.length > 0
      ? h(
          "ul",
          { class: "hand" },
          cards.map((id) => h("li", { class: "paper" }, byId(view.cards, id).title)),
        )
      : h(
          "p",
          { class: "tags" },
          voters.map((id) => nameTag(view, id)),
        ),
  ];
  return { shows: [met, cards, asked], draw };
}

/** Each trace against each guest. @param {PartyView} view @returns {Centre} */
function lineups(view) {
  const traces = view.cards.filter(({ kind }) => kind === "trace");
  if (traces.length === 0) return sign(t("phase-unmasking"), t("tv-no-traces"));
  const guests = seated(view);
  const draw = () =>
    h(
      "table",
      { class: "lineups" },
      h("caption", {}, t("tv-unmasking")),
      h(
        "tr",
        {},
        h("td"),
        guests.map(({ id }) => h("th", { scope: "col" }, nameTag(view, id))),
      ),
      traces.map((trace) =>
        h(
          "tr",
          {},
          h("th", { scope: "row" }, trace.title),
          guests.map((guest) =>
            h("td", {}, trace.fits.includes(guest.id) && [token(guest), unseen(guest.name)]),
          ),
        ),
      ),
    );
  return { shows: traces, draw };
}
