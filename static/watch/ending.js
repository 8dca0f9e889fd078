/** @import { Credits, GameView, Guess } from "../shared/wire.js" */
/** @import { WatchStore } from "./watch-store.js" */

import { revealScreen } from "../play/reveal/index.js";
import { button, h } from "../shared/dom.js";
import { cameo } from "../shared/pictures.js";
import { called, capital, count, listed } from "../shared/wording.js";
import { openReasoning } from "./reasoning.js";

/** The reveal, under how the watcher did and who played whom. @param {WatchStore} watchStore */
export function endingScreen(watchStore) {
  const { store, watch } = watchStore;
  const screen = revealScreen(store);
  const another = watch.run ? `/training/${encodeURIComponent(watch.run)}` : "/watch/new";
  screen.prepend(
    h(
      "section",
      { class: "watch-ending", "aria-label": "Curtain call" },
      h("p", { class: "guessed" }, guessResult(store.view, watch.guess)),
      watch.credits && creditList(store.view, watch.credits),
      h(
        "p",
        { class: "row centred" },
        button("button", () => openReasoning(watchStore), "Read its reasoning"),
        h("a", { class: "button", href: another }, "Watch another"),
      ),
    ),
  );
  return screen;
}

/** @param {GameView} view @param {Guess | null} guess */
function guessResult(view, guess) {
  const { reveal } = view;
  if (!reveal) return null;
  const agent = reveal.named ? "The agent got it right." : "The agent got it wrong.";
  if (!guess) return agent;
  const yours = `You said ${called(view, guess.suspect)}`;
  if (guess.suspect !== reveal.killer) return `${yours}, who was innocent. ${agent}`;
  const lead = view.turn - 1 - guess.turn;
  const early = reveal.named && lead > 0 ? `, ${count(lead, "move")} before the agent` : "";
  return `${yours}, and you were right${early}. ${early ? "" : agent}`;
}

/** Speakers who shared a model are billed together. @param {GameView} view @param {Credits} credits */
function creditList(view, { lead, voices }) {
  const players = Object.entries(lead).map(([name, moves], _, all) =>
    all.length > 1 ? `${name} (${count(moves, "move")})` : name,
  );
  const speakers = ["narrator", ...view.cast.map(({ id }) => id)];
  const by = (/** @type {string} */ id) => voices[id] ?? "written lines";
  const name = (/** @type {string} */ id) =>
    id === "narrator" ? "the Narrator" : called(view, id);

  /** @param {string[]} ids @param {string} part @param {string} performer */
  const credit = (ids, part, performer) =>
    h(
      "li",
      {},
      h(
        "span",
        { class: "heads" },
        ids.map((id) => cameo(view, id)),
      ),
      h("span", {}, h("span", { class: "fine" }, capital(part)), h("b", {}, performer)),
    );
  const supporting = [...new Set(speakers.map(by))].map((performer) => {
    const ids = speakers.filter((id) => by(id) === performer);
    const part = ids.length === speakers.length ? "everyone else" : listed(ids.map(name));
    return credit(ids, part, performer);
  });
  return h(
    "ul",
    { class: "credits" },
    credit([view.seat], `${view.you?.called ?? "The Inspector"} was played by`, listed(players)),
    supporting,
  );
}
