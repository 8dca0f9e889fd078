/** The first tab: whatever the party wants of this guest now. */

/** @import { PartyOfferView } from "../shared/wire.js" */
/** @import { Phone } from "./phone.js" */
/** @import { Page } from "./seat.js" */
import { t } from "../party/messages.js";
import { byId, cardFace, evidence, face, nameTag, seated, token, wordOn } from "../party/pieces.js";
import { button, h } from "../shared/dom.js";
import { choice, faces, labels, offerButton, offered } from "./choices.js";
import { envelope } from "./envelope.js";
import { frontPagePage } from "./front-page.js";
import { traceNotes } from "./notes.js";
import { questionsPage } from "./questions.js";

/** @param {Phone} phone @returns {Page} */
export function playPage(phone) {
  const { view, you } = phone;
  if (view.status === "lobby") return lobby(phone);
  if (view.reveal && !phone.suspense) return frontPagePage(phone, view.reveal);
  const sealed = you.poll === "hunch" && view.round === 1 && phone.opened !== view.id;
  if (sealed) return envelope(phone);
  if (you.poll) return poll(phone, you.poll);
  if (you.search) return carrying(phone);
  if (you.searches > 0) return searching(phone);
  if (view.phase === "questions" && you.role !== "audience") {
    return (phone.steps.at(-1) ?? questionsPage)(phone);
  }
  return watching(phone);
}

/** @param {Phone} phone @returns {Page} */
function lobby(phone) {
  const { view, you } = phone;
  const first = seated(view).find(({ away }) => !away);
  return {
    title: you.role ? t("phone-audience") : t("phone-seated", { name: you.name }),
    help: t(you.leads ? "phone-lobby-leads" : "phone-lobby-waits", { name: first?.name ?? "" }),
    shows: [view.guests, you.leads],
    draw: () => [
      h("div", { class: "big-token" }, token(byId(view.guests, you.id))),
      h(
        "p",
        { class: "tags centred" },
        view.guests.map(({ id }) => nameTag(view, id)),
      ),
    ],
    dock: () =>
      offered(phone, "start").map((it) => button("button primary", phone.tap(it.action), it.label)),
  };
}

/** @param {PartyOfferView} offer */
function chosen({ action }) {
  return action.kind === "pick" ? action.choice : "";
}

/** @param {Phone} phone @param {string} topic @returns {Page} */
function poll(phone, topic) {
  const { view } = phone;
  const offers = offered(phone, "pick");
  /** @param {string} choice */
  const pick = (choice) => phone.tap({ kind: "pick", ...{ choice } });
  const buttons = () => offers.map((offer) => offerButton(phone, offer));
  const page = { title: t(`poll-${topic}`), help: t(`poll-${topic}-help`), shows: labels(offers) };
  switch (topic) {
    case "hunch":
    case "naming":
    case "guess":
      return { ...page, shows: view.cast, draw: () => faces(view, offers.map(chosen), pick) };
    case "theory": {
      const cards = (view.spotlight?.cards ?? []).map((id) => byId(view.cards, id));
      return {
        ...page,
        shows: cards,
        draw: () => cards.map((card) => evidence(view, card)),
        dock: () => offers.map((it) => button("button", phone.tap(it.action), it.label)),
      };
    }
    case "defence":
      return {
        ...page,
        title: `“${view.showdown?.defence}”`,
        help: `${page.title} ${page.help}`,
        draw: () =>
          offers
            .map(chosen)
            .map((id) =>
              button("evidence paper", pick(id), ...cardFace(view, byId(view.cards, id))),
            ),
      };
    case "unmasking":
      return { ...page, draw: () => [...buttons(), ...traceNotes(phone)] };
    default:
      // The accomplice's choices are set out just as everybody else's are.
      return { ...page, draw: buttons };
  }
}

/** @param {Phone} phone @returns {Page} */
function searching(phone) {
  const { view, you } = phone;
  /** @param {string | null} id */
  const name = (id) => byId(view.guests, id).name;
  const own = you.deeds.filter(({ found }) => !found).map((deed) => deed.trace_room);
  return {
    title: t("phone-search"),
    help: `${t("phone-search-help")} ${t("phone-search-left", { count: you.searches })}`,
    // Who else has gone where is on the television. Here it would move the buttons.
    shows: you.searches,
    draw: () =>
      view.rooms.map((room) => {
        const notes = [
          wordOn(view, room) &&
            t("phone-said-by", { word: t(`page-${room.word}`), name: name(room.word_of) }),
          room.searchers.includes(you.id) && t("phone-been"),
          own.includes(room.id) && t("phone-own-trace"),
        ];
        const press = phone.tap({ kind: "search", ...{ room: room.id } });
        return choice(press, room.name, notes.filter(Boolean).join(". "));
      }),
  };
}

/** @param {Phone} phone @returns {Page} */
function carrying(phone) {
  const finds = phone.you.search?.finds ?? [];
  const others = offered(phone, "pocket", "carry").filter(
    ({ action }) => action.kind !== "carry" || !action.find,
  );
  const id = finds.length > 0 ? "phone-carry" : "phone-empty";
  return {
    title: t(id),
    help: t(`${id}-help`),
    shows: [finds, labels(others)],
    draw: () => [
      ...finds.map((card) =>
        button(
          "evidence paper",
          phone.tap({ kind: "carry", ...{ find: card.id } }),
          ...cardFace(phone.view, card),
        ),
      ),
      ...others.map((offer) => offerButton(phone, offer)),
    ],
  };
}

/** @param {Phone} phone @returns {Page} */
function watching(phone) {
  const { view, you } = phone;
  const names = view.guests.filter(({ awaited }) => awaited).map(({ name }) => name);
  const waiting = names.length > 0 && view.phase !== "questions" && t("phone-waiting", { names });
  const cards = view.phase === "findings" ? (view.spotlight?.cards ?? []) : [];
  const skips = offered(phone, "next");
  return {
    title: t("phone-watch"),
    help:
      waiting ||
      (you.role === "audience" && t("phone-audience-help")) ||
      (view.phase === "opening" && view.setting.blurb),
    shows: [view.phase, cards, skips.length],
    draw: () => {
      if (cards.length > 0) return cards.map((id) => evidence(view, byId(view.cards, id)));
      if (view.phase !== "opening")
        return h("img", { class: "flame", src: "/static/shared/art/flame.svg", alt: "" });
      return view.cast.map((who) =>
        h(
          "div",
          { class: "person" },
          face(view, who.id),
          h("p", {}, h("b", {}, who.called), who.role),
        ),
      );
    },
    dock: () => skips.map((it) => button("quiet", phone.tap(it.action), it.label)),
  };
}
