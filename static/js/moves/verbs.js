/** @import { Sitting } from "../sitting.js" */
/** @import { IconName } from "../icons.js" */
import { h } from "../dom.js";
import { icon } from "../icons.js";
import { openNotebook } from "../notebook/index.js";
import { cameo } from "../pictures.js";
import { sheet } from "../sheet.js";
import { openAccusation } from "./accuse.js";
import { openAsk } from "./ask.js";
import { openInquiries } from "./inquire.js";
import { make } from "./making.js";
import { moveChip, moveGroup } from "./slips.js";

/** A button for each kind of move. @param {Sitting} sitting */
export function verbs(sitting) {
  const { you, clock, status } = sitting.view;
  const { inTime } = sitting;
  const playing = status === "playing";
  const mayAccuse = playing && clock.may_accuse;
  return [
    verb("ask", "Question somebody, aloud or aside", inTime, () => openAsk(sitting)),
    verb("search", "Go through a room for clues", inTime, () => openNotebook(sitting, "plan")),
    verb("show", "Evidence is what breaks a lie", inTime, () => openNotebook(sitting, "evidence")),
    verb("point", "Cast suspicion, fairly or not", inTime, () => openPoint(sitting)),
    verb("listen", "Hold your tongue and let the room run", inTime, () =>
      make(sitting, { kind: "listen" }),
    ),
    you
      ? verb("confide", "Trade your secret for somebody's trust", inTime, () =>
          openConfide(sitting),
        )
      : verb("inquire", "Spend points on police work", inTime, () => openInquiries(sitting)),
    verb("hint", "A nudge, at a cost in score", playing, () => make(sitting, { kind: "hint" })),
    verb(
      "accuse",
      mayAccuse ? "Name the killer, and end the game" : "Not before act two",
      mayAccuse,
      () => openAccusation(sitting),
    ),
  ];
}

/** @param {IconName} name @param {string} gloss @param {boolean} allowed @param {() => void} onclick */
function verb(name, gloss, allowed, onclick) {
  return h(
    "button",
    {
      type: "button",
      class: `verb verb-${name}`,
      title: gloss,
      disabled: !allowed,
      "data-key": name,
      onclick,
    },
    icon(name),
    h("b", {}, name[0].toUpperCase() + name.slice(1)),
    h("span", { class: "gloss" }, gloss),
  );
}

/** @param {Sitting} sitting */
function openPoint(sitting) {
  const { shown } = sitting;
  const people = shown.cast.map(({ id, called }) =>
    moveChip(sitting, { kind: "point", suspect: id }, cameo(shown, id), called),
  );
  const warning = "They will not forget it, and their friends may turn on you. It burns a candle.";
  sheet(
    "Cast suspicion",
    "small",
    moveGroup("“Somebody should look at…”", people),
    h("p", { class: "fine" }, warning),
  );
}

/** @param {Sitting} sitting */
function openConfide(sitting) {
  const { shown } = sitting;
  const people = shown.cast.map(({ id, called }) =>
    moveChip(sitting, { kind: "confide", to: id }, cameo(shown, id), called),
  );
  const warning =
    "It clears you with them and buys what they were holding back, but your secret is forfeit.";
  sheet(
    "Confide your secret",
    "small",
    moveGroup("“There is something you should know…”", people),
    h("p", { class: "fine" }, warning),
  );
}
