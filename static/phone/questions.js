/** The pages by which a guest asks, objects or puts a theory. */

/** @import { EvidenceCard, PartyOfferView } from "../shared/wire.js" */
/** @import { Phone } from "./phone.js" */
/** @import { Page } from "./seat.js" */
import { t } from "../party/messages.js";
import { byId, cardFace } from "../party/pieces.js";
import { button, h } from "../shared/dom.js";
import { icon } from "../shared/icons.js";
import { backButton, choice, faces, labels, offerButton, offered } from "./choices.js";

/** @param {Phone} phone @returns {Page} */
export function questionsPage(phone) {
  const { view, you } = phone;
  const me = byId(view.guests, you.id);
  const place = view.queue.findIndex(({ guest }) => guest === you.id) + 1;
  const suggested = offered(phone, "ask", "show");
  const rest = offered(phone, "rest");
  const status = me.questions
    ? t("phone-ask-left", { count: me.questions })
    : t("phone-asked-help");
  return {
    title: t(me.questions ? "phone-ask" : "phone-asked"),
    help: place > 0 ? t("phone-in-line", { place }) : status,
    typing: view.typing,
    shows: [labels(suggested), rest.length, me.objection, you.may_theorise],
    draw: () => [
      ...suggested.map((offer) => offerButton(phone, offer)),
      me.questions > 0 && choice(() => phone.push(whom), t("phone-other")),
      ...rest.map((it) => button("quiet", phone.tap(it.action), it.label)),
    ],
    dock: () => [
      you.may_theorise &&
        button("button", () => phone.push(theory()), icon("deduce"), t("phone-theory")),
      me.objection && button("button danger", () => phone.push(objection), t("phone-objection")),
    ],
  };
}

/** @param {PartyOfferView[]} readings @returns {(phone: Phone) => Page} */
export function which(readings) {
  return (phone) =>
    step(phone, t("phone-which"), () => readings.map((it) => offerButton(phone, it)));
}

/** @param {Phone} phone @param {string} title @param {Page["draw"]} draw @returns {Page} */
function step(phone, title, draw) {
  return { title, shows: phone.steps.length, draw, dock: () => backButton(phone) };
}

/** @param {Phone} phone */
function whom(phone) {
  const ids = phone.view.cast.map(({ id }) => id);
  return step(phone, t("phone-whom"), () =>
    faces(phone.view, ids, (to) => () => phone.push(topics(to))),
  );
}

/** @param {string} to @returns {(phone: Phone) => Page} */
function topics(to) {
  return (phone) => {
    const { cast, hours, rooms, setting } = phone.view;
    const others = cast.map(({ id }) => id).filter((id) => id !== to);
    /** @param {string} topic @param {object} [more] */
    const ask = (topic, more) => phone.tap({ kind: "ask", ...{ to, topic, ...more } });
    /** @param {string} id @param {Page["draw"]} draw */
    const menu = (id, draw) => choice(() => phone.push(() => step(phone, t(id), draw)), t(id));
    return step(phone, t("phone-what", { name: byId(cast, to).called }), () => [
      ...hours.map(({ id, label }) =>
        choice(ask("whereabouts", { time: id }), t("phone-where-at", { time: label })),
      ),
      menu("phone-explain", () =>
        table(phone).map((card) =>
          button(
            "evidence paper",
            phone.tap({ kind: "show", ...{ to, entry: card.id } }),
            ...cardFace(phone.view, card),
          ),
        ),
      ),
      menu("phone-gossip", () =>
        faces(phone.view, others, (subject) => ask("motive", { subject })),
      ),
      menu("phone-about-person", () =>
        faces(phone.view, others, (subject) => ask("person", { subject })),
      ),
      menu("phone-about-room", () =>
        rooms.map(({ id, name }) => choice(ask("room", { subject: id }), name)),
      ),
      choice(ask("victim"), t("phone-about-victim", { name: setting.victim })),
      choice(ask("motive"), t("phone-own-grudge", { name: setting.victim })),
    ]);
  };
}

/** @param {Phone} phone @returns {Page} */
function objection(phone) {
  const offers = offered(phone, "objection");
  return {
    ...step(phone, t("phone-objection-title"), () => offers.map((it) => offerButton(phone, it))),
    help: t(offers.length > 0 ? "phone-objection-help" : "phone-objection-none"),
    shows: labels(offers),
  };
}

/** @returns {(phone: Phone) => Page} */
function theory() {
  /** @type {string[]} */
  let picked = [];
  /** @type {EvidenceCard[] | undefined} The cards keep their places while two are being chosen. */
  let cards;
  return (phone) => {
    cards ??= pairable(phone).sort((a, b) => Number(b.nagging) - Number(a.nagging));
    const known = new Set(cards.map(({ id }) => id));
    cards.push(...pairable(phone).filter(({ id }) => !known.has(id)));
    /** @param {EvidenceCard} card */
    const pickable = (card) => {
      const on = picked.includes(card.id);
      const onclick = () => {
        picked = on ? picked.filter((id) => id !== card.id) : [...picked.slice(-1), card.id];
        phone.update();
      };
      const style = `evidence paper ${card.nagging ? "nagging" : ""}`;
      const props = {
        type: "button",
        class: style,
        "aria-pressed": on,
        "data-key": card.id,
        onclick,
      };
      const hint = card.nagging && h("i", {}, icon("deduce"), t("phone-nagging"));
      return h("button", props, ...cardFace(phone.view, card), hint);
    };
    const put = () => phone.send({ kind: "theory", cards: picked });
    return {
      title: t("phone-theory-title"),
      help: t("phone-theory-help"),
      shows: [picked, cards.length],
      draw: () => cards?.map(pickable),
      dock: () => [
        backButton(phone),
        h(
          "button",
          { class: "button primary", disabled: picked.length < 2, onclick: put },
          t("phone-theory-put"),
        ),
      ],
    };
  };
}

/** Nothing follows from a motive, or from a forgery. @param {Phone} phone */
function pairable(phone) {
  return table(phone).filter(({ kind, stamp }) => kind !== "motive" && stamp !== "forged");
}

/** The cards that can be put to a suspect. @param {Phone} phone */
function table(phone) {
  return phone.view.cards.filter(({ kind }) => kind !== "trace" && kind !== "lead");
}
