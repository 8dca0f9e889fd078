/** @import { Sitting } from "../sitting.js" */
/** @import { Note, Place, View } from "../wire.js" */
import { button, h, unseen } from "../dom.js";
import { make } from "../moves/making.js";
import { cost } from "../moves/slips.js";
import { cameo } from "../pictures.js";
import { called, capital, clockTime, roomName } from "../words.js";

/** Who is said to have been where, and on whose word. It draws no conclusions. @param {Sitting} sitting */
export function whereabouts(sitting) {
  const view = sitting.shown;
  const claims = view.notebook.flatMap((note) => note.places.map((place) => ({ note, place })));
  const people = view.cast.map(({ id }) => id);
  if (claims.some(({ place }) => place.person === "victim")) people.push("victim");
  if (view.you) people.push(view.seat);
  const fatal = (/** @type {string} */ time) => (view.window.includes(time) ? "fatal" : "");

  /** @param {string} person @param {string} time */
  function cell(person, time) {
    const here = claims.filter(({ place }) => place.person === person && place.time === time);
    const unasked =
      view.cast.some(({ id }) => id === person) &&
      !here.some(
        ({ note, place }) => note.source === person || (note.kind === "seen" && place.present),
      );
    const ask = () => make(sitting, { kind: "ask", to: person, topic: "whereabouts", time });
    return h(
      "td",
      { class: fatal(time) },
      here.map(({ note, place }) => claim(view, note, place)),
      unasked &&
        sitting.inTime &&
        button(
          "ask-cell",
          ask,
          "Ask",
          unseen(` ${called(view, person)} about ${clockTime(time)}`),
          cost(),
        ),
    );
  }

  const hours = view.times.map((time, index) =>
    h(
      "th",
      { scope: "col", class: fatal(time) },
      clockTime(time),
      fatal(time) && "\u00a0†",
      h("small", {}, view.moments[index]),
    ),
  );
  const rows = people.map((person) =>
    h(
      "tr",
      {},
      h(
        "th",
        { scope: "row" },
        h("span", { class: "who" }, cameo(view, person), capital(called(view, person))),
      ),
      view.times.map((time) => cell(person, time)),
    ),
  );
  const corner = h("td");
  const scroller = h(
    "div",
    { class: "grid-scroll", tabindex: 0, role: "group", "aria-label": "Who was where" },
    h("table", { class: "grid" }, h("thead", {}, h("tr", {}, corner, hours)), h("tbody", {}, rows)),
  );
  // A phone has room for three hours: open at those that matter.
  requestAnimationFrame(() => {
    const first = hours[view.times.indexOf(view.window[0])];
    if (first) scroller.scrollLeft = first.offsetLeft - corner.offsetWidth;
  });
  return [
    scroller,
    h(
      "p",
      { class: "fine" },
      `† ${view.victim.called} could have died then. Bold is certain; the rest is only somebody's word.`,
    ),
  ];
}

/** @param {View} view @param {Note} note @param {Place} place */
function claim(view, note, place) {
  const certain = ["seen", "clue", "admission"].includes(note.kind);
  const room = roomName(view, place.room);
  return h(
    "p",
    { class: `claim ${certain ? "certain" : ""}`, title: note.text },
    h(note.withdrawn ? "s" : "span", {}, place.present ? capital(room) : `Not ${room}`),
    h("small", {}, source(view, note, place)),
  );
}

/** @param {View} view @param {Note} note @param {Place} place */
function source(view, note, { person }) {
  if (note.withdrawn) return "taken back";
  if (note.kind === "clue") return note.title;
  if (note.kind === "seen" || !note.source) return note.private ? "your secret" : "you know";
  if (note.source === view.seat) return "you said";
  if (note.source !== person) return `says ${called(view, note.source)}`;
  return note.kind === "admission" ? "came clean" : "own word";
}
