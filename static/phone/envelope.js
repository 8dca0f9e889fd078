/** A guest's role. Either envelope is the same size and colour, open or shut. */

/** @import { Phone } from "./phone.js" */
/** @import { Page } from "./seat.js" */
import { t } from "../party/messages.js";
import { byId } from "../party/pieces.js";
import { button, h } from "../shared/dom.js";
import { icon } from "../shared/icons.js";

/** @param {Phone} phone @returns {Page} */
export function envelope(phone) {
  const { view, you, peeking } = phone;
  const toggle = () => {
    if (peeking) phone.opened = view.id;
    phone.peeking = !peeking;
    phone.update();
  };
  const culprit = you.culprit ? byId(view.cast, you.culprit).called : "";
  const letter = () =>
    h(
      "div",
      { class: "letter paper", role: "alert" },
      h("h2", {}, t(`phone-role-${you.role}`)),
      h("p", {}, t(`phone-role-${you.role}-help`, { culprit })),
      you.role !== "audience" &&
        you.deeds.length === 0 &&
        h(
          "ol",
          { class: "numbered" },
          [1, 2, 3].map((step) => h("li", {}, t(`phone-how-${step}`))),
        ),
      you.deeds.map(({ text }) => h("p", { class: "fine" }, text)),
    );
  const sealed = () =>
    h(
      "div",
      { class: "envelope paper", onclick: toggle },
      h("span", { class: "wax" }, icon("flame")),
    );
  const label = t(peeking ? (phone.tab === "play" ? "phone-close" : "phone-hide") : "phone-open");
  return {
    title: t("phone-sealed"),
    shows: [peeking, you.deeds],
    draw: peeking ? letter : sealed,
    dock: () => button("button primary", toggle, label),
  };
}
