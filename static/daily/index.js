/** The daily's own screen: tonight's case or a past one, its leaderboard, and the player. */

import { privateBoards } from "../friends/boards.js";
import { friendsStyled } from "../friends/results.js";
import { startButton } from "../home/start-game.js";
/** @import { BoardView, DailyGame, DailyView, LeaderboardView, PastDay, PlayerView, ScoreView } from "../shared/wire.js" */
import { api, messageOf } from "../shared/api.js";
import { notify } from "../shared/dialogs.js";
import { button, fill, h } from "../shared/dom.js";
import { icon } from "../shared/icons.js";
import { backdrop, backdropUrl } from "../shared/pictures.js";
import { anySignal } from "../shared/signals.js";
import { countdown, dayName } from "./calendar.js";
import { copyButton } from "./copying.js";
import { aliasNote, chart, figure, standing, topAndNeighbours } from "./leaderboard.js";
import { preview } from "./preview.js";
import { playerRecord } from "./record.js";
import { openScoring } from "./scoring.js";
import { styled } from "./styles.js";

/** @typedef {(seconds: number) => Node} Timer A countdown that redraws the page as it ends. */

const WEEK = 7;

/** @param {string} date Empty for today. @param {AbortSignal} signal */
export async function dailyScreen(date, signal) {
  const screen = h("div", { class: "daily" });
  let drawn = new AbortController();
  const redraw = () => draw().catch((error) => notify(messageOf(error)));
  const draw = async () => {
    const query = date ? `?date=${encodeURIComponent(date)}` : "";
    /** @type {[DailyView, LeaderboardView, PlayerView, {days: PastDay[]}, {boards: BoardView[]}, unknown, unknown]} */
    const [day, board, player, { days }, { boards }] = await Promise.all([
      api("GET", `/api/daily${query}`),
      api("GET", `/api/daily/leaderboard${query}`),
      api("GET", "/api/player"),
      api("GET", "/api/daily/days"),
      api("GET", `/api/boards${query}`),
      styled("daily"),
      friendsStyled(),
    ]);
    /** @type {ScoreView | null} */
    const score =
      day.game?.status === "over" ? await api("GET", `/api/games/${day.game.id}/score`) : null;
    drawn.abort();
    drawn = new AbortController();
    const shown = anySignal([signal, drawn.signal]);
    /** @param {number} seconds */
    const timer = (seconds) => countdown(seconds, shown, redraw);
    const { cards, start } = privateBoards(boards, day.today, redraw);
    fill(
      screen,
      hero(day, score?.share ?? null, timer, redraw),
      h(
        "div",
        { class: "standings" },
        h("div", { class: "boards" }, cards, leaderboard(day, board), start),
        playerRecord(player, redraw),
      ),
      pastNights(days, day),
    );
  };
  await draw();
  return screen;
}

/** @param {DailyView} day @param {string | null} share @param {Timer} timer @param {() => void} redraw */
function hero(day, share, timer, redraw) {
  return h(
    "div",
    { class: "daily-hero" },
    backdrop(backdropUrl(day.backdrop)),
    h("a", { class: "quiet", href: "/" }, icon("flame"), "Back to the fire"),
    h(
      "p",
      { class: "label" },
      [day.today ? "Tonight" : "Past night", dayName(day.date), day.difficulty].join(" · "),
    ),
    h("h1", {}, day.title),
    h("p", { class: "teaser" }, day.blurb),
    h(
      "p",
      { class: "row centred" },
      startButtons(day, redraw),
      share && copyButton("button", "Share", share, { offer: true }),
    ),
    h("p", { class: "terms" }, terms(day, timer)),
    day.overnight && day.overnight.id !== day.game?.id && lastNight(day.overnight, timer),
    share && preview(share),
  );
}

/** @param {DailyView} day @param {Timer} timer */
function terms({ today, game, score, seconds_left: seconds }, timer) {
  // Made even if it is not shown, since every day's page changes at midnight.
  const midnight = timer(seconds);
  if (today && score === null) return ["One attempt, the same for everyone. Closes in ", midnight];
  if (today) return ["The next case arrives in ", midnight];
  if (game?.ranked_seconds_left) {
    return ["Your game is still ranked if you finish it within ", timer(game.ranked_seconds_left)];
  }
  return "This night is over, so a game of it is not ranked.";
}

/** @param {DailyGame} game @param {Timer} timer */
function lastNight({ id, ranked_seconds_left: seconds }, timer) {
  return h(
    "p",
    { class: "terms" },
    h("a", { class: "text-link", href: `/play/${id}` }, "Finish last night’s case"),
    " within ",
    timer(seconds ?? 0),
    " and it is still ranked.",
  );
}

/** @param {DailyView} day @param {() => void} redraw */
function startButtons({ date, today, game }, redraw) {
  const tonight = !today && h("a", { class: "button", href: "/daily" }, "Tonight’s case");
  /** @param {string} style @param {string} label */
  const back = (style, label) =>
    game && h("a", { class: style, href: `/play/${game.id}` }, label, icon("send"));
  if (game?.status === "playing") return [back("button primary", "Go on with it"), tonight];
  if (today && game) return [back("button primary", "See how it ended")];
  // A page that has slept through midnight is refused, since it promised a ranked game.
  const options = () => ({ daily: true, date, ranked: today });
  const label = today ? "Take the case" : "Play it, unranked";
  const start = startButton("button primary", options, label, icon("send"));
  start.addEventListener("refused", redraw);
  return [start, back("button", "See how it ended"), tonight];
}

/** @param {DailyView} day @param {LeaderboardView} board */
function leaderboard({ today }, board) {
  const { players } = board;
  const nobody = today
    ? "Nobody has finished yet. The top line is yours for the taking."
    : "Nobody finished it on the night.";
  return h(
    "section",
    { class: "paper paper-card" },
    h(
      "div",
      { class: "row between heading" },
      h("h2", {}, "Leaderboard"),
      players > 0 && h("span", { class: "label" }, `${figure(players)} finished`),
    ),
    standing(board),
    players > 1 && chart(board),
    players > 0 ? topAndNeighbours(board) : h("p", { class: "role" }, nobody),
    aliasNote(board),
    button("text-link", openScoring, "How a game is scored"),
  );
}

/** @param {PastDay[]} days @param {DailyView} shown */
function pastNights(days, shown) {
  const nights = days.map(({ date, title, difficulty, score }, n) =>
    h(
      "li",
      { hidden: n >= WEEK },
      h(
        "a",
        {
          class: "tile",
          href: `/daily/${date}`,
          "aria-current": date === shown.date ? "page" : null,
        },
        h("span", { class: "label" }, dayName(date, "short")),
        h("b", { class: title ? null : "unopened" }, title ?? "Unopened"),
        h("span", { class: "fine" }, score === null ? difficulty : `You scored ${score}`),
      ),
    ),
  );
  const earlier = button(
    "quiet",
    () => {
      for (const night of nights) night.hidden = false;
      nights[WEEK].querySelector("a")?.focus();
      earlier.remove();
    },
    "Earlier nights",
  );
  return h(
    "section",
    { class: "past-nights" },
    h("h2", { class: "ruled" }, "Past nights"),
    h("ul", {}, nights),
    earlier,
  );
}
