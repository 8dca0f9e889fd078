import { ApiError, messageOf } from "./api.js";
import { closeSheets } from "./dialogs.js";
import { button, fill, h } from "./dom.js";
import { messageScreen } from "./loading-screen.js";

/**
 * Makes a page's content. `id` is the path's last part; `signal` aborts when the player leaves.
 * @typedef {(id: string, signal: AbortSignal) => Node | Promise<Node>} Screen
 */

const main = /** @type {HTMLElement} */ (document.getElementById("screen"));

/** What clings to a link that was pasted into a sentence. */
const PUNCTUATION = /[.,;:!)]+$/;

/** @type {Record<string, Screen>} */
let screens = {};
let visit = new AbortController();
let shownPath = "";

/** @param {Record<string, Screen>} routes By the first part of the path. */
export function route(routes) {
  screens = routes;
  addEventListener("popstate", () => location.pathname !== shownPath && open());
  document.addEventListener("click", followLink);
  open();
}

/** @param {string} path @param {object} [state] For the screen to read from `history.state`. */
export function go(path, state) {
  history.pushState(state, "", path);
  open();
}

/** For a screen to return, in place of content that is at another address. @param {string} path */
export function redirect(path) {
  history.replaceState(null, "", path);
  open();
  return new DocumentFragment();
}

/** Puts new content on the page without changing its address. @param {Node} content */
export function present(content) {
  closeSheets();
  fill(main, content);
  scrollTo(0, 0);
  const heading = main.querySelector("h1")?.textContent;
  const game = "Campfire Mysteries";
  document.title = heading && heading !== game ? `${heading} · ${game}` : game;
  const first = main.querySelector("[autofocus]");
  (first instanceof HTMLElement ? first : main).focus({ preventScroll: true });
}

/** Shows why the page cannot go on, with a way out. @param {unknown} error */
export function presentFailure(error) {
  const missing = error instanceof ApiError && error.status === 404;
  present(
    messageScreen(
      missing ? "The trail goes cold" : "The fire has gone out",
      h("p", { role: "alert" }, messageOf(error)),
      h(
        "p",
        { class: "row" },
        !missing && button("button primary", open, "Try again"),
        h("a", { class: "button", href: "/" }, "Back to the fire"),
      ),
    ),
  );
}

async function open() {
  visit.abort();
  visit = new AbortController();
  const { signal } = visit;
  shownPath = location.pathname;
  const [, name, id = ""] = shownPath.replace(PUNCTUATION, "").split("/");
  try {
    if (!Object.hasOwn(screens, name)) {
      throw new ApiError(404, { code: "not_found", message: "There is no such page." });
    }
    const content = await screens[name](id, signal);
    if (!signal.aborted) present(content);
  } catch (error) {
    if (!signal.aborted) presentFailure(error);
  }
}

/** Staying in one document keeps the audio unlocked. @param {MouseEvent} event */
function followLink(event) {
  const link = event.target instanceof Element && event.target.closest("a");
  if (!link || event.metaKey || event.ctrlKey || event.shiftKey) return;
  if (link.origin !== location.origin || link.hash || link.download) return;
  if (!Object.hasOwn(screens, link.pathname.split("/")[1])) return;
  event.preventDefault();
  go(link.pathname + link.search);
}
