/** @import { CatalogueCase, SettingListing } from "../shared/wire.js" */
/** @import { Child } from "../shared/dom.js" */
import { ApiError, catalogue } from "../shared/api.js";
import { h } from "../shared/dom.js";
import { icon } from "../shared/icons.js";
import { backdrop, backdropUrl } from "../shared/pictures.js";
import { startButton } from "./start-game.js";

/** @param {string} href @param {string} picture @param {string | null} label @param {string} title @param {...Child} blurb */
export function poster(href, picture, label, title, ...blurb) {
  return h("a", { class: "poster tile", href }, posterFace(picture, label, title, ...blurb));
}

/** @param {string} picture @param {string | null} label @param {string} title @param {...Child} blurb */
export function posterFace(picture, label, title, ...blurb) {
  return [
    h("img", { src: picture, alt: "", loading: "lazy" }),
    h(
      "span",
      { class: "billing" },
      h("span", { class: "label" }, label),
      h("b", {}, title),
      blurb.length > 0 && h("span", { class: "blurb" }, ...blurb),
    ),
  ];
}

/** @param {CatalogueCase} listing */
export function caseCard({ id, title, blurb, difficulty, backdrop }) {
  const href = `/case/${encodeURIComponent(id)}`;
  return poster(href, backdropUrl(backdrop, false), difficulty, title, blurb);
}

/** @param {SettingListing} listing */
export function settingCard({ id, name, blurb, backdrop }) {
  const href = `/setting/${encodeURIComponent(id)}`;
  return poster(href, backdropUrl(backdrop, false), "A new case each time", name, blurb);
}

/** A published case's own page, for sharing. @param {string} id */
export async function caseScreen(id) {
  const listing = (await catalogue()).cases.find((one) => encodeURIComponent(one.id) === id);
  if (!listing) throw new ApiError(404, { code: "not_found", message: "There is no such case." });
  return invitation(listing.title, listing, { case: listing.id });
}

/** A setting's own page. @param {string} id */
export async function settingScreen(id) {
  const listing = (await catalogue()).settings.find((one) => encodeURIComponent(one.id) === id);
  if (!listing)
    throw new ApiError(404, { code: "not_found", message: "There is no such setting." });
  return invitation(listing.name, listing, { setting: listing.id });
}

/** @param {string} title @param {CatalogueCase | SettingListing} listing @param {object} order */
function invitation(title, listing, order) {
  return h(
    "div",
    { class: "message-screen playbill" },
    backdrop(backdropUrl(listing.backdrop)),
    h("h1", {}, title),
    h("p", { class: "teaser" }, listing.blurb),
    startButton("button primary", () => order, "Take the case", icon("send")),
    h(
      "p",
      { class: "row" },
      "setting" in order &&
        startButton("quiet", () => ({ ...order, seat: "killer" }), "I did it: play the culprit"),
      h("a", { class: "quiet", href: "/" }, "Back to the fire"),
    ),
  );
}
