/** @import { GameStore } from "../game-store.js" */
/** @import { GameView, Reveal } from "../../shared/wire.js" */
/** @import { Child } from "../../shared/dom.js" */
import { scorePanel } from "../../daily/score.js";
import { friendsPanel } from "../../friends/sending.js";
import { startButton } from "../../home/start-game.js";
import { button, h } from "../../shared/dom.js";
import { icon } from "../../shared/icons.js";
import { backdrop, cameo, portrait, sceneUrl } from "../../shared/pictures.js";
import { called, capital, listed } from "../../shared/wording.js";
import { openTranscript } from "../stage/transcript.js";
import { dominoes } from "./dominoes.js";
import { trueEvening } from "./evening.js";
import { frontPage, saveFrontPage } from "./newspaper.js";

/** The morning after. @param {GameStore} store */
export function revealScreen(store) {
  const { view } = store;
  const { reveal } = view;
  if (!reveal) throw new Error("This game is not over yet.");
  const score = scorePanel(view, reveal);
  const friends = friendsPanel(view);
  return h(
    "div",
    { class: "reveal" },
    backdrop(sceneUrl(view)),
    h(
      "div",
      { class: "verdict" },
      h(
        "div",
        {},
        frontPage(view, reveal),
        h(
          "section",
          { class: "epilogue" },
          h(
            "h2",
            { class: "label" },
            view.watched ? `Epilogue, as told to ${called(view, view.seat)}` : "Epilogue",
          ),
          h("p", {}, view.watched ? h("q", {}, reveal.ending) : reveal.ending),
        ),
      ),
      h(
        "div",
        { class: "results" },
        goals(view, reveal, store.watching),
        tally(reveal),
        h(
          "p",
          { class: "fine glossary" },
          h("b", {}, "Par"),
          " is how many candles a sharp detective would burn.",
          h("br"),
          "A ",
          h("b", {}, "wrong turn"),
          " is a question, search or showing that turned up nothing new.",
        ),
        score.lead,
        friends.lead,
        startButton(
          "button primary",
          () => ({ cozy: view.crime.cozy }),
          "Another mystery",
          icon("send"),
        ),
        friends.send,
        button("button", () => saveFrontPage(view, reveal), "Keep the front page"),
        h("a", { class: "text-link", href: "#truth" }, "See what really happened ↓"),
      ),
    ),

    chapter(
      reveal.named && reveal.escaped ? "The confession" : "What the paper never learned",
      confession(view, reveal),
    ),
    chapter(
      "What really happened",
      h(
        "div",
        { class: "truth paper", id: "truth" },
        trueEvening(view, reveal, store.signal),
        proof(view, reveal),
      ),
    ),
    reveal.dominoes.length > 0 &&
      chapter("How one thing led to another", dominoes(view, reveal.dominoes, store.signal)),
    reveal.dominoes.length > 0 && chapter("What they were up to", agendas(view, reveal)),
    reveal.votes.length > 0 && chapter("How the room voted", votes(view, reveal)),
    chapter("What everyone was hiding", secrets(view, reveal, store.watching)),
    reveal.lies.length > 0 &&
      chapter(store.watching ? "The agent’s lies" : "Your lies", lies(view, reveal)),
    chapter(view.watched ? "The agent’s score" : "The score", score.panel),
    friends.panel,
    h(
      "p",
      { class: "row centred" },
      button("button", () => openTranscript(store), "Read the whole story"),
      h("a", { class: "button", href: "/" }, "Back to the fire"),
    ),
  );
}

/** @param {string} title @param {Child} content */
function chapter(title, content) {
  return h("section", {}, h("h2", { class: "ruled" }, title), content);
}

/** @param {GameView} view @param {Reveal} reveal @param {boolean} watching */
function goals(view, reveal, watching) {
  const { named, proved, uncleared, escaped, kept, accused, motive, method } = reveal;
  const [who, whose] = watching ? ["The agent", "its"] : ["You", "your"];
  /** @param {boolean} won @param {string} text @param {string} [detail] */
  const goal = (won, text, detail) =>
    h(
      "li",
      { class: won ? "won" : "lost" },
      h("span", { class: "seal" }, icon(won ? "check" : "close")),
      h("span", {}, h("b", {}, text), h("span", { class: "fine" }, detail)),
    );
  const rivals = listed(
    uncleared.map((id) => called(view, id)),
    "or",
  );
  const grounds = proved
    ? `and ${whose} notebook proves it`
    : `${reveal.cornered ? "and broke the alibi, " : ""}though ${whose} notebook had not cleared ${uncleared.length < view.cast.length - 1 ? rivals : "anybody else"}`;
  return h(
    "ul",
    { class: "outcomes" },
    named
      ? goal(true, `${who} named ${view.crime.culprit}`, grounds)
      : goal(false, `${who} named an innocent`, `It was not ${called(view, accused)}`),
    named &&
      (motive || method) &&
      h("li", { class: "charge-parts" }, shown("motive", motive), shown("method", method)),
    view.you && [
      goal(escaped, `${who} ${escaped ? "escaped" : "took"} the blame`),
      goal(kept, `${who} ${kept ? "kept" : "lost"} ${whose} secret`),
    ],
  );
}

