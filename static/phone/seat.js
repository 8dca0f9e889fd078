/** A seated phone: one thing to do at a time, with the evidence a tab away. */

/** @import { Child } from "../shared/dom.js" */
/** @import { IconName } from "../shared/icons.js" */
/** @import { PartyStore } from "../party/party-store.js" */
import { t } from "../party/messages.js";
import { byId, countdown, redraw, token } from "../party/pieces.js";
import { h } from "../shared/dom.js";
import { icon } from "../shared/icons.js";
import { backdrop, backdropUrl } from "../shared/pictures.js";
import { composer } from "./composer.js";
import { envelope } from "./envelope.js";
import { cardsPage, suspectsPage } from "./notes.js";
import { Phone } from "./phone.js";
import { playPage } from "./play.js";

/**
 * @typedef {object} Page
 * @property {string} title
 * @property {string | false} [help]
 * @property {unknown} shows It is drawn again when this changes.
 * @property {() => Child} draw
 * @property {() => Child} [dock] What stays under the thumb.
 * @property {boolean} [typing] Whether the text box is wanted.
 */

/** @type {[name: string, icon: IconName, page: (phone: Phone) => Page][]} */
const TABS = [
  ["play", "flame", playPage],
  ["cards", "notebook", cardsPage],
  ["suspects", "eye", suspectsPage],
  ["envelope", "dossier", envelope],
];

/** @param {PartyStore} store */
export function seatScreen(store) {
  const who = h("p", { class: "who" });
  const title = h("h1", { tabindex: -1 });
  const help = h("p", { class: "help" });
  const body = h("div", { class: "body" });
  const scroller = h("div", { class: "scroller", tabindex: 0 }, title, help, body);
  const dock = h("div", { class: "dock" });
  const tabs = h("nav", { class: "tabs" });
  const offline = h("p", { class: "offline", role: "status" });
  const scenery = h("div", { class: "scenery" });
  const phone = new Phone(store, update);
  const typing = composer(phone);

  function update() {
    const { view, you } = phone;
    const me = byId(view.guests, you.id);
    const inRound = ["hunch", "search", "findings", "questions"].includes(view.phase);
    const when = inRound ? t("page-round", { round: view.round }) : t(`phase-${view.phase}`);
    redraw(who, [me.name, me.seat, when], () => [
      token(me),
      h("b", {}, me.name),
      h("span", {}, when),
    ]);
    redraw(scenery, view.setting.backdrop, () =>
      backdrop(backdropUrl(view.setting.backdrop, false)),
    );
    offline.textContent = store.connected ? "" : t("page-offline");

    const page = (TABS.find(([name]) => name === phone.tab) ?? TABS[0])[2](phone);
    const turned = title.textContent !== page.title;
    title.textContent = page.title;
    help.textContent = page.help || "";
    typing.element.hidden = !page.typing;
    typing.reword();
    const shows = [view.id, page.title, page.shows];
    if (redraw(body, shows, page.draw)) phone.steady();
    redraw(dock, shows, () => page.dock?.());
    if (turned) {
      scroller.scrollTop = 0;
      // A screen reader follows the focus, and so reads each new question.
      title.focus({ preventScroll: true });
    }
    tabs.hidden = view.status === "lobby";
    tabs.setAttribute("aria-label", t("phone-sections"));
    redraw(tabs, [phone.tab, me.awaited], () =>
      TABS.map(([name, picture]) => tab(name, picture, me.awaited)),
    );
  }

  /** @param {string} name @param {IconName} picture @param {boolean} awaited */
  function tab(name, picture, awaited) {
    const props = {
      type: "button",
      class: name === "play" && awaited ? "calling" : "",
      "data-key": name,
      "aria-current": name === phone.tab ? "page" : null,
      onclick: () => phone.open(name),
    };
    return h("button", props, icon(picture), t(`phone-tab-${name}`));
  }

  store.watch(() => phone.follow());
  const top = h("div", { class: "top" }, who, countdown(store));
  return h("div", { class: "seat" }, scenery, top, scroller, typing.element, dock, tabs, offline);
}
