/** @import { DailyView } from "../shared/wire.js" */
import { poster } from "../home/cases.js";
import { api } from "../shared/api.js";
import { fill, h } from "../shared/dom.js";
import { icon } from "../shared/icons.js";
import { backdropUrl } from "../shared/pictures.js";
import { countdown } from "./calendar.js";

/** Tonight's case, for the home page, which does not wait for it. @param {AbortSignal} signal */
export function dailyCard(signal) {
  const waiting = poster("/daily", backdropUrl("campfire", false), "Tonight’s case", "The daily");
  const place = h("div", { class: "tonight" }, waiting);
  const show = async () => {
    /** @type {DailyView | null} */
    const day = await api("GET", "/api/daily").catch(() => null);
    if (day) fill(place, card(day, countdown(day.seconds_left, signal, show)));
  };
  show();
  return place;
}

/** @param {DailyView} day @param {Node} timeLeft */
function card(day, timeLeft) {
  const state =
    day.score !== null ? `${day.score} points` : day.game ? "Under way" : day.difficulty;
  return poster(
    "/daily",
    backdropUrl(day.backdrop, false),
    `Tonight’s case · ${state}`,
    day.title,
    day.score === null ? "The same for everybody, with a leaderboard. Closes in " : "Next case in ",
    timeLeft,
    day.streak > 0 && [" · ", icon("flame"), ` ${day.streak} in a row`],
  );
}