/** @param {string} name @param {Reveal["motive"]} part */
function shown(name, part) {
  if (!part) return null;
  const words = ` ${capital(name)} ${part.found ? "shown" : "not shown"}`;
  return h("span", {}, icon(part.found ? "check" : "close"), words);
}

/** @param {Reveal} reveal */
function tally({ tally: { ticks, par, keys_found: found, keys, wrong_turns: wrong, hints } }) {
  const figures = [
    ["Key clues", `${found} of ${keys}`],
    [`Candles (par ${par})`, ticks],
    ["Wrong turns", wrong],
    ["Hints", hints],
  ];
  return h(
    "dl",
    { class: "tally" },
    figures.map(([name, figure]) => h("div", {}, h("dt", {}, name), h("dd", {}, figure))),
  );
}

/** @param {GameView} view @param {Reveal} reveal */
function confession(view, { killer, confession, payoff, named, escaped, summary }) {
  return h(
    "div",
    { class: "confession" },
    portrait(view, killer, "sad"),
    h(
      "div",
      {},
      !(named && escaped) && h("p", {}, h("b", {}, summary)),
      h("blockquote", {}, confession),
      h("p", { class: "label" }, called(view, killer)),
      payoff && h("p", {}, payoff),
    ),
  );
}

/** @param {GameView} view @param {Reveal} reveal */
function proof(view, reveal) {
  const steps = reveal.proof.map(({ text, evidence, clears, technique, drawn }) =>
    h(
      "li",
      { class: technique ? "insight-step" : "" },
      technique &&
        h(
          "p",
          { class: "row" },
          h("span", { class: "label" }, technique),
          h("span", { class: drawn ? "stamp cleared" : "stamp" }, drawn ? "Drawn" : "Missed"),
        ),
      h("b", {}, text),
      " ",
      clears && h("span", { class: "stamp cleared" }, `Clears ${called(view, clears)}`),
      h(
        "ul",
        {},
        evidence.map(({ text, found }) =>
          h(
            "li",
            { class: found ? "found" : "missed" },
            h("span", { class: "label" }, found ? "Found" : "Missed"),
            text,
          ),
        ),
      ),
    ),
  );
  return h(
    "div",
    { class: "proof" },
    h("h3", { class: "label" }, "The proof"),
    h("ol", { class: "numbered" }, steps),
    particular("The motive", reveal.motive),
    particular("The method", reveal.method),
  );
}

/** @param {string} heading @param {Reveal["motive"]} part */
function particular(heading, part) {
  if (!part) return null;
  const stamp = part.found ? "Shown" : "Not shown";
  return [
    h("h3", { class: "label" }, heading),
    h(
      "p",
      {},
      `${part.text} `,
      h("span", { class: part.found ? "stamp cleared" : "stamp" }, stamp),
    ),
  ];
}

/** @param {GameView} view @param {string} person @param {string} heading @param {...Child} rest */
function mention(view, person, heading, ...rest) {
  return h("li", {}, cameo(view, person), h("div", {}, h("b", {}, capital(heading)), ...rest));
}

/** @param {GameView} view @param {Reveal} reveal */
function agendas(view, reveal) {
  const told = reveal.agendas.map(({ person, text }) =>
    mention(view, person, called(view, person), h("p", {}, text)),
  );
  return h("ul", { class: "mentions agendas" }, told);
}

/** @param {GameView} view @param {Reveal} reveal */
function votes(view, reveal) {
  const ballots = reveal.votes.map(({ voter, suspect, reason }) =>
    mention(
      view,
      voter,
      `${called(view, voter)} named ${called(view, suspect)}`,
      h("p", {}, capital(reason)),
    ),
  );
  return [
    h("ul", { class: "mentions" }, ballots),
    reveal.prosecutor && h("p", { class: "fine centred" }, reveal.prosecutor),
  ];
}

/** @param {GameView} view @param {Reveal} reveal @param {boolean} watching */
function secrets(view, reveal, watching) {
  /** @param {Reveal["secrets"][number]} secret */
  function fate(secret) {
    if (!secret.found) return "stayed hidden";
    if (secret.public) return "came out";
    if (secret.person !== view.seat) return `told only to ${watching ? "the agent" : "you"}`;
    return `known only to ${listed(view.you?.known_to.map((id) => called(view, id)) ?? [])}`;
  }
  const told = reveal.secrets.map((secret) =>
    mention(
      view,
      secret.person,
      called(view, secret.person),
      h("span", { class: "label" }, ` · ${fate(secret)}`),
      h("p", {}, secret.text),
    ),
  );
  return h("ul", { class: "mentions" }, told);
}

/** @param {GameView} view @param {Reveal} reveal */
function lies(view, reveal) {
  const told = reveal.lies.map(({ text, seen_through: knowing }) => {
    const names = listed(knowing.map((id) => called(view, id)));
    return mention(view, view.seat, `${names || "Nobody"} saw through it`, h("p", {}, text));
  });
  return h("ul", { class: "mentions" }, told);
}
