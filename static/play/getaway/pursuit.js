/** The sleuth closing in on a guilty player: a strip above the moves, and the sheet that it opens. */
/** @import { GameStore } from "../game-store.js" */
/** @import { GameView, GetawayView, LooseEndView, Reason } from "../../shared/wire.js" */
import { sheet } from "../../shared/dialogs.js";
import { button, fill, h, unseen } from "../../shared/dom.js";
import { cameo } from "../../shared/pictures.js";
import { called, capital, count } from "../../shared/wording.js";
import { remedyButtons } from "../moves/threat.js";

const MOST_PIPS = 12;
const STAMPS = { open: "Loose", safe: "In hand", lost: "Out" };
const LOOKS = { open: "coming", safe: "answered", lost: "upheld" };

/** @param {GameStore} store */
export function pursuitStrip(store) {
  const element = h("div", { class: "threat-slot pursuit-slot" });
  /** @type {GetawayView | null | undefined} */
  let drawn;
  store.subscribe(() => {
    const { shown } = store;
    if (shown.getaway === drawn) return;
    drawn = shown.getaway;
    fill(element, drawn && !drawn.aftermath && strip(store, drawn));
  });
  return element;
}

/** @param {GameStore} store @param {GetawayView} it */
function strip(store, it) {
  const [next, after] = it.errands;
  return button(
    `threat-strip pursuit${it.facing === store.shown.seat ? " pressing" : ""}`,
    () => openPursuit(store),
    cameo(store.shown, it.sleuth),
    gauge(it),
    h(
      "span",
      { class: "plans" },
      h("b", {}, next ? `Next: ${next.text}` : "The charge is made"),
      after && h("span", { class: "next" }, `then ${after.text}`),
    ),
  );
}

/** A pip for each point, and a bar where the case would be brought. @param {GetawayView} it */
export function gauge({ weight, convicts_at: needed }) {
  const pips = Array.from({ length: Math.min(Math.max(weight, needed), MOST_PIPS) }, (_, n) =>
    h("i", { class: `${n < weight ? "held" : ""}${n === needed - 1 ? " fatal" : ""}` }),
  );
  const words = `The case against you weighs ${weight}, and is brought at ${needed}. `;
  return h("span", { class: "gauge", title: words }, pips, unseen(words));
}

/** @param {GameStore} store */
export function openPursuit(store) {
  const { shown } = store;
  const it = shown.getaway;
  if (!it) return;
  const ends = it.loose_ends.toSorted(
    (a, b) =>
      Number(b.status === "open") - Number(a.status === "open") ||
      (a.due_in ?? MOST_PIPS) - (b.due_in ?? MOST_PIPS),
  );
  sheet(
    "How you stand",
    "threat wide pursuit-sheet",
    h("p", { class: "threat-summary" }, cameo(shown, it.sleuth), h("span", {}, it.summary)),
    h(
      "div",
      { class: "spread" },
      h(
        "div",
        {},
        h("h3", { class: "label" }, "Loose ends"),
        h(
          "ol",
          { class: "points" },
          ends.map((end) => card(store, end)),
        ),
      ),
      h("div", {}, theCase(shown, it)),
    ),
  );
}

/** What the sleuth holds against the player, and against the rest. @param {GameView} view @param {GetawayView} it */
export function theCase(view, it) {
  const rivals = it.rivals.toSorted((a, b) => b.weight - a.weight);
  return [
    h("h3", { class: "label" }, `Against you: ${it.weight} (a charge takes ${it.convicts_at})`),
    it.points.length > 0 ? ledger(it.points) : h("p", { class: "fine" }, "Nothing, so far."),
    h("h3", { class: "label" }, "Against the others"),
    h(
      "ul",
      { class: "ledger weights" },
      rivals.map(({ person, weight, cleared, tied, points }) =>
        h(
          "li",
          {},
          h("b", {}, cleared ? "–" : weight),
          h(
            "span",
            {},
            capital(called(view, person)),
            cleared && " is cleared",
            tied && " is tied to the deed",
            h("small", { class: "fine" }, points.map(({ text }) => text).join(" ")),
          ),
        ),
      ),
    ),
  ];
}

/** @param {Reason[]} points */
function ledger(points) {
  const rows = points.map(({ text, weight }) =>
    h("li", {}, h("b", {}, weight > 0 ? `+${weight}` : `−${-weight}`), h("span", {}, text)),
  );
  return h("ul", { class: "ledger weights" }, rows);
}

/** @param {GameStore} store @param {LooseEndView} end */
function card(store, { title, text, status, due_in: due, remedies }) {
  const stamp = due ? (due === 1 ? "Next candle" : `In ${count(due, "candle")}`) : STAMPS[status];
  return h(
    "li",
    { class: `point point-${LOOKS[status]}` },
    h("h3", {}, title, h("span", { class: "label" }, stamp)),
    h("p", {}, text),
    store.inPlay && h("div", { class: "remedies" }, remedyButtons(store, remedies)),
  );
}
