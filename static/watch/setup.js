import { api, catalogue, messageOf } from "../shared/api.js";
import { choices } from "../shared/choices.js";
import { notify } from "../shared/dialogs.js";
import { button, h } from "../shared/dom.js";
import { messageScreen } from "../shared/loading-screen.js";
import { backdrop, backdropUrl } from "../shared/pictures.js";
import { go } from "../shared/router.js";
import { capital } from "../shared/wording.js";

/** Where a watcher chooses what to see. */
export async function setupScreen() {
  const { settings, difficulties } = await catalogue();
  const order = { seat: "inspector", setting: "", difficulty: "normal" };

  /** @param {string} legend @param {keyof typeof order} name @param {[string, string][]} options */
  const choice = (legend, name, options) =>
    choices(legend, options, order[name], (value) => {
      order[name] = value;
    });

  const begin = button(
    "button danger",
    async () => {
      begin.disabled = true;
      try {
        const { id } = await api("POST", "/api/watch", {
          ...order,
          setting: order.setting || null,
        });
        go(`/watch/${id}`);
      } catch (error) {
        notify(messageOf(error));
        begin.disabled = false;
      }
    },
    "Take your seat",
  );

  return messageScreen(
    "Watch an agent play",
    backdrop(backdropUrl("campfire")),
    h(
      "div",
      { class: "watch-setup paper" },
      h(
        "p",
        {},
        "It gets a mystery that nobody has seen, and thinks aloud. Pause it, prompt it, and try to name the culprit before it does.",
      ),
      choice("It plays", "seat", [
        ["inspector", "The Inspector"],
        ["suspect", "A suspect with a secret"],
      ]),
      choice("Where", "setting", [
        ["", "Anywhere"],
        ...settings.map(({ id, name }) => /** @type {[string, string]} */ ([id, name])),
      ]),
      choice(
        "How hard",
        "difficulty",
        difficulties.map((level) => [level, capital(level)]),
      ),
      begin,
    ),
    h("a", { class: "text-link", href: "/training" }, "Or watch one that taught itself"),
    h("a", { class: "text-link", href: "/" }, "Back to the fire"),
  );
}
