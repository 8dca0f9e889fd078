/** @import { Dossier, GameView } from "../shared/wire.js" */

import { sheet } from "../shared/dialogs.js";
import { button, fill, h } from "../shared/dom.js";
import { icon } from "../shared/icons.js";
import { backdrop, cameo, embers, portrait, sceneUrl } from "../shared/pictures.js";
import { capital, inCase } from "../shared/wording.js";
import { AIMS, theDeed, theFears } from "./getaway/briefing.js";
import { trueEvening } from "./notebook/story.js";
import { MAXIM } from "./stage/rules.js";

const UNSEALING_MS = 2000;

/** The envelope, and then what is in it. @param {GameView} view @param {() => void} enter */
export function sealedDossier(view, enter) {
  const { title, setting, you } = view;
  const envelope = button(
    "envelope paper",
    open,
    h("span", { class: "flap" }),
    h("span", { class: "seal" }, icon("flame")),
    h(
      "span",
      { class: "address" },
      h("span", { class: "label" }, "Private and confidential"),
      h("b", {}, you?.name ?? "The Inspector"),
    ),
    h("span", { class: "prompt" }, "Break the seal"),
  );
  envelope.autofocus = true;
  const table = h(
    "div",
    { class: "dossier-stage", tabindex: -1 },
    h("p", { class: "label" }, `${setting.place} · ${setting.period}`),
    h("h1", {}, title),
    envelope,
  );

  // A newcomer is two taps from the first scene.
  if (history.state?.unsealing) setTimeout(open, UNSEALING_MS);

  async function open() {
    if (envelope.classList.contains("broken")) return;
    envelope.classList.add("broken");
    await Promise.allSettled(
      envelope.getAnimations({ subtree: true }).map(({ finished }) => finished),
    );
    fill(
      table,
      h("h1", { class: "visually-hidden" }, title),
      h(
        "div",
        { class: "letter paper" },
        contents(view),
        h(
          "div",
          { class: "letter-foot" },
          goals(view),
          button("button danger", enter, "Enter the room", icon("send")),
        ),
      ),
    );
  }

  return h("div", { class: "dossier-screen" }, backdrop(sceneUrl(view)), embers(), table);
}

/** @param {GameView} view */
export function openDossier(view) {
  sheet("Your dossier", "wide", contents(view), goals(view));
}

/** @param {GameView} view */
function contents(view) {
  const { you, victim, getaway } = view;
  return h(
    "div",
    { class: "dossier" },
    h(
      "div",
      { class: "identity" },
      view.portraits[view.seat] && h("div", { class: "photograph" }, portrait(view, view.seat)),
      h(
        "div",
        {},
        h("p", { class: "label" }, "Tonight you are"),
        h("h2", {}, you?.name ?? "The Inspector"),
        h("p", { class: "role" }, capital(you?.role ?? "an outsider, with nothing to hide")),
      ),
      h("p", { class: "about" }, you?.about ?? view.setting.blurb),
    ),
    h(
      "div",
      { class: "predicament" },
      h("h3", { class: "label" }, view.crime.cozy ? "Robbed" : "The dead"),
      you && h("p", {}, view.setting.blurb),
      h("p", {}, h("b", {}, victim.name), `, ${victim.role}. `, you?.grudge ?? victim.about),
      getaway ? theDeed(getaway) : you ? secret(you) : powers(view),
    ),
    h(
      "div",
      {},
      getaway ? theFears(view, getaway) : you ? trueEvening(view, you) : [],
      company(view),
    ),
  );
}

/** @param {Dossier} you */
function secret({ secret, cover, want }) {
  return [
    h(
      "div",
      { class: "confidence" },
      h("h3", { class: "stamp" }, "Your secret"),
      h("p", {}, secret),
    ),
    h("h3", { class: "label" }, "If they ask"),
    h("p", {}, cover),
    want && h("h3", { class: "label" }, "What you want"),
    want && h("p", {}, capital(want), want.endsWith(".") ? "" : "."),
  ];
}

/** @param {GameView} view */
function powers({ inquiries, clock }) {
  return [
    h("h3", { class: "label" }, `Your inquiries: ${clock.points} points to spend`),
    h(
      "ul",
      { class: "ledger" },
      inquiries.map(({ name, points }) => h("li", {}, h("b", {}, points), capital(name))),
    ),
  ];
}

/** @param {GameView} view */
function company(view) {
  const people = view.cast.map(({ id, name, role }) =>
    h("li", {}, cameo(view, id), h("span", {}, h("b", {}, name), `, ${role}`)),
  );
  return [
    h("h3", { class: "label" }, view.getaway ? "The others" : "One of these did it"),
    h("ul", { class: "company" }, people),
    !view.getaway && h("p", { class: "maxim" }, inCase(view, MAXIM)),
  ];
}

/** @param {GameView} view */
function goals({ you, crime, getaway }) {
  const aims = getaway
    ? AIMS
    : you
      ? [`Name ${crime.culprit}`, "Escape the blame", "Keep your secret"]
      : [`Name ${crime.culprit}`, "Prove it"];
  return h(
    "ol",
    { class: "goals", "aria-label": "Your goals" },
    aims.map((aim) => h("li", {}, aim)),
  );
}
