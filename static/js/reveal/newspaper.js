/** @import { Reveal, View } from "../wire.js" */
import { h } from "../dom.js";
import { portrait } from "../pictures.js";

const MOST_BRIEFS = 3;

/**
 * What the paper prints, for the page and for the picture that can be kept.
 * @param {View} view
 * @param {Reveal} reveal
 */
export function edition({ setting, cast, title, you }, reveal) {
  const { headline, summary, ending, killer, escaped, secrets } = reveal;
  const arrested = escaped ? null : you;
  const pictured = arrested ?? cast.find(({ id }) => id === killer);
  return {
    pictured: pictured?.id ?? killer,
    briefs: secrets
      .filter(({ found }) => found)
      .map(({ text }) => text)
      .slice(0, MOST_BRIEFS),
    masthead: setting.newspaper,
    dateline: [setting.place, "Morning edition", setting.period],
    kicker: title,
    headline,
    summary,
    ending,
    caption: `${pictured?.name}, ${arrested ? "under arrest" : "the killer"}`,
  };
}

/** @param {View} view @param {Reveal} reveal */
export function frontPage(view, reveal) {
  const { masthead, dateline, kicker, headline, summary, ending, caption, pictured, briefs } =
    edition(view, reveal);
  return h(
    "article",
    { class: "newspaper paper" },
    h("p", { class: "masthead" }, masthead),
    h(
      "p",
      { class: "dateline" },
      dateline.map((part) => h("span", {}, part)),
    ),
    h("p", { class: "label" }, kicker),
    h("h1", {}, headline),
    h("p", { class: "standfirst" }, summary),
    h(
      "div",
      { class: "columns" },
      h(
        "figure",
        {},
        h("div", { class: "halftone" }, portrait(view, pictured, "wary")),
        h("figcaption", {}, caption),
      ),
      h(
        "div",
        { class: "column" },
        h("p", { class: "report" }, ending),
        briefs.length > 0 && h("p", { class: "label" }, "Further revelations"),
        briefs.map((text) => h("p", { class: "brief" }, text)),
      ),
    ),
  );
}
