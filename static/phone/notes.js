/** The tabs that are only for reading: the cards, and the suspects. */

/** @import { PartySuspect } from "../shared/wire.js" */
/** @import { Phone } from "./phone.js" */
/** @import { Page } from "./seat.js" */
import { listed, t } from "../party/messages.js";
import { byId, evidence, face, lies } from "../party/pieces.js";
import { h } from "../shared/dom.js";

/** @param {Phone} phone @returns {Page} */
export function cardsPage({ view, you }) {
  return {
    title: t("phone-tab-cards"),
    shows: [view.cards, you.seen],
    draw: () => [
      you.seen.length > 0 && h("h2", {}, t("phone-own-finds")),
      ...you.seen.map((card) => evidence(view, card)),
      h("h2", {}, t("phone-table")),
      ...view.cards.map((card) => evidence(view, card)),
    ],
  };
}

/** @param {Phone} phone @returns {Page} */
export function suspectsPage({ view }) {
  const open = view.hours.filter(({ id }) => view.open_hours.includes(id));
  const hours = listed(
    open.map(({ label }) => label),
    "disjunction",
  );
  return {
    title: view.setting.question,
    help: open.length > 0 && t("tv-hours", { hours }),
    shows: [view.cast, view.cards.length],
    draw: () =>
      view.cast.map((who) =>
        h(
          "details",
          {},
          h(
            "summary",
            { class: `person ${who.ruled_out ? "ruled-out" : ""}` },
            face(view, who.id),
            h("span", {}, h("b", {}, who.called), who.role, h("i", {}, standing(who))),
          ),
          h("p", {}, who.about),
          view.cards
            .filter(({ about }) => about.includes(who.id))
            .map((card) => evidence(view, card)),
        ),
      ),
  };
}

/** @param {PartySuspect} who */
function standing(who) {
  if (who.ruled_out) return `${t("page-ruled-out")}. ${who.ruled_out}`;
  const claim = who.story && t("phone-claims", { room: who.story });
  return [who.lies > 1 && lies(who), who.lied_about ?? (who.lies === 1 && lies(who)), claim]
    .filter(Boolean)
    .join(" ");
}

/** All that bears on who has been meddling. @param {Phone} phone */
export function traceNotes({ view, you }) {
  const traces = [...view.cards, ...you.seen].filter(({ kind }) => kind === "trace");
  const searches = view.searches.map(({ guest, room, card }) => {
    const values = { name: byId(view.guests, guest).name, room: byId(view.rooms, room).name };
    const found = card && { ...values, card: byId(view.cards, card).title };
    return h("li", {}, found ? t("phone-search-found", found) : t("phone-search-nothing", values));
  });
  return [
    traces.length > 0 && h("h2", {}, t("phone-traces")),
    ...traces.map((card) => evidence(view, card)),
    h("h2", {}, t("phone-searches")),
    h("ul", { class: "fine" }, searches),
  ];
}
