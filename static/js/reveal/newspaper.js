/** @import { Reveal, View } from "../wire.js" */
import { h } from "../dom.js";
import { portrait } from "../pictures.js";

/**
 * What the paper prints, for the page and for the picture that can be kept.
 * @param {View} view
 * @param {Reveal} reveal
 */
export function edition({ setting, cast, title }, { headline, summary, ending, killer }) {
  return {
    masthead: setting.newspaper,
    dateline: [setting.place, "Morning edition", setting.period],
    kicker: title,
    headline,
    summary,
    ending,
    caption: `${cast.find(({ id }) => id === killer)?.name}, the killer`,
  };
}

/** @param {View} view @param {Reveal} reveal */
export function frontPage(view, reveal) {
  const { masthead, dateline, kicker, headline, summary, ending, caption } = edition(view, reveal);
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
        h("div", { class: "halftone" }, portrait(view, reveal.killer, "wary")),
        h("figcaption", {}, caption),
      ),
      h("p", { class: "report" }, ending),
    ),
  );
}
