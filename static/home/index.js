/** @import { Catalogue, SavedGame } from "../shared/wire.js" */
/** @import { Child } from "../shared/dom.js" */

import { dailyCard } from "../daily/tonight.js";
import { sentCards } from "../friends/sent.js";
import { api, catalogue } from "../shared/api.js";
import { busyButton } from "../shared/busy.js";
import { button, h } from "../shared/dom.js";
import { icon } from "../shared/icons.js";
import { backdrop, backdropUrl, embers } from "../shared/pictures.js";
import { count } from "../shared/wording.js";
import { caseCard, poster, posterFace, settingCard } from "./cases.js";
import { openGameOptions } from "./game-options.js";
import { startButton, startGame } from "./start-game.js";

const FIRST_CASES = 4;
const MOST_SAVED = 6;

/** @param {AbortSignal} signal */
export async function homeScreen(signal) {
  /** @type {[Catalogue, {games: SavedGame[]}]} */
  const [offered, { games }] = await Promise.all([catalogue(), api("GET", "/api/games")]);
  // Whichever way the player goes in, the stage should be there before them.
  import("../play/index.js");
  const saved = games.filter(({ status }) => status !== "failed");
  const casebook = offered.cases.filter(({ cozy }) => !cozy);
  const sent = saved.some(({ status }) => status === "over") ? await sentCards() : [];
  return h(
    "div",
    {},
    h(
      "div",
      { class: "hero" },
      backdrop(backdropUrl("campfire")),
      embers(),
      h(
        "div",
        { class: "welcome" },
        h("h1", {}, h("span", {}, "Campfire"), " ", h("span", {}, "Mysteries")),
        h("p", { class: "tagline" }, "A murder, told aloud. You are one of the suspects."),
      ),
      wayIn(offered, saved),
    ),
    posterSection("More ways to play", otherWays(signal)),
    posterSection(
      "Your games",
      saved.slice(0, MOST_SAVED).map(savedCard),
      theRest(saved.slice(MOST_SAVED), savedCard, "earlier game"),
    ),
    posterSection("Sent to friends", sent),
    posterSection(
      "From the casebook",
      casebook.slice(0, FIRST_CASES).map(caseCard),
      theRest(casebook.slice(FIRST_CASES), caseCard, "harder case"),
    ),
    posterSection("Cozy cases, for children too", [
      ...offered.cases.filter(({ cozy }) => cozy).map(caseCard),
      ...offered.settings.filter(({ cozy }) => cozy).map(settingCard),
    ]),
    h(
      "div",
      { class: "footer" },
      offered.notices.map((notice) => h("p", { class: "fine" }, notice)),
      h(
        "p",
        { class: "row centred" },
        h("a", { href: "/join" }, "Join a party"),
        h("a", { href: "/tv" }, "From your assistant"),
        h("a", { href: "/watch/new" }, "Watch an agent play"),
        h("a", { href: "/training" }, "How an agent learns"),
        h("a", { href: "/privacy" }, "Privacy"),
      ),
    ),
  );
}

/** One button: a game to go on with, a first case, or a new one. @param {Catalogue} offered @param {SavedGame[]} saved */
function wayIn(offered, saved) {
  const unfinished = saved.find(({ status, watched }) => status !== "over" && !watched);
  const first = saved.length === 0 && offered.cases[0];
  const lead = unfinished
    ? h(
        "a",
        { class: "button primary", href: `/play/${unfinished.id}` },
        `Go on with ${unfinished.title}`,
        icon("send"),
      )
    : first &&
      busyButton(
        "button primary",
        () => startGame({ case: first.id }, { unsealing: true }),
        "Play your first case",
        icon("send"),
      );
  const surprise = startButton(lead ? "quiet" : "button primary", () => ({}), "Surprise me");
  const shape = button("quiet", () => openGameOptions(offered), "Shape a mystery");
  return h(
    "div",
    { class: "way-in" },
    lead || surprise,
    h("p", { class: "row centred" }, lead && surprise, shape),
  );
}

/** @param {AbortSignal} signal */
function otherWays(signal) {
  const art = (/** @type {string} */ name) => `/static/shared/art/${name}.svg`;
  return [
    dailyCard(signal),
    startButton(
      "poster tile",
      () => ({ seat: "killer" }),
      posterFace(
        art("killer"),
        "Play the killer",
        "I did it",
        "Cover your tracks, and stay one candle ahead of the sleuth.",
      ),
    ),
    poster(
      "/party",
      art("party"),
      "Up to six friends",
      "Party night",
      "The mystery is on the television, and one of you may be in on it.",
    ),
    poster(
      "/mafia",
      art("mafia"),
      "Play or watch",
      "Mafia",
      "Argue, bluff and vote round the fire. They remember your lies.",
    ),
  ];
}

/**
 * A button that shows the rest of a shelf.
 * @template T
 * @param {T[]} rest @param {(each: T) => HTMLElement} card @param {string} noun
 */
function theRest(rest, card, noun) {
  const show = () => {
    const cards = rest.map(card);
    more
      .closest(".poster-section")
      ?.querySelector(".posters")
      ?.append(...cards);
    more.remove();
    cards[0]?.focus();
  };
  const more = button("button", show, `Show ${count(rest.length, noun)}`);
  return rest.length > 0 && more;
}

/** @param {string} title @param {Child[]} cards @param {Child} [more] */
function posterSection(title, cards, more) {
  return (
    cards.length > 0 &&
    h(
      "section",
      { class: "poster-section" },
      h("h2", { class: "ruled" }, title),
      h("div", { class: "posters" }, ...cards),
      more && h("p", { class: "row centred" }, more),
    )
  );
}

/** @param {SavedGame} game */
function savedCard({ id, title, backdrop, status, turn, watched }) {
  const state =
    status === "over" ? "Closed" : turn > 0 ? `${count(turn, "move")} in` : "Not yet begun";
  return poster(
    `/${watched ? "watch" : "play"}/${id}`,
    backdropUrl(backdrop, false),
    watched ? "Watched" : state,
    title,
  );
}
