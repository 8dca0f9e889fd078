/** @import { GameStore } from "../game-store.js" */
/** @import { IconName } from "../../shared/icons.js" */

import { sheet } from "../../shared/dialogs.js";
import { h } from "../../shared/dom.js";
import { icon } from "../../shared/icons.js";
import { cameo } from "../../shared/pictures.js";
import { openNotebook } from "../notebook/index.js";
import { openAsk } from "./ask.js";
import { openCharge } from "./charge.js";
import { openInquiries } from "./inquire.js";
import { moveChip, moveGroup } from "./offer-buttons.js";
import { make } from "./submit.js";

const TO_SOMEBODY = {
  point: [
    "Cast suspicion",
    "“Somebody should look at…”",
    "They will not forget it, and their friends may turn on you. It burns a candle.",
  ],
  confide: [
    "Confide your secret",
    "“There is something you should know…”",
    "It clears you with them and buys what they were holding back, but your secret is forfeit.",
  ],
};

/** A button for each kind of move. @param {GameStore} store */
export function moveButtons(store) {
  const { you, clock } = store.view;
  const { inTime, inPlay, defence } = store;
  const playing = inPlay && !defence && !store.view.plea;
  const mayAccuse = playing && clock.may_accuse;
  return [
    moveButton("ask", "Question somebody, aloud or aside", inTime, () => openAsk(store)),
    moveButton("search", "Go through a room for clues", inTime, () => openNotebook(store, "plan")),
    moveButton("show", "Evidence is what breaks a lie", inTime, () =>
      openNotebook(store, "evidence"),
    ),
    moveButton(
      "deduce",
      "Put entries together, and say what follows. It is free",
      inPlay && !store.view.plea,
      () => openNotebook(store, "evidence"),
    ),
    moveButton("point", "Cast suspicion, fairly or not", inTime, () =>
      chooseSomebody(store, "point"),
    ),
    moveButton("listen", "Hold your tongue and let the room run", inTime, () =>
      make(store, { kind: "listen" }),
    ),
    you
      ? moveButton("confide", "Trade your secret for somebody's trust", inTime, () =>
          chooseSomebody(store, "confide"),
        )
      : moveButton("inquire", "Spend points on police work", inTime, () => openInquiries(store)),
    moveButton("hint", "A nudge, at a cost in score", playing, () => make(store, { kind: "hint" })),
    moveButton(
      "accuse",
      clock.may_accuse ? "Name the culprit, and face them down" : "Not before act two",
      mayAccuse,
      () => openCharge(store),
    ),
  ];
}

/** @param {IconName} name @param {string} gloss @param {boolean} allowed @param {() => void} onclick */
function moveButton(name, gloss, allowed, onclick) {
  return h(
    "button",
    {
      type: "button",
      class: `move-button move-${name}`,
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

/** @param {GameStore} store @param {keyof typeof TO_SOMEBODY} kind */
function chooseSomebody(store, kind) {
  const { shown } = store;
  const [title, words, warning] = TO_SOMEBODY[kind];
  const people = shown.cast.map(({ id, called }) =>
    moveChip(
      store,
      kind === "point" ? { kind, suspect: id } : { kind, to: id },
      cameo(shown, id),
      called,
    ),
  );
  sheet(title, "small", moveGroup(words, people), h("p", { class: "fine" }, warning));
}
