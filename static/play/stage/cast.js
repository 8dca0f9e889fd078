/** @import { GameStore } from "../game-store.js" */
/** @import { Line } from "../../shared/sound/playback.js" */
/** @import { GameView, ProposalView, SuspectView } from "../../shared/wire.js" */
import { button, fill, h, svg, unseen } from "../../shared/dom.js";
import { icon } from "../../shared/icons.js";
import { portrait, portraitUrl } from "../../shared/pictures.js";
import { called, distrust } from "../../shared/wording.js";
import { HEADINGS, proposalFrom } from "../moves/proposals.js";

/** The face that somebody wears between lines, by stress. */
const RESTING = ["calm", "calm", "wary", "afraid"];

/** The cues with which an absence ends: they come back, or the player goes to them. */
const REUNIONS = /^(back|follow$|walk_in$)/;

/** How questioning has told on somebody, with its pulse. Until it has, nothing is said of them. */
const STRAINS = [
  ["Ruffled", "M1 13h10l4-8 5 14 3-6h12"],
  ["Rattled", "M1 13h5l3-8 4 14 3-6h4l3-8 4 14 3-6h5"],
  ["Shaken", "M1 13l3-10 4 19 4-20 4 20 4-19 4 19 4-20 4 19 3-8"],
];

/**
 * The suspects, standing round the fire. Whoever speaks steps forward.
 * @param {GameStore} store
 * @param {(id: string) => void} choose
 */
export function cast(store, choose) {
  const { view } = store;
  const figures = view.cast.map((person, place) => figure(view, person, place, choose));
  const row = h(
    "div",
    { class: "cast", role: "group", "aria-label": "The suspects", vars: { size: figures.length } },
    figures.map(({ element }) => element),
  );

  /** @param {string | undefined} id */
  function spotlight(id) {
    row.classList.toggle(
      "attending",
      figures.some((one) => one.id === id),
    );
    for (const one of figures) one.element.classList.toggle("forward", one.id === id);
  }

  /** @param {Line} line */
  function follow(line) {
    const speaker = figures.find(({ id }) => id === line.speaker);
    spotlight(line.speaker);
    speaker?.wear(line.mood);
    speaker?.seat(true);
    if (REUNIONS.test(line.cue)) for (const one of figures) one.seat(true);
    if (line.cue === "slip_out") seatAll(store.view);
    const vote = ballots(store.view).get(line.speaker);
    if (vote && line.cue.startsWith("vote")) speaker?.vote(vote);
  }

  /** @param {GameView} view */
  function seatAll({ cast }) {
    for (const [place, { away }] of cast.entries()) figures[place].seat(!away);
  }

  function update() {
    const { shown, telling } = store;
    if (!telling) seatAll(shown);
    for (const [place, person] of shown.cast.entries()) {
      figures[place].describe(person, proposalFrom(shown, person.id));
      const asking = shown.question?.asker === person.id;
      if (!telling) figures[place].wear(asking ? "wary" : RESTING[person.stress]);
    }
    for (const [voter, suspect] of ballots(shown)) {
      figures.find(({ id }) => id === voter)?.vote(suspect);
    }
    if (!telling)
      spotlight(shown.reveal?.killer ?? shown.plea?.showdown.accused ?? shown.question?.asker);
  }

  store.on("line", follow);
  store.subscribe(update);
  return row;
}

/**
 * @param {GameView} view
 * @param {SuspectView} person
 * @param {number} place
 * @param {(id: string) => void} choose
 */
function figure(view, { id, called: name, role }, place, choose) {
  const face = portrait(view, id);
  const signs = h("span", { class: "signs" });
  const ballot = h("span", { class: "ballot", hidden: true });
  const chair = h("img", { class: "chair", src: "/static/shared/art/chair.svg", alt: "" });
  const absence = h(
    "span",
    { class: "absence" },
    unseen("has slipped out. "),
    view.watched ? h("span", { "aria-hidden": true }, "Gone") : [icon("follow"), "Follow"],
  );
  const element = button(
    "figure",
    () => choose(id),
    h("span", { class: "bust" }, face, chair),
    h(
      "span",
      { class: "plate" },
      h("b", {}, name),
      h("span", { class: "role" }, role),
      signs,
      absence,
      ballot,
    ),
  );
  // From -1 on the far left to 1 on the far right.
  const side = view.cast.length > 1 ? (2 * place) / (view.cast.length - 1) - 1 : 0;
  element.style.setProperty("--side", String(side));
  element.classList.toggle("turned", side > 0);
  return {
    id,
    element,
    /** @param {string} mood */
    wear(mood) {
      const src = portraitUrl(view, id, mood);
      if (face.src !== src) face.src = src;
    },
    /** @param {boolean} present */
    seat: (present) => element.classList.toggle("away", !present),
    /** @param {SuspectView} person @param {ProposalView} [proposal] */
    describe(person, proposal) {
      fill(signs, composure(person), suspicion(person), understanding(person), awaiting(proposal));
    },
    /** @param {string} suspect */
    vote(suspect) {
      ballot.textContent = `Names ${called(view, suspect)}`;
      ballot.classList.toggle("against-you", suspect === view.seat);
      ballot.hidden = false;
      signs.hidden = true;
    },
  };
}

/** @param {SuspectView} person */
export function composure({ stress }) {
  if (stress === 0) return null;
  const [word, pulse] = STRAINS[stress - 1];
  const props = { class: "icon pulse", viewBox: "0 0 36 24", "aria-hidden": true };
  const trace = svg("svg", props, svg("path", { d: pulse }));
  return h("span", { class: `sign stress-${stress}` }, trace, h("span", { class: "mood" }, word));
}

/** @param {SuspectView} person */
export function understanding(person) {
  if (!person.pact) return null;
  const text = "Has a pact with you";
  return h("span", { class: "sign pact", title: text }, icon("pact"), h("span", {}, text));
}

/** @param {ProposalView} [proposal] */
function awaiting(proposal) {
  if (!proposal) return null;
  const text = `${HEADINGS[proposal.kind]} awaits your answer`;
  return h("span", { class: "sign awaiting", title: text }, icon("dossier"), unseen(text));
}

/** @param {SuspectView} person */
function suspicion(person) {
  const { level, text } = distrust(person);
  if (level === 0) return null;
  const eyes = Array.from({ length: level }, () => icon("eye"));
  return h("span", { class: `sign distrust-${level}`, title: text }, eyes, unseen(text));
}

/** For whom each has voted. @param {GameView} view */
function ballots({ reveal, plea }) {
  const cast = reveal?.votes.map(({ voter, suspect }) => /** @type {const} */ ([voter, suspect]));
  return new Map(cast ?? Object.entries(plea?.votes ?? {}));
}
