/** @import { Sitting } from "../sitting.js" */
import { h } from "../dom.js";
import { ownStory } from "../notebook/story.js";
import { sheet } from "../sheet.js";
import { capital, clockTime } from "../words.js";
import { moveChip, moveGroup } from "./slips.js";

/** Any room as a lie, beside what the player has said before. @param {Sitting} sitting @param {string} time */
export function openLies(sitting, time) {
  const { view } = sitting;
  const really = view.you?.evening.find((stop) => stop.time === time)?.room;
  const lies = view.rooms
    .filter((room) => room.id !== really)
    .map(({ id, name }) =>
      moveChip(
        sitting,
        { kind: "reply", stance: "lie", room: id },
        capital(name),
        id === view.you?.cover_room && h("em", {}, "your cover"),
      ),
    );
  sheet(
    "Choose your lie",
    "questions",
    moveGroup(`“At ${clockTime(time)} I was in…”`, lies),
    ownStory(view),
  );
}
