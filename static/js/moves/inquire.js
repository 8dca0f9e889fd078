/** @import { Sitting } from "../sitting.js" */
import { button, h } from "../dom.js";
import { sheet } from "../sheet.js";
import { capital, clockTime, count } from "../words.js";
import { make } from "./making.js";
import { moveChip, moveGroup } from "./slips.js";

/** Each setting names the inquiries for its period. @type {Record<string, string>} */
const PURPOSES = {
  trace: "to trace somebody's movements",
  watch: "to learn who was in a room",
  lab: "to fix the time and place of death",
  prints: "to learn more from a clue",
  witness: "to test one alibi",
};

/** The inspector's own moves. @param {Sitting} sitting */
export function openInquiries(sitting) {
  const view = sitting.shown;
  const left = view.clock.points ?? 0;
  const groups = view.inquiries.map(({ id, name, points }) => {
    const group = moveGroup(
      [capital(name), h("span", { class: "fine" }, ` ${PURPOSES[id]} · ${count(points, "point")}`)],
      subjects(sitting, id),
    );
    if (group) group.disabled = points > left;
    return group;
  });
  sheet(
    "Inquiries",
    "questions",
    h(
      "p",
      { class: "fine" },
      `You have ${count(left, "point")} left. Each inquiry also burns a candle.`,
    ),
    groups,
  );
}

/** @param {Sitting} sitting @param {string} inquiry */
function subjects(sitting, inquiry) {
  const { cast, rooms, times, notebook, victim } = sitting.shown;
  /** @param {string} label @param {string | null} [subject] */
  const chip = (label, subject) =>
    moveChip(sitting, { kind: "inquire", inquiry, subject: subject ?? undefined }, capital(label));
  switch (inquiry) {
    case "trace":
      return cast.map(({ id, called }) => chip(called, id));
    case "watch":
      return rooms.map(({ id, name }) => chip(name, id));
    case "prints":
      return notebook.filter(({ item }) => item).map(({ title, item }) => chip(title, item));
    case "witness": {
      if (times.length === 0) return [];
      const when = h(
        "select",
        { "aria-label": "At what time" },
        times.map((time) => h("option", { value: time }, `At ${clockTime(time)}`)),
      );
      const call = (/** @type {string} */ subject) =>
        make(sitting, { kind: "inquire", inquiry, subject, time: when.value });
      return [when, ...cast.map(({ id, called }) => button("chip", () => call(id), called))];
    }
    default:
      return [chip(`Examine ${victim.called}`)];
  }
}
