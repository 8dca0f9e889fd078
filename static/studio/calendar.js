/** The daily's schedule. Every date is a date in UTC. */

/** @import { Day, Shelf } from "./wire.js" */
import { h } from "../js/dom.js";
import { sheet } from "../js/sheet.js";
import { action, attempt, startDraft, studio } from "./calls.js";
import { reception } from "./reception.js";
import { standings } from "./standings.js";

const DAY_MS = 86_400_000;
const WEEKS = 6;
const CHOOSERS = { curator: "", writer: "Written by the model", plotter: "Plotted by the game" };

/** @param {string} date @param {number} days */
function after(date, days) {
  return new Date(Date.parse(date) + days * DAY_MS).toISOString().slice(0, 10);
}

/** @param {string} date @param {Intl.DateTimeFormatOptions} parts */
function worded(date, parts) {
  return new Date(date).toLocaleDateString("en-GB", { ...parts, timeZone: "UTC" });
}

/** @param {string} date */
function inFull(date) {
  return worded(date, { weekday: "long", day: "numeric", month: "long" });
}

/** @param {Shelf} stock @param {string} from @param {() => void} refresh */
export async function calendar(stock, from, refresh) {
  const start = Date.parse(from) ? from : after(stock.today, -7);
  const first = after(start, -((new Date(start).getUTCDay() + 6) % 7));
  const dates = Array.from({ length: WEEKS * 7 }, (_, n) => after(first, n));
  /** @type {Day[]} */
  const days = await studio("GET", `/days?first=${first}&count=${dates.length}`);
  const booked = new Map(days.map((day) => [day.date, day]));
  const empty = dates.filter((date) => date >= stock.today && !booked.has(date)).length;
  /** @param {number} weeks @param {string} name */
  const turn = (weeks, name) =>
    h("a", { class: "button", href: `#calendar/${after(first, weeks * 7)}` }, name);
  return h(
    "div",
    { class: "page" },
    h("h1", { class: "ruled" }, "The daily mystery"),
    h(
      "div",
      { class: "row between" },
      turn(-WEEKS, "Earlier"),
      h("p", {}, `${empty} empty here. On an empty day the game makes its own. Days are in UTC.`),
      turn(WEEKS, "Later"),
    ),
    h(
      "ol",
      { class: "days" },
      dates.map((date) => h("li", {}, square(date, booked.get(date), stock, refresh))),
    ),
  );
}

/** @param {string} date @param {Day | undefined} day @param {Shelf} stock @param {() => void} refresh */
function square(date, day, stock, refresh) {
  const past = date < stock.today;
  const control = h(
    "button",
    {
      type: "button",
      class: `day ${day ? "paper" : "empty"} ${past ? "past" : ""}`,
      disabled: past && !day,
      "data-date": date,
      "data-key": date,
      "aria-current": date === stock.today ? "date" : null,
      onclick: () => attempt(control, () => openDay(date, day, stock, refresh)),
    },
    h(
      "span",
      { class: "label" },
      date === stock.today
        ? "Today"
        : worded(date, { weekday: "short", day: "numeric", month: "short" }),
    ),
    day ? h("b", {}, day.title) : !past && h("i", {}, "Empty"),
    day && h("span", { class: "fine" }, CHOOSERS[day.chooser]),
  );
  return control;
}

/** @param {string} date @param {Day | undefined} day @param {Shelf} stock @param {() => void} refresh */
async function openDay(date, day, stock, refresh) {
  const read = () => (day?.case ? startDraft("work", day.case) : startDraft("day", date));
  const heading =
    day && h("p", { class: "row between" }, h("b", {}, day.title), action("chip", read, "Read it"));
  if (day && date <= stock.today) {
    const played = await studio("GET", `/days/${date}/reception`);
    sheet(inFull(date), "", heading, reception(played), await standings(date));
    return;
  }
  const choice = h(
    "select",
    {},
    stock.cases.map(({ id, title }) =>
      h("option", { value: id, selected: id === day?.case }, `${title} (${id})`),
    ),
  );
  /** @param {string | null} id */
  const book = async (id) => {
    await studio("PUT", `/days/${date}`, { case: id, replacing: day?.edition ?? null });
    refresh();
  };
  const note =
    date === stock.today
      ? "Today begins as soon as it has a case, and cannot then be changed."
      : "Until its day is over, players can meet your case only as the daily.";
  sheet(
    inFull(date),
    "",
    heading,
    h("label", { class: "field" }, day ? "Replace it with" : "Published case", choice),
    h("p", { class: "fine" }, stock.cases.length ? note : "Publish a case first."),
    h(
      "p",
      { class: "row" },
      day && action("button", () => book(null), "Empty the day"),
      stock.cases.length > 0 && action("button danger", () => book(choice.value), "Schedule"),
    ),
  );
}
